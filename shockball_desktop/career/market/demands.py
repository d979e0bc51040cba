"""The least that a player will take from a club."""

from shockball_desktop.career.market.prices import least_price, market_value
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.staff import Talent
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.domain.wants import Want

_ROUND = 10_000


def least_offer(world: World, club: Club, player: Player, seasons: int, pledge: Pledge | None = None) -> int:
    """For a season. For a renewal it is what he asks today, which talks can bring down."""
    if player.club != club.id:
        return least_price(world.rules, player, 0, seasons)
    talk = world.desks[club.id].talks.get(player.id)
    asked = opening_demand(world, club, player, seasons, pledge) * (talk.share if talk else 1.0)
    return max(market_value(world.rules, player), int(asked // _ROUND) * _ROUND)


def opening_demand(world: World, club: Club, player: Player, seasons: int, pledge: Pledge | None) -> float:
    """For a renewal. It rests only on what the league can see of him, so it gives away nothing of his potential."""
    rules = world.rules
    share = rules.renewals.opening * (1 - world.talent(club.id, Talent.BARGAINING))
    if pledge and cares_about(world, club, player, pledge):
        share *= 1 - rules.renewals.promise
    if player.age >= rules.deals.veteran:
        share /= 1 + rules.appeal.security * (seasons - 1) / 100
    return max(1.0, share * least_price(rules, player, 1, seasons))


def cares_about(world: World, club: Club, player: Player, pledge: Pledge) -> bool:
    """A first-choice player takes his place for granted."""
    if pledge is Pledge.PLACE:
        return not would_start(world, club.id, player)
    return pledge is Pledge.PROMOTION and player.want is Want.WINNING


def would_start(world: World, club: int | None, player: Player) -> bool:
    """Whether he is one of a club's best eight, or would be."""
    overall = player.overall
    return add_up([one.overall > overall for one in world.squads[club]]) < STACKED
