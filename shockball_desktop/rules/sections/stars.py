"""What a galaxy's recipe must hold. Every save keeps a copy, so a change touches only new careers."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Share
from shockball_desktop.rules.fields import (
    Several,
    Span,
    Word,
    among,
    every,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr

MOST_PEOPLE = 10**6
"""On one planet, in thousands."""
RESOURCES = ("poor", "ordinary", "rich")
_BIOSPHERES = ("barren", "frozen", "desert", "ocean", "jungle", "garden")
_TRAITS = ("none", "heavy gravity", "low gravity", "long nights", "thin air", "storms", "trade hub", "ancient arenas")
_STAR_KINDS = ("red", "orange", "yellow", "white", "blue", "binary")

Biosphere = Annotated[str, among(_BIOSPHERES)]
Resources = Annotated[str, among(RESOURCES)]
Trait = Annotated[str, among(_TRAITS)]
StarKind = Annotated[str, among(_STAR_KINDS)]
_Size = Annotated[float, within(0, 1000)]
_Odds = Annotated[tuple[_Size, ...], length(1, 20)]
_People = Annotated[int, within(0, MOST_PEOPLE // 10)]
_Crowding = Annotated[float, within(0, 10)]


class StarKindRules(Section, frozen=True):
    """One kind of star."""

    share: Annotated[_Size, rule("The odds of a star being of this kind.")]
    # With fewer, there might not be a system for each club to live in.
    planets: Annotated[float, rule("The chance that each of its ten orbits holds a planet.", 0.1, 1)]
    biospheres: Annotated[_Odds, rule("Its planets' odds of each biosphere, in the order of `stars.biospheres`.")]
    resources: Annotated[
        _Odds, rule("Its planets' odds of each level of resources, in the order of `stars.resources`.")
    ]
    traits: Annotated[_Odds, rule("Its planets' odds of each trait, in the order of `stars.traits`.")]


class Recipe(Section, frozen=True):
    """The recipe for a new galaxy."""

    radius: Annotated[int, rule("The galaxy's radius, in light years.", 100, 10**5)]
    scale: Annotated[float, rule("Over this share of the radius, stars thin out to about a third.", 0.01, 100)]
    arms: Annotated[int, rule("How many spiral arms it has.", 1, 100)]
    winding: Annotated[_Size, rule("The radians that an arm turns through, from the centre to the rim.")]
    arm_width: Annotated[_Size, rule("The width of an arm, in radians.")]
    between_arms: Annotated[Share, rule("The share of the stars that belong to no arm.")]
    biospheres: Annotated[
        Mapping[Biosphere, Span[_People]],
        every(_BIOSPHERES),
        rule("The fewest and the most people on a planet of each biosphere, in thousands."),
    ]
    resources: Annotated[tuple[Resources, ...], length(1, 20), rule("The levels of resources that a planet can have.")]
    traits: Annotated[tuple[Trait, ...], length(1, 20), rule("The traits that a planet can have.")]
    crowded: Annotated[
        Mapping[Trait, _Crowding], rule("Multiplies the people on a planet, if it has one of these traits.")
    ]
    syllables: Annotated[
        tuple[Several[Word], ...],
        length(1, 10),
        rule("A star's name is one word from each of these lists, joined together."),
    ]
    kinds: Annotated[
        Mapping[StarKind, StarKindRules],
        every(_STAR_KINDS),
        rule("How common each kind of star is, and what its planets are like."),
    ]

    def conflicts(self) -> Iterator[Conflict]:
        if not any(kind.share for kind in self.kinds.values()):
            yield Conflict("kinds", tr("At least one kind of star must have a share above 0."))
        for name, kind in self.kinds.items():
            for key in ("biospheres", "resources", "traits"):
                if len(odds := getattr(kind, key)) != len(getattr(self, key)):
                    yield Conflict(
                        f"kinds.{name}.{key}", tr("It needs one number for each item of stars.{key}.", key=key)
                    )
                if not any(odds):
                    yield Conflict(f"kinds.{name}.{key}", tr("At least one of the odds must be above 0."))
