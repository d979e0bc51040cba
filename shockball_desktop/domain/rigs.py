"""Rigs: their modules, a design, and a design as a club has built it."""

from typing import NamedTuple

from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.translate import Phrase

ATTACKS = ("beam", "photon", "missile", "kinetic")
DEFENCES = ("armour", "shield", "countermeasure", "velocity")
MODULES = (*ATTACKS, *DEFENCES, "structure")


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
