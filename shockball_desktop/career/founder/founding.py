"""Founding a club: what the founder chooses, and the club that makes way for his."""

import re
from dataclasses import dataclass, replace

from shockball_desktop.career.dilemmas import answering
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder import backers, homes
from shockball_desktop.career.galaxy.new_galaxy import fold_club
from shockball_desktop.career.history import Picture, Reason
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.market import handover, loans, offers
from shockball_desktop.career.news.kinds.board import ClubFounded
from shockball_desktop.career.people import jobs, opening, targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.club import FOLDED, Club, Facility
from shockball_desktop.domain.contract import Status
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
    _make_room_for_founder(world, club)


def _make_room_for_founder(world: World, club: Club) -> None:
    """The club inherits a strategy, whose formation may have no place for his own player."""
    if me := world.me:
        choices = (club.strategy, *sorted(world.playbooks, key=lambda sid: len(world.strategy(sid).actions)))
        club.strategy = next(
            (sid for sid in choices if me.role in world.strategy(sid).usual_formation.roles), club.strategy
        )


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
    world.index_fixtures()
    for club in world.clubs.values():
        if club.rival == old.id:
            club.rival = heir.id
    fold_club(world, old, heir)
    opening.fold_club(world, old, heir)
    handover.fold_club(world, old, heir)
    money.pay(world, old, -old.cash, Reason.CLOSING)
    old.division = FOLDED
    world.outbox.append(world.clubs.pop(old.id))
