"""Something that has happened in a career. A rule reports one with `World.emit`, and writes no words.

A save keeps a happening's kind, which is its class's name in snake case, and its fields. So a class is never renamed,
and a field that is added later needs a default. A field that has its default is not stored, so a default never changes.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from msgspec import Struct

from shockball_desktop.career.news.fields import Namer, linked_from
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.links import Link, Page

if TYPE_CHECKING:
    from shockball_desktop.career.world import World

KINDS: dict[str, type["Happening"]] = {}
"""Every class of happening that has been imported. `catalogue.py` imports them all."""


class Filing(NamedTuple):
    """Where the user will find a happening."""

    inbox: bool
    """Otherwise it is league news."""
    urgent: bool = False
    """It stops the calendar from running on."""
    read: bool = False
    """Routine letters arrive read, so that the count of unread ones means something."""
    note: bool = False
    """It is no letter of its own, but a paragraph of the assistants' weekly one."""


NEWS, LETTER, URGENT = Filing(False), Filing(True), Filing(True, urgent=True)
ALREADY_READ, NOTE = Filing(True, read=True), Filing(True, read=True, note=True)


class Concern(StrEnum):
    """What an urgent letter is about, by which the user chooses what may interrupt a holiday."""

    DILEMMAS = "dilemmas"
    BOARD = "board"
    OFFERS = "offers"
    SQUAD = "squad"
    BIG_MATCHES = "big matches"
    GALAXY = "galaxy"


class Viewpoint(NamedTuple):
    """What a happening's words can depend on, besides its fields."""

    values: dict[str, Any]
    """Each field as it is shown, for `tr`. `fields.py` says how each type of field is shown."""
    inbox: bool
    urgent: bool
    club: int | None
    """The one that the user managed at the time."""
    name_of: Namer


class Words(NamedTuple):
    sender: str
    title: str
    body: str


class Happening(Struct, forbid_unknown_fields=True, omit_defaults=True):
    kind: ClassVar[str]
    page: ClassVar[Page | None] = None
    """A screen that it leads to, besides the players, clubs, matches and planets in its fields."""
    newsworthy: ClassVar[int] = 20
    """Its weight on the front page, before its bearing on the user is counted."""
    concern: ClassVar[Concern | None] = None
    """With none, it never interrupts a holiday."""

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
        if KINDS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"Two kinds of happening are called {cls.__name__}.")

    @property
    def topic(self) -> str:
        """The kind that a reader is told of. A class whose words are data has many."""
        return self.kind

    def filings(self, world: "World") -> Iterable[Filing]:
        """Asked as it happens. One with none is not saved, and is only for other systems to react to."""
        return ()

    def words(self, view: Viewpoint) -> Words:
        """Asked each time that it is shown. Any happening that can be filed must answer."""
        raise NotImplementedError

    def links(self) -> list[Link]:
        return [*linked_from(self), *filter(None, [self.page])]


def when(concerns: object, *filings: Filing) -> tuple[Filing, ...]:
    return filings if concerns else ()


def to_manager(world: "World", area: Area) -> list[Filing]:
    """A letter, if the user manages a club. It stops the calendar unless an assistant runs that area."""
    return [LETTER if world.delegated(club, area) else URGENT] if (club := world.managed) else []
