"""Reads commentary files: the lines that can be said about each kind of event."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from shockball_desktop.domain.calls import PLAYS
from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.match.commentary.facts import FACTS
from shockball_desktop.match.events import PENALTIES, Kind
from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.elements import Findings, choice, condition_of, text_of, whole_number
from shockball_desktop.strategy.markup import Element, parse_markup, read_text
from shockball_desktop.strategy.problems import MarkupError, Problem
from shockball_desktop.text import translate
from shockball_desktop.text.language import Language
from shockball_desktop.text.translate import Phrase, plural, tr

LONGEST_LINE = 400

STORY_PRIORITY = 10
"""From this priority, a line is never rested and a remark never waits."""

_ALWAYS = ("_TEAM_", "_OPPONENT_", "_SCORE_", "_MINUTE_", "_GROUND_", "_WORLD_", "_LASTSCORE_", *FACTS)
_PLAYER, _MATE, _RIVAL = "_PLAYER_", "_MATE_", "_RIVAL_"
_CALLS = ("_PLAY_", "_DEFENCE_")
_OWN_WORDS: dict[Kind, tuple[str, ...]] = {
    **dict.fromkeys(
        (Kind.KICKOFF, Kind.REBOUND, Kind.FAST_BREAK, Kind.BOOKING, Kind.SENT_OFF, Kind.INJURY), (_PLAYER,)
    ),
    **dict.fromkeys((Kind.PASS, Kind.GOAL, Kind.PASS_BLOCKED), (_PLAYER, _MATE, _RIVAL, *_CALLS)),
    **dict.fromkeys(
        (Kind.RUN, Kind.TACKLE, Kind.SHOT_BLOCKED, Kind.SHOT_MISSED, Kind.FOUL), (_PLAYER, _RIVAL, *_CALLS)
    ),
    **dict.fromkeys(PENALTIES, (_PLAYER, _RIVAL)),
    **dict.fromkeys((Kind.ROTATION, Kind.SUBSTITUTION, Kind.REPLACEMENT), (_PLAYER, _MATE)),
    **dict.fromkeys((Kind.STYLE, Kind.BOOST, Kind.SHAPE, Kind.THRESHOLD, Kind.INSTRUCTION), ("_TACTIC_",)),
}
WORD = re.compile(r"(?<![A-Za-z0-9])_[A-Za-z]+_")
ALTERNATIVES = re.compile(r"\[([^][]*)\]")
_TAGS = {"line": ("cond", "priority", "play"), "remark": ("cond", "priority", "play", "topic")}
_MOST_TURNS = 10
_KINDS = {kind.key.replace("_", "-"): kind for kind in Kind}


@dataclass(frozen=True, eq=False)
class ScriptLine:
    text: str
    condition: Condition | None
    priority: int
    words: frozenset[str]
    """The line is passed over when the event has nobody for one of these."""
    play: str = ""
    """The only one that it can be said of."""
    remark: bool = False
    """Whether it is the second voice's."""
    topic: str = ""
    """Of the remarks that share one, only one is made about a side in a match."""
    turn: int = 0
    turns: int = 1
    """It is first choice in one match of so many."""

    def rests(self, turn: int) -> bool:
        return self.priority < STORY_PRIORITY and (turn - self.turn) % self.turns != 0


Script = dict[Kind, list[ScriptLine]]


def read_script(paths: Iterable[Path]) -> tuple[Script, list[Problem]]:
    """The lines of all the files together. A file with a mistake is left out whole."""
    texts, problems = [], []
    for path in paths:
        try:
            texts.append((str(path), read_text(path)))
        except MarkupError as error:
            problems.append(error.problem(str(path)))
    script, found = script_of(texts)
    return script, problems + found


def script_of(files: Iterable[tuple[str, str]]) -> tuple[Script, list[Problem]]:
    """The same, from each file's name and text."""
    script: Script = {kind: [] for kind in Kind}
    problems: list[Problem] = []
    for file, text in files:
        findings = Findings(file)
        lines, findings.problems = _read(file, text, translate.current())
        for kind, line in [] if findings.failed else lines:
            script[kind].append(line)
        problems += findings.problems
    return script, problems


@lru_cache(maxsize=16)
def _read(file: str, text: str, _: Language) -> tuple[list[tuple[Kind, ScriptLine]], list[Problem]]:
    """The shipped file takes a fifth of a second, so it is read once. The problems are worded in the language."""
    findings = Findings(file)
    with findings.noting():
        return _lines(parse_markup(text, "commentary"), findings), findings.problems
    return [], findings.problems


def _lines(top: Element, findings: Findings) -> list[tuple[Kind, ScriptLine]]:
    lines = []
    for event in findings.children(top, {"event": ("name", "turns")}, ("event",))["event"]:
        with findings.noting():
            given = event.attributes
            kind = choice(given.get("name", ""), _KINDS, Phrase("{text} is not a kind of event."), event.line)
            turns = whole_number(
                given.get("turns", "1"), 1, _MOST_TURNS, Phrase("{text} is not a valid number of turns."), event.line
            )
            for tag, elements in findings.children(event, _TAGS, tuple(_TAGS)).items():
                for turn, element in enumerate(elements):
                    with findings.noting():
                        line = replace(_line(element, kind), remark=tag == "remark", turn=turn, turns=turns)
                        lines.append((kind, line))
    return lines


def _line(element: Element, kind: Kind) -> ScriptLine:
    text = text_of(element)
    if not 0 < len(text) <= LONGEST_LINE:
        raise MarkupError(
            element.line,
            plural("A line has {n} character.", "A line has {n} characters.", len(text)),
            tr("Write from 1 to {longest_line}.", longest_line=LONGEST_LINE),
        )
    if re.search(r"[][|]", ALTERNATIVES.sub("", text)):
        raise MarkupError(
            element.line, tr("The square brackets do not pair up."), tr("Write [one|other], without nesting.")
        )
    text = WORD.sub(lambda word: word[0].upper(), text)
    words, known = frozenset(WORD.findall(text)), (*_OWN_WORDS.get(kind, ()), *_ALWAYS)
    for word in sorted(words):
        if word not in known:
            raise MarkupError(
                element.line,
                tr("A {key} line cannot use {word}.", key=kind.key, word=quoted(word)),
                suggest(word, known),
            )
    priority = whole_number(
        element.attributes.get("priority", "1"), 0, 100, Phrase("{text} is not a valid priority."), element.line
    )
    play = element.attributes.get("play", "")
    if "play" in element.attributes:
        play = choice(play, {name: name for name in PLAYS}, Phrase("{text} is not a play."), element.line)
    return ScriptLine(
        text, condition_of(element, FACTS), priority, words, play, topic=element.attributes.get("topic", "")
    )
