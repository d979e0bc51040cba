"""The whole broadcast: a live match, a replay, or a sample from the Lab."""

from functools import cached_property, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches import reels
from shockball_desktop.app.matches.broadcast import Broadcast, Live, LiveBroadcast, OtherScore
from shockball_desktop.app.matches.touchline import Touchline
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import Page
from shockball_desktop.match.events import Event
from shockball_desktop.text.formats import scoreline
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.front.preferences import SWITCHES
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import TO_NEXT_MATCH, with_keys
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.kits import kits_for
from shockball_desktop.ui.match.arena.picture import Manner
from shockball_desktop.ui.match.arena.view import Arena
from shockball_desktop.ui.match.audio import Audio
from shockball_desktop.ui.match.boards import Scoreboard, Statistics
from shockball_desktop.ui.match.controls import Controls
from shockball_desktop.ui.match.feed import Feed
from shockball_desktop.ui.match.own_page import own_page
from shockball_desktop.ui.match.playback import Playback
from shockball_desktop.ui.match.report import Report, forfeit_notice
from shockball_desktop.ui.match.touchline.call_button import CallButton
from shockball_desktop.ui.match.touchline.coaching import CoachPanel
from shockball_desktop.ui.match.touchline.sideline import Sideline
from shockball_desktop.ui.match.why_panel import WhyPanel
from shockball_desktop.ui.match.win_graph import WinGraph
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.widgets.kit import Card, button, checkbox, column, label, panel, row, scrolling
from shockball_desktop.ui.widgets.side_panel import SidePanel
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs

_SIDE_WIDTH = 368
_ROOM_FOR_ALL = 860


class MatchPage(QWidget):
    left = Signal(object)
    """The user is done, and perhaps wants to follow a link."""
    moved_on = Signal()
    """He is done, and wants the calendar to run on to his next match."""
    reel_wanted = Signal(object)

    def __init__(self, broadcast: Broadcast, settings: Settings, game: Game | None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.broadcast, self._settings, self._game = broadcast, settings, game
        self.live = broadcast if isinstance(broadcast, Live) else None
        self.playback = Playback(self, broadcast, settings, self.live.tick if self.live else 0)
        self._audio = Audio(self, settings)
        coached = self.live and self.live.side is not None and Touchline(self.live, self.live.side)
        self.sideline = Sideline(coached, self.playback, settings) if coached else None
        self.controls = Controls(self.playback, self.sideline, settings, self._audio)
        self._halted = False
        kits = kits_for(broadcast, game)
        self._cast = Cast(broadcast, kits)
        self.scoreboard, self.statistics = Scoreboard(broadcast, kits), Statistics(broadcast, kits)
        self.chances, self.feed, self.why = WinGraph(broadcast, kits), Feed(broadcast, kits), WhyPanel(broadcast, kits)
        self.arena = Arena(self._cast, self.playback.moment, Manner.of(settings))
        self.report: QWidget | None = None
        self._coach_tab = column()
        self._stage = QStackedWidget()
        self._stage.addWidget(self.arena)
        self.leave = button(
            tr("Back"),
            lambda: self.left.emit(None),
            icon="arrow-left",
            tip=with_keys(tr("A live match waits where you leave it."), "Esc"),
        )
        self.go_on = button(
            tr("Continue"),
            lambda: self.left.emit(self.live.onward if self.live else None),
            "advance",
            "arrow-right",
        )
        self.to_next = button(
            tr("To next match"),
            self.moved_on.emit,
            icon="skip-forward",
            tip=with_keys(tr("Run on to your next match, or until something needs you."), *TO_NEXT_MATCH),
        )
        for keys in TO_NEXT_MATCH:
            QShortcut(QKeySequence(keys), self.to_next).activated.connect(self.to_next.click)
        self.always = checkbox(
            SWITCHES["take_results"](),
            settings.take_results,
            partial(settings.set, "take_results"),
            tr("Your matches will open on their reports, until you untick this."),
        )
        self.plan = button(tr("Read the report and plan"), lambda: self.left.emit(Page.PLAN), icon="clipboard-text")
        occasion = broadcast.title or tr("A sample from the Lab")
        title = label(words.occasion(broadcast.fixture) if broadcast.fixture else occasion, "muted")
        self.tabs = self._side_tabs()
        side = column(
            row(title, None, self.leave),
            (Card("", (self.tabs, 1), self.plan, self.always, row((self.go_on, 1), self.to_next)), 1),
        )
        main = column(self.scoreboard, (self._stage, 1), self.statistics, self.chances, self.controls)
        self.setLayout(row((main, 1), SidePanel(side, _SIDE_WIDTH), gap=16, margin=16))
        if self.sideline:
            main.insertWidget(2, self.sideline)
            side.insertWidget(1, self.sideline.clock_bar)
            self.sideline.changed.connect(self._show_state)
            self.sideline.failed.connect(partial(complain, self))

        self.playback.moved.connect(self._show_moment)
        self.arena.clicked.connect(self.playback.skip_cut_away)
        self.controls.highlights_wanted.connect(self._watch_reel)
        self.playback.revealed.connect(self._reveal)
        self.playback.switched.connect(self._show_state)
        self.playback.failed.connect(partial(complain, self))
        self.controls.changed.connect(self._follow_options)
        self.controls.report_switched.connect(self._show_stage)
        self.chances.sought.connect(self.playback.seek)
        self.feed.asked.connect(self._explain)
        if not self.live:
            self._open_report()
        self.playback.seek(self.playback.tick)
        if settings.take_results and self._is_fixture and self._undecided:
            self.playback.skip()

    @property
    def _is_fixture(self) -> bool:
        """Whether it is the user's own, in the league or the cup, and not a replay."""
        return isinstance(self.live, LiveBroadcast)

    @property
    def _can_coach(self) -> bool:
        return self.sideline is not None and not self.sideline.touchline.hero

    @cached_property
    def coach(self) -> CoachPanel | None:
        """It is slow to make, and so waits until its tab is first shown."""
        if not (self.sideline and self._can_coach):
            return None
        made = CoachPanel(self.sideline.touchline, self._show_state)
        self._coach_tab.addWidget(scrolling(made))
        return made

    @property
    def _undecided(self) -> bool:
        return self.sideline is not None and self.sideline.undecided

    def halt(self) -> None:
        if not self._halted:
            self._halted = True
            self._audio.hush()
            self.playback.pause()
            if self.sideline:
                self.sideline.halt()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._make_room()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_End and self.playback.skip_cut_away():
            if event.key() == Qt.Key.Key_Space and not self.playback.ended:
                # It pauses here as it does anywhere else.
                self.playback.hurry()
                self.playback.pause()
            return
        start = self.sideline.usual if self.sideline and self.sideline.usual.isVisible() else self.controls.play
        keys = {
            Qt.Key.Key_Space: self.go_on if self.go_on.isVisible() else start,
            Qt.Key.Key_Return: self.go_on if self.focusWidget() in (self, None) else None,
            Qt.Key.Key_Period: self.controls.step,
            Qt.Key.Key_End: self.sideline.take_result if self.sideline and self._undecided else self.controls.skip,
            Qt.Key.Key_Escape: self.leave,
            Qt.Key.Key_T: self.controls.camera,
            Qt.Key.Key_C: self.controls.calling,
        }
        pressed: QAbstractButton | None = next((made for key, made in keys.items() if key == event.key()), None)
        if self.sideline and not pressed and not event.isAutoRepeat():
            pressed = self.sideline.button_for(event.text().upper())
        if isinstance(pressed, CallButton) and pressed.isVisible() and self.playback.playing:
            self.playback.hurry()
        elif pressed and pressed.isVisible():
            pressed.click()
        else:
            event.ignore()

    def _side_tabs(self) -> Tabs:
        pages: dict[str, tuple[str, QWidget]] = {
            "feed": (tr("Play-by-play"), self.feed),
            "why": (tr("Why?"), scrolling(self.why)),
        }
        if self._can_coach:
            pages["coach"] = (tr("Coach"), panel(self._coach_tab))
        self.others = self._other_scores() if isinstance(self.live, LiveBroadcast) else None
        if self.others:
            pages["scores"] = (tr("Scores"), self.others)
        tabs = Tabs(**pages)
        tabs.setUsesScrollButtons(False)
        tabs.currentChanged.connect(lambda _: self._refresh_tab())
        return tabs

    def _other_scores(self) -> DataTable[OtherScore]:
        listed: list[Column[OtherScore]] = [
            Column(tr_in("side", "Home"), lambda line: line.home),
            Column(
                tr("Score"),
                lambda line: scoreline(line.home_goals, line.away_goals),
                52,
                Look.CENTRED,
            ),
            Column(tr_in("side", "Away"), lambda line: line.away),
        ]
        return DataTable(tr("Other scores"), listed, self.left.emit, tr("No other match is on."))

    def _reveal(self, playing_on: bool) -> None:
        frame = self.playback.frame
        for board in (self.scoreboard, self.statistics, self.chances):
            board.show_frame(frame)
        self.feed.show_until(frame.tick)
        self._refresh_tab()
        if playing_on:
            self._audio.react(self.broadcast, frame.tick)

    def _show_moment(self) -> None:
        self.arena.show_moment(self.playback.moment, Manner.of(self._settings))
        self._audio.follow(self.broadcast, self.playback.moment) if self.playback.playing else self._audio.rest_crowd()

    def _watch_reel(self, goal: Event | None = None) -> None:
        """Of one goal, or else of the whole match."""
        if self.playback.playing:
            self.playback.pause()
        cinematic = self._settings.cinematic
        self.reel_wanted.emit(
            reels.of_goal(self.broadcast, goal, cinematic=cinematic)
            if goal
            else reels.of_match(self.broadcast, cinematic=cinematic)
        )

    def _watch_own_reel(self) -> None:
        self.playback.pause()
        self.reel_wanted.emit(reels.of_own_player(self.broadcast, cinematic=self._settings.cinematic))

    def _refresh_tab(self) -> None:
        if self.tabs.name == "why":
            self.why.explain(self.playback.seen)
        elif self.tabs.name == "scores" and self.others and isinstance(self.live, LiveBroadcast):
            self.others.load(self.live.other_scores(self.playback.seen))
        elif self.tabs.name == "coach" and self.coach:
            self.coach.refresh()

    def _explain(self, tick: int) -> None:
        self.playback.pause()
        self.tabs.turn_to("why")
        self.why.explain(tick)

    def _show_state(self) -> None:
        playback = self.playback
        if playback.ended and self.report is None:
            self._finish()
        if self.sideline:
            self.sideline.refresh()
            if self.sideline.touchline.two_people:
                self._refresh_tab()
        if not playback.playing:
            self._audio.rest_crowd()
        self.controls.refresh(reported=self.report is not None, forfeited=bool(self.live and self.live.forfeit))
        self._make_room()
        self.go_on.setVisible(playback.ended)
        for part in (self.to_next, self.always):
            part.setVisible(playback.ended and self._is_fixture)
        self.plan.setVisible(self._is_fixture and self._can_coach and self._undecided)
        # Until he has chosen how to take part, these would only offer the same choices again.
        self.controls.setVisible(not self._undecided)
        self._show_stage()

    def _show_stage(self) -> None:
        self._stage.setCurrentIndex(self.controls.summary.isChecked())

    def _follow_options(self) -> None:
        self.feed.set_verbose(self.controls.verbose)
        self._show_moment()
        self._show_state()

    def _make_room(self) -> None:
        """In a low window the deck takes the statistics' place."""
        crowded = self.sideline is not None and not self.sideline.isHidden() and self.height() < _ROOM_FOR_ALL
        self.statistics.setVisible(not crowded)
        self.chances.setVisible(not crowded and not (self.live and self.live.forfeit))
        if self.sideline:
            self.sideline.deck.make_room(self.height() >= _ROOM_FOR_ALL + 120)

    def _finish(self) -> None:
        if self.live:
            try:
                self.live.finish()
            except ShockballError as error:
                complain(self, error)
        self._open_report()

    def _open_report(self) -> None:
        if self.live and (forfeit := self.live.forfeit):
            self.report = forfeit_notice(forfeit)
            self.scoreboard.show_forfeit(forfeit.score)
        else:
            own = own_page(self._game, self.broadcast, self._watch_own_reel) if self._game else None
            self.report = Report(self._cast, self.left.emit if self.broadcast.fixture else None, self._watch_reel, own)
        self._stage.addWidget(self.report)
        self.chances.allow_scrubbing()
