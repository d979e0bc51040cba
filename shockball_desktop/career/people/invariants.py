"""What must always be true of a world's people."""

from collections.abc import Iterator

from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people.bosses import rival_at
from shockball_desktop.career.people.club_state import OwnRecord
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.text.translate import tr


def people_faults(world: World) -> Iterator[str]:
    tables = (world.rooms, world.boardrooms, world.agendas)
    if any(table.keys() != world.clubs.keys() for table in tables) or list(world.in_memory(OwnRecord)) != [1]:
        yield tr("A club lacks its dressing room, its boardroom or its agenda, or the user lacks his record.")
        return
    for club in world.clubs.values():
        room, squad = world.rooms[club.id], {player.id for player in world.squads[club.id]}
        named = {one for bond in room.bonds for one in (bond.first, bond.second)} | {
            one.player for one in room.promises
        }
        if not named | {one.player for one in room.feelings if one.player} <= squad:
            yield tr("The dressing room of {club} has a player who is not at the club.", club=club.name)
        owed = {player.id for player in world.squads[club.id] if player.owed_starts}
        if owed != {one.player for one in room.promises if one.pledge is Pledge.PLACE}:
            yield tr("The promises of {club} do not match the starts that its players are owed.", club=club.name)
        if not _has_one_manager(world, club.id):
            yield tr("{club} must have one manager and his spell, or else a vacancy.", club=club.name)
    for manager in world.rival_managers.values():
        if manager.club is not None and rival_at(world, manager.club) is not manager:
            yield tr("Manager {id} is not at the club that he manages.", id=manager.id)
    for decision in world.decisions.values():
        letter = decision.happening
        if not (
            isinstance(letter, DilemmaPut)
            and letter.decision == decision.id
            and letter.club == decision.club == (world.followed if letter.own else world.manager.club)
        ):
            yield tr("Decision {id} is open, but is not a dilemma of the user's club.", id=decision.id)
    if not {club for pair in world.rivalries for club in pair} <= world.clubs.keys():
        yield tr("A rivalry has a club that is not in the league.")


def _has_one_manager(world: World, club: int) -> bool:
    room, spell, rival = world.boardrooms[club], world.spells.get(club), rival_at(world, club)
    if room.vacant_until is not None:
        return spell is None and room.manager is None and not world.is_ours(club)
    if spell is None or spell.manager != room.manager:
        return False
    return room.manager is None if world.is_ours(club) else rival is not None and rival.club == club
