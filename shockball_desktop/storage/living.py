"""Which rows make the living world: reading them into memory, and listing them again to be saved."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from shockball_desktop.career.world import World
from shockball_desktop.rules.mods import Mod
from shockball_desktop.storage import tables
from shockball_desktop.storage.mapping import Row, Table

T = TypeVar("T")


class Reader(Protocol):
    def __call__(self, table: Table[T], clause: str = "", *values: object) -> list[T]: ...


def read_world(read: Reader) -> World:
    (state,), (manager,) = read(tables.STATE), read(tables.MANAGER)
    world = World(tuple(Mod(one.name, one.rules) for one in read(tables.MODS, "ORDER BY id")), state, manager)
    world.playbooks = {playbook.sid: playbook for playbook in read(tables.PLAYBOOKS, "ORDER BY sid")}
    world.clubs = {club.id: club for club in read(tables.CLUBS, "WHERE division > 0 ORDER BY id")}
    for player in read(tables.PLAYERS, "WHERE retired IS NULL ORDER BY id"):
        world.add_player(player)
    # A released contract lives until its last season has been paid, unless its player or club has gone.
    oldest = state.season - (state.day == state.season_start and not state.waiting)
    live = "status IN ('pending', 'accepted', 'active') OR status = 'released' AND first_season + seasons > ?"
    for contract in read(tables.CONTRACTS, f"WHERE {live} ORDER BY id", oldest):
        if contract.status != "released" or (contract.player in world.players and contract.club in world.clubs):
            world.add_contract(contract)
    world.add_fixtures(read(tables.FIXTURES, "WHERE season = ? ORDER BY id", state.season))
    for tally in read(tables.TALLIES, "WHERE season = ?", state.season):
        world.tallies[tally.player, tally.club, tally.competition] = tally
    world.deals = {deal.id: deal for deal in read(tables.DEALS, "WHERE status = 'open' ORDER BY id")}
    world.bests = {best.name: best for best in read(tables.BESTS)}
    _read_galaxy(world, read)
    return world


def _read_galaxy(world: World, read: Reader) -> None:
    world.galaxy = next(iter(read(tables.GALAXY)), world.galaxy)
    world.planets = {planet.id: planet for planet in read(tables.PLANETS, "ORDER BY id")}
    for planet in world.planets.values():
        if planet.holder and not planet.is_home:
            world.colonies[planet.holder].append(planet)
    in_league = "WHERE club IN (SELECT id FROM clubs WHERE division > 0) ORDER BY club"
    world.backrooms = {backroom.club: backroom for backroom in read(tables.BACKROOMS, in_league)}
    world.coaches = {coach.club or 0: coach for coach in read(tables.COACHES, in_league)}
    world.expeditions = {one.id: one for one in read(tables.EXPEDITIONS, "WHERE NOT over ORDER BY id")}
    world.tours = {one.id: one for one in read(tables.TOURS, "WHERE NOT over ORDER BY id")}


def living_rows(world: World) -> dict[type, dict[int, Row]]:
    """By dataclass, and then by the identity of the object that each came from."""
    parts: list[tuple[Table[Any], Iterable[Any]]] = [
        (tables.STATE, [world.state]),
        (tables.MANAGER, [world.manager]),
        (tables.PLAYBOOKS, world.playbooks.values()),
        (tables.CLUBS, world.clubs.values()),
        (tables.PLAYERS, world.players.values()),
        (tables.CONTRACTS, world.contracts.values()),
        (tables.FIXTURES, world.fixtures.values()),
        (tables.TALLIES, world.tallies.values()),
        (tables.DEALS, world.deals.values()),
        (tables.BESTS, world.bests.values()),
        (tables.GALAXY, [world.galaxy]),
        (tables.PLANETS, world.planets.values()),
        (tables.BACKROOMS, world.backrooms.values()),
        (tables.COACHES, world.coaches.values()),
        (tables.EXPEDITIONS, world.expeditions.values()),
        (tables.TOURS, world.tours.values()),
    ]
    return {table.shape: {id(item): table.row(item) for item in items} for table, items in parts}
