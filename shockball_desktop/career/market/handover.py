"""What a folded club leaves, in the market, to the club that takes its place."""

from shockball_desktop.career.backroom import posts
from shockball_desktop.career.market.state import TransferDesk
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club


def fold_club(world: World, old: Club, heir: Club) -> None:
    """The players whom it had lent stay where they are."""
    del world.desks[old.id]
    world.desks[heir.id] = TransferDesk(heir.id)
    posts.fold_club(world, old, heir)
    for scholar in world.academies[old.id]:
        world.set_academy(scholar, heir.id)
    for player in world.players.values():
        if player.lent_by == old.id:
            player.lent_by = None
