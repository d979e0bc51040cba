"""Honours, awards, records and the hall of fame."""

from dataclasses import dataclass
from heapq import nlargest
from math import ceil

from shockball_desktop.app.queries.competitions.views import AwardView, award_view
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import PlayerView, player_as
from shockball_desktop.career.news.message import as_news
from shockball_desktop.domain.links import Link

_CONTENDERS = 20


@dataclass(frozen=True, slots=True)
class HonourView:
    id: int
    season: int
    competition: str
    """League, cup or core."""
    division: int | None
    club: int


@dataclass(frozen=True, slots=True)
class RecordEntry:
    name: str
    value: int
    season: int
    holder: str
    link: Link | None


@dataclass(frozen=True, slots=True)
class FamousPlayer(PlayerView):
    fame: float
    fame_needed: int
    """To enter the hall when he retires."""


class HistoryQueries(Subject):
    def honours(self) -> tuple[HonourView, ...]:
        return tuple(view_of(HonourView, honour) for honour in self._archive.honours())

    def awards(self) -> tuple[AwardView, ...]:
        return tuple(map(award_view, self._archive.awards()))

    def records(self) -> tuple[RecordEntry, ...]:
        entries = []
        for best in self._world.bests.values():
            holder, link = as_news(best.happening, self._archive.name_of).body, next(iter(best.happening.links()), None)
            entries.append(RecordEntry(best.name.label, best.value, best.season, holder, link))
        return tuple(entries)

    def hall_of_fame(self) -> tuple[FamousPlayer, ...]:
        """Its members, and then the players who are nearest to it."""
        world, enough = self._world, self._world.rules.fame.hall
        playing = nlargest(_CONTENDERS, (one for one in world.players.values() if one.fame), key=lambda one: one.fame)
        return tuple(
            player_as(FamousPlayer, world, one, fame_needed=max(0, ceil(enough - one.fame)))
            for one in self._archive.most_famous(enough) + playing
        )
