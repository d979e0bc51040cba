"""What a player is worth to one club, which is not what he is worth to another.

His worth is the going rate of what is left of his contract. A club multiplies that by how much it needs him, and takes
off the pay that it would still owe him. A seller prices him as the whole league sees him, so that no price gives away
his potential. A buyer trusts its own scout, and can be wrong.
"""

from functools import cached_property
from typing import NamedTuple

from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.market.prices import expected_change, going_rate
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.transfers import ClubPlan, MoveReason
from shockball_desktop.rules.ruleset import Ruleset


class ContractWorth(NamedTuple):
    now: float
    """The rest of this season, at the going rate."""
    later: float
    owed: float
    """His later seasons, at the going rate and at his price."""


def worth_of(world: World, player: Player, headroom: float | None = None) -> ContractWorth:
    rules, state, overall = world.rules, world.state, player.overall
    contract = offers.active_contract(world, player)
    later = range(1, contract.last_season - state.season + 1 if contract else 0)
    rates = add_up([going_rate(rules, overall + expected_change(rules, player, ahead, headroom)) for ahead in later])
    return ContractWorth(
        going_rate(rules, overall) * state.days_left / state.days, rates, contract.price * len(later) if contract else 0
    )


def price_at(rules: Ruleset, worth: ContractWorth, multiple: float) -> float:
    return worth.now * multiple + worth.later * (1 + (multiple - 1) * rules.deals.later_weight) - worth.owed


class Appraiser:
    """One club's prices, with its squad as it stands."""

    def __init__(self, world: World, club: Club) -> None:
        self._world, self._rules, self.club = world, world.rules, club
        self.plan = SquadPlan(world, club, world.squads[club.id], dealing=True)
        self._outlooks: dict[int, float] = {}
        self._aim, self._deadline = world.desks[club.id].plan, world.rules.deals.deadline * deals.is_deadline_day(world)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self._world, self.club.id)

    def gain(self, player: Player) -> float:
        """The points that it thinks he would add. One who is injured adds none."""
        if player.injury_days > self._rules.ai.fit_within:
            return 0.0
        if player.id not in self._outlooks:
            self._outlooks[player.id] = self.sight.outlook(player)
        return self.plan.gain(player.role, self._outlooks[player.id])

    def limit(self, player: Player, *, hawked: bool = False) -> float:
        """The most that it would pay. A player whom it does not need is only a cost: all his later seasons."""
        rules, gain = self._rules.deals, self.gain(player)
        worth = worth_of(self._world, player, self.sight.headroom(player))
        if gain < self._rules.ai.least_gain:
            return -worth.owed
        multiple = min(rules.most_pay, rules.pay + rules.pay_per_point * gain) + self._liking(player) + self._deadline
        return price_at(self._rules, worth, multiple - rules.hawked * hawked)

    def ask(self, player: Player, buyer: Club) -> float:
        """For one of its own."""
        rules = self._rules.deals
        if player.listed and player.listed is not MoveReason.MINUTES:
            multiple = rules.ask_listed - self._deadline - rules.plan * (self._aim is ClubPlan.CUT_COSTS)
        elif self.plan.depth(player) > 0 or player.wants_out:
            multiple = rules.ask_spare + max(0.0, self._liking(player))
        else:
            multiple = (rules.ask_step_up if buyer.division < self.club.division else rules.ask_starter) + self._liking(
                player
            )
        return price_at(self._rules, worth_of(self._world, player), multiple)

    def why_buy(self, player: Player) -> MoveReason:
        if self.plan.has_hole(player.role):
            return MoveReason.HOLE
        if self._aim is ClubPlan.CONTEND:
            return MoveReason.TITLE_PUSH
        return MoveReason.PROSPECT if player.age <= self._rules.league.young_age else MoveReason.UPGRADE

    def why_sell(self, player: Player, buyer: Club) -> MoveReason:
        return player.listed or (MoveReason.STEP_UP if buyer.division < self.club.division else MoveReason.GOOD_PRICE)

    def _liking(self, player: Player) -> float:
        """What its plan adds to a player of this age."""
        if self._aim is ClubPlan.BUILD:
            sign = (player.age <= self._rules.ai.young) - (player.age >= self._rules.deals.veteran)
        else:
            sign = 1 if self._aim is ClubPlan.CONTEND else -1
        return sign * self._rules.deals.plan


def loan_fee(world: World, player: Player) -> float:
    """A scholar comes free, since the borrower pays him."""
    return 0.0 if player.reserved_by else world.rules.deals.loan_fee * worth_of(world, player).now
