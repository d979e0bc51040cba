"""A match for showing: a replay, or the user's own as it is played. Both are read from events in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from shockball_desktop.app.files.commentary_files import commentary_script
from shockball_desktop.app.matches import stories
from shockball_desktop.app.matches.live_table import OtherMatch
from shockball_desktop.app.matches.stakes import stakes_of
from shockball_desktop.app.matches.stored import unpacked
from shockball_desktop.app.queries.views import FixtureView, fixture_view
from shockball_desktop.app.session import Session
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.competitions import live, matchday
from shockball_desktop.career.galaxy import engagements, machines
from shockball_desktop.career.life.place import task_for
from shockball_desktop.career.life.standing import own_look
from shockball_desktop.career.state import State
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.links import Link, Page, PlanetLink
from shockball_desktop.domain.realms import Foe
from shockball_desktop.match.analysis.result import is_second_leg
from shockball_desktop.match.commentary.commentator import Commentator
from shockball_desktop.match.engine.journal import Noted, noted, play_to
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import Event, Kind
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Frame, Timeline
from shockball_desktop.match.staging.choreography import Choreographer
from shockball_desktop.match.story import Story
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.language import ENGLISH
from shockball_desktop.text.translate import tr

_MOST_OTHERS = 16


class Badge(NamedTuple):
    primary: str
    secondary: str
    crest: int


class OtherScore(NamedTuple):
    """Another match of the round, by its clubs' names."""

    home: str
    away: str
    home_goals: int
    away_goals: int


class Forfeit(NamedTuple):
    teams: tuple[str, str]
    minute: int
    score: tuple[int, int]


_CORE_BADGE = Badge(*machines.BADGE)


class Broadcast:
    """Its story and its commentary are worked out only if someone asks for them."""

    def __init__(self, record: Record, story: Story | Callable[[], Story], fixture: FixtureView | None = None) -> None:
        self.fixture = fixture
        self.title = ""
        """What it is, if it is no fixture."""
        self.badges: list[Badge] = []
        """Each side's, if it is no fixture."""
        self.own_player: int | None = None
        """The id of the player whom the viewer is, who is marked."""
        self.own_look = 0
        """The seed of that player's face."""
        self.viewer: int | None = None
        """The side that the viewer follows."""
        self.half_time_advice = ""
        """For a viewer who is coaching, it takes the place of the half-time card's diagnosis."""
        self.timeline = Timeline(record)
        self.choreographer = Choreographer(self.timeline)
        self._story = story
        self._mods: tuple[Mod, ...] = ()
        self._lines: list[list[tuple[Event, str]]] = []

    @cached_property
    def story(self) -> Story:
        return self._story if isinstance(self._story, Story) else self._story()

    def belong_to(self, world: World) -> None:
        self.own_player, self.own_look = world.manager.player, own_look(world)
        self._mods = world.mods

    def species_name(self, species: str) -> str:
        known = rules_with(self._mods).species
        return known[species].name if species in known else species

    @property
    def is_second_leg(self) -> bool:
        return is_second_leg(self.record, self.story)

    @cached_property
    def commentator(self) -> Commentator:
        mods = self._mods
        return Commentator(commentary_script(mods)[0], self.story, lambda: commentary_script(mods, ENGLISH.code)[0])

    @property
    def lines(self) -> list[list[tuple[Event, str]]]:
        """The commentary on each frame."""
        self._lines += [self.commentator.on(frame, self.record) for frame in self.frames[len(self._lines) :]]
        return self._lines

    def remark(self, tick: int) -> tuple[Event, str] | None:
        """The second commentator's."""
        return self.commentator.remarks.get(tick) if self.lines[tick] else None

    @property
    def record(self) -> Record:
        return self.timeline.record

    @property
    def frames(self) -> list[Frame]:
        return self.timeline.frames

    def reach(self, tick: int) -> bool:
        """Whether the match has this tick."""
        return tick < len(self.frames)

    def ends_with(self, tick: int) -> bool:
        return self.frames[tick].whistle is Kind.FULL_TIME


def replay(session: Session, match: int) -> Broadcast:
    fixture, stored = session.fixture(match), session.archive.replay(match)
    if stored is None:
        raise Refusal(tr("That match was forfeited.") if fixture.forfeit else tr("That match has not been played yet."))
    record, known = unpacked(stored.record), Story(match, stored.derby, frozenset(stored.debuts))
    broadcast = Broadcast(record, lambda: stories.of_fixture(session, fixture, known, record), fixture_view(fixture))
    broadcast.belong_to(session.world)
    if session.world.followed in fixture.clubs:
        broadcast.viewer = fixture.clubs.index(session.world.followed)
    return broadcast


def replay_friendly(session: Session, number: int) -> Broadcast:
    played = session.archive.friendly(number)
    if played is None:
        raise Refusal(tr("There is no tour match {number}.", number=number))
    record = unpacked(played.record)
    broadcast = Broadcast(record, lambda: stories.of_friendly(session, played, record))
    broadcast.belong_to(session.world)
    _announce(broadcast, session, played.club, played.planet, played.holder, played.foe)
    return broadcast


def _announce(
    broadcast: Broadcast, session: Session, club: int, planet: int | None, holder: int | None, foe: Foe | None
) -> None:
    """Give its title and badges to a match outside the competitions."""
    broadcast.title = tr("An orbital arena") if planet else (foe or Foe.CORE).label
    broadcast.badges = [badge(session.club(club)), badge(session.club(holder)) if holder else _CORE_BADGE]


def badge(club: Club) -> Badge:
    return Badge(club.primary, club.secondary, club.crest)


class Live(Broadcast, ABC):
    """A match as it is played. A tick is played only when it is about to be shown."""

    def __init__(
        self,
        match: ForecastMatch,
        side: int | None,
        touchline: dict[str, Any],
        story: Story | Callable[[], Story],
        fixture: FixtureView | None = None,
    ) -> None:
        self.match = match
        self.side = side
        """The side that the user may coach."""
        self.touchline = touchline
        super().__init__(match.record(), story, fixture)
        self.viewer = side
        self.coach_names = ("", "")
        self.onward: Link | None = None
        """Where the user goes after it."""
        self.task: tuple[Deed, int] | None = None
        """What his manager wants from the viewer, if he is a player."""

    @property
    def tick(self) -> int:
        """The last that has been played."""
        return self.match.tick

    @property
    def forfeit(self) -> Forfeit | None:
        match = self.match
        if match.forfeited is None:
            return None
        return Forfeit((match.setup.home.name, match.setup.away.name), match.minute, match.score)

    def reach(self, tick: int) -> bool:
        if self.match.tick < tick and not self.match.over:
            # The tick is saved before it is seen, so that quitting can never undo it.
            self._keep(tick, None, self.touchline)
            play_to(self.match, tick)
            self.timeline.follow(self.match.record())
        return super().reach(tick)

    def ends_with(self, tick: int) -> bool:
        return self.match.over and tick == self.match.tick

    def give(self, order: Order) -> None:
        if order.side != self.side and not self.match.setup.two_callers:
            raise Refusal(tr("You can coach only the club that you manage."))
        if self.match.sides[order.side].team.hero and order != Order(
            order.side, call=order.call, receiver=order.receiver, involved=order.involved
        ):
            raise Refusal(tr("You can coach only the club that you manage."))
        self.match.check(order)
        self._keep(self.match.tick, noted(order, self.match.tick), self.touchline)
        self.match.give(order)

    def keep_touchline(self, touchline: dict[str, Any]) -> None:
        self._keep(self.match.tick, None, touchline)
        self.touchline = touchline

    @abstractmethod
    def finish(self) -> None:
        """The match has been seen to its end."""

    @abstractmethod
    def _keep(self, tick: int, order: Noted | None, touchline: dict[str, Any]) -> None: ...


class _InCareer(Live):
    _session: Session

    def _keep(self, tick: int, order: Noted | None, touchline: dict[str, Any]) -> None:
        with self._session.change(only=State) as world:
            live.note(world, self.match, tick, order, touchline)


class FriendlyBroadcast(_InCareer):
    """The user's match for an arena, or against one of the Core's teams."""

    def __init__(self, session: Session) -> None:
        self._session, world = session, session.world
        engagement, match = engagements.waiting(world), engagements.attend(world)
        (club, side, tour, foe), (stakes, won, lost) = engagement, stakes_of(world, engagement)
        planet, holder = (tour.planet, tour.holder) if tour else (None, None)
        story = stories.of_teams(world.state.day, match.setup, stories.venue_of(world, club, planet, foe))
        super().__init__(match, side, world.state.live_touchline, replace(story, stakes=stakes, verdicts=(won, lost)))
        self.onward = PlanetLink(planet) if planet else Page.CORE
        _announce(self, session, club.id, planet, holder, foe)
        self.belong_to(world)

    def finish(self) -> None:
        with self._session.change() as world:
            world.alerts.clear()
            engagements.finish(world)


class LiveBroadcast(_InCareer):
    """The match that a career's day is waiting for."""

    def __init__(self, session: Session) -> None:
        world = session.world
        fixture = world.fixture_today(world.followed)
        if fixture is None or not world.state.waiting:
            raise Refusal(tr("You have no match waiting."), tr("Advance to your next match day."))
        self._session, self._id = session, fixture.id
        match = live.attend(world, fixture, matchday.set_up(world, fixture))
        side = fixture.clubs.index(world.followed or 0)
        hero = match.sides[side].team.hero
        known = live.story_of(world, fixture)
        super().__init__(
            match,
            side if world.manager.club or hero else None,
            world.state.live_touchline,
            lambda: self._tell(known),
            fixture_view(fixture),
        )
        self.onward = Page.HOME
        self.task = task_for(world, fixture) if hero else None
        self.belong_to(world)
        self.coach_names = world.coaches[fixture.home].name, world.coaches[fixture.away].name

    def finish(self) -> None:
        """Only now do the day's results exist anywhere."""
        finish_day(self._session)
        self.fixture = fixture_view(self._session.fixture(self._id))

    def other_scores(self, tick: int) -> list[OtherScore]:
        """The rest of the round, as it stands at this tick."""
        club = self._session.club
        return [
            OtherScore(club(other.fixture.home).name, club(other.fixture.away).name, *other.score(tick))
            for other in self._others[:_MOST_OTHERS]
        ]

    def _tell(self, known: Story) -> Story:
        fixture = self._session.fixture(self._id)
        story = stories.of_fixture(self._session, fixture, known, self.record, lambda: self._others)
        return stories.in_rigs_of(story, self.match.setup)

    @cached_property
    def _others(self) -> list[OtherMatch]:
        session = self._session
        ours = session.fixture(self._id)
        others = [one for one in session.world.days[ours.day] if one.id != ours.id and one.division == ours.division]
        return [OtherMatch.of(session, one) for one in (others if ours.division else others[:_MOST_OTHERS])]


def waiting_match(session: Session) -> Live:
    return FriendlyBroadcast(session) if session.world.state.challenging else LiveBroadcast(session)


def has_left_the_match(world: World) -> bool:
    """Whether the day has stopped for a match of a club that the user has since left."""
    return world.state.waiting and world.fixture_today(world.followed) is None


def finish_day(session: Session) -> None:
    """Play the rest of the waiting day, the user's match included, and save its results together."""
    if session.world.state.waiting:
        with session.change() as world:
            world.alerts.clear()
            advance_day(world)
