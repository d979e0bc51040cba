"""Rigs: their modules, a design, and a design as a club has built it."""

from enum import StrEnum
from typing import NamedTuple

from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.translate import Phrase

ATTACKS = ("beam", "photon", "missile", "kinetic")
DEFENCES = ("armour", "shield", "countermeasure", "velocity")
MODULES = (*ATTACKS, *DEFENCES, "structure")


class Knack(StrEnum):
    """The part of the play that a module helps: the three moves, and then stopping each of them."""

    RUNS = "runs"
    PASSES = "passes"
    SHOTS = "shots"
    TACKLES = "tackles"
    INTERCEPTIONS = "interceptions"
    BLOCKS = "blocks"

    @property
    def label(self) -> str:
        return _KNACK_LABELS[self]()


class Design(NamedTuple):
    name: str
    counts: tuple[int, ...]
    """In the order of `MODULES`."""


class Rig(NamedTuple):
    """A design as a club can build it: each module's count, raised by its research."""

    name: str = "None"
    powers: tuple[float, ...] = (0.0,) * len(MODULES)
    trumps: bool = False
    """The Core's: every attack finds a weakness, and every defence is the right one."""


Wardrobe = tuple[Rig, ...]
"""A rig for each role, in the order of `Role`."""

BARE: Wardrobe = (Rig(),) * len(Role)


_KNACK_LABELS = {
    Knack.RUNS: Phrase("Running"),
    Knack.PASSES: Phrase("Passing"),
    Knack.SHOTS: Phrase("Shooting", "what a rig helps with"),
    Knack.TACKLES: Phrase("Tackling"),
    Knack.INTERCEPTIONS: Phrase("Intercepting"),
    Knack.BLOCKS: Phrase("Blocking shots"),
}
_MODULE_LABELS = {
    "beam": Phrase("Beam"),
    "photon": Phrase("Photon"),
    "missile": Phrase("Missile"),
    "kinetic": Phrase("Kinetic"),
    "armour": Phrase("Armour"),
    "shield": Phrase("Shield"),
    "countermeasure": Phrase("Countermeasure"),
    "velocity": Phrase("Velocity"),
    "structure": Phrase("Structure"),
}


def module_label(module: str) -> str:
    return _MODULE_LABELS[module]()
