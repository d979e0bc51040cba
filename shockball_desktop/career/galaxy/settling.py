"""Expeditions to unclaimed worlds."""

from math import ceil
from typing import NamedTuple

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.state import Expedition
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.desk import tell
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.balance import SETTLING
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import tr


class ExpeditionTerms(NamedTuple):
    cost: int
    staff: int
    days: int
    following: int


def terms(world: World, club: Club, found: Planet, modules: int) -> ExpeditionTerms:
    return ExpeditionTerms(
        int(SETTLING.ship + SETTLING.module * modules),
        SETTLING.module_staff * modules,
        1 + ceil(holdings.distance(world, club.id, found) / SETTLING.speed),
        min(found.population, SETTLING.module_fans * modules),
    )


def check_free(world: World, found: Planet) -> None:
    if found.holder is not None:
        raise Refusal(
            tr("{world} already follows {club}.", world=found.name, club=world.clubs[found.holder].name),
            tr("Tour it, stir it or deal for it."),
        )
    if not found.population:
        raise Refusal(tr("Nobody lives on {world}.", world=found.name), tr("Choose a world with a biosphere."))
    for other in world.expeditions.values():
        if other.world == found.id:
            raise Refusal(
                tr(
                    "An expedition of {club} is on its way to {world}.",
                    club=world.clubs[other.club].name,
                    world=found.name,
                )
            )


def check(world: World, club: Club, found: Planet, modules: int) -> ExpeditionTerms:
    check_free(world, found)
    if not 1 <= modules <= SETTLING.most_modules:
        raise Refusal(
            tr("An expedition cannot carry {modules} modules.", modules=modules),
            tr("Choose from 1 to {most_modules}.", most_modules=SETTLING.most_modules),
        )
    offered = terms(world, club, found, modules)
    holdings.check_staff(world, club, offered.staff)
    money.check_affordable(world, club, offered.cost, tr("The expedition"))
    return offered


def launch(world: World, club: Club, found: Planet, modules: int) -> Expedition:
    offered, day = check(world, club, found, modules), world.state.day
    money.pay(world, club, -offered.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= offered.staff
    holdings.touch(world, found)
    sent = Expedition(world.next_id("expedition"), club.id, found.id, modules, day, day + offered.days)
    world.expeditions[sent.id] = sent
    return sent


def run_expeditions(world: World) -> None:
    for sent in [one for one in world.expeditions.values() if one.arrives_day <= world.state.day]:
        club, found = world.clubs[sent.club], world.planets[sent.world]
        end(world, sent)
        holdings.claim(world, club, found, Way.SETTLE)
        found.following, found.discord = float(terms(world, club, found, sent.modules).following), SETTLING.discord
        if club.id == world.manager.club:
            body = tr(
                "The expedition has landed. {following:,} of the {population:,} people of {world} now follow {club}.",
                following=1000 * int(found.following),
                population=1000 * found.population,
                world=found.name,
                club=club.name,
            )
            tell(world, "The academy", tr("{world} is settled", world=found.name), body, found)


def end(world: World, sent: Expedition) -> None:
    sent.over = True
    world.outbox.append(world.expeditions.pop(sent.id))
