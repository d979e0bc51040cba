"""Says something about each event, knowing the story so far."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.instructions import order_words
from shockball_desktop.domain.names import surname
from shockball_desktop.match.calls import title
from shockball_desktop.match.commentary.script import ALTERNATIVES, WORD, Script, ScriptLine
from shockball_desktop.match.events import BOT, HOME, NOBODY, Event, Kind, coded_instruction
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, tr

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


@dataclass(frozen=True)
class Story:
    """What the commentator knows before the match."""

    seed: int = 0
    derby: bool = False
    debuts: frozenset[int] = frozenset()
    """Players' ids."""


def short_name(record: Record, side: int, number: int) -> str:
    """His surname, unless he shares it with someone in the match."""
    player = record.sheets[side].roster[number]
    surnames = [surname(listed.name) for sheet in record.sheets for listed in sheet.roster]
    return player.name if player.id == BOT or surnames.count(surname(player.name)) > 1 else surname(player.name)


class Commentator:
    """Of the lines that fit, he takes the highest priority that he has not used up, and the least used of those."""

    def __init__(self, script: Script, story: Story) -> None:
        self._script = script
        self._story = story
        self._rng = stream(story.seed, "commentary")
        self._uses: Counter[ScriptLine] = Counter()
        self._said: set[str] = set()
        self._scored: Counter[tuple[int, int]] = Counter()
        self._rested: set[tuple[int, int]] = set()
        self._worst = [0, 0]
        self._streak = 0
        self._break_at = 0

    def on(self, frame: Frame, record: Record) -> list[tuple[Event, str]]:
        """Call it for each frame, in order."""
        return [(event, self._say(event, frame, record)) for event in frame.events]

    def _say(self, event: Event, frame: Frame, record: Record) -> str:
        totals = [view.goals + goals for view, goals in zip(frame.sides, record.occasion.first_leg, strict=True)]
        side = event.side
        if event.kind in _WHISTLES:
            # A whistle is told from the leaders' side.
            side = max((HOME, 1 - HOME), key=lambda side: (totals[side], frame.sides[side].penalties))
        facts = self._facts(event, side, totals[side] - totals[1 - side], frame, record)
        words = _words(event, side, frame, record)
        fitting = [
            line
            for line in self._script[event.kind]
            if line.words <= words.keys()
            and line.play in ("", event.play)
            and (line.condition is None or line.condition.holds(facts))
        ]
        if not fitting:
            return tr(
                "No line of commentary fits this {kind} event of {team}.", kind=event.kind.key, team=words["_TEAM_"]
            )
        fitting.sort(key=lambda line: (self._uses[line], -line.priority))
        _, best = next(groupby(fitting, key=lambda line: (self._uses[line], line.priority)))
        line = self._rng.choice(list(best))
        self._uses[line] += 1
        for _ in range(_WORDINGS_TRIED):
            wording = ALTERNATIVES.sub(lambda found: self._rng.choice(found[1].split("|")), line.text)
            text = WORD.sub(lambda word: words.get(word[0], word[0]), wording)
            if text not in self._said:
                break
        self._said.add(text)
        return text

    def _facts(self, event: Event, side: int, lead: int, frame: Frame, record: Record) -> dict[str, int]:
        kind, terms = event.kind, record.terms
        self._scored[side, event.actor] += kind is Kind.GOAL
        self._worst[side], self._worst[1 - side] = max(self._worst[side], -lead), max(self._worst[1 - side], lead)
        moved_on = kind in (Kind.RUN, Kind.PASS)
        streak = self._streak + moved_on
        if kind.is_outcome:
            self._streak = streak if moved_on or kind is Kind.FOUL else 0
        if kind is Kind.FAST_BREAK:
            self._break_at = event.tick + 1
        someone = event.actor != NOBODY
        # Coming back from the bench is no debut.
        returning = kind is Kind.ROTATION and (side, event.actor) in self._rested
        if kind is Kind.ROTATION:
            self._rested.add((side, event.mate))
        ball = event.ball if kind.is_outcome else frame.ball
        return {
            "_MI_": frame.minute,
            "_MT_": terms.full_time - frame.minute + (terms.extra_time if frame.minute > terms.full_time else 0),
            "_LEAD_": lead,
            "_WORST_": self._worst[side],
            "_GOALS_": add_up(view.goals for view in frame.sides),
            "_PLAYERGOALS_": self._scored[side, event.actor],
            "_DISTANCE_": event.value
            if kind in (Kind.GOAL, Kind.SHOT_MISSED)
            else GOAL_LINE - (ball if side == HOME else -ball),
            "_LANE_": event.lane if side == HOME else -event.lane,
            "_MATCHUP_": event.matchup,
            "_BREAK_": event.tick == self._break_at,
            "_STREAK_": streak,
            "_CHALLENGED_": event.rival != NOBODY and kind is not Kind.SHOT_MISSED,
            "_ASSISTED_": event.mate != NOBODY,
            "_ENERGY_": round(frame.sides[side].energy[event.actor]) if someone else 0,
            "_VALUE_": event.value - {Kind.STYLE: 2, Kind.BOOST: 1}.get(kind, 0),
            "_HOMEADV_": record.occasion.home_advantage(side),
            "_CUP_": record.occasion.cup,
            "_DERBY_": self._story.derby,
            "_DEBUT_": someone and not returning and record.sheets[side].roster[event.actor].id in self._story.debuts,
        }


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
            words[word] = short_name(record, team, player)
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
