"""A side that mixes its plays is rewarded, and one that repeats itself is penalised.

Shares are compared in whole numbers, so that a share exactly on a threshold is never misjudged.
"""

from collections import Counter
from enum import IntEnum

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.match.engine.playbook import playbook
from shockball_desktop.match.sport import OUTCOMES, PASS, RUN
from shockball_desktop.rules.ruleset import Ruleset


class Verdict(IntEnum):
    PENALTY = -1
    NEUTRAL = 0
    REWARD = 1

    def outcomes(self, dropped: int) -> range:
        """Those that are left of the roll."""
        return range(1 + dropped * (self is Verdict.REWARD), 1 + OUTCOMES - dropped * (self is Verdict.PENALTY))


class Predictability:
    """Judged on the calls that a side has already made."""

    def __init__(self, rules: Ruleset, counts: Counter[str]) -> None:
        self._plays, limits = playbook(rules), rules.predictability
        self._dropped = limits.dropped
        passing, running = ([key for key, play in self._plays.items() if play.move == move] for move in (PASS, RUN))
        passes, runs = [add_up([counts[key] for key in keys]) for keys in (passing, running)]
        total, enough = counts.total(), rules.calling.enough

        def over(keys: list[str], percent: int, whole: int, least: int) -> set[str]:
            return {key for key in keys if 100 * counts[key] > percent * whole} if whole >= least else set()

        self.stale_passes = over(passing, limits.pass_penalty_over, passes, enough["passes"])
        self.stale_runs = over(running, limits.run_penalty_over, runs, enough["runs"])
        self.stale_plays = over(list(self._plays), limits.any_penalty_over, total, enough["plays"])
        self.pass_reward = passes >= enough["passes"] and all(
            100 * counts[key] < limits.pass_reward_under * passes for key in passing
        )
        self.ratio_reward = (
            total >= enough["plays"] and limits.ratio_above * passes < 100 * runs < limits.ratio_below * passes
        )
        self.run_reward = (
            self.ratio_reward
            and runs >= enough["runs"]
            and not over(running, limits.run_reward_up_to, runs, enough["runs"])
        )

    def verdict(self, play: str) -> Verdict:
        if play in self.stale_passes or play in self.stale_runs or play in self.stale_plays:
            return Verdict.PENALTY
        move = self._plays[play].move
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
        outcomes = OUTCOMES - self._dropped * any(map(self.verdict, self._plays))
        return "/".join(
            str(int(field)) for field in (*penalties, *rewards, add_up(penalties) or add_up(rewards), outcomes)
        )
