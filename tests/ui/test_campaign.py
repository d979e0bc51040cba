from PySide6.QtCore import Qt

from shockball_desktop.app import debug
from shockball_desktop.app.career import open_career
from shockball_desktop.career.galaxy import developing, diplomacy, wonders
from shockball_desktop.career.galaxy.state import Visit
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.domain.realms import Development
from shockball_desktop.match.events import AWAY
from tests.builders import colony, own
from tests.ui.test_galaxy import click_planet


def test_building_on_a_colony_and_pulling_it_down(owner):
    with owner.career.change() as world:
        ours = colony(world, own(world), population=2900, following=2900.0, trait="storms")
    owner.click("Galaxy")
    click_planet(owner, ours)
    assert "Academy, suits this world" in owner.reads()
    owner.click("Build: Academy", "Build")
    assert (ours.rising, "Academy, level 1 opens in 4 weeks." in owner.reads()) == (Development.ACADEMY, True)
    with owner.career.change() as world:
        for _ in range(4):
            developing.run_builders(world)
    owner.tab("Your worlds")
    assert "New scholars +0.5 overall" in owner.reads()
    owner.tab("Map")
    assert "Academy (1 of 1)" in owner.reads()
    owner.click("Pull down: Academy", "Pull it down")
    assert ours.built == ()


def test_picked_tourists_play_a_match_that_stops_the_calendar(owner):
    with owner.career.change() as world:
        wanted = colony(world, world.clubs[own(world).rival])
    owner.click("Galaxy")
    click_planet(owner, wanted)
    owner.click("Pick the tourists…", "The best eight", "Take these", "Start the tour")
    if not owner.world.tours:
        owner.click("Tour")
    page = owner.go_to_match()
    best = sorted(owner.world.squads[own(owner.world).id], key=lambda one: -one.overall)[:8]
    assert {one.id for one in page.live.match.setup.home.players if one} == {one.id for one in best}
    assert page.broadcast.story.stakes == f"{own(owner.world).name} are playing for arena 1 of 3."
    owner.click("Take the result", "Continue")
    assert (touring.tour_of(owner.world, wanted).matches, owner.career.check()) == (1, [])


def test_the_holder_coaches_the_defenders_and_can_quit_in_the_middle(owner):
    with owner.career.change() as world:
        ours, rival = colony(world, own(world)), world.clubs[own(world).rival]
        touring.launch(world, rival, ours, 9, False).next_day = world.state.day
    owner.click("Galaxy")
    click_planet(owner, ours)
    owner.click("Stop for its matches", "Advance Day")
    assert owner.window.page.live.side == AWAY
    owner.career.commands.give_order(style="defend")
    owner.career.commands.play_to(12)
    ours = [one.player.name for one in owner.window.page.live.match.sides[AWAY].field]
    assert [one.name for one in owner.career.queries.match.live().playing] == ours
    path = owner.career.save.path
    owner.window.shell.asked_for.emit("title")
    owner.window.begin(open_career(path))
    owner.click("Resume match")
    assert (owner.window.page.live.tick, owner.window.page.live.match.sides[AWAY].tactics.style) == (12, "defend")


def test_the_envoys_match_waits_for_the_user(owner):
    with owner.career.change() as world:
        stake = colony(world, own(world))
        world.campaign.visits.append(Visit(own(world).id, world.state.day, stake.id))
    owner.click("Galaxy")
    owner.tab("The Core")
    assert f"If you lose, it takes {stake.name}." in owner.reads()
    owner.click("Advance Day", "Take the result", "Continue")
    (played,) = owner.career.queries.core.challengers()
    assert (played.foe, bool(stake.taken)) == ("envoys", not played.won)


def test_a_scout_is_sent_after_a_rumour_and_the_wonder_appears_on_the_map(owner):
    debug.execute(owner.career, "money 20m")
    owner.career.advance(to_week=8, assistants=False)
    heard = wonders.rumour(owner.world)
    owner.click("Galaxy", "Send a scout", "Send him")
    assert owner.career.queries.galaxy.planet(heard.planet).wonder == ""
    owner.career.advance(days=owner.career.queries.scouting.missions()[0].days, assistants=False)
    owner.click("Home", "Galaxy", "It is found. Show it")
    assert (
        owner.screen.page.map.chosen.wonder,
        "Send the expedition" in [one.accessibleName() for one in owner.visible()],
    ) == (heard.wonder, True)


def test_buying_a_truce_and_joining_a_pact(owner):
    debug.execute(owner.career, "money 20m")
    with owner.career.change() as world:
        club = own(world)
        diplomacy.change_grudge(world, club.rival, club.id, 50)
        world.campaign.pact_target, world.campaign.pact = 1, [2]
    owner.click("Galaxy")
    owner.tab("Rivals")
    assert owner.shown("Rivals", "Toward you")[0] == "Hostile"
    owner.click("Buy a truce", "Pay", "Join the pact", "Join")
    assert "Your truce lasts until season 3 is over." in owner.reads()
    assert owner.world.campaign.pact == [2, club.id]


def test_putting_a_motion_and_lobbying_for_it(owner):
    owner.career.advance(to_week=28)
    debug.execute(owner.career, "money 150m")
    owner.click("Galaxy")
    owner.tab("Council")
    owner.click("Against")
    assert owner.career.queries.council.motions()[0].aye is False
    owner.click("Put a motion…", "Put it")
    before = owner.screen.page.motion
    assert (before.proposer, owner.find("Put a motion…").isEnabled()) == (own(owner.world).id, False)
    owner.cell("Delegates", lambda one: not one.cannot_lobby, "Votes")
    owner.click("Lobby them")
    assert sum(one.lobbied for one in owner.screen.page.motion.delegates) == 1
    owner.career.advance(seasons=1)
    owner.window.shell.refresh()
    assert owner.shown("Past votes", "Motion")[0] == before.proposal.title


def test_the_time_lapse_goes_from_bare_homes_to_today(user, veteran):
    user.window.begin(veteran)
    user.click("Galaxy", "Play the map's history")
    page = user.screen.page
    assert (page.map.era.holders, "The beginning" in user.reads()) == ((), True)
    user.qtbot.keyClick(page.time_lapse.slider, Qt.Key.Key_Right)
    assert (page.map.era.season, bool(page.map.era.holders)) == (1, True)
    user.click("Back to today", "Regions")
    assert (page.map.era, "The Gilded Rim" in user.reads()) == (None, True)
