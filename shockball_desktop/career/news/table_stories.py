"""The stories of a league table: who leads, what is already settled, and who has surprised everyone."""

from collections import Counter
from dataclasses import replace

from shockball_desktop.career.competitions import league
from shockball_desktop.career.history import Standing
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import achievements, board, rivalries
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.bosses import report_on_boss
from shockball_desktop.career.people.targets import strength
from shockball_desktop.career.world import World

_SETTLING_ROUNDS = 3
"""A table says little before so many."""
_RUN_IN = (5, 2)
"""The rounds to go at which the races are reported."""
_RUNAWAY_WINS, _SURPRISE_PLACES = 3, 5
_FATES = {
    league.TITLE: "title-clinched",
    league.PROMOTED: "promotion-clinched",
    league.RELEGATED: "relegation-confirmed",
}


def tell_of_fate(world: World, line: Standing, fate: int, left: Counter[int]) -> None:
    """Before the club's board has heard of its new place. `left` counts each club's matches to come."""
    room = world.boardrooms[line.club]
    if fate != room.fate and fate:
        report(world, _FATES[fate], line.club, n=line.points, m=left[line.club], k=line.division)
    elif not left and room.position and _escaped(world, line, room.position):
        report(world, "great-escape", line.club, n=line.position, k=line.division)


def preview_season(world: World) -> None:
    """In the last week of pre-season."""
    if world.state.week == world.rules.league.pre_season_weeks:
        for division in range(1, world.state.divisions + 1):
            first, second, *_ = sorted(world.division(division), key=lambda club: -strength(world, club))
            if star := max(world.squads[first.id], key=lambda player: player.overall, default=None):
                report(world, "season-preview", first.id, rival=second.id, player=star.id, k=division)


def preview_matches(world: World) -> None:
    """Two days before a match that has much at stake."""
    for fixture in world.days.get(world.state.day + 2, ()):
        places = [world.boardrooms[club].position for club in fixture.clubs]
        if fixture.is_final:
            report(world, "final-preview", fixture.home, rival=fixture.away)
        elif rivalries.is_derby(world, *fixture.clubs):
            report(world, "derby-preview", fixture.home, rival=fixture.away)
        elif fixture.division and fixture.round > 2 * _SETTLING_ROUNDS and sorted(places) == [1, 2]:
            first, second = fixture.clubs if places[0] == 1 else fixture.clubs[::-1]
            report(world, "summit-preview", first, rival=second, k=fixture.division)


def give_monthly_awards(world: World) -> None:
    """On the Sundays when the boards meet."""
    if board.next_review(world) != world.state.week:
        return
    for division in range(1, world.state.divisions + 1):
        clubs = world.division(division)
        players = [
            one
            for club in clubs
            for one in world.squads[club.id]
            if one.form and not one.benched and not one.injury_days
        ]
        best = max(players, key=lambda player: player.form, default=None)
        young = [one for one in players if one.age <= world.rules.league.young_age and one is not best]
        for story, player in (
            ("player-of-the-month", best),
            ("rising-star", max(young, key=lambda one: one.form, default=None)),
        ):
            if player:
                report(world, story, player.club, player=player.id, m=player.age, k=division)
        weeks = world.rules.board.review_weeks
        managed = [club for club in clubs if club.id in world.spells and world.spells[club.id].played >= weeks]
        if club := max(
            managed,
            key=lambda one: (one.form.count("W"), -one.form.count("L"), world.boardrooms[one.id].expected),
            default=None,
        ):
            report_on_boss(world, "manager-of-the-month", club.id, n=club.form.count("W"), m=len(club.form), k=division)
            achievements.count(world, club.id, Feat.MONTHS)


def _escaped(world: World, line: Standing, was: int) -> bool:
    after, before = (
        league.division_after(world.rules, world.state, replace(line, position=one)) for one in (line.position, was)
    )
    return after == line.division < before


def tell_of_table(world: World, table: list[Standing], rounds_left: int) -> None:
    first, second, *_ = table
    rules, room, lead, division = (
        world.rules,
        world.boardrooms[first.club],
        first.points - second.points,
        first.division,
    )
    win, half_way = max(1, rules.league.points_for_win), first.played == world.state.clubs_per_division - 1
    if first.played < _SETTLING_ROUNDS or not rounds_left or room.fate == league.TITLE:
        pass
    elif room.position != 1:
        ousted = next((line.club for line in table if world.boardrooms[line.club].position == 1), second.club)
        report(world, "new-leaders", first.club, rival=ousted, n=first.points, k=division)
    elif rounds_left in _RUN_IN and 0 < lead <= win:
        report(world, "title-race", first.club, rival=second.club, n=lead, m=rounds_left, k=division)
    elif half_way and lead:
        report(
            world,
            "runaway-leaders" if lead >= _RUNAWAY_WINS * win else "half-way-leaders",
            first.club,
            rival=second.club,
            n=lead,
            k=division,
        )
    movers = league.movers(rules, world.state)
    safe, sinking = table[-movers - 1], table[-movers]
    if rounds_left in _RUN_IN and division < world.state.divisions and 0 < safe.points - sinking.points <= win:
        report(
            world,
            "relegation-battle",
            sinking.club,
            rival=safe.club,
            n=safe.points - sinking.points,
            m=rounds_left,
            k=division,
        )
    for line in table if half_way else ():
        expected = world.boardrooms[line.club].expected
        if abs(expected - line.position) >= _SURPRISE_PLACES:
            report(
                world,
                "surprise-package" if line.position < expected else "underachievers",
                line.club,
                n=line.position,
                m=expected,
                k=division,
            )
