"""The front page is true, varied, and ranked by what matters to the user."""

from collections import Counter
from pathlib import Path

import pytest

from shockball_desktop import career as career_package
from shockball_desktop.career.competitions import league
from shockball_desktop.career.history import Standing
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.news.stories import base_name, stories
from shockball_desktop.career.people import managers
from shockball_desktop.career.people.club_state import Ending
from shockball_desktop.career.squad.state import Moment
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.placeholders import placeholders
from tests.builders import RULES, headlines, own, until


def test_every_story_has_several_wordings_and_is_told_by_some_rule():
    source = "".join(file.read_text("utf-8") for file in Path(career_package.__file__).parent.rglob("*.py"))
    printed = {key: one for key, one in stories().items() if one.weight}
    assert len(printed) >= 50
    assert [key for key, one in printed.items() if min(len(one.titles), len(one.bodies)) < 3] == []
    assert [key for key in stories() if f'"{key}"' not in source] == []


def test_every_wording_of_a_story_uses_only_what_its_rule_gave(veteran):
    told = [one.happening for shape in (Message, Moment) for one in veteran.archive.rows(shape)]
    headlines = {one.story: one for one in told if isinstance(one, Headline)}
    assert len(headlines) > 50
    for key, headline in headlines.items():
        used = {
            base_name(name)
            for text in (*stories()[key].titles, *stories()[key].bodies)
            for name, _ in placeholders(text)
        }
        assert [name for name in used if getattr(headline, name) in (None, "")] == [], key


def test_stories_of_results_are_true(veteran):
    fixtures = [one for season in range(1, 5) for one in veteran.archive.fixtures(season) if one.played]
    checked = Counter()
    for told in (one.happening for one in veteran.archive.all_messages() if isinstance(one.happening, Headline)):
        if told.match:
            match = veteran.fixture(told.match)
            results = "".join(
                one.result_for(told.club) for one in fixtures if told.club in one.clubs and one.day <= match.day
            )
            truths = {
                "winning-streak": len(results) - len(results.rstrip("W")) == told.n,
                "losing-streak": len(results) - len(results.rstrip("L")) == told.n,
                "drought-ended": results[-1] == "W" and "W" not in results[-told.n - 1 : -1],
                "rout": (results[-1], sorted(match.score)) == ("W", [told.m, told.n]) and told.n - told.m >= 5,
                "comeback": results[-1] == "W" and told.m >= told.k >= 2,
                "late-winner": results[-1] == "W" and told.n == told.m + 1,
            }
            assert truths.get(told.story, True), told
            checked[told.story] += told.story in truths
    assert len(+checked) == 6


def test_what_is_clinched_comes_true_and_is_told_once(veteran):
    for season in (1, 2, 3):
        told = [one.happening for one in veteran.archive.rows(Message, season=season, inbox=False)]
        lines = [line for division in (1, 2, 3) for line in veteran.archive.standings(season, division)]
        for story, true in (
            ("title-clinched", [line.club for line in lines if line.position == 1]),
            ("relegation-confirmed", [line.club for line in lines if line.position == 6 and line.division < 3]),
        ):
            assert sorted(one.club for one in told if getattr(one, "story", "") == story) == sorted(true)


@pytest.mark.parametrize(
    ("points", "left", "fates"),
    [((9, 5, 4, 0), 1, [2, 0, 0, -1]), ((9, 6, 3, 0), 1, [0, 0, 0, 0]), ((3, 3, 3, 3), 0, [2, 0, 0, -1])],
)
def test_a_fate_is_certain_only_when_no_results_could_change_it(world, points, left, fates):
    table = [Standing(1, 2, place, place, points=total) for place, total in enumerate(points, 1)]
    assert [league.fate(RULES, world.state, table, dict.fromkeys(range(1, 5), left), line) for line in table] == fates


def test_a_rumour_of_a_leaver_is_true(world):
    world.manager.club, told = None, []
    world.rules = rules_with((Mod("restless", "ai.let_go = 0.25"),))
    managers.end_spell(world, world.clubs[world.me.club], Ending.LEFT)
    for season in (2, 3, 4):
        until(world, lambda state, season=season: state.season == season)
        told += (rumours := headlines(world, "rumour-leaving"))
        assert [
            one
            for one in rumours
            for contract in world.player_contracts.get(one.player, ())
            if contract.club == one.club and contract.covers(season)
        ] == []
        world.outbox.clear()
    assert told


def test_the_same_story_weighs_most_when_it_is_yours(world):
    ours = own(world)
    mate = next(club for club in world.division(ours.division) if club.id not in (ours.id, ours.rival))
    for club in (ours.id, ours.rival, mate.id, 1):
        report(world, "rout", club, n=6, m=0)
    assert [(one.club, one.weight) for one in headlines(world, "rout")] == [
        (ours.id, 105),
        (ours.rival, 63),
        (mate.id, 46),
    ]


def test_editions_can_be_paged_through_and_cover_all_the_news(career):
    career.advance(weeks=8)
    page, seen = career.queries.news.front_page(stories=99), set()
    assert (page.week, page.later) == (8, None)
    while True:
        seen |= {story.kind for story in page.stories}
        if page.earlier is None:
            break
        page, later = career.queries.news.front_page(*page.earlier, stories=99), (page.season, page.week)
        assert page.later == later
    assert seen == {one["kind"] for one in career.export("news") if not one["inbox"]}


def test_the_review_tells_a_season_by_name(veteran):
    story = veteran.queries.news.review(1)
    line = next(one for one in veteran.export("standings") if (one["season"], one["club"]) == (1, story.club))
    tallies = [
        one
        for one in veteran.export("tallies")
        if (one["season"], one["club"], one["competition"]) == (1, story.club, "league")
    ]
    chapters = {chapter.title: chapter.text for chapter in story.chapters}
    assert (story.standing.position, story.places[-1][1], len(story.decisions) >= 10) == (
        line["position"],
        line["position"],
        True,
    )
    assert f"scored {max(one['goals'] for one in tallies)} league goals" in chapters["Top scorer"]
    assert ({"Who rose", "Who fell out", "The cup"} <= chapters.keys(), veteran.queries.news.review(5)) == (True, None)
