"""Holidays end when they were meant to, or when something that was asked for calls the user back."""

import pytest

from shockball_desktop.app import debug, holiday
from shockball_desktop.app.holiday import Holiday, Until
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.news.happening import KINDS, Concern
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.options import Options
from shockball_desktop.career.people.club_state import Ultimatum
from shockball_desktop.domain.errors import ShockballError
from tests.builders import SHIPPED, own


@pytest.fixture
def safe(career):
    debug.set_level(career, 50)
    return career


@pytest.mark.parametrize(
    ("until", "date"), [(6, (6, 0, False)), ("final", (26, 5, False)), ("season end", (27, 0, True))]
)
def test_it_runs_to_its_end_and_sums_up(safe, until, date):
    cash, summary = safe.own_club().cash, safe.commands.go_on_holiday(until)
    today = safe.queries.today
    assert ((today.week, today.day % 7, today.close_season), summary.days, summary.called_back) == (date, today.day, "")
    assert summary.results == tuple(one for one in safe.queries.clubs.fixtures(today.club) if one.played)
    assert (summary.cash, summary.decisions) == ((cash, safe.own_club().cash), safe.queries.dilemmas.decided())
    assert {one.decider for one in summary.decisions} == {"assistant"}
    assert (safe.queries.office.assistants().areas, safe.check()) == (("training", "match day"), [])


def test_a_dilemma_or_a_derby_calls_him_back_if_he_asked(safe):
    summary = safe.commands.go_on_holiday("season end", ["dilemmas"])
    assert [one.title for one in safe.queries.dilemmas.waiting()] == [summary.called_back]
    safe.commands.go_on_holiday("season end", ["big matches"])
    match = safe.queries.home.next_fixture()
    assert match.day == safe.queries.today.day
    assert match.away in safe.queries.lore.derby_rivals(match.home) or (match.competition, match.round <= 1) == (
        "cup",
        True,
    )


def test_only_offers_count_as_offers():
    about_offers = {kind for kind, shape in KINDS.items() if shape.concern is Concern.OFFERS}
    assert about_offers == {
        *("outbid", "offered_to_you", "offer_accepted", "offer_rejected", "signed"),
        *("deal_offered", "deal_answered", "deadline_day", "jobs_offered"),
    }


def test_the_sack_always_does(career):
    with career.change() as world:
        world.boardrooms[world.manager.club].ultimatum = Ultimatum(1, 99)
    summary = career.commands.go_on_holiday()
    assert (summary.called_back, career.week, career.queries.today.club) == ("You have lost your job.", 4, None)


@pytest.mark.parametrize(("until", "says"), [(1, "already week 1"), (99, "no week 99"), ("never", "until cannot be")])
def test_a_holiday_to_nowhere_is_refused(career, until, says):
    with pytest.raises(ShockballError, match=says):
        career.commands.go_on_holiday(until)


def test_the_summary_lists_no_letter_from_before_its_last_day(safe):
    summary = safe.commands.go_on_holiday("season end")
    assert {(one.week, one.weekday) for one in summary.letters} == {(26, 6)}


def test_an_assistant_who_only_stands_in_promises_nobody_a_place(safe):
    with safe.change() as world:
        for player in world.squads[world.manager.club]:
            player.unrest, player.benched = 9, 3
    safe.commands.go_on_holiday(2)
    assert safe.world.rooms[safe.world.manager.club].promises == []


def test_a_bigger_clubs_call_brings_a_player_back(signed):
    holiday = Holiday(signed, Until.SEASON_END, [], contracts=False)
    holiday.step()
    with signed.change() as world:
        report(world, "club-wants-you", world.followed, rival=1, n=1, k=1)
    assert holiday.finished


@pytest.mark.parametrize(
    ("played", "position", "fate", "called"),
    [(20, 2, 0, True), (20, 1, 2, False), (20, 7, 0, False), (19, 2, 0, False)],
)
def test_a_match_that_could_decide_the_season_is_a_big_one(played, position, fate, called):
    world = found_world(Options(1, divisions=1, stars=500), list(SHIPPED.values()))
    world.rivalries.clear()
    club = own(world).id
    league = [one for one in world.schedules[club] if one.division]
    world.state.day, world.boardrooms[club].position, world.boardrooms[club].fate = league[played].day, position, fate
    assert holiday.is_big(world, league[played]) == called


def test_the_summary_of_a_whole_season_does_not_announce_a_title_twice(safe):
    summary = safe.commands.go_on_holiday("season end")
    news = {one.happening.topic for one in safe.archive.messages(inbox=False, limit=10_000)}
    assert "title_clinched" in news
    assert not {one.kind for one in summary.stories} & {"title_clinched", "promotion_clinched", "relegation_confirmed"}
