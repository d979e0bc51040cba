"""What a rig can hold, and what it is worth against another."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product
from math import sqrt

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.rigs import ATTACKS, DEFENCES, MODULES, Design, Knack, Rig, Wardrobe
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr


def space_used(rules: Ruleset, design: Design) -> int:
    return add_up(count * rules.modules[module].space for count, module in zip(design.counts, MODULES, strict=True))


def energy_used(rules: Ruleset, design: Design) -> int:
    return add_up(count * rules.modules[module].energy for count, module in zip(design.counts, MODULES, strict=True))


def fits(rules: Ruleset, design: Design) -> bool:
    return space_used(rules, design) <= rules.rigs.space and energy_used(rules, design) <= rules.rigs.energy


def check_limits(rules: Ruleset, design: Design) -> None:
    if len(design.counts) != len(MODULES) or min(design.counts) < 0:
        raise Refusal(tr("A rig has a count, of 0 or more, for each of the {count} modules.", count=len(MODULES)))
    if (used := space_used(rules, design)) > rules.rigs.space:
        cause = tr("That needs {used} space, and a rig has {limit}.", used=used, limit=rules.rigs.space)
    elif (used := energy_used(rules, design)) > rules.rigs.energy:
        cause = tr("That needs {used} energy, and a rig has {limit}.", used=used, limit=rules.rigs.energy)
    else:
        return
    raise Refusal(cause, tr("Take a module out."))


def injury_share(rules: Ruleset, rig: Rig) -> float:
    """What its structure multiplies the chance of an injury by."""
    return max(rules.rigs.least_injuries, 1 - rules.rigs.structure * rig.powers[-1])


@lru_cache(maxsize=8192)
def build(rules: Ruleset, design: Design, levels: tuple[float, ...]) -> Rig:
    powers = (
        count * (1 + rules.rigs.per_level * (level - 1)) for count, level in zip(design.counts, levels, strict=True)
    )
    return Rig(design.name, tuple(powers))


@lru_cache(maxsize=32768)
def edge(rules: Ruleset, ours: Rig, theirs: Rig) -> float:
    """The share of strength that a rig adds, in a challenge against another."""
    attacks, defences = ours.powers[:4], theirs.powers[4:8]
    attack, against = add_up(attacks), add_up(defences)
    share = rules.rigs.power * (sqrt(attack) + sqrt(add_up(ours.powers[4:8])))
    if attack and against:
        meeting = add_up(
            used * held * (ours.trumps - theirs.trumps or sign)
            for used, clashes in zip(attacks, _clashes(rules), strict=True)
            for held, sign in zip(defences, clashes, strict=True)
        )
        share += rules.rigs.clash * meeting / sqrt(attack * against)
    return share


@lru_cache(maxsize=8192)
def knacks(rules: Ruleset, rig: Rig) -> tuple[float, ...]:
    """The share of strength that it adds to each part of the play, in the order of `Knack`, whoever it meets."""
    fitted = [(power, rules.modules[name].helps) for name, power in zip(MODULES, rig.powers, strict=True) if power]
    return tuple(
        [rules.rigs.knack * add_up([power * helps.get(one, 0.0) for power, helps in fitted], 0.0) for one in Knack]
    )


@lru_cache(maxsize=8192)
def suitability(rules: Ruleset, rig: Rig, role: Role) -> float:
    """What its knacks add to a player of this role, as a share of his strength over a usual match."""
    return add_up([share * rules.rig_use[role][one] for one, share in zip(Knack, knacks(rules, rig), strict=True)])


def clash(rules: Ruleset, ours: Rig, theirs: Wardrobe) -> float:
    """Its mean edge over these rigs, less theirs over it."""
    return add_up([edge(rules, ours, rig) - edge(rules, rig, ours) for rig in theirs]) / len(theirs)


def lead(rules: Ruleset, ours: Rig, role: Role, theirs: Wardrobe) -> float:
    """Worn in this role, against the three rigs of a team."""
    opposed = add_up([suitability(rules, rig, other) for other, rig in zip(Role, theirs, strict=True)]) / len(theirs)
    return clash(rules, ours, theirs) + suitability(rules, ours, role) - opposed


def team_lead(rules: Ruleset, ours: Wardrobe, theirs: Wardrobe) -> float:
    return add_up([lead(rules, rig, role, theirs) for role, rig in zip(Role, ours, strict=True)]) / len(ours)


def best_against(
    rules: Ruleset, designs: Iterable[Design], levels: tuple[float, ...], theirs: Wardrobe
) -> list[Design]:
    """One for each role."""
    built = {design: build(rules, design, levels) for design in designs}
    clashes = {design: clash(rules, rig, theirs) for design, rig in built.items()}
    return [_best_for(rules, role, built, clashes) for role in Role]


def _best_for(rules: Ruleset, role: Role, built: dict[Design, Rig], clashes: dict[Design, float]) -> Design:
    return max(built, key=lambda design: clashes[design] + suitability(rules, built[design], role))


@lru_cache(maxsize=16)
def full_designs(rules: Ruleset) -> list[Design]:
    """Every rig of two kinds of module that has room for no more of either, with structure in the space left."""
    found, most = [], rules.rigs.space

    def counted(**counts: int) -> Design:
        return Design("", tuple([counts.get(name, 0) for name in MODULES]))

    for first, second in combinations((*ATTACKS, *DEFENCES), 2):
        for one, other in product(range(1, most + 1), repeat=2):
            pair = {first: one, second: other}
            if fits(rules, counted(**pair)) and not any(
                fits(rules, counted(**pair | {name: pair[name] + 1})) for name in pair
            ):
                spare = max(count for count in range(most) if fits(rules, counted(**pair, structure=count)))
                larger, smaller = sorted(pair, key=lambda name: -pair[name])
                name = rules.modules[larger].names[0] + rules.modules[smaller].names[1]
                found.append(counted(**pair, structure=spare)._replace(name=name))
    return found


@lru_cache(maxsize=16)
def _clashes(rules: Ruleset) -> list[list[int]]:
    """For each attack against each defence: 1 if it finds a weakness, and -1 if the defence is strong against it."""
    defences = [rules.modules[held] for held in DEFENCES]
    return [[(held.weak == used) - (held.strong == used) for held in defences] for used in ATTACKS]
