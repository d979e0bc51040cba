"""Rigs and their modules."""

from collections.abc import Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Share
from shockball_desktop.domain.rigs import ATTACKS, MODULES, Knack
from shockball_desktop.rules.fields import Multiple, Word, among, rule, within
from shockball_desktop.rules.section import Section

ModuleName = Annotated[str, among(MODULES)]
ModuleCount = Annotated[int, within(0, 30)]
_Attack = Annotated[str, among([*ATTACKS, ""])]


class RigRules(Section, frozen=True):
    """What a rig can hold, and what its modules do."""

    space: Annotated[int, rule("The space that a rig has for modules.", 1, 30)]
    energy: Annotated[int, rule("The energy that a rig has for modules.", 1, 60)]
    per_level: Annotated[
        float, rule("Each level of research after the first makes a module this share stronger.", 0, 0.5)
    ]
    power: Annotated[
        float,
        rule("The share of strength added by the square root of a rig's attack, and again of its defence.", 0, 0.1),
    ]
    clash: Annotated[
        float,
        rule("The share of strength won by an attack that meets a weak defence, or lost to a strong one.", 0, 0.01),
    ]
    knack: Annotated[
        float, rule("The share of strength that one module adds to the part of the play that it helps.", 0, 0.05)
    ]
    structure: Annotated[Share, rule("The share of injuries that each structure module prevents.")]
    least_injuries: Annotated[Share, rule("The share of injuries that no amount of structure can prevent.")]


class ModuleRules(Section, frozen=True):
    """One module of a rig."""

    space: Annotated[int, rule("The space that it takes.", 1, 30)]
    energy: Annotated[int, rule("The energy that it uses.", 0, 30)]
    strong: Annotated[_Attack, rule("The attack that it is strong against, if it is a defence.")] = ""
    weak: Annotated[_Attack, rule("The attack that it is weak against, if it is a defence.")] = ""
    helps: Annotated[
        Mapping[Knack, Multiple], rule("The parts of the play that it helps, and by how many times `knack`.")
    ] = {}
    names: Annotated[
        tuple[Word, Word], rule("The start and the end of a name that a computer club gives its design.")
    ] = ("Plain", "suit")
