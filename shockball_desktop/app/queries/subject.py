"""What the subjects of `Career.queries` have in common."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, cast

from shockball_desktop.app.checked import Checked
from shockball_desktop.app.session import Session
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.storage.archive import Archive

V = TypeVar("V")


class Subject(Checked):
    """Each public method is a query. It takes ids and plain values, changes nothing, and returns frozen views.

    A view holds tuples and not lists, no live object, and nothing that the user is not meant to know.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def _world(self) -> World:
        """A failed change replaces it, so it is never kept."""
        return self._session.world

    @property
    def _archive(self) -> Archive:
        return self._session.archive

    @property
    def _own_club(self) -> Club | None:
        return self._world.clubs.get(self._world.manager.club or 0)


def view_of(kind: type[V], source: object, **others: object) -> V:
    """A view whose fields are copied from the attributes of the same names, but for those that are given."""
    read, places = _recipe(cast(Any, kind), tuple(others))
    values = list(read(source))
    for place, name in places:
        values.insert(place, others[name])
    return kind(*values)


@cache
def _recipe(kind: Any, given: tuple[str, ...]) -> tuple[Callable[[object], tuple[object, ...]], list[tuple[int, str]]]:
    """What reads the copied fields, and where the given ones go among them. A table makes hundreds of views."""
    names = [field.name for field in fields(kind)]
    copied = [name for name in names if name not in given]
    read = attrgetter(*copied) if len(copied) > 1 else lambda source: tuple(getattr(source, name) for name in copied)
    return read, [(place, name) for place, name in enumerate(names) if name in given]
