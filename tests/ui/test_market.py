"""The market, the academy, growth and staff, through real clicks."""

import pytest
from PySide6.QtWidgets import QPushButton

from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.state import Deal
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.links import Page, PlayerLink
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.training import Load
from shockball_desktop.text.formats import short_credits
from tests.builders import fund, own


@pytest.fixture
def manager(user, career):
    with career.change() as world:
        fund(world, *world.clubs)
    user.window.begin(career)
    return user


def go(user, link):
    user.window.shell.go(link)
    user.settle()


def test_an_offer_carries_its_ceiling_and_shows_why_he_would_like_it(manager):
    go(manager, Page.MARKET)
    player = manager.screen.table.current
    manager.type("Raise it for me, up to", "40m")
    assert ("A low division" in manager.reads(), "Your lowest cash would be" in manager.reads()) == (True, True)
    manager.click("Make offer")
    assert manager.career.queries.market.bidding(player.id).ceiling == 40_000_000


def test_a_player_beyond_the_budget_says_by_how_much_and_can_still_be_scouted(owner):
    with owner.career.change() as world:
        club = world.managed
        money.pay(world, club, 100_000 - money.available(world, club), Reason.RESEARCH)
    go(owner, Page.MARKET)
    terms = owner.career.queries.market.terms(owner.screen.table.current.id)
    assert terms.short_by == terms.suggested - 100_000
    assert f"You are {short_credits(terms.short_by)} short of a price that would win him." in owner.reads()
    scout = owner.find("Scout him")
    assert scout.visibleRegion().boundingRect() == scout.rect()


def test_a_search_can_be_saved_as_a_shortlist(manager):
    go(manager, Page.MARKET)
    manager.choose("Role", "Guard")
    manager.choose("Age", "Up to 25")
    found = [one.id for one in manager.screen.table.rows]
    manager.click("Save as a list…")
    manager.type("Shortlist's name", "Young Guards", enter=True)
    manager.click("Shortlists")
    manager.choose("Shortlist", "Young Guards")
    assert [one.id for one in manager.screen.table.rows] == found != []
    assert all(one.role is Role.GUARD and one.age <= 25 for one in manager.screen.table.rows)


def test_a_strangers_skills_are_ranges_until_he_is_scouted(manager):
    stranger = manager.world.squads[1][0]
    go(manager, PlayerLink(stranger.id))
    low, high = manager.career.queries.player(stranger.id).skill_ranges[0]
    assert f"Blocking: {low}–{high}" in [one.accessibleName() for one in manager.visible()]
    manager.click("Scout him")
    go(manager, Page.SCOUTING)
    assert stranger.name in manager.reads()
    manager.career.advance(days=6, assistants=False)
    go(manager, PlayerLink(stranger.id))
    said = [one.accessibleName() for one in manager.visible() if one.accessibleName().startswith("Blocking: ")]
    assert said == [f"Blocking: {int(manager.world.players[stranger.id].skills[0])}"]


def test_a_listed_player_is_bought_in_talks_that_take_a_day(manager):
    go(manager, Page.TRANSFER_LIST)
    player = manager.screen.table.current
    manager.click("Propose a deal")
    assert f"They ask {player.fee:,}." in manager.reads()
    manager.click("Propose")
    assert "They will answer on Tuesday." in manager.reads()
    manager.click("Withdraw")
    assert manager.world.deals == {}


def test_shopping_around_sells_to_the_highest_bidder(manager):
    queries = manager.career.queries
    star = max((one for one in queries.team.squad() if one.id != queries.today.player), key=lambda one: one.overall)
    best = queries.deals.shop_around(star.id)[0]
    go(manager, PlayerLink(star.id))
    manager.click("Shop around…")
    manager.click(next(one for one in manager.visible(QPushButton) if one.text() == "Accept"))
    assert queries.player(star.id).club == best.receiver


def test_asking_for_more_opens_with_a_higher_price_that_they_would_discuss(manager):
    queries = manager.career.queries
    star = max((one for one in queries.team.squad() if one.id != queries.today.player), key=lambda one: one.overall)
    best = queries.deals.shop_around(star.id)[0]
    with manager.career.change() as world:
        bid = Deal(best.receiver, queries.today.club, [], [star.id], -best.credits, due=3)
        world.deals[deals.number_deal(world, bid).id] = bid
    go(manager, Page.DEALS)
    manager.click("Ask for more")
    most = -queries.deals.quote(best.receiver, [star.id]).lowest
    assert bid.credits < parse_credits(manager.screen.credits.text()) < most
    assert manager.find("Propose").isEnabled()


def test_a_renewal_is_a_talk(manager):
    queries = manager.career.queries
    player = max((one for one in queries.team.squad() if one.asks), key=lambda one: one.overall)
    with manager.career.change() as world:
        found = world.players[player.id]
        found.skills, found.caps, found.content = [60.0] * 6, [60.0] * 6, 90.0
    go(manager, PlayerLink(player.id))
    manager.type("Price a season", str(int(0.83 * queries.market.terms(player.id).least)))
    manager.click("Make offer")
    assert "I will come down a little" in manager.reads()
    manager.click("Make offer")
    assert [one.status for one in queries.players.terms(player.id).contracts] == [Status.ACTIVE, Status.ACCEPTED]


def test_a_purchase_that_would_bring_debt_asks_first(manager):
    with manager.career.change() as world:
        club = own(world)
        for contract in world.club_contracts[club.id]:
            contract.price *= 4
    go(manager, Page.MARKET)
    manager.click("Make offer")
    assert ("That is a debt" in manager.reads(), money.available(world, club)) == (True, club.cash)
    manager.click("Go ahead")
    assert money.available(world, club) < club.cash


def test_a_scholar_is_signed_from_the_academy(manager):
    go(manager, Page.ACADEMY)
    scholar = manager.screen.academy.table.current
    manager.click("3", "Make offer")
    assert manager.shown("Scholars", "Status")[0] == "Offered a contract"
    assert [(one.price, one.seasons) for one in manager.world.player_contracts[scholar.id]] == [
        (manager.career.queries.market.terms(scholar.id).market_value, 3)
    ]


def test_growth_is_steered_and_its_forecast_follows(manager):
    go(manager, Page.GROWTH)
    before = manager.screen.growth.table.current
    manager.click("Hard")
    manager.choose("Focus", "Throwing, for his role")
    after = manager.screen.growth.table.current
    assert (after.load, after.focus, after.season_ahead > before.season_ahead) == (Load.HARD, "throwing", True)


def test_a_member_of_staff_is_hired_after_his_effect_is_shown(manager):
    manager.click("Staff", "Physio")
    candidate = manager.screen.posts.table.current
    manager.click("Hire…")
    assert ("In place of" in manager.reads(), "Your lowest cash" in manager.reads()) == (True, True)
    manager.click("Hire")
    assert manager.career.queries.posts.holders()[2].name == candidate.name


def test_no_ceiling_is_suggested_that_would_take_all_his_money(owner):
    go(owner, Page.MARKET)
    market, form = owner.career.queries.market, owner.screen.offer
    budget = owner.career.queries.office.budget().available
    owner.cell("Players", lambda one: market.terms(one.id).stretched and 1.2 * one.going_rate < budget, "Age")
    price, ceiling = (parse_credits(entry.text()) for entry in (form.price, form.ceiling))
    assert ceiling == pytest.approx((price + budget) / 2, abs=200_000)


def test_the_card_says_when_a_player_is_about_to_retire(manager):
    go(manager, Page.MARKET)
    with manager.career.change() as world:
        player = world.players[manager.screen.table.current.id]
        player.retire_age = player.age + 1
    manager.window.shell.refresh()
    assert "He retires after season 1." in manager.reads()
