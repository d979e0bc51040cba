"""Each club's board: its reviews, its warnings and ultimatums, and its verdict on the season."""

from math import ceil

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.history import Standing
from shockball_desktop.career.news.kinds.board import SeasonJudged
from shockball_desktop.career.news.kinds.pressure import (
    BoardReviewed,
    Stance,
    UltimatumMet,
    UltimatumMissed,
    ultimatum_words,
)
from shockball_desktop.career.people import achievements, fans, jobs
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.bosses import (
    Boss,
    boss_of,
    change_reputation,
    owns,
    remember_user,
    report_on_boss,
    rival_at,
)
from shockball_desktop.career.people.club_state import Ultimatum
from shockball_desktop.career.people.factors import Cause, Factor, largest_first, total
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club

_MOST_NOTED = 150
_LEAST_DAYS = 14
"""From an appointment, a review or the lifting of an ultimatum to the next review."""


def review_factors(world: World, club: Club) -> tuple[Factor, ...]:
    """What would move its confidence, if it met today."""
    rules, room, boss = world.rules.board, world.boardrooms[club.id], boss_of(world, club.id)
    kind = world.rules.club_types[room.type]
    places = boss.objective - room.position if boss and room.position else 0
    found = largest_first(
        [
            Factor(Cause.TARGET, rules.monthly_per_place * clamp(places, -rules.monthly_places, rules.monthly_places)),
            Factor(Cause.RESULTS, rules.monthly_per_result * club.momentum),
            Factor(Cause.FANS, rules.monthly_per_fan * kind.fans_say * (room.fan_mood - 50)),
            Factor(Cause.DEBT, -rules.monthly_debt * (club.cash < 0)),
            *(
                Factor(Cause.REBEL, -rules.monthly_per_rebel, one.name)
                for one in world.squads[club.id]
                if one.wants_out
            ),
        ]
    )
    return found + largest_first([Factor(Cause.TEMPER, min(0.0, total(found)) * (kind.temper - 1))])


def next_review(world: World, club: Club | None = None) -> int | None:
    """The week of the next ordinary review this season. A `club` misses one that would come too soon after its last."""
    rules, state = world.rules, world.state
    first = rules.league.pre_season_weeks
    weeks = range(
        first + rules.board.review_weeks, first + league.playing_weeks(rules, state), rules.board.review_weeks
    )
    earliest = max(state.day, world.boardrooms[club.id].last_review + _LEAST_DAYS if club else 0)
    return None if state.reviewed else next((week for week in weeks if state.season_start + 7 * week > earliest), None)


def ultimatum_terms(world: World, club: Club) -> str:
    """What is left of its ultimatum, or nothing."""
    terms = world.boardrooms[club.id].ultimatum
    return ultimatum_words(terms.points, terms.matches, _outruns_season(world, club)) if terms else ""


def hold_reviews(world: World) -> None:
    """On Sunday night: every few weeks, or sooner in a crisis."""
    if (week := next_review(world)) is None:
        return
    for club in world.clubs.values():
        room = world.boardrooms[club.id]
        crisis = bool(room.position) and room.run_of("L") >= world.rules.board.crisis
        if (crisis or week == world.state.week) and world.state.day - room.last_review >= _LEAST_DAYS:
            _review(world, club)


def note_confidence(world: World) -> None:
    """On Sunday night, for the chart."""
    noted, state = world.record.confidences, world.state
    if world.managed and not (noted and noted[-1][2] == world.manager.confidence):
        noted[:] = [*noted[-_MOST_NOTED:], (state.season, state.week, world.manager.confidence)]


def note_league_result(world: World, club: Club, fixture: Fixture) -> None:
    """An ultimatum ends as soon as it has been met, or can no longer be."""
    rules, room = world.rules, world.boardrooms[club.id]
    if (ultimatum := room.ultimatum) is None:
        return
    points = {"W": rules.league.points_for_win, "D": rules.league.points_for_draw}.get(fixture.result_for(club.id), 0)
    ultimatum.matches, ultimatum.points = max(0, ultimatum.matches - 1), max(0, ultimatum.points - points)
    room.on_notice = world.state.season
    if not ultimatum.points or _safe(world, club):
        room.ultimatum, room.last_review = None, world.state.day
        if boss := boss_of(world, club.id):
            boss.confidence = min(100, boss.confidence + rules.board.reprieve)
            world.emit(UltimatumMet(club.id, boss.confidence))
        report_on_boss(world, "manager-reprieved", club.id, match=fixture.id)
        achievements.count(world, club.id, Feat.REPRIEVES)
    elif ultimatum.points > ultimatum.matches * max(rules.league.points_for_win, rules.league.points_for_draw):
        spell = world.spells.get(club.id)
        record = (spell.won, spell.played) if spell else (0, 0)
        world.emit(UltimatumMissed(club.id, fixture.id, ultimatum.points, *record))
        if world.is_ours(fixture.opponent(club.id)):
            remember_user(rival_at(world, club.id), Factor(Cause.COST_HIS_JOB, -rules.managers.slights["sacking"]))
        jobs.sack(world, club)


def judge(world: World) -> None:
    """When the season's competitions are over. The user's turn is last, so that he can be offered the vacancies."""
    lines = league.every_standing(world)
    out_of_work = jobs.needs_a_job(world) and bool(world.manager.job_offers or world.me is None)
    world.manager.job_offers = []
    for line in sorted(lines, key=lambda line: world.is_ours(line.club)):
        if boss := boss_of(world, line.club):
            _judge(world, world.clubs[line.club], boss, line)
    if out_of_work:
        jobs.offer_jobs(world, world.state.divisions, None, world.rules.board.job_offers)


def _terms(ultimatum: Ultimatum | None) -> tuple[int, int]:
    return (ultimatum.matches, ultimatum.points) if ultimatum else (0, 0)


def _outruns_season(world: World, club: Club) -> bool:
    ultimatum = world.boardrooms[club.id].ultimatum
    return ultimatum is not None and ultimatum.matches > league.matches_left(world, club.id)


def _safe(world: World, club: Club) -> bool:
    """Whether its manager cannot be sacked."""
    return owns(world, club.id) or (world.is_ours(club.id) and world.debug_level >= PROTECTED_FROM)


def _review(world: World, club: Club) -> None:
    rules, room, boss = world.rules.board, world.boardrooms[club.id], boss_of(world, club.id)
    if boss is None:
        return
    factors, was = review_factors(world, club), boss.confidence
    boss.confidence = round(clamp(was + total(factors)))
    room.review, room.last_review, stance = list(factors), world.state.day, Stance.CALM
    if boss.confidence >= rules.warns_below:
        room.warned, room.ultimatum = False, None
    elif room.ultimatum:
        stance = Stance.ULTIMATUM
    elif not _safe(world, club):
        stance = Stance.ULTIMATUM if room.warned and boss.confidence < rules.ultimatum_below else Stance.WARNING
        if stance is Stance.ULTIMATUM:
            _set_ultimatum(world, club)
        elif not room.warned:
            report_on_boss(world, "manager-under-pressure", club.id, n=room.position, m=boss.objective)
        room.warned = True
    terms = _terms(room.ultimatum)
    standing = was, boss.confidence, room.position, boss.objective
    defeats = 0 if next_review(world) == world.state.week else room.run_of("L")
    world.emit(BoardReviewed(club.id, *standing, factors, stance, *terms, _outruns_season(world, club), defeats))


def _set_ultimatum(world: World, club: Club) -> None:
    rules, room = world.rules, world.boardrooms[club.id]
    matches = rules.board.ultimatum_matches
    room.ultimatum = Ultimatum(matches, ceil(rules.board.ultimatum_share * matches * rules.league.points_for_win))
    room.warned, room.on_notice = True, world.state.season
    report_on_boss(world, "manager-ultimatum", club.id, n=room.ultimatum.points, m=matches)


def _judge(world: World, club: Club, boss: Boss, line: Standing) -> None:
    rules, room = world.rules.board, world.boardrooms[club.id]
    margin, division = boss.objective - line.position, league.division_after(world.rules, world.state, line)
    won_cup = any(
        one.is_final and one.winner == club.id for one in world.days.get(league.final_day(world.rules, world.state), ())
    )
    for_place = rules.per_place * margin + (rules.met if margin >= 0 else -rules.met)
    factors = largest_first(
        [
            Factor(Cause.TARGET, _time_served(world, club) * for_place),
            Factor(Cause.TROPHY, rules.cup * won_cup),
            Factor(Cause.DEBT, -rules.debt * (club.cash < 0)),
        ]
    )
    boss.confidence = round(clamp(boss.confidence + max(total(factors), -rules.steepest_fall)))
    room.review = list(factors)
    _weigh_season(world, club, boss, line, won_cup)
    failing = boss.confidence < rules.sacked_below and not _safe(world, club)
    sacked = failing and room.on_notice == world.state.season
    if boss.confidence >= rules.warns_below:
        room.warned, room.ultimatum = False, None
    elif failing and not sacked:
        _set_ultimatum(world, club)
    if boss is world.manager:
        result = boss.objective, line.position, world.state.clubs_per_division, boss.confidence
        at_risk = boss.confidence < rules.warns_below and not sacked and not _safe(world, club)
        terms = _terms(None if sacked else room.ultimatum)
        record = world.spells[club.id].won, world.spells[club.id].played
        world.emit(SeasonJudged(club.id, *result, club.division, division, at_risk, sacked, *terms, *record))
    if sacked:
        jobs.sack(world, club)
    elif boss is world.manager and margin >= rules.slack and club.division > 1 and _earned(world, club):
        jobs.offer_jobs(world, club.division - 1, club, count=1)


def _weigh_season(world: World, club: Club, boss: Boss, line: Standing, won_cup: bool) -> None:
    """What it does for his name, and for the fans."""
    rules, room, spell = world.rules, world.boardrooms[club.id], world.spells[club.id]
    step, trophy = club.division - league.division_after(rules, world.state, line), rules.managers.trophy
    change = rules.managers.pull * (world.by_division(rules.managers.reputation, club.division) - boss.reputation)
    trophies = (line.position == 1) * world.by_division(trophy, club.division) + won_cup * trophy[0]
    change += _time_served(world, club) * (rules.managers.per_place * (room.expected - line.position) + trophies)
    change_reputation(world, club.id, change)
    if line.position == 1 or won_cup:
        fans.stir(world, club.id, Factor(Cause.TROPHY, rules.fans.trophy))
    if step:
        fans.stir(world, club.id, Factor(Cause.NEW_DIVISION, step * rules.fans.trophy))
    if _earned(world, club):
        spell.trophies += (line.position == 1) + won_cup
        spell.promotions += step > 0
        achievements.note_season(world, line, promoted=step > 0, won_cup=won_cup)


def _time_served(world: World, club: Club) -> float:
    """The share of the season so far that its manager has been there for. He answers only for that."""
    state = world.state
    missed = max(0, world.boardrooms[club.id].appointed - state.season_start)
    return 1.0 - missed / max(1, state.day - state.season_start)


def _earned(world: World, club: Club) -> bool:
    return _time_served(world, club) >= world.rules.managers.credited
