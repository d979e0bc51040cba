"""What a galaxy's recipe must hold. Every save keeps a copy, so a change touches only new careers."""

from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import Name, Share, one_of
from shockball_desktop.rules.section import Section

MOST_PEOPLE = 10**6
"""On one planet, in thousands."""

Biosphere = Annotated[str, one_of(["barren", "frozen", "desert", "ocean", "jungle", "garden"])]
Resources = Annotated[str, one_of(["poor", "ordinary", "rich"])]
Trait = Annotated[
    str,
    one_of(
        ["none", "heavy gravity", "low gravity", "long nights", "thin air", "storms", "trade hub", "ancient arenas"]
    ),
]

StarKind = Annotated[str, one_of(["red", "orange", "yellow", "white", "blue", "binary"])]
_Size = Annotated[float, Meta(ge=0, le=1000)]
_People = Annotated[int, Meta(ge=0, le=MOST_PEOPLE // 10)]


class StarKindRules(Section, frozen=True):
    share: _Size
    planets: Share
    biospheres: list[_Size]
    resources: list[_Size]
    traits: list[_Size]


class Recipe(Section, frozen=True):
    radius: Annotated[int, Meta(ge=100, le=10**5)]
    scale: Annotated[float, Meta(ge=0.01, le=100)]
    arms: Annotated[int, Meta(ge=1, le=100)]
    winding: _Size
    arm_width: _Size
    between_arms: Share
    biospheres: Annotated[dict[Biosphere, tuple[_People, _People]], Meta(min_length=1)]
    resources: Annotated[list[Resources], Meta(min_length=1)]
    traits: Annotated[list[Trait], Meta(min_length=1)]
    crowded: dict[Trait, Annotated[float, Meta(ge=0, le=10)]]
    syllables: Annotated[list[Annotated[list[Name], Meta(min_length=1)]], Meta(min_length=1, max_length=10)]
    kinds: Annotated[dict[StarKind, StarKindRules], Meta(min_length=1)]

    def __post_init__(self) -> None:
        for name, kind in self.kinds.items():
            for odds in ("biospheres", "resources", "traits"):
                if len(getattr(kind, odds)) != len(getattr(self, odds)):
                    raise ValueError(f"The {name} stars need odds for each of the {odds}")
