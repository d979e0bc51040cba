"""Gives a world its people: when it is made, or when a save that has none is upgraded."""

from collections.abc import Mapping
from typing import NamedTuple

from shockball_desktop.career.competitions import league
from shockball_desktop.career.dilemmas import asking
from shockball_desktop.career.dilemmas.state import Agenda
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.message import Message, Note
from shockball_desktop.career.people import achievements, club_types, managers, rivalries, targets
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.bosses import change_reputation, rival_at
from shockball_desktop.career.people.club_state import Boardroom, Ending, OwnRecord
from shockball_desktop.career.squad.character import give_character, give_past
from shockball_desktop.career.squad.state import DressingRoom
from shockball_desktop.career.squad.timeline import remember
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.club_type import ClubType


class Past(NamedTuple):
    """What an older save's history says."""

    name: str
    """The user's."""
    founded: bool
    since: int
    """The season in which he took over his club."""
    counts: dict[Feat, int]
    drawn: int
    stays: list[tuple[int, int, int, int, int, int]]
    """A player, a club, his first season for it, and his seasons, matches and goals there."""


def people_clubs(world: World, types: Mapping[int, ClubType]) -> None:
    """Every club's dressing room, board and manager, and every player's character."""
    rng = stream(world.state.seed, "managers")
    world.in_memory(OwnRecord)[1] = OwnRecord("?")
    for club in world.clubs.values():
        open_club(world, club, types[club.id])
        usual = world.by_division(world.rules.managers.reputation, club.division)
        managers.begin_spell(world, club, managers.new_manager(world, usual, rng))
    rivalries.found_rivalries(world)
    for player in world.players.values():
        holder = world.planets[player.born].holder if player.born in world.planets else None
        give_character(world, player, holder)


def open_club(world: World, club: Club, kind: ClubType) -> None:
    world.rooms[club.id] = DressingRoom(club.id)
    world.boardrooms[club.id] = Boardroom(club.id, kind, results=club.form)
    world.agendas[club.id] = Agenda(club.id, asking.first_day(world, club))


def fold_club(world: World, old: Club, heir: Club) -> None:
    """A folded club's people pass to the club that takes its place, or go."""
    managers.end_spell(world, old, Ending.LEFT)
    del world.rooms[old.id], world.boardrooms[old.id], world.agendas[old.id]
    open_club(world, heir, ClubType.STEADY)
    world.boardrooms[heir.id].expected = world.state.clubs_per_division
    rivalries.fold_club(world, old.id, heir.id)
    for player in world.players.values():
        if player.home_club == old.id:
            player.home_club = heir.id


def install_user(world: World, name: str, *, founded: bool) -> None:
    """His club, if he has one, has never had another manager."""
    rules, club = world.rules.managers, world.managed
    division = club.division if club else world.state.divisions
    world.record.name = name
    world.manager.reputation = round(rules.own_reputation * world.by_division(rules.reputation, division))
    if club:
        room, spell = world.boardrooms[club.id], world.spells[club.id]
        del world.rival_managers[room.manager or 0]
        room.manager = spell.manager = None
        spell.name, world.record.counts[Feat.CLUBS.value] = name, 1
        if founded:
            world.record.founded, room.type = club.id, ClubType.STEADY


def add_people(world: World, past: Past) -> None:
    """For an older save. Nothing that a half-played match depends on is changed."""
    state = world.state
    people_clubs(world, {club.id: club_types.type_by_state(world, club) for club in world.clubs.values()})
    install_user(world, past.name, founded=past.founded)
    for player in world.players.values():
        if player.born is None and (age := player.age - state.season + 1) > world.rules.youth.ages[1]:
            give_past(world, player, age)
        player.known = player.known or (
            player.club == world.followed and player.club_games >= world.rules.character.known_after
        )
    for player_id, club_id, season, seasons, games, goals in past.stays:
        remember(world, Headline("played-for", player=player_id, club=club_id, n=seasons, m=games, k=goals), season)
    for club in world.clubs.values():
        room = world.boardrooms[club.id]
        room.expected, room.position = targets.rank(world, club), league.position(world, club.id) if club.form else 0
        room.appointed = state.season_start
        if manager := rival_at(world, club.id):
            manager.objective = targets.objective_at(world, club)
    if spell := world.spells.get(world.manager.club or 0):
        counts = past.counts
        spell.from_season, spell.won, spell.drawn = past.since, counts[Feat.WINS], past.drawn
        spell.lost = counts[Feat.MATCHES] - spell.won - spell.drawn
        spell.trophies, spell.promotions = counts[Feat.TITLES] + counts[Feat.CUPS], counts[Feat.PROMOTIONS]
        change_reputation(world, spell.club, spell.trophies * world.rules.managers.trophy[-1])
        for feat, number in counts.items():
            achievements.reach(world, feat, number)
    # Nothing here is news.
    world.outbox = [row for row in world.outbox if not isinstance(row, Message)]
    world.in_memory(Note).clear()
    world.happened.clear()
