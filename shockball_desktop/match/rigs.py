"""What a rig can hold, and what it is worth against another."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.rigs import ATTACKS, DEFENCES, MODULES, Design, Rig, Wardrobe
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
def build(rules: Ruleset, design: Design, levels: tuple[int, ...]) -> Rig:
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
            used * held * (ours.trumps - theirs.trumps or clash)
            for used, clashes in zip(attacks, _clashes(rules), strict=True)
            for held, clash in zip(defences, clashes, strict=True)
        )
        share += rules.rigs.clash * meeting / sqrt(attack * against)
    return share


def lead(rules: Ruleset, ours: Rig, theirs: Wardrobe) -> float:
    """Its mean edge over the rigs of the three roles, less theirs over it."""
    return add_up([edge(rules, ours, rig) - edge(rules, rig, ours) for rig in theirs]) / len(theirs)


def best_against(rules: Ruleset, designs: Iterable[Design], levels: tuple[int, ...], theirs: Wardrobe) -> Design:
    return max(designs, key=lambda design: lead(rules, build(rules, design, levels), theirs))


@lru_cache(maxsize=16)
def _clashes(rules: Ruleset) -> list[list[int]]:
    """For each attack against each defence: 1 if it finds a weakness, and -1 if the defence is strong against it."""
    defences = [rules.modules[held] for held in DEFENCES]
    return [[(held.weak == used) - (held.strong == used) for held in defences] for used in ATTACKS]
