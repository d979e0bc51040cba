"""Picks a team from a squad, as a strategy's prematch rules say."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import Post
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES, RESERVES, SLOTS, STACKED, Formation, Role, Tactics, posts_of
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import Hero
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.match_view import MatchView, Rated
from shockball_desktop.strategy.model import GamePlan, Pick, Strategy
from shockball_desktop.strategy.tokens import prematch_values

Places = tuple[Player | None, ...]

_ROLES = tuple(Role)
_BEST, _WEAKEST, _FITTEST = Pick.BEST, Pick.WEAKEST, Pick.FITTEST


def merit(pick: Pick, rating: float, energy: float) -> tuple[float, float]:
    """The higher, the more a player is preferred."""
    if pick is _BEST:
        return rating, energy
    if pick is _WEAKEST:
        return -rating, energy
    return (energy, rating) if pick is _FITTEST else (-energy, rating)


def choose_prematch(strategy: Strategy, side: int, occasion: Occasion, squads: Sequence[Rated], divisions: int) -> int:
    """The index of the rule by which a side lines up. `divisions` is its division's number minus the other's."""
    if len(strategy.prematches) == 1:
        return 0
    lead = occasion.first_leg[side] - occasion.first_leg[1 - side]
    view = MatchView(squads[side], squads[1 - side], divisions, lead, occasion.home_advantage(side), occasion.cup, 0)
    return strategy.prematch_for(prematch_values(strategy, view))


class Squad:
    """The players who can play today. It remembers its lineups, so make a new one when they change."""

    def __init__(self, rules: Ruleset, players: Sequence[Player], hero: Hero | None = None) -> None:
        self._has_lanes = rules.lanes.used
        self._out_of_role = 1.0 + rules.modifiers.out_of_role
        self.players = [player for player in players if player.available]
        self._roles = [player.role for player in self.players]
        self._ratings = [list(map(player.rating, _ROLES)) for player in self.players]
        for player, ratings in zip(self.players, self._ratings, strict=True) if hero else ():
            if hero and player.id == hero.id:
                ratings[:] = [rating + hero.favour for rating in ratings]
        self._lineups: dict[tuple[Formation, Pick, int], Places] = {}
        self._rating: float | None = None

    @property
    def rating(self) -> float:
        """The mean rating of its best starters in a Diamond: all that is known of it before both sides have picked."""
        if self._rating is None:
            self._rating = starters_rating(self.lineup(Formation.DIAMOND), Formation.DIAMOND)
        return self._rating

    def line_up(self, strategy: Strategy, prematch: int, *, first_rules: bool = False) -> tuple[Places, Tactics]:
        """In the first formation that the fit players can fill; failing that, the first that anyone can.

        Under the first release's rules, fitness had no say in the formation.
        """
        plan, choices = game_plan(strategy, prematch)
        levels = (0,) if first_rules else (plan.min_fitness, 0)
        filled = (tactics for least in levels for tactics in choices if self.can_fill(tactics.formation, least))
        tactics = next(filled, choices[0])
        return self.lineup(tactics.formation, plan.lineup, plan.min_fitness), tactics

    def can_fill(self, formation: Formation, min_fitness: int = 0) -> bool:
        """Whether each slot can start a player whose own role it is, and who has this much energy."""
        fit = [role for role, player in zip(self._roles, self.players, strict=True) if player.energy >= min_fitness]
        return all(fit.count(role) >= formation.roles.count(role) for role in _ROLES)

    def lineup(self, formation: Formation, pick: Pick = Pick.BEST, min_fitness: int = 0) -> Places:
        key = (formation, pick, min_fitness)
        if key not in self._lineups:
            self._lineups[key] = self._pick(formation, pick, min_fitness)
        return self._lineups[key]

    def _pick(self, formation: Formation, pick: Pick, min_fitness: int) -> Places:
        """The starters, then the second line, then a reserve for each role.

        A player who has been promised a place, and is not a starter, has first claim on the second line.
        """
        places: list[Player | None] = [None] * PLACES
        taken = set()
        ranked = self._ranked(pick, min_fitness)
        owed = [choice for choice in ranked if choice[1].owed_starts]
        for first, roles in ((0, formation.roles), (SLOTS, formation.roles), (STACKED, _ROLES[:RESERVES])):
            empty = [(role, first + slot) for slot, role in enumerate(roles)]
            for wanted, player in owed + ranked if owed and first == SLOTS else ranked:
                if not empty:
                    break
                if player.id not in taken:
                    for role, place in empty:
                        if role is wanted:
                            places[place] = player
                            taken.add(player.id)
                            empty.remove((role, place))
                            break
        left, right = map(posts_of(formation.roles).index, (Post.LEFT, Post.RIGHT))
        # If the better stack always took the left, every opponent would have the same weak side.
        if self._has_lanes and (better := places[min(left, right)]) and better.id % 2:
            for line in (0, SLOTS):
                places[line + left], places[line + right] = places[line + right], places[line + left]
        return tuple(places)

    def with_stand_ins(self, given: Places, gaps: list[int], formation: Formation) -> Places:
        """Fills some places in the stacks with the best of those outside them, reserves included."""
        places = list(given)
        for place in gaps:
            taken = {player.id for player in places[:STACKED] if player}
            role = formation.roles[place % SLOTS]
            stand_in = max((p for p in self.players if p.id not in taken), key=lambda p: p.rating(role), default=None)
            places = [None if player is stand_in else player for player in places]
            places[place] = stand_in
        return tuple(places)

    def _ranked(self, pick: Pick, min_fitness: int) -> list[tuple[Role, Player]]:
        """Every player in every role, the most wanted first."""
        choices = []
        for index, player in enumerate(self.players):
            energy, usual = player.energy, self._roles[index]
            fit = energy >= min_fitness
            for role, rating in zip(_ROLES, self._ratings[index], strict=True):
                own = role is usual
                # Only "best" weighs a stand-in against a specialist; "weakest" would misplace everyone on purpose.
                rating = rating if own else rating * self._out_of_role
                first, second = (rating, energy) if pick is _BEST else merit(pick, rating, energy)
                choices.append((fit, own or pick is _BEST, first, second, -index, role))
        choices.sort(reverse=True)
        return [(choice[-1], self.players[-choice[-2]]) for choice in choices]


def starters_rating(places: Places, formation: Formation) -> float:
    starters = zip(places, formation.roles, strict=False)
    return add_up(player.rating(role) for player, role in starters if player) / SLOTS


@lru_cache(maxsize=1024)
def game_plan(strategy: Strategy, prematch: int) -> tuple[GamePlan, list[Tactics]]:
    """And its tactics in each of its formations."""
    plan = strategy.plan(prematch)
    told: dict[str, Any] = {name: choice for name, choice in plan.instructions if choice}
    return plan, [Tactics(formation, plan.style, plan.boost, plan.threshold, **told) for formation in plan.formations]
