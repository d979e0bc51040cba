"""A career as a player, and founding a club."""

from collections.abc import Mapping
from typing import Annotated

from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.rules.fields import (
    ByDivision,
    Multiple,
    Outcomes,
    Overall,
    PlayerAge,
    Points,
    Span,
    WholeMoney,
    Word,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Section

_Size = Annotated[float, within(-100, 100)]
_Count = Annotated[int, within(1, 1000)]
_Mark = Annotated[float, within(1, 10)]
_Weeks = Annotated[int, within(1, 30)]
_Payment = Annotated[int, within(-(10**10), 10**10)]


class LifeRules(Section, frozen=True):
    """Your career as a player: how it starts, and how it ends."""

    age: Annotated[PlayerAge, rule("Your age when you start.")]
    overall: Annotated[Overall, rule("Your overall, once training has brought your skills up to their first caps.")]
    unripe: Annotated[float, rule("The share of that level at which your skills start.", 0.3, 1)]
    growth: Annotated[Percent, rule("How far each skill can grow beyond its first cap, without extra work.")]
    savings: Annotated[WholeMoney, rule("What you start with.")]
    gifts: Annotated[tuple[Word, ...], length(1, 30), rule("The traits that you can choose as your gift.")]
    flaws: Annotated[tuple[Word, ...], length(1, 30), rule("The traits that you can choose as your flaw.")]
    rival_overall: Annotated[Overall, rule("Your rival's first overall.")]
    rival_growth: Annotated[Percent, rule("How far each of his skills can grow.")]
    most_earned: Annotated[int, rule("The most traits that you can earn by how you play.", 0, 10)]
    days_between: Annotated[Span[Annotated[int, within(1, 100)]], rule("The days between your dilemmas.")]
    retires_from: Annotated[PlayerAge, rule("From this age you can announce your retirement.")]
    reputation: Annotated[Share, rule("The reputation as a manager that each point of your fame earns.")]
    most_reputation: Annotated[Percent, rule("The most that fame can earn.")]
    liked: Annotated[Share, rule("The reputation that each point of your standing with the fans earns.")]


class StandingRules(Section, frozen=True):
    """How you stand with your manager, your team-mates and the fans, and the strain on you. Each runs from 0 to 100."""

    trust: Annotated[Percent, rule("Where the manager's trust starts, and what it drifts back to.")]
    mates: Annotated[Percent, rule("The same for your team-mates.")]
    popularity: Annotated[Percent, rule("The same for the fans.")]
    drift: Annotated[Share, rule("The share of the way that each drifts back in a week.")]
    favour: Annotated[
        Share, rule("What each point of trust above its start adds to your rating, when he picks a team.")
    ]
    sought: Annotated[
        Span[Share],
        rule("The chance that a team-mate picks you out with a pass, if they loathe you and if they love you."),
    ]
    calling_for_it: Annotated[Share, rule("Added to that chance while you play your own moments.")]
    sharpness: Annotated[Outcomes, rule("Added to your roll when you challenge, in a moment that you play yourself.")]
    stakes: Annotated[
        Multiple, rule("What multiplies the gain from outguessing the other side in such a moment, and the loss.")
    ]
    openings: Annotated[
        int,
        rule("The passes that are open to you in a moment, and the runs. In range of goal, shots replace some.", 1, 6),
    ]
    par: Annotated[_Mark, rule("The mark that leaves the manager's trust as it was.")]
    per_mark: Annotated[
        Points, rule("The trust that you win for each point of your mark above that, or lose below it.")
    ]
    on_loan: Annotated[Points, rule("The same for your recent marks, when you come back from a loan.")]
    task_done: Annotated[Points, rule("The trust that you win by doing what the manager asked for in a match.")]
    task_failed: Annotated[Points, rule("The trust that you lose by failing to.")]
    study_limit: Annotated[Percent, rule("Free time raises his trust no higher than this. Matches must do the rest.")]
    harder_from: Annotated[Percent, rule("A manager who trusts you this much asks for one more of everything.")]
    per_assist: Annotated[Points, rule("What an assist wins you with your team-mates.")]
    selfish: Annotated[int, rule("This many more runs and shots than passes, in one match, annoy them.", 1, 70)]
    annoyed: Annotated[Points, rule("What that loses you.")]
    per_goal: Annotated[Points, rule("What a goal wins you with the fans.")]
    fine_mark: Annotated[_Mark, rule("From this mark, a match is a fine one.")]
    per_fine_match: Annotated[Points, rule("What a fine match wins you with the fans.")]
    per_honour: Annotated[Points, rule("What an award, or a season's goal, wins you with them.")]
    per_match: Annotated[Points, rule("The strain of playing a match.")]
    recovery: Annotated[Percent, rule("The strain that passes in a week.")]
    drain: Annotated[Share, rule("What each point of strain takes off the most energy that you can have.")]
    injury: Annotated[Share, rule("The chance of an injury in a week of full strain. At half strain it is a quarter.")]
    blunting: Annotated[Share, rule("The share of extra work that is wasted at full strain.")]
    weary: Annotated[Percent, rule("A routine gives way to rest when it would take the strain above this.")]
    mastery: Annotated[float, rule("Extra work gives less when a skill is within this of 100.", 1, 100)]
    captain: Annotated[Percent, rule("What you need with both the manager and your team-mates, to be made captain.")]
    captain_matches: Annotated[int, rule("The matches for the club that you need as well.", 0, 1000)]
    deposed: Annotated[Percent, rule("You lose the captaincy if either falls below this.")]


class PastimeRules(Section, frozen=True):
    """What one use of your week does."""

    trust: Annotated[_Size, rule("Added to the manager's trust.")]
    mates: Annotated[_Size, rule("Added to your standing with your team-mates.")]
    popularity: Annotated[_Size, rule("Added to your standing with the fans.")]
    strain: Annotated[_Size, rule("Added to the strain on you.")]
    morale: Annotated[_Size, rule("Added to your morale.")]
    skill: Annotated[Points, rule("Added for good to a skill that you choose.")]
    leadership: Annotated[Points, rule("Added for good to your leadership.")]
    bond: Annotated[Percent, rule("Added to your bond with a team-mate whom you choose.")]
    heals: Annotated[int, rule("The days taken off an injury.", 0, 100)]
    pay: Annotated[Multiple, rule("What it pays, as a multiple of a sponsor's fee.")]


class PartRules(Section, frozen=True):
    """What is asked of you in one role."""

    tasks: Annotated[Mapping[Deed, _Count], length(1, 9), rule("The manager asks for one of these in each match.")]
    eager: Annotated[
        float, rule("What multiplies your odds of being the one to challenge, when you play your own moments.", 0.1, 20)
    ]
    challenges: Annotated[int, rule("The most challenges that you play yourself in a match.", 0, 100)]
    goal: Annotated[Deed, rule("What one of each season's goals counts.")]
    rate: Annotated[float, rule("How many of them that goal asks for, for each match that you can expect.", 0, 20)]


class EarnedTraitRules(Section, frozen=True):
    """A trait that you earn by how you play."""

    deed: Annotated[Deed, rule("What earns it.")] = Deed.MATCHES
    needs: Annotated[_Count, rule("How many of them.")] = 100


class OwnMarketRules(Section, frozen=True):
    """Clubs' interest in your own player, and what he earns."""

    standard: Annotated[ByDivision[Percent], rule("No club wants you in its eight if your rating is below this.")]
    reach: Annotated[Points, rule("A better club wants you as a reserve if you are this near to its last starter.")]
    reserve_pay: Annotated[Multiple, rule("What it pays, as a multiple of your going rate.")]
    fame_pay: Annotated[Share, rule("What is added to an offer if the fans adore you.")]
    form: Annotated[Points, rule("The rating that clubs add for each point by which your recent marks are above par.")]
    place_price: Annotated[
        Share, rule("What a club thinks that a promise of a place costs it, as a share of the price.")
    ]
    promised: Annotated[Share, rule("The share of the league's matches that a promise of a place gives you.")]
    fee: Annotated[Multiple, rule("What a buyer pays your club, as a multiple of what your contract is worth.")]
    approach_weeks: Annotated[_Weeks, rule("The weeks between approaches from clubs of a higher division.")]
    request_weeks: Annotated[_Weeks, rule("The weeks before your manager will hear another request.")]
    request: Annotated[Percent, rule("The trust that you lose by asking for a transfer. A fiery manager takes double.")]
    sponsor: Annotated[ByDivision[WholeMoney], rule("A sponsor's fee for a day, if your standing with the fans is 50.")]
    match_fee: Annotated[Multiple, rule("The share of that fee that they pay for each point of a mark above 6.")]
    goal_bonus: Annotated[Share, rule("What reaching a season's goal pays, as a share of your going rate.")]
    regular: Annotated[Span[Share], rule("The share of the league's matches that a reserve and a starter aim to play.")]
    goal_growth: Annotated[Points, rule("The overall that a young player aims to gain in a season.")]


class OwnAgentRules(Section, frozen=True):
    """One of the agents whom your own player can hire."""

    cut: Annotated[Share, rule("His share of all that you earn.")]
    give: Annotated[Share, rule("The most by which he can talk a club's offer up.")]
    contacts: Annotated[Points, rule("The rating that he adds in other clubs' eyes.")]
    sponsors: Annotated[Multiple, rule("What multiplies a sponsor's fee.")]


class LuxuryRules(Section, frozen=True):
    """Something that your own player can buy."""

    costs: Annotated[tuple[WholeMoney, ...], length(1, 5), rule("The price of each level.")]
    effect: Annotated[
        Percent,
        rule(
            "What each level gives: the per cent that a trainer adds to extra work, or a rig to your strength; the "
            "strain that a pod takes off each week; or what a fan club adds to the level that the fans drift back to."
        ),
    ]


class FoundingRules(Section, frozen=True):
    """Founding a club."""

    homes: Annotated[int, rule("The home worlds that you can choose from.", 1, 30)]
    fans: Annotated[
        Span[Annotated[float, within(0.2, 3)]],
        rule("What multiplies your first following, on the least and on the most peopled of them."),
    ]
    neighbourhood: Annotated[float, rule("The light years within which a free world counts as a neighbour.", 1, 10_000)]
    fan_club: Annotated[Share, rule("What each level of your own fan club adds to that following.")]
    spare: Annotated[Share, rule("The share of the budget that the advice keeps back, while it fills the stacks.")]
    youths: Annotated[
        int, rule("The young players who must each play half of the league's matches for a foundation.", 1, 8)
    ]


class BackerRules(Section, frozen=True):
    """Someone who can back a club that you found."""

    cash: Annotated[WholeMoney, rule("What he pays in on the first day.")]
    fans: Annotated[float, rule("What multiplies the club's first following.", 0.2, 3)]
    levels: Annotated[int, rule("Levels added to its academy and to its training ground.", 0, 4)]
    seasons: Annotated[int, rule("The seasons that his terms run for.", 1, 20)]
    met: Annotated[_Payment, rule("What the club receives at the end of a season in which it met his terms.")]
    missed: Annotated[
        _Payment, rule("What it receives after one in which it did not. A magnate waits until the last season.")
    ]
