"""What should I do now?"""

from dataclasses import dataclass
from statistics import fmean

from shockball_desktop.app.queries.competitions.league import league_tallies
from shockball_desktop.app.queries.competitions.views import (
    AwardView,
    StandingView,
    TallyView,
    award_view,
    standing_view,
    tally_view,
)
from shockball_desktop.app.queries.preview import likely_chances, likely_setups
from shockball_desktop.app.queries.stakes import stakes
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.to_do import ToDo, tasks
from shockball_desktop.app.queries.views import ClubView, FixtureView, club_view, fixture_view
from shockball_desktop.career.backroom import briefing
from shockball_desktop.career.competitions import cup, league
from shockball_desktop.career.competitions.state import CUP, LEAGUE, Fixture
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import core
from shockball_desktop.career.mods.scenario import scenario_of
from shockball_desktop.career.mods.scenario_goal import facts_for, is_met
from shockball_desktop.career.mods.state import ScenarioRun
from shockball_desktop.career.news.kinds.scenarios import deadline_words
from shockball_desktop.career.news.stories import filled
from shockball_desktop.career.world import World
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.match.analysis.odds import Chances
from shockball_desktop.match.setup import Team
from shockball_desktop.text.translate import from_data


@dataclass(frozen=True, slots=True)
class MatchSide:
    club: ClubView
    position: int | None
    """In its table, once it has played."""
    formation: Formation
    manager: str
    """His name, or nothing while the job is vacant."""
    rigs: tuple[str, ...] | None
    """None if the user's agent has not found out, and then the formation is only its usual one."""
    taught: float
    """The overall that its worlds add to each player."""


@dataclass(frozen=True, slots=True)
class NextMatch:
    fixture: FixtureView
    home: MatchSide
    away: MatchSide
    chances: Chances
    """At kickoff, with the lineups that are likely on the day."""
    first_leg: tuple[int, int] | None
    """The goals that the home and away sides bring with them."""
    stakes: tuple[str, ...] = ()
    """The weightiest first."""


@dataclass(frozen=True, slots=True)
class SeasonReview:
    """Of the club that the user follows."""

    standing: StandingView
    beat_core: bool
    won_league: bool
    won_cup: bool
    promoted: bool
    relegated: bool
    contracts_due: int | None
    """Next season's, if he manages it."""
    top_scorer: TallyView | None
    awards: tuple[AwardView, ...]


@dataclass(frozen=True, slots=True)
class ScenarioView:
    club: int
    name: str
    goal: str
    deadline: str
    progress: str
    on_course: bool
    """Whether the goal would be met if the season ended as things stand."""
    won: bool | None
    """None until it has ended."""


class HomeQueries(Subject):
    def scenario(self) -> ScenarioView | None:
        """While it runs, and for the rest of the season in which it ends."""
        world = self._world
        run, found = world.in_memory(ScenarioRun).get(1), scenario_of(world.mods)
        if run is None or found is None or run.club not in world.clubs or 0 < run.ended < world.state.season:
            return None
        (mod, scenario), club = found, world.clubs[run.club]
        text = scenario.goal.progress if not run.ended else scenario.goal.won if run.won else ""
        return ScenarioView(
            club.id,
            from_data(mod.name),
            from_data(scenario.goal.text),
            deadline_words(run.last_season),
            filled(text, {"club": club.name, **facts_for(world, club.id, text)}),
            bool(world.boardrooms[club.id].position) and is_met(world, scenario, club.id),
            run.won if run.ended else None,
        )

    def to_do(self) -> tuple[ToDo, ...]:
        """The most pressing first."""
        return tuple(tasks(self._world, self._archive))

    def next_fixture(self) -> FixtureView | None:
        fixture = self._world.next_fixture(self._world.followed)
        return fixture_view(fixture) if fixture else None

    def next_match(self, *, with_odds: bool = True) -> NextMatch | None:
        """The odds take most of its time. Without them, every chance is 0."""
        world = self._world
        fixture = world.next_fixture(world.followed)
        if fixture is None:
            return None
        setups = likely_setups(world, fixture)
        setup = setups[0][1]
        home, away = _side(world, fixture, fixture.home, setup.home), _side(world, fixture, fixture.away, setup.away)
        brought = cup.first_leg(world, fixture) if fixture.leg == 2 and world.fixtures[fixture.id - 1].played else None
        return NextMatch(
            fixture_view(fixture),
            home,
            away,
            likely_chances(setups) if with_odds else Chances(0.0, 0.0, 0.0),
            brought,
            tuple(stakes(world, fixture, world.clubs[world.followed or 0])),
        )

    def season_review(self) -> SeasonReview | None:
        """As far as the season has been decided."""
        world, season = self._world, self._world.state.season
        if not world.followed:
            return None
        club = world.clubs[world.followed]
        line = standing_view(world, next(line for line in league.table(world, club.division) if line.club == club.id))
        won = {one.competition for one in self._archive.honours() if (one.season, one.club) == (season, club.id)}
        tallies = league_tallies(self._session, season, club.division)
        best = max(
            (one for one in tallies if one.club == club.id and one.goals), key=lambda one: one.goals, default=None
        )
        return SeasonReview(
            line,
            core.COMPETITION in won,
            LEAGUE in won,
            CUP in won,
            world.state.reviewed and line.next_division < club.division,
            world.state.reviewed and line.next_division > club.division,
            money.committed(world, club, season + 1) if world.is_ours(club.id) else None,
            tally_view(best) if best else None,
            tuple(award_view(one) for one in self._archive.awards() if (one.season, one.club) == (season, club.id)),
        )


def _side(world: World, fixture: Fixture, number: int, team: Team) -> MatchSide:
    club = world.clubs[number]
    position = league.position(world, number) if club.form else None
    manager = world.spells[number].name if number in world.spells else ""
    view, taught = club_view(world, club), fmean(team.taught)
    if number == world.followed or briefing.is_known(world, fixture):
        return MatchSide(view, position, team.tactics.formation, manager, tuple(rig.name for rig in team.rigs), taught)
    return MatchSide(view, position, world.strategy(club.strategy).usual_formation, manager, None, taught)
