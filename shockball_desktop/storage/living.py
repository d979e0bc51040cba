"""Which rows make the living world: reading them into memory, and listing them again to be saved."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from shockball_desktop.career.world import World
from shockball_desktop.storage import tables
from shockball_desktop.storage.tables import Row, Table

T = TypeVar("T")


class Reader(Protocol):
    def __call__(self, table: Table[T], clause: str = "", *values: object) -> list[T]: ...


def read_world(read: Reader) -> World:
    (state,), (manager,) = read(tables.STATE), read(tables.MANAGER)
    world = World(state, manager)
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
    return world


def living_rows(world: World) -> dict[type, set[Row]]:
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
    ]
    return {table.shape: set(map(table.row, items)) for table, items in parts}
