"""The user's match as it stands, and what was said of any match."""

from dataclasses import dataclass

from shockball_desktop.app.matches.broadcast import replay, waiting_match
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.match.engine.athlete import Athlete


@dataclass(frozen=True, slots=True)
class LivePlayer:
    number: int
    """In this match. An order names him by it."""
    name: str
    role: Role
    energy: float


@dataclass(frozen=True, slots=True)
class LiveMatch:
    """As the club that the user follows sees it."""

    tick: int
    over: bool
    scored: int
    conceded: int
    tactics: Tactics
    playing: tuple[LivePlayer, ...]
    bench: tuple[LivePlayer, ...]
    reserves: tuple[LivePlayer, ...]
    substitutions_left: int


@dataclass(frozen=True, slots=True)
class CommentaryLine:
    tick: int
    kind: str
    side: int
    """0 for the home side."""
    text: str


class MatchQueries(Subject):
    def live(self) -> LiveMatch:
        live = waiting_match(self._session)
        match, at = live.match, live.fixture.clubs.index(self._world.followed or 0) if live.fixture else 0
        ours, theirs = match.sides[at], match.sides[1 - at]

        def seen(athletes: list[Athlete]) -> tuple[LivePlayer, ...]:
            return tuple(
                LivePlayer(one.number, one.player.name, one.role, one.energy(match.minute)) for one in athletes
            )

        players = seen(ours.field), seen(ours.bench), seen(ours.reserves)
        return LiveMatch(match.tick, match.over, ours.goals, theirs.goals, ours.tactics, *players, ours.subs_left)

    def commentary(self, match: int) -> tuple[CommentaryLine, ...]:
        """Of one that has been played."""
        said = (line for lines in replay(self._session, match).lines for line in lines)
        return tuple(CommentaryLine(event.tick, event.kind.key, event.side, text) for event, text in said)
