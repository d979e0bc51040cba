"""Reads commentary files: the lines that can be said about each kind of event."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from shockball_desktop.domain.errors import quoted, suggest
from shockball_desktop.match.calls import PLAYS
from shockball_desktop.match.events import Kind
from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.elements import Findings, choice, condition_of, text_of, whole_number
from shockball_desktop.strategy.markup import Element, parse_markup, read_text
from shockball_desktop.strategy.problems import MarkupError, Problem
from shockball_desktop.text.translate import Phrase, plural, tr

LONGEST_LINE = 400

FACTS = {
    "_MI_": "The minute",
    "_MT_": "Minutes left in normal time, or in extra time",
    "_LEAD_": "The side's lead after the event, counting a first leg",
    "_WORST_": "The most that the side has been behind",
    "_GOALS_": "Goals in the match so far",
    "_PLAYERGOALS_": "The player's goals so far",
    "_DISTANCE_": "Steps from the goal that the side attacks; for a shot, where the shot came from",
    "_LANE_": "The ball's lane afterwards, as the side sees it: -1 left, 0 centre, 1 right",
    "_MATCHUP_": "1 if the play beats the defence that was shown, and -1 if that defence stops it",
    "_BREAK_": "1 on a fast break",
    "_STREAK_": "Runs and passes in this possession",
    "_CHALLENGED_": "1 if a defender took part; never for a miss",
    "_ASSISTED_": "1 if a team-mate took part",
    "_ENERGY_": "The player's energy",
    "_VALUE_": "Style -2 to 2; boost -1 to 1; surge 0 to 2; days injured; the new threshold",
    "_HOMEADV_": "1 at home, -1 away, 0 on neutral ground",
    "_CUP_": "1 in the cup",
    "_DERBY_": "1 between rivals",
    "_DEBUT_": "1 if it is the player's first match for the club",
}
"""What a line's condition may ask about. "The side" is the one whose event it is: for an outcome, the ballhandler's."""

_ALWAYS = ("_TEAM_", "_OPPONENT_", "_SCORE_", "_MINUTE_")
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
    **dict.fromkeys((Kind.PENALTY_SCORED, Kind.PENALTY_SAVED), (_PLAYER, _RIVAL)),
    **dict.fromkeys((Kind.ROTATION, Kind.SUBSTITUTION, Kind.REPLACEMENT), (_PLAYER, _MATE)),
    **dict.fromkeys((Kind.STYLE, Kind.BOOST, Kind.SHAPE, Kind.THRESHOLD, Kind.INSTRUCTION), ("_TACTIC_",)),
}
WORD = re.compile(r"(?<![A-Za-z0-9])_[A-Za-z]+_")
ALTERNATIVES = re.compile(r"\[([^][]*)\]")
_KINDS = {kind.key.replace("_", "-"): kind for kind in Kind}


@dataclass(frozen=True)
class ScriptLine:
    text: str
    condition: Condition | None
    priority: int
    words: frozenset[str]
    """The line is passed over when the event has nobody for one of these."""
    play: str = ""
    """The only one that it can be said of."""


Script = dict[Kind, list[ScriptLine]]


def read_script(paths: Iterable[Path]) -> tuple[Script, list[Problem]]:
    """The lines of all the files together. A file with a mistake is left out whole."""
    script: Script = {kind: [] for kind in Kind}
    problems: list[Problem] = []
    for path in paths:
        findings = Findings(str(path))
        lines: list[tuple[Kind, ScriptLine]] = []
        with findings.noting():
            lines = _lines(parse_markup(read_text(path), "commentary"), findings)
        problems += findings.problems
        for kind, line in [] if findings.failed else lines:
            script[kind].append(line)
    return script, problems


def _lines(top: Element, findings: Findings) -> list[tuple[Kind, ScriptLine]]:
    lines = []
    for event in findings.children(top, {"event": ("name",)}, ("event",))["event"]:
        with findings.noting():
            kind = choice(
                event.attributes.get("name", ""), _KINDS, Phrase("{text} is not a kind of event."), event.line
            )
            for element in findings.children(event, {"line": ("cond", "priority", "play")}, ("line",))["line"]:
                with findings.noting():
                    lines.append((kind, _line(element, kind)))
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
    return ScriptLine(text, condition_of(element, FACTS), priority, words, play)
