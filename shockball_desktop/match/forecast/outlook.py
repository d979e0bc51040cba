"""The chances of a match as it goes on. They know of every change, of surges, and of half-time adjustments."""

from collections.abc import Collection
from copy import copy
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

from shockball_desktop.match.analysis.odds import Chances, Minute, Odds
from shockball_desktop.match.engine.coaching.advice import rethink
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order, obey
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.cast import cast_of
from shockball_desktop.match.forecast.minute import minute_between
from shockball_desktop.match.forecast.worth import without_each_part, without_plan
from shockball_desktop.match.replay.record import CHANGE, PLAN, PLANNED, Record, Worth
from shockball_desktop.match.setup import Setup


class ForecastMatch(Match):
    """A match that someone attends. It keeps its workings, and its chances after every tick."""

    def __init__(
        self, setup: Setup, seed: int, reviewed: Collection[int] = (), by_assistant: Setup | None = None
    ) -> None:
        """For the sides that are `reviewed`, the record will say what each part of the plan was worth.

        `by_assistant` is the setup as it would have been if the user had left it all to his assistant.
        """
        super().__init__(setup, seed, explain=True)
        self._forecast: tuple[object, Odds] | None = None
        self._outlook = [_in_thousandths(self.chances())]
        self._reviewed, self._by_assistant, self._stepping = reviewed, by_assistant, False
        self._changes: dict[tuple[int, int], Worth] = {}

    def step(self) -> None:
        self._stepping = True
        try:
            super().step()
        finally:
            self._stepping = False
        self._outlook.append(_in_thousandths(self.chances()))

    def give(self, order: Order) -> None:
        """All that a side is told between two ticks counts as one change."""
        side, key = order.side, (order.side, self.minute)
        if side not in self._reviewed or not any(getattr(order, name) for name in ("formation", *PLANNED)):
            super().give(order)
            return
        # The last forecast was made with the energy of an earlier minute, so it would not be a fair comparison.
        self._forecast = self._forecast if key in self._changes else None
        first = self._changes.get(key) or Worth(side, CHANGE, 0, self._chance(side), minute=self.minute, by_coach=True)
        super().give(order)
        self._changes[key] = first._replace(chance=self._chance(side), by_coach=first.by_coach and self._stepping)

    def record(self) -> Record:
        worth = [*self._plans, *self._changes.values()] if self.over else []
        return replace(super().record(), outlook=self._outlook[:], worth=worth)

    @cached_property
    def _plans(self) -> list[Worth]:
        worth = []
        for side in (HOME, AWAY) if self._reviewed and self.rules.instructions.heeded else ():
            parts = without_each_part(self.setup, side, self._by_assistant) if side in self._reviewed else ()
            for about, choice, player, setup in [(PLAN, "", None, without_plan(self.setup, side)), *parts]:
                without = _in_thousandths(chances_of(setup))[side]
                worth.append(Worth(side, about, self._outlook[0][side], without, choice, player))
        return worth

    def _chance(self, side: int) -> int:
        return _in_thousandths(self.chances())[side]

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

    def chances_after(self, order: Order) -> Chances:
        """What they would be after a substitution or an order about tactics, which is not given."""
        trial = copy(self)
        trial.sides = self.sides[HOME].copy_with_reserves(), self.sides[AWAY].copy_with_reserves()
        obey(order, trial.sides[order.side], self.minute)
        return odds_of(trial).at(*self.standing())


def chances_of(setup: Setup) -> Chances:
    """At kickoff."""
    match = Match(setup, 0)
    return odds_of(match).at(*match.standing())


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
