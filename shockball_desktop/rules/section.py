"""What every part of the ruleset has in common."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from msgspec import Struct
from msgspec.structs import force_setattr


class Conflict(ValueError):
    """Rules that are each within their range, but do not fit together. `key` is one of them, within its section."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


class Section(Struct, frozen=True, eq=False, forbid_unknown_fields=True, dict=True):
    # It is hashed by identity, so it is a quick key for a cache. `cached_property` keeps what follows from it.
    # A subclass's docstring is shown to those who write mods.

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if isinstance(value := getattr(self, name), dict):
                force_setattr(self, name, frozen(value))
        for conflict in self.conflicts():
            raise conflict

    def conflicts(self) -> Iterator[Conflict]:
        return iter(())


class _FrozenDict(dict[Any, Any]):
    """Unlike a `MappingProxyType`, it can be encoded as JSON and sent to another process."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A ruleset cannot be changed. Lay a mod over it.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


def frozen(table: dict[Any, Any]) -> Mapping[Any, Any]:
    return _FrozenDict({key: frozen(value) if isinstance(value, dict) else value for key, value in table.items()})
