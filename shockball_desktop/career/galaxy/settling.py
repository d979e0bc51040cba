"""Expeditions to unclaimed planets."""

from math import ceil
from typing import NamedTuple

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.state import Expedition
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.planets import Settled
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import Phrase, plural, tr


class ExpeditionTerms(NamedTuple):
    cost: int
    staff: int
    days: int
    following: int


def terms(world: World, club: Club, planet: Planet, modules: int) -> ExpeditionTerms:
    rules = world.rules
    return ExpeditionTerms(
        int(rules.settling.ship + rules.settling.module * modules),
        rules.settling.module_staff * modules,
        1 + ceil(holdings.distance(world, club.id, planet) / rules.settling.speed),
        min(planet.population, rules.settling.module_fans * modules),
    )


def check_free(world: World, planet: Planet) -> None:
    if planet.holder is not None:
        raise Refusal(
            tr("{planet} already follows {club}.", planet=planet.name, club=world.clubs[planet.holder].name),
            tr("Tour it, stir it or deal for it."),
        )
    if not planet.population:
        raise Refusal(tr("Nobody lives on {planet}.", planet=planet.name), tr("Choose a world with a biosphere."))
    for other in world.expeditions.values():
        if other.planet == planet.id:
            raise Refusal(
                tr(
                    "An expedition of {club} is on its way to {planet}.",
                    club=world.clubs[other.club].name,
                    planet=planet.name,
                )
            )


def check_modules(world: World, modules: int) -> None:
    if not 1 <= modules <= world.rules.settling.most_modules:
        raise Refusal(
            plural("An expedition cannot carry {n} module.", "An expedition cannot carry {n} modules.", modules),
            tr("Choose from 1 to {most_modules}.", most_modules=world.rules.settling.most_modules),
        )


def check(world: World, club: Club, planet: Planet, modules: int) -> ExpeditionTerms:
    check_free(world, planet)
    check_modules(world, modules)
    offered = terms(world, club, planet, modules)
    holdings.check_staff(world, club, offered.staff)
    money.check_affordable(world, club, offered.cost, Phrase("The expedition costs {cost:,}."))
    return offered


def launch(world: World, club: Club, planet: Planet, modules: int) -> Expedition:
    offered, day = check(world, club, planet, modules), world.state.day
    money.pay(world, club, -offered.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= offered.staff
    holdings.touch(world, planet)
    sent = Expedition(world.next_id("expedition"), club.id, planet.id, modules, day, day + offered.days)
    world.expeditions[sent.id] = sent
    return sent


def run_expeditions(world: World) -> None:
    for sent in [one for one in world.expeditions.values() if one.arrives_day <= world.state.day]:
        club, planet = world.clubs[sent.club], world.planets[sent.planet]
        end(world, sent)
        holdings.claim(world, club, planet, Way.SETTLE)
        planet.following, planet.discord = (
            float(terms(world, club, planet, sent.modules).following),
            world.rules.settling.discord,
        )
        world.emit(Settled(planet.id, club.id, 1000 * int(planet.following), 1000 * planet.population))


def end(world: World, sent: Expedition) -> None:
    sent.over = True
    world.outbox.append(world.expeditions.pop(sent.id))
