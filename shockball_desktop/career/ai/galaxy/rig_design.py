"""A computer club designs a rig for each role, to suit its research, its taste and what its division wears."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from shockball_desktop.career.backroom import workshop
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.rigs import MODULES, Design, Knack, Rig
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.rigs import build, clash, full_designs, knacks
from shockball_desktop.rules.ruleset import Ruleset


def redesign(world: World) -> None:
    """When the season turns, some clubs do. The user's does too, while his assistant chooses its rigs."""
    for club in world.clubs.values():
        if (world.state.season + club.id) % world.rules.planners.designs_every == 0 and not workshop.by_hand(
            world, club
        ):
            world.backrooms[club.id].rigs = design_for(world, club)


def design_for(world: World, club: Club) -> list[Design]:
    rules, levels, rng = world.rules, workshop.levels_of(world, club.id), stream(world.state.seed, "taste", club.id)
    worn = [rig.powers for other in world.division(club.division) for rig in workshop.wardrobe(world, other.id)]
    usual = (Rig("", tuple([add_up([powers[index] for powers in worn]) / len(worn) for index in range(len(MODULES))])),)
    weighed = [(design, clash(rules, rig, usual), helps) for design, rig, helps in _candidates(rules, tuple(levels))]
    chosen = []
    for role in Role:
        liking = [rules.rig_use[role][one] * (1 + rng.uniform(-1, 1) * rules.planners.taste) for one in Knack]
        merits = [edge + add_up(map(mul, liking, helps)) for _, edge, helps in weighed]
        chosen.append(weighed[merits.index(max(merits))][0])
    return chosen


@lru_cache(maxsize=64)
def _candidates(rules: Ruleset, levels: tuple[int, ...]) -> list[tuple[Design, Rig, Sequence[float]]]:
    """Each design, as it is built at these levels of research, and its knacks."""
    built = {design: build(rules, design, levels) for design in (*full_designs(rules), *rules.ready_designs.values())}
    return [(design, rig, knacks(rules, rig)) for design, rig in built.items()]
