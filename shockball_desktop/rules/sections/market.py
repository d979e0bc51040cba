"""Contracts, bidding, and deals between clubs."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from shockball_desktop.domain.contract import LONGEST_CONTRACT
from shockball_desktop.domain.ranges import TOP_LEVEL, Percent, Share
from shockball_desktop.domain.tactics import PLACES
from shockball_desktop.rules.fields import (
    Multiple,
    WholeMoney,
    WholePercent,
    rule,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr


class ContractRules(Section, frozen=True):
    """Contracts, and the market value, which is the least that a season of a player can cost."""

    most_seasons: Annotated[int, rule("The longest contract, in seasons.", 1, LONGEST_CONTRACT)]
    signing_bonus: Annotated[WholePercent, rule("The per cent of each payment that goes to the player's own account.")]
    value_scale: Annotated[
        int, rule("Market value is this times a player's overall to the power `value_power`.", 1000, 10**6)
    ]
    value_power: Annotated[
        float, rule("The higher this power is, the more steeply market value rises with overall.", 0, 2)
    ]

    def market_value(self, overall: float) -> int:
        """The nudges keep rounding error from costing a whole number its floor."""
        return self._market_values[int(overall + 1e-9)]

    def bonus_from(self, payment: int) -> int:
        """The part of a contract's payment that goes to the player's own account."""
        return payment * self.signing_bonus // 100

    @cached_property
    def _market_values(self) -> tuple[int, ...]:
        return tuple(int(self.value_scale * overall**self.value_power + 1e-6) for overall in range(101))


class MarketRules(Section, frozen=True):
    """Offers, scouting, and the going rate, which is what clubs usually pay for a season of a player."""

    largest_squad: Annotated[int, rule("The most players that a club can have, counting its offers.", PLACES + 1, 40)]
    premium_from: Annotated[Percent, rule("Up to this overall, the going rate is just the market value.")]
    premium: Annotated[float, rule("The going rate grows by this share for each point above `premium_from`.", 0, 0.1)]
    decision_days: Annotated[int, rule("A player accepts his best offer when it has stood for this many days.", 1, 14)]
    lapse_days: Annotated[int, rule("An offer that has not been accepted lapses after this many days.", 1, 28)]
    snub_days: Annotated[int, rule("Days for which a player ignores you after you withdraw his best offer.", 0, 365)]
    own_offer_days: Annotated[int, rule("Days for which an offer to your own player waits for your answer.", 1, 28)]
    yearly_growth: Annotated[
        Share, rule("Clubs expect a player to close this share of the gap to his potential each season.")
    ]
    yearly_decline: Annotated[
        Multiple, rule("Overall that clubs expect a player to lose in a season, for each year into his decline.")
    ]
    scout_width: Annotated[
        float, rule("The width of the range that scouts give for a young player's peak overall.", 0, 50)
    ]
    scout_width_per_level: Annotated[
        float, rule("Each level of the academy narrows the scouts' range by this much.", 0, 10)
    ]
    own_scout_width: Annotated[float, rule("The width of the scouts' range for a club's own players.", 0, 50)]
    cash_seasons: Annotated[
        int, rule("For any later season, a club may promise its income, plus its cash divided by this.", 1, 20)
    ]
    scout_years: Annotated[
        int, rule("A scout's range narrows to nothing over this many years before a player declines.", 1, 20)
    ]

    def conflicts(self) -> Iterator[Conflict]:
        if self.lapse_days < self.decision_days:
            yield Conflict("lapse_days", tr("It must be at least decision_days, or every offer would lapse."))
        if self.scout_width < TOP_LEVEL * self.scout_width_per_level:
            yield Conflict(
                "scout_width", tr("It must be at least {times} times scout_width_per_level.", times=TOP_LEVEL)
            )


class DealRules(Section, frozen=True):
    """Deals between clubs. A player's surplus is what his later seasons are worth above their price."""

    last_week: Annotated[int, rule("The last week of the season in which deals can be made.", 1, 100)]
    pay: Annotated[Multiple, rule("A buyer pays this share of what the rest of a player's season is worth.")]
    pay_surplus: Annotated[Multiple, rule("A buyer also pays this share of his surplus.")]
    ask_starter: Annotated[
        Multiple, rule("For a player whom it needs, a seller asks this multiple of his season's worth.")
    ]
    ask_spare: Annotated[
        Multiple, rule("For a player whom it can spare, a seller asks this multiple of his season's worth.")
    ]
    ask_surplus: Annotated[Multiple, rule("A seller also asks this multiple of his surplus.")]
    keen: Annotated[Multiple, rule("A club that goes shopping will pay up to this multiple of a player's worth.")]
    gift: Annotated[
        WholeMoney, rule("The league lets a deal pay this much over the asking price, or else double that price.")
    ]
    days_open: Annotated[int, rule("Days for which a deal that is offered to you stays open.", 1, 28)]
    approach: Annotated[Share, rule("The chance each week that a club offers you a deal.")]
