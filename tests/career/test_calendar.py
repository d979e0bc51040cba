from collections import Counter

import pytest

from shockball_desktop.career import calendar, invariants
from shockball_desktop.career.competitions import cup, league
from shockball_desktop.career.competitions.results import run_fixtures
from shockball_desktop.career.competitions.state import CUP, LEAGUE, Fixture
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.history import Award, Honour, Replay, Standing
from shockball_desktop.career.market import offers
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.training import forecast, set_plan
from shockball_desktop.career.state import SATURDAY, WEDNESDAY
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import EMPTY_LINEUP
from shockball_desktop.match.events import BOT, Kind
from shockball_desktop.match.replay.packing import unpack
from shockball_desktop.strategy.reader import read_strategy
from tests.builders import RULES, SHIPPED, days, delegate_all, own, rows, said, source, until


def new_world(**options):
    return found_world(Options(**{"seed": 1} | options), list(SHIPPED.values()))


def to_first_match(world):
    fixture = world.next_fixture(world.manager.club)
    until(world, lambda state: state.day == fixture.day)
    return fixture


def record_of(world, fixture):
    return unpack(next(replay.record for replay in rows(world, Replay) if replay.match == fixture.id))


@pytest.fixture(scope="module")
def season():
    """The default world, on the last morning of its first season."""
    world = new_world()
    until(world, lambda state: state.days_left == 1)
    return world


def test_the_jobs_run_in_order_and_once_each_even_when_the_day_waits(world, monkeypatch):
    to_first_match(world)
    ran = []
    for part in ("BEFORE_KICKOFF", "FROM_KICKOFF"):
        spies = [lambda world, job=job: (ran.append(job.__name__), job(world)) for job in getattr(calendar, part)]
        monkeypatch.setattr(calendar, part, tuple(spies))
    day = world.state.day
    calendar.advance_day(world, wait_for_match=True)
    before = ["finish", "run_core", "run_deadlines", "run_contracts", "run_leavers", "run_bidding", "run_morning"]
    before += ["run_training", "run_travel", "run_evening"]
    assert (ran, world.state.day) == (before, day)
    calendar.advance_day(world, wait_for_match=True)
    assert (ran[10], len(ran), len(set(ran)), world.state.day) == (
        "run_fixtures",
        10 + len(calendar.FROM_KICKOFF),
        len(ran),
        day + 1,
    )


def test_the_default_world():
    world = new_world()
    for division, mean in ((1, 58), (2, 50), (3, 42)):
        squads = [world.squads[club.id] for club in world.division(division)]
        assert len(squads) == 12
        assert all(8 <= len(squad) <= 14 for squad in squads)
        assert sum(player.overall for squad in squads for player in squad) / sum(map(len, squads)) == pytest.approx(
            mean, abs=1.5
        )
    assert (world.state.week, world.state.weeks, world.manager.assistants) == (1, 30, ["training", "match day"])
    assert len({player.name for player in world.players.values()}) == len(world.players)
    assert all(club.name.startswith(club.home_name) for club in world.clubs.values())


def test_a_founded_club_starts_with_seventy_million():
    world = new_world(found=Identity("Mine"))
    assert (own(world).name, own(world).cash, own(world).division, world.squads[own(world).id]) == (
        "Mine",
        70_000_000,
        3,
        [world.me],
    )


def test_clubs_draw_strategies_in_proportion_to_priority():
    strategies = [
        read_strategy(source(f"<priority>{weight}</priority>", sid=sid)).require()
        for sid, weight in (("often", 9), ("seldom", 1), ("never", 0))
    ]
    drawn = Counter(club.strategy for club in found_world(Options(1, divisions=20), strategies).clubs.values())
    assert (drawn["often"] / 240, drawn["never"]) == (pytest.approx(0.9, abs=0.05), 0)


@pytest.mark.parametrize(
    "options",
    [{"divisions": 0}, {"divisions": 31}, {"clubs": 1}, {"clubs": 25}, {"stars": 10**6}, {"difficulty": "hard"}],
)
def test_an_impossible_world_is_refused(options):
    with pytest.raises(Refusal):
        new_world(**options)


def test_a_double_round_robin_on_saturdays_and_the_cup_midweek(season):
    fixtures = list(season.fixtures.values())
    assert all(fixture.played for fixture in fixtures)
    assert {(one.competition, one.day % 7) for one in fixtures if not one.is_final} == {
        (LEAGUE, SATURDAY),
        (CUP, WEDNESDAY),
    }
    assert Counter(Counter(one.clubs for one in fixtures if one.competition == LEAGUE).values()) == {1: 3 * 12 * 11}
    assert Counter(one.round for one in fixtures if one.competition == CUP) == {5: 8, 4: 32, 3: 16, 2: 8, 1: 4, 0: 1}


def test_a_tie_is_won_on_aggregate_and_the_final_is_neutral(season):
    for second in (one for one in season.fixtures.values() if one.leg == 2):
        first = season.fixtures[second.id - 1]
        lead = (
            second.score[0] + first.score[1] - second.score[1] - first.score[0]
            or second.home_penalties - second.away_penalties
        )
        assert (first.clubs[::-1], second.winner) == (second.clubs, second.home if lead > 0 else second.away)
        assert record_of(season, second).occasion.first_leg == cup.first_leg(season, second) == first.score[::-1]
    (final,) = (one for one in season.fixtures.values() if one.is_final)
    assert record_of(season, final).occasion.neutral
    assert [honour.club for honour in rows(season, Honour) if honour.competition == CUP] == [final.winner]


def test_the_review_gives_honours_and_awards(season):
    assert [honour.club for honour in rows(season, Honour) if honour.division] == [
        league.table(season, n)[0].club for n in (1, 2, 3)
    ]
    best = max(tally.goals for tally in season.tallies.values() if (tally.competition, tally.division) == (LEAGUE, 1))
    assert [award.figure for award in rows(season, Award) if (award.name, award.division) == ("Top scorer", 1)] == [
        f"{best} goals"
    ]


def test_a_table_by_value():
    results = [(1, 2, 2, 0), (2, 3, 1, 1), (3, 1, 5, 0), (4, 2, 0, 0)]
    fixtures = [Fixture(0, 1, 0, 1, LEAGUE, 1, 1, 0, *result[:2], False, *result[2:]) for result in results]
    table = league.tabulate(RULES, 1, 1, [1, 2, 3, 4], fixtures)
    assert [(line.club, line.points) for line in table] == [(3, 4), (1, 3), (2, 2), (4, 1)]
    assert table[2] == Standing(1, 1, 2, 3, 0, 2, 1, 1, 3, 2)


def test_the_turn_moves_the_right_clubs_ages_everyone_once_and_keeps_injuries():
    world = new_world(seed=3, clubs=8)
    until(world, lambda state: state.days_left == 1)
    top, middle, bottom = ([line.club for line in league.table(world, n)] for n in (1, 2, 3))
    ages = {player.id: player.age for player in world.players.values()}
    hurt = world.me
    hurt.injury_days, hurt.ban_matches = 20, 1
    days(world, 1)
    assert [{club.id for club in world.division(n)} for n in (1, 2, 3)] == [
        {*top[:6], *middle[:2]},
        {*top[6:], *middle[2:6], *bottom[:2]},
        {*middle[6:], *bottom[2:]},
    ]
    assert {player.age - ages[player.id] for player in world.players.values() if player.id in ages} == {1}
    assert (hurt.injury_days, hurt.ban_matches) == (19, 1)
    assert world.players.keys() < ages.keys()


@pytest.mark.parametrize(("divisions", "clubs"), [(1, 2), (1, 3), (2, 5), (4, 2), (1, 16)])
def test_worlds_of_any_shape_play_on(divisions, clubs):
    world = new_world(divisions=divisions, clubs=clubs)
    delegate_all(world)
    until(world, lambda state: state.season == 3)
    assert list(invariants.faults(world)) == []
    assert len(rows(world, Honour)) == 2 * (divisions + 1)


@pytest.mark.parametrize("forfeits", [False, True])
def test_a_club_with_no_players_never_stalls_the_season(forfeits):
    world = new_world(clubs=4, forfeits=forfeits)
    fixture = to_first_match(world)
    other = fixture.opponent(world.manager.club)
    for player in world.squads[other]:
        offers.set_free(world, player)
    days(world, 1)
    if forfeits:
        assert (sorted(fixture.score), fixture.result_for(other), fixture.forfeit) == ([0, 3], "L", True)
    else:
        assert {listed.id for listed in record_of(world, fixture).sheets[fixture.clubs.index(other)].roster} == {BOT}
    until(world, lambda state: state.season == 2 and state.week == 4)
    assert len(world.squads[other]) >= 8


def test_a_picked_lineup_plays_with_stand_ins_for_the_absent_and_bots_for_the_empty(world):
    fixture, club = to_first_match(world), own(world)
    world.manager.assistants.remove(Area.MATCH_DAY)
    ids = [player.id for player in world.squads[club.id]]
    club.lineup = (*ids[:7], *EMPTY_LINEUP[7:])
    world.players[ids[0]].injury_days = 9
    days(world, 1)
    fielded = [listed.id for listed in record_of(world, fixture).sheets[fixture.clubs.index(club.id)].roster[:8]]
    assert (fielded[0] in ids[7:], fielded[1:]) == (True, [*ids[1:7], BOT])


def test_a_quarter_of_a_matchs_fatigue_is_carried_and_less_by_a_sound_sleeper(world):
    fixture = to_first_match(world)
    for player in world.players.values():
        player.traits = ("sound-sleeper",) * (player.id % 2)
    calendar.advance_day(world, wait_for_match=True)
    run_fixtures(world)
    for listed in record_of(world, fixture).sheets[0].roster[:8]:
        share = 0.25 * (0.6 if listed.id % 2 else 1)
        assert world.players[listed.id].energy == pytest.approx(listed.energy - listed.spent * share, abs=0.2)


def test_the_injured_and_the_sent_off_miss_the_next_match(season):
    def days_out(event, record):
        """A quick healer is back sooner, and with two weeks to go anyone may be rushed back."""
        return 0.6 * event.value - RULES.injuries.most_rushed

    missed = Counter()
    for fixture in season.fixtures.values():
        record = record_of(season, fixture)
        for event in (event for event in record.events if event.kind in (Kind.SENT_OFF, Kind.INJURY)):
            later = [
                one
                for one in season.fixtures.values()
                if fixture.clubs[event.side] in one.clubs and one.day > fixture.day
            ]
            following = min(later, key=lambda one: one.day, default=None)
            if following and (event.kind is Kind.SENT_OFF or following.day - fixture.day < days_out(event, record)):
                absentee = record.sheets[event.side].roster[event.actor].id
                assert absentee == BOT or absentee not in [
                    one.id for sheet in record_of(season, following).sheets for one in sheet.roster
                ]
                missed[event.kind] += 1
    assert len(missed) == 2


def test_a_plan_is_followed_the_injured_and_unsigned_get_general_and_the_forecast_is_true(world):
    planned, injured, assisted = world.squads[own(world).id][:3]
    for player in (planned, injured):
        set_plan(player, "WWGCRNN")
    injured.injury_days = 30
    expected = [list(forecast(world, player, 6))[-1][2] for player in (planned, assisted)]
    days(world, 6)
    assert [(player.skills, player.energy) for player in (planned, assisted)] == [
        (player.skills, player.energy) for player in expected
    ]
    assert (planned.sessions, injured.sessions, world.squads[None][0].sessions) == (
        [2, 1, 1, 0, 1, 1],
        [0, 0, 0, 6, 0, 0],
        [0, 0, 0, 6, 0, 0],
    )


def test_a_great_surge_makes_the_news_and_the_record_book(world):
    world.state.forced_surge = True
    to_first_match(world)
    days(world, 1)
    assert "A great surge!" in [message.title for message in said(world)]
    assert ("Most goals with a great surge" in world.bests, world.state.forced_surge) == (True, False)


def test_debug_level_50_protects_the_users_players(world):
    world.debug_level = 50
    world.me.injury_days = 9
    until(world, lambda state: state.week == 4)
    for _ in range(120):
        days(world, 1)
        assert {(player.energy, player.injury_days, player.ban_matches) for player in world.squads[own(world).id]} == {
            (100, 0, 0)
        }
