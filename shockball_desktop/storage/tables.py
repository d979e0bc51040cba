"""Maps the game's dataclasses to rows. A field is a column of the same name, unless a codec says otherwise."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any, Generic, TypeVar

from shockball_desktop.career.galaxy.state import Backroom, Conquest, Expedition, Friendly, Task, Tour
from shockball_desktop.career.history import Award, Entry, Honour, Message, Picture, Progress, Reason, Replay, Standing
from shockball_desktop.career.state import Best, Deal, Fixture, Manager, Playbook, State, Tally
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style, Tactics
from shockball_desktop.domain.training import Regimen
from shockball_desktop.galaxy.chart import Galaxy
from shockball_desktop.galaxy.worlds import FanWorld, Way

T = TypeVar("T")
Row = tuple[Any, ...]


@dataclass(frozen=True)
class _Codec:
    columns: Sequence[str] | None
    """None for one column with the field's own name."""
    write: Callable[[Any], Iterable[Any]] | None
    """None if the value is already a list of its columns."""
    read: Callable[..., Any]


def _as(read: Callable[[Any], Any], write: Callable[[Any], Any] = str, column: str | None = None) -> _Codec:
    return _Codec([column] if column else None, lambda value: (write(value),), read)


def _word(kind: type[StrEnum]) -> _Codec:
    return _Codec(None, {member: (member.value,) for member in kind}.__getitem__, kind)


def _word_or_none(kind: type[StrEnum]) -> _Codec:
    return _as(lambda word: word and kind(word), lambda member: member and member.value)


def _spread(names: Sequence[str], suffix: str = "") -> _Codec:
    return _Codec([name.lower() + suffix for name in names], None, lambda *values: list(values))


@lru_cache(maxsize=1024)
def _designs_text(designs: tuple[Design, ...]) -> str:
    return json.dumps([[design.name, *design.counts] for design in designs])


_JSON = _as(json.loads, json.dumps)
_DESIGNS = _as(
    lambda text: [Design(name, tuple(counts)) for name, *counts in json.loads(text)],
    lambda designs: _designs_text(tuple(designs)),
)
_SWAY = _as(
    lambda text: {int(club): sway for club, sway in json.loads(text).items()},
    lambda sway: json.dumps(sway) if sway else "{}",
)
_TACTICS = _Codec(
    ["formation", "style", "boost", "threshold"],
    attrgetter("formation.value", "style.value", "boost.value", "threshold"),
    lambda formation, style, boost, threshold: Tactics(Formation(formation), Style(style), Boost(boost), threshold),
)


def _row_maker(plain: list[str], codecs: dict[str, _Codec]) -> Callable[[Any], Row]:
    """Every living row is made for every commit, so this is compiled to one expression."""
    cells = [f"item.{name}" for name in plain]
    cells += [f"*{name}(item.{name})" if codec.write else f"*item.{name}" for name, codec in codecs.items()]
    maker: Callable[[Any], Row] = eval(
        f"lambda item: ({', '.join(cells)},)", {name: codec.write for name, codec in codecs.items()}
    )
    return maker


class Table(Generic[T]):
    def __init__(self, name: str, shape: type[T], key: str = "id", steady: str = "", **codecs: _Codec) -> None:
        """`steady` names columns that seldom change. Leaving out text, nulls and references halves an update's cost."""
        self.name, self.shape, self.key = name, shape, key
        declared = fields(shape)  # type: ignore[arg-type]
        self._plain = [field.name for field in declared if field.name not in codecs]
        self._flags = [field.name for field in declared if field.type is bool]
        self._codecs = codecs
        self.row: Callable[[T], Row] = _row_maker(self._plain, codecs)
        self.columns = self._plain + [column for name, codec in codecs.items() for column in codec.columns or [name]]
        listed = ", ".join(self.columns)
        self.select = f"SELECT {listed} FROM {name}"
        # REPLACE would delete the old row first, which foreign keys do not allow.
        changes = ", ".join(f"{column} = excluded.{column}" for column in self.columns if column not in key.split(", "))
        marks = ", ".join("?" * len(self.columns))
        self.upsert = f"INSERT INTO {name} ({listed}) VALUES ({marks}) ON CONFLICT ({key}) DO UPDATE SET {changes}"
        keys = key.split(", ")
        busy = [column for column in self.columns if column not in keys + steady.split()]
        self.steady = itemgetter(*map(self.columns.index, keys + steady.split()))
        self.busy = itemgetter(*map(self.columns.index, busy + keys))
        self.update = f"UPDATE {name} SET {' = ?, '.join(busy)} = ? WHERE {' = ? AND '.join(keys)} = ?"

    def item(self, row: Row) -> T:
        values = dict(zip(self._plain, row, strict=False))
        for name in self._flags:
            values[name] = bool(values[name])
        at = len(self._plain)
        for name, codec in self._codecs.items():
            width = len(codec.columns or [name])
            values[name] = codec.read(*row[at : at + width])
            at += width
        return self.shape(**values)


# A seed is text because SQLite's integers stop at 2**63.
STATE = Table("career", State, seed=_as(int), live_orders=_JSON, live_touchline=_JSON, last_ids=_JSON)
MANAGER = Table(
    "manager", Manager, assistants=_JSON, job_offers=_JSON, shortlist=_JSON, snubbed=_JSON, designs=_DESIGNS
)
PLAYBOOKS = Table("strategies", Playbook, "sid")
CLUBS = Table(
    "clubs",
    Club,
    steady="name world stadium primary_colour secondary_colour crest strategy rival formation style boost lineup",
    primary=_as(str, column="primary_colour"),
    secondary=_as(str, column="secondary_colour"),
    tactics=_TACTICS,
    lineup=_as(lambda text: tuple(json.loads(text)), lru_cache(maxsize=64)(json.dumps)),
    levels=_spread(list(Facility), "_level"),
)
PLAYERS = Table(
    "players",
    Player,
    steady="name species age retire_age club joined plan reserved_by retired born",
    skills=_spread(SKILLS),
    caps=_spread(SKILLS, "_cap"),
    potentials=_spread(SKILLS, "_potential"),
    sessions=_spread([regimen.name for regimen in Regimen], "_sessions"),
)
CONTRACTS = Table("contracts", Contract, status=_word(Status))
FIXTURES = Table("matches", Fixture)
REPLAYS = Table("replays", Replay, "match", debuts=_JSON)
TALLIES = Table("tallies", Tally, "season, player, club, competition")
STANDINGS = Table("standings", Standing, "season, club")
LEDGER = Table("ledger", Entry, reason=_word(Reason))
DEALS = Table("deals", Deal, gives=_JSON, takes=_JSON, gives_worlds=_JSON, takes_worlds=_JSON)
MESSAGES = Table("messages", Message, links=_JSON)
HONOURS = Table("honours", Honour)
AWARDS = Table("awards", Award)
BESTS = Table("records", Best, "name")
PROGRESS = Table("progress", Progress, "player, season, week", skills=_spread(SKILLS))
PICTURES = Table("pictures", Picture, "club, kind")
GALAXY = Table("galaxy", Galaxy)
PLANETS = Table(
    "worlds",
    FanWorld,
    steady="name biosphere resources trait x y population holder won_by won_season",
    won_by=_word_or_none(Way),
    sway=_SWAY,
)
BACKROOMS = Table(
    "backrooms",
    Backroom,
    "club",
    rigs=_DESIGNS,
    task=_word(Task),
    next_task=_word_or_none(Task),
    levels=_spread(list(MODULES), "_level"),
)
COACHES = Table(
    "coaches",
    HeadCoach,
    roles=_spread(list(Role), "_skill"),
    formations=_spread([one.name for one in Formation], "_skill"),
)
EXPEDITIONS = Table("expeditions", Expedition)
TOURS = Table("tours", Tour)
CONQUESTS = Table("conquests", Conquest, way=_word(Way))
FRIENDLIES = Table("friendlies", Friendly)

_ALL: list[Table[Any]] = [
    PLAYBOOKS, CLUBS, PLANETS, PLAYERS, STATE, MANAGER, CONTRACTS, FIXTURES, REPLAYS, TALLIES, STANDINGS, LEDGER,
    DEALS, MESSAGES, HONOURS, AWARDS, BESTS, PROGRESS, PICTURES, GALAXY, BACKROOMS, COACHES, EXPEDITIONS,
    TOURS, CONQUESTS, FRIENDLIES,
]  # fmt: skip
TABLES = {table.shape: table for table in _ALL}
"""By dataclass, with each table after those that it refers to."""
