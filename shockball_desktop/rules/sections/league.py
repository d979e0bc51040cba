"""The league, how a career starts, and what is worth reporting and remembering."""

from typing import Annotated

from shockball_desktop.domain.ranges import MOST_CLUBS, Percent
from shockball_desktop.rules.fields import (
    ByDivision,
    Multiple,
    Overall,
    PlayerAge,
    Points,
    Span,
    WholeMoney,
    WholePercent,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Section

_Fame = Annotated[float, within(0, 1000)]


class LeagueRules(Section, frozen=True):
    """The league's calendar, its tables, promotion and bans."""

    points_for_win: Annotated[int, rule("League points for a win.", 0, 100)]
    points_for_draw: Annotated[int, rule("League points for a draw.", 0, 100)]
    pre_season_weeks: Annotated[int, rule("Weeks before the first league match.", 1, 10)]
    # With fewer, the cup of the largest league would not have a week for each leg.
    least_playing_weeks: Annotated[int, rule("The league's matches are spread over at least this many weeks.", 16, 60)]
    close_season_weeks: Annotated[int, rule("Weeks from the cup final to the end of the season.", 1, 20)]
    most_promoted: Annotated[
        int, rule("The most clubs that go up from a division, and come down to it.", 1, MOST_CLUBS // 2)
    ]
    clubs_per_promotion: Annotated[
        int, rule("A small division promotes one club for every so many that it has.", 2, MOST_CLUBS)
    ]
    bookings_for_a_ban: Annotated[int, rule("Bookings in a season that bring a ban of one match.", 1, 100)]
    young_age: Annotated[PlayerAge, rule("The oldest that the young player of the season can be.")]


class NewsRules(Section, frozen=True):
    """What is worth reporting."""

    notable_price: Annotated[WholeMoney, rule("Another club's signing is news if it costs this much.")]
    notable_pressure: Annotated[int, rule("The board warns you when the pressure on your coach reaches this.", 1, 100)]
    least_weight: Annotated[WholePercent, rule("A story is printed if it weighs this much, with its bearing on you.")]
    bearing: Annotated[
        tuple[Multiple, ...],
        length(4),
        rule("What multiplies a story's weight if it is about your club, a rival, your division, or anyone else."),
    ]
    streak: Annotated[int, rule("Wins or defeats in a row that make news.", 2, 30)]
    long_run: Annotated[int, rule("Matches unbeaten, or without a win, that make news.", 2, 50)]
    rout: Annotated[int, rule("A win by this many goals is a rout.", 2, 20)]
    upset: Annotated[Points, rule("A win is an upset if the winners' best eight are weaker by this much overall.")]
    milestone: Annotated[int, rule("A player's matches and goals make news at each multiple of this.", 10, 1000)]


class StartRules(Section, frozen=True):
    """The clubs and the players that a new career begins with."""

    overall: Annotated[ByDivision[Overall], rule("The mean overall of a club's players.")]
    club_spread: Annotated[Points, rule("The standard deviation of a club's level around its division's.")]
    player_spread: Annotated[Points, rule("The standard deviation of a player's overall around his club's.")]
    ages: Annotated[Span[PlayerAge], rule("The ages of the youngest and the oldest players.")]
    age_tilt: Annotated[float, rule("Overall added for each year that a player is older than the mean.", -2, 2)]
    free_agents: Annotated[float, rule("Players who start without a club, for each club in the league.", 0, 10)]
    free_overall: Annotated[Overall, rule("The mean overall of the players who start without a club.")]
    free_spread: Annotated[Points, rule("The standard deviation of those free agents' overall.")]
    opening_cash: Annotated[Multiple, rule("A club's starting cash, as a share of a season's income.")]
    founding_cash: Annotated[WholeMoney, rule("The starting cash of a club that you found.")]
    own_age: Annotated[PlayerAge, rule("The age of a manager's own player.")]
    own_edge: Annotated[float, rule("How far a manager's own player is above his division's mean overall.", -40, 40)]
    own_growth: Annotated[Percent, rule("How far each of his skills can grow beyond its first cap.")]
    licence: Annotated[WholeMoney, rule("What you must pay from your savings to found a club later.")]
    fans: Annotated[
        Span[Annotated[float, within(0.1, 5)]],
        rule("A club starts with between these multiples of its division's usual fans."),
    ]
    roster_wages: Annotated[Multiple, rule("The most that a roster's club pays its first squad, in seasons' income.")]
    roster_ages: Annotated[Span[PlayerAge], rule("The ages of a roster's players who have a name but no age.")]
    roster_edge: Annotated[Points, rule("How much better a roster's named players are than those who fill its squads.")]
    tilt_ends: Annotated[PlayerAge, rule("The age after which `age_tilt` adds no more.")]
    tilt_offset: Annotated[
        float,
        rule("Years that are added to every age for `age_tilt`, to keep a squad at its division's level.", -10, 10),
    ]
    unsettled: Annotated[
        WholePercent, rule("The morale that the best player of Quick Start's club has lost in a quarrel.")
    ]
    unsettled_weeks: Annotated[int, rule("The weeks for which he feels it.", 1, 100)]


class FameRules(Section, frozen=True):
    """How players earn fame."""

    per_game: Annotated[ByDivision[_Fame], rule("Fame for playing in a match.")]
    per_goal: Annotated[ByDivision[_Fame], rule("Fame for a goal.")]
    title: Annotated[_Fame, rule("Fame for each player of the top division's champions.")]
    award: Annotated[ByDivision[_Fame], rule("Fame for one of the season's awards.")]
    hall: Annotated[float, rule("The fame with which a retired player enters the Hall of Fame.", 1, 100_000)]
