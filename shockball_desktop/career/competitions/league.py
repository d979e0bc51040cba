"""The league's schedule and tables."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from shockball_desktop.career.competitions.state import LEAGUE, Fixture
from shockball_desktop.career.history import Standing
from shockball_desktop.career.state import SATURDAY, State
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.rules.ruleset import Ruleset

TITLE, PROMOTED, RELEGATED = 2, 1, -1
"""A club's `fate`. Saves hold these numbers."""


def playing_weeks(rules: Ruleset, state: State) -> int:
    """The weeks from the first league match to the last. The cup final has the week after."""
    return max(rules.league.least_playing_weeks, 2 * (state.clubs_per_division - 1 + state.clubs_per_division % 2))


def final_day(rules: Ruleset, state: State) -> int:
    return state.season_start + 7 * (rules.league.pre_season_weeks + playing_weeks(rules, state)) + SATURDAY


def last_day(rules: Ruleset, state: State) -> int:
    return final_day(rules, state) + 1 + 7 * rules.league.close_season_weeks


def spread_day(rules: Ruleset, state: State, index: int, count: int, weekday: int) -> int:
    """The day of one of `count` dates that are spread over the playing weeks, the last in the last of them."""
    week = rules.league.pre_season_weeks + (playing_weeks(rules, state) - 1) * index // max(1, count - 1)
    return state.season_start + 7 * week + weekday


def schedule_league(world: World) -> None:
    state = world.state
    state.season_end = last_day(world.rules, state)
    for division in range(1, state.divisions + 1):
        clubs = [club.id for club in world.division(division)]
        world.rng("schedule", division).shuffle(clubs)
        first_half = list(_round_robin(clubs))
        rounds = first_half + [[(away, home) for home, away in pairs] for pairs in first_half]
        for index, pairs in enumerate(rounds):
            day = spread_day(world.rules, state, index, len(rounds), SATURDAY)
            world.add_fixtures(
                Fixture(
                    world.next_id("match"), state.season, day, state.week_of(day), LEAGUE, division, index + 1, 0, *pair
                )
                for pair in pairs
            )


def _round_robin(clubs: list[int]) -> Iterator[list[tuple[int, int]]]:
    """The circle method, turned so that each club is at home about every other round."""
    pivot, ring = (None, clubs) if len(clubs) % 2 else (clubs[-1], clubs[:-1])
    size = len(ring)
    for turn in range(size):
        pairs = [] if pivot is None else [(ring[turn], pivot) if turn % 2 else (pivot, ring[turn])]
        for step in range(1, size // 2 + 1):
            ahead, behind = ring[(turn + step) % size], ring[(turn - step) % size]
            pairs.append((behind, ahead) if step % 2 else (ahead, behind))
        yield pairs


def tabulate(
    rules: Ruleset, season: int, division: int, clubs: Iterable[int], fixtures: Iterable[Fixture]
) -> list[Standing]:
    """Ordered by points, goal difference, goals scored, wins, and last the club's number."""
    lines = {club: Standing(season, division, club) for club in clubs}
    for fixture in fixtures:
        if fixture.division == division and fixture.played:
            home, away = fixture.score
            for line, scored, conceded in ((lines[fixture.home], home, away), (lines[fixture.away], away, home)):
                line.scored += scored
                line.conceded += conceded
                line.won += scored > conceded
                line.drawn += scored == conceded
                line.lost += scored < conceded
    for line in lines.values():
        line.points = rules.league.points_for_win * line.won + rules.league.points_for_draw * line.drawn
    table = sorted(lines.values(), key=lambda s: (-s.points, s.conceded - s.scored, -s.scored, -s.won, s.club))
    for position, line in enumerate(table, 1):
        line.position = position
    return table


def table(world: World, division: int) -> list[Standing]:
    clubs = [club.id for club in world.division(division)]
    return tabulate(world.rules, world.state.season, division, clubs, world.fixtures.values())


def every_standing(world: World) -> list[Standing]:
    """Each division's table in turn."""
    fixtures = defaultdict(list)
    for fixture in world.fixtures.values():
        fixtures[fixture.division].append(fixture)
    return [
        line
        for number in range(1, world.state.divisions + 1)
        for line in tabulate(
            world.rules, world.state.season, number, [club.id for club in world.division(number)], fixtures[number]
        )
    ]


def position(world: World, club: int) -> int:
    return next(line.position for line in table(world, world.clubs[club].division) if line.club == club)


def movers(rules: Ruleset, state: State) -> int:
    """How many clubs go up from each division, and as many come down."""
    return max(1, min(rules.league.most_promoted, state.clubs_per_division // rules.league.clubs_per_promotion))


def division_after(rules: Ruleset, state: State, line: Standing) -> int:
    """The division that this place in the table leads to."""
    if line.position <= movers(rules, state) and line.division > 1:
        return line.division - 1
    if line.position > state.clubs_per_division - movers(rules, state) and line.division < state.divisions:
        return line.division + 1
    return line.division


def next_divisions(world: World) -> dict[int, int]:
    """By club, as the tables stand."""
    return {line.club: division_after(world.rules, world.state, line) for line in every_standing(world)}


def matches_left(world: World, club: int) -> int:
    return len([one for one in world.schedules[club] if one.day >= world.state.day and one.division and not one.played])


def fate(rules: Ruleset, state: State, table: list[Standing], left: Mapping[int, int], line: Standing) -> int:
    """What no results can change: `TITLE`, `PROMOTED` or `RELEGATED`, or else 0.

    `left` counts each club's matches to come.
    """
    most = max(rules.league.points_for_win, rules.league.points_for_draw)
    best = worst = line.position
    if any(left.values()):
        worst = add_up([other.points + most * left.get(other.club, 0) >= line.points for other in table])
        best = 1 + add_up([other.points > line.points + most * left.get(line.club, 0) for other in table])
    if worst == 1:
        return TITLE
    if division_after(rules, state, replace(line, position=worst)) < line.division:
        return PROMOTED
    return RELEGATED if division_after(rules, state, replace(line, position=best)) > line.division else 0


def places_by_round(
    rules: Ruleset, division: int, clubs: Collection[int], fixtures: Iterable[Fixture], club: int
) -> tuple[tuple[int, int], ...]:
    """Each round that has been played, and one club's place after it."""
    played = [fixture for fixture in fixtures if fixture.division == division and fixture.played]
    tables = {
        number: tabulate(rules, 0, division, clubs, (one for one in played if one.round <= number))
        for number in sorted({fixture.round for fixture in played})
    }
    return tuple((number, line.position) for number, table in tables.items() for line in table if line.club == club)
