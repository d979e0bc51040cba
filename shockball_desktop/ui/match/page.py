"""The whole broadcast: a live match, a replay, or a sample from the Lab."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QStackedWidget, QWidget

from shockball_desktop.app.broadcast import Broadcast, Live, LiveBroadcast
from shockball_desktop.app.settings import Settings
from shockball_desktop.app.touchline import Mode, Touchline
from shockball_desktop.career.state import Fixture
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.ui import theme, words
from shockball_desktop.ui.front.preferences import SWITCHES
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.match.arena import Arena
from shockball_desktop.ui.match.audio import Audio
from shockball_desktop.ui.match.boards import ChanceLine, Scoreboard, Statistics
from shockball_desktop.ui.match.coaching import CoachPanel
from shockball_desktop.ui.match.feed import Feed
from shockball_desktop.ui.match.kits import kits_for
from shockball_desktop.ui.match.playback import SPEEDS, Playback
from shockball_desktop.ui.match.report import Report, forfeit_notice
from shockball_desktop.ui.match.sideline import Sideline
from shockball_desktop.ui.match.why_panel import WhyPanel
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Tabs
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.widgets.kit import Card, Segments, button, column, label, panel, row, scrolling, unless
from shockball_desktop.ui.widgets.table import Table
from shockball_desktop.ui.words import tr

_SIDE_WIDTH = 368
_ROOM_FOR_ALL = 860


class MatchPage(QWidget):
    left = Signal(str)
    """The user is done, and perhaps wants to follow a link."""

    def __init__(self, broadcast: Broadcast, settings: Settings, game: Game | None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.broadcast, self._settings, self._game = broadcast, settings, game
        self.live = broadcast if isinstance(broadcast, Live) else None
        self.playback = Playback(self, broadcast, settings, self.live.match.tick if self.live else 0)
        self._audio = Audio(self, settings)
        coached = self.live and self.live.side is not None and Touchline(self.live, self.live.side)
        self.sideline = Sideline(coached, self.playback, settings) if coached else None
        self._finished = self._halted = False
        kits = kits_for(broadcast, game)
        self.scoreboard, self.statistics, self.chances = (
            Scoreboard(broadcast, kits),
            Statistics(broadcast, kits),
            ChanceLine(broadcast, kits),
        )
        self.arena, self.feed, self.why = (
            Arena(broadcast, kits, self.playback.choreographer),
            Feed(broadcast, kits),
            WhyPanel(broadcast),
        )
        self.report: QWidget | None = None
        self._stage = QStackedWidget()
        self._stage.addWidget(self.arena)
        self.leave = button(
            tr("Back"),
            lambda: self.left.emit(""),
            icon="arrow-left",
            tip=tr("A live match waits where you leave it. (Esc)"),
        )
        self.go_on = button(
            tr("Continue"),
            lambda: self.left.emit("home" if isinstance(self.live, LiveBroadcast) else ""),
            "advance",
            "arrow-right",
        )
        occasion = tr(broadcast.title or "A sample from the Lab")
        title = label(words.occasion(broadcast.fixture) if broadcast.fixture else occasion, "muted")
        self.tabs = self._side_tabs()
        side = column(row(title, None, self.leave), (Card("", (self.tabs, 1), self.go_on), 1))
        main = column(self.scoreboard, (self._stage, 1), self.statistics, self.chances, self._controls())
        self.setLayout(row((main, 1), panel(side, width=_SIDE_WIDTH), gap=16, margin=16))
        if self.sideline:
            main.insertWidget(2, self.sideline)
            side.insertWidget(1, self.sideline.clock_bar)
            self.sideline.changed.connect(self._show_state)
            self.sideline.failed.connect(partial(complain, self))

        self.playback.moved.connect(lambda: self.arena.show_moment(self.playback.tick, self.playback.phase))
        self.playback.revealed.connect(self._reveal)
        self.playback.switched.connect(self._show_state)
        self.playback.failed.connect(partial(complain, self))
        self.chances.sought.connect(self.playback.seek)
        self.feed.asked.connect(self._explain)
        if not self.live:
            self._open_report()
        self.playback.seek(self.playback.tick)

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
        keys = {
            Qt.Key.Key_Space: self.go_on if self.go_on.isVisible() else self.play,
            Qt.Key.Key_Period: self.step,
            Qt.Key.Key_End: self.skip,
            Qt.Key.Key_Escape: self.leave,
            Qt.Key.Key_C: self.calling,
        }
        pressed: QAbstractButton | None = next((made for key, made in keys.items() if key == event.key()), None)
        if self.sideline and not pressed and not event.isAutoRepeat():
            pressed = self.sideline.button_for(event.text().upper())
        if pressed and pressed.isVisible():
            pressed.click()
        else:
            event.ignore()

    def _side_tabs(self) -> Tabs:
        pages: dict[str, tuple[str, QWidget]] = {
            "feed": (tr("Play-by-play"), self.feed),
            "why": (tr("Why?"), scrolling(self.why)),
        }
        self.coach = CoachPanel(self.sideline.touchline, self._show_state) if self.sideline else None
        if self.coach:
            pages["coach"] = (tr("Coach"), self.coach)
        listed: list[Column[tuple[Fixture, int, int]]] = [
            Column(tr("Home"), lambda line: self._club_name(line[0].home)),
            Column(tr("Score"), lambda line: f"{line[1]}–{line[2]}", 52, Look.CENTRED),
            Column(tr("Away"), lambda line: self._club_name(line[0].away)),
        ]
        self.others: Table[tuple[Fixture, int, int]] = Table(
            tr("Other scores"), listed, self.left.emit, tr("No other match is on.")
        )
        if isinstance(self.live, LiveBroadcast):
            pages["scores"] = (tr("Scores"), self.others)
        tabs = Tabs(**pages)
        tabs.currentChanged.connect(lambda _: self._refresh_tab())
        return tabs

    def _controls(self) -> QWidget:
        playback = self.playback
        self.play = button(
            tr("Play"),
            self._play_or_pause,
            "primary",
            "play",
            tr("Play or pause. (Space)"),
        )
        self.play.setMinimumWidth(108)
        self.step = button("", self._step, icon="step-forward", tip=tr("Play one minute. (.)"))
        self.skip = button(tr("Skip to the end"), playback.skip, icon="skip-next", tip=tr("Take the result. (End)"))
        self.speed = Segments(
            [(speed, f"{speed}×") for speed in SPEEDS],
            partial(self._settings.set, "speed"),
            self._settings.speed if self._settings.speed in SPEEDS else None,
        )
        self.highlights = button(
            tr("Highlights"),
            lambda: setattr(playback, "highlights", self.highlights.isChecked()),
            tip=tr("Hurry through all but the chances."),
        )
        self.summary = button(
            tr("Report"), lambda: self._stage.setCurrentIndex(self.summary.isChecked()), icon="clipboard-text"
        )
        self.calling = button(
            tr("Call plays"),
            lambda: self.sideline.switch(self.calling.isChecked()) if self.sideline else None,
            icon="bullhorn",
            tip=tr("Take the calls over, or hand them back to the players. (C)"),
        )
        for switch in (self.highlights, self.summary, self.calling):
            switch.setCheckable(True)
        self.options: QPushButton = button(
            "", self._open_options, icon="cog", tip=tr("Sound, pauses and the verbose log")
        )
        self._verbose = False
        return panel(
            row(
                self.play,
                self.step,
                self.speed,
                self.highlights,
                self.skip,
                None,
                self.calling,
                self.summary,
                self.options,
            )
        )

    def _step(self) -> None:
        if self.sideline and self.sideline.touchline.mode is None and not self._finished:
            self.sideline.start(Mode.COACH)
        self.playback.step()

    def _play_or_pause(self) -> None:
        if self.playback.playing:
            self.playback.pause()
        elif self.sideline and self.sideline.touchline.mode is None and not self._finished:
            self.sideline.start(Mode.COACH)
        else:
            self.playback.play()

    def _open_options(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        missing = {"sound": not self._audio.effects, "announcer": self._settings.announcer and not self._audio.voice}
        for name, text in SWITCHES.items():
            action = menu.addAction(tr(text) + (tr(" (not on this computer)") if missing.get(name) else ""))
            action.setCheckable(True)
            action.setChecked(getattr(self._settings, name))
            action.toggled.connect(partial(self._settings.set, name))
            action.toggled.connect(lambda _: self._show_state())
        verbose = menu.addAction(tr("Verbose log, with wrong guesses"))
        verbose.setCheckable(True)
        verbose.setChecked(self._verbose)
        verbose.toggled.connect(self._set_verbose)
        menu.popup(self.options.mapToGlobal(self.options.rect().topLeft()))

    def _set_verbose(self, verbose: bool) -> None:
        self._verbose = verbose
        self.feed.set_verbose(verbose)

    def _club_name(self, club: int) -> str:
        return self._game.career.club(club).name if self._game else ""

    def _reveal(self, playing_on: bool) -> None:
        frame = self.playback.frame
        for board in (self.scoreboard, self.statistics, self.chances):
            board.show_frame(frame)
        self.feed.show_until(frame.tick)
        self._refresh_tab()
        if playing_on:
            self._audio.react(self.broadcast.lines[frame.tick])

    def _refresh_tab(self) -> None:
        if self.tabs.name == "why":
            self.why.explain(self.playback.seen)
        elif self.tabs.name == "scores" and isinstance(self.live, LiveBroadcast):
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
        text = (
            tr("Pause")
            if playback.playing
            else tr("Replay")
            if playback.ended
            else tr("Play")
            if playback.tick
            else tr("Kick off")
        )
        self.play.setText(text)
        self.play.setIcon(theme.icon("pause" if playback.playing else "play", "on_accent"))
        over = tr("The match is over.") if playback.ended else ""
        touchline = self.sideline.touchline if self.sideline and not self._finished else None
        uncalled = tr("Make a call, or hand the calls over.") if self.sideline and self.sideline.needs_call else ""
        unless(self.play, "" if playback.playing else uncalled)
        unless(self.step, over or uncalled)
        unless(self.skip, over)
        self.summary.setEnabled(self.report is not None)
        self.summary.setVisible(self.report is not None)
        self.calling.setVisible(touchline is not None)
        self.calling.setChecked(touchline is not None and touchline.mode is Mode.CALL)
        self._make_room()
        self.go_on.setVisible(playback.ended)
        self.summary.setChecked(playback.ended and self.report is not None)
        self._stage.setCurrentIndex(self.summary.isChecked())

    def _make_room(self) -> None:
        """In a low window the deck takes the statistics' place."""
        crowded = self.sideline is not None and not self.sideline.isHidden() and self.height() < _ROOM_FOR_ALL
        for board in (self.statistics, self.chances):
            board.setVisible(not crowded)
        if self.sideline:
            self.sideline.deck.make_room(self.height() >= _ROOM_FOR_ALL + 120)

    def _finish(self) -> None:
        self._finished = True
        if self.live:
            try:
                self.live.finish()
            except ShockballError as error:
                complain(self, error)
        self._open_report()

    def _open_report(self) -> None:
        if self.live and self.live.match.forfeited is not None:
            self.report = forfeit_notice(self.live.match)
        else:
            self.report = Report(self.broadcast, self.left.emit if self.broadcast.fixture else None)
        self._stage.addWidget(self.report)
        self.chances.allow_scrubbing()
