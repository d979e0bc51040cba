"""What must always be true of the market, the academies and the staff."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from shockball_desktop.career.market import loans
from shockball_desktop.career.scouting.state import Errand, Notebook
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.realms import Region
from shockball_desktop.domain.staff import HIRED_POSTS
from shockball_desktop.text.translate import tr


def market_faults(world: World) -> Iterator[str]:
    if set(world.desks) != set(world.clubs) or set(world.in_memory(Notebook)) != {1}:
        yield tr("A club has no transfer desk, or the user has no notebook.")
        return
    employed = Counter((one.club, one.post) for one in world.staff.values() if one.club)
    if employed != dict.fromkeys(product(world.clubs, HIRED_POSTS), 1):
        yield tr("A club does not have exactly one member of staff in each post.")
    if any(one.suitor and not one.club for one in world.staff.values()):
        yield tr("A member of staff is being courted, but has no club.")
    for player in world.players.values():
        on_loan = player.lent_by is not None
        if (player.reserved_by and player.club) or (on_loan and not (player.club and player.lent_by in world.clubs)):
            yield tr("Player {id} ({name}) is a scholar or on loan, but cannot be.", id=player.id, name=player.name)
        if player.listed and not loans.lender_of(player):
            yield tr("Player {id} ({name}) is on the transfer list, but has no club.", id=player.id, name=player.name)
    for contract in world.contracts.values():
        if contract.status is Status.LENT and world.players[contract.player].lent_by != contract.club:
            yield tr("Contract {id} waits for a loan that its player is not on.", id=contract.id)
    notebook = world.notebook
    if not {one for listed in notebook.shortlists.values() for one in listed} <= world.players.keys():
        yield tr("The user's shortlist has a player who is not in the league.")
    if any(one.errand is Errand.REGION and one.target > len(Region) for one in notebook.missions):
        yield tr("A scout has been sent to a region that does not exist.")
    for deal in world.deals.values():
        if not set(deal.players) <= world.players.keys() or world.manager.club not in (deal.proposer, deal.receiver):
            yield tr("Deal {id} is open, but is not the user's or has a player who has gone.", id=deal.id)
