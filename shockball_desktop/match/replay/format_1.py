"""Reads the replays of the first release. They are all written, so what this makes of them must never change.

One is a JSON list: the sheets, the occasion, the events field by field, and the whys.
"""

import json
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder

from shockball_desktop.domain.tactics import Boost, Formation, Style, Tactics
from shockball_desktop.match.events import Event, Kind
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.record import Listed, MarkScheme, OddsModel, Record, Sheet, Terms
from shockball_desktop.match.replay.thoughts import Motive, Thought
from shockball_desktop.match.replay.why import Exchange, Guess, Reckoning, Why
from shockball_desktop.match.stacks import EnergyRates

TAG = b"["
"""It had none, but no later format begins so."""

# That release's rules, which its replays did not carry.
_TERMS = Terms(
    half=35,
    extra_time=10,
    energy=EnergyRates(drain=5.6, drain_per_point=0.022, regain=5.7, regain_per_point=0.008, headroom=25.0),
    paces=(0.7, 1.0, 1.35),
    surge_minutes=(5, 10, 40),
    odds=OddsModel(advance=0.8, finish=0.65, stall=0.02, per_outcome=0.15, shot_weight=17.0 / 4.5),
    marks=MarkScheme(
        base=6.0,
        win=0.3,
        deeds=("goals", "assists", "runs", "passes", "tackles", "blocks", "turnovers", "fouls", "bookings"),
        weights=(0.8, 0.35, 0.09, 0.07, 0.4, 0.35, -0.25, -0.15, -0.3),
    ),
)
_ROLLS = {-1: (1, 18), 0: (1, 20), 1: (3, 20)}

_EVENT_FIELDS = 8
_COLUMNS = Decoder(tuple[Raw, Raw, list[int], Raw])


def read(text: bytes) -> Record:
    sheets, (neutral, cup, needs_winner, first_leg, surge), columns, whys = json.loads(text)
    count = len(columns) // _EVENT_FIELDS
    events = [
        Event(tick=tick, kind=Kind(kind), side=side, actor=actor, mate=mate, rival=rival, ball=ball, value=value)
        for tick, kind, side, actor, mate, rival, ball, value in (columns[index::count] for index in range(count))
    ]
    home, away = map(_sheet, sheets)
    occasion = Occasion(neutral, cup, needs_winner, tuple(first_leg), surge)
    return Record((home, away), occasion, _TERMS, events, [_why(*why) for why in whys])


def kinds_and_sides(text: bytes) -> tuple[list[int], list[int]]:
    columns = _COLUMNS.decode(text)[2]
    count = len(columns) // _EVENT_FIELDS
    return columns[count : 2 * count], columns[2 * count : 3 * count]


def _why(move: int | None, guesses: list[Any], sums: list[Any], exchange: list[Any] | None = None) -> Why:
    called = _exchange(*exchange) if exchange else None
    return Why(move, [Guess(*guess) for guess in guesses], [Reckoning(*one) for one in sums], called)


def _exchange(play: str, defence: str, verdict: int, shown: str, thought: str) -> Exchange:
    return Exchange(play, defence, verdict, shown, Thought(Motive.WORDED, {"text": thought}), _ROLLS[verdict])


def _sheet(packed: list[Any]) -> Sheet:
    name, (formation, style, boost, threshold), protected, (build_up, finishing, defence), rows = packed
    roster = [
        Listed(player, called, energy / 10, endurance / 10, minutes, spent / 10)
        for player, called, energy, endurance, minutes, spent in rows
    ]
    tactics = Tactics(Formation(formation), Style(style), Boost(boost), threshold)
    return Sheet(name, tactics, protected, (build_up / 1000, finishing / 1000, defence / 1000), roster)
