"""Runs a strategy's match actions for one side."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.coaching.advice import rethink
from shockball_desktop.match.engine.coaching.selection import merit
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.rules.sections.match import MatchRules
from shockball_desktop.strategy.conditions import Values
from shockball_desktop.strategy.match_view import MatchView
from shockball_desktop.strategy.model import Action, Pick, Strategy, Sub
from shockball_desktop.strategy.tokens import TOKENS, ClockToken, MatchToken, PrematchToken, clock_values

_Bounds = dict[str, tuple[int, int]]


class _Asked(NamedTuple):
    """The tokens that a strategy's actions ask about, apart from the clock's."""

    steady: list[PrematchToken | MatchToken]
    """They change only with a side's `revision`."""
    names: list[str]
    """The names of the `steady` tokens."""
    restless: list[MatchToken]


class Coach:
    """Actions are tried from last to first; at most one fires a tick, and each once a match.

    Trying every rule every tick would take longer than the match. So after each goal or change, the coach notes the
    minutes in which any rule could hold, and looks only in those.
    """

    def __init__(self, strategy: Strategy, ours: Side, theirs: Side, occasion: Occasion) -> None:
        self.fired: list[int] = []
        """The actions that have fired, by index, in order."""
        self._strategy = strategy
        self._ours, self._theirs = ours, theirs
        self._occasion, self._lengths = occasion, ours.rules.match
        self._divisions = ours.team.division - theirs.team.division
        self._home_advantage = occasion.home_advantage(ours.index)
        self._clock = clock_values(self._lengths, False), clock_values(self._lengths, True)
        self._asked = _asked(strategy)
        self._steady: dict[str, int] = {}
        self._known: tuple[tuple[int, ...], bool] | None = None
        self._possible: list[int] = []
        self._waiting = list(reversed(range(len(strategy.actions))))
        self._revision = -1
        self.minutes = 0
        """A bit for each minute in which a rule could hold."""
        self._looms = False

    def order(self, played: int) -> Order | None:
        ours, theirs = self._ours, self._theirs
        if self._revision != ours.revision + theirs.revision:
            self._take_stock(played)
        if not self.minutes >> played & 1:
            return None
        values = self._steady | self._clock[self._looms][played]
        for token in self._asked.restless:
            values[token.name] = token.read(self._view(played))
        for index in self._waiting:
            action = self._strategy.actions[index]
            if (ours.subs_left or not action.sub) and action.condition.holds(values):
                self._waiting.remove(index)
                self.fired.append(index)
                self._note_minutes()
                return self._order_for(action, values, played)
        return None

    def _view(self, played: int) -> MatchView[Side]:
        ours, theirs = self._ours, self._theirs
        lead = ours.lead_over(theirs)
        return MatchView(ours, theirs, self._divisions, lead, self._home_advantage, self._occasion.cup, played)

    def _take_stock(self, played: int) -> None:
        self._revision = self._ours.revision + self._theirs.revision
        view = self._view(played)
        known = tuple([token.read(view) for token in self._asked.steady]), self._occasion.needs_winner and not view.lead
        if known != self._known:
            self._known = steady, self._looms = known
            self._steady = dict(zip(self._asked.names, steady, strict=True))
            self._possible = _possible_minutes(self._strategy, steady, self._lengths, self._looms)
            self._note_minutes()

    def _note_minutes(self) -> None:
        self.minutes = 0
        for index in self._waiting:
            self.minutes |= self._possible[index]

    def _order_for(self, action: Action, values: Values, played: int) -> Order:
        going = coming = None
        if action.sub and (action.sub.condition is None or action.sub.condition.holds(values)):
            going, coming = self._substitution(action.sub, played)
        if self._ours.team.keeps_plan:
            return Order(self._ours.index, going, coming, None, action.style, action.boost, action.threshold)
        told: dict[str, Any] = dict(action.instructions)
        if None in told.values():
            told |= rethink(self._ours, self._theirs, [name for name, choice in told.items() if choice is None])
        changes = action.formation, action.style, action.boost, action.threshold
        return Order(self._ours.index, going, coming, *changes, **told)

    def _substitution(self, sub: Sub, played: int) -> tuple[int | None, int | None]:
        side = self._ours

        def preference(pick: Pick, role: Role) -> Callable[[Athlete], tuple[float, float]]:
            return lambda athlete: merit(pick, athlete.player.rating(role), athlete.energy(played))

        role_out = max(sub.roles_out, key=side.roles.count)
        leavers = [athlete for athlete, role in zip(side.field, side.roles, strict=True) if role is role_out]
        comers = [athlete for athlete in side.reserves if athlete.role is sub.role_in]
        if not leavers or not comers:
            return None, None
        going = max(leavers, key=preference(sub.pick_out, role_out))
        return going.number, max(comers, key=preference(sub.pick_in, sub.role_in)).number


@lru_cache(maxsize=256)
def _asked(strategy: Strategy) -> _Asked:
    conditions = [action.condition for action in strategy.actions]
    conditions += [action.sub.condition for action in strategy.actions if action.sub and action.sub.condition]
    asked = _Asked([], [], [])
    for name in sorted({name for condition in conditions for name in condition.tokens}):
        token = TOKENS[name]
        if isinstance(token, MatchToken) and token.restless:
            asked.restless.append(token)
        elif not isinstance(token, ClockToken):
            asked.steady.append(token)
            asked.names.append(name)
    return asked


@lru_cache(maxsize=8192)
def _possible_minutes(strategy: Strategy, steady: tuple[int, ...], lengths: MatchRules, looms: bool) -> list[int]:
    """For each action, a bit for each minute in which its condition could hold."""
    known = {name: (value, value) for name, value in zip(_asked(strategy).names, steady, strict=True)}
    bounds = _widest_bounds(strategy, lengths) | known
    possible = [0] * len(strategy.actions)
    for index, action in enumerate(strategy.actions):
        if action.condition.judge(bounds) is not False:
            for played, moment in enumerate(_moments(lengths, looms)):
                possible[index] |= (action.condition.judge(bounds | moment) is not False) << played
    return possible


@lru_cache(maxsize=256)
def _widest_bounds(strategy: Strategy, lengths: MatchRules) -> _Bounds:
    spans = {
        name: TOKENS[name].values_under(lengths) for action in strategy.actions for name in action.condition.tokens
    }
    return {name: (values[0], values[-1]) for name, values in spans.items()}


@lru_cache(maxsize=32)
def _moments(lengths: MatchRules, looms: bool) -> list[_Bounds]:
    return [{name: (value, value) for name, value in values.items()} for values in clock_values(lengths, looms)]
