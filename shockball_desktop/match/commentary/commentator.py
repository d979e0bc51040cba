"""Two voices: one calls each event, and the other remarks on the story so far."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

from shockball_desktop.domain.calls import title
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.instructions import order_words
from shockball_desktop.match.analysis.result import prizes_of
from shockball_desktop.match.commentary.facts import Memory
from shockball_desktop.match.commentary.script import ALTERNATIVES, STORY_PRIORITY, WORD, Script, ScriptLine
from shockball_desktop.match.events import AWAY, HOME, NOBODY, Event, Kind, coded_instruction
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.story import Story
from shockball_desktop.text.formats import number, ordinal, scoreline
from shockball_desktop.text.translate import Phrase, tr

T = TypeVar("T")

_GAP = 5
"""The ticks between two ordinary remarks."""
_WORDINGS_TRIED = 4
_WHISTLES = (Kind.HALF_TIME, Kind.FULL_TIME)
# As they are written in the middle of a line, in the order of `Style` and of `Boost`.
_STYLES = (
    Phrase("all-out defend", "a style, in commentary"),
    Phrase("defend", "a style, in commentary"),
    Phrase("balanced", "a style, in commentary"),
    Phrase("attack", "a style, in commentary"),
    Phrase("all-out attack", "a style, in commentary"),
)
_BOOSTS = (
    Phrase("anti", "a boost, in commentary"),
    Phrase("off", "a boost, in commentary"),
    Phrase("on", "a boost, in commentary"),
)


class Commentator:
    def __init__(self, script: Script, story: Story, spare: Callable[[], Script] | None = None) -> None:
        """The `spare` lines are asked for only when no other fits, as can happen in a translation."""
        self._spare = cache(spare) if spare else None
        self.remarks: dict[int, tuple[Event, str]] = {}
        """The second voice's, by tick."""
        self.uses: Counter[ScriptLine] = Counter()
        self._script, self._story, self._memory = script, story, Memory(story)
        self._turn = story.seed if story.turn is None else story.turn
        self._rng = stream(story.seed, "commentary")
        self._said: set[str] = set()
        self._topics: set[tuple[str, int]] = set()

    def on(self, frame: Frame, record: Record) -> list[tuple[Event, str]]:
        """What the first voice says of each event. Call it for each frame, in order."""
        self._memory.begin(frame)
        said, remarks = [], []
        for event in frame.events:
            side = _leaders(frame, record, self._story) if event.kind in _WHISTLES else event.side
            facts = self._memory.facts(event, side, frame, record)
            words = _words(event, side, frame, record) | _story_words(self._story, facts)
            fitting = [line for line in self._script[event.kind] if _fits(line, event, facts, words)]
            if self._spare and all(line.remark for line in fitting):
                fitting += [
                    one for one in self._spare()[event.kind] if not one.remark and _fits(one, event, facts, words)
                ]
            said.append((event, self._call(event, [line for line in fitting if not line.remark], words)))
            remarks += [_Remark(line, event, side, words) for line in fitting if line.remark]
        self._remark(frame.tick, remarks)
        return said

    def _call(self, event: Event, lines: list[ScriptLine], words: dict[str, str]) -> str:
        """Of the least used lines, he takes one that is not resting, and then the highest priority."""
        if not lines:
            return tr(
                "No line of commentary fits this {kind} event of {team}.", kind=event.kind.key, team=words["_TEAM_"]
            )
        line = self._best(lines, lambda line: (self.uses[line], line.rests(self._turn), -line.priority))
        return self._word(line, words)

    def _remark(self, tick: int, remarks: list["_Remark"]) -> None:
        """He never repeats himself, and leaves a gap unless there is a story to tell."""
        least = STORY_PRIORITY if tick - max(self.remarks, default=-_GAP) < _GAP else 0
        fresh = [
            one
            for one in remarks
            if one.line.priority >= least
            and not (self.uses[one.line] or one.line.rests(self._turn) or (one.line.topic, one.side) in self._topics)
        ]
        if fresh:
            line, event, side, words = self._best(fresh, lambda one: (-one.line.priority,))
            self.remarks[tick] = event, self._word(line, words)
            if line.topic:
                self._topics.add((line.topic, side))

    def _best(self, options: list[T], rank: Callable[[T], tuple[int, ...]]) -> T:
        best = min(map(rank, options))
        return self._rng.choice([one for one in options if rank(one) == best])

    def _word(self, line: ScriptLine, words: dict[str, str]) -> str:
        self.uses[line] += 1
        for _ in range(_WORDINGS_TRIED):
            wording = ALTERNATIVES.sub(lambda found: self._rng.choice(found[1].split("|")), line.text)
            text = WORD.sub(lambda word: words.get(word[0], word[0]), wording)
            if text not in self._said:
                break
        self._said.add(text)
        return text


class _Remark(NamedTuple):
    line: ScriptLine
    event: Event
    side: int
    words: dict[str, str]


def _fits(line: ScriptLine, event: Event, facts: dict[str, int], words: dict[str, str]) -> bool:
    return (
        line.play in ("", event.play)
        and line.words <= words.keys()
        and (line.condition is None or line.condition.holds(facts))
    )


def _leaders(frame: Frame, record: Record, story: Story) -> int:
    """A whistle is told from their side. In a draw, a side that has just won a prize counts as leading."""
    brought, sides = record.occasion.first_leg, frame.sides
    prized = dict(prizes_of(record, story)) if frame.whistle is Kind.FULL_TIME else {}
    return max(
        (HOME, AWAY), key=lambda side: (sides[side].goals + brought[side], sides[side].penalties, side in prized)
    )


def _story_words(story: Story, facts: dict[str, int]) -> dict[str, str]:
    """Any fact can be said as its number, without a sign."""
    words = {name: str(abs(value)) for name, value in facts.items()}
    words |= {name: ordinal(facts[name]) for name in ("_PLACE_", "_WAS_")}
    words |= {
        word: name for word, name in (("_GROUND_", story.venue.name), ("_WORLD_", story.venue.planet_name)) if name
    }
    if met := story.last_meeting:
        words["_LASTSCORE_"] = scoreline(max(met), min(met))
    return words


def _score(frame: Frame, record: Record) -> str:
    (home, away), brought = frame.sides, record.occasion.first_leg
    shoot_out = home.penalties or away.penalties
    if shoot_out and any(brought):
        wording = Phrase(
            "{home}–{away} ({home_penalties}–{away_penalties} on penalties) ({home_total}–{away_total} on aggregate)"
        )
    elif shoot_out:
        wording = Phrase("{home}–{away} ({home_penalties}–{away_penalties} on penalties)")
    elif any(brought):
        wording = Phrase("{home}–{away} ({home_total}–{away_total} on aggregate)")
    else:
        wording = Phrase("{home}–{away}")
    return wording(
        home=home.goals,
        away=away.goals,
        home_penalties=home.penalties,
        away_penalties=away.penalties,
        home_total=brought[0] + home.goals,
        away_total=brought[1] + away.goals,
    )


def _words(event: Event, side: int, frame: Frame, record: Record) -> dict[str, str]:
    words = {
        "_TEAM_": record.sheets[side].name,
        "_OPPONENT_": record.sheets[1 - side].name,
        "_SCORE_": _score(frame, record),
        "_MINUTE_": number(frame.minute),
    }
    for word, team, player in (
        ("_PLAYER_", side, event.actor),
        ("_MATE_", side, event.mate),
        ("_RIVAL_", 1 - side, event.rival),
    ):
        if player != NOBODY:
            words[word] = record.short_name(team, player)
    words |= {word: title(call) for word, call in (("_PLAY_", event.play), ("_DEFENCE_", event.defence)) if call}
    match event.kind:
        case Kind.INSTRUCTION:
            words["_TACTIC_"] = order_words(*coded_instruction(event.value))
        case Kind.STYLE:
            words["_TACTIC_"] = _STYLES[event.value]()
        case Kind.BOOST:
            words["_TACTIC_"] = _BOOSTS[event.value]()
        case Kind.SHAPE:
            words["_TACTIC_"] = frame.sides[side].tactics.formation.label
        case Kind.THRESHOLD:
            words["_TACTIC_"] = number(event.value)
    return words
