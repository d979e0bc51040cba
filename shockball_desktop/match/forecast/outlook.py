"""The chances of a match as it goes on. They know of every change, of surges, and of half-time adjustments."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from shockball_desktop.domain.instructions import NO_INSTRUCTIONS
from shockball_desktop.match.analysis.odds import Chances, Minute, Odds
from shockball_desktop.match.engine.advice import rethink
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.cast import cast_of
from shockball_desktop.match.forecast.minute import minute_between
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.setup import Setup


class ForecastMatch(Match):
    """A match that someone attends. It keeps its workings, and its chances after every tick."""

    def __init__(self, setup: Setup, seed: int) -> None:
        super().__init__(setup, seed, explain=True)
        self._forecast: tuple[object, Odds] | None = None
        self._outlook = [_in_thousandths(self.chances())]
        self._unplanned = [_in_thousandths(chances_of(without_plan(setup, side)))[side] for side in (HOME, AWAY)]

    def step(self) -> None:
        super().step()
        self._outlook.append(_in_thousandths(self.chances()))

    def record(self) -> Record:
        return replace(super().record(), outlook=self._outlook[:], unplanned=self._unplanned)

    def chances(self) -> Chances:
        """From now, with the orders that have been given."""
        known = [
            (
                side.tactics,
                side.roles,
                side.surge_ends,
                side.subs_left,
                len(side.roster),
                len(side.reserves),
                self.adjusts(side),
            )
            for side in self.sides
        ]
        if self._forecast is None or self._forecast[0] != known:
            self._forecast = known, odds_of(self)
        return self._forecast[1].at(*self.standing())


def chances_of(setup: Setup) -> Chances:
    """At kickoff."""
    match = Match(setup, 0)
    return odds_of(match).at(*match.standing())


def without_plan(setup: Setup, side: int) -> Setup:
    """The same, but that one side has no team instructions."""
    team, none = (setup.home, setup.away)[side], dict[str, Any](NO_INSTRUCTIONS)
    team = replace(team, tactics=replace(team.tactics, **none), adjusts=())
    return replace(setup, home=team) if side == HOME else replace(setup, away=team)


def odds_of(match: Match) -> Odds:
    sides, half = [side.copy() for side in match.sides], match.rules.match.half
    plans = [
        rethink(side, match.sides[1 - side.index], side.team.adjusts) if match.adjusts(side) else {}
        for side in match.sides
    ]
    spell = cache(partial(_spell, sides, plans, match.minute))

    def minute(number: int) -> Minute:
        return spell(number > half and any(plans), *(side.surge != 1.0 and number < side.surge_ends for side in sides))

    return Odds(terms_of(match.rules), match.setup.occasion.needs_winner, minute)


def _spell(sides: list[Side], plans: list[dict[str, Any]], played: int, adjusted: bool, *surging: bool) -> Minute:
    home, away = map(Side.copy, sides)
    for side, plan in zip((home, away), plans, strict=True):
        side.surge = side.surge if surging[side.index] else 1.0
        side.tactics = replace(side.tactics, **plan) if adjusted else side.tactics
    return minute_between(cast_of(home, away, played), cast_of(away, home, played))


def _in_thousandths(chances: Chances) -> tuple[int, int]:
    return round(1000 * chances.home), 1000 - round(1000 * (chances.home + chances.draw))
