"""Judges a scenario. When it ends its limits go, and the career carries on."""

from shockball_desktop.career.dilemmas.facts import Scene
from shockball_desktop.career.dilemmas.library import condition
from shockball_desktop.career.mods.scenario import NUMBERS, Scenario, scenario_of
from shockball_desktop.career.mods.state import ScenarioRun
from shockball_desktop.career.news.kinds.scenarios import ScenarioEnded
from shockball_desktop.career.news.stories import base_name
from shockball_desktop.career.world import World
from shockball_desktop.text.placeholders import placeholders


def is_met(world: World, scenario: Scenario, club: int) -> bool:
    """If the season ended as things stand."""
    test = condition(scenario.goal.when)
    return test is None or test.holds(Scene(world, world.clubs[club]))


def facts_for(world: World, club: int, text: str) -> dict[str, int]:
    """The numbers that a text shows."""
    scene = Scene(world, world.clubs[club])
    return {name: scene[f"_{name.upper()}_"] for used, _ in placeholders(text) if (name := base_name(used)) in NUMBERS}


def watch_job(world: World) -> None:
    """Each day. Leaving the club ends it."""
    if (run := world.scenario) and not world.is_ours(run.club):
        _end(world, run, won=False)


def judge_scenario(world: World) -> None:
    """When the season's competitions are over, and before the board has its say."""
    watch_job(world)
    if (run := world.scenario) and (found := scenario_of(world.mods)):
        fails = condition(found[1].goal.fails)
        if fails and fails.holds(Scene(world, world.clubs[run.club])):
            _end(world, run, won=False)
        elif (won := is_met(world, found[1], run.club)) or world.state.season >= run.last_season:
            _end(world, run, won=won)


def _end(world: World, run: ScenarioRun, *, won: bool) -> None:
    run.won, run.ended = won, world.state.season
    if found := scenario_of(world.mods):
        mod, scenario = found
        text = scenario.goal.won if won else ""
        left = not world.is_ours(run.club)
        world.emit(
            ScenarioEnded(
                run.club,
                mod.name,
                scenario.goal.text,
                won,
                left,
                text,
                facts_for(world, run.club, text) if text else {},
            )
        )
