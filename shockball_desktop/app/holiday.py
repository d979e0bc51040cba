"""Going on holiday: assistants play the matches, and only what the user has chosen can call him back."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from shockball_desktop.app.matches.broadcast import has_left_the_match
from shockball_desktop.app.queries.front_page import StoryView, best_stories
from shockball_desktop.app.queries.news import Letter, has_closed, worded
from shockball_desktop.app.queries.people.dilemmas import DilemmaView, dilemma_view
from shockball_desktop.app.queries.views import FixtureView, fixture_view
from shockball_desktop.app.running import Goal, Run, goal
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import CUP, Fixture
from shockball_desktop.career.dilemmas.state import Decision
from shockball_desktop.career.history import Standing
from shockball_desktop.career.news.happening import Concern
from shockball_desktop.career.news.kinds.competitions import MatchAttended
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr

_STORIES, _LAST_ROUNDS = 4, 2
_CERTAINTIES = ("title_clinched", "promotion_clinched", "relegation_confirmed")
_OWN_OFFERS = ("offered_to_you", "club_wants_you")


class Until(StrEnum):
    FINAL = "final"
    """The morning of the next cup final."""
    SEASON_END = "season end"
    """The morning after the board's verdict; or, if that has been given, the next season's first."""


@dataclass(frozen=True, slots=True)
class HolidaySummary:
    days: int
    called_back: str
    """Why it ended early, or nothing."""
    club: int | None
    results: tuple[FixtureView, ...]
    position: tuple[int, int]
    confidence: tuple[int, int]
    cash: tuple[int, int]
    """These three are from before and after. A position is 0 until the league starts."""
    decisions: tuple[DilemmaView, ...]
    stories: tuple[StoryView, ...]
    letters: tuple[Letter, ...]
    """Those of its last day that would have stopped the calendar. Earlier ones may no longer be true."""


class Holiday(Run):
    def __init__(
        self, session: Session, until: Until | int, interruptions: Iterable[Concern], *, contracts: bool
    ) -> None:
        world = session.world
        if (world.state.waiting and not has_left_the_match(world)) or world.state.challenging:
            raise Refusal(tr("Your match is today."), tr("Play it before you go."))
        super().__init__(session, _goal(world, until), attended=False, assisted=False)
        self._interruptions = frozenset(interruptions)
        wanted = {Area.CONTRACTS: contracts, Area.DRESSING_ROOM: Concern.DILEMMAS not in self._interruptions}
        self._stand_ins = frozenset({Area.TRAINING, Area.MATCH_DAY, *(area for area, on in wanted.items() if on)})
        self._club, self._first_day, self._first_season = world.followed, world.state.day, world.state.season
        self._before, self._last_message = self._standing(), session.archive.last_message()
        self._decided = world.state.last_ids.get("decision", 0) - len(world.decisions)

    @property
    def finished(self) -> bool:
        return super().finished or bool(self.done and self._called_back())

    def summary(self) -> HolidaySummary:
        session, archive, state = self._session, self._session.archive, self._session.world.state
        seasons = range(self._first_season, state.season + 1)
        played = [
            one for season in seasons for one in archive.fixtures(season) if one.played and one.day >= self._first_day
        ]
        decisions = [
            one for season in seasons for one in archive.rows(Decision, season=season) if one.id > self._decided
        ]
        news = archive.messages(inbox=False, limit=10_000, after=self._last_message)
        # Once the final tables are news, the days on which they became certain are not.
        stale = (MatchAttended.kind, *(_CERTAINTIES if state.reviewed or len(seasons) > 1 else ()))
        before, after = self._before, self._standing()
        return HolidaySummary(
            self.done,
            "" if super().finished else self._called_back(),
            self._club,
            tuple(fixture_view(one) for one in played if self._club in one.clubs),
            (before[0], after[0]),
            (before[1], after[1]),
            (before[2], after[2]),
            tuple(dilemma_view(session, one) for one in decisions if one.answer is not None),
            best_stories(session, (one for one in news if one.happening.topic not in stale), _STORIES),
            tuple(one for one in worded(session, session.world.alerts) if not has_closed(session.world, one)),
        )

    def _standing(self) -> tuple[int, int, int]:
        world = self._session.world
        club = world.clubs.get(self._club or 0)
        return (world.boardrooms[club.id].position, world.manager.confidence, club.cash) if club else (0, 0, 0)

    def _called_back(self) -> str:
        """Losing his job always calls him back, as does an offer to his own player."""
        world = self._session.world
        if world.manager.club != self.club_at_start:
            return tr("You have lost your job.")
        for alert in world.alerts:
            if alert.happening.concern in self._interruptions or alert.happening.topic in _OWN_OFFERS:
                return worded(self._session, [alert])[0].title
        match = world.fixture_today(world.followed)
        if match and Concern.BIG_MATCHES in self._interruptions and is_big(world, match):
            return tr("You have a big match today.")
        return ""


def is_big(world: World, match: Fixture) -> bool:
    club = world.clubs[world.followed or 0]
    if match.division and (world.boardrooms[club.id].ultimatum or _is_decider(world, club)):
        return True
    return rivalries.is_derby(world, *match.clubs) or (match.competition == CUP and match.round <= 1)


def _is_decider(world: World, club: Club) -> bool:
    """Whether one place in the table, at the very end of the league, could be worth a title or a division."""
    state, room = world.state, world.boardrooms[club.id]
    if league.matches_left(world, club.id) > _LAST_ROUNDS or room.fate in (league.TITLE, league.RELEGATED):
        return False
    near = range(max(1, room.position - 1), min(state.clubs_per_division, room.position + 1) + 1)
    lines = [Standing(state.season, club.division, club.id, place) for place in near]
    divisions = {league.division_after(world.rules, state, line) for line in lines}
    return 1 in near or (len(divisions) > 1 and not room.fate)


def _goal(world: World, until: Until | int) -> Goal:
    state = world.state
    if isinstance(until, int):
        if until == state.week:
            raise Refusal(tr("It is already week {week}.", week=until), tr("Choose a later one."))
        return goal(state, to_week=until)
    final = league.final_day(world.rules, state)
    if until is Until.FINAL:
        if state.day >= final:
            raise Refusal(tr("This season's final has been reached."), tr("Go until the season ends instead."))
        return Goal(min(final, state.season_end + 1))
    return Goal(season=state.season + 1) if state.reviewed else Goal(min(final + 1, state.season_end) + 1)
