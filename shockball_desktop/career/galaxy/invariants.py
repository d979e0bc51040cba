"""What must always be true of a world's galaxy, beyond each value being in its range."""

from collections.abc import Iterator

from msgspec import MsgspecError
from msgspec.json import decode

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy.state import Campaign
from shockball_desktop.career.world import World
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import MODULES
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.match.rigs import fits
from shockball_desktop.rules.sections.stars import Recipe
from shockball_desktop.text.translate import tr


def galaxy_faults(world: World) -> Iterator[str]:
    if not list(world.clubs) == list(world.backrooms) == list(world.coaches):
        yield tr("Not every club has exactly one head coach and one home world.")
        return
    for check in (_map, _backrooms, _planets, _ventures, _campaign):
        yield from check(world)


def _map(world: World) -> Iterator[str]:
    try:
        decode(world.galaxy.recipe, type=Recipe)
    except (MsgspecError, RecursionError) as error:
        yield tr("The table galaxy holds an impossible value where id = 1: its recipe is wrong ({error}).", error=error)
        return
    star_map = world.galaxy.star_map
    for planet in world.planets.values():
        charted = star_map.planet(planet.id)
        # Another processor may round a star's place the other way.
        if charted is None or charted.distance(planet) > 2:
            yield tr("World {id} ({name}) is not where the table galaxy puts it.", id=planet.id, name=planet.name)
            return


def _backrooms(world: World) -> Iterator[str]:
    if not all(fits(world.rules, design) for design in world.manager.designs):
        yield tr("The user has designed a rig that is over its limits.")
    for club in world.clubs.values():
        backroom, coach = world.backrooms[club.id], world.coaches[club.id]
        home = world.planets.get(backroom.home)
        if home is None or home.holder != club.id or not home.is_home:
            yield tr("{club} do not hold their home world.", club=club.name)
        if len(backroom.rigs) != len(Role):
            yield tr("{club} do not have one rig for each role.", club=club.name)
        if not all(fits(world.rules, design) for design in backroom.rigs):
            yield tr("{club} wear a rig that is over its limits.", club=club.name)
        if backroom.project and backroom.levels[MODULES.index(backroom.project)] == TOP_LEVEL:
            yield tr("{club} are researching a module that is at its top level.", club=club.name)
        if (backroom.task is Assignment.HOUND and backroom.target not in world.clubs) or (
            backroom.task is Assignment.STIR and backroom.target not in world.planets
        ):
            yield tr("The agent of {club} has a target that does not exist.", club=club.name)
        if coach.on_tour and not any(tour.club == club.id for tour in world.tours.values()):
            yield tr("The coach of {club} is on a tour that is over.", club=club.name)


def _planets(world: World) -> Iterator[str]:
    homes = {backroom.home for backroom in world.backrooms.values()}
    for planet in world.planets.values():
        if not {planet.holder, *planet.sway} - {None} <= world.clubs.keys():
            yield tr(
                "World {id} ({name}) follows, or is swayed by, a club that has gone.", id=planet.id, name=planet.name
            )
        if (planet.holder is None) != (planet.won_by is None) or (planet.won_by is Way.HOME) != (planet.id in homes):
            yield tr("World {id} ({name}) is not held in the way that it was won.", id=planet.id, name=planet.name)
        if not planet.population or planet.following > planet.population:
            yield tr(
                "World {id} ({name}) has no people, or more followers than people.", id=planet.id, name=planet.name
            )


def _ventures(world: World) -> Iterator[str]:
    for sent in world.expeditions.values():
        if sent.club not in world.clubs or world.planets[sent.planet].holder is not None:
            yield tr("Expedition {id} is of a club that has gone, or to a world that is held.", id=sent.id)
    for tour in world.tours.values():
        if not {tour.club, tour.holder} <= world.clubs.keys() or tour.club == tour.holder:
            yield tr("Tour {id} is not between two clubs of the league.", id=tour.id)
        if (
            tour.waves >= world.rules.touring.waves
            or tour.arenas > world.rules.touring.arenas
            or world.planets[tour.planet].is_home
        ):
            yield tr("Tour {id} is past its last wave or arena, or is of a home world.", id=tour.id)


def _campaign(world: World) -> Iterator[str]:
    campaign, realms, motions = world.campaign, world.realms.values(), world.motions.values()
    if not world.in_memory(Campaign) or list(world.realms) != list(world.clubs):
        yield tr("The table campaign must have one row, and the table realms one for each club.")
        return
    named = {
        *campaign.leaders.values(),
        *campaign.pact,
        *filter(None, [campaign.pact_target]),
        *(visit.club for visit in campaign.visits),
        *(club for realm in realms for club in (*realm.grudges, *realm.truces)),
        *(motion.proposer for motion in motions),
    }
    if not named <= world.clubs.keys():
        yield tr("A region, a pact, a grudge, a truce, a visit or a motion names a club that has gone.")
    if any(not motion.votes.keys() == motion.leanings.keys() == world.clubs.keys() for motion in motions):
        yield tr("A motion does not list every club's votes.")
    places = {rumour.planet for rumour in campaign.rumours} | {visit.stake for visit in campaign.visits if visit.stake}
    if not places <= world.planets.keys() or any(
        rumour.wonder not in world.rules.wonders for rumour in campaign.rumours
    ):
        yield tr("A rumour or a visit is about a world or a wonder that does not exist.")
    for planet in world.planets.values():
        if (planet.taken and planet.holder) or bool(planet.rising) != bool(planet.rising_weeks):
            yield tr(
                "World {id} ({name}) is held twice, or its building work has no end.", id=planet.id, name=planet.name
            )
