"""The fog, and the scouts who lift it."""

import pytest

from shockball_desktop.career.players.retirement import retire
from shockball_desktop.career.scouting import fog, missions
from shockball_desktop.career.scouting.fog import Sight, own_sight
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Region
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.domain.tactics import Role
from tests.builders import RULES, own, until


def test_every_range_holds_the_truth_and_narrows_inside_the_last(world):
    strangers = world.squads[None] + world.squads[1]
    before = None
    for points in (0, 30, 30, 40):
        fog.watch(world, strangers, points)
        sight = own_sight(world)
        now = [(*sight.skill_ranges(one), sight.peak(one)) for one in strangers]
        for one, ranges in zip(strangers, now, strict=True):
            truths = [*one.skills, one.overall + one.headroom]
            assert all(low - 1e-6 <= truth <= high + 1e-6 for truth, (low, high) in zip(truths, ranges, strict=True))
        pairs = [pair for old, new in zip(before or now, now, strict=True) for pair in zip(old, new, strict=True)]
        assert all(old[0] - 1e-6 <= new[0] and new[1] <= old[1] + 1e-6 for old, new in pairs)
        before = now
    assert all(low == high for ranges in before for low, high in ranges[:6])


def test_no_query_tells_apart_two_strangers_who_fall_in_the_same_ranges(career):
    world, queries = career.world, career.queries
    stranger = min(world.squads[1], key=lambda one: one.age)

    def shown():
        asks = (
            queries.player,
            queries.market.listing,
            queries.players.progress,
            queries.characters.of,
            queries.market.terms,
        )
        return [ask(stranger.id) for ask in asks]

    before = shown()
    with career.change():
        stranger.skills[0], stranger.skills[1] = stranger.skills[0] - 2**-6, stranger.skills[1] - 2**-7
        stranger.skills[4] += 2**-6 + 2**-7
        stranger.potentials = [one + 0.01 for one in stranger.potentials]
    after = shown()
    assert (after[0].skills, after[0].ratings, after[0].caps, after[0].peak) == (
        before[0].skills,
        before[0].ratings,
        before[0].skills,
        before[0].peak,
    )
    assert (after[1].adds, after[1].fee, after[2:], after[2][0].skills, after[3].traits) == (
        before[1].adds,
        before[1].fee,
        before[2:],
        (),
        (),
    )


def test_clubs_see_one_player_differently(world):
    youth = min(world.squads[None], key=lambda one: one.age)
    assert len({round(Sight(world, club).outlook(youth), 2) for club in world.clubs}) > 8


def test_playing_against_a_club_narrows_its_ranges(world):
    match = world.next_fixture(own(world).id)
    until(world, lambda state: state.day > match.day)
    played = [one for one in world.squads[match.opponent(own(world).id)] if one.games]
    assert {world.notebook.watched[one.id] for one in played} == {RULES.scouting.per_match}


def test_a_scout_comes_back_with_a_report_and_exact_skills(career):
    star = career.world.squads[1][0]
    with career.change():
        star.traits = ("lazy",)
    cash, trip = career.own_club().cash, career.queries.scouting.trip("player", star.id)
    career.commands.send_scout("player", star.id)
    with pytest.raises(Refusal, match="already on his way"):
        career.commands.send_scout("player", star.id)
    assert career.own_club().cash == cash - trip.cost
    career.advance(days=trip.days - 1, assistants=False)
    assert not career.queries.player(star.id).known
    career.advance(days=1, assistants=False)
    (report,) = [one for one in career.queries.news.letters() if one.kind == "player_scouted"]
    assert (career.queries.player(star.id).skills, "Lazy" in report.body) == (tuple(star.skills), True)


def test_only_so_many_trips_at_once(career):
    for club in (1, 2, 3):
        career.commands.send_scout("club", club)
    with pytest.raises(Refusal, match="on 3 trips already"):
        career.commands.send_scout("region", 1)
    career.commands.recall_scout("club", 2)
    career.commands.send_scout("region", 1)
    assert [one.target for one in career.queries.scouting.missions()] == [1, 3, 1]


def test_a_region_sometimes_yields_an_unknown_and_more_often_to_a_good_scout(world):
    club, found = own(world), []
    for contacts in (0.0, 100.0):
        world.posts[club.id, StaffPost.SCOUT].talents = (50.0, contacts)
        found.append([one for world.state.day in range(100) if (one := missions.search_region(world, club, [1]))])
    assert (15 < len(found[0]) < 35, 65 < len(found[1]) < 85) == (True, True)
    assert {(one.reserved_by, one.home_club) for one in found[1]} == {(club.id, 1)}
    assert sorted(one for region in Region for one in missions.clubs_in(world, region)) == list(world.clubs)


def test_a_search_filters_by_role_age_cost_trait_and_use(career):
    search = career.queries.market.search
    found = search(role="wing", youngest=22, oldest=29, most_cost=9_000_000, least_adds=1)
    fitting = [
        one
        for one in search()
        if one.role is Role.WING and 22 <= one.age <= 29 and one.adds and (one.cost or 10**9) <= 9_000_000
    ]
    assert list(found) == fitting != []
    trait = career.queries.characters.of(career.world.me.id).traits[0].key
    assert (
        career.world.me.id in {one.id for one in search(trait=trait)} <= {one.id for one in career.queries.team.squad()}
    )


def test_named_shortlists_are_saved_and_forget_the_retired(career):
    first, second = career.world.squads[None][:2]
    career.commands.save_shortlist("  Wings <b> ", [first.id, second.id, first.id])
    career.commands.shortlist(second.id, False, "Wings <b>")
    assert (career.queries.market.shortlists(), career.queries.market.shortlist()) == (("Wings <b>",), ())
    assert [one.id for one in career.queries.market.search(shortlist="Wings <b>")] == [first.id]
    with career.change() as world:
        retire(world, first)
    assert (career.queries.market.shortlist("Wings <b>"), career.check()) == ((), [])
    with pytest.raises(Refusal, match="no shortlist called"):
        career.commands.delete_shortlist("Guards")
