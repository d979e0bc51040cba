"""The types of a happening's fields. They decide how a field is shown, what it links to, and how a save is checked.

An id is shown as today's name, or for a match as its scoreline. A `Money` field called `price` is shown in full, and
also gives `price_short`, such as 6.5M. An enum is shown by its label, and a tuple as "A, B and C".
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

from msgspec import Struct

from shockball_desktop.domain.links import ClubLink, FriendlyLink, MatchLink, PlanetLink, PlayerLink
from shockball_desktop.domain.ranges import Credits, Id, one_of
from shockball_desktop.domain.rigs import MODULES, module_label
from shockball_desktop.text.formats import listed, short_credits

Subject = PlayerLink | ClubLink | PlanetLink | MatchLink | FriendlyLink
Namer = Callable[[Subject], str]


class _Refers(NamedTuple):
    subject: type[Subject]
    linked: bool = True


_MONEY, _MODULE = object(), object()

PlayerId = Annotated[Id, _Refers(PlayerLink)]
ClubId = Annotated[Id, _Refers(ClubLink)]
OwnClubId = Annotated[Id, _Refers(ClubLink, linked=False)]
"""A club that the letter is written to, and so needs no link."""
PlanetId = Annotated[Id, _Refers(PlanetLink)]
MatchId = Annotated[Id, _Refers(MatchLink)]
FriendlyId = Annotated[Id, _Refers(FriendlyLink)]
Money = Annotated[Credits, _MONEY]
ModuleName = Annotated[str, one_of(MODULES), _MODULE]


class _Several(list[Any]):
    def __format__(self, spec: str) -> str:
        return listed(format(one, spec) for one in self)


def shown_values(happening: Struct, name_of: Namer) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, mark in _marks(type(happening)).items():
        value = getattr(happening, name)
        if isinstance(value, tuple):
            values[name] = _Several(_shown(one, mark, name_of) for one in value)
        else:
            values[name] = _shown(value, mark, name_of)
            if mark is _MONEY:
                values[f"{name}_short"] = short_credits(value)
    return values


def subjects_of(happening: Struct) -> Iterator[Subject]:
    """All that its fields refer to."""
    return (subject for subject, _ in _references(happening))


def subject_in(hint: object) -> type[Subject] | None:
    """What a field of this type refers to."""
    return next((mark.subject for mark in _marks_in(hint) if isinstance(mark, _Refers)), None)


def linked_from(happening: Struct) -> list[Subject]:
    return list(dict.fromkeys(subject for subject, linked in _references(happening) if linked))


def _references(happening: Struct) -> Iterator[tuple[Subject, bool]]:
    for name, (subject, linked) in _referring(type(happening)):
        if value := getattr(happening, name):
            for number in value if isinstance(value, tuple) else (value,):
                yield subject(number), linked


@cache
def _referring(kind: type[Struct]) -> list[tuple[str, _Refers]]:
    return [(name, mark) for name, mark in _marks(kind).items() if isinstance(mark, _Refers)]


def _shown(value: Any, mark: object, name_of: Namer) -> object:
    if value is None:
        return ""
    if isinstance(mark, _Refers):
        return name_of(mark.subject(value))
    return module_label(value) if mark is _MODULE else getattr(value, "label", value)


@cache
def _marks(kind: type[Struct]) -> dict[str, object]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: next(_marks_in(hints[name]), None) for name in kind.__struct_fields__}


def _marks_in(hint: object) -> Iterator[object]:
    """It looks inside a tuple, and inside a type that may be None."""
    if isinstance(hint, _Refers) or hint is _MONEY or hint is _MODULE:
        yield hint
    for part in get_args(hint):
        yield from _marks_in(part)
