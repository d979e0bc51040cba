"""Whole careers, through real clicks and keys."""

import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QEnterEvent, QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QSpinBox

from shockball_desktop.app import debug
from shockball_desktop.app.files import folders
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.links import ClubLink, PlayerLink
from shockball_desktop.domain.tactics import Style
from shockball_desktop.match.events import Kind
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.window import Window
from tests.builders import RULES, doom, own
from tests.ui.user import LEFT, User


def start(user, way, clubs=12):
    user.click("New Career", way)
    user.type("Seed", "1", enter=True)
    user.find("Clubs in each", QSpinBox).setValue(clubs)


@pytest.mark.long
def test_a_newcomer_plays_into_his_second_season(user, qtbot):
    start(user, "Take over a club")
    richest = max(user.find("Clubs", DataTable).rows, key=lambda club: club.cash).id
    user.cell("Clubs", lambda club: club.id == richest, "Club")
    user.click("Start")
    club = user.career.own_club()
    assert (club.id, len(user.world.clubs), club.name in user.reads()) == (richest, 36, True)

    user.click("Squad")
    mate = user.world.squads[club.id][2]
    user.cell("Squad", lambda player: player.id == mate.id, "Player")
    assert (user.window.shell.page, mate.name in user.reads()) == ("player", True)

    user.click("Tactics")
    user.tab("Lineup")
    user.click("Auto-pick")
    before = club.lineup
    user.click(user.screen.lineup.pitch.places[0], "Swap")
    user.cell("Squad", lambda player: player.id == before[4], "Player")
    user.tab("Match plan")
    user.choose("Style", "Attack")
    assert (club.lineup[0], club.lineup[4], club.tactics.style) == (before[4], before[0], Style.ATTACK)
    assert Area.MATCH_DAY not in user.world.manager.assistants

    user.click("Training", "The week")
    user.cell("Training plans", lambda week: week.player.id == mate.id, "Role")
    user.choose("Monday", "Guard")
    assert (mate.plan[0], [player for player in user.world.squads[club.id] if player.plan]) == ("G", [mate])

    user.click("Market")
    star = max(user.world.squads[None], key=lambda player: player.overall)
    user.cell("Players", lambda player: player.id == star.id, "Age")
    for typed, says in (("1m", "under his market value"), ("900m", "over the Available Budget"), ("lots", "not a sum")):
        user.type("Price a season", typed, enter=True)
        assert (says in user.reads(), offers.pending_offers(user.world, star)) == (True, [])
    user.type("Price a season", f"{market_value(RULES, star):,}")
    user.type("Raise it for me, up to", " ")
    user.click("Make offer", "Advance Day")
    assert "Outbid for" in user.reads()
    star, cash = user.world.players[star.id], user.career.own_club().cash
    assert user.career.player(mate.id).sessions[1] == 1
    user.type("Price a season", f"{cash - 1000}")
    user.click("Make offer", "Office")
    assert f"{cash:,}\nin the account today" in user.reads()
    assert "AVAILABLE BUDGET\n1,000" in user.reads()
    states = []
    user.tab("Offers and past contracts")
    for _ in range(4):
        states.append(user.shown("Contracts", "State")[user.shown("Contracts", "Player").index(star.name)])
        user.press(Qt.Key.Key_Space)
    assert (states, star.club) == (["Pending", "Pending", "Pending", "Accepted"], richest)
    assert offers.active_contract(user.world, star).club == richest

    page = user.go_to_match()
    user.click("Watch and coach", "8×")
    qtbot.waitUntil(lambda: page.playback.seen >= 2)
    user.click("Pause")
    said = [page.feed.item(row).text() for row in range(page.feed.count())]
    assert page.live.match.tick <= page.playback.seen + 1 < 35
    assert (page.broadcast.lines[1][-1][0].kind, page.broadcast.lines[1][-1][1] in said) == (Kind.KICKOFF, True)
    tick = page.live.match.tick

    user.window.close()
    user = User(qtbot, Window())
    qtbot.addWidget(user.window)
    user.window.show()
    user.click("Continue", "Resume match")
    assert user.window.page.playback.tick == tick
    user.click("Skip to the end", "Continue", "League")
    assert user.shown("Table", "P") == ["1"] * 12
    assert all("–" in score for score in user.shown("Results", "Score"))

    with user.career.change() as world:
        # An owner cannot be sacked for fielding the same eleven all season.
        world.record.founded = richest
    user.play_until(lambda: user.world.state.reviewed)
    user.click("Squad", "Contracts")
    kept = offers.unrenewed(user.world, user.career.own_club())[0]
    user.cell("Squad", lambda player: player.id == kept.id, "Player")
    user.click("Make offer")
    user.play_until(lambda: user.career.season == 2 and user.career.week >= 4)
    assert user.career.player(kept.id).club == richest
    user.click("League")
    user.choose("Season", "Season 1")
    assert user.shown("Table", "P") == ["22"] * 12
    user.click("History")
    assert (len(user.shown("Honours", "Winner")), user.career.check()) == (4, [])


def test_quick_start_reaches_a_kickoff(user):
    user.click("Quick Start")
    page = user.go_to_match()
    assert (user.career.week, page.playback.tick, user.career.save.path.parent) == (4, 0, folders.saves_folder())


def test_founding_a_club_with_an_odd_name_and_a_picture(user, tmp_path, monkeypatch):
    start(user, "Found a club", clubs=4)
    user.click("Name the club")
    user.type("Club's name", "")
    assert not user.find("Start").isEnabled()
    user.click("Choose a backer", "Start")
    assert ("name is empty" in user.reads(), folders.saves_folder().exists()) == (True, False)
    name = "<b>R&D</b> '星' 🚀"
    user.find("Club's name", QLineEdit).setText(name)
    picture = QImage(300, 200, QImage.Format.Format_RGB32)
    picture.fill(0xFF00FF00)
    picture.save(str(tmp_path / "crest.png"))
    for file, readable in ((__file__, False), (tmp_path / "crest.png", True)):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, file=file: (str(file), ""))
        user.click("Crest picture…")
        assert ("cannot be read as a picture" in user.reads()) != readable
    user.click("Start")
    club = user.career.own_club()
    assert (club.name, club.cash, name in user.reads(), "YOUR FIRST SQUAD: 1 OF 8" in user.reads()) == (
        name,
        70_000_000,
        True,
        True,
    )
    assert user.window.game.crest(club.id).toImage().pixelColor(5, 5).name() == "#00ff00"
    user.click("Inbox")
    assert f"You own {name}. They have a licence" in user.reads()


def test_losing_the_club_and_taking_a_job(owner):
    owner.career.advance(to_week=26)
    with owner.career.change() as world:
        doom(world)
    owner.click("Office")
    owner.play_until(lambda: owner.world.state.reviewed)
    assert (owner.world.manager.club, owner.window.shell.page) == (None, "inbox")
    assert "You have been sacked" in owner.reads()
    job = owner.world.manager.job_offers[0]
    owner.cell("Messages", lambda letter: letter.kind == "jobs_offered", "Subject")
    assert f"{owner.world.clubs[job].name}, division 3 next season" in owner.reads()
    owner.click("Take the job", "Take the job", "Home")
    assert (owner.world.manager.club, owner.world.manager.objective) == (job, 3)
    assert "you play in division 3. As the squads stand, the board would want the top 3." in owner.reads()


def test_dragging_a_player_never_leaves_him_in_two_places(owner):
    owner.click("Tactics")
    owner.tab("Lineup")
    owner.click("Auto-pick")
    before, place = owner.career.own_club().lineup, owner.screen.lineup.pitch.places[3]
    data = QMimeData()
    data.setData("application/x-shockball-player", str(before[0]).encode())
    how = (Qt.DropAction.MoveAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(place, QDragEnterEvent(QPointF(5, 5), *how))
    QApplication.sendEvent(place, QDropEvent(QPointF(5, 5), *how))
    assert owner.career.own_club().lineup == (before[3], *before[1:3], before[0], *before[4:])
    owner.click(place, "Empty", "Home")
    assert "empty places in your lineup: 1 of 8" in owner.reads()


def test_a_deal_with_a_counter_offer(owner):
    with owner.career.change() as world:
        for club in (club for club in world.clubs.values() if club is not own(world)):
            money.pay(world, club, -club.cash, Reason.DEBUG)
        wanted = min(world.squads[1], key=lambda player: player.overall)
    debug.execute(owner.career, "money 90m")
    owner.window.shell.go(PlayerLink(wanted.id))
    owner.click("Propose a deal")
    owner.type("Credits", str(owner.career.queries.deals.quote(1, takes=[wanted.id]).lowest))
    assert "The chance that they take your price is 0%." in owner.reads()
    owner.click("Propose", "Advance Day", "Advance Day", "Advance Day", "Market", "Deals")
    assert ("Answer by Sunday." in owner.reads(), wanted.club) == (True, 1)
    owner.click("Accept")
    assert ("The deal is done" in owner.reads(), owner.career.player(wanted.id).club) == (
        True,
        owner.world.manager.club,
    )


def test_the_office_builds_delegates_and_withdraws(owner):
    player = owner.world.squads[None][0]
    offer = owner.career.commands.offer(player.id, market_value(RULES, player))
    owner.click("Office")
    owner.tab("Offers and past contracts")
    owner.cell("Contracts", lambda contract: contract.id == offer, "State")
    owner.click("Withdraw the offer")
    assert Status.WITHDRAWN.label in owner.shown("Contracts", "State")
    owner.tab("Tickets and buildings")
    owner.click("Build for 7.0M", "Build")
    owner.tab("Assistants")
    owner.click("Scouting")
    owner.type("Most for one player a season, or one venture", "6.5m", enter=True)
    manager = owner.career.save.load().manager
    assert (owner.career.own_club().levels[0], manager.most_price, Area.SCOUTING in manager.assistants) == (
        2,
        6_500_000,
        True,
    )


def test_releasing_asks_first(owner):
    player = owner.world.squads[owner.world.manager.club][0]
    owner.window.shell.go(PlayerLink(player.id))
    owner.click("Release", "Cancel")
    assert player.club is not None
    owner.click("Release", "Release")
    assert player.club is None


@pytest.mark.parametrize(("contents", "says"), [(None, "There is no file"), ("hello", "not a Shockball save")])
def test_loading_what_is_no_save(user, tmp_path, monkeypatch, contents, says):
    if contents:
        (tmp_path / "x.db").write_text(contents)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "x.db"), ""))
    user.click("Load", "Open another file…")
    assert (says in user.reads(), user.window.game) == (True, None)


def test_renewing_several_at_once_is_all_or_nothing(owner):
    owner.click("Squad", "Contracts")
    ids = [player.id for player in offers.unrenewed(owner.world, owner.career.own_club())[:2]]
    for number in ids:
        owner.cell(
            "Squad", lambda player, number=number: player.id == number, "Age", Qt.KeyboardModifier.ControlModifier
        )
    for cash, pending in (("9m", 0), ("90m", 2)):
        owner.window.shell.console.execute(f"money {cash}")
        owner.click("Renew", "Offer")
        assert owner.shown("Squad", "Next season").count("Renewal pending") == pending


def test_a_club_is_renamed_from_its_page(owner):
    club, rival = owner.career.own_club(), owner.world.clubs[owner.career.own_club().rival]
    owner.window.shell.go(ClubLink(club.id))
    owner.click("Name and colours…")
    owner.type("Club's name", rival.name)
    owner.click("Keep these")
    assert "already a club called" in owner.reads()
    crest = club.crest
    owner.type("Club's name", "{x} <b>&")
    owner.click("Another crest", "Keep these")
    club = owner.career.own_club()
    assert (club.name, club.crest, "{x} <b>&" in owner.reads()) == ("{x} <b>&", crest + 1, True)


def test_home_reviews_the_season(owner):
    while not owner.world.state.reviewed:
        owner.career.advance(days=1)
    owner.click("Home")
    (line,) = [one for one in owner.career.table(3) if one["name"] == owner.career.own_club().name]
    assert f"RECORD\n{line['won']}–{line['drawn']}–{line['lost']}" in owner.reads()
    division = 2 if line["position"] == 1 else 3
    assert f"Next season you play in division {division}. As the squads stand, the board would want" in owner.reads()


def test_the_first_tab_enters_the_screen(owner):
    owner.click("Market")
    owner.press(Qt.Key.Key_Tab)
    assert owner.window.focusWidget().accessibleName() == "Players"


def test_a_size_that_would_not_fit_is_not_offered(user):
    user.click("Settings")
    assert (user.find("100%").isEnabled(), "would not fit" in user.find("150%").toolTip()) == (True, True)


def test_the_jump_to_next_season_stops_once_for_players_who_would_leave(user, career):
    with career.change() as world:
        world.record.founded = world.manager.club
    career.advance(to_week=28, assistants=False)
    user.window.begin(career)
    day = user.world.state.day
    assert offers.unrenewed(user.world, career.own_club())
    user.click("To next season")
    assert ("Out of contract after this season: " in user.reads(), user.world.state.day) == (True, day)
    assert "If you go on again, the season will end that way." in user.window.shell.toast.text()
    assert user.window.shell.page == "squad"
    while user.career.season == 1:
        user.run_on()
    assert (user.world.state.day > day, user.window.shell.page in ("home", "inbox")) == (True, True)


def test_a_passing_message_makes_way_for_the_pointer(owner):
    shell = owner.window.shell
    shell.say("<b>Offer made.")
    assert "<b>Offer made." in owner.reads()
    QApplication.sendEvent(shell.toast, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert "Offer made." not in owner.reads()


def test_homes_odds_catch_up_once_the_user_stops_advancing(owner):
    owner.click("Advance Day", "Home")
    with owner.career.change() as world:
        for player in world.squads[world.manager.club]:
            player.skills, player.caps, player.potentials = ([95.0] * len(player.skills) for _ in range(3))
        world.state.day += 1

    def shown():
        bars = [one.accessibleDescription() for one in owner.visible() if "You win" in one.accessibleDescription()]
        return int(re.search(r"You win \D?(\d+)%", bars[0])[1])

    before = shown()
    owner.window.shell.refresh()
    assert shown() == before
    owner.qtbot.waitUntil(lambda: shown() > max(90, before))
