"""The values that a saved field can hold. A save is checked against these annotations before it is played.

They bound what the game can work with, not what balance makes likely, so that a sensible hand edit still opens.
"""

import re
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

MOST_CREDITS = 10**15
"""In one sum that is typed. An account can grow past it."""
MOST_DIVISIONS, MOST_CLUBS = 30, 24
FEWEST_STARS, MOST_STARS = 100, 100_000
TOP_LEVEL = 5
"""Of a building, and of research."""

Id = Annotated[int, Meta(ge=1, le=10**12)]
Count = Annotated[int, Meta(ge=0, le=10**12)]
Few = Annotated[int, Meta(ge=0, le=1000)]
Amount = Annotated[float, Meta(ge=0, le=10**12)]
Percent = Annotated[float, Meta(ge=0, le=100)]
Share = Annotated[float, Meta(ge=0, le=1)]
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
Age = Annotated[int, Meta(ge=1, le=200)]

Credits = Annotated[int, Meta(ge=-1000 * MOST_CREDITS, le=1000 * MOST_CREDITS)]
Price = Annotated[int, Meta(ge=0, le=1000 * MOST_CREDITS)]

Day = Annotated[int, Meta(ge=0, le=10**9)]
Weekday = Annotated[int, Meta(ge=0, le=6)]
Week = Annotated[int, Meta(ge=1, le=100)]
Season = Annotated[int, Meta(ge=1, le=10**6)]
SeasonOrZero = Annotated[int, Meta(ge=0, le=10**6)]
"""0 stands for before the career began."""
Division = Annotated[int, Meta(ge=1, le=MOST_DIVISIONS)]
Stars = Annotated[int, Meta(ge=FEWEST_STARS, le=MOST_STARS)]

Name = Annotated[str, Meta(min_length=1, max_length=200, description="a name of 1 to 200 characters")]
Colour = Annotated[str, Meta(pattern=r"\A#[0-9A-Fa-f]{6}\Z", description="a colour such as #1E88E5")]


def one_of(words: Iterable[str]) -> Meta:
    """For text that must be among words which come from the game's data."""
    listed = list(words)
    return Meta(pattern=rf"\A({'|'.join(map(re.escape, listed))})\Z", description=f"one of {', '.join(listed)}")
