"""What is known of a match before it starts, besides its team sheets. It is worked out when the match is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta

from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.rigs import BARE, Wardrobe

MACHINE = SPECIES[-1]
"""The species of bots, and of the Core's players."""


class Prize(Enum):
    CUP = auto()
    TITLE = auto()
    PROMOTION = auto()
    CORE = auto()


class Bio(NamedTuple):
    """A player. The counts are for this club and this season, before today."""

    species: str
    age: int = 0
    overall: float = 0.0
    games: int = 0
    goals: int = 0
    assists: int = 0
    drought: int = 0
    """His matches since he last scored."""
    former: bool = False
    """Whether he has played for today's opponent."""
    known: bool = True
    """Whether the user knows his skills exactly."""


class Background(NamedTuple):
    """A side, before today."""

    form: str = ""
    """This season's results as W, D and L, oldest first."""
    place: int = 0
    """In its division; 0 before it has played there."""
    points: int = 0
    division: int = 0
    rigs: Wardrobe = BARE

    @property
    def run(self) -> int:
        """Its wins in a row; or its defeats, as a negative number."""
        return len(self.form.rstrip("L")) - len(self.form.rstrip("W"))


class Venue(NamedTuple):
    name: str = ""
    planet_name: str = ""
    planet: int = 0
    """It decides all of the sky and the skyline that the biosphere does not."""
    biosphere: str = "barren"
    size: Annotated[int, Meta(ge=1, le=5)] = 3
    fullness: float = 0.7
    attendance: int = 0
    final: bool = False
    core: bool = False
    machines: bool = False
    """Whether the second side and its fans are the Core's."""
    dark: bool = False
    """Whether it lies under the black hole at the galaxy's centre."""
    banners: tuple[str, ...] = ()
    """The colonies whose fans have come."""


class Table(Protocol):
    """A division's table while its round is being played."""

    @property
    def rounds_left(self) -> int:
        """After this one."""

    def places(self, tick: int, score: tuple[int, int]) -> tuple[int, int]:
        """The two sides', if every match of the round ended as it stands."""

    def zone(self, place: int) -> int:
        """1 for a place that is promoted or wins the top division, -1 for one that is relegated, and otherwise 0."""

    def prizes(self, score: tuple[int, int]) -> tuple[Prize | None, Prize | None]:
        """What this result makes certain for each side, that was not certain before."""


@dataclass(frozen=True)
class Story:
    seed: int = 0
    derby: bool = False
    debuts: frozenset[int] = frozenset()
    """Players' ids."""
    turn: int | None = None
    """Counts up through a club's matches, so that the commentary can rest its lines. Without it, the seed does."""
    bios: Mapping[int, Bio] = field(default_factory=dict)
    sides: tuple[Background, Background] = (Background(), Background())
    last_meeting: tuple[int, int] | None = None
    """The goals of today's home and away sides."""
    leg: int = 0
    venue: Venue = Venue()  # noqa: RUF009 - frozen
    table: Table | None = None
    stakes: str = ""
    verdicts: tuple[str, str] = ("", "")
    """For a match outside the competitions: what hangs on it, and what follows from each side's winning."""

    def bio(self, player: int) -> Bio:
        """Someone who is not known, as in the Lab, gets a species from his id."""
        species = SPECIES[int(stable_hash(player) * len(SPECIES))] if player > 0 else MACHINE
        return self.bios.get(player) or Bio(species)
