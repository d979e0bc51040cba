"""Works out a match's `Story` from the career. It uses only what came before the match, so a replay spoils nothing."""

from collections import Counter
from dataclasses import replace
from functools import cache
from heapq import nlargest

from shockball_desktop.app.matches.live_table import LiveTable, OtherMatch, Others, table_before
from shockball_desktop.app.matches.stored import scoresheet_of
from shockball_desktop.app.session import Session
from shockball_desktop.career.backroom import workshop
from shockball_desktop.career.competitions.state import CUP, Fixture
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.scouting.fog import EXACT, own_sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.realms import VOYAGE, Development, Foe
from shockball_desktop.domain.rigs import BARE
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.setup import Setup
from shockball_desktop.match.story import Background, Bio, Story, Venue

_BANNERS = 4


def of_fixture(session: Session, fixture: Fixture, known: Story, record: Record, others: Others | None = None) -> Story:
    """`others` gives the rest of the round, if the caller keeps that already."""
    world = session.world
    season = list(world.fixtures.values()) if fixture.id in world.fixtures else session.archive.fixtures(fixture.season)
    earlier = sorted((one for one in season if one.day < fixture.day and one.played), key=lambda one: one.day)
    bios: dict[int, Bio] = {}
    for side, club in enumerate(fixture.clubs):
        bios |= _bios(session, fixture, side, record, [one for one in earlier if club in one.clubs])
    home, away = (_background(world, season, earlier, fixture, club) for club in fixture.clubs)
    met = next((one for one in session.archive.meetings(*fixture.clubs) if one.day < fixture.day), None)
    round_ = [one for one in season if (one.day, one.division) == (fixture.day, fixture.division)]
    others = others or cache(lambda: [OtherMatch.of(session, one) for one in round_ if one.id != fixture.id])
    return replace(
        known,
        turn=fixture.round if fixture.division else fixture.leg - 2 * fixture.round,
        bios=bios,
        sides=(home, away),
        last_meeting=(met.score if met.home == fixture.home else met.score[::-1]) if met else None,
        leg=fixture.leg,
        venue=_venue(session, fixture),
        table=LiveTable(world, season, fixture, others) if fixture.division else None,
    )


def of_friendly(session: Session, played: Friendly, record: Record) -> Story:
    players = (_player(session, listed.id) for sheet in record.sheets for listed in sheet.roster)
    bios = {one.id: Bio(one.species, overall=one.overall, known=_known(session, one)) for one in players if one}
    return Story(
        played.id, bios=bios, venue=venue_of(session.world, session.club(played.club), played.planet, played.foe)
    )


def venue_of(world: World, club: Club, arena: int | None, foe: Foe | None) -> Venue:
    """Of a match outside the competitions."""
    if arena:
        planet = world.planets[arena]
        return Venue("", planet.name, planet.id, planet.biosphere, size=3 if Development.ARENA in planet.built else 2)
    if foe is Foe.ENVOYS:
        return home_of(world, club, money.seats(world.rules, club))._replace(machines=True)
    if foe in (Foe.OUTER_WARD, Foe.INNER_WARD):
        return Venue(
            foe.team_name,
            planet=VOYAGE.index(foe) + 1,
            size=2 + VOYAGE.index(foe),
            fullness=1.0,
            machines=True,
            dark=True,
        )
    return Venue(Foe.CORE.team_name, size=5, fullness=1.0, core=True, machines=True, dark=True)


def _known(session: Session, player: Player) -> bool:
    return own_sight(session.world).level(player) == EXACT


def of_teams(seed: int, setup: Setup, venue: Venue) -> Story:
    """For a match that belongs to no competition."""
    players = filter(None, setup.home.players + setup.away.players)
    bios = {player.id: Bio(player.species, overall=player.overall) for player in players}
    return in_rigs_of(Story(seed, bios=bios, venue=venue), setup)


def in_rigs_of(story: Story, setup: Setup) -> Story:
    home, away = story.sides
    return replace(story, sides=(home._replace(rigs=setup.home.rigs), away._replace(rigs=setup.away.rigs)))


def home_of(world: World, club: Club, attendance: int) -> Venue:
    """As it is today, since a save does not keep what it was."""
    fullness = min(1.0, attendance / money.seats(world.rules, club))
    size = 1 + round(4 * (club.level(Facility.STADIUM) - 1) / max(1, len(world.rules.gate.seats) - 1))
    ground = Venue(club.stadium, club.home_name, size=size, fullness=fullness, attendance=attendance)
    largest = nlargest(_BANNERS, world.colonies.get(club.id, ()), key=lambda one: one.following)
    ground = ground._replace(banners=tuple(one.name for one in largest))
    planet = world.planets.get(world.backrooms[club.id].home) if club.id in world.backrooms else None
    return ground._replace(planet=planet.id, biosphere=planet.biosphere) if planet else ground


def _venue(session: Session, fixture: Fixture) -> Venue:
    world = session.world
    clubs = list(map(session.club, fixture.clubs if fixture.is_final else [fixture.home]))
    attendance = fixture.attendance
    if not fixture.played:
        attendance = add_up([money.crowd(world, club, cup=fixture.competition == CUP) for club in clubs])
    if fixture.is_final:
        return Venue(size=5, fullness=1.0, attendance=attendance, final=True)
    return home_of(world, clubs[0], attendance)


def _background(world: World, season: list[Fixture], earlier: list[Fixture], fixture: Fixture, club: int) -> Background:
    division = next((one.division for one in season if one.division and club in one.clubs), 0)
    lines = table_before(world, season, division, fixture.day) if division else []
    line = next((line for line in lines if line.club == club and line.played), None)
    rigs = workshop.wardrobe(world, club) if club in world.clubs else BARE
    form = "".join(one.result_for(club) for one in earlier if club in one.clubs)
    return Background(form, line.position if line else 0, line.points if line else 0, division, rigs)


def _player(session: Session, player: int) -> Player | None:
    return session.world.players.get(player) or session.archive.player(player)


def _bios(session: Session, fixture: Fixture, side: int, record: Record, earlier: list[Fixture]) -> dict[int, Bio]:
    games, goals, assists, drought = Counter[int](), Counter[int](), Counter[int](), Counter[int]()
    for match in earlier:
        if past := scoresheet_of(session, match.id):
            theirs = match.clubs.index(fixture.clubs[side])
            roster = past.rosters[theirs]
            for counted in (games, drought):
                counted.update(listed.id for listed in roster if listed.minutes)
            for goal in (one for one in past.goals if one.side == theirs):
                goals[roster[goal.actor].id] += 1
                drought[roster[goal.actor].id] = 0
                assists.update([roster[goal.mate].id] if goal.mate >= 0 else [])
    bios = {}
    for player in filter(None, (_player(session, listed.id) for listed in record.sheets[side].roster)):
        age = player.age - ((player.retired or session.world.state.season) - fixture.season)
        tallies = session.archive.seasons_of(player.id)
        former = any(one.club == fixture.clubs[1 - side] and one.season < fixture.season for one in tallies)
        own = player.id
        bios[own] = Bio(
            player.species,
            age,
            player.overall,
            games[own],
            goals[own],
            assists[own],
            drought[own],
            former,
            _known(session, player),
        )
    return bios
