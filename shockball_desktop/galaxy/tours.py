"""The arithmetic of a tour: three arenas to win, and then waves of promoters against the ultras."""

from collections import Counter
from functools import cache
from math import ceil, exp
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.rules.ruleset import Ruleset

ROLLS = range(20)


class Progress(NamedTuple):
    arenas: int = 0
    matches: int = 0
    waves: int = 0
    challenges: int = 0
    """These three count what has been played, or has landed."""
    challenged: bool = False
    """Whether the holder has played his challenge before the next wave."""


_START = Progress()


def ultras(rules: Ruleset, planet: Planet) -> int:
    raised = planet.following * rules.touring.ultras_per_fan * (1 - rules.touring.discord_relief * planet.discord / 100)
    raised += add_up([rules.developments[one].ultras for one in planet.built])
    return max(1, ceil(raised + planet.stewards * rules.touring.ultras_per_steward))


def wave_size(rules: Ruleset, promoters: int, wave: int) -> int:
    """Waves count from 0. The earlier ones take any odd promoters."""
    return (promoters + rules.touring.waves - 1 - wave) // rules.touring.waves


def talked_round(rules: Ruleset, size: int, roll: int) -> int:
    worst, best = rules.touring.wave_luck
    return round(size * (worst + (best - worst) * roll / ROLLS[-1]))


def match_chance(rules: Ruleset, points_ahead: float) -> float:
    return 1 / (1 + exp(-rules.touring.per_point * points_ahead))


@cache
def waves_needed(rules: Ruleset, promoters: int, against: int, landed: int = 0) -> list[float]:
    """The chance that the next wave wins the planet, that the one after does, and so on."""
    left, chances = {against: 1.0}, []
    for wave in range(landed, rules.touring.waves):
        after: dict[int, float] = {}
        for won, ways in Counter(
            talked_round(rules, wave_size(rules, promoters, wave), roll) for roll in ROLLS
        ).items():
            for count, chance in left.items():
                after[max(0, count - won)] = after.get(max(0, count - won), 0.0) + chance * ways / len(ROLLS)
        chances.append(after.pop(0, 0.0))
        left = after
    return chances


def tour_chance(rules: Ruleset, match: float, promoters: int, against: int, so_far: Progress = _START) -> float:
    """If the holder challenges before each wave, while he may."""

    @cache
    def landed(waves: int, arenas: int, matches: int, challenges: int, challenged: bool) -> float:
        """The chance that so many more waves go down."""
        if not waves:
            return 1.0
        if arenas < rules.touring.arenas:
            if rules.touring.arenas - arenas > matches:
                return 0.0
            won, lost = (landed(waves, arenas + gain, matches - 1, challenges, challenged) for gain in (1, 0))
        elif challenges and not challenged:
            won, lost = (landed(waves, arenas - loss, matches, challenges - 1, True) for loss in (0, 1))
        else:
            return landed(waves - 1, arenas, matches, challenges, False)
        return match * won + (1 - match) * lost

    needed = enumerate(waves_needed(rules, promoters, against, so_far.waves), 1)
    matches, challenges = rules.touring.matches - so_far.matches, rules.touring.challenges - so_far.challenges
    return add_up(
        chance * landed(waves, so_far.arenas, matches, max(0, challenges), so_far.challenged)
        for waves, chance in needed
        if chance
    )
