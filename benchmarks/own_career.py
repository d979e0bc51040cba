"""Measures a career as a player, and founding a club: python -m benchmarks.own_career [first] [long] [founder]"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, repeat
from random import Random
from statistics import fmean

from benchmarks import players
from benchmarks.bands import Band, fresh_career, margin, report
from shockball_desktop.app.matches import views
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.state import LEAGUE
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.analysis.own_match import own_match
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order

SEEDS = range(1, 11)
REPLAYS = 4
"""Of each of his first season's matches, for each way of choosing."""
BY_AGE = 25


def role_for(seed: int) -> Role:
    return list(Role)[seed % len(Role)]


def replayed(world, fixture, choose, number: int) -> tuple[float, int] | None:
    """His mark and his moments, in today's match played apart from the career. With no `choose`, it plays itself."""
    match, side, rng = (
        Match(matchday.set_up(world, fixture), number, explain=True),
        fixture.clubs.index(world.followed),
        Random(number),
    )
    match.give(Order(side, involved=bool(choose)))
    while not match.over:
        if choose and (situation := match.situation(side)):
            match.give(Order(side, call=choose(views.call_menu(match, side, situation), rng).call))
        match.step()
    own = own_match(match.record(), world.manager.player)
    return (own.mark, len(own.moments)) if own else None


def first_season(seed: int) -> dict[str, float]:
    """He takes the promised place, and then does nothing for himself."""
    with fresh_career(seed, player=role_for(seed)) as career:
        queries, played, results = career.queries, [], {players.by_the_odds: [], players.at_random: [], None: []}
        career.commands.answer_offer(
            next(one.contract.id for one in queries.suitors.all() if one.contract.pledge), True
        )
        career.advance(days=1, assistants=False)
        while queries.home.next_fixture() and career.commands.go_to_match():
            world, fixture = career.world, career.world.fixture_today(career.world.followed)
            fit = world.me.available
            for choose, found in results.items():
                found += filter(
                    None, (replayed(world, fixture, choose, REPLAYS * fixture.id + n) for n in range(REPLAYS))
                )
            career.commands.finish_match()
            if fit and fixture.competition == LEAGUE:
                played.append(queries.me.appearance(fixture.id).minutes > 0)
        weeks = [one.week for one in queries.dilemmas.decided()]
        good, random, left = (fmean(mark for mark, _ in found) for found in results.values())
        return {
            "share": 100 * fmean(played),
            "moments": fmean(moments for _, moments in results[players.by_the_odds]),
            "good": good,
            "random": random,
            "left": left,
            "dilemmas": len(weeks),
            "gap": max(later - earlier for earlier, later in pairwise(weeks)),
        }


def first_bands(pool) -> Iterator[Band]:
    seasons = list(pool.map(first_season, SEEDS))
    each = {name: [one[name] for one in seasons] for name in seasons[0]}
    yield Band("League matches played while fit: the least", min(each["share"]), 60, unit="%")
    for name, measure in (("fewest", min), ("most", max)):
        yield Band(f"Moments a match, on the seed with the {name}", measure(each["moments"]), 8, 20)
    gains = [good - random for good, random in zip(each["good"], each["random"], strict=True)]
    yield Band(f"Mark gained by good choices over random ones (± {margin(gains)})", fmean(gains), 0.4)
    for role in Role:
        for name in ("moments", "good", "random", "left"):
            yield Band(
                f"{role.label}: {name}",
                fmean(one for seed, one in zip(SEEDS, each[name], strict=True) if role_for(seed) is role),
            )
    yield Band("Dilemmas in the season: the fewest", min(each["dilemmas"]))
    yield Band("The longest gap between them, in weeks", max(each["gap"]))


def long_career(kind, seed: int) -> tuple[int | None, float]:
    """The age at which he is first at a club of the top division, and his overall when the run ends."""
    with fresh_career(seed, player=role_for(seed)) as career:
        player = kind(career)
        while (me := career.world.me).age <= BY_AGE:
            if me.club and career.club(me.club).division == 1:
                return me.age, me.overall
            player.play_on()
        return None, me.overall


def long_bands(pool) -> Iterator[Band]:
    for kind, band in ((players.Keen, {"low": 7}), (players.Idle, {"high": 3})):
        careers = list(pool.map(long_career, repeat(kind), SEEDS))
        print(kind.__name__, [(age, round(overall)) for age, overall in careers])
        yield Band(
            f"{kind.__name__}: seeds in the top division by {BY_AGE}", sum(bool(age) for age, _ in careers), **band
        )


def founded(seed: int) -> tuple[int, int, int]:
    """His players at the first match, and his cash and place at the season's end."""
    with fresh_career(seed, club_name="Founders") as career:
        queries = career.queries
        while not queries.today.waiting:
            if (advice := queries.founding.advice()) and any(one.step == "advised" for one in advice.picks):
                career.commands.follow_advice()
            # He presses To next match, and looks again only when that stops.
            Run(career, Goal(queries.home.next_fixture().day + 1), attended=True).complete()
        squad, club = len(queries.team.squad()), career.own_club().id
        career.advance(days=queries.today.days_left - 1, assistants=False)
        return squad, career.own_club().cash, queries.clubs.finishes(club)[-1].position


def founder_bands(pool) -> Iterator[Band]:
    squads, cash, places = zip(*pool.map(founded, SEEDS), strict=True)
    yield Band("A founder's players at the first match: the fewest", min(squads), 8)
    yield Band("His cash at the season's end: the least", min(cash) / 1e6, 0, unit="M")
    yield Band(f"His mean place of 12 ({min(places)} to {max(places)})", fmean(places))


def every_band(parts: list[str]) -> Iterator[Band]:
    with ProcessPoolExecutor() as pool:
        for part in parts:
            yield from {"first": first_bands, "long": long_bands, "founder": founder_bands}[part](pool)


if __name__ == "__main__":
    report(every_band(sys.argv[1:] or ["first", "long", "founder"]))
