"""A side as it will be on average over the rest of a match, with its players tiring and changing."""

from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import SCRAMBLE

_LEAST_MINUTES = 10


class Part(NamedTuple):
    """One of the eight."""

    slot: int
    share: float
    """Of his stack's minutes."""
    strengths: tuple[tuple[float, ...], ...]
    """By part of the play, and by skill."""


@dataclass(frozen=True)
class Cast:
    """Two are equal if they would play alike, so it is the key by which a forecast is remembered."""

    side: Side = field(compare=False)
    athletes: tuple[Athlete, ...] = field(compare=False)
    parts: tuple[Part, ...]
    """These two are in the same order."""
    rest: tuple[object, ...]
    """All else that matters."""

    @cached_property
    def shares(self) -> NDArray[np.float64]:
        """By slot and player, his share of its minutes."""
        return np.array([[part.share * (part.slot == slot) for part in self.parts] for slot in range(SLOTS)])


def cast_of(side: Side, against: Side, played: int) -> Cast:
    """The side itself is left as it is."""
    side = side.copy()
    side.weigh(against)
    minutes = range(played + 1, max(played + _LEAST_MINUTES, side.rules.match.full_time) + 1)
    freshness: dict[Athlete, list[float]] = {}
    fresh: dict[Athlete, tuple[int, list[list[float]]]] = {}
    for minute in minutes:
        if minute >= side.next_change:
            side.change_tired(minute)
        for slot, athlete in enumerate(side.field):
            if athlete not in fresh:
                fresh[athlete], freshness[athlete] = (slot, _when_fresh(side, slot, minute)), []
            freshness[athlete].append(athlete.freshness(minute))
    parts = []
    for athlete, (slot, strengths) in fresh.items():
        mean = fmean(freshness[athlete])
        scaled = tuple([tuple([points * mean for points in by_skill]) for by_skill in strengths])
        parts.append(Part(slot, len(freshness[athlete]) / len(minutes), scaled))
    people = tuple([(*athlete.skills, athlete.duty, athlete.fouls) for athlete in fresh])
    return Cast(
        side,
        tuple(fresh),
        tuple(parts),
        (side.rules, side.tactics, side.roles, side.team.rigs, side.team.offence, people),
    )


def _when_fresh(side: Side, slot: int, minute: int) -> list[list[float]]:
    left = side.field[slot].freshness(minute)
    return [
        [side.strength(slot, skill, part, minute) / left for skill in range(len(SKILLS))]
        for part in range(SCRAMBLE + 1)
    ]
