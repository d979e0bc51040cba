"""The players whom clubs want to sell or to lend."""

from shockball_desktop.career.market import deals, loans
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.text.translate import tr


def check_listing(world: World, club: Club, player: Player, *, loan: bool) -> None:
    if loans.lender_of(player) != club.id:
        raise Refusal(tr("{player} is not one of your players.", player=player.name))
    (loans.check_lendable if loan else deals.movable_contract)(world, player)


def put_on(world: World, club: Club, player: Player, *, loan: bool) -> None:
    """For the user. A computer's club has more reasons."""
    check_listing(world, club, player, loan=loan)
    player.listed = MoveReason.MINUTES if loan else MoveReason.UNHAPPY if player.wants_out else MoveReason.SURPLUS


def take_off(club: Club, player: Player) -> None:
    if loans.lender_of(player) != club.id or not player.listed:
        raise Refusal(tr("You have not listed {player}.", player=player.name))
    player.listed = None


def listed(world: World) -> list[Player]:
    return [player for player in world.players.values() if player.listed]
