"""What a player's traits come to, and each trait's effects in words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.traits import EFFECTS, TraitRules
from shockball_desktop.text.translate import Phrase, from_data, plural, tr

_SAID = {
    "blocking": Phrase("Blocking {value:+.0%} in a match."),
    "throwing": Phrase("Throwing {value:+.0%} in a match."),
    "passing": Phrase("Passing {value:+.0%} in a match."),
    "toughness": Phrase("Toughness {value:+.0%} in a match."),
    "vision": Phrase("Vision {value:+.0%} in a match."),
    "big_match": Phrase("Strength {value:+.1%} in derbies and cup ties."),
    "away": Phrase("Strength {value:+.1%} away from home."),
    "fouls": Phrase("Fouls {value:+.0%}."),
    "captaincy": Phrase("Leadership {value:+.0f} when he is captain."),
    "early_growth": Phrase("Growth {value:+.0%} before the age of {age}."),
    "late_growth": Phrase("Growth {value:+.0%} from the age of {age}."),
    "layoff": Phrase("Length of injuries {value:+.0%}."),
    "tiredness": Phrase("Energy lost to each match {value:+.0%}."),
    "asks": Phrase("His price for a renewal {value:+.0%}."),
    "dressing_room": Phrase("Each team-mate's morale {value:+.0f}."),
    "fans": Phrase("The fans' mood {value:+.0f}."),
    "mentoring": Phrase(
        "From the age of {mentor}, he takes a team-mate of {pupil} or under as his pupil, if one is free. The "
        "pupil's growth is {value:+.0%}."
    ),
}
_MORE_OR_LESS = {
    "fatigue": (
        Phrase("He loses {value:.0%} more strength when he is tired."),
        Phrase("He loses {value:.0%} less strength when he is tired."),
    ),
    "cold": (
        Phrase("He loses {value:.0%} more strength while he warms up."),
        Phrase("He loses {value:.0%} less strength while he warms up."),
    ),
    "swings": (
        Phrase("Good and bad news move his morale {value:.0%} more."),
        Phrase("Good and bad news move his morale {value:.0%} less."),
    ),
    "bonding": (
        Phrase("He bonds {value:.0%} faster with the other player of his stack."),
        Phrase("He bonds {value:.0%} slower with the other player of his stack."),
    ),
}
_NOT_SHARES = ("dressing_room", "fans", "ageing", "patience", "quarrels")


@lru_cache(maxsize=8192)
def effects_of(rules: Ruleset, traits: tuple[str, ...]) -> TraitRules:
    """All of them as one. A trait that the rules do not have does nothing, and no share takes off over 90%."""
    had = [rules.traits[name] for name in traits if name in rules.traits]
    totals: dict[str, Any] = {name: add_up([getattr(one, name) for one in had]) for name in EFFECTS}
    totals |= {name: max(-0.9, totals[name]) for name in EFFECTS if name not in _NOT_SHARES}
    return TraitRules(**totals, want=next((one.want for one in had if one.want), None))


def work_against(rules: Ruleset, first: str, second: str) -> bool:
    """Whether one takes away from something that the other adds to."""
    return any(getattr(rules.traits[first], name) * getattr(rules.traits[second], name) < 0 for name in EFFECTS)


def trait_name(rules: Ruleset, trait: str) -> str:
    return from_data(rules.traits[trait].name) if trait in rules.traits else trait


def trait_effects(rules: Ruleset, trait: str) -> str:
    """It is made from the numbers, so it stays true under any mod."""
    one = effects_of(rules, (trait,))
    said = {
        name: words(
            value=getattr(one, name),
            age=rules.character.late_age,
            mentor=rules.bonds.mentor_age,
            pupil=rules.bonds.pupil_age,
        )
        for name, words in _SAID.items()
        if getattr(one, name)
    }
    for name, (more, less) in _MORE_OR_LESS.items():
        if value := getattr(one, name):
            said[name] = (more if value > 0 else less)(value=abs(value))
    if one.early_growth and one.early_growth == one.late_growth:
        said |= {"early_growth": tr("Growth {value:+.0%}.", value=one.early_growth), "late_growth": ""}
    return " ".join(filter(None, [*said.values(), *_counted(one, rules)]))


def _counted(one: TraitRules, rules: Ruleset) -> Iterator[str]:
    if one.ageing > 0:
        yield plural("He starts to decline {n} year later.", "He starts to decline {n} years later.", one.ageing)
    if one.ageing < 0:
        yield plural("He starts to decline {n} year sooner.", "He starts to decline {n} years sooner.", -one.ageing)
    if one.patience:
        yield plural(
            "He demands a transfer after {n} unhappy week, where most wait for {usual}.",
            "He demands a transfer after {n} unhappy weeks, where most wait for {usual}.",
            max(1, rules.morale.patience + one.patience),
            usual=rules.morale.patience,
        )
    if one.quarrels:
        yield tr(
            "After a heavy defeat he has a {chance:.0%} chance of starting a feud.",
            chance=min(1.0, one.quarrels * rules.bonds.quarrel),
        )
    if one.want:
        yield tr("What he wants is always: {want}.", want=one.want.label)
