"""What a challenge is about: all that is added to the rolls by the play, the defence and the place."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.player import THROWING
from shockball_desktop.match.engine.playbook import SetPlay
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import OUTCOMES, SHOT

ANY_ROLL = range(1, OUTCOMES + 1)


@dataclass(slots=True)
class Contest:
    """Whoever takes part. Open play and called plays differ only in this."""

    play: SetPlay
    scale: float
    """The skill points that one outcome of the roll is worth."""
    edges: Mapping[str, float]
    counter_edges: Mapping[str, float] = field(default_factory=dict)
    """The outcomes that are added to the ballhandler's roll and to the challenger's, by cause."""
    rolls: range = ANY_ROLL
    """Those that the ballhandler can make."""
    edge: float = field(init=False)
    part: int = field(init=False)

    def __post_init__(self) -> None:
        self.edge = add_up(self.edges.values(), 0.0) - add_up(self.counter_edges.values(), 0.0)
        self.part = self.play.part


@lru_cache(maxsize=32768)
def open_contest(
    play: SetPlay,
    fares: int,
    shot_from: int,
    lane: int,
    wanted: int | None,
    on_break: bool,
    offence: float,
    helpers: int = 0,
    coverers: int = 0,
) -> Contest:
    """When the players choose for themselves. `fares` is as in `SetPlay`, and `wanted` is the lane that is attacked."""
    roll = play.rules.roll
    edges = {
        "initiative": roll.initiative[play.move],
        "matchup": fares * play.swing_from(shot_from) * roll.matchup,
        "range": roll.range[shot_from] if play.move == SHOT else 0.0,
        "support": helpers * roll.support,
    }
    edges |= _setting(play, lane != 0, lane == wanted, on_break, offence)
    scale = (roll.points_per_outcome, roll.pass_points_per_outcome, roll.shot_points_per_outcome)[play.move]
    return Contest(play, scale, edges, {"cover": coverers * roll.cover})


def called_contest(
    play: SetPlay, attack: Side, distance: int, lane: int, on_break: bool, rolls: range, **edges: float
) -> Contest:
    """Nobody has to guess a called play, so there is always a challenge, and neither support nor cover."""
    calling = play.rules.calling
    edges |= {"initiative": calling.initiative[play.move]}
    edges |= _setting(play, lane != 0, lane == attack.lane, on_break, attack.team.offence)
    if play.move == SHOT:
        return Contest(
            play, play.rules.roll.shot_points_per_outcome, edges | {"range": calling.range[distance]}, rolls=rolls
        )
    return Contest(play, calling.points_per_outcome, edges, rolls=rolls)


def miss_chance(side: Side, slot: int, throwing: float, distance: int) -> float:
    """That a shot which is not blocked goes wide."""
    shots = side.rules.shots
    return clamp(
        shots.miss[distance] * (1.0 - shots.accuracy * (throwing * side.styles[slot][THROWING] - 50.0)), 0.0, 1.0
    )


def _setting(play: SetPlay, on_flank: bool, expected: bool, on_break: bool, offence: float) -> dict[str, float]:
    rules = play.rules
    return {
        "play": play.edge,
        "flank": play.flank * on_flank,
        "expected": -rules.instructions.expected[on_flank] * (expected and play.move != SHOT),
        "fast_break": rules.fast_break.edge * on_break,
        "difficulty": offence,
    }
