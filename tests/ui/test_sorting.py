"""Numbers sort as numbers, and people's text as its reader expects."""

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from shockball_desktop.career.competitions import league
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.ui.models.table import Column, TableModel
from tests.builders import RULES, fund


@pytest.fixture
def locale():
    usual = QLocale()
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(usual)


def listed(texts, sought="", downwards=False):
    model = TableModel([Column("Text", str)])
    model.order, model.sought = (0, downwards), sought
    model.load(texts)
    return model.rows


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("C", ["abel", "Ärlig", "Éclair", "Xilova"]),
        ("de_DE", ["abel", "Ärlig", "Éclair", "Xilova"]),
        ("sv_SE", ["abel", "Éclair", "Xilova", "Ärlig"]),
    ],
)
def test_names_sort_in_the_readers_alphabet(locale, language, order):
    locale(language)
    assert listed(["Xilova", "Éclair", "Ärlig", "abel"]) == order


@pytest.mark.parametrize(
    "order",
    [["2–9", "2–10", "10–0"], ["Injured 9d", "Injured 12d"], ["Week 8", "Week 11"], ["9 goals", "13 goals"]],
)
def test_numbers_within_text_go_by_value_and_blanks_come_last(order):
    assert listed(["", *reversed(order)]) == [*order, ""]
    assert listed(["", *order], downwards=True) == [*reversed(order), ""]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("eclair", "Éclair"),
        ("ÉCLAIR", "Eclair"),
        ("e\u0301c", "Éclair"),
        ("strasse", "Straße"),
        ("lodz", "Łódź"),
        ("ЖУК", "жук"),
    ],
)
def test_a_filter_ignores_case_and_accents(typed, name):
    assert listed([name, "Xilova"], typed) == [name]


def test_every_search_finds_an_accented_name(owner):
    with owner.career.change() as world:
        world.clubs[1].name = "Éclair Noël"
    owner.click("Market", "All players")
    owner.type("Filter", "eclair")
    assert set(owner.shown("Players", "Club")) == {"Éclair Noël"}
    owner.click("Galaxy")
    owner.type("Find a star, a world or a club", "eclair noel")
    assert owner.shown("Found", "What")[0] == "Éclair Noël"
    owner.press(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    owner.type("Search", "ECLAIR no")
    popup = QApplication.activePopupWidget()
    assert popup.model().index(0, 0).data() == "Éclair Noël"
    owner.qtbot.keyClick(popup, Qt.Key.Key_Down)
    assert owner.window.shell.top.search.text() == "Éclair Noël"
    owner.qtbot.keyClick(popup, Qt.Key.Key_Return)
    assert (owner.window.shell.page, "Éclair Noël" in owner.reads()) == ("club", True)


def test_bidding_sorts_by_the_best_offer(owner):
    with owner.career.change() as world:
        fund(world, 1, 2)
        cheapest = sorted(world.squads[None], key=lambda player: market_value(RULES, player))
        bidders = (world.clubs[1], owner.career.own_club(), world.clubs[2])
        for club, player, price in zip(bidders, cheapest, (9_000_000, 9_500_000, 10_000_000), strict=False):
            offers.make_offer(world, club, player, price)
    owner.click("Market")
    owner.sort("Players", "Bidding")
    assert owner.shown("Players", "Player")[:3] == [player.name for player in cheapest[2::-1]]
    owner.sort("Players", "Bidding")
    assert owner.shown("Players", "Player")[:3] == [player.name for player in cheapest[:3]]


def test_form_sorts_by_its_points(owner):
    with owner.career.change() as world:
        clubs = world.division(owner.career.own_club().division)
        for club, form in zip(clubs, ("WLLLL", "LWWWW", "DDDDD", "LLLLL"), strict=True):
            club.form = form
    owner.click("League")
    owner.sort("Table", "Form")
    assert owner.shown("Table", "Form") == ["LWWWW", "DDDDD", "WLLLL", "LLLLL"]


@pytest.mark.parametrize("way", [("League", "Leaders"), ("Squad", "Squad")])
def test_a_mark_is_ranked_only_with_half_of_the_matches(user, veteran, way):
    with veteran.change() as world:
        played = max(line.played for line in league.table(world, veteran.own_club().division))
        ours = [one for one in world.tallies.values() if (one.club, one.competition) == (world.manager.club, "league")]
        few, enough = [one for one in ours if world.players[one.player].joined < world.state.season][:2]
        few.games, enough.games = (played + 1) // 2 - 1, (played + 1) // 2
        few.marks, enough.marks = 10.0 * few.games, 9.9 * enough.games
    user.window.begin(veteran)
    user.click(way[0])
    user.tab("Leaders") if way[0] == "League" else user.click("This season")
    user.sort(way[1], "Mark")
    marks = user.shown(way[1], "Mark")
    assert (marks[0], "(10.00)" in marks) == ("9.90", True)
