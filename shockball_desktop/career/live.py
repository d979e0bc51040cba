"""The user's match while the day waits for it. Only the tick and the orders are saved; the seed gives the rest."""

from dataclasses import asdict
from typing import Any

from shockball_desktop.career import matchday
from shockball_desktop.career.state import Fixture
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Boost, Formation, Style
from shockball_desktop.match.commentary import Story
from shockball_desktop.match.engine import Match
from shockball_desktop.match.orders import Order
from shockball_desktop.match.setup import Setup

_TYPES: dict[str, Any] = {"formation": Formation, "style": Style, "boost": Boost, "delegate": bool}


def resume(world: World, fixture: Fixture, setup: Setup) -> Match:
    """A fixture's match, as far as it has been played."""
    match = matchday.start_match(world, fixture, setup)
    if world.followed in fixture.clubs:
        for saved in world.state.live_orders:
            fields = {name: _TYPES.get(name, int)(value) for name, value in saved.items()}
            _play_to(match, fields.pop("tick"))
            try:
                match.give(Order(**fields))
            except Refusal:
                # Only a release with other balance numbers can get here: the match goes on without that order.
                continue
        _play_to(match, world.state.live_tick)
    return match


def note_order(world: World, match: Match, order: Order) -> None:
    given = {name: value for name, value in asdict(order).items() if value is not None}
    world.state.live_orders.append({"tick": match.tick, **given})
    note_tick(world, match, match.tick)


def note_tick(world: World, match: Match, tick: int) -> None:
    world.state.live_tick = tick
    world.state.live_protected = match.setup.home.protected or match.setup.away.protected


def story_of(world: World, fixture: Fixture) -> Story:
    players = world.squads[fixture.home] + world.squads[fixture.away]
    debuts = frozenset([player.id for player in players if not player.club_games])
    return Story(fixture.id, world.clubs[fixture.home].rival == fixture.away, debuts)


def _play_to(match: Match, tick: int) -> None:
    while match.tick < tick and not match.over:
        match.step()
