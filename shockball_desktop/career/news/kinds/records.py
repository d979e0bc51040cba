"""An entry in the record book."""

from collections.abc import Iterable

from shockball_desktop.career.competitions.state import RecordName
from shockball_desktop.career.news.fields import (
    ClubId,
    MatchId,
    Money,
    PlayerId,
)
from shockball_desktop.career.news.happening import (
    NEWS,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
)
from shockball_desktop.career.world import World
from shockball_desktop.domain.ranges import Count
from shockball_desktop.text.translate import plural, tr


class RecordSet(Happening):
    """Each record uses the fields that it needs."""

    record: RecordName
    value: Money
    match: MatchId | None = None
    player: PlayerId | None = None
    clubs: tuple[ClubId, ...] = ()
    detail: Count = 0
    """A contract's last season, a champion's division, or a scorer's matches."""

    newsworthy = 45

    def filings(self, world: World) -> Iterable[Filing]:
        """In the first season everything would be news."""
        return when(world.state.season > 1, NEWS)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return Words(LEAGUE_NEWS(), tr("A new record: {record}", **values), self._holder(values))

    def _holder(self, values: dict[str, object]) -> str:
        match self.record:
            case RecordName.BIGGEST_WIN | RecordName.MATCH_GOALS:
                return str(values["match"])
            case RecordName.CROWD:
                return tr("{value:,} at {match}", **values)
            case RecordName.PLAYER_GOALS:
                return tr("{player}, {value} in {match}", **values)
            case RecordName.SURGE_GOALS:
                return tr("{clubs}, in {match}", **values)
            case RecordName.CONTRACT:
                return tr("{player} at {clubs}, {value_short} a season until season {detail}", **values)
            case RecordName.POINTS:
                return tr("{clubs}, {value} in division {detail}", **values)
            case RecordName.SEASON_GOALS:
                return plural("{player}, {n} goal for {clubs}", "{player}, {n} goals for {clubs}", self.value, **values)
            case RecordName.CAREER_GOALS:
                return plural(
                    "{player}, {value} in {n} match", "{player}, {value} in {n} matches", self.detail, **values
                )
