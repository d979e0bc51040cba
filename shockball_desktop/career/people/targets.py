"""What each board asks of its manager, by the strength of the squad."""

from collections.abc import Callable

from shockball_desktop.career.competitions import league
from shockball_desktop.career.founder.state import Foundation
from shockball_desktop.career.news.kinds.board import ObjectiveSet
from shockball_desktop.career.people.bosses import boss_of, owns
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED

Measure = Callable[[World, Club], float]


def strength(world: World, club: Club) -> float:
    """The mean overall of its best eight, with nothing for an empty place."""
    return _strength_of(world.squads[club.id])


def _strength_of(players: list[Player]) -> float:
    return add_up(sorted([player.overall for player in players], reverse=True)[:STACKED]) / STACKED


def _coming_strength(world: World, club: Club) -> float:
    """Of those whom it has signed for next season."""
    held = [one for one in world.club_contracts[club.id] if one.status in HELD and one.covers(world.state.season + 1)]
    return _strength_of([world.players[one.player] for one in held])


def coming_divisions(world: World) -> dict[int, int]:
    """Where each club plays its next league match. In the close season, that follows from where it finished."""
    if world.state.reviewed:
        return league.next_divisions(world)
    return {club.id: club.division for club in world.clubs.values()}


def coming_division(world: World, club: Club) -> int:
    if not world.state.reviewed:
        return club.division
    line = next(line for line in league.table(world, club.division) if line.club == club.id)
    return league.division_after(world.rules, world.state, line)


def rank(world: World, club: Club, measure: Measure = strength) -> int:
    """By strength, among the clubs that it is about to play."""
    divisions, ours = coming_divisions(world), measure(world, club)
    rivals = [other for other in world.clubs.values() if divisions[other.id] == divisions[club.id]]
    return 1 + add_up(measure(world, other) > ours for other in rivals)


def objective_at(world: World, club: Club, measure: Measure = strength) -> int:
    """The place that its board would ask of a manager who started today.

    It is a few places below where the squad ranks, and no more than a step up from where the club stands. But a
    relegation place is never good enough.
    """
    rules, room = world.rules, world.boardrooms[club.id]
    place = rank(world, club, measure) + rules.board.slack - rules.club_types[room.type].demand
    if not world.state.reviewed:
        place = max(place, room.position - rules.board.slack)
    return max(1, min(world.state.clubs_per_division - league.movers(rules, world.state), place))


def objective(world: World) -> int:
    """The place that the board asks of the user. In the close season it is next season's, by who has signed."""
    club = world.managed
    return objective_at(world, club, _coming_strength) if club and world.state.reviewed else world.manager.objective


def set_objective(world: World, club: Club) -> None:
    if boss := boss_of(world, club.id):
        # On the user's first day it is the one that he was shown, before his own player joined the squad.
        if boss is not world.manager or world.boardrooms[club.id].appointed != world.state.day:
            boss.objective = objective_at(world, club)
        if boss is world.manager and not (world.state.reviewed or awaits_squad(world, club)):
            _announce(world, club)


def awaits_squad(world: World, club: Club) -> bool:
    """A new club's board sets its target only when pre-season ends."""
    founded, state = world.in_memory(Foundation).get(club.id), world.state
    return founded is not None and founded.season == state.season and state.week <= world.rules.league.pre_season_weeks


def set_founders_objective(world: World) -> None:
    """On a Sunday night."""
    club = world.managed
    if club and awaits_squad(world, club) and world.state.week == world.rules.league.pre_season_weeks:
        world.manager.objective, world.boardrooms[club.id].expected = objective_at(world, club), rank(world, club)
        _announce(world, club)


def _announce(world: World, club: Club) -> None:
    boss, standing = world.manager, (rank(world, club), world.state.clubs_per_division, club.division)
    limit = 0 if owns(world, club.id) else world.rules.board.warns_below
    is_most = world.state.season > 1 and boss.confidence == world.rules.board.most_carried
    world.emit(ObjectiveSet(world.state.season, *standing, boss.objective, boss.confidence, limit, is_most))


def set_objectives(world: World) -> None:
    """When a season opens."""
    for club in world.clubs.values():
        room = world.boardrooms[club.id]
        room.position, room.fate, room.expected = 0, 0, rank(world, club)
        if boss := boss_of(world, club.id):
            cut = max(0, boss.confidence - max(world.rules.board.most_carried, world.rules.board.confidence))
            boss.confidence -= cut
            if cut and boss is world.manager:
                room.review = [*room.review, Factor(Cause.NEW_SEASON, -cut)]
        set_objective(world, club)
