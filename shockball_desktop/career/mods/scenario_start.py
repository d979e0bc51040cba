"""Sets the scene: plays the season up to a scenario's week, and hands the user its club."""

from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.mods.roster import Given
from shockball_desktop.career.mods.roster_players import attributes_of, reshape
from shockball_desktop.career.mods.scenario import Scenario, Start
from shockball_desktop.career.mods.state import ScenarioRun
from shockball_desktop.career.news.kinds.scenarios import ScenarioBegan
from shockball_desktop.career.news.message import Message, Note
from shockball_desktop.career.people import jobs, targets
from shockball_desktop.career.reactions import react
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.rules.mods import Mod


def play_up_to(world: World, week: int) -> None:
    """With no user in the world. It stops in time for the league's last match, and for a day with no match."""
    rules, state = world.rules, world.state
    last = rules.league.pre_season_weeks + league.playing_weeks(rules, state)
    react(world)
    while state.week < min(week, last):
        advance_day(world)
    world.outbox = [row for row in world.outbox if not (isinstance(row, Message) and row.inbox)]
    world.in_memory(Note).clear()
    world.alerts.clear()


def starting_club(world: World, start: Start) -> Club:
    """By its place in the table, or before the first match by its squad's."""
    named = " ".join(start.club.split()).casefold()
    clubs = world.division(min(start.division, world.state.divisions))
    clubs.sort(key=lambda club: (world.boardrooms[club.id].position, -targets.strength(world, club)))
    placed = clubs[min(start.place, len(clubs)) - 1]
    return next((club for club in world.clubs.values() if club.name.casefold() == named), placed)


def set_scene(world: World, club: Club, start: Start) -> None:
    """Before the user arrives, so that the board judges the squad that he gets."""
    for player in world.squads[club.id]:
        given: Given = {name: clamp(value + start.skills) for name, value in attributes_of(player).items()}
        if start.youngest and player.age < start.youngest:
            given["age"] = start.youngest + player.id % 3
        reshape(player, given)
    for facility in Facility:
        club.set_level(facility, getattr(start, facility.value) or club.level(facility))


def begin_scenario(world: World, club: Club, mod: Mod, scenario: Scenario) -> None:
    start, limits = scenario.start, scenario.limits
    last_season = world.state.season + scenario.goal.seasons - 1
    world.in_memory(ScenarioRun)[1] = ScenarioRun(club.id, last_season, limits.academy_only, limits.rescue)
    jobs.take_charge(world, club)
    if start.cash is not None:
        money.pay(world, club, start.cash - club.cash, Reason.OPENING)
    if start.confidence is not None:
        world.manager.confidence = start.confidence
    world.emit(ScenarioBegan(club.id, mod.name, scenario.story, scenario.goal.text, last_season))
