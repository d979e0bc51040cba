"""Matches between equal squads or real ones, for testing strategies and the sport itself."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from shockball_desktop.career.naming import player_name
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stable_hash, stream
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.match.engine.coaching.planning import NO_MIND, Mind, by_strategy, prepared
from shockball_desktop.match.engine.coaching.selection import Squad, choose_prematch
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import NOBODY_PICKED, Setup, Team
from shockball_desktop.rules.loading import standard_rules
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.model import Strategy

# Enough of each role for both lines of any formation.
_SHAPE = [Role.CENTER] * 4 + [Role.WING] * 6 + [Role.GUARD] * 4
_OVERALL, _SPREAD = 50.0, 4.0
SQUADS = 50
"""A run takes turns with this many squads, so that no one squad's quirks decide it."""


ATTRIBUTES = (*SKILLS, "leadership")
Raises = tuple[tuple[str, float], ...]
"""Points that are added to some of the `ATTRIBUTES`."""


@lru_cache(maxsize=4 * SQUADS)
def _sparring_players(rules: Ruleset, seed: int, number: int) -> tuple[list[Player], list[str]]:
    """With a second name for each."""
    rng = stream(seed, "squad", number)
    players = [make_player(rules, n, role, rng.gauss(_OVERALL, _SPREAD), 27, rng) for n, role in enumerate(_SHAPE, 1)]
    return players, [player_name(rules, rng.choice(rules.species_pool), rng) for _ in players]


@lru_cache(maxsize=8 * SQUADS)
def sparring_squad(
    rules: Ruleset, seed: int, number: int, gap: float = 0.0, twin: bool = False, raises: Raises = ()
) -> Squad:
    """A fresh squad with `gap` added to every skill. Its twin differs only in its players' names."""
    more = dict.fromkeys(ATTRIBUTES, 0.0) | dict(raises)
    players, other_names = _sparring_players(rules, seed, number)
    names = other_names if twin else [player.name for player in players]
    return Squad(
        rules,
        [
            replace(
                player,
                name=name,
                skills=[clamp(skill + gap + more[key]) for key, skill in zip(SKILLS, player.skills, strict=True)],
                leadership=clamp(player.leadership + more["leadership"]),
            )
            for player, name in zip(players, names, strict=True)
        ],
    )


class RealSide(NamedTuple):
    team: Team
    """All but its lineup, its tactics and its strategy."""
    players: tuple[Player, ...]
    mind: Mind
    prepares: float
    """The share of matches in which its coach does so."""
    known_for: Tactics | None


class RealMatch(NamedTuple):
    sides: tuple[RealSide, RealSide]
    ours: int
    occasion: Occasion


@dataclass(frozen=True)
class Bout:
    """Strategy `a` against `b`. With equal squads, `a` is the first-named side."""

    a: Strategy
    b: Strategy
    seed: int = 1
    gap: float = 0.0
    offence: float = 0.0
    """The difficulty level's help for `b`."""
    occasion: Occasion = Occasion(neutral=True)  # noqa: RUF009 - frozen
    rules: Ruleset = field(default_factory=standard_rules)
    raises: Raises = ()
    real: RealMatch | None = None
    """It takes the place of the equal squads, and of `gap`, `offence`, `occasion` and `raises`."""

    @property
    def side(self) -> int:
        """That of `a`."""
        return self.real.ours if self.real else HOME

    def match(self, number: int, *, explain: bool = False) -> tuple[Match, list[int]]:
        """One match of the run, not yet started, and the prematch that each side used."""
        minds = self._mind(HOME, number), self._mind(AWAY, number)
        key = 0 if self.real else number % SQUADS, minds
        if key not in self._setups:
            self._setups[key] = self._set_up(*key)
        (setup, prematches), seed = self._setups[key], abs(self.seed) << 33 | (self.seed < 0) << 32 | number
        return ForecastMatch(setup, seed) if explain else Match(setup, seed), prematches[:]

    def _set_up(self, squad: int, minds: tuple[Mind, Mind]) -> tuple[Setup, list[int]]:
        squads = self._real_squads or (
            sparring_squad(self.rules, self.seed, squad, self.gap, False, self.raises),
            sparring_squad(self.rules, self.seed, squad, 0.0, True),
        )
        occasion, blanks = self.real.occasion if self.real else self.occasion, self._blank_teams
        teams, prematches = [], []
        for side in (HOME, AWAY):
            strategy = self.a if side == self.side else self.b
            divisions = blanks[side].division - blanks[1 - side].division
            prematches.append(choose_prematch(strategy, side, occasion, squads, divisions))
            teams.append(by_strategy(blanks[side], squads[side], strategy, prematches[side], minds[side]))
        known_for = tuple(side.known_for for side in self.real.sides) if self.real else (None, None)
        home, away = prepared(self.rules, teams, known_for)
        return Setup(self.rules, home, away, occasion), prematches

    def _mind(self, side: int, number: int) -> Mind:
        """Equal squads have no coach."""
        if self.real is None:
            return NO_MIND
        return self.real.sides[side].mind._replace(prepares=stable_hash(number) < self.real.sides[side].prepares)

    @cached_property
    def _setups(self) -> dict[tuple[int, tuple[Mind, Mind]], tuple[Setup, list[int]]]:
        return {}

    @cached_property
    def _real_squads(self) -> tuple[Squad, ...]:
        return tuple(Squad(self.rules, side.players) for side in self.real.sides) if self.real else ()

    @cached_property
    def _blank_teams(self) -> list[Team]:
        if self.real:
            return [side.team for side in self.real.sides]
        return [Team(self.a.sid, NOBODY_PICKED), Team(self.b.sid, NOBODY_PICKED, offence=self.offence)]
