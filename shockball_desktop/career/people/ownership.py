"""The user's own affairs: his offers, his account, and founding a club."""

import re
from dataclasses import dataclass, replace

from shockball_desktop.career.dilemmas import answering
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder import backers, homes
from shockball_desktop.career.galaxy.new_galaxy import hand_down
from shockball_desktop.career.history import Picture, Reason
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.market import contracts, handover, loans, offers
from shockball_desktop.career.news.kinds.board import ClubFounded
from shockball_desktop.career.people import founding, jobs, targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.club import FOLDED, Club, Facility
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.domain.life import Luxury
from shockball_desktop.domain.names import clean_name
from shockball_desktop.domain.tactics import EMPTY_LINEUP
from shockball_desktop.text.translate import tr


@dataclass(frozen=True)
class Identity:
    """What a founder chooses. Pictures are PNG files' bytes."""

    name: str
    primary: str = "#1E88E5"
    secondary: str = "#FFD54F"
    crest: int = 0
    stadium: str = ""
    crest_picture: bytes | None = None
    stadium_picture: bytes | None = None
    home: int | None = None
    backer: Backer | None = None
    """These two count only when the club is founded. With no home, it has the world of the club that makes way."""


def dress(world: World, club: Club, identity: Identity) -> None:
    name = clean_name(identity.name, tr("Club's name"))
    if any(other.name.casefold() == name.casefold() for other in world.clubs.values() if other is not club):
        raise Refusal(tr("There is already a club called {name}.", name=quoted(name)), tr("Choose another name."))
    for colour in (identity.primary, identity.secondary):
        if not re.fullmatch("#[0-9A-Fa-f]{6}", colour):
            raise Refusal(tr("{colour} is not a colour.", colour=quoted(colour)), tr("Write it as #1E88E5."))
    club.stadium = (
        clean_name(identity.stadium, tr("Stadium's name")) if identity.stadium.strip() else f"{club.home_name} Arena"
    )
    club.name, club.primary, club.secondary, club.crest = name, identity.primary, identity.secondary, identity.crest
    for kind, png in (("crest", identity.crest_picture), ("stadium", identity.stadium_picture)):
        if png:
            world.outbox.append(Picture(club.id, kind, png))


def answer_offer(world: World, offer: Contract, accepted: bool) -> None:
    if accepted:
        contracts.accept(world, offer)
    else:
        world.close_contract(offer, Status.REJECTED)


def check_cash_out(world: World) -> int:
    me = world.me
    if me is None or not me.account:
        raise Refusal(tr("Your account is empty."), tr("A fifth of each contract's price goes into it."))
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


def check_founding(world: World) -> None:
    rules = world.rules
    if world.manager.club is not None:
        raise Refusal(tr("You already manage a club."))
    if world.manager.savings < rules.start.licence:
        cause = tr(
            "A licence costs {licence:,}, and you have saved {savings:,}.",
            licence=rules.start.licence,
            savings=world.manager.savings,
        )
        raise Refusal(cause, tr("Earn contracts, and cash out your account when each season ends."))
    if world.state.week > rules.league.pre_season_weeks or world.state.reviewed:
        raise Refusal(
            tr("The league admits clubs only in pre-season."),
            tr("Found it in weeks 1 to {pre_season_weeks}.", pre_season_weeks=rules.league.pre_season_weeks),
        )


def making_way(world: World) -> Club:
    """The weakest club of the bottom division."""
    return min(world.division(world.state.divisions), key=lambda club: targets.strength(world, club))


def settle_in(world: World, club: Club, identity: Identity, home: homes.Home | None) -> None:
    """A new club moves to its home, and takes its backer's money."""
    if home:
        homes.move_to(world, club, home)
        club.stadium = club.stadium if identity.stadium.strip() else f"{club.home_name} Arena"
    for life in world.in_memory(Life).values():
        club.fans += int(club.fans * world.rules.founding.fan_club * life.owned.get(Luxury.FAN_CLUB, 0))
    backers.take_backing(world, club, identity.backer)


def found_club(world: World, identity: Identity) -> Club:
    """The weakest club of the bottom division makes way. Savings beyond the licence go into the new one."""
    rules = world.rules
    check_founding(world)
    old = making_way(world)
    home = homes.find_home(world, old, identity.home)
    fans = int(world.by_division(rules.gate.fans, old.division))
    club = replace(old, id=world.next_id("club"), cash=0, fans=fans, levels=[1] * len(Facility), lineup=EMPTY_LINEUP)
    dress(world, club, identity)
    world.clubs[club.id] = club
    answering.let_all_lapse(world)
    _fold(world, old, club)
    money.pay(world, club, rules.start.founding_cash, Reason.OPENING)
    money.pay(world, club, world.manager.savings - rules.start.licence, Reason.OWNER)
    settle_in(world, club, identity, home)
    world.manager.savings = 0
    world.record.founded = club.id
    jobs.take_charge(world, club)
    world.emit(ClubFounded(club.id, old.id))
    return club


def _fold(world: World, old: Club, heir: Club) -> None:
    for player in world.squads[old.id]:
        (loans.cut_short if player.lent_by else offers.set_free)(world, player)
    for contract in world.club_contracts[old.id][:]:
        world.close_contract(contract, Status.RELEASED if contract.status is Status.RELEASED else Status.WITHDRAWN)
    for fixture in world.fixtures.values():
        fixture.home, fixture.away = (heir.id if club == old.id else club for club in fixture.clubs)
    for club in world.clubs.values():
        if club.rival == old.id:
            club.rival = heir.id
    hand_down(world, old, heir)
    founding.close_club(world, old, heir)
    handover.close_club(world, old, heir)
    money.pay(world, old, -old.cash, Reason.CLOSING)
    old.division = FOLDED
    world.outbox.append(world.clubs.pop(old.id))
