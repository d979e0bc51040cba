"""Rigs and their modules."""

from shockball_desktop.rules.section import Section


class RigRules(Section, frozen=True):
    space: int
    energy: int
    per_level: float
    power: float
    clash: float
    structure: float
    least_injuries: float


class ModuleRules(Section, frozen=True):
    space: int
    energy: int
    strong: str = ""
    weak: str = ""
