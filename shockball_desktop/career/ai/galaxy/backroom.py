"""Gives a club's agent his assignment, runs its research, and looks for a better coach."""

from contextlib import suppress

from shockball_desktop.career.ai.galaxy import expansion, openings
from shockball_desktop.career.backroom import agents, coaches, workshop
from shockball_desktop.career.backroom.state import Assignment, CoachAnswer
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import machines
from shockball_desktop.career.galaxy.ways import discord
from shockball_desktop.career.news.kinds.galaxy_assistants import AgentAssigned, ResearchBegun
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import MODULES

_Order = tuple[Area, Assignment, int | None]
"""The assistant that gives it, the assignment and its target."""
_OWN_ORDERS = {Assignment.GUARD: Area.DEFENCE, Assignment.STIR: Area.EXPANSION}


def run_backrooms(world: World) -> None:
    rules = world.rules
    week, stirred = world.state.week, discord.stirrers(world)
    for club in world.clubs.values():
        if week == 1 or (week + club.id) % (rules.planners.every // 2) == 0:
            _direct_agent(
                world,
                club,
                any(one.id in stirred and one.discord >= rules.planners.alarm for one in world.colonies[club.id]),
            )
        if week % rules.planners.every == rules.planners.research_week and world.delegated(club, Area.MONEY):
            _research(world, club)
            _study(world, club)
        if week == rules.planners.poaching_week and world.delegated(club, Area.DEALS):
            _poach(world, club)


def _direct_agent(world: World, club: Club, stirred: bool) -> None:
    """A task that belongs to an area which the user runs himself was his own order, and stands."""
    backroom = world.backrooms[club.id]
    if (area := _OWN_ORDERS.get(backroom.task)) and not world.delegated(club, area):
        return
    if (stirred or world.coaches[club.id].pressure >= world.rules.planners.alarm) and world.delegated(
        club, Area.DEFENCE
    ):
        wanted: _Order | None = (Area.DEFENCE, Assignment.GUARD, None)
    else:
        wanted = _usual_task(world, club)
    if wanted and world.delegated(club, wanted[0]) and wanted[1:3] != (backroom.task, backroom.target):
        area, task, target = wanted
        agents.assign(world, club, task, target)
        planet, rival = (target, None) if task is Assignment.STIR else (None, target)
        world.emit(AgentAssigned(club.id, backroom.agent, task, area, planet, rival))


def _usual_task(world: World, club: Club) -> _Order | None:
    """Each club has a leaning for the season. It keeps to a target once it has one."""
    rules = world.rules
    rng, backroom = stream(world.state.seed, world.state.season, "agent", club.id), world.backrooms[club.id]
    task = Assignment(rng.choices(list(rules.planners.assignments), list(rules.planners.assignments.values()))[0])
    if task is backroom.task:
        return None
    if task is Assignment.STIR:
        near = sorted(openings.rivals_planets(world, club), key=lambda pair: -pair[1].discord)[
            : rules.planners.stir_looks
        ]
        if best := max(
            (openings.stir_opening(world, club, one, use) for use, one in near),
            key=lambda one: (one.gain, one.planet.discord),
            default=None,
        ):
            return Area.EXPANSION, task, best.planet.id
    elif task is Assignment.HOUND:
        rival = max(
            (one for one in world.division(club.division) if one is not club),
            key=lambda one: world.coaches[one.id].ability,
        )
        return Area.SCOUTING, task, rival.id
    elif task is not Assignment.SPY:
        return _OWN_ORDERS.get(task, Area.SCOUTING), task, None
    return Area.SCOUTING, Assignment.SPY, None


def _research(world: World, club: Club) -> None:
    """The modules that it wears come first, the lowest of them first."""
    backroom = world.backrooms[club.id]
    if money.research_upkeep(world, club) >= world.rules.planners.research_share * money.ordinary_income(
        world, club.division
    ):
        return
    worn = [
        any(design.counts[index] for design in backroom.rigs) and name != "structure"
        for index, name in enumerate(MODULES)
    ]
    open_to_it = [
        (not used, level, name)
        for used, level, name in zip(worn, backroom.levels, MODULES, strict=True)
        if level < TOP_LEVEL
    ]
    with suppress(Refusal):
        if open_to_it and (
            cost := workshop.research_cost(world, club, module := min(open_to_it)[2])
        ) <= expansion.budget(world, club):
            workshop.research(world, club, module)
            world.emit(ResearchBegun(club.id, module, cost))


def _study(world: World, club: Club) -> None:
    """An assistant leaves so large a sum to the user."""
    plenty = world.rules.planners.studies_with * world.rules.core.study_cost
    if (
        club.division == 1
        and not world.is_ours(club.id)
        and club.cash >= plenty
        and expansion.budget(world, club) >= plenty
    ):
        with suppress(Refusal):
            machines.study(world, club)


def _poach(world: World, club: Club) -> None:
    rules = world.rules
    rng, own = world.rng("poaching", club.id), world.coaches[club.id].ability
    if rng.random() >= rules.planners.poaching:
        return
    spare = expansion.budget(world, club) - rules.coaches.approach_fee
    better = [
        rival
        for rival in world.clubs.values()
        if world.coaches[rival.id].ability > own + rules.planners.better_coach
        and coaches.worth(rules, world.coaches[rival.id]) <= spare
    ]
    with suppress(Refusal):
        if better:
            chances = [coaches.odds(world, club, rival)[CoachAnswer.TURNS] for rival in better]
            coaches.approach(world, club, rng.choices(better, chances)[0])
