"""Runs a strategy's match actions for one side."""

from collections.abc import Callable
from functools import lru_cache

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import SLOTS, Role
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.selection import merit, prematch_values
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.setup import Occasion
from shockball_desktop.strategy.conditions import Values
from shockball_desktop.strategy.model import Action, Pick, Strategy, Sub
from shockball_desktop.strategy.tokens import CLOCK_TOKENS, EXTRA_TIME, FULL_TIME, STYLE_NUMBERS, TOKENS, clock

_RESTLESS = CLOCK_TOKENS | {"_ENERGY_", "_OPPENERGY_"}
"""Tokens that change every minute. The others change only with a side's `revision`."""
_MOMENTS = [
    [
        {token: (value, value) for token, value in clock(played, looms).items()}
        for played in range(FULL_TIME + EXTRA_TIME)
    ]
    for looms in (False, True)
]
_GUARD, _WING, _CENTER = Role.GUARD, Role.WING, Role.CENTER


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
        self._needs_winner = occasion.needs_winner
        divisions = ours.team.division - theirs.team.division
        self._values = prematch_values(ours.index, occasion, ours.rating, theirs.rating, divisions)
        self._waiting = list(reversed(range(len(strategy.actions))))
        self._revision = -1
        self.minutes = 0
        """A bit for each minute in which a rule could hold."""
        self._looms = False

    def order(self, played: int) -> Order | None:
        ours, theirs = self._ours, self._theirs
        if self._revision != ours.revision + theirs.revision:
            self._take_stock()
        if not self.minutes >> played & 1:
            return None
        values = self._values | clock(played, self._looms)
        for token, side in (("_ENERGY_", ours), ("_OPPENERGY_", theirs)):
            values[token] = round(add_up([athlete.energy(played) for athlete in side.field]) / SLOTS)
        for index in self._waiting:
            action = self._strategy.actions[index]
            if (ours.subs_left or not action.sub) and action.condition.holds(values):
                self._waiting.remove(index)
                self.fired.append(index)
                return self._order_for(action, values, played)
        return None

    def _take_stock(self) -> None:
        ours, theirs, values = self._ours, self._theirs, self._values
        self._revision = ours.revision + theirs.revision
        lead = ours.goals + ours.brought - theirs.goals - theirs.brought
        self._looms = self._needs_winner and lead == 0
        values["_GOALSTOWIN_"] = 1 - lead
        values["_SUBSLEFT_"] = ours.subs_left
        values["_NUMDEF_"] = ours.roles.count(_GUARD)
        values["_NUMMID_"] = ours.roles.count(_WING)
        values["_NUMATT_"] = ours.roles.count(_CENTER)
        values["_FORMATION_"], values["_OPPFORMATION_"] = ours.tactics.formation, theirs.tactics.formation
        values["_STYLE_"], values["_OPPSTYLE_"] = STYLE_NUMBERS[ours.tactics.style], STYLE_NUMBERS[theirs.tactics.style]
        steady = tuple([values[token] for token in _steady_tokens(self._strategy)])
        possible = _possible_minutes(self._strategy, steady, self._looms)
        self.minutes = 0
        for index in self._waiting:
            self.minutes |= possible[index]

    def _order_for(self, action: Action, values: Values, played: int) -> Order:
        going = coming = None
        if action.sub and (action.sub.condition is None or action.sub.condition.holds(values)):
            going, coming = self._substitution(action.sub, played)
        return Order(self._ours.index, going, coming, action.formation, action.style, action.boost, action.threshold)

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
def _steady_tokens(strategy: Strategy) -> list[str]:
    return sorted(frozenset().union(*(action.condition.tokens for action in strategy.actions)) - _RESTLESS)


@lru_cache(maxsize=8192)
def _possible_minutes(strategy: Strategy, steady: tuple[int, ...], extra_time_looms: bool) -> list[int]:
    """For each action, a bit for each minute in which its condition could hold."""
    bounds = {token: (value, value) for token, value in zip(_steady_tokens(strategy), steady, strict=True)}
    bounds |= {token: (TOKENS[token].values[0], TOKENS[token].values[-1]) for token in _RESTLESS}
    possible = [0] * len(strategy.actions)
    for index, action in enumerate(strategy.actions):
        if action.condition.judge(bounds) is not False:
            for played, moment in enumerate(_MOMENTS[extra_time_looms]):
                possible[index] |= (action.condition.judge(bounds | moment) is not False) << played
    return possible
