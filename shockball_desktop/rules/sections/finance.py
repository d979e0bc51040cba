"""What clubs earn, build and owe."""

from collections.abc import Iterator
from typing import Annotated

from shockball_desktop.domain.ranges import TOP_LEVEL, Share
from shockball_desktop.rules.fields import (
    ByDivision,
    LevelCosts,
    Money,
    Multiple,
    WholePercent,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr

_Crowd = Annotated[int, within(100, 10**6)]
_Ticket = Annotated[int, within(1, 10_000)]
_Income = Annotated[float, within(10**6, 10**10)]
_Level = Annotated[float, within(1, TOP_LEVEL)]


class IncomeRules(Section, frozen=True):
    """A club's income. Sponsors make up whatever its gate, prizes and home world leave of an ordinary income."""

    season: Annotated[ByDivision[_Income], rule("The ordinary income: what a usual club takes in a season.")]
    prizes: Annotated[Share, rule("The mean league prize, as a share of an ordinary income.")]
    prize_tilt: Annotated[
        Share, rule("The champion's prize is this share above the mean, and the last club's as far below.")
    ]
    cup_round: Annotated[
        float, rule("The prize for winning a cup tie in the round that `cup_paid_rounds` names.", 0, 10**9)
    ]
    cup_growth: Annotated[float, rule("Each round of the cup pays this many times as much as the one before.", 1, 3)]
    cup_paid_rounds: Annotated[int, rule("The round that pays `cup_round`, counting back from the final as 1.", 1, 10)]
    least_sponsorship: Annotated[Share, rule("Sponsors pay at least this share of an ordinary income.")]
    levy_above: Annotated[float, rule("Cash above this many seasons' income is levied when a season ends.", 0, 100)]
    levy: Annotated[Share, rule("The share of such spare cash that the league takes.")]
    wage_ceiling: Annotated[
        float, rule("A club whose contracts cost more than this many ordinary incomes is taxed on the rest.", 0.5, 100)
    ]
    wage_tax: Annotated[Share, rule("The rate of that tax. It is shared among the other clubs of the division.")]
    parachute: Annotated[Share, rule("A relegated club is paid this share of its lost income, once.")]
    staff: Annotated[
        Share,
        rule("A season's cost of all staff but the five whom a club hires by name, as a share of an ordinary income."),
    ]


class GateRules(Section, frozen=True):
    """Fans, tickets and crowds."""

    fans: Annotated[ByDivision[_Crowd], rule("How many fans a usual club has.")]
    ticket: Annotated[ByDivision[_Ticket], rule("The price of a ticket that fans think fair.")]
    dearest: Annotated[_Ticket, rule("The most that a ticket may cost.")]
    mood: Annotated[
        float,
        rule("Added to the crowd for each point of the fans' mood above 50, and taken off for each below.", 0, 0.02),
    ]
    cup: Annotated[Multiple, rule("A cup crowd, as a multiple of a league crowd.")]
    fan_pull: Annotated[
        float, rule("Each season, a club's fans move this share of the way to their usual number.", 0.3, 1)
    ]
    success: Annotated[
        Share, rule("The champion's usual number of fans is this share higher, and the last club's as much lower.")
    ]
    greed: Annotated[
        float, rule("The share of its fans that a club loses in a season at double the fair price.", 0, 0.3)
    ]
    seats: Annotated[tuple[_Crowd, ...], length(TOP_LEVEL), rule("The seats in a stadium of each level.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.dearest < max(self.ticket):
            yield Conflict("dearest", tr("It must be at least the highest fair price in ticket."))


class FacilityRules(Section, frozen=True):
    """What one kind of building costs."""

    costs: Annotated[LevelCosts, rule("The cost of reaching each level after the first.")]
    upkeep: Annotated[Money, rule("A season's upkeep, for each level.")]


class BuildingRules(Section, frozen=True):
    """What is true of every building."""

    starting_level: Annotated[ByDivision[_Level], rule("The level of a club's buildings in a new career.")]
    resale: Annotated[Share, rule("The share of a level's cost that selling it brings back.")]
    polish_per_level: Annotated[
        Multiple,
        rule(
            "The overall that each later level of the training ground adds in a season to anyone who trains fully, "
            "whatever his age or potential."
        ),
    ]
    teaching_per_level: Annotated[
        Share, rule("Added to the pace of scholars' growth for each later level of the academy.")
    ]
    growth_per_level: Annotated[
        Share, rule("Each level of the training ground after the first speeds growth by this share.")
    ]


class DebtRules(Section, frozen=True):
    """Debt, and the league's rescue of a club."""

    interest: Annotated[float, rule("The share of a debt that is added to it each week.", 0, 0.03)]
    rescue: Annotated[Multiple, rule("A rescue takes players and buildings that cost this many times the debt.")]
    rescue_confidence: Annotated[WholePercent, rule("The board's confidence that a rescue costs you.")]
