"""A match in progress is kept as its tick and its orders. The seed gives the rest, so reloading re-rolls nothing."""

from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import asdict

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import INSTRUCTIONS
from shockball_desktop.domain.tactics import Boost, Formation, Style
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order

M = TypeVar("M", bound=Match)
Noted = dict[str, int | str]

_TYPES: dict[str, Any] = {"formation": Formation, "style": Style, "boost": Boost, "call": str}
_TYPES |= dict.fromkeys(("delegate", "consult", "forfeit", "involved"), bool) | INSTRUCTIONS


def noted(order: Order, tick: int) -> Noted:
    return {"tick": tick} | {name: value for name, value in asdict(order).items() if value is not None}


def catch_up(match: M, orders: list[Noted], tick: int) -> M:
    for saved in orders:
        fields = {name: _TYPES.get(name, int)(value) for name, value in saved.items()}
        play_to(match, fields.pop("tick"))
        # Only a release with other balance numbers can refuse one: the match goes on without that order.
        with suppress(Refusal):
            match.give(Order(**fields))
    play_to(match, tick)
    return match


def play_to(match: Match, tick: int) -> None:
    while match.tick < tick and not match.over:
        match.step()
