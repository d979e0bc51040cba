"""An open career: the bars, the screen in view, and the ways to move on."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QMenu, QScrollArea, QStackedWidget, QTabBar, QWidget

from shockball_desktop.app.holiday import Holiday
from shockball_desktop.app.matches.broadcast import finish_day, replay, replay_friendly, waiting_match
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import FriendlyLink, Link, MatchLink, MessageLink, Page, ScreenLink
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import TO_NEXT_MATCH, key_name
from shockball_desktop.ui.screens import introductions
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.registry import PAGES, Audience, screen_for
from shockball_desktop.ui.shell.bars import Sidebar, TopBar
from shockball_desktop.ui.shell.calendar import Calendar
from shockball_desktop.ui.shell.console import Console
from shockball_desktop.ui.shell.holiday import ask_about_holiday, show_summary
from shockball_desktop.ui.shell.toast import Toast
from shockball_desktop.ui.shell.trail import Bookmark, Trail
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.widgets.kit import column, disable_for, row, scrolling
from shockball_desktop.ui.widgets.table import DataTable

_IDLE_MILLISECONDS, _BETWEEN_BUILDS_MILLISECONDS = 700, 50


class Shell(QWidget):
    asked_for = Signal(str)
    """Something of the window's own: settings, manual, editor or title."""
    failed = Signal(object)
    settled = Signal()
    """Every screen of the sidebar has been made. It is said once."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.game = game
        self.calendar = Calendar(self, game)
        self.sidebar = Sidebar(game, self._open_menu)
        self.top = TopBar(game, self._retrace, self.advance, self.calendar.cancel)
        self.console = Console(game, self.calendar, partial(self.asked_for.emit, "editor"))
        self._stack = QStackedWidget()
        self._screens: dict[str, tuple[Screen, QScrollArea]] = {}
        self._trail, self._shown = Trail(Page.HOME), ""
        self.setLayout(
            column(self.top, (row(self.sidebar, (column((self._stack, 1), self.console, gap=0), 1), gap=0), 1), gap=0)
        )
        self.console.setVisible(game.today.debug_level > 0)
        self._reminded = self._reminded_day = self._reminded_season = 0
        self.toast = Toast(self)
        self._idle = QTimer(self, singleShot=True)
        self._is_settled = False
        self._idle.timeout.connect(self._build_ahead)

        game.changed.connect(self.refresh)
        game.went.connect(self.go)
        game.said.connect(self.say)
        self.calendar.started.connect(partial(self._set_busy, True))
        self.calendar.progressed.connect(self.top.show_progress)
        self.calendar.stopped.connect(self._stopped)
        self.calendar.failed.connect(self.failed)
        keys = {
            "Ctrl+K": self.top.search.setFocus,
            "F12": self.toggle_console,
            "Alt+Left": self.top.back.click,
            "Alt+Right": self.top.forward.click,
            **dict.fromkeys(TO_NEXT_MATCH, self.top.to_match.click),
        }
        keys |= {f"Ctrl+{number}": partial(self.sidebar.press, number) for number in range(1, 10)}
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(action)
        self._show()

    @property
    def page(self) -> str:
        """A player has a Home of his own."""
        page = screen_for(self._trail.here.link)
        return "player_home" if page == "home" and self.game.today.as_player else page

    @property
    def screen_in_view(self) -> Screen:
        return self._screens[self.page][0]

    def go(self, link: Link) -> None:
        if self.calendar.running:
            return
        if (
            not isinstance(link, MatchLink | FriendlyLink)
            and screen_for(link) == "me"
            and not self.game.today.as_player
        ):
            # A manager's own affairs are on his Career page.
            link = Page.JOBS if self.game.queries.me.jobs() else Page.SAVINGS
        if isinstance(link, MatchLink | FriendlyLink):
            broadcast = replay if isinstance(link, MatchLink) else replay_friendly
            self.game.attempt(lambda: self.game.watched.emit(broadcast(self.game.career, link.id)))
        elif not (wanted := PAGES[screen_for(link)]).is_open_to(self.game.today):
            is_clubs = wanted.audience is Audience.CLUB
            self.say(tr("That screen is for a club's manager.") if is_clubs else tr("That screen is for a player."))
        else:
            self._mark_place()
            self._trail.go(link)
            self._show()

    def refresh(self) -> None:
        if self.calendar.running:
            return
        if self.page != self._shown or not PAGES[self.page].is_open_to(self.game.today):
            self._show()
            return
        self._idle.start(_IDLE_MILLISECONDS)
        self.screen_in_view.refresh()
        self.top.refresh()
        self.sidebar.refresh(screen_for(self._trail.here.link))
        self.console.refresh()
        disable_for(self.top.back, "" if self._trail.can_step(-1) else tr("There is nowhere to go back to."))
        disable_for(self.top.forward, "" if self._trail.can_step(1) else tr("There is nowhere to go forward to."))

    def advance(self, how_far: str) -> None:
        today, fixture = self.game.today, self.game.queries.home.next_fixture()
        if today.waiting and (fixture is None or fixture.day != today.day):
            # The user has changed clubs since the day stopped for his match.
            self.game.attempt(lambda: finish_day(self.game.career))
        elif today.waiting or today.challenging:
            self._watch_live()
        elif how_far == "holiday":
            ask_about_holiday(self.game, self, self.calendar.play)
        else:
            goal = Goal(today.day + (7 if how_far == "week" else 1))
            if how_far == "match":
                goal = Goal(fixture.day + 1) if fixture else Goal(season=today.season + 1)
            if not (self._remind_of_letter(goal) or self._remind_of_contracts(goal) or self._remind_of_week()):
                self.calendar.start(goal, attended=True)

    def _remind_of_letter(self, goal: Goal) -> bool:
        """Once for each dilemma, if going on would let its deadline pass."""
        dilemmas = self.game.queries.dilemmas
        for one in dilemmas.waiting():
            if one.id != self._reminded and (goal.day is None or one.deadline < goal.day):
                self._reminded = one.id
                self.go(MessageLink(dilemmas.letter_of(one.id)))
                self.say(tr("This letter needs an answer. If you go on again, its deadline will pass."))
                return True
        return False

    def _remind_of_contracts(self, goal: Goal) -> bool:
        """Once each season, if jumping to the next would lose him players or an offer."""
        queries, today = self.game.queries, self.game.today
        if goal.season is None or today.season == self._reminded_season:
            return False
        if queries.suitors.all():
            self.go(Page.HOME)
            self.say(tr("You have an offer to answer. If you go on again, it will run out."))
        elif due := [task.text for task in queries.home.to_do() if task.pressing and task.link is Page.CONTRACTS]:
            self.go(Page.CONTRACTS)
            self.say(sentences(*due, tr("If you go on again, the season will end that way.")))
        else:
            return False
        self._reminded_season = today.season
        return True

    def _remind_of_week(self) -> bool:
        """Once each Sunday, if a player has yet to use his free time."""
        today = self.game.today
        if today.day == self._reminded_day or not self.game.queries.life.week_is_ending():
            return False
        self._reminded_day = today.day
        self.go(Page.HOME)
        self.say(tr("It is Sunday, and you have not used this week's free time."))
        return True

    def come_back(self) -> None:
        """From his own match, to where he was; but to Home, if a letter that he has dealt with took him away."""
        self.go(Page.HOME) if isinstance(self._trail.here.link, MessageLink) else self.refresh()

    def toggle_console(self) -> None:
        self.console.setVisible(not self.console.isVisible())
        (self.console.line if self.console.isVisible() else self).setFocus()

    def say(self, text: str) -> None:
        self.toast.say(text, self._stack.mapTo(self, self._stack.rect().bottomLeft()).y())

    def report_alerts(self, *, stopped_early: bool = False) -> bool:
        """Open a letter that asks for a decision, and say the rest in passing. Returns whether there were any.

        If the calendar has stopped early for some other letter, that is opened. Home shows who has been outbid.
        """
        alerts = self.game.career.take_alerts()
        if any(Page.ENDING in alert.links for alert in alerts):
            self.go(Page.ENDING)
            return True
        causes = [alert for alert in alerts if stopped_early and alert.kind != "outbid"]
        if first := next((alert for alert in alerts if alert.is_decision), next(iter(causes), None)):
            self.go(MessageLink(first.id))
        if titles := [alert.title for alert in alerts if alert is not first]:
            self.say(tr("For your attention: {what}. The Inbox has more.", what="; ".join(titles[:3])))
        return bool(alerts)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """The first Tab goes into the screen: to its largest table, or else to its first control."""
        if forward and self.hasFocus():
            stops = [one for one in self.screen_in_view.findChildren(QWidget) if one.isVisible() and one.isEnabled()]
            tables: list[QWidget] = [one for one in stops if isinstance(one, DataTable) and one.rows]
            controls = [one for one in stops if isinstance(one, QAbstractButton | QTabBar)]
            if first := max(tables, key=lambda one: one.width() * one.height(), default=next(iter(controls), None)):
                first.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.calendar.cancel()
        elif event.key() == Qt.Key.Key_Space and not self.calendar.running:
            self.advance("day")
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if step := {Qt.MouseButton.BackButton: self.top.back, Qt.MouseButton.ForwardButton: self.top.forward}.get(
            event.button()
        ):
            step.click()

    def _mark_place(self) -> None:
        self._trail.here.bookmark = Bookmark(*self._screens[self._shown])

    def _show(self) -> None:
        """The trail's present visit."""
        if not PAGES[self.page].is_open_to(self.game.today):
            self._trail.replace(Page.HOME)
        visit, self._shown = self._trail.here, self.page
        introductions.note_visit(self.game, self.page)
        self.toast.give_way()
        self.setFocus()
        self._build(self.page).open(visit.link)
        if visit.bookmark:
            visit.bookmark.restore_choices()
        self._stack.setCurrentWidget(self._screens[self.page][1])
        self.refresh()
        if visit.bookmark:
            visit.bookmark.restore_positions()

    def _build(self, page: str) -> Screen:
        if page not in self._screens:
            screen = PAGES[page].load()(self.game)
            self._screens[page] = screen, scrolling(screen)
            self._stack.addWidget(self._screens[page][1])
        return self._screens[page][0]

    def _build_ahead(self) -> None:
        """While the user reads, one more screen is made ready, so that his first visit is as quick as later ones."""
        waiting = [
            link
            for link, page in PAGES.items()
            if page.title and introductions.is_in_sidebar(self.game, link) and link not in self._screens
        ]
        if not self.isVisible() or self.calendar.running:
            return
        if waiting:
            screen = self._build(waiting[0])
            screen.resize(self._stack.size())
            screen.open(ScreenLink(waiting[0]))
            screen.prepare()
            self._idle.start(_BETWEEN_BUILDS_MILLISECONDS)
        elif not self._is_settled:
            self._is_settled = True
            self.settled.emit()

    def _retrace(self, step: int) -> None:
        if not self.calendar.running:
            self._mark_place()
            self._trail.step(step)
            self._show()

    def _set_busy(self, busy: bool) -> None:
        """While days run, only the progress is repainted, and nothing else can be pressed."""
        typing = self.console.line.hasFocus() or (not busy and self.console.property("typing"))
        self.console.setProperty("typing", busy and typing)
        self.top.set_busy(busy)
        for part in (self.sidebar, self._stack, self.console):
            part.setEnabled(not busy)
        (self.console.line if typing and not busy else self).setFocus()

    def _stopped(self, run: Run) -> None:
        if not self._stack.isEnabled():
            self._set_busy(False)
        today = self.game.today
        as_expected = not (isinstance(run, Holiday) or run.alerts) and today.club in (None, run.club_at_start)
        if as_expected and run.done and (today.waiting or today.challenging):
            # The screen behind the match is refreshed when he comes back to it.
            self._watch_live()
            return
        is_new_season = run.attended and today.season != run.season_at_start
        carry_on = partial(self.go, Page.HOME) if is_new_season else self.refresh
        if run.alerts and not isinstance(run, Holiday):
            # If a letter takes him to another screen, this one need not be refreshed first.
            here = self._trail.here
            self.report_alerts(stopped_early=run.done < run.total)
            if self._trail.here is here:
                carry_on()
            return
        carry_on()
        if isinstance(run, Holiday):
            summary = run.summary()
            self.game.career.take_alerts()
            self.go(Page.HOME)
            show_summary(self.game, self, summary)
        elif (club := self.game.today.club) and club != run.club_at_start:
            self.say(
                tr(
                    "You have changed clubs, and now manage {club}. The Inbox says why.",
                    club=self.game.queries.club(club).name,
                )
            )
        elif run.done:
            self._remind_of_week()

    def _watch_live(self) -> None:
        try:
            self.game.watched.emit(waiting_match(self.game.career))
        except ShockballError as error:
            self.refresh()
            complain(self, error)

    def _open_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Manual") + "\t" + key_name("F1"), partial(self.asked_for.emit, "manual"))
        menu.addAction(tr("Settings"), partial(self.asked_for.emit, "settings"))
        menu.addAction(tr("Debug console") + "\t" + key_name("F12"), self.toggle_console)
        menu.addAction(tr("Close the career (it is saved)"), partial(self.asked_for.emit, "title"))
        menu.popup(self.sidebar.menu.mapToGlobal(QPoint(0, -menu.sizeHint().height())))
