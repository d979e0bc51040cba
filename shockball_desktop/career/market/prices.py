"""What players are worth. The market value is only the floor."""

from math import ceil, exp

from shockball_desktop.career.balance import DEVELOPMENT, MARKET
from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import clamp, stable_hash
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import Player, market_value
from shockball_desktop.galaxy.balance import AGENTS


def going_rate(overall: float) -> int:
    """What clubs usually pay for one season of a player this good."""
    overall = clamp(overall)
    return int(market_value(overall) * exp(MARKET.premium * max(0.0, overall - MARKET.premium_from)))


def expected_change(player: Player, seasons_ahead: int) -> float:
    """The overall that he should gain or lose by then."""
    growth = player.headroom * (1 - (1 - MARKET.yearly_growth) ** seasons_ahead)
    if player.age + seasons_ahead <= DEVELOPMENT.decline_age:
        return growth
    years_past = add_up(
        range(
            max(0, player.age - DEVELOPMENT.decline_age) + 1, player.age + seasons_ahead - DEVELOPMENT.decline_age + 1
        )
    )
    return growth - MARKET.yearly_decline * years_past


def least_price(player: Player, seasons_ahead: int, seasons: int) -> int:
    """The least that can be offered, a season, for a contract that starts so many seasons from now.

    A free agent takes his market value for one season, since every club can bid against it. No rival can bid for later
    seasons, so for those he asks the going rate of the player that he expects to be.
    """
    if seasons_ahead == 0 and seasons == 1:
        return player.market_value
    overall = player.overall
    rates = [going_rate(overall + expected_change(player, seasons_ahead + n)) for n in range(seasons)]
    return max(player.market_value, ceil(add_up(rates) / seasons / 10_000) * 10_000)


def scouted_peak(world: World, player: Player, club: Club | None) -> tuple[int, int]:
    """The range in which a club's scouts put the overall that he could reach. The truth is always within it."""
    if player.id == world.manager.player or (club and player.club == club.id):
        width = MARKET.own_scout_width
    else:
        width = MARKET.scout_width - MARKET.scout_width_per_level * (club.level(Facility.ACADEMY) if club else 0)
    width *= AGENTS.scouting if club and world.backrooms[club.id].task is Assignment.SCOUT else 1.0
    width *= clamp((DEVELOPMENT.decline_age - player.age) / 8, 0.0, 1.0)
    low = player.overall + player.headroom - width * stable_hash(world.state.seed, player.id)
    return int(max(player.overall, low)), min(100, int(low + width + 0.999))
