"""What a rule is declared with: its description, its range, and the kinds of value that many rules share.

A range is a promise that the game can be played with any value in it. `benchmarks/random_rules.py` tests the promise.
A save holds its mods, so a range that has been released can be widened, but never narrowed.
"""

from collections.abc import Collection
from typing import Annotated, TypeVar

from msgspec import Meta

from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.ranges import TOP_LEVEL, one_of
from shockball_desktop.text.translate import Phrase

T = TypeVar("T")


def rule(description: str, least: float | None = None, most: float | None = None) -> Meta:
    """One plain sentence. The range is left out where the field's type already has one."""
    return Meta(description=description, ge=least, le=most)


def within(least: float, most: float) -> Meta:
    return Meta(ge=least, le=most)


def length(least: int, most: int | None = None) -> Meta:
    return Meta(min_length=least, max_length=most or least)


def among(words: Collection[str]) -> Meta:
    """Text that must be one of these."""
    choice = one_of(words)
    return Meta(pattern=choice.pattern, description=choice.description, extra={"words": tuple(words)})


def every(keys: Collection[object]) -> Meta:
    """For a table that must have each key that its type allows."""
    return Meta(min_length=len(keys))


def hint(phrase: Phrase) -> Meta:
    """What the items of a list stand for, or what a piece of text must look like."""
    return Meta(extra={"hint": phrase})


Money = Annotated[float, within(0, 10**10)]
WholeMoney = Annotated[int, within(0, 10**10)]
Multiple = Annotated[float, within(0, 5)]
Change = Annotated[float, within(-0.5, 0.5)]
"""A share that is added to something, or taken off it."""
Outcomes = Annotated[float, within(-20, 20)]
"""Added to the roll of a challenge."""
Points = Annotated[float, within(0, 20)]
Overall = Annotated[float, within(15, 85)]
"""No new player is made outside this range."""
WholePercent = Annotated[int, within(0, 100)]
PlayerAge = Annotated[int, within(15, 60)]
Skill = Annotated[str, among(SKILLS)]

_PRINTABLE = r"[^\x00-\x1f\x7f-\x9f]"
Word = Annotated[
    str, Meta(pattern=rf"\A(?!\s){_PRINTABLE}{{1,18}}\Z"), hint(Phrase("A word has from 1 to 18 characters."))
]
Ending = Annotated[
    str, Meta(pattern=rf"\A{_PRINTABLE}{{0,18}}\Z"), hint(Phrase("An ending has up to 18 characters, or none."))
]
Title = Annotated[
    str, Meta(pattern=rf"\A(?!\s){_PRINTABLE}{{1,40}}\Z"), hint(Phrase("A title has from 1 to 40 characters."))
]
Paragraph = Annotated[
    str, Meta(pattern=rf"\A{_PRINTABLE}{{0,300}}\Z"), hint(Phrase("A paragraph has up to 300 characters, on one line."))
]

Span = Annotated[tuple[T, T], hint(Phrase("The smaller comes first.")), Meta(extra={"ordered": True})]
ByDivision = Annotated[tuple[T, T, T], hint(Phrase("They are for the top, the middle and the bottom division."))]
BySkill = Annotated[
    tuple[T, ...],
    length(len(SKILLS)),
    hint(Phrase("They are for blocking, throwing, passing, endurance, toughness and vision.")),
]
Several = Annotated[tuple[T, ...], length(1, 2000)]
LevelCosts = Annotated[tuple[Money, ...], length(TOP_LEVEL - 1)]
