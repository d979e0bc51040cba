"""What the groups of commands have in common."""

from shockball_desktop.app.checked import Checked
from shockball_desktop.app.session import Session


class CommandGroup(Checked):
    """Each public method is a command. It is checked, applied and saved whole, or refused and changes nothing."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._command, self._club = session.command, session.own_club
        self._player, self._rival = session.active_player, session.in_league
