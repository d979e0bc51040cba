"""The deals that other clubs have put to the user."""

from shockball_desktop.career.state import Deal
from shockball_desktop.career.world import World


def open_deals(world: World) -> list[Deal]:
    """Those that he could still accept. The world keeps a dead one until the Sunday on which it lapses."""
    if world.state.week > world.rules.deals.last_week or world.state.reviewed:
        return []
    return [deal for deal in world.deals.values() if deal.proposer in world.clubs and _still_ours(world, deal)]


def _still_ours(world: World, deal: Deal) -> bool:
    squad = {player.id for player in world.squads[deal.receiver]}
    return squad.issuperset(deal.takes) and all(
        world.planets[one].holder == deal.receiver for one in deal.takes_planets
    )
