"""The choices that a career starts with."""

from dataclasses import dataclass

from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.life.beginning import Making
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.ranges import FEWEST_STARS, MOST_CLUBS, MOST_DIVISIONS, MOST_STARS
from shockball_desktop.domain.tactics import Role
from shockball_desktop.galaxy.star_map import DENSITIES
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.translate import Phrase, tr

LIMITS = {"divisions": (1, MOST_DIVISIONS), "clubs": (2, MOST_CLUBS), "stars": (FEWEST_STARS, MOST_STARS)}
_OUT_OF_RANGE = {
    "divisions": Phrase("A world cannot have {value:,} divisions."),
    "clubs": Phrase("A world cannot have {value:,} clubs in a division."),
    "stars": Phrase("A world cannot have {value:,} stars."),
}
_LONGEST_SEED = 10**30


@dataclass(frozen=True)
class Options:
    """How a career starts. With neither `club` nor `found`, the user takes over a club in the bottom division."""

    seed: int
    divisions: int = 3
    clubs: int = 12
    stars: int = 10_000
    difficulty: str = "normal"
    forfeits: bool = False
    club: int | None = None
    found: Identity | None = None
    player_only: bool = False
    player_name: str | None = None
    role: Role = Role.CENTER
    making: Making = Making()  # noqa: RUF009 - frozen
    """For a player only."""
    density: float = 1.0
    """How tightly the stars crowd toward the centre."""
    mods: tuple[Mod, ...] = ()

    def check(self) -> None:
        for name, (least, most) in LIMITS.items():
            if not least <= (value := getattr(self, name)) <= most:
                raise Refusal(
                    _OUT_OF_RANGE[name](value=value), tr("Choose from {least:,} to {most:,}.", least=least, most=most)
                )
        if not DENSITIES[0] <= self.density <= DENSITIES[1]:
            raise Refusal(
                tr("A galaxy cannot have a density of {density:g}.", density=self.density),
                tr("Choose from {least:g} to {most:g}.", least=DENSITIES[0], most=DENSITIES[1]),
            )
        if abs(self.seed) >= _LONGEST_SEED:
            raise Refusal(tr("The seed has more than 30 digits."), tr("Choose a shorter one."))
        if self.club is not None and not 1 <= self.club <= self.divisions * self.clubs:
            raise Refusal(
                tr("There is no club {club}.", club=self.club),
                tr("Choose from 1 to {last}.", last=self.divisions * self.clubs),
            )
