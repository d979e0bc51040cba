"""Life in a squad: morale, bonds, promises, injuries and dilemmas."""

from collections.abc import Mapping
from typing import Annotated

from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.rules.fields import (
    Multiple,
    PlayerAge,
    Points,
    Several,
    Span,
    WholePercent,
    Word,
    among,
    every,
    rule,
    within,
)
from shockball_desktop.rules.section import Section

WEIGHED = (
    *("money", "following", "mood", "squad", "fans", "board", "reputation", "regard", "discord"),
    *("energy", "squad_energy", "away", "skill", "trait", "bond", "promise"),
    *("trust", "mates", "popularity", "strain"),
    *("unrest", "converts", "builds", "cede", "staff", "grudge", "truce", "insight"),
)
_Weeks = Annotated[int, within(1, 100)]


class MoraleRules(Section, frozen=True):
    """Each week a player's morale, from 0 to 100, moves toward a level that these rules set."""

    pull: Annotated[Share, rule("The share of the way to its level that morale moves each week.")]
    level: Annotated[Percent, rule("The level of a player who has no reason to be happy or unhappy.")]
    per_result: Annotated[
        Points, rule("Added for each win in his club's last five matches, and taken off for each defeat.")
    ]
    for_playing: Annotated[Percent, rule("Added if he played in his club's last match.")]
    per_match_out: Annotated[Points, rule("Taken off for each match in a row that he has been left out of.")]
    most_matches_out: Annotated[int, rule("No more than this many of those matches count.", 1, 50)]
    for_pay: Annotated[Percent, rule("Added if he is paid double the going rate, and taken off if he is paid nothing.")]
    wanted: Annotated[Multiple, rule("What multiplies the reasons about minutes or pay, if that is what he wants.")]
    for_table: Annotated[Points, rule("If he wants to win: added when his club is top, and taken off when it is last.")]
    for_home: Annotated[Points, rule("If he wants to be home: added at his home club, and taken off far from it.")]
    far_from_home: Annotated[
        float, rule("The distance at which he is neither at home nor far from it, in light years.", 1, 100_000)
    ]
    for_captain: Annotated[Points, rule("Added if he is the captain.")]
    per_friend: Annotated[Points, rule("Added for each friend in the squad.")]
    per_feud: Annotated[Points, rule("Taken off for each feud with a team-mate.")]
    for_friend_leaving: Annotated[Points, rule("Taken off for a while when a friend of his leaves the club.")]
    weeks: Annotated[_Weeks, rule("The weeks for which something that has happened to him counts.")]
    unhappy: Annotated[Percent, rule("He is unhappy in a week when his level is below this.")]
    patience: Annotated[_Weeks, rule("The unhappy weeks after which he demands a transfer.")]
    discount: Annotated[
        float,
        rule(
            "Taken off the price of a renewal for each point of his level above 50, and added for each below.", 0, 0.02
        ),
    ]
    most_discount: Annotated[float, rule("The most that his level can take off that price, or add to it.", 0, 0.5)]


class BondRules(Section, frozen=True):
    """Partners, friends, feuds and mentors. A bond's strength runs from 0 to 100."""

    per_match: Annotated[Percent, rule("The strength that two players gain by starting a match in the same stack.")]
    fade: Annotated[Percent, rule("The strength that a feud loses each week, and a partnership in each match apart.")]
    friends_from: Annotated[float, rule("The strength at which partners become friends.", 1, 100)]
    quarrel: Annotated[
        Share, rule("The chance of a feud after a heavy defeat, for each point of `quarrels` in a trait.")
    ]
    heavy_defeat: Annotated[int, rule("A defeat by this many goals is heavy.", 1, 20)]
    feud: Annotated[float, rule("The strength at which a feud starts.", 1, 100)]
    mentoring: Annotated[Multiple, rule("Added to a pupil's growth, unless his mentor has a trait that adds more.")]
    mentor_age: Annotated[PlayerAge, rule("The youngest that a mentor can be.")]
    pupil_age: Annotated[PlayerAge, rule("The oldest that a mentor's pupil can be.")]


class PromiseRules(Section, frozen=True):
    """What a manager can promise a player, and what comes of it."""

    starts: Annotated[int, rule("The matches in a stack that a promise of a place is for.", 1, 20)]
    start_weeks: Annotated[_Weeks, rule("The weeks within which he must have them.")]
    contract_weeks: Annotated[_Weeks, rule("The weeks within which a promised renewal must be agreed.")]
    made: Annotated[WholePercent, rule("Added to his morale while a promise is open.")]
    kept: Annotated[WholePercent, rule("Added to his morale when it has been kept.")]
    broken: Annotated[WholePercent, rule("Taken off his morale when it has been broken.")]
    broken_weeks: Annotated[_Weeks, rule("The weeks for which he resents that, and believes no other promise.")]
    others: Annotated[WholePercent, rule("What a broken promise takes off the morale of the whole squad.")]
    reputation: Annotated[Points, rule("What a broken promise takes off the manager's reputation.")]


class InjuryRules(Section, frozen=True):
    """The names of injuries, and rushing a player back from one."""

    usual_days: Annotated[int, rule("Forecasts take a squad to lose this many days to injury in a season.", 0, 5000)]
    most_rushed: Annotated[int, rule("A player can be rushed back when he has this many days left to heal.", 0, 100)]
    relapse: Annotated[Share, rule("The chance that he breaks down in each match that he plays before he has healed.")]
    relapse_days: Annotated[int, rule("Days that a relapse adds to twice those that he had left.", 1, 100)]
    serious: Annotated[int, rule("An injury of this many days is news, and goes on his timeline.", 1, 100)]
    names: Annotated[
        Several[tuple[Annotated[int, within(1, 1000)], Word]],
        rule("Each is the most days that an injury of some name lasts, and that name."),
    ]


class DilemmaRules(Section, frozen=True):
    """How often a club is put to a decision."""

    days_between: Annotated[Span[Annotated[int, within(3, 1000)]], rule("The fewest and the most days between two.")]
    days_to_answer: Annotated[int, rule("The days that you have, unless your next match comes sooner.", 1, 14)]
    pressing: Annotated[float, rule("A dilemma of this weight or more need not wait for its turn.", 0.1, 1000)]
    days_early: Annotated[int, rule("The most days by which such a one can come early.", 0, 30)]
    seasons_before_repeat: Annotated[int, rule("Seasons before one returns, unless no other fits.", 0, 100)]
    sale_premium: Annotated[
        float, rule("A club that bids in a dilemma pays this multiple of a usual asking price.", 0.5, 3)
    ]
    whim: Annotated[Points, rule("How far an assistant's judgement of an answer strays from its worth.")]
    worth: Annotated[
        Mapping[Annotated[str, among(WEIGHED)], Annotated[float, within(-100, 100)]],
        every(WEIGHED),
        rule("What one unit of each effect of an answer is worth to an assistant, or to a computer manager."),
    ]
