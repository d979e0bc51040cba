"""The Council's laws, as one more mod laid over a career's rules."""

from collections.abc import Mapping
from operator import attrgetter

from shockball_desktop.domain.realms import Law
from shockball_desktop.rules.mods import Mod
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.council import LAW_KEYS


def value_of(rules: Ruleset, law: Law) -> float:
    value: float = attrgetter(LAW_KEYS[law])(rules)
    return value


def next_step(rules: Ruleset, law: Law, *, higher: bool) -> float | None:
    """The value that a motion could give it, if there is one."""
    steps, now = rules.laws.steps(law), value_of(rules, law)
    place = steps.index(now) + (1 if higher else -1) if now in steps else -1
    return steps[place] if 0 <= place < len(steps) else None


def as_mods(rules: Ruleset, laws: Mapping[Law, float]) -> tuple[Mod, ...]:
    """One, or none if no law differs from these rules. A value that the rules do not list is ignored."""
    lines = [
        f"{LAW_KEYS[law]} = {step}"
        for law in Law
        for step in rules.laws.steps(law)
        if step == laws.get(law) != value_of(rules, law)
    ]
    return (Mod("The Council", "\n".join(lines)),) if lines else ()
