"""Why a player, a crowd, a board or a manager feels as he does: a cause, and its size."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.ranges import Day, Id
from shockball_desktop.text.translate import Phrase, from_data, tr


class Cause(StrEnum):
    """Saves hold these words, so they never change."""

    RESULTS = "results"
    PLAYING = "playing"
    LEFT_OUT = "left out"
    PAY = "pay"
    TABLE = "table"
    HOME = "home"
    CAPTAIN = "captain"
    FRIEND = "friend"
    FEUD = "feud"
    TEAM_MATE = "team-mate"
    MANAGER = "manager"
    NEW_MANAGER = "new manager"
    FRIEND_LEFT = "friend left"
    PROMISE = "promise"
    PROMISE_KEPT = "promise kept"
    PROMISE_BROKEN = "promise broken"
    DECISION = "decision"
    GRUDGE = "grudge"
    EXPECTATIONS = "expectations"
    TICKETS = "tickets"
    DERBY = "derby"
    TROPHY = "trophy"
    NEW_DIVISION = "new division"
    FAVOURITE = "favourite"
    FAVOURITE_LEFT = "favourite left"
    TARGET = "target"
    FANS = "fans"
    DEBT = "debt"
    REBEL = "rebel"
    TEMPER = "temper"
    HARM = "harm"
    APPLIED = "applied"
    OLD_QUARREL = "old quarrel"
    ROUTED = "routed"
    KNOCKED_OUT = "knocked out"
    COST_HIS_JOB = "cost his job"
    TOOK_HIS_JOB = "took his job"
    TOOK_HIS_COACH = "took his coach"
    TOOK_HIS_WORLD = "took his world"
    FAIR_DEAL = "fair deal"
    LISTED = "listed"
    MOVE_BLOCKED = "move blocked"
    TALKS_FAILED = "talks failed"
    WOULD_PLAY = "would play"
    DIVISION = "division"
    REPUTATION = "reputation"
    SECURITY = "security"
    AGENT = "agent"
    MARK = "mark"
    TASK = "task"
    TEAM_PLAY = "team play"
    GOALS = "goals"
    HONOUR = "honour"
    FREE_TIME = "free time"
    REQUEST = "request"
    MATCH = "match"
    NEW_SEASON = "new season"


_WORDS: dict[Cause, tuple[Phrase, ...]] = {
    Cause.RESULTS: (Phrase("Winning lately"), Phrase("Losing lately")),
    Cause.PLAYING: (Phrase("Getting matches"),),
    Cause.LEFT_OUT: (Phrase("Being left out of the team"),),
    Cause.PAY: (Phrase("Paid more than the going rate"), Phrase("Paid less than the going rate")),
    Cause.TABLE: (Phrase("High in the table"), Phrase("Low in the table")),
    Cause.HOME: (Phrase("Close to home"), Phrase("Far from home")),
    Cause.CAPTAIN: (Phrase("Proud to be captain"),),
    Cause.FRIEND: (Phrase("His friendship with {detail}"),),
    Cause.FEUD: (Phrase("His feud with {detail}"),),
    Cause.TEAM_MATE: (Phrase("A team-mate keeps everyone laughing"), Phrase("Somebody is souring the dressing room")),
    Cause.MANAGER: (Phrase("Likes the manager"), Phrase("Dislikes the manager")),
    Cause.NEW_MANAGER: (Phrase("A fresh start under a new manager"),),
    Cause.FRIEND_LEFT: (Phrase("Misses {detail}"),),
    Cause.PROMISE: (Phrase("Has the manager's promise"),),
    Cause.PROMISE_KEPT: (Phrase("A promise was kept"),),
    Cause.PROMISE_BROKEN: (Phrase("A promise to {detail} was broken"),),
    Cause.GRUDGE: (Phrase("Fired up by the manager's grudge"),),
    Cause.EXPECTATIONS: (
        Phrase("Higher in the table than they expected"),
        Phrase("Lower in the table than they expected"),
    ),
    Cause.TICKETS: (Phrase("Cheap tickets"), Phrase("Dear tickets")),
    Cause.DERBY: (Phrase("Beat {detail} in the derby"), Phrase("Lost the derby to {detail}")),
    Cause.NEW_SEASON: (Phrase("Last season counts for less now"),),
    Cause.TROPHY: (Phrase("Won a trophy"),),
    Cause.NEW_DIVISION: (Phrase("Promoted"), Phrase("Relegated")),
    Cause.FAVOURITE: (Phrase("They are fond of {detail}"), Phrase("They cannot stand {detail}")),
    Cause.FAVOURITE_LEFT: (Phrase("{detail} was allowed to leave"),),
    Cause.TARGET: (Phrase("Above the board's target"), Phrase("Below the board's target")),
    Cause.FANS: (Phrase("The fans are happy"), Phrase("The fans are unhappy")),
    Cause.DEBT: (Phrase("The club is in debt"),),
    Cause.REBEL: (Phrase("{detail} has demanded a transfer"),),
    Cause.TEMPER: (Phrase("This board is patient"), Phrase("This board is impatient")),
    Cause.HARM: (Phrase("Harm done to the club"),),
    Cause.APPLIED: (Phrase("You applied for the job at {detail}"),),
    Cause.OLD_QUARREL: (Phrase("Feels that the club took the other side in his quarrel"),),
    Cause.ROUTED: (Phrase("You humiliated his team"),),
    Cause.KNOCKED_OUT: (Phrase("You put him out of the cup"),),
    Cause.COST_HIS_JOB: (Phrase("Losing to you cost him his job"),),
    Cause.TOOK_HIS_JOB: (Phrase("You took his job"),),
    Cause.TOOK_HIS_COACH: (Phrase("You took his coach"),),
    Cause.TOOK_HIS_WORLD: (Phrase("You took {detail} from him"),),
    Cause.FAIR_DEAL: (Phrase("You made a fair deal with him"),),
    Cause.LISTED: (Phrase("Put up for sale"),),
    Cause.MOVE_BLOCKED: (Phrase("Was refused a move to {detail}"),),
    Cause.TALKS_FAILED: (Phrase("Feels insulted by the contract talks"),),
    Cause.WOULD_PLAY: (Phrase("He would be a starter"), Phrase("He would be a reserve")),
    Cause.DIVISION: (Phrase("A high division"), Phrase("A low division")),
    Cause.REPUTATION: (Phrase("The manager is well known"), Phrase("The manager is little known")),
    Cause.SECURITY: (Phrase("A long contract, at his age"),),
    Cause.AGENT: (Phrase("The club's agent is persuasive"), Phrase("The club's agent is clumsy")),
    Cause.MARK: (Phrase("A good mark"), Phrase("A poor mark")),
    Cause.TASK: (Phrase("You did what he asked"), Phrase("You did not do what he asked")),
    Cause.TEAM_PLAY: (Phrase("You made goals for them"), Phrase("You kept the ball to yourself")),
    Cause.GOALS: (Phrase("You scored"),),
    Cause.HONOUR: (Phrase("An award, or a goal of the season reached"),),
    Cause.FREE_TIME: (Phrase("How you spent your week"),),
    Cause.REQUEST: (Phrase("You asked to leave"),),
    Cause.MATCH: (Phrase("Playing a match"),),
}
"""For a gain, and then for a loss if that differs."""


_SIZE = Meta(ge=-10_000, le=10_000)


class Factor(NamedTuple):
    cause: Cause
    size: Annotated[int, _SIZE] | Annotated[float, _SIZE]
    """A whole number stays one in a save, so that a career is stored alike however often it was reopened."""
    detail: str = ""
    """A name; or for a decision, its topic in English."""

    @property
    def label(self) -> str:
        if self.cause is Cause.DECISION:
            return tr("A decision: {topic}", topic=from_data(self.detail))
        return _WORDS[self.cause][0 if self.size >= 0 else -1](detail=self.detail)


class Feeling(NamedTuple):
    """A factor that passes."""

    factor: Factor
    until: Day
    player: Id | None = None
    """In a dressing room, None stands for the whole squad."""


def total(factors: Iterable[Factor]) -> float:
    return add_up([factor.size for factor in factors], 0.0)


def largest_first(factors: Iterable[Factor]) -> tuple[Factor, ...]:
    """In whole points, and without those that come to nothing."""
    rounded = (factor._replace(size=round(factor.size)) for factor in factors)
    return tuple(sorted((factor for factor in rounded if factor.size), key=lambda factor: -abs(factor.size)))
