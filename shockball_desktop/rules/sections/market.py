"""Contracts, bidding, deals between clubs, and scouting."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated

from shockball_desktop.domain.contract import LONGEST_CONTRACT
from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.domain.tactics import PLACES
from shockball_desktop.rules.fields import (
    Multiple,
    Overall,
    PlayerAge,
    Points,
    Span,
    WholeMoney,
    WholePercent,
    among,
    every,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr

ERRANDS = ("player", "club", "region")
ErrandName = Annotated[str, among(ERRANDS)]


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
    """Offers, and the going rate, which is what clubs usually pay for a season of a player."""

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
    cash_seasons: Annotated[
        int, rule("For any later season, a club may promise its income, plus its cash divided by this.", 1, 20)
    ]
    advised_ceiling: Annotated[
        Multiple, rule("The ceiling that the offer form suggests, as a multiple of the going rate.")
    ]
    win_per_point: Annotated[
        Share, rule("Forecasts take one point of rating on every starter to add this much to the chance of a win.")
    ]

    def conflicts(self) -> Iterator[Conflict]:
        if self.lapse_days < self.decision_days:
            yield Conflict("lapse_days", tr("It must be at least decision_days, or every offer would lapse."))


class AppealRules(Section, frozen=True):
    """How a free agent weighs offers. Each is a per cent that he adds to the price, or takes from it."""

    starting: Annotated[
        Points, rule("For a place among the club's best eight. A place on the bench takes as much away.")
    ]
    per_division: Annotated[Points, rule("For each division above the middle one.")]
    home: Annotated[Points, rule("For the club of the world that he grew up on.")]
    friend: Annotated[Points, rule("For a club at which an old friend plays.")]
    reputation: Annotated[Points, rule("For a manager with the highest reputation. The lowest takes as much away.")]
    security: Annotated[Points, rule("From a veteran, for each season after the first.")]
    promotion: Annotated[Points, rule("From a player who wants to win, for a promise of promotion.")]
    wanted: Annotated[Multiple, rule("Multiplies whichever of these he wants most.")]
    mercenary: Annotated[Share, rule("Multiplies all of them, if what he wants most is money.")]


class RenewalRules(Section, frozen=True):
    """Talks with a club's own player about a new contract."""

    opening: Annotated[Multiple, rule("He first asks this multiple of what the league would expect him to be worth.")]
    most_give: Annotated[Share, rule("He secretly would settle for less, by up to this share.")]
    concession: Annotated[
        float, rule("When he refuses an offer, he comes about this share of the way down to his least.", 0, 0.5)
    ]
    patience: Annotated[
        int, rule("The offers that he refuses before he stops bargaining. A happy player allows one more.", 1, 10)
    ]
    insult: Annotated[Share, rule("An offer that is this share under what he asks costs twice the patience.")]
    sulk: Annotated[Share, rule("Once he has stopped bargaining, he asks this share more than he did at first.")]
    hurt: Annotated[Points, rule("The morale that he then loses.")]
    promise: Annotated[Share, rule("What he takes off his price for a promise that he cares about.")]
    starts: Annotated[
        Share, rule("A promise of a regular place, or a loan, is for this share of the league matches that are left.")
    ]
    notice_weeks: Annotated[
        int, rule("Weeks before the deals close at which you are told whose contracts are ending.", 0, 10)
    ]


class DealRules(Section, frozen=True):
    """Deals between clubs. A player's worth is the going rate of what is left of his contract."""

    last_week: Annotated[
        int, rule("The last week of the season in which deals can be made. Its Sunday is deadline day.", 1, 100)
    ]
    pay: Annotated[Multiple, rule("A buyer pays at least this multiple of the worth of a player who would improve it.")]
    pay_per_point: Annotated[Share, rule("It adds this to the multiple for each point that he would add.")]
    most_pay: Annotated[Multiple, rule("Need alone takes the multiple no higher than this.")]
    hawked: Annotated[
        Share, rule("It takes this from the multiple if you offer it the player, and it did not come for him.")
    ]
    ask_starter: Annotated[Multiple, rule("For a player whom it needs, a seller asks this multiple of his worth.")]
    ask_step_up: Annotated[Multiple, rule("The same, when the buyer is in a higher division.")]
    ask_spare: Annotated[Multiple, rule("For a player whom it can spare, a seller asks this multiple.")]
    ask_listed: Annotated[Multiple, rule("For a player on its transfer list, a seller asks this multiple.")]
    plan: Annotated[Share, rule("What a club's plan adds to either multiple, or takes from it.")]
    deadline: Annotated[
        Share, rule("On deadline day, buyers add this to their multiple, and sellers take it off listed players.")
    ]
    ask_world: Annotated[Multiple, rule("For a world, a seller asks at least this multiple of what it gains from it.")]
    pay_asset: Annotated[Multiple, rule("For a world or a coach, a buyer pays this multiple of the usual price.")]
    later_weight: Annotated[Share, rule("The part of a premium or a discount that also applies to his later seasons.")]
    loan_fee: Annotated[Multiple, rule("A loan costs this multiple of the going rate for the rest of the season.")]
    most_borrowed: Annotated[int, rule("The most players that a club can have on loan at once.", 0, 10)]
    veteran: Annotated[PlayerAge, rule("From this age, a player likes long contracts, and will move down a division.")]
    most_give: Annotated[
        Share, rule("A club secretly would give way on its price, by up to this share of the worth at stake.")
    ]
    talk_days: Annotated[int, rule("Days that a club takes to answer if you offer less than it asks.", 1, 14)]
    firm_days: Annotated[int, rule("Days for which a club will not haggle after it has refused you.", 0, 365)]
    step_in: Annotated[Share, rule("The chance, for each day of your talks, that a rival who would pay more steps in.")]
    gift: Annotated[
        WholeMoney, rule("The league lets a deal pay this much over the asking price, or else double that price.")
    ]
    days_open: Annotated[int, rule("Days for which a deal that is offered to you stays open.", 1, 28)]
    days_between_bids: Annotated[
        Span[Annotated[int, within(1, 365)]],
        rule("The fewest and the most days between unasked bids for your players."),
    ]
    listed_bids: Annotated[Share, rule("The chance each day that a club bids for a player whom you have listed.")]
    approach: Annotated[Share, rule("The chance each week that a club offers to buy one of your worlds.")]
    unwanted: Annotated[Points, rule("The morale that a player loses while he is listed for sale against his wishes.")]
    blocked: Annotated[
        Points, rule("The morale that a player loses if you refuse a bid for him that he wanted, or let it lapse.")
    ]


class MissionRules(Section, frozen=True):
    """One kind of trip."""

    days: Annotated[int, rule("How long it takes an ordinary scout.", 1, 100)]
    cost: Annotated[WholeMoney, rule("What it costs.")]
    points: Annotated[int, rule("The points of knowledge that it gives about each player whom he sees.", 0, 500)]


class ScoutingRules(Section, frozen=True):
    """What a club knows of a stranger. Points of knowledge take it through four levels, the last of which is exact."""

    levels: Annotated[
        tuple[Annotated[int, within(1, 500)], ...],
        length(3),
        rule("The points that reach the second, third and last level."),
    ]
    skill_widths: Annotated[
        tuple[Points, ...], length(3), rule("The width of a skill's range at the first three levels.")
    ]
    peak_widths: Annotated[
        tuple[Annotated[float, within(1, 50)], ...],
        length(4),
        rule("The width of a young player's range of peaks at each level."),
    ]
    years: Annotated[int, rule("That range narrows to nothing over this many years before a player declines.", 1, 20)]
    same_division: Annotated[WholePercent, rule("Points about every player in the club's own division.")]
    computer: Annotated[
        WholePercent, rule("Points that a computer's club has about anyone, in place of its scout's trips.")
    ]
    per_match: Annotated[WholePercent, rule("Points for each match that he plays against you.")]
    kept: Annotated[Share, rule("The share of your points that is left when the season turns.")]
    most_missions: Annotated[int, rule("The trips that your scout's team can make at once.", 1, 10)]
    missions: Annotated[
        Mapping[ErrandName, MissionRules], every(ERRANDS), rule("Each kind of trip that a scout can make.")
    ]
    find: Annotated[Share, rule("The chance that an ordinary scout finds an unknown player on a trip to a region.")]
    find_ages: Annotated[Span[PlayerAge], rule("The ages of such players.")]
    find_overall: Annotated[Overall, rule("Their mean overall.")]
    find_judgement: Annotated[float, rule("The scout's effect on ranges, times this, is added to that.", 0, 50)]
    find_again: Annotated[Share, rule("Each find multiplies the chance of another in the same season by this.")]
