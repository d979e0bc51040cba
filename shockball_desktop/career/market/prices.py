"""What players are worth. The market value is only the floor."""

from math import ceil, exp

from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of


def market_value(rules: Ruleset, player: Player) -> int:
    """The least that a season of him can cost. Nobody is free, since a contract must have a price."""
    return max(1, rules.contracts.market_value(player.overall))


def going_rate(rules: Ruleset, overall: float) -> int:
    """What clubs usually pay for one season of a player this good."""
    overall = clamp(overall)
    premium = exp(rules.market.premium * max(0.0, overall - rules.market.premium_from))
    return max(1, int(rules.contracts.market_value(overall) * premium))


def usual_headroom(rules: Ruleset, age: int) -> float:
    """The overall that most players of this age have still to gain."""
    return min(100.0, rules.prospects.growth_per_year * max(0, rules.prospects.peak_age - age))


def expected_change(rules: Ruleset, player: Player, seasons_ahead: int, headroom: float | None = None) -> float:
    """The overall that he should gain or lose by then. Without `headroom`, it is as the whole league can see him."""
    if headroom is None:
        headroom = usual_headroom(rules, player.age)
    growth = headroom * (1 - (1 - rules.market.yearly_growth) ** seasons_ahead)
    if player.age + seasons_ahead <= rules.development.decline_age:
        return growth
    years_past = add_up(
        range(
            max(0, player.age - rules.development.decline_age) + 1,
            player.age + seasons_ahead - rules.development.decline_age + 1,
        )
    )
    return growth - rules.market.yearly_decline * years_past


def least_price(rules: Ruleset, player: Player, seasons_ahead: int, seasons: int) -> int:
    """The least that can be offered, a season, for a contract that starts so many seasons from now.

    A free agent takes his market value for one season, since every club can bid against it. A scholar takes it for his
    whole first contract. No rival can bid for later seasons, so for those he asks the going rate of the player that the
    league expects him to be.
    """
    if seasons_ahead == 0 and (seasons == 1 or player.reserved_by):
        return market_value(rules, player)
    overall = player.overall
    rates = [going_rate(rules, overall + expected_change(rules, player, seasons_ahead + n)) for n in range(seasons)]
    share = renewal_share(rules, player) if seasons_ahead else 1.0
    return max(market_value(rules, player), ceil(share * add_up(rates) / seasons / 10_000) * 10_000)


def renewal_share(rules: Ruleset, player: Player) -> float:
    """What multiplies the price of his renewal: a happy or a loyal player signs for less."""
    most = rules.morale.most_discount
    return max(
        0.1,
        1 + effects_of(rules, player.traits).asks - clamp(rules.morale.discount * (player.content - 50), -most, most),
    )
