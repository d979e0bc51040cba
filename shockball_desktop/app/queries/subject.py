"""What the subjects of `Career.queries` have in common."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

from shockball_desktop.app.checked import Checked
from shockball_desktop.app.session import Session
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import ShockballError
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


def refusal_of(check: Callable[[], object]) -> str:
    """What a rule's check says against something, with its remedy; nothing if it passes."""
    try:
        check()
    except ShockballError as error:
        return str(error)
    return ""


def view_of(kind: type[V], source: object, **others: object) -> V:
    """A view whose fields are copied from the attributes of the same names, but for those that are given."""
    names = _field_names(cast(Any, kind))
    return kind(*[others[name] if name in others else getattr(source, name) for name in names])


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))
