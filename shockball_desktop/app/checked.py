"""Commands and queries have their arguments checked by their annotations, so that none can forget to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache, wraps
from inspect import isfunction, signature
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from shockball_desktop.app import arguments
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.text.translate import tr

T = TypeVar("T")

_LARGEST = 10**18
"""A save cannot hold a number much larger."""
_LONGEST_LIST = 10_000


class Checked:
    """Each public method of a subclass gets its arguments as `as_a` gives them."""

    def __init_subclass__(cls) -> None:
        for name, method in list(vars(cls).items()):
            if isfunction(method) and not name.startswith("_"):
                setattr(cls, name, _checking(method))


def as_a(kind: type[T], name: str, value: object) -> T:
    """The argument `name` as the game needs it. An enum may be given as a word, and a record as a dict."""
    return cast(T, _converted(kind, name, value))


def _checking(method: Callable[..., Any]) -> Callable[..., Any]:
    names = list(signature(method).parameters)[1:]

    @wraps(method)
    def checked(self: object, *given: object, **named: object) -> object:
        hints = _hints(method)
        first = [_converted(hints[name], name, value) for name, value in zip(names, given, strict=False)]
        rest = {name: _converted(hints.get(name), name, value) for name, value in named.items()}
        return method(self, *first, *given[len(names) :], **rest)

    return checked


@cache
def _hints(annotated: Any) -> dict[str, Any]:
    return get_type_hints(annotated)


def _converted(hint: Any, name: str, value: Any) -> Any:
    if simple := _SIMPLE.get(hint):
        return simple(name, value)
    origin, parts = get_origin(hint), get_args(hint)
    if origin is UnionType:
        kinds = [part for part in parts if part is not NoneType]
        # What may be of several kinds is left to the method, which knows which of them it wants.
        return value if len(kinds) > 1 or value is None else _converted(kinds[0], name, value)
    if origin is Mapping:
        if not isinstance(value, Mapping):
            raise arguments.wrong(name, value, tr("Give a dict."))
        return {_converted(parts[0], name, key): _converted(parts[1], name, one) for key, one in value.items()}
    if origin in (Sequence, list, tuple):
        return (list if origin is list else tuple)(_converted(parts[0], name, one) for one in _items(name, value))
    if origin or not isinstance(hint, type):
        return value
    return _member(hint, name, value) if issubclass(hint, Enum) else _record(hint, name, value)


def _whole_number(name: str, value: object) -> int:
    if isinstance(value, bool):
        raise arguments.wrong(name, value, tr("Give a whole number, such as 2."))
    if abs(given := arguments.whole_number(name, value)) > _LARGEST:
        raise arguments.wrong(name, value, tr("Give a number of fewer digits."))
    return given


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise arguments.wrong(name, value, tr("Give True or False."))
    return value


def _bytes(name: str, value: object) -> bytes:
    if not isinstance(value, bytes):
        raise arguments.wrong(name, value, tr("Give the bytes of a file."))
    return value


_SIMPLE: dict[object, Callable[[str, Any], object]] = {
    int: _whole_number,
    float: arguments.number,
    str: arguments.text,
    bool: _flag,
    bytes: _bytes,
}


def _items(name: str, value: object) -> list[object]:
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
        raise arguments.wrong(name, value, tr("Give a list."))
    items = [one for one, _ in zip(value, range(_LONGEST_LIST + 1), strict=False)]
    if len(items) > _LONGEST_LIST:
        raise arguments.wrong(name, value, tr("Give a shorter list."))
    return items


def _member(kind: type[Enum], name: str, value: object) -> Enum:
    """By its value or its name, in any case."""
    known = {one.value if isinstance(one.value, str) else one.name.lower(): one for one in kind}
    for word, member in known.items():
        if isinstance(value, str) and value.lower() in (word.lower(), member.name.lower()):
            return member
        if isinstance(value, int) and value == member.value:
            return member
    raise arguments.wrong(name, value, suggest(value if isinstance(value, str) else "", known))


def _record(kind: type, name: str, value: object) -> object:
    """It is made afresh, since nothing has checked what a script put in its fields."""
    fields = _hints(kind)
    if isinstance(value, kind):
        if not signature(kind).parameters.keys() == fields.keys() != set():
            return value
        value = {field: getattr(value, field) for field in fields}
    if not isinstance(value, Mapping):
        raise arguments.wrong(name, value, tr("Give a dict with these keys: {keys}.", keys=", ".join(fields)))
    for key in value:
        if key not in fields:
            cause = tr("{name} has no {key}.", name=name, key=quoted(str(key)))
            raise Refusal(cause, suggest(str(key), fields))
    for field, parameter in signature(kind).parameters.items():
        if field not in value and parameter.default is parameter.empty:
            raise Refusal(tr("{name} needs {key}.", name=name, key=quoted(field)))
    return kind(**{field: _converted(fields[field], field, one) for field, one in value.items()})
