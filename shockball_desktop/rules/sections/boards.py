"""Boards, fans, rivalries and managers."""

from collections.abc import Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import MOST_CLUBS, Percent, Share
from shockball_desktop.rules.fields import ByDivision, Multiple, Points, Span, WholePercent, among, every, rule, within
from shockball_desktop.rules.section import Section

_SLIGHTS = ("rout", "cup", "sacking", "job", "coach", "deal")
_Confidence = Annotated[float, within(0, 50)]


class BoardRules(Section, frozen=True):
    """A board's target for its manager, and its confidence in him, which runs from 0 to 100."""

    confidence: Annotated[WholePercent, rule("The board's confidence in a new manager.")]
    slack: Annotated[int, rule("The target is this many places below the squad's rank in strength.", 0, MOST_CLUBS)]
    review_weeks: Annotated[int, rule("The weeks between its reviews during the league.", 1, 30)]
    monthly_per_place: Annotated[
        _Confidence, rule("Won at a review for each place above the target, or lost for each below.")
    ]
    monthly_places: Annotated[int, rule("No more than this many places count at a review.", 1, MOST_CLUBS)]
    monthly_per_result: Annotated[
        _Confidence, rule("Won at a review for each win in the last five matches, or lost for each defeat.")
    ]
    monthly_per_fan: Annotated[
        Share, rule("Won at a review for each point of the fans' mood above 50, or lost for each below.")
    ]
    monthly_debt: Annotated[WholePercent, rule("Lost at a review if the club is in debt.")]
    monthly_per_rebel: Annotated[WholePercent, rule("Lost at a review for each player who has demanded a transfer.")]
    crisis: Annotated[
        int, rule("After this many defeats in a row, the board does not wait for its next review.", 2, 50)
    ]
    warns_below: Annotated[WholePercent, rule("The board warns its manager when its confidence is below this.")]
    ultimatum_below: Annotated[WholePercent, rule("Below this, a board that has given its warning sets an ultimatum.")]
    ultimatum_matches: Annotated[int, rule("The league matches that an ultimatum runs for.", 1, 20)]
    ultimatum_share: Annotated[Share, rule("The share of those matches' points that the manager must take.")]
    reprieve: Annotated[WholePercent, rule("Confidence won by meeting an ultimatum.")]
    per_place: Annotated[
        WholePercent, rule("Won when the season ends for each place above the target, or lost for each below.")
    ]
    met: Annotated[WholePercent, rule("Confidence won for meeting the target, or lost for missing it.")]
    cup: Annotated[WholePercent, rule("Confidence won by winning the cup.")]
    debt: Annotated[WholePercent, rule("Confidence lost by ending a season in debt.")]
    steepest_fall: Annotated[WholePercent, rule("The most confidence that the season's end can lose.")]
    sacked_below: Annotated[
        WholePercent,
        rule("A manager who has had an ultimatum is sacked if that season ends with confidence below this."),
    ]
    most_carried: Annotated[WholePercent, rule("The most confidence that is carried into a new season.")]
    job_offers: Annotated[int, rule("How many clubs offer you a job when you are sacked.", 1, 10)]


class ConductRules(Section, frozen=True):
    """Harm that you do to your own club. It is counted as a share of a season's ordinary income."""

    veto: Annotated[Multiple, rule("The board forbids whatever would take a season's harm above this.")]
    tarnished: Annotated[Multiple, rule("With this much recent harm to your name, no better club will have you.")]
    confidence: Annotated[float, rule("The confidence that harm worth a whole season's income would cost.", 0, 1000)]
    reputation: Annotated[float, rule("The reputation that it would cost.", 0, 1000)]
    overpaid: Annotated[float, rule("What a contract costs beyond this multiple of the going rate is harm.", 1, 100)]
    forfeit: Annotated[Share, rule("The harm of forfeiting a match.")]
    abandoned: Annotated[Share, rule("The harm of leaving a club with too few players, or in a debt of your making.")]
    seasons: Annotated[
        int, rule("The seasons for which the league remembers harm and dealings, this one included.", 1, 10)
    ]


class FanRules(Section, frozen=True):
    """The mood of a club's fans, from 0 to 100. With no reason to be otherwise, it is 50."""

    per_result: Annotated[Points, rule("Added for each win in the last five matches, and taken off for each defeat.")]
    per_place: Annotated[
        Points, rule("Added for each place above where the squad was expected to be, and taken off for each below.")
    ]
    most_places: Annotated[int, rule("No more than this many places count.", 1, MOST_CLUBS)]
    dear_tickets: Annotated[
        Percent, rule("Taken off if a ticket costs double the fair price, and added if it is free.")
    ]
    derby: Annotated[WholePercent, rule("Added for winning a derby, and taken off for losing one.")]
    trophy: Annotated[WholePercent, rule("Added for a trophy or promotion, and taken off for relegation.")]
    favourite_matches: Annotated[int, rule("The matches for a club that make a player a favourite.", 1, 1000)]
    favourite_sold: Annotated[WholePercent, rule("Taken off when a favourite is sold or released.")]
    weeks: Annotated[int, rule("The weeks for which something that has happened counts.", 1, 100)]


class RivalryRules(Section, frozen=True):
    """The heat between two clubs, from 0 to 100."""

    derby: Annotated[int, rule("With this much heat, their matches are derbies.", 1, 100)]
    neighbours: Annotated[WholePercent, rule("The heat between neighbours, which never fades below this.")]
    final: Annotated[WholePercent, rule("Added when they meet in the cup final.")]
    knockout: Annotated[WholePercent, rule("Added when one puts the other out of the cup before the final.")]
    title_race: Annotated[WholePercent, rule("Added when one beats the other to a title by less than a win.")]
    transfer: Annotated[WholePercent, rule("Added when a favourite of one is sold to the other.")]
    fade: Annotated[WholePercent, rule("Taken off each season.")]


class ManagerRules(Section, frozen=True):
    """Managers and their jobs. Reputation runs from 0 to 100."""

    reputation: Annotated[ByDivision[Percent], rule("The usual reputation of a club's manager.")]
    spread: Annotated[Points, rule("The standard deviation of a first manager's reputation.")]
    own_reputation: Annotated[Share, rule("Your first reputation, as a share of what is usual in your division.")]
    ages: Annotated[Span[Annotated[int, within(20, 90)]], rule("The ages of the youngest and the oldest new managers.")]
    retire_ages: Annotated[Span[Annotated[int, within(20, 100)]], rule("The earliest and the latest age of retiring.")]
    touch: Annotated[Points, rule("The most that a computer manager adds to his players' morale, or takes off it.")]
    vacant_days: Annotated[int, rule("The days for which a job stays vacant.", 1, 60)]
    honeymoon: Annotated[WholePercent, rule("Added to a squad's morale by a new manager.")]
    out_of_work: Annotated[int, rule("The seasons that a manager waits without a club before he retires.", 1, 10)]
    leader: Annotated[Percent, rule("A player who retires with this much leadership looks for work as a manager.")]
    per_place: Annotated[
        Multiple, rule("Reputation won for each place that he finishes above his squad's rank, or lost for each below.")
    ]
    pull: Annotated[
        Share, rule("The share of the way that reputation moves each season toward what is usual in his division.")
    ]
    trophy: Annotated[ByDivision[Points], rule("Reputation won with a title. The cup counts as the top division's.")]
    credited: Annotated[float, rule("The share of a season that he must serve for its honours to count as his.", 0, 1)]
    sacked: Annotated[Points, rule("Reputation lost by being sacked.")]
    applying: Annotated[WholePercent, rule("The confidence that your board loses when you apply for another job.")]
    even_chance: Annotated[
        float,
        rule(
            "The reputation above a club's standard that makes an application certain, and below it hopeless.", 1, 100
        ),
    ]
    poach: Annotated[
        Percent,
        rule("In the close season, a club takes a lower club's manager if he is this far ahead of all who are free."),
    ]
    grudge: Annotated[int, rule("A manager whose regard for you is this far below 0 bears a grudge.", 1, 100)]
    grudge_price: Annotated[Share, rule("What a manager with a grudge adds to the price of his players.")]
    fired_up: Annotated[WholePercent, rule("What he adds to his players' morale before they meet you.")]
    slights: Annotated[
        Mapping[Annotated[str, among(_SLIGHTS)], Annotated[int, within(-100, 100)]],
        every(_SLIGHTS),
        rule(
            "The regard that you lose with him by a rout, a cup tie, causing his sacking, taking his job or his "
            "coach, or a deal."
        ),
    ]


class ClubTypeRules(Section, frozen=True):
    """A type of club. The first four numbers apply only when a career begins."""

    odds: Annotated[float, rule("How common it is.", 0.01, 10)]
    cash: Annotated[float, rule("What multiplies its opening cash.", -1, 5)]
    fans: Annotated[float, rule("What multiplies its first following.", 0.5, 2)]
    academy: Annotated[int, rule("Levels added to its academy.", 0, 4)]
    demand: Annotated[int, rule("Places by which its board's target is higher than usual.", -5, 5)]
    temper: Annotated[Multiple, rule("What multiplies every fall in its board's confidence at a review.")]
    fans_say: Annotated[Multiple, rule("What multiplies the weight that its board gives to the fans' mood.")]
