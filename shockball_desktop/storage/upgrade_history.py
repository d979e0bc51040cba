"""What the history in an older save says of the user as a manager, and of where each player has been."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from shockball_desktop.career.competitions.state import CUP, LEAGUE
from shockball_desktop.career.founder.state import First, Foundation, Milestone
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.opening import Past
from shockball_desktop.career.world import World
from shockball_desktop.storage.mapping import Row

Query = Callable[..., list[Row]]
_FOUNDING_CASH = 70_000_000
"""In formats 1 and 2, no other club opened with this."""


def past_of(world: World, query: Query) -> Past:
    club, player = world.manager.club, world.manager.player
    ((name,),) = query("SELECT name FROM players WHERE id = ?", player)
    founded = query(
        "SELECT 1 FROM ledger WHERE club = ? AND reason = 'opening balance' AND amount = ?", club, _FOUNDING_CASH
    )
    # His own player has gone to each club with him. Once that player has retired, only this season is certain.
    since = max(1, world.me.joined) if world.me else world.state.season
    leads = """SELECT iif(home = ?1, home_goals - away_goals, away_goals - home_goals) FROM matches
        WHERE ?1 IN (home, away) AND season >= ?2 AND home_goals IS NOT NULL"""
    results = Counter(max(-1, min(1, lead)) for (lead,) in query(leads, club, since))
    honours = query("SELECT competition, division FROM honours WHERE club = ? AND season >= ?", club, since)
    seasons = [
        one
        for (one,) in query(
            "SELECT division FROM standings WHERE club = ? AND season >= ? ORDER BY season", club, since
        )
    ]
    divisions = [*seasons, world.clubs[club].division] if club else []
    counts = {
        Feat.MATCHES: results.total(),
        Feat.WINS: results[1],
        Feat.SEASONS: len(seasons),
        Feat.TITLES: sum(competition == LEAGUE for competition, _ in honours),
        Feat.TOP_TITLES: honours.count((LEAGUE, 1)),
        Feat.CUPS: honours.count((CUP, None)),
        Feat.CORE_WINS: honours.count(("core", None)),
        Feat.PROMOTIONS: sum(later < earlier for earlier, later in pairwise(divisions)),
    }
    stays = query(
        """SELECT player, club, min(season), count(DISTINCT season), sum(games), sum(goals) FROM tallies
        WHERE season < ? GROUP BY player, club ORDER BY player, min(season), club""",
        world.state.season,
    )
    return Past(name, bool(founded), since, counts, results[0], stays)


def add_foundation(world: World, query: Query) -> None:
    """The firsts of the club that the user founded. Who scored its first goal is left unknown."""
    club = world.record.founded or 0
    ours, theirs = "iif(home = ?1, home_goals, away_goals)", "iif(home = ?1, away_goals, home_goals)"
    played = "SELECT season, day, id FROM matches WHERE ?1 IN (home, away) AND home_goals NOT NULL AND NOT forfeit"
    conditions = {Milestone.MATCH: "1", Milestone.GOAL: f"{ours} > 0", Milestone.WIN: f"{ours} > {theirs}"}
    firsts = [
        First(milestone, *row)
        for milestone, condition in conditions.items()
        for row in query(f"{played} AND {condition} ORDER BY day LIMIT 1", club)
    ]
    trophies = query("SELECT season FROM honours WHERE club = ? ORDER BY season LIMIT 1", club)
    firsts += [First(Milestone.TROPHY, season, 0) for (season,) in trophies]
    ((season,),) = query("SELECT min(season) FROM ledger WHERE club = ?", club)
    world.in_memory(Foundation)[club] = Foundation(club, season, firsts=firsts)
