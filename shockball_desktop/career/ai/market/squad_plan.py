"""A club's view of its own squad: what it lacks, and what a newcomer would add."""

from collections.abc import Iterable

from shockball_desktop.career.market.prices import expected_change
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES, STACKED, Role
from shockball_desktop.rules.ruleset import Ruleset

_ROLES = tuple(Role)


def outlook(rules: Ruleset, player: Player) -> float:
    """His rating in his own role, half a season on, as his own club knows it."""
    return player.rating(player.role) + expected_change(rules, player, 1, player.headroom) / 2


def _public_outlook(rules: Ruleset, player: Player) -> float:
    """The same, as the whole league can see it."""
    return player.rating(player.role) + expected_change(rules, player, 1) / 2


def signed_for(world: World, club: Club, season: int) -> list[Player]:
    """Those under contract for a season, and those to whom an offer for it is open."""
    contracts = world.club_contracts[club.id]
    return [world.players[one.player] for one in contracts if one.covers(season) and one.status is not Status.RELEASED]


class SquadPlan:
    """It wants two players for each slot of its usual formation, and a reserve for each role."""

    def __init__(self, world: World, club: Club, players: Iterable[Player], *, dealing: bool = False) -> None:
        """An empty place has a bot in it. One who is `dealing` knows that he could fill it with a free agent.

        He also ranks his players as the whole league sees them, so that his prices give away nobody's potential.
        """
        rules = self._rules = world.rules
        self._outlook = _public_outlook if dealing else outlook
        self._bot = world.by_division(rules.start.overall, club.division) if dealing else add_up(rules.bots.skills) / 2
        by_hand = not world.delegated(club, Area.MATCH_DAY)
        roles = (club.tactics.formation if by_hand else world.strategy(club.strategy).usual_formation).roles
        self._stacked = {role: 2 * roles.count(role) for role in _ROLES}
        self._ratings: dict[Role, list[float]] = {role: [] for role in _ROLES}
        self.size = 0
        for player in players:
            self._ratings[player.role].append(self._outlook(self._rules, player))
            self.size += 1
        for ratings in self._ratings.values():
            ratings.sort(reverse=True)

    def add(self, player: Player) -> None:
        ratings = self._ratings[player.role]
        ratings.append(self._outlook(self._rules, player))
        ratings.sort(reverse=True)
        self.size += 1

    @property
    def holes(self) -> int:
        return max(0, PLACES - self.size)

    @property
    def short(self) -> bool:
        """Whether one absence would mean a bot."""
        return self.size <= STACKED

    def has_hole(self, role: Role) -> bool:
        """Whether it cannot fill the stacks of this role."""
        return len(self._ratings[role]) < self._stacked[role]

    def depth(self, player: Player) -> int:
        """For one of its players: 0 or less if he is in a stack, 1 for the first reserve in his role, and so on."""
        rating = self._outlook(self._rules, player)
        return 1 + add_up([other > rating for other in self._ratings[player.role]]) - self._stacked[player.role]

    def lacks(self, role: Role) -> bool:
        return len(self._ratings[role]) <= self._stacked[role]

    def gain(self, role: Role, rating: float) -> float:
        """The points that a player would add to the team. A reserve counts for less."""
        ratings, stacked = self._ratings[role], self._stacked[role]
        last = (ratings[stacked - 1] if len(ratings) >= stacked else self._bot) if stacked else rating
        reserve = ratings[stacked] if len(ratings) > stacked else self._bot
        return max(0.0, rating - last) + self._rules.ai.reserve_weight * max(0.0, min(rating, last) - reserve)

    def best_gain(self, sight: Sight, player: Player) -> float:
        """As far as the club can see: in his own role, or out of it where the team is weaker."""
        seen, out_of_role = sight.as_seen(player), 1 + self._rules.modifiers.out_of_role
        others = [self.gain(role, seen.rating(role) * out_of_role) for role in _ROLES if role is not player.role]
        return max(self.gain(player.role, sight.outlook(player)), *others)
