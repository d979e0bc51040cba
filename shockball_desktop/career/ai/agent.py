"""Finds offers for the user's own player when he has no club."""

from contextlib import suppress

from shockball_desktop.career.ai.plan import SquadPlan, outlook
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import going_rate, least_price
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import OPEN
from shockball_desktop.domain.errors import Refusal


def find_offers(world: World) -> None:
    """Of the clubs that he would improve, the best in each division asks first, so that he has a real choice."""
    rules = world.rules
    me = world.me
    if me is None or me.club is not None or world.manager.club is not None or world.state.reviewed:
        return
    if world.state.day % 7 or any(contract.status in OPEN for contract in world.player_contracts[me.id]):
        return
    rng = world.rng("suitors")
    gains = {
        club.id: SquadPlan(world, club, world.squads[club.id]).gain(me.role, outlook(rules, me))
        for club in world.clubs.values()
    }
    clubs = sorted(world.clubs.values(), key=lambda club: -gains[club.id] - 2 * rng.random())
    firsts = {club.division: club for club in reversed(clubs) if gains[club.id] > 0}
    leaders = [firsts[division] for division in sorted(firsts)]
    for club in leaders + [club for club in clubs if club not in leaders]:
        seasons = rng.randint(1, rules.contracts.most_seasons)
        price = max(least_price(rules, me, 0, seasons), going_rate(rules, me.overall)) * (
            1 + rules.ai.suitor_premium * gains[club.id]
        )
        with suppress(Refusal):
            offers.make_offer(world, club, me, int(price // 10_000 + 1) * 10_000, seasons)
        if len(offers.pending_offers(world, me)) >= rules.ai.suitors:
            return
