"""A club's rigs and its research, and what it knows of an opponent's."""

from functools import lru_cache

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.coaches import Researched
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.names import clean_name
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.realms import Perk
from shockball_desktop.domain.rigs import MODULES, Design, Wardrobe, module_label
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.rigs import best_against, build, check_limits
from shockball_desktop.rules.loading import classic_mod, rules_with
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, plural, tr

MOST_DESIGNS = 20


def levels_of(world: World, club: int) -> tuple[float, ...]:
    """Each module's research, with what the club's science adds to it."""
    more = levels_from_science(world, club)
    return tuple([level + more for level in world.backrooms[club].levels])


def levels_from_science(world: World, club: int) -> float:
    science = 0.0 if world.state.under_first_rules else perks.perk(world, club, Perk.SCIENCE)
    return world.rules.realms.science_levels * science


def wardrobe(world: World, club: int) -> Wardrobe:
    """The rigs that it usually wears."""
    levels = levels_of(world, club)
    return tuple([build(world.rules, design, levels) for design in world.backrooms[club].rigs])


def points(rules: Ruleset, share: float) -> float:
    """A rig's lead, in skill points for every player who wears it."""
    return rules.touring.per_share * share


def knows(world: World, club: int, rival: int) -> bool:
    """Whether it learns the rival's formation and rigs before they meet."""
    ours = world.backrooms[club]
    if ours.secrets == rival and ours.approached == world.state.season:
        return True
    return ours.task is Assignment.SPY and world.backrooms[rival].task is not Assignment.GUARD


def check_assisted(world: World, club: Club) -> None:
    """That there is an assistant who could change its rigs for a match."""
    if not world.delegated(club, Area.MATCH_DAY):
        raise Refusal(tr("You pick the team yourself, so no assistant changes it."))


def by_hand(world: World, club: Club) -> bool:
    """Whether it always wears its usual rigs."""
    return club.id == world.manager.club and (world.manager.own_rigs or not world.delegated(club, Area.MATCH_DAY))


def worn_against(world: World, club: Club, rival: int) -> Wardrobe:
    """An assistant counters rigs that it knows of, unless it is being watched itself: so a report is always true."""
    if by_hand(world, club) or not knows(world, club.id, rival) or knows(world, rival, club.id):
        return wardrobe(world, club.id)
    rules, designs = world.rules, (*world.rules.ready_designs.values(), *world.backrooms[club.id].rigs)
    if world.state.under_first_rules:
        rules, designs = rules_with((*world.mods, classic_mod())), designs[: -len(Role)]
    return _counter(rules, designs, levels_of(world, club.id), wardrobe(world, rival))


@lru_cache(maxsize=4096)
def _counter(rules: Ruleset, designs: tuple[Design, ...], levels: tuple[float, ...], theirs: Wardrobe) -> Wardrobe:
    return tuple([build(rules, design, levels) for design in best_against(rules, designs, levels, theirs)])


def fit(world: World, club: Club, role: Role, design: Design) -> None:
    check_limits(world.rules, design)
    world.backrooms[club.id].rigs[list(Role).index(role)] = design


def check_design(world: World, design: Design) -> Design:
    check_limits(world.rules, design)
    name = clean_name(design.name, tr("Rig's name"))
    if name.casefold() in map(str.casefold, world.rules.ready_designs):
        raise Refusal(tr("{name} is a ready-made rig.", name=quoted(name)), tr("Give yours another name."))
    if add_up(other.name != name for other in world.manager.designs) >= MOST_DESIGNS:
        raise Refusal(
            plural("You have {n} design of your own.", "You have {n} designs of your own.", MOST_DESIGNS),
            tr("Delete one, or reuse its name."),
        )
    return Design(name, design.counts)


def keep_design(world: World, club: Club, design: Design) -> None:
    """It replaces one of the same name, wherever that is worn."""
    design, backroom = check_design(world, design), world.backrooms[club.id]
    others = [other for other in world.manager.designs if other.name != design.name]
    world.manager.designs = sorted([*others, design], key=lambda one: one.name)
    backroom.rigs = [design if worn.name == design.name else worn for worn in backroom.rigs]


def check_own_design(world: World, name: str) -> None:
    if not any(design.name == name for design in world.manager.designs):
        raise Refusal(tr("That is not a design of your own."), tr("Choose one that you have saved."))


def delete_design(world: World, name: str) -> None:
    """A role that wears it goes on doing so."""
    check_own_design(world, name)
    world.manager.designs = [design for design in world.manager.designs if design.name != name]


def research_cost(world: World, club: Club, module: str) -> int:
    if module not in MODULES:
        raise Refusal(tr("There is no module {module}.", module=quoted(module)), suggest(module, MODULES))
    level = world.backrooms[club.id].levels[MODULES.index(module)]
    if level >= TOP_LEVEL:
        raise Refusal(tr("{module} is at its top level.", module=module_label(module)))
    return int(round(world.rules.research.costs[level - 1] * _effort(world, club), -4))


def research_days(world: World, club: Club) -> int:
    return max(1, round(world.rules.research.days * _effort(world, club)))


def _effort(world: World, club: Club) -> float:
    return max(0.1, 1 - world.rules.realms.science_saves * perks.perk(world, club.id, Perk.SCIENCE))


def check_research(world: World, club: Club, module: str) -> int:
    cost, backroom = research_cost(world, club, module), world.backrooms[club.id]
    if backroom.project:
        days = backroom.project_day - world.state.day
        raise Refusal(
            tr("The workshop is researching {project}.", project=module_label(backroom.project)),
            plural("It will be done in {n} day.", "It will be done in {n} days.", days)
            if days
            else tr("It will be done today."),
        )
    money.check_affordable(world, club, cost, Phrase("That research costs {cost:,}."))
    return cost


def research(world: World, club: Club, module: str) -> None:
    money.pay(world, club, -check_research(world, club, module), Reason.RESEARCH)
    backroom = world.backrooms[club.id]
    backroom.project, backroom.project_day = module, world.state.day + research_days(world, club)


def run_research(world: World) -> None:
    for backroom in world.backrooms.values():
        if backroom.project and backroom.project_day <= world.state.day:
            module, index, backroom.project = backroom.project, MODULES.index(backroom.project), None
            backroom.levels[index] += 1
            world.emit(Researched(backroom.club, module, backroom.levels[index]))
