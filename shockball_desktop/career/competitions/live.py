"""The user's match while the day waits for it. Only the tick and the orders are saved; the seed gives the rest."""

from typing import Any

from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.state import RULES, RULES_KEY
from shockball_desktop.career.world import World
from shockball_desktop.match.engine.journal import Noted, catch_up
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.match.setup import Setup
from shockball_desktop.match.story import Story


def resume(world: World, fixture: Fixture, setup: Setup) -> Match:
    """A fixture's match, as far as it has been played."""
    attended = world.state.waiting and world.followed in fixture.clubs
    return attend(world, fixture, setup) if attended else matchday.start_match(world, fixture, setup)


def attend(world: World, fixture: Fixture, setup: Setup) -> ForecastMatch:
    """The match that the day is waiting for."""
    ours = [side for side, club in enumerate(fixture.clubs) if world.is_ours(club)]
    by_assistant = matchday.set_up(world, fixture, left_to_assistant=True) if ours else None
    match = ForecastMatch(setup, matchday.seed_of(world, fixture), ours, by_assistant)
    return catch_up(match, world.state.live_orders, world.state.live_tick)


def note(world: World, match: Match, tick: int, order: Noted | None, touchline: dict[str, Any]) -> None:
    state = world.state
    edition = {} if state.under_first_rules else {RULES_KEY: RULES}
    state.live_tick, state.live_touchline = tick, touchline | edition
    state.live_protected = match.setup.home.protected or match.setup.away.protected
    if order:
        state.live_orders.append(order)


def forget(world: World) -> None:
    state = world.state
    state.waiting = state.live_protected = False
    state.live_tick, state.live_orders, state.live_touchline = 0, [], {}


def story_of(world: World, fixture: Fixture) -> Story:
    players = world.squads[fixture.home] + world.squads[fixture.away]
    debuts = frozenset([player.id for player in players if not player.club_games])
    return Story(fixture.id, rivalries.is_derby(world, *fixture.clubs), debuts)
