"""Which sounds go with the play, and how loud the crowd is. The sounds are in `resources/sounds/`."""

from collections.abc import Iterable

from shockball_desktop.match.events import AWAY, HOME, TURNOVERS, WHISTLES, Event, Kind
from shockball_desktop.match.staging.crowd import ROAR
from shockball_desktop.match.story import Venue

CROWD, EFFECTS_VOLUME = "crowd", 0.42
_EFFECTS = {
    **dict.fromkeys((*TURNOVERS - {Kind.SHOT_MISSED}, Kind.PENALTY_SAVED), "hit"),
    **dict.fromkeys((Kind.FOUL, *WHISTLES), "whistle"),
    **dict.fromkeys((Kind.GOAL, Kind.PENALTY_SCORED), "goal"),
    Kind.SURGE: "surge",
    Kind.PASS: "catch",
}
_NEAR_THINGS = (Kind.SHOT_MISSED, Kind.SHOT_BLOCKED, Kind.PENALTY_SAVED)
SOUNDS = frozenset({*_EFFECTS.values(), "groan", CROWD})
_LOUDEST, _AWAY_END = 0.6, 0.35
_SWELLS, _FADES = 0.15, 0.9
"""About the seconds that the crowd takes."""


def effects_of(events: Iterable[Event], venue: Venue) -> list[str]:
    names = []
    for event in events:
        names += [_EFFECTS[event.kind]] if event.kind in _EFFECTS else []
        names += ["groan"] if event.kind in _NEAR_THINGS and (event.side == HOME or venue.final) else []
    return names


def crowd_volume(venue: Venue, roused: tuple[float, float], was: float, seconds: float) -> float:
    """From 0 to 1, so many seconds after it `was` something else. A bigger and fuller ground is louder."""
    share = max(roused[HOME], roused[AWAY] * (1.0 if venue.final else _AWAY_END)) / ROAR
    wanted = _LOUDEST * (0.5 + 0.1 * venue.size * venue.fullness) * (0.2 + 0.8 * share)
    return was + (wanted - was) * min(1.0, seconds / (_SWELLS if wanted > was else _FADES))
