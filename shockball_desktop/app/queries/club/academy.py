"""The user's scholars, and the players whom he has lent."""

from dataclasses import dataclass
from math import prod

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import PlayerView, player_as
from shockball_desktop.career.players import academy, growth, intake
from shockball_desktop.career.players.development import paces
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player


@dataclass(frozen=True, slots=True)
class Scholar(PlayerView):
    """A scholar, or a player who is away on loan."""

    growth: float
    """The overall that he should gain in a season where he is."""
    born_on: int | None
    must_sign_by: int | None
    """The day on which he leaves, if that is this season."""
    last_season: int
    """The last that he can start in the academy."""
    offered: bool
    """Whether you have offered him a contract."""
    matches: int
    """On his loan."""


@dataclass(frozen=True, slots=True)
class AcademyView:
    scholars: tuple[Scholar, ...]
    """The most promising first."""
    on_loan: tuple[Scholar, ...]
    places: int
    """With more scholars than this, each grows more slowly."""
    pace: float
    """Of their growth, as a share of that of a player who trains fully and plays."""
    intake_week: int
    intake_overall: float


class AcademyQueries(Subject):
    def get(self) -> AcademyView:
        world, club = self._world, self._session.own_club()
        scholars = sorted(
            (_scholar(world, club, one) for one in world.academies[club.id]), key=lambda one: -sum(one.peak)
        )
        lent = tuple(_scholar(world, club, one) for one in world.players.values() if one.lent_by == club.id)
        pace = academy.teaching_pace(world, club)
        return AcademyView(
            tuple(scholars),
            lent,
            world.rules.youth.places,
            pace,
            intake.intake_week(world),
            intake.mean_overall(world, club),
        )


def _scholar(world: World, club: Club, player: Player) -> Scholar:
    if player.club:
        host = world.clubs[player.club]
        pace = prod(paces(world, host)[world.squads[host.id].index(player)].as_known(player)) * growth.season_work(
            world, player, playing=True
        )
    else:
        pace = academy.teaching_pace(world, club)
    leaving = player in academy.leavers(world, club) and world.state.day <= academy.leaving_day(world)
    return player_as(
        Scholar,
        world,
        player,
        growth=growth.season_growth(world, player, own_sight(world).headroom(player), pace),
        born_on=player.born,
        must_sign_by=academy.leaving_day(world) if leaving else None,
        last_season=world.state.season + max(0, world.rules.youth.leaving_age - player.age),
        offered=not player.club and bool(world.player_contracts[player.id]),
        matches=player.club_games,
    )
