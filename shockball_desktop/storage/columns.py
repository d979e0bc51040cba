"""How a field is stored. Its annotation says what its columns can hold, and chooses a codec unless it is given one."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import inspect
from msgspec.json import Decoder, Encoder

from shockball_desktop.career.news.catalogue import from_stored, to_stored
from shockball_desktop.career.news.happening import Happening

Flag = Literal[0, 1]
_SQL_TYPES = {int: "INTEGER", float: "REAL", str: "TEXT", bytes: "BLOB"}
_ENCODER = Encoder()


def _to_json(value: object) -> str:
    return _ENCODER.encode(value).decode()


class SavedColumn(NamedTuple):
    name: str
    kind: Any
    """The type and range of its value, as an annotation."""
    decode: Callable[[str], Any] | None = None
    """For a column of JSON. It raises if what the text holds is of the wrong type or out of range."""

    @property
    def sql_type(self) -> str:
        return next(name for plain, name in _SQL_TYPES.items() if issubclass(_class_of(self.kind), plain))

    @property
    def is_unbounded(self) -> bool:
        """A number needs both ends of a range, by which a save is checked."""
        kind = inspect.type_info(without_none(self.kind))
        return isinstance(kind, inspect.IntType | inspect.FloatType) and None in (kind.ge, kind.le)

    @property
    def optional(self) -> bool:
        return without_none(self.kind) is not self.kind


class FieldStorage(NamedTuple):
    """How one field is stored."""

    columns: Sequence[SavedColumn]
    write: Callable[[Any], Any] | None
    """Gives the value of its one column, or those of its several. It is None if the field already holds that."""
    read: Callable[..., Any]


Codec = Callable[[str, Any], FieldStorage]
"""It is given a field's name and its annotation."""


def codec_for(kind: Any) -> Codec | None:
    """None for a number, a flag, text or bytes, which SQLite takes as they are."""
    stored = _class_of(kind)
    if issubclass(stored, StrEnum):
        return _as_word(stored)
    if stored is Happening:
        return _as_happening
    return None if stored is bool or stored in _SQL_TYPES else as_json()


def as_one(read: Callable[[Any], Any], write: Callable[[Any], Any], kind: Any) -> Codec:
    return lambda name, _: FieldStorage([SavedColumn(name, kind)], write, read)


def spread(names: Sequence[str], suffix: str = "") -> Codec:
    """A list, with a column for each of its items."""
    return lambda _, kind: FieldStorage(
        [SavedColumn(name.lower() + suffix, get_args(kind)[0]) for name in names], None, lambda *values: list(values)
    )


def as_json(
    write: Callable[[Any], str] = _to_json, stored: Any = None, read: Callable[[Any], Any] = lambda value: value
) -> Codec:
    """`stored` is the type of the JSON, if that is not the field's, and `read` makes the field's value of it."""

    def mapping(name: str, kind: Any) -> FieldStorage:
        decode = Decoder(stored or kind).decode
        return FieldStorage([SavedColumn(name, str, decode)], write, lambda text: read(decode(text)))

    return mapping


def without_none(kind: Any) -> Any:
    others = [one for one in get_args(kind) if one is not NoneType]
    return others[0] if get_origin(kind) in (Union, UnionType) and len(others) == 1 else kind


def _as_word(words: type[StrEnum]) -> Codec:
    member = cache(lambda word: word and words(word))
    return lambda name, kind: FieldStorage([SavedColumn(name, kind)], None, member)


def _as_happening(*_: object) -> FieldStorage:
    return FieldStorage([SavedColumn("kind", str), SavedColumn("arguments", str)], to_stored, from_stored)


def _class_of(kind: Any) -> type:
    kind = without_none(kind)
    if get_origin(kind) is Annotated:
        return _class_of(get_args(kind)[0])
    if get_origin(kind) is Literal:
        return type(get_args(kind)[0])
    return kind if isinstance(kind, type) else object
