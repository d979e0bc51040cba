"""The computer's managers, and the dressing-room assistant, look after unhappy players and keep their promises."""

from contextlib import suppress

from shockball_desktop.career.ai.budget import price_limit, within_limits
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.kinds.assistants import PlacePromised
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad import promises
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal

_UNHAPPY_WEEKS = 2


def run_man_management(world: World) -> None:
    for club in world.clubs.values():
        if world.delegated(club, Area.DRESSING_ROOM) and not _only_stands_in(world, club):
            _calm(world, club)
        if world.delegated(club, Area.CONTRACTS):
            _honour_contracts(world, club)


def _only_stands_in(world: World, club: Club) -> bool:
    """During a holiday he answers dilemmas, but makes no promises for a user who has not given him the job."""
    area = Area.DRESSING_ROOM
    return world.is_ours(club.id) and area in world.stand_ins and area not in world.manager.assistants


def _calm(world: World, club: Club) -> None:
    """One promise of a place at a time, to the best of those who are fretting."""
    squad = world.squads[club.id]
    fretting = [player for player in squad if player.unrest >= _UNHAPPY_WEEKS and player.benched and player.available]
    if fretting and not any(player.owed_starts for player in squad):
        player = max(fretting, key=lambda player: player.overall)
        with suppress(Refusal):
            promises.promise(world, player, Pledge.PLACE)
            world.emit(PlacePromised(club.id, player.id, player.owed_starts))


def _honour_contracts(world: World, club: Club) -> None:
    for promise in world.rooms[club.id].promises:
        player = world.players[promise.player]
        if promise.pledge is Pledge.CONTRACT and player in offers.unrenewed(world, club):
            price = offers.renewal_price(world, player)
            if price <= price_limit(world, club, within_limits(world, club, price)):
                with suppress(Refusal):
                    offers.make_offer(world, club, player, price)
