"""A league as it is shown outside a career, to choose a club from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from shockball_desktop.app.career import new_seed, open_career
from shockball_desktop.app.matches import exhibition
from shockball_desktop.app.matches.exhibition import Exhibition
from shockball_desktop.app.queries.club.founding import FoundingChoices, founding_choices
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Picture
from shockball_desktop.career.life import beginning
from shockball_desktop.career.mods.roster import roster_of
from shockball_desktop.career.new_world import first_choice, opening_cash, populate, usual_club
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.targets import strength
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import trait_effects, trait_name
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
    club_type: ClubType
    cash: int
    rank: int
    """Of its squad, in its division."""
    objective: int
    is_usual: bool
    """Whether it is the one that Quick Start gives, which begins with a quarrel in its dressing room."""
    hardship: int
    """How hard it is to keep the job, from 0 to 3."""
    picture: bytes | None = None
    """The crest that a mod gives it."""
    in_roster: bool = False


@dataclass(frozen=True, slots=True)
class MakingChoices:
    """For the user's own player."""

    gifts: tuple[tuple[str, str, str], ...]
    flaws: tuple[tuple[str, str, str], ...]
    """Each trait's key, name and effects."""
    worlds: tuple[tuple[int, str], ...]
    """Each club, and the name of its home world."""


class League:
    """Nothing that is done with it is saved in any career."""

    def __init__(self, world: World) -> None:
        self._world, usual = world, usual_club(world)
        self.first_choice = first_choice(world).id
        in_roster = roster_of(world.mods).clubs
        quarrelling = None if usual.name.casefold() in in_roster else usual
        pictures = {row.club: row.png for row in world.outbox if isinstance(row, Picture)}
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
                world.boardrooms[club.id].type,
                opening_cash(world, club),
                targets.rank(world, club),
                targets.objective_at(world, club),
                club is quarrelling,
                _hardship(world, club) + (club is quarrelling and _hardship(world, club) < 1),
                pictures.get(club.id),
                club.name.casefold() in in_roster,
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

    @property
    def founding(self) -> FoundingChoices:
        return founding_choices(self._world)

    @property
    def making(self) -> "MakingChoices":
        rules = self.rules
        gifts, flaws = (
            tuple((key, trait_name(rules, key), trait_effects(rules, key)) for key in keys)
            for keys in (beginning.gifts(rules), beginning.flaws(rules))
        )
        worlds = sorted(((club.id, club.home_name) for club in self._world.clubs.values()), key=lambda pair: pair[1])
        return MakingChoices(gifts, flaws, tuple(worlds))

    def previews(self, options: Options) -> bool:
        """Whether these options would give the same clubs, and the same galaxy."""
        world, state = self._world, self._world.state
        shown = (state.seed, state.divisions, state.clubs_per_division, state.stars, world.galaxy.density, world.mods)
        return shown == (options.seed, options.divisions, options.clubs, options.stars, options.density, options.mods)

    def exhibition(
        self, home: int, away: int, *, side: int | None, difficulty: str, neutral: bool, needs_winner: bool
    ) -> Exhibition:
        clubs = self._world.clubs[home], self._world.clubs[away]
        return exhibition.arrange(
            self._world, clubs, new_seed(), side=side, difficulty=difficulty, neutral=neutral, needs_winner=needs_winner
        )


def _hardship(world: World, club: Club) -> int:
    """A point each for a target with no slack, an impatient board, and no money to mend things with."""
    kind = world.rules.club_types[world.boardrooms[club.id].type]
    slack = targets.objective_at(world, club) - targets.rank(world, club)
    return min(
        3,
        (slack <= 0)
        + (slack < 0 or kind.temper > 1)
        + (opening_cash(world, club) <= 0)
        + (kind.temper > 1 > kind.cash),
    )
