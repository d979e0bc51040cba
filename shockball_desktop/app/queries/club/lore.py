"""What sets a club apart: its character, its manager, its rivals, its records and its legends."""

from collections.abc import Iterator
from dataclasses import dataclass

from shockball_desktop.app.queries.people.views import ManagerView, manager_view
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.people import rivalries
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.links import Link, MatchLink, PlayerLink
from shockball_desktop.text.formats import ordinal
from shockball_desktop.text.translate import plural, tr

_LEGENDS = 10


@dataclass(frozen=True, slots=True)
class RivalryView:
    club: int
    heat: int
    is_derby: bool
    origin: str


@dataclass(frozen=True, slots=True)
class ClubCharacter:
    club_type: ClubType
    manager: ManagerView | None
    fan_mood: int
    rivalries: tuple[RivalryView, ...]
    """The hottest first."""


@dataclass(frozen=True, slots=True)
class Legend:
    player: int
    games: int
    goals: int
    first_season: int
    last_season: int


@dataclass(frozen=True, slots=True)
class ClubRecord:
    name: str
    holder: str
    link: Link | None


class LoreQueries(Subject):
    def character(self, club: int) -> ClubCharacter | None:
        """None once it has left the league."""
        world = self._world
        if (room := world.boardrooms.get(self._session.club(club).id)) is None:
            return None
        manager = manager_view(self._session, room.manager or 0) if club in world.spells else None
        feuds = tuple(
            RivalryView(other, one.heat, rivalries.is_derby(world, club, other), one.origin.about)
            for other, one in rivalries.of_club(world, club)
        )
        return ClubCharacter(room.type, manager, round(room.fan_mood), feuds)

    def derby_rivals(self, club: int) -> frozenset[int]:
        world = self._world
        return frozenset(other for other, _ in rivalries.of_club(world, club) if rivalries.is_derby(world, club, other))

    def legends(self, club: int) -> tuple[Legend, ...]:
        """Those who have done most for it since the career began. A goal counts as much as a match."""
        return tuple(Legend(*row) for row in self._archive.servants(self._session.club(club).id)[:_LEGENDS])

    def records(self, club: int) -> tuple[ClubRecord, ...]:
        return (*self._of_players(club), *self._of_matches(club))

    def _of_players(self, club: int) -> Iterator[ClubRecord]:
        if not (servants := [Legend(*row) for row in self._archive.servants(club)]):
            return
        most, scorer = max(servants, key=lambda one: one.games), max(servants, key=lambda one: one.goals)
        name = self._session.player(most.player).name
        yield ClubRecord(
            tr("Most matches"),
            plural("{player}, {n} match", "{player}, {n} matches", most.games, player=name),
            PlayerLink(most.player),
        )
        name = self._session.player(scorer.player).name
        yield ClubRecord(
            tr("Most goals"),
            plural("{player}, {n} goal", "{player}, {n} goals", scorer.goals, player=name),
            PlayerLink(scorer.player),
        )

    def _of_matches(self, club: int) -> Iterator[ClubRecord]:
        for name, best, result in ((tr("Biggest win"), True, "W"), (tr("Heaviest defeat"), False, "L")):
            if (match := self._archive.widest_margin(club, best=best)) and match.result_for(club) == result:
                yield ClubRecord(name, self._archive.name_of(MatchLink(match.id)), MatchLink(match.id))
        if line := min(self._archive.finishes(club), key=lambda one: (one.division, one.position), default=None):
            finish = tr(
                "{place} in division {division}, in season {season}",
                place=ordinal(line.position),
                division=line.division,
                season=line.season,
            )
            yield ClubRecord(tr("Best finish"), finish, None)
