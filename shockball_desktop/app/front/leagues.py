"""A league as it is shown outside a career, to choose a club from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from shockball_desktop.app.career import new_seed, open_career
from shockball_desktop.app.matches import exhibition
from shockball_desktop.app.matches.exhibition import Exhibition
from shockball_desktop.career.finance import money
from shockball_desktop.career.new_world import Options, populate
from shockball_desktop.career.people.targets import strength
from shockball_desktop.career.world import World
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.library import Library


@dataclass(frozen=True, slots=True)
class ClubChoice:
    id: int
    name: str
    division: int
    primary: str
    secondary: str
    crest: int
    strategy: str
    fans: int
    strength: float
    """The mean overall of its best eight."""
    income: int
    """For a season."""


class League:
    """Nothing that is done with it is saved in any career."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.clubs = tuple(
            ClubChoice(
                club.id,
                club.name,
                club.division,
                club.primary,
                club.secondary,
                club.crest,
                club.strategy,
                club.fans,
                strength(world, club),
                money.season_income(world, club),
            )
            for club in world.clubs.values()
        )

    @classmethod
    def new(cls, options: Options, library: Library) -> Self:
        """As a career with these options would begin, before the user joins it."""
        return cls(populate(options, list(library.strategies.values())))

    @classmethod
    def of_career(cls, path: Path) -> Self:
        with open_career(path, read_only=True) as career:
            career.require_sound()
            return cls(career.world)

    @property
    def rules(self) -> Ruleset:
        return self._world.rules

    @property
    def star_map(self) -> StarMap:
        return self._world.galaxy.star_map

    def previews(self, options: Options) -> bool:
        """Whether these options would give the same clubs, and a galaxy of the same shape."""
        world, state = self._world, self._world.state
        shown = (state.seed, state.divisions, state.clubs_per_division, world.galaxy.density, world.mods)
        return shown == (options.seed, options.divisions, options.clubs, options.density, options.mods)

    def exhibition(
        self, home: int, away: int, *, side: int | None, difficulty: str, neutral: bool, needs_winner: bool
    ) -> Exhibition:
        clubs = self._world.clubs[home], self._world.clubs[away]
        return exhibition.arrange(
            self._world, clubs, new_seed(), side=side, difficulty=difficulty, neutral=neutral, needs_winner=needs_winner
        )
