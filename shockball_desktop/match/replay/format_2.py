"""Writes and reads today's replays: a JSON object whose first key is `format`.

Events are kept field by field, each under its name, so `Event` can gain a field anywhere. All else is kept by position:
it can gain a field at its end, with a default. Any other change needs a new format beside this one.
"""

from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache
from itertools import accumulate, compress
from operator import attrgetter, sub
from typing import Any, NamedTuple

from msgspec import Raw, Struct, convert
from msgspec.json import Decoder, encode

from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.match.events import Event, Kind
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.record import Listed, Record, Scoresheet, Sheet, Terms, Worth
from shockball_desktop.match.replay.why import Why

TAG = b'{"format":2,'


class _Sheet(NamedTuple):
    """Its numbers are whole, which is shorter: strengths in thousandths, and the roster's in tenths."""

    name: str
    tactics: list[Any]
    protected: bool
    strengths: tuple[int, int, int]
    roster: list[Listed]


class _Events(Struct):
    events: dict[str, list[Any]]


class _Played(_Events):
    sheets: tuple[_Sheet, _Sheet]


class _Whole(_Played):
    occasion: list[Any]
    terms: Terms
    whys: list[Why]
    outlook: list[tuple[int, int]] = []
    worth: list[Worth] = []


_TACTICS, _OCCASION = ([field.name for field in fields(shape)] for shape in (Tactics, Occasion))
_tactics_values, _occasion_values = attrgetter(*_TACTICS), attrgetter(*_OCCASION)
_WHOLE, _PLAYED, _EVENTS = Decoder(_Whole), Decoder(_Played), Decoder(_Events)


def write(record: Record) -> bytes:
    columns = dict(zip(Event._fields, zip(*record.events, strict=True), strict=False))
    ticks = columns.get("tick", ())
    # The steps between ticks compress far better than the ticks.
    columns["tick"] = tuple(map(sub, ticks, (0, *ticks)))
    whole = {
        "format": 2,
        "terms": _written_terms(record.terms),
        "sheets": list(map(_written, record.sheets)),
        "occasion": _occasion_values(record.occasion),
        "events": columns,
        "whys": record.whys,
    }
    if record.outlook:
        whole |= {"outlook": record.outlook, "worth": record.worth}
    # The standard library's encoder would take a twentieth of a season's time.
    return encode(whole)


def read(text: bytes) -> Record:
    whole = _WHOLE.decode(text)
    home, away = whole.sheets
    return Record(
        (_sheet(home), _sheet(away)),
        convert(dict(zip(_OCCASION, whole.occasion, strict=False)), Occasion),
        whole.terms,
        convert(list(_rows(whole.events)), list[Event]),
        whole.whys,
        whole.outlook,
        whole.worth,
    )


def scoresheet(text: bytes) -> Scoresheet:
    played = _PLAYED.decode(text)
    home, away = (_sheet(stored).roster for stored in played.sheets)
    goals = compress(_rows(played.events), (kind == Kind.GOAL for kind in played.events["kind"]))
    return Scoresheet((home, away), convert(list(goals), list[Event]))


def kinds_and_sides(text: bytes) -> tuple[list[int], list[int]]:
    columns = _EVENTS.decode(text).events
    return columns["kind"], columns["side"]


def _rows(columns: dict[str, list[Any]]) -> Iterator[tuple[Any, ...]]:
    """The values of each event."""
    columns["tick"] = list(accumulate(columns["tick"]))
    count, defaults = len(columns["tick"]), Event._field_defaults
    return zip(
        *(columns[name] if name in columns else [defaults.get(name)] * count for name in Event._fields), strict=True
    )


@lru_cache(maxsize=16)
def _written_terms(terms: Terms) -> Raw:
    return Raw(encode(terms))


def _written(sheet: Sheet) -> list[object]:
    strengths = [int(value * 1000) for value in sheet.strengths]
    roster = [
        (player, name, int(energy * 10), int(endurance * 10), minutes, int(spent * 10), role)
        for player, name, energy, endurance, minutes, spent, role in sheet.roster
    ]
    return [sheet.name, _tactics_values(sheet.tactics), sheet.protected, strengths, roster]


def _sheet(stored: _Sheet) -> Sheet:
    tactics = convert(dict(zip(_TACTICS, stored.tactics, strict=False)), Tactics)
    build_up, finishing, defence = (value / 1000 for value in stored.strengths)
    roster = [
        one._replace(energy=one.energy / 10, endurance=one.endurance / 10, spent=one.spent / 10)
        for one in stored.roster
    ]
    return Sheet(stored.name, tactics, stored.protected, (build_up, finishing, defence), roster)
