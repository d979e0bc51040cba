"""A side that mixes its plays is rewarded, and one that repeats itself is penalised.

Shares are compared in whole numbers, so that a share exactly on a threshold is never misjudged.
"""

from collections import Counter
from enum import IntEnum

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.match.balance import OUTCOMES
from shockball_desktop.match.calling.plays import CALLING, PLAYS
from shockball_desktop.match.replay.why import PASS, RUN

_RULES: dict[str, int] = read_toml("rules/calling")["predictability"]
DROPPED = _RULES["dropped"]
PASS_REWARD_UNDER, PASS_PENALTY_OVER = _RULES["pass_reward_under"], _RULES["pass_penalty_over"]
RUN_REWARD_UP_TO, RUN_PENALTY_OVER = _RULES["run_reward_up_to"], _RULES["run_penalty_over"]
RATIO_ABOVE, RATIO_BELOW = _RULES["ratio_above"], _RULES["ratio_below"]
ANY_PENALTY_OVER = _RULES["any_penalty_over"]

_PASSES, _RUNS = ([key for key, play in PLAYS.items() if play.move == move] for move in (PASS, RUN))


class Verdict(IntEnum):
    PENALTY = -1
    NEUTRAL = 0
    REWARD = 1

    @property
    def outcomes(self) -> range:
        """Those that are left of the roll."""
        return range(1 + DROPPED * (self is Verdict.REWARD), 1 + OUTCOMES - DROPPED * (self is Verdict.PENALTY))


class Predictability:
    """Judged on the calls that a side has already made."""

    def __init__(self, counts: Counter[str]) -> None:
        self.passes, self.runs = passes, runs = [add_up([counts[key] for key in keys]) for keys in (_PASSES, _RUNS)]
        total, enough = counts.total(), CALLING.enough

        def over(keys: list[str], percent: int, whole: int, least: int) -> set[str]:
            return {key for key in keys if 100 * counts[key] > percent * whole} if whole >= least else set()

        self.stale_passes = over(_PASSES, PASS_PENALTY_OVER, passes, enough["passes"])
        self.stale_runs = over(_RUNS, RUN_PENALTY_OVER, runs, enough["runs"])
        self.stale_plays = over(list(PLAYS), ANY_PENALTY_OVER, total, enough["plays"])
        self.pass_reward = passes >= enough["passes"] and all(
            100 * counts[key] < PASS_REWARD_UNDER * passes for key in _PASSES
        )
        self.ratio_reward = total >= enough["plays"] and RATIO_ABOVE * passes < 100 * runs < RATIO_BELOW * passes
        self.run_reward = (
            self.ratio_reward and runs >= enough["runs"] and not over(_RUNS, RUN_REWARD_UP_TO, runs, enough["runs"])
        )

    def verdict(self, play: str) -> Verdict:
        if play in self.stale_passes or play in self.stale_runs or play in self.stale_plays:
            return Verdict.PENALTY
        move = PLAYS[play].move
        return Verdict(self.pass_reward if move == PASS else self.run_reward if move == RUN else 0)

    @property
    def indicators(self) -> dict[str, Verdict]:
        states = {
            "pass": (self.stale_passes, self.pass_reward),
            "run": (self.stale_runs, self.run_reward),
            "ratio": (self.stale_plays, self.ratio_reward),
        }
        return {name: Verdict(-1 if stale else reward) for name, (stale, reward) in states.items()}

    @property
    def matrix(self) -> str:
        """The three penalties, the three rewards, how many are in force, and the outcomes of a roll that they touch."""
        penalties = [bool(stale) for stale in (self.stale_runs, self.stale_passes, self.stale_plays)]
        rewards = [self.run_reward, self.pass_reward, self.ratio_reward]
        outcomes = OUTCOMES - DROPPED * any(map(self.verdict, PLAYS))
        return "/".join(
            str(int(field)) for field in (*penalties, *rewards, add_up(penalties) or add_up(rewards), outcomes)
        )
