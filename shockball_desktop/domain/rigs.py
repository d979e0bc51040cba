"""Rigs: what one can hold, and what it is worth against another."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.resources import read_toml, tuning, tunings
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class _Rigs:
    space: int
    energy: int
    per_level: float
    power: float
    clash: float
    structure: float
    least_injuries: float


@dataclass(frozen=True, slots=True)
class Module:
    space: int
    energy: int
    strong: str = ""
    weak: str = ""


RIGS = tuning(_Rigs, "rigs", "rigs")
MODULES = tunings(Module, "rigs", "modules")
ATTACKS, DEFENCES = list(MODULES)[:4], list(MODULES)[4:8]

_CLASHES = [[(MODULES[held].weak == used) - (MODULES[held].strong == used) for held in DEFENCES] for used in ATTACKS]


class Design(NamedTuple):
    name: str
    counts: tuple[int, ...]
    """In the order of `MODULES`."""

    @property
    def space(self) -> int:
        return add_up(count * module.space for count, module in zip(self.counts, MODULES.values(), strict=True))

    @property
    def energy(self) -> int:
        return add_up(count * module.energy for count, module in zip(self.counts, MODULES.values(), strict=True))

    def check(self) -> None:
        if len(self.counts) != len(MODULES) or min(self.counts) < 0:
            raise Refusal(tr("A rig has a count, of 0 or more, for each of the {count} modules.", count=len(MODULES)))
        for what, used, limit in (("space", self.space, RIGS.space), ("energy", self.energy, RIGS.energy)):
            if used > limit:
                raise Refusal(
                    tr("That needs {used} {what}, and a rig has {limit}.", used=used, what=what, limit=limit),
                    tr("Take a module out."),
                )


READY = {
    name: Design(name, tuple(counts.get(module, 0) for module in MODULES))
    for name, counts in read_toml("balance/rigs")["ready"].items()
}


class Rig(NamedTuple):
    """A design as a club can build it: each module's count, raised by its research."""

    name: str = "None"
    powers: tuple[float, ...] = (0.0,) * len(MODULES)
    trumps: bool = False
    """The Core's: every attack finds a weakness, and every defence is the right one."""

    @property
    def injuries(self) -> float:
        return max(RIGS.least_injuries, 1 - RIGS.structure * self.powers[-1])


Wardrobe = tuple[Rig, ...]
"""A rig for each role, in the order of `Role`."""

BARE: Wardrobe = (Rig(),) * len(Role)


@lru_cache(maxsize=8192)
def build(design: Design, levels: tuple[int, ...]) -> Rig:
    powers = (count * (1 + RIGS.per_level * (level - 1)) for count, level in zip(design.counts, levels, strict=True))
    return Rig(design.name, tuple(powers))


@lru_cache(maxsize=32768)
def edge(ours: Rig, theirs: Rig) -> float:
    """The share of strength that a rig adds, in a challenge against another."""
    attacks, defences = ours.powers[:4], theirs.powers[4:8]
    attack, against = add_up(attacks), add_up(defences)
    share = RIGS.power * (sqrt(attack) + sqrt(add_up(ours.powers[4:8])))
    if attack and against:
        meeting = add_up(
            used * held * (ours.trumps - theirs.trumps or clash)
            for used, clashes in zip(attacks, _CLASHES, strict=True)
            for held, clash in zip(defences, clashes, strict=True)
        )
        share += RIGS.clash * meeting / sqrt(attack * against)
    return share


def lead(ours: Rig, theirs: Wardrobe) -> float:
    """Its mean edge over the rigs of the three roles, less theirs over it."""
    return add_up([edge(ours, rig) - edge(rig, ours) for rig in theirs]) / len(theirs)


def best_against(designs: list[Design], levels: tuple[int, ...], theirs: Wardrobe) -> Design:
    return max(designs, key=lambda design: lead(build(design, levels), theirs))
