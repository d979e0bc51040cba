"""What has become of what a letter says."""

from shockball_desktop.app.queries.deals import open_deals
from shockball_desktop.career.history import Message
from shockball_desktop.career.market.offers import pending_offers
from shockball_desktop.career.world import World


def offer_has_closed(world: World, letter: Message) -> bool:
    """Whether it makes an offer, of a deal, a contract or a job, that can no longer be taken."""
    match letter.sender, letter.links:
        case _, ["market/deals", wanted, club]:
            return not any(
                club == f"club/{deal.proposer}"
                and wanted in [f"player/{one}" for one in deal.takes] + [f"galaxy/{one}" for one in deal.takes_planets]
                for deal in open_deals(world)
            )
        case "Your agent", ["me", club]:
            return not (world.me and any(club == f"club/{one.club}" for one in pending_offers(world, world.me)))
        case "Your agent", [*clubs, "me"] if clubs:
            return not any(f"club/{one}" in clubs for one in world.manager.job_offers)
    return False
