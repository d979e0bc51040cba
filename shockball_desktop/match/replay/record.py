"""A played match, in the form that saves keep and replays read."""

import json
import zlib
from dataclasses import dataclass, fields
from itertools import chain
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.json import Decoder, encode

from shockball_desktop.domain.tactics import Boost, Formation, Style, Tactics
from shockball_desktop.match.events import AWAY, HOME, Event, Kind
from shockball_desktop.match.replay.why import Exchange, Guess, Reckoning, Why
from shockball_desktop.match.setup import Occasion

_PENALTY_SCORED, _GOAL = Kind.PENALTY_SCORED, Kind.GOAL
_COLUMNS = Decoder(tuple[Raw, Raw, list[int], Raw])


class Listed(NamedTuple):
    """A player on a team sheet. The first eight are the stacks' first players and then their second."""

    id: int
    name: str
    energy: float
    endurance: float
    minutes: int
    spent: float


class Sheet(NamedTuple):
    name: str
    tactics: Tactics
    """At kickoff."""
    protected: bool
    strengths: tuple[float, float, float]
    roster: list[Listed]


@dataclass(frozen=True)
class Record:
    sheets: tuple[Sheet, Sheet]
    occasion: Occasion
    events: list[Event]
    whys: list[Why]
    """One for each tick, or none at all."""

    @property
    def over(self) -> bool:
        return bool(self.events) and self.events[-1].kind is Kind.FULL_TIME

    @property
    def score(self) -> tuple[int, int]:
        return self._count(_GOAL)

    @property
    def penalties(self) -> tuple[int, int] | None:
        """The score of the shoot-out, if there was one."""
        return self._count(_PENALTY_SCORED) if any(event.kind is Kind.SHOOT_OUT for event in self.events) else None

    def name(self, side: int, number: int) -> str:
        return self.sheets[side].roster[number].name

    def _count(self, kind: Kind) -> tuple[int, int]:
        sides = [event.side for event in self.events if event.kind is kind]
        return sides.count(HOME), sides.count(AWAY)


def pack(record: Record) -> bytes:
    """Compressed JSON: the sheets, the occasion, the events field by field (which compresses best), and the whys."""
    sheets = [
        [
            name,
            [tactics.formation, tactics.style, tactics.boost, tactics.threshold],
            protected,
            _milli(strengths),
            _rows(roster),
        ]
        for name, tactics, protected, strengths, roster in record.sheets
    ]
    columns = list(chain.from_iterable(zip(*record.events, strict=True)))
    occasion = [getattr(record.occasion, field.name) for field in fields(Occasion)]
    # The standard library's encoder would take a twentieth of a season's time.
    return zlib.compress(encode([sheets, occasion, columns, record.whys]), 1)


def unpack(data: bytes) -> Record:
    sheets, (neutral, cup, needs_winner, first_leg, surge), columns, whys = json.loads(zlib.decompress(data))
    count = len(columns) // len(Event._fields)
    rows = (columns[index::count] for index in range(count))
    home, away = map(_sheet, sheets)
    return Record(
        (home, away),
        Occasion(neutral, cup, needs_winner, tuple(first_leg), surge),
        [Event(tick, Kind(kind), *rest) for tick, kind, *rest in rows],
        [_why(*why) for why in whys],
    )


def packed_score(data: bytes) -> tuple[int, int]:
    """As `unpack(data).score`, in a tenth of the time."""
    columns = _COLUMNS.decode(zlib.decompress(data))[2]
    count = len(columns) // len(Event._fields)
    kinds, sides = columns[count : 2 * count], columns[2 * count : 3 * count]
    scorers = [side for kind, side in zip(kinds, sides, strict=True) if kind == _GOAL]
    return scorers.count(HOME), scorers.count(AWAY)


def _why(move: int | None, guesses: list[Any], sums: list[Any], exchange: list[Any] | None = None) -> Why:
    called = Exchange(*exchange) if exchange else None
    return Why(move, [Guess(*guess) for guess in guesses], [Reckoning(*one) for one in sums], called)


def _milli(values: tuple[float, ...]) -> list[int]:
    return [int(value * 1000) for value in values]


def _rows(roster: list[Listed]) -> list[tuple[int | str, ...]]:
    """Energies in tenths: whole numbers are shorter, and much quicker to write."""
    return [
        (player, name, int(energy * 10), int(endurance * 10), minutes, int(spent * 10))
        for player, name, energy, endurance, minutes, spent in roster
    ]


def _sheet(packed: list[Any]) -> Sheet:
    name, (formation, style, boost, threshold), protected, (build_up, finishing, defence), rows = packed
    roster = [
        Listed(player, called, energy / 10, endurance / 10, minutes, spent / 10)
        for player, called, energy, endurance, minutes, spent in rows
    ]
    tactics = Tactics(Formation(formation), Style(style), Boost(boost), threshold)
    return Sheet(name, tactics, protected, (build_up / 1000, finishing / 1000, defence / 1000), roster)
