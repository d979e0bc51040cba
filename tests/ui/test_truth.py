"""What a screen says agrees with what has happened."""

from itertools import count

import pytest

from shockball_desktop.app import debug
from shockball_desktop.app.matches.broadcast import Broadcast, finish_day
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.competitions.state import LEAGUE, Tally
from shockball_desktop.career.market import deals, talks
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.domain.links import ClubLink, DealLink, PlayerLink
from shockball_desktop.match.events import Kind
from shockball_desktop.match.staging.clips import notices
from shockball_desktop.match.story import Story
from shockball_desktop.ui.words import adding_up
from tests.builders import RULES, fund, match, of_kind, own, tell
from tests.ui.user import banner_of


def mate(world):
    return next(player for player in world.squads[world.manager.club] if player is not world.me)


@pytest.mark.parametrize("ending", ["released", "deals close"])
def test_an_offer_that_can_no_longer_be_taken_is_gone_from_everywhere(owner, ending):
    with owner.career.change() as world:
        wanted = mate(world)
        deal = deals.number_deal(world, Deal(1, world.manager.club, [], [wanted.id], 1000))
        world.deals[deal.id] = deal
        tell(world, "A rival", "An offer", "For him.", "market/deals", f"player/{wanted.id}", "club/1")

    def signs():
        seen = []
        for way, words in ((["Home"], "want your answer to a deal"), (["Market", "Deals"], "offer 1,000 for")):
            owner.click(*way)
            seen.append(words in owner.reads())
        owner.click("Inbox")
        return [*seen, "no longer open" not in owner.reads()]

    assert signs() == [True] * 3
    if ending == "released":
        owner.window.shell.go(PlayerLink(wanted.id))
        owner.click("Release", "Release")
    else:
        world.state.day += 7 * RULES.deals.last_week
        talks.run_talks(world)
    assert signs() == [False] * 3


def test_home_can_show_all_its_tasks(owner):
    with owner.career.change() as world:
        own(world).cash, world.manager.assistants = 10**9, []
        world.squads[world.manager.club][0].injury_days = world.squads[world.manager.club][1].ban_matches = 1
    for player in owner.world.squads[None][:2]:
        owner.career.commands.offer(player.id, market_value(RULES, player))
    owner.click("Home")
    due = [task.text for task in owner.career.queries.home.to_do()]
    assert sum(line in owner.reads() for line in due) == 5 < len(due)
    owner.click(f"Show all {len(due)}")
    assert all(line in owner.reads() for line in due)


def test_a_filter_that_hides_the_selection_changes_the_buttons(owner):
    owner.click("Market")
    assert owner.find("Make offer").isVisible()
    owner.type("Filter", "nobody at all")
    assert "Select a player" in owner.reads()


def test_by_strategy_adds_up_the_chosen_season(owner):
    owner.career.advance(seasons=1)
    owner.window.shell.toggle_console()
    owner.click("By strategy")
    assert set(owner.shown("By strategy", "Won")) == {"0"}
    owner.choose("Season", "Season 1")
    lines = [line for division in (1, 2, 3) for line in owner.career.archive.standings(1, division)]
    assert sum(map(int, owner.shown("By strategy", "Won"))) == sum(line.won for line in lines) > 0


def test_your_own_club_has_no_head_to_head(owner):
    owner.window.shell.go(ClubLink(1))
    owner.tab("Head to head")
    owner.window.shell.go(ClubLink(owner.world.manager.club))
    tabs = owner.screen.tabs
    assert (tabs.isTabVisible(tabs.names.index("meetings")), tabs.name == "meetings") == (False, False)
    owner.back()
    assert (tabs.isTabVisible(tabs.currentIndex()), tabs.name) == (True, "meetings")


def test_a_refused_renewal_names_one_price_and_does_not_call_it_the_going_rate(owner):
    with owner.career.change() as world:
        player = mate(world)
        player.age, player.retire_age, player.potentials = 20, 35, [95.0] * 6
        world.player_contracts[player.id][0].seasons = 1
    owner.window.shell.go(PlayerLink(player.id))
    asks = least_offer(world, own(world), player, 1)
    assert f"He asks {asks:,} a season." in owner.reads()
    owner.type("Price a season", "1000", enter=True)
    refusal = owner.screen.offer.refusal.text()
    assert (f"at least {asks:,}" in refusal, "going rate" in refusal) == (True, False)


def test_a_counter_offer_of_nothing_is_not_a_payment(owner, monkeypatch):
    monkeypatch.setattr(dealer, "least_credits", lambda *_: 0)
    debug.execute(owner.career, "money 90m")
    with owner.career.change() as world:
        fund(world, 1)
    owner.window.shell.go(DealLink(1, min(owner.world.squads[1], key=lambda one: one.overall).id))
    assert "They would agree if no money changed hands" in owner.reads()


def test_a_career_of_one_match_and_one_goal(owner):
    player = mate(owner.world)
    player.games, player.goals, player.past_games, player.past_goals = 1, 0, 0, 1
    owner.window.shell.go(PlayerLink(player.id))
    assert "1 match, 1 goal\n" in owner.reads()


def test_an_injurys_banner_goes_while_the_match_stands_still_but_a_whistles_stays(user):
    matches = (match(seed=seed).finish() for seed in count())
    played = next(one for one in matches if of_kind(one, Kind.INJURY))
    user.window.pages.watch(Broadcast(played.record(), Story(1)))
    page = user.window.page
    hurt = next(frame for frame in page.broadcast.frames if [one.kind for one in notices(frame)] == [Kind.INJURY])
    page.playback.seek(hurt.tick - 1)
    page.playback.play()
    shown = set()
    while page.playback.playing:
        shown.add(banner_of(page) and banner_of(page).kind)
        page.playback.advance(0.2)
    assert (Kind.INJURY in shown, page.playback.tick, banner_of(page)) == (True, hurt.tick, None)
    user.click("Skip to the end")
    assert banner_of(page).kind is Kind.FULL_TIME


def test_no_result_is_certain_before_the_match(owner):
    debug.execute(owner.career, "skills100")
    owner.click("Home")
    said = " ".join(one.accessibleName() + one.accessibleDescription() for one in owner.visible()) + owner.reads()
    assert (">99%" in said, "<1%" in said, "100%" in said) == (True, True, False)


def test_taking_a_job_while_a_match_waits_does_not_stop_the_calendar(owner):
    career = owner.career
    while not (career.world.state.waiting and career.world.state.day % 7 == 2):
        finish_day(career)
        Run(career, Goal(999), attended=True).complete()
    with career.change() as world:
        idle = next(club for club in world.clubs if world.fixture_today(club) is None)
        world.manager.job_offers, day = [idle], world.state.day
    career.commands.take_job(idle)
    owner.click(owner.window.shell.top.day)
    assert (owner.world.state.day, owner.world.state.waiting, career.check()) == (day + 1, False, [])


def test_a_player_who_was_dealt_has_one_row_among_the_leaders(owner):
    club = owner.career.own_club()
    other = next(one for one in owner.world.division(club.division) if one is not club)
    player = owner.world.squads[club.id][0]
    with owner.career.change() as world:
        for where, goals in ((other, 7), (club, 6)):
            key = (player.id, where.id, LEAGUE)
            world.tallies[key] = Tally(1, *key, club.division, games=2, goals=goals)
        player.games = 4
    owner.click("League")
    owner.tab("Leaders")
    assert [(row.player, row.goals) for row in owner.screen.leaders.rows] == [(player.id, 13)]


@pytest.mark.parametrize(
    ("chances", "shown"),
    [
        ((0.206, 0.157, 0.637), [0.2, 0.16, 0.64]),
        ((0.334, 0.333, 0.333), [0.34, 0.33, 0.33]),
        ((0.555, 0.0, 0.445), [0.56, 0.0, 0.44]),
        ((0.998, 0.0015, 0.0005), [0.998, 0.0015, 0.0005]),
    ],
)
def test_the_three_chances_add_up_to_a_hundred(chances, shown):
    assert adding_up(chances) == shown
