"""Whoever manages a club, be it the user or one of the computer's managers."""

from typing import Any

from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.club_state import RivalManager
from shockball_desktop.career.people.factors import Factor, largest_first, total
from shockball_desktop.career.people.state import Manager
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp

Boss = Manager | RivalManager
"""Each has a reputation, and his board's confidence and objective."""


def boss_of(world: World, club: int) -> Boss | None:
    """None while the job is vacant."""
    return world.manager if world.is_ours(club) else rival_at(world, club)


def rival_at(world: World, club: int) -> RivalManager | None:
    room = world.boardrooms.get(club)
    return world.rival_managers.get(room.manager or 0) if room else None


def owns(world: World, club: int | None) -> bool:
    """Whether the user manages it and founded it, so that no board can sack or overrule him."""
    return world.is_ours(club) and club == world.record.founded


def change_confidence(world: World, club: int, factor: Factor) -> None:
    if boss := boss_of(world, club):
        boss.confidence = round(clamp(boss.confidence + factor.size))
        room = world.boardrooms[club]
        room.review = [*room.review, factor][-20:]


def change_reputation(world: World, club: int, change: float) -> None:
    if boss := boss_of(world, club):
        boss.reputation = clamp(boss.reputation + change)


def remember_user(manager: RivalManager | None, factor: Factor) -> None:
    """He keeps the few things that he feels most strongly about, and one of each."""
    if manager:
        same = [one for one in manager.memories if (one.cause, one.detail) == (factor.cause, factor.detail)]
        others = [one for one in manager.memories if one not in same]
        manager.memories = list(
            largest_first([factor._replace(size=clamp(factor.size + total(same), -100, 100)), *others])[:5]
        )


def has_grudge(world: World, club: int) -> bool:
    """Whether its manager bears the user one."""
    manager = rival_at(world, club)
    return manager is not None and manager.regard <= -world.rules.managers.grudge


def report_on_boss(world: World, story: str, club: int, **fields: Any) -> None:
    if spell := world.spells.get(club):
        report(world, story, club, manager=spell.manager, name=spell.name, **fields)
