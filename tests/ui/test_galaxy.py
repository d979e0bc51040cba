import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QSpinBox

from shockball_desktop.app import debug
from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.career.ai.market import trading
from shockball_desktop.career.backroom import agents
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import core, developing, holdings
from shockball_desktop.career.galaxy.ways import assets, touring
from shockball_desktop.career.history import Reason
from shockball_desktop.galaxy.planets import Way
from tests.builders import RULES, colony, own
from tests.ui.user import LEFT


def land(user):
    flight = user.screen.page.map.findChild(QVariantAnimation)
    flight.setCurrentTime(flight.duration())
    user.screen.page.map.repaint()


def click_planet(user, planet):
    chart = user.screen.page.map
    chart.look(complex(planet.x, planet.y), 8 * chart.view.whole)
    chart.repaint()
    user.qtbot.mouseClick(chart, LEFT, pos=chart.targets[planet.id].toPoint())
    user.settle()


def raise_by(user, name, steps):
    for _ in range(abs(steps)):
        user.qtbot.keyClick(user.find(name, QSpinBox), Qt.Key.Key_Up if steps > 0 else Qt.Key.Key_Down)


def days_until(user, reached):
    """The user's expeditions and tours take a step each day, without their travel and their pauses."""
    while not reached():
        with user.career.change() as world:
            for sent in world.expeditions.values():
                if world.is_ours(sent.club):
                    sent.arrives_day = max(world.state.day, sent.left_day + 1)
            for tour in world.tours.values():
                if world.is_ours(tour.club):
                    tour.next_day = world.state.day
        user.click(user.window.shell.top.day)
        user.wait_for_calendar()
        if user.window.page is not user.window.shell:
            user.click("Take the result", "Continue")


def test_a_planet_is_settled_and_a_tour_is_run_by_real_clicks(owner):
    club = own(owner.world)
    owner.click("Galaxy")
    owner.cell("Worth acting on", lambda one: one.way is Way.SETTLE, "Move")
    target = owner.screen.page.map.chosen
    raise_by(owner, "Fan-club modules", -6)
    raise_by(owner, "Fan-club modules", 1)
    assert "2.4M and 4 staff" in owner.reads()
    owner.click("Send the expedition")
    assert "An expedition of" in owner.reads()
    days_until(owner, lambda: owner.world.colonies[club.id])
    assert [
        (one["id"], one["won_by"])
        for one in owner.career.export("worlds")
        if one["holder"] == club.id and one["won_by"] != "home"
    ] == [(target.id, "settle")]

    debug.execute(owner.career, "skills95")
    with owner.career.change() as world:
        wanted = colony(world, world.clubs[club.rival], following=1500.0)
    owner.click("Galaxy")
    click_planet(owner, wanted)
    owner.click("Take the coach")
    assert "Chance of the world" in owner.reads()
    owner.click("Start the tour")
    assert owner.world.coaches[club.id].on_tour
    days_until(owner, lambda: any(tour.arenas for tour in owner.world.tours.values() if tour.club == club.id))
    owner.click("Galaxy")
    assert re.search(r"Next match (today|tomorrow|in \d+ days)\.", owner.reads())
    assert any(one.accessibleName().startswith("Arenas won: 1 of 3") for one in owner.visible())
    days_until(owner, lambda: wanted.holder == club.id)
    owner.click("Galaxy")
    owner.tab("Your worlds")
    assert {one.planet.won_by for one in owner.screen.page.held.rows} == {Way.HOME, Way.SETTLE, Way.TOUR}
    upkeep = next(column for column in owner.screen.page.held.source.columns if column.title == "Upkeep")
    total = sum(upkeep.value(one) or 0 for one in owner.screen.page.held.rows)
    assert total == pytest.approx(holdings.total_upkeep(owner.world, club), abs=2)
    days_until(owner, lambda: any("2 of 3 arenas" in one.body for one in owner.career.queries.news.letters()))
    owner.click("Inbox")
    owner.cell("Messages", lambda one: "2 of 3 arenas" in one.body, "Subject")
    owner.click("Watch the replay")
    assert owner.window.page.broadcast.record.sheets[1].name == f"{wanted.name} Volunteers"
    assert owner.career.check() == []


def test_stirring_dealing_stewards_and_giving_up(owner):
    club = own(owner.world)
    with owner.career.change() as world:
        wanted = colony(world, world.clubs[club.rival], following=1000.0, won_season=0)
    debug.execute(owner.career, "money 90m")
    owner.click("Galaxy")
    click_planet(owner, wanted)
    owner.click("Revolt", "Send your agent to stir")
    assert owner.world.backrooms[club.id].orders == (Assignment.STIR, wanted.id)
    assert "will stir it from Monday" in owner.reads()
    owner.click("Deal", "Propose a deal…")
    asked = owner.screen.credits.text()
    assert f"You give {asked} credits, and get {wanted.name}." in owner.reads()
    owner.type("Credits", "1k")
    assert "You give 1,000 credits," in owner.reads()
    owner.type("Credits", asked)
    owner.click("Propose", "Advance Day", "Market", "Deals")
    assert (wanted.won_by, owner.shown("Recent deals", "Deal")[0]) == (Way.DEAL, wanted.name)
    owner.click("Galaxy")
    raise_by(owner, "Stewards", 2)
    assert (wanted.stewards, "Presence -7" in owner.reads()) == (2, True)
    owner.click("Give it up", "Give it up")
    assert wanted.holder is None


def test_a_number_left_half_typed_does_no_harm_when_the_planet_goes_free(owner):
    with owner.career.change() as world:
        wanted = colony(world, rival := world.clubs[own(world).rival])
    owner.click("Galaxy")
    click_planet(owner, wanted)
    box = owner.find("Promoters", QSpinBox)
    box.setFocus()
    box.selectAll()
    owner.qtbot.keyClicks(box, "47")
    with owner.career.change() as world:
        holdings.abandon(world, rival, wanted)
    owner.window.shell.refresh()
    assert (box.value(), "Fan-club modules" in owner.reads()) == (47, True)


def test_a_world_is_found_for_a_skill_and_its_academy_is_raised(owner):
    club = own(owner.world)
    with owner.career.change() as world:
        world.manager.assistants = []
    owner.click("Galaxy")
    owner.tab("Your worlds")
    owner.click("Passing: Find a world")
    site = owner.screen.page.map.chosen
    assert "An academy here gives all your players +2 passing, and +9 at its highest level." in owner.reads()
    owner.click("Send the expedition")
    days_until(owner, lambda: owner.world.colonies[club.id])
    owner.click("Galaxy")
    owner.tab("Your worlds")
    owner.click("Passing: Build there")
    owner.click("Build: Academy")
    owner.click("Build")
    owner.tab("Your worlds")
    assert owner.shown("Under way", "Progress") == ["Academy, level 1 opens in 4 weeks."]
    with owner.career.change() as world:
        world.planets[site.id].rising_weeks = 1
        developing.run_builders(world)
    owner.click("Home")
    assert f"Enlarging the academy on {site.name} would raise your players' passing further." in owner.reads()
    owner.click("Galaxy")
    owner.tab("Your worlds")
    assert any(one.accessibleName() == "Passing: +2, of at most +9." for one in owner.visible())
    owner.click("Passing: Build there")
    assert "6 staff, 8 weeks" in owner.reads()


def test_a_tour_is_changed_reinforced_and_called_off(owner):
    club = own(owner.world)
    with owner.career.change() as world:
        wanted = colony(world, world.clubs[club.rival], following=3000.0)
        world.backrooms[club.id].staff = 12.0
        touring.launch(world, club, wanted, 6, False)
    cash, before = club.cash, owner.career.queries.ventures.tour_outlook()
    owner.click("Galaxy")
    click_planet(owner, wanted)
    assert f"cost 750k and 3 staff, and make your chance {before.reinforced:.0%}" in owner.reads()
    owner.click("Send more promoters", "Send them")
    assert owner.career.queries.ventures.tour_outlook().chance == before.reinforced > before.chance
    assert (cash - club.cash, owner.world.backrooms[club.id].staff) == (750_000, 3)
    owner.click("Change the tourists…")
    owner.click("The best eight")
    owner.click("Take these")
    assert owner.career.queries.ventures.tour_outlook().match > before.match
    owner.click("Call it off")
    owner.click("Call it off")
    assert (owner.world.tours, owner.world.backrooms[club.id].staff) == ({}, 12)


def test_a_world_that_is_stirred_names_the_club_and_offers_a_guard(owner):
    club = own(owner.world)
    with owner.career.change() as world:
        ours, rival = colony(world, club, following=100.0), world.clubs[club.rival]
        agents.assign(world, rival, Assignment.STIR, ours.id)
    owner.click("Galaxy")
    click_planet(owner, ours)
    assert f"It is being stirred up by {rival.name}." in owner.reads()
    owner.click("Put your agent on guard: −18")
    assert "Your agent goes on guard on Monday, which will take off 18." in owner.reads()
    assert owner.world.backrooms[club.id].orders == (Assignment.GUARD, None)


def test_a_planet_lost_to_a_tour_is_told_as_a_loss(owner):
    club = own(owner.world)
    with owner.career.change() as world:
        ours, rival = colony(world, club, following=100.0, won_season=0), world.clubs[club.rival]
        world.backrooms[rival.id].staff = 12
        tour = touring.launch(world, rival, ours, 12, False)
        tour.arenas, tour.matches, tour.ultras, tour.challenged, tour.next_day = 3, 3, 1, True, world.state.day
    owner.click("Galaxy")
    owner.tab("Your worlds")
    assert owner.shown("Under way", "Progress")[0].startswith(f"{rival.name} are touring it. Next wave today.")
    owner.click("Advance Day")
    assert f"You have lost {ours.name} to {rival.name}" in owner.reads()


def test_a_neighbour_offers_for_a_colony(owner):
    club = own(owner.world)
    with owner.career.change() as world:
        rival = world.clubs[club.rival]
        ours = colony(world, rival, following=3000.0)
        holdings.claim(world, club, ours, Way.DEAL)
        ours.won_season = 0
        money.pay(world, rival, 200_000_000, Reason.DEALS)
        money.pay(world, club, -200_000_000, Reason.DEALS)
        for player in world.squads[club.id]:
            player.joined = 1
        trading.bid_for_planet(world, club, world.rng())
        (deal,) = world.deals.values()

    def letter():
        owner.click("Inbox")
        owner.cell("Messages", lambda one: one.title == f"An offer for {ours.name}", "When")
        return owner.reads()

    assert "no longer open" not in letter()
    owner.click("Market", "Deals")
    assert f"offer {deal.credits:,} for {ours.name}." in owner.reads()
    assert 0.5 <= deal.credits / assets.worth(RULES, ours) < 1
    owner.click("Suggest other terms")
    assert f"You give {ours.name}, and get {deal.credits:,} credits." in owner.reads()
    letter()
    owner.click("Accept")
    assert (ours.holder, owner.world.deals) == (deal.proposer, {})
    assert "This offer is no longer open." in letter()


def test_pan_zoom_overlay_and_search(owner):
    owner.click("Galaxy")
    page = owner.screen.page
    chart, spot = page.map, QPointF(260, 200)
    under = chart.view.place(spot)
    for _ in range(3):
        wheel = QWheelEvent(
            spot,
            spot,
            QPoint(),
            QPoint(0, 240),
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(chart, wheel)
    assert (chart.view.place(spot), chart.view.zoom) == pytest.approx((under, 1.35**6))
    owner.qtbot.mousePress(chart, LEFT, pos=spot.toPoint())
    owner.qtbot.mouseMove(chart, QPoint(360, 250))
    owner.qtbot.mouseRelease(chart, LEFT, pos=QPoint(360, 250))
    assert (chart.view.place(QPointF(360, 250)), chart.chosen) == (pytest.approx(under), None)
    owner.click("The whole galaxy")
    land(owner)
    plain = chart.grab().toImage()
    owner.click("Discord")
    assert chart.grab().toImage() != plain
    stars = chart.view.star_map
    star = next(number for number in range(stars.stars) if stars.planets[number] == 7)
    owner.type("Find a star, a world or a club", stars.name(star).upper(), enter=True)
    land(owner)
    assert (chart.chosen.star, set(stars.system(star)) <= set(chart.targets)) == (star, True)
    owner.type("Find a star, a world or a club", owner.world.clubs[3].name, enter=True)
    assert chart.chosen.id == holdings.home(owner.world, 3).id


def test_designing_fitting_and_researching_a_rig(owner):
    backroom = owner.world.backrooms[own(owner.world).id]
    owner.click("Galaxy")
    owner.tab("Rigs")
    owner.choose("Start from", "Lancer")
    owner.type("Name of your design", "<b>Mine</b>")
    raise_by(owner, "Photon", 1)
    assert "15 space" in owner.find("Save").toolTip()
    raise_by(owner, "Beam", -1)
    owner.click("Save", "Research Photon", "Research")
    owner.choose("Guards wear", "<b>Mine")
    assert (backroom.rigs[2].counts[:2], backroom.project, owner.world.manager.own_rigs) == ((3, 1), "photon", True)
    owner.click("Counter them")
    assert tuple(backroom.rigs) == owner.career.queries.rigs.report().counters
    assert owner.career.save.load().manager.designs == owner.world.manager.designs != []


def test_hounding_and_approaching_a_coach(owner):
    debug.execute(owner.career, "money 90m")
    owner.click("Staff")
    owner.tab("Coaches and agent's tasks")
    owner.cell("The league's coaches", lambda coach: coach.club == 2, "Coach")
    assert "Resists" in owner.reads()
    owner.click(owner.screen.coach.hound, "Approach", "Approach")
    assert owner.world.backrooms[own(owner.world).id].approached == 1
    assert any(word in owner.window.shell.toast.text() for word in ("resists", "breaks", "turns"))


def test_the_champion_plays_the_core_and_the_match_survives_quitting(user, tmp_path):
    career = create_career(tmp_path / "top.db", seed=1, divisions=1, clubs=2, stars=100)
    debug.execute(career, "skills100")
    career.advance(to_week=27)
    assert core.champion(career.world) is career.own_club()
    debug.execute(career, "skills100")
    user.window.begin(career)
    user.click("Advance Day")
    assert "The Core awaits" in user.reads()
    user.click("Galaxy")
    user.tab("The Core")
    user.click("Challenge the Core", "Play them", "Watch and coach")
    while user.window.page.playback.seen < 10:
        user.window.page.playback.advance(1.0)
    events = user.window.page.live.match.events
    assert user.window.page.broadcast.own_player == career.world.manager.player
    user.window.shell.asked_for.emit("title")
    user.window.begin(open_career(career.save.path))
    user.click("Resume match")
    assert user.window.page.live.match.events == events
    user.click("Skip to the end", "Continue", "Galaxy")
    user.tab("The Core")
    for foe in ("The Inner Ward", "The Core"):
        user.click(f"On to {foe}", "Play them", "Take the result", "Continue")
    assert ("You have beaten the Core" in user.reads(), "on your first voyage" in user.reads()) == (True, True)
    user.click("Next")
    assert "In season 1 you finished 1st in division 1" in user.reads()
    user.click("Next", "Next", "Play on", "Galaxy")
    assert user.shown("Challengers", "Against") == ["The Core", "The Inner Ward", "The Outer Ward"]
    assert ("one challenge a season" in user.reads(), user.career.check()) == (True, [])
    user.cell("Challengers", lambda _: True, "Score")
    assert user.window.page.broadcast.own_player == user.world.manager.player


def test_the_largest_territory_heads_its_list_and_a_click_flies_home(owner):
    with owner.career.change() as world:
        rival = world.clubs[own(world).rival]
        colony(world, rival)
    owner.click("Galaxy")
    assert owner.shown("Largest territories", "Club")[0] == rival.name
    assert owner.shown("Largest territories", "Worlds")[:2] == ["2", "1"]
    owner.cell("Largest territories", lambda one: one.club == rival.id, "Club")
    assert owner.screen.page.map.chosen.id == holdings.home(owner.world, rival.id).id
