"""The user's own affairs: the offers to his player, and his account."""

from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import contracts
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


def answer_offer(world: World, offer: Contract, accepted: bool) -> None:
    if accepted:
        contracts.accept(world, offer)
    else:
        world.close_contract(offer, Status.REJECTED)


def check_cash_out(world: World) -> int:
    me = world.me
    if me is None or not me.account:
        share = world.rules.contracts.signing_bonus / 100
        raise Refusal(
            tr("Your account is empty."), tr("{share:.0%} of each contract's price goes into it.", share=share)
        )
    if not world.state.reviewed:
        raise Refusal(
            tr("The account is locked until the season ends."), tr("Cash out in the close season, after the cup final.")
        )
    return me.account


def cash_out(world: World) -> None:
    world.manager.savings += check_cash_out(world)
    world.players[world.manager.player].account = 0


def check_invest(world: World) -> None:
    if not world.manager.savings:
        raise Refusal(tr("You have no savings."), tr("Cash out your account when the season ends."))


def invest(world: World, club: Club) -> None:
    """Put all the user's savings into his club."""
    check_invest(world)
    money.pay(world, club, world.manager.savings, Reason.OWNER)
    world.manager.savings = 0
