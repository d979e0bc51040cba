"""A player's season as a whole. A tally is kept for each club that he played for, so a deal splits it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from shockball_desktop.career.competitions.state import LEAGUE, Tally
from shockball_desktop.career.world import World
from shockball_desktop.domain.player import Player

_COUNTS = ("games", "minutes", "shots", "goals", "assists", "tackles", "blocks", "marks", "stars")


def by_player(world: World, tallies: Iterable[Tally]) -> list[Tally]:
    """Adds up each player's tallies, which are of one season and competition.

    The total names his present club if he played for it, and otherwise the one for which he played most.
    """
    parts: defaultdict[int, list[Tally]] = defaultdict(list)
    for tally in sorted(tallies, key=lambda tally: (tally.player, tally.club)):
        parts[tally.player].append(tally)
    return [_total(world, his) for his in parts.values()]


def league_totals(world: World, division: int | None = None) -> list[Tally]:
    """This season's, in one division or in all."""
    league = (tally for tally in world.tallies.values() if tally.competition == LEAGUE)
    return by_player(world, (tally for tally in league if division in (None, tally.division)))


def league_total(world: World, player: Player) -> Tally:
    """One player's, this season, in any division."""
    parts = [tally for club in world.clubs if (tally := world.tallies.get((player.id, club, LEAGUE)))]
    return _total(world, parts) if parts else Tally(world.state.season, player.id, player.club or 0, LEAGUE, 0)


def _total(world: World, parts: list[Tally]) -> Tally:
    player = world.players.get(parts[0].player)
    named = max(parts, key=lambda part: (player is not None and part.club == player.club, part.games))
    total = replace(named)
    for part in parts:
        if part is not named:
            for count in _COUNTS:
                setattr(total, count, getattr(total, count) + getattr(part, count))
    return total
