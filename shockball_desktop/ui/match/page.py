"""The whole broadcast: a live match, a replay, or a sample from the Lab."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton, QStackedWidget, QWidget

from shockball_desktop.app.broadcast import Broadcast, LiveBroadcast, finish_day
from shockball_desktop.app.settings import Settings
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
from shockball_desktop.ui.match.report import Report
from shockball_desktop.ui.match.why_panel import WhyPanel
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Tabs
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.widgets.kit import Card, Segments, button, column, label, panel, row, scrolling, unless
from shockball_desktop.ui.widgets.table import Table
from shockball_desktop.ui.words import tr

_SIDE_WIDTH = 368


class MatchPage(QWidget):
    left = Signal(str)
    """The user is done, and perhaps wants to follow a link."""

    def __init__(self, broadcast: Broadcast, settings: Settings, game: Game | None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.broadcast, self._settings, self._game = broadcast, settings, game
        self.live = broadcast if isinstance(broadcast, LiveBroadcast) else None
        self.playback = Playback(self, broadcast, settings, self.live.match.tick if self.live else 0)
        self._audio = Audio(self, settings)
        kits = kits_for(broadcast.record, broadcast.fixture, game)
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
        self.report: Report | None = None
        self._stage = QStackedWidget()
        self._stage.addWidget(self.arena)
        self.leave = button(
            tr("Back"),
            lambda: self.left.emit(""),
            icon="arrow-left",
            tip=tr("A live match waits where you leave it. (Esc)"),
        )
        self.go_on = button(
            tr("Continue"), lambda: self.left.emit("home" if self.live else ""), "advance", "arrow-right"
        )
        title = label(words.occasion(broadcast.fixture) if broadcast.fixture else tr("A sample from the Lab"), "muted")
        self.tabs = self._side_tabs()
        side = Card("", (self.tabs, 1), self.go_on)
        main = column(self.scoreboard, (self._stage, 1), self.statistics, self.chances, self._controls())
        self.setLayout(
            row((main, 1), panel(column(row(title, None, self.leave), (side, 1)), width=_SIDE_WIDTH), gap=16, margin=16)
        )

        self.playback.moved.connect(lambda: self.arena.show_moment(self.playback.tick, self.playback.phase))
        self.playback.revealed.connect(self._reveal)
        self.playback.switched.connect(self._show_state)
        self.playback.failed.connect(partial(complain, self))
        self.chances.sought.connect(self.playback.seek)
        self.feed.asked.connect(self._explain)
        if not self.live:
            self._open_report()
        self.playback.seek(self.playback.tick)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = {
            Qt.Key.Key_Space: self.go_on if self.go_on.isVisible() else self.play,
            Qt.Key.Key_Period: self.step,
            Qt.Key.Key_End: self.skip,
            Qt.Key.Key_Escape: self.leave,
        }
        if pressed := next((made for key, made in keys.items() if key == event.key()), None):
            pressed.click()
        else:
            event.ignore()

    def _side_tabs(self) -> Tabs:
        pages: dict[str, tuple[str, QWidget]] = {
            "feed": (tr("Play-by-play"), self.feed),
            "why": (tr("Why?"), scrolling(self.why)),
        }
        self.coach = CoachPanel(self.live, self.live.side) if self.live and self.live.side is not None else None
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
        if self.live:
            pages["scores"] = (tr("Scores"), self.others)
        tabs = Tabs(**pages)
        tabs.currentChanged.connect(lambda _: self._refresh_tab())
        return tabs

    def _controls(self) -> QWidget:
        playback = self.playback
        self.play = button(
            tr("Play"),
            lambda: playback.pause() if playback.playing else playback.play(),
            "primary",
            "play",
            tr("Play or pause. (Space)"),
        )
        self.play.setMinimumWidth(108)
        self.step = button("", playback.step, icon="step-forward", tip=tr("Play one minute. (.)"))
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
        for switch in (self.highlights, self.summary):
            switch.setCheckable(True)
        self.options: QPushButton = button(
            "", self._open_options, icon="cog", tip=tr("Sound, pauses and the verbose log")
        )
        self._verbose = False
        return panel(
            row(self.play, self.step, self.speed, self.highlights, self.skip, None, self.summary, self.options)
        )

    def _open_options(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        missing = {"sound": not self._audio.effects, "announcer": self._settings.announcer and not self._audio.voice}
        for name, text in SWITCHES.items():
            action = menu.addAction(tr(text) + (tr(" (not on this computer)") if missing.get(name) else ""))
            action.setCheckable(True)
            action.setChecked(getattr(self._settings, name))
            action.toggled.connect(partial(self._settings.set, name))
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
        elif self.tabs.name == "scores" and self.live:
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
        for control in (self.step, self.skip):
            unless(control, tr("The match is over.") if playback.ended else "")
        unless(self.summary, "" if self.report else tr("The report comes at full time."))
        self.go_on.setVisible(playback.ended)
        self.summary.setChecked(playback.ended and self.report is not None)
        self._stage.setCurrentIndex(self.summary.isChecked())

    def _finish(self) -> None:
        """Only now do the day's results exist anywhere."""
        if self.live and self._game:
            self.live.other_scores(0)
            try:
                finish_day(self._game.career)
            except ShockballError as error:
                complain(self, error)
        self._open_report()

    def _open_report(self) -> None:
        self.report = Report(self.broadcast, self.left.emit if self.broadcast.fixture else None)
        self._stage.addWidget(self.report)
        self.chances.allow_scrubbing()
