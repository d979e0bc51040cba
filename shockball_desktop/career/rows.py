"""What rules need to know of saved rows. `storage/tables.py` says which dataclasses are saved."""

from collections.abc import MutableMapping
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class References(NamedTuple):
    """Makes a saved field a foreign key, as in `Annotated[Id, References("contracts")]`.

    `PlayerId`, `ClubId` and the other ids of `news/fields.py` are foreign keys without it.
    """

    table: str


class Deletion(NamedTuple):
    """A row that is to go from the file."""

    shape: type
    key: object


class SortedRows(dict[Any, T]):
    """Always in the order of its keys, which is the order that it will be loaded in."""

    def __setitem__(self, key: Any, row: T) -> None:
        in_order = key in self or not self or next(reversed(self)) < key
        super().__setitem__(key, row)
        if not in_order:
            rows = sorted(self.items())
            self.clear()
            super().update(rows)

    # Those of `dict` would go round `__setitem__`.
    setdefault, update = MutableMapping.setdefault, MutableMapping.update
