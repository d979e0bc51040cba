"""Matches between equal squads, for testing strategies and the sport itself."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from shockball_desktop.career.naming import player_name
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.domain.chance import clamp, stream
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.selection import Squad, choose_prematch
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.rules.loading import standard_rules
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.model import Strategy

# Enough of each role for both lines of any formation.
_SHAPE = [Role.CENTER] * 4 + [Role.WING] * 6 + [Role.GUARD] * 4
_OVERALL, _SPREAD = 50.0, 4.0
SQUADS = 50
"""A run takes turns with this many squads, so that no one squad's quirks decide it."""


@lru_cache(maxsize=8 * SQUADS)
def sparring_squad(rules: Ruleset, seed: int, number: int, gap: float = 0.0, twin: bool = False) -> Squad:
    """A fresh squad with `gap` added to every skill. Its twin differs only in its players' names."""
    rng = stream(seed, "squad", number)
    players = [make_player(rules, n, role, rng.gauss(_OVERALL, _SPREAD), 27, rng) for n, role in enumerate(_SHAPE, 1)]
    names = [player_name(rules, rng.choice(SPECIES), rng) if twin else player.name for player in players]
    return Squad(
        rules,
        [
            replace(player, name=name, skills=[clamp(skill + gap) for skill in player.skills])
            for player, name in zip(players, names, strict=True)
        ],
    )


@dataclass(frozen=True)
class Bout:
    """Strategy `a`, as the first-named side, against `b`."""

    a: Strategy
    b: Strategy
    seed: int = 1
    gap: float = 0.0
    offence: float = 0.0
    """The difficulty level's help for `b`."""
    occasion: Occasion = Occasion(neutral=True)  # noqa: RUF009 - frozen
    rules: Ruleset = field(default_factory=standard_rules)

    def match(self, number: int, *, explain: bool = False) -> tuple[Match, list[int]]:
        """One match of the run, not yet started, and the prematch that each side used."""
        squads = (
            sparring_squad(self.rules, self.seed, number % SQUADS, self.gap),
            sparring_squad(self.rules, self.seed, number % SQUADS, 0.0, True),
        )
        teams, prematches = [], []
        for side, strategy in ((HOME, self.a), (AWAY, self.b)):
            prematches.append(choose_prematch(strategy, side, self.occasion, squads, 0))
            players, tactics = squads[side].line_up(strategy, prematches[side])
            teams.append(Team(strategy.sid, players, tactics, strategy, offence=self.offence if side == AWAY else 0.0))
        seed = abs(self.seed) << 33 | (self.seed < 0) << 32 | number
        return Match(Setup(self.rules, teams[HOME], teams[AWAY], self.occasion), seed, explain=explain), prematches
