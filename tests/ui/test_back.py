"""Back and Forward return to a screen as it was left."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QTabBar

from shockball_desktop.domain.links import ClubLink, DealLink, Page, PlanetLink, ScreenLink
from shockball_desktop.ui.widgets.table import DataTable
from tests.builders import tell


def sight(user):
    """All that is chosen, typed, listed, selected and scrolled in the screen."""

    def seen(kind):
        return [one for one in user.visible(kind) if user.screen.isAncestorOf(one)]

    return {
        "words": user.reads(),
        "tabs": [bar.currentIndex() for bar in seen(QTabBar)],
        "pickers": [picker.currentText() for picker in seen(QComboBox)],
        "buttons": [made.text() for made in seen(QAbstractButton) if made.isChecked()],
        "fields": [box.text() for box in seen(QLineEdit)],
        "tables": [(one.rows, one.selection, one.verticalScrollBar().value()) for one in seen(DataTable)],
    }


def returns(user, link, disturb=lambda: None):
    """Leaves, uses the same screen in another way, and comes back."""
    left = sight(user)
    user.click("Home")
    user.window.shell.go(link)
    disturb()
    other = sight(user)
    assert other != left
    user.back()
    user.back()
    assert sight(user) == left
    user.forward()
    user.forward()
    assert sight(user) == other


def test_to_the_leagues_division_season_round_tab_row_and_scroll(user, veteran):
    user.window.begin(veteran)
    user.click("League")
    user.choose("Division", "Division 2" if veteran.own_club().division == 1 else "Division 1")
    user.choose("Season", "Season 2")
    user.click("Earlier round")
    returns(user, Page.LEAGUE, lambda: user.choose("Season", "Season 1"))
    user.back()
    user.back()
    user.tab("Leaders")
    user.sort("Leaders", "Tkl")
    table = user.find("Leaders", DataTable)
    user.cell("Leaders", lambda tally: tally is table.rows[40], "M")
    assert table.verticalScrollBar().value() > 0
    returns(user, ScreenLink("league", "table"))


def test_to_the_markets_view_role_filter_order_and_player(user, veteran):
    user.window.begin(veteran)
    user.click("Market", "All players")
    user.choose("Role", "Wing")
    user.type("Filter", "a")
    user.sort("Players", "Age")
    table = user.find("Players", DataTable)
    user.cell("Players", lambda player: player is table.rows[-2], "Age")
    returns(user, ScreenLink("market", "free"), lambda: (user.choose("Role", "Guard"), user.type("Filter", "")))


def test_to_every_other_screen(user, veteran):
    with veteran.change() as world:
        for _ in range(320):
            tell(world, "The board", "A letter", "Read me.")
    user.window.begin(veteran)
    go = user.window.shell.go
    go(Page.CONTRACTS)
    user.click("This season")
    user.sort("Squad", "Minutes")
    returns(user, ScreenLink("squad", "skills"))

    user.click("Cup")
    user.choose("Season", "Season 1")
    user.click(next(iter(user.screen.round.buttons.values())))
    returns(user, Page.CUP, lambda: user.choose("Season", "Season 2"))

    go(Page.FACILITIES)
    user.tab("Ledger")
    user.choose("Season", "Season 2")
    user.press(Qt.Key.Key_Tab)
    returns(user, ScreenLink("office", "ledger"), lambda: user.choose("Season", "Season 3"))

    go(ClubLink(1))
    user.tab("Fixtures")
    returns(user, ClubLink(2), lambda: user.tab("Past seasons"))

    go(DealLink(1))
    user.cell("Their players", bool, "Age")
    user.click("They pay")
    user.type("Credits", "2m")
    returns(user, DealLink(2))

    user.click("Inbox", "Mark all read", "Show older")
    table = user.find("Messages", DataTable)
    user.cell("Messages", lambda message: message is table.rows[310], "When")
    returns(user, Page.INBOX, lambda: user.cell("Messages", lambda message: message is table.rows[2], "When"))

    user.click("News", "The week before")
    returns(user, Page.NEWS, lambda: user.tab("All the news"))
    user.tab("Season review")
    user.choose("Season", "Season 2")
    returns(user, Page.REVIEW, lambda: user.choose("Season", "Season 1"))

    user.click("History")
    user.tab("Awards")
    returns(user, Page.HISTORY, lambda: user.tab("Records"))

    first, second = (veteran.world.backrooms[club].home for club in (1, 2))
    go(PlanetLink(first))
    user.click("Back to the list")
    user.tab("Rigs")
    returns(user, PlanetLink(second))


def test_a_selected_club_is_still_selected_after_it_has_played(owner):
    owner.click("League")
    owner.cell("Table", lambda line: line.club == owner.world.manager.club, "P")
    owner.click("Home")
    owner.career.advance(weeks=6)
    owner.back()
    chosen = owner.find("Table", DataTable).current
    assert (chosen.club, chosen.played > 0) == (owner.world.manager.club, True)
