"""What a galaxy's recipe must hold. `resources/stars.toml` explains each key, and every save keeps a copy."""

from typing import Annotated

from msgspec import Meta, Struct

from shockball_desktop.domain.ranges import Name, Share, one_of
from shockball_desktop.domain.resources import read_toml

MOST_PEOPLE = 10**6
"""On one planet, in thousands."""

_KNOWN = read_toml("stars")
Biosphere = Annotated[str, one_of(_KNOWN["biospheres"])]
Resources = Annotated[str, one_of(_KNOWN["resources"])]
Trait = Annotated[str, one_of(_KNOWN["traits"])]

_Size = Annotated[float, Meta(ge=0, le=1000)]
_People = Annotated[int, Meta(ge=0, le=MOST_PEOPLE // 10)]


class _Kind(Struct):
    share: _Size
    planets: Share
    biospheres: list[_Size]
    resources: list[_Size]
    traits: list[_Size]


class Recipe(Struct):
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
    kinds: Annotated[dict[Annotated[str, one_of(_KNOWN["kinds"])], _Kind], Meta(min_length=1)]

    def __post_init__(self) -> None:
        for name, kind in self.kinds.items():
            for odds in ("biospheres", "resources", "traits"):
                if len(getattr(kind, odds)) != len(getattr(self, odds)):
                    raise ValueError(f"The {name} stars need odds for each of the {odds}")
