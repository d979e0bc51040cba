"""Expeditions to unclaimed planets."""

from math import ceil
from typing import NamedTuple

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, holdings, perks
from shockball_desktop.career.galaxy.state import Expedition
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.planets import Settled
from shockball_desktop.career.news.kinds.realms import RaceLost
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
        1 + ceil(perks.reach(world, club.id, planet) / rules.settling.speed),
        min(planet.population, rules.settling.module_fans * modules),
    )


def check_free(world: World, club: Club, planet: Planet) -> None:
    """Only for a wonder can several expeditions race."""
    if planet.holder is not None:
        raise Refusal(
            tr("{planet} already follows {club}.", planet=planet.name, club=world.clubs[planet.holder].name),
            tr("Tour it, stir it or deal for it."),
        )
    if not planet.population:
        raise Refusal(tr("Nobody lives on {planet}.", planet=planet.name), tr("Choose a world with a biosphere."))
    if planet.taken:
        raise Refusal(
            tr("The Core holds {planet}.", planet=planet.name),
            tr("It lets a world go when a champion beats one of its guardians, or after some years."),
        )
    for other in world.expeditions.values():
        if other.planet == planet.id and (other.club == club.id or not planet.wonder):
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
    check_free(world, club, planet)
    check_modules(world, modules)
    offered = terms(world, club, planet, modules)
    academy_staff.check_staff(world, club, offered.staff)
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
        if sent.over:
            continue
        end(world, sent)
        for beaten in [one for one in world.expeditions.values() if one.planet == planet.id]:
            _turn_back(world, beaten, club)
        holdings.claim(world, club, planet, Way.SETTLE)
        planet.following, planet.discord = (
            float(terms(world, club, planet, sent.modules).following),
            world.rules.settling.discord,
        )
        world.emit(Settled(planet.id, club.id, 1000 * int(planet.following), 1000 * planet.population))


def _turn_back(world: World, sent: Expedition, winner: Club) -> None:
    """Only the ship's price is lost."""
    rules, refund = world.rules.settling, int(world.rules.settling.module * sent.modules)
    money.pay(world, world.clubs[sent.club], refund, Reason.EXPANSION)
    world.backrooms[sent.club].staff += rules.module_staff * sent.modules
    end(world, sent)
    world.emit(RaceLost(sent.planet, sent.club, winner.id, refund))


def end(world: World, sent: Expedition) -> None:
    sent.over = True
    world.outbox.append(world.expeditions.pop(sent.id))
