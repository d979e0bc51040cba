"""The user's match as it stands, and what was said of any match."""

from dataclasses import dataclass

from shockball_desktop.app.matches.broadcast import replay, waiting_match
from shockball_desktop.app.matches.views import CallMenu, LiveMatch, call_menu, live_match
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.match.analysis.account import Account, account_of


@dataclass(frozen=True, slots=True)
class CommentaryLine:
    tick: int
    kind: str
    side: int
    """0 for the home side."""
    text: str


class MatchQueries(Subject):
    def live(self) -> LiveMatch:
        """As the club that the user follows sees it."""
        live = waiting_match(self._session)
        return live_match(
            live.match, live.fixture.clubs.index(self._world.followed or 0) if live.fixture else live.side or 0
        )

    def calls(self) -> CallMenu | None:
        """What the user can call for the next minute.

        None if nobody has the ball, or for a player if it is not his moment.
        """
        live = waiting_match(self._session)
        if live.side is None or (situation := live.match.situation(live.side)) is None:
            return None
        return call_menu(live.match, live.side, situation)

    def commentary(self, match: int) -> tuple[CommentaryLine, ...]:
        """Of one that has been played."""
        said = (line for lines in replay(self._session, match).lines for line in lines)
        return tuple(CommentaryLine(event.tick, event.kind.key, event.side, text) for event, text in said)

    def account(self, match: int) -> Account:
        """Of one that has been played."""
        shown = replay(self._session, match)
        return account_of(shown.timeline, shown.story)
