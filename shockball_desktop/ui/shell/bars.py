"""The sidebar and the top bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QFrame, QProgressBar, QPushButton

from shockball_desktop.domain.links import ClubLink, Page, ScreenLink
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import TO_NEXT_MATCH, key_name, with_keys
from shockball_desktop.ui.screens import introductions
from shockball_desktop.ui.screens.registry import PAGES
from shockball_desktop.ui.shell.search import Search
from shockball_desktop.ui.widgets.kit import button, column, disable_for, label, linked, panel, row
from shockball_desktop.ui.words import anchor, as_tip

_MOST_COUNTED = 9999


class Sidebar(QFrame):
    def __init__(self, game: Game, open_menu: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setFixedWidth(152)
        self._game = game
        self._group = QButtonGroup(self)
        self.buttons: dict[str, QPushButton] = {}
        for link, page in PAGES.items():
            if page.title:
                self.buttons[link] = made = button(
                    f" {page.title()}", partial(game.go, ScreenLink(link)), "nav", page.icon
                )
                made.setCheckable(True)
                self._group.addButton(made)
        self.menu = button(" " + tr("Menu"), open_menu, "nav", "menu")
        tip = tr("More screens join this list during your first season. Show them all now.")
        self.more = button(" " + tr("More"), self._show_all, "nav", "dots-horizontal", tip)
        self.setLayout(column(*self.buttons.values(), self.more, None, self.menu, gap=2, margin=8))

    @property
    def _listed(self) -> list[QPushButton]:
        return [made for link, made in self.buttons.items() if introductions.is_in_sidebar(self._game, link)]

    def press(self, number: int) -> None:
        """Counted from 1, among those that are shown."""
        for made in self._listed[number - 1 : number]:
            made.click()

    def refresh(self, page: str) -> None:
        self._group.setExclusive(False)
        for link, made in self.buttons.items():
            made.setChecked(link == page)
            made.setVisible(introductions.is_in_sidebar(self._game, link))
            if title := PAGES[link].title:
                made.setText(f" {title()}" + self._mark(link))
        open_to_him = [link for link in self.buttons if PAGES[link].is_listed_for(self._game.today)]
        self.more.setVisible(len(self._listed) < len(open_to_him))
        for number, made in enumerate(self._listed, 1):
            made.setToolTip(as_tip(key_name(f"Ctrl+{number}") if number <= 9 else ""))
        self._group.setExclusive(True)

    def _mark(self, link: str) -> str:
        """What follows a screen's name: a count of unread letters, or a dot if the screen is new."""
        if link == "inbox" and (unread := self._game.queries.news.unread()):
            return f"  {unread}" if unread <= _MOST_COUNTED else f"  {_MOST_COUNTED}+"
        return "  •" * introductions.is_new(self._game, link)

    def _show_all(self) -> None:
        self._game.settings.set("every_screen", True)
        self._game.changed.emit()


class TopBar(QFrame):
    def __init__(
        self, game: Game, step: Callable[[int], object], advance: Callable[[str], object], cancel: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("topbar")
        self.setFixedHeight(64)
        self._game = game
        self.crest, self.name, self.date = label(), linked("", game.go, "lead", wrap=False), label(kind="muted")
        self.name.setMinimumWidth(120)
        self.budget, self._budget_name = linked("", game.go, "lead", wrap=False), label(kind="muted")
        self.back = button("", lambda: step(-1), "flat", "arrow-left", with_keys(tr("Back"), "Alt+Left"))
        self.forward = button("", lambda: step(1), "flat", "arrow-right", with_keys(tr("Forward"), "Alt+Right"))
        self.search = Search(game)
        self.search.setFixedWidth(150)
        self.week = button(
            tr("A week"), lambda: advance("week"), tip=tr("Run on for a week, or until something needs you.")
        )
        self.to_match = button(
            tr("To next match"),
            lambda: advance("match"),
            tip=with_keys(tr("Run on to your next match, or until something needs you."), *TO_NEXT_MATCH),
        )
        self.day = button(
            tr("Advance Day"),
            lambda: advance("day"),
            "advance",
            "play",
            with_keys(tr("Contracts, bidding, training and then fixtures."), "Space"),
        )
        self.holiday = button("", lambda: advance("holiday"), icon="beach", tip=tr("Go on holiday…"))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.setFixedWidth(280)
        self.cancel = button(tr("Cancel"), cancel, tip=with_keys(tr("Stop after this day."), "Esc"))
        self._idle = panel(row(self.back, self.forward, self.search, self.holiday, self.week, self.to_match, self.day))
        self._busy = panel(row(self.progress, self.cancel, gap=16))
        self._about = panel(
            row(
                self.crest,
                column(self.name, self.date, gap=0),
                column(self.budget, self._budget_name, gap=0),
                None,
                gap=20,
            )
        )
        layout = row((self._about, 1), self._idle, self._busy)
        layout.setContentsMargins(16, 8, 16, 8)
        self.setLayout(layout)
        self.set_busy(False)

    def set_busy(self, busy: bool) -> None:
        self._idle.setVisible(not busy)
        self._busy.setVisible(busy)

    def show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, max(1, total))
        self.progress.setValue(done)
        self._show_date()

    def refresh(self) -> None:
        game, queries, today = self._game, self._game.queries, self._game.today
        if club := game.club(today.club) if today.club else None:
            emblem, name = game.crest(club.id, 44), anchor(club.name, ClubLink(club.id), "text")
        else:
            me = game.player(today.player)
            emblem, name = game.player_face(me, 44), anchor(me.name, Page.ME, "text")
        if emblem.cacheKey() != self.crest.pixmap().cacheKey():
            self.crest.setPixmap(emblem)
        self.name.setText(name)
        amount = queries.office.budget().available if club else queries.me.account().savings
        self.budget.setText(
            anchor(
                short_credits(amount),
                Page.OFFICE if club else Page.SHOP if today.as_player else Page.ME,
                "bad" if amount < 0 else "text",
            )
        )
        self._budget_name.setText(tr("Available") if club else tr("Savings"))
        self.budget.setToolTip(
            as_tip(
                plural(
                    "{n:,} credit: the Potential Budget less all open offers.",
                    "{n:,} credits: the Potential Budget less all open offers.",
                    amount,
                )
                if club
                else tr("Your own money.")
            )
        )
        self._show_date()
        waiting = tr("Your match is today.") if today.waiting or today.challenging else ""
        self.day.setText(
            tr("Resume match") if today.match_tick else tr("Go to match") if waiting else tr("Advance Day")
        )
        clubless = today.as_player and not (today.retired or today.followed or today.close_season)
        unsigned = clubless and not queries.me.contract()
        self.to_match.setText(tr("To next match") if clubless or queries.home.next_fixture() else tr("To next season"))
        disable_for(self.week, waiting)
        disable_for(self.holiday, waiting)
        disable_for(self.to_match, tr("Sign for a club first.") if unsigned else waiting)

    def _show_date(self) -> None:
        today = self._game.today
        self.date.setText(tr("Season {season} · {date}", season=today.season, date=words.date(today.week, today.day)))
        phase = tr("Close season") if today.close_season else tr("Pre-season") if today.pre_season else tr("In season")
        self.date.setToolTip(
            as_tip(
                plural(
                    "{phase}. This season has {n} week.",
                    "{phase}. This season has {n} weeks.",
                    today.weeks,
                    phase=phase,
                )
            )
        )
