"""The read-only lines of tables, tallies and awards."""

from dataclasses import dataclass

from shockball_desktop.app.queries.subject import view_of
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import Tally
from shockball_desktop.career.history import Award, AwardName, Standing
from shockball_desktop.career.world import World


@dataclass(frozen=True, slots=True)
class StandingView:
    """A club's line in a league table."""

    season: int
    division: int
    club: int
    position: int
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int
    next_division: int
    """The one that this place leads to."""


def standing_view(world: World, line: Standing) -> StandingView:
    return view_of(StandingView, line, next_division=league.division_after(world.rules, world.state, line))


@dataclass(frozen=True, slots=True)
class TallyView:
    """What a player did in one competition and season."""

    season: int
    player: int
    club: int
    competition: str
    games: int
    minutes: int
    goals: int
    assists: int
    tackles: int
    blocks: int
    mark: float
    """His mean."""
    stars: int
    """Times that he was player of the match."""


def tally_view(tally: Tally) -> TallyView:
    return view_of(TallyView, tally)


@dataclass(frozen=True, slots=True)
class AwardView:
    id: int
    season: int
    division: int
    name: AwardName
    player: int
    club: int
    figure: str
    """What it was won with, in words."""


def award_view(award: Award) -> AwardView:
    return view_of(AwardView, award)
