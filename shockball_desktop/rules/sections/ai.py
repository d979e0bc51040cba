"""How the computer runs a club. The user's assistants follow the same rules."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.fields import (
    Money,
    Multiple,
    PlayerAge,
    Points,
    Span,
    WholeMoney,
    among,
    every,
    hint,
    rule,
    within,
)
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import Phrase, tr

ASSIGNMENTS = ("spy", "scout", "stir", "hound", "guard")
_Assignment = Annotated[str, among(ASSIGNMENTS)]
_Odds = Annotated[int, within(0, 1000)]
_Drills = Annotated[
    str,
    Meta(pattern=r"\A[WGC]{4}\Z"),
    hint(Phrase("It is four of the letters W, G and C, for wing, guard and center.")),
]


class AiRules(Section, frozen=True):
    """How a computer club, or an assistant, handles players and money."""

    reserve: Annotated[Share, rule("The share of a season's income that it keeps back.")]
    wage_share: Annotated[Multiple, rule("The share of its income, after running costs, that it spends on contracts.")]
    wealth_share: Annotated[Share, rule("The share of its spare cash that it adds to a season's budget for contracts.")]
    least_gain: Annotated[Points, rule("A newcomer must be this many points better than the player whom he displaces.")]
    opening_bid: Annotated[Multiple, rule("Its first bid for a player, as a share of the going rate.")]
    raise_by: Annotated[Share, rule("It beats a rival's bid by at least this share.")]
    appetite: Annotated[
        Span[Multiple], rule("The most that a poor club and a rich one will bid, as multiples of the going rate.")
    ]
    taste: Annotated[Share, rule("How widely clubs' opinions of one player's worth differ, as a share of it.")]
    keep: Annotated[
        Span[Multiple], rule("It renews a player whose price is between these multiples of its budget for one place.")
    ]
    let_go: Annotated[Share, rule("The share of such players whom it lets leave anyway.")]
    early_share: Annotated[
        Share, rule("The share of next season's budget that it spends before it knows its division.")
    ]
    fresh: Annotated[
        Percent, rule("On the eve and the day of a match, it rests a player who has less energy than this.")
    ]
    rested: Annotated[Percent, rule("On other days, it rests a player who has less energy than this.")]
    young: Annotated[PlayerAge, rule("Up to this age, a player is offered three seasons.")]
    later_shares: Annotated[
        tuple[Multiple, Multiple],
        rule("It signs a free agent only within these shares of its next two seasons' income."),
    ]
    long_injury: Annotated[int, rule("It does not count on a player who is out for this many days.", 1, 365)]
    least_share: Annotated[
        Share, rule("When it bids, it keeps this much of an even share of its money for each other empty place.")
    ]
    reserve_weight: Annotated[
        Share, rule("What a better reserve is worth to it, as a share of a better first-team player.")
    ]
    fit_within: Annotated[
        int, rule("In a deal, it pays only for a player who will be fit within this many days.", 0, 365)
    ]
    shopping_days: Annotated[int, rule("While deals are open, it looks for one once in this many days.", 1, 100)]
    shoppers: Annotated[int, rule("It then visits this many clubs, and reads the transfer list.", 1, 30)]
    transfer_share: Annotated[
        Span[Share],
        rule("The share of an income that it will spend on deals beyond its spare cash, and the same if it contends."),
    ]
    most_bought: Annotated[int, rule("It buys or borrows nobody once this many have joined it in a season.", 0, 40)]
    contenders: Annotated[Share, rule("It plans to contend if it is in this top share of its division.")]
    overspent: Annotated[
        Multiple, rule("It cuts costs if its contracts are over this multiple of what it can spend on them.")
    ]
    haggle: Annotated[Share, rule("In a renewal it first offers this share less than the player asks.")]
    scholars: Annotated[int, rule("The scholars that it keeps when a season starts.", 0, 50)]
    patience: Annotated[int, rule("It judges a scholar by what he should be this many seasons on.", 0, 10)]
    prospect_margin: Annotated[
        Points, rule("It signs a scholar who should by then be within this much of its division's usual overall.")
    ]
    bargain: Annotated[
        Multiple, rule("It also signs one whose going rate should by then be this multiple of his price.")
    ]
    scout_finds: Annotated[int, rule("How many players the scouting assistant shortlists.", 0, 20)]
    # The shortest season that the league's rules allow has 19 weeks.
    money_week: Annotated[int, rule("The week in which it prices its tickets, and builds or sells.", 1, 19)]
    deep_debt: Annotated[Share, rule("It asks for a rescue when its debt is over this share of an ordinary income.")]
    builds_below: Annotated[Share, rule("It builds while its upkeep is under this share of an ordinary income.")]
    sells_above: Annotated[
        Share, rule("It sells a level of a building when its upkeep is over this share of an ordinary income.")
    ]
    drills: Annotated[
        Mapping[Role, _Drills], every(Role), rule("The regimens that it gives a player of each role, in turn.")
    ]
    stopgap: Annotated[
        Multiple,
        rule("It signs a player for one season only, if eleven like him would cost under this share of its income."),
    ]
    longer_contract: Annotated[
        Multiple, rule("The most that it will pay for a longer contract, as a multiple of its bid for one season.")
    ]
    takings_kept: Annotated[Share, rule("The share of this season's takings that it keeps to pay for the next.")]
    crowded: Annotated[Multiple, rule("It enlarges its stadium when it has more than this many fans for each seat.")]
    least_bid: Annotated[Share, rule("It bids unasked only if it can offer this share of what it would ask for him.")]

    def conflicts(self) -> Iterator[Conflict]:
        if self.sells_above < self.builds_below:
            yield Conflict("sells_above", tr("It must be at least builds_below, or clubs would sell what they build."))


class PlannerRules(Section, frozen=True):
    """How a computer club, or an assistant, handles worlds, coaches and research."""

    filled: Annotated[Share, rule("The share of a new colony's people that it expects to win over.")]
    stays_firm: Annotated[
        Share, rule("The chance that it gives to its agent's revolt succeeding in spite of the holder.")
    ]
    settlers: Annotated[Share, rule("The most of your ready staff that it suggests you send on one expedition.")]
    boldest: Annotated[Share, rule("The most of an ordinary income that it spends to raise a building by a level.")]
    promoters: Annotated[Multiple, rule("How many promoters it sends on a tour for each ultra.")]
    better_coach: Annotated[Share, rule("A coach is worth poaching if his ability beats its own coach's by this much.")]
    every: Annotated[int, rule("Weeks between its looks at the map.", 2, 50)]
    horizon: Annotated[float, rule("The seasons within which a world must repay its cost.", 1, 20)]
    least_gain: Annotated[Money, rule("The profit that it must expect before it goes on tour.")]
    tour_shyness: Annotated[
        Share, rule("The share of a tour's gain that it discounts for the grudge, unless it wants revenge.")
    ]
    reserve: Annotated[Share, rule("The share of a season's income that it will not spend on the galaxy.")]
    reach: Annotated[float, rule("How far it looks for a rival's world, in light years.", 0, 200_000)]
    worth_seasons: Annotated[Points, rule("No club sells a world for less than this many seasons of its income.")]
    alarm: Annotated[
        Percent, rule("The discord on a world, or the pressure on a coach, at which it acts, and you are warned.")
    ]
    research_share: Annotated[
        Share, rule("It researches while the upkeep of research is under this share of its income.")
    ]
    poaching: Annotated[Share, rule("The chance each season that it looks for a better coach.")]
    nearest: Annotated[
        int, rule("How many of its rivals' nearest worlds it considers, and of the nearest that breed a skill.", 0, 50)
    ]
    closer_looks: Annotated[int, rule("For how many of those worlds it prices a tour and a deal.", 0, 10)]
    stir_looks: Annotated[int, rule("How many of those worlds it considers stirring.", 0, 10)]
    worth_listing: Annotated[WholeMoney, rule("The least expected profit for which the map lists a world.")]
    sites: Annotated[
        int, rule("How many of the best free worlds it knows of, round its home and round each relay.", 1, 200)
    ]
    studies_with: Annotated[
        Points, rule("A top-division club studies the machines if it can spare this many times the cost.")
    ]
    designs_every: Annotated[int, rule("Seasons between its new designs of rigs.", 1, 100)]
    taste: Annotated[Share, rule("How far its liking for each knack of a rig can stray from that knack's use.")]
    research_week: Annotated[
        int, rule("The week in which it researches, counted from 0 in each run of `every` weeks.", 0, 49)
    ]
    poaching_week: Annotated[int, rule("The week of the season in which it looks for a better coach.", 1, 19)]
    calm: Annotated[Share, rule("It brings a steward home when discord is below this share of `alarm`.")]
    assignments: Annotated[
        Mapping[_Assignment, _Odds],
        every(ASSIGNMENTS),
        rule("The odds of each assignment being its agent's for a season."),
    ]
    coach_tours_weeks: Annotated[
        int, rule("A club sends its coach on any tour that starts in this many last weeks of a season.", 0, 30)
    ]

    def conflicts(self) -> Iterator[Conflict]:
        if self.research_week >= self.every:
            yield Conflict(
                "research_week", tr("It must be less than the rule called every, or no club would research.")
            )
        if not any(self.assignments.values()):
            yield Conflict("assignments", tr("At least one of the odds must be above 0."))
