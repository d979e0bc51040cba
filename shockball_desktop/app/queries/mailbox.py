"""The inbox or the league's news, read from the save a page at a time."""

from shockball_desktop.career.history import Message
from shockball_desktop.storage.archive import Archive

PAGE = 300


class Mailbox:
    """It keeps what it has read, so that looking again costs little however far back the user has gone."""

    def __init__(self, archive: Archive, *, inbox: bool) -> None:
        self._archive, self._inbox = archive, inbox
        self._known: list[Message] = []

    @property
    def total(self) -> int:
        return self._archive.message_count(inbox=self._inbox)

    def latest(self, count: int) -> list[Message]:
        """The latest first."""
        archive, inbox, known = self._archive, self._inbox, self._known
        newer = archive.messages(inbox=inbox, limit=count, after=known[0].id if known else 0)
        known = newer if len(newer) == count else newer + known
        if known and len(known) < count:
            known += archive.messages(inbox=inbox, limit=count - len(known), before=known[-1].id)
        self._known, wanted = known, known[:count]
        if inbox and wanted:
            unread = archive.unread_ids(since=wanted[-1].id)
            for letter in wanted:
                letter.read = letter.id not in unread
        return wanted
