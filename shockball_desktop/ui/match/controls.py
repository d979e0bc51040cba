"""The row of buttons beneath a match."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.touchline import Mode
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.front.preferences import SWITCHES
from shockball_desktop.ui.keys import with_keys
from shockball_desktop.ui.match.audio import Audio
from shockball_desktop.ui.match.playback import SPEEDS, Playback
from shockball_desktop.ui.match.touchline.sideline import Sideline
from shockball_desktop.ui.widgets.kit import Segments, button, disable_for, row


class Controls(QWidget):
    changed = Signal()
    """An option has been switched."""
    report_switched = Signal()
    highlights_wanted = Signal()

    def __init__(self, playback: Playback, sideline: Sideline | None, settings: Settings, audio: Audio) -> None:
        super().__init__()
        self._playback, self._sideline, self._settings, self._audio = playback, sideline, settings, audio
        self.verbose = False
        self.play = button(tr("Play"), self._play_or_pause, "primary", "play", with_keys(tr("Play or pause."), "Space"))
        self.play.setMinimumWidth(108)
        self.step = button("", playback.step, icon="step-forward", tip=with_keys(tr("Play one minute."), "."))
        self.skip = button(
            tr("Skip to the end"), playback.skip, icon="skip-next", tip=with_keys(tr("Take the result."), "End")
        )
        speed = Segments(
            [(speed, tr("{speed}×", speed=speed)) for speed in SPEEDS],
            partial(settings.set, "speed"),
            settings.speed if settings.speed in SPEEDS else None,
        )
        self.hurry = button(
            tr("Chances only"), self._hurry, icon="fast-forward", tip=tr("Hurry through all but the chances.")
        )
        self.highlights = button(
            tr("Highlights"),
            self.highlights_wanted.emit,
            icon="movie-open",
            tip=tr("Watch the best of the match, or save it."),
        )
        self.camera = button(
            "", self._switch_camera, icon="strategy", tip=with_keys(tr("The tactical camera, from above."), "T")
        )
        self.summary = button(tr("Report"), self.report_switched.emit, icon="clipboard-text", tip=tr("Report"))
        tip = with_keys(tr("Take the calls over, or hand them back to the players."), "C")
        playing = sideline is not None and sideline.touchline.hero is not None
        self.calling = button(tr("My moments") if playing else tr("Call plays"), self._switch, icon="bullhorn", tip=tip)
        for switch in (self.hurry, self.summary, self.calling, self.camera):
            switch.setCheckable(True)
        self.camera.setChecked(settings.tactical_camera)
        self._options = button("", self._open_options, icon="cog", tip=tr("Sound, pauses and motion"))
        right = (self.calling, self.highlights, self.summary, self.camera, self._options)
        self.setLayout(row(self.play, self.step, speed, self.hurry, self.skip, None, *right))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit()

    def refresh(self, *, reported: bool, forfeited: bool) -> None:
        """Once there is a report, the match can only be replayed."""
        playback = self._playback
        if reported:
            self._sideline = None
        sideline = self._sideline
        resting = tr("Replay") if playback.ended else tr("Play") if playback.tick else tr("Kick off")
        self.play.setText(tr("Pause") if playback.playing else resting)
        self.play.setIcon(theme.icon("pause" if playback.playing else "play", "on_accent"))
        over = tr("The match is over.") if playback.ended else ""
        uncalled = tr("Make a call, or hand the calls over.") if sideline and sideline.needs_call else ""
        disable_for(self.play, "" if playback.playing else uncalled)
        disable_for(self.step, over or uncalled)
        disable_for(self.skip, over)
        self.summary.setEnabled(reported)
        self.summary.setVisible(reported)
        self.summary.setChecked(playback.ended and reported and not playback.celebrating)
        self.highlights.setVisible(reported and not forfeited)
        self.calling.setVisible(sideline is not None)
        self.calling.setChecked(sideline is not None and sideline.touchline.mode is Mode.CALL)
        self._fit()

    def _fit(self) -> None:
        """If the row is too long, these show only their icons, in turn."""
        spare = (self.hurry, self.skip, self.summary, self.calling, self.highlights)
        for made in spare:
            made.setText(made.accessibleName())
        for made in spare:
            if self.sizeHint().width() > self.width():
                made.setText("")

    def _hurry(self) -> None:
        self._playback.chances_only = self.hurry.isChecked()

    def _switch_camera(self) -> None:
        self._settings.set("tactical_camera", self.camera.isChecked())
        self.changed.emit()

    def _switch(self) -> None:
        if self._sideline:
            self._sideline.switch(self.calling.isChecked())

    def _play_or_pause(self) -> None:
        self._playback.pause() if self._playback.playing else self._playback.play()

    def _open_options(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        missing = {"sound": not self._audio.effects, "announcer": self._settings.announcer and not self._audio.voice}
        switches = [
            (
                tr("{setting} (not on this computer)", setting=text()) if missing.get(name) else text(),
                getattr(self._settings, name),
                partial(self._settings.set, name),
            )
            for name, text in SWITCHES.items()
        ]
        for text, on, switch in (
            *switches,
            (tr("Verbose log, with wrong guesses and every change"), self.verbose, partial(setattr, self, "verbose")),
        ):
            action = menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(on)
            action.toggled.connect(switch)
            action.toggled.connect(lambda _: self.changed.emit())
        menu.popup(self._options.mapToGlobal(self._options.rect().topLeft()))
