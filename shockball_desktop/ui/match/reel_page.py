"""Plays a reel, and offers to save it."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar, QWidget

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.app.matches.reels import Reel
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.keys import with_keys
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.kits import kits_for
from shockball_desktop.ui.match.arena.picture import Manner
from shockball_desktop.ui.match.arena.view import Arena
from shockball_desktop.ui.match.audio import Audio
from shockball_desktop.ui.match.playback import Pulse
from shockball_desktop.ui.widgets.dialogs import complain, progress_dialog
from shockball_desktop.ui.widgets.kit import button, column, row
from shockball_desktop.ui.widgets.marks import Line

_STEPS = 1000


class ReelPage(QWidget):
    left = Signal()

    def __init__(self, reel: Reel, settings: Settings, game: Game | None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.reel, self.seconds, self._game = reel, 0.0, game
        self._manner, self._casts = Manner.of(settings)._replace(alone=True), dict[Broadcast, Cast]()
        self._audio, self._pulse = Audio(self, settings), Pulse(self, self.advance)
        self._told: tuple[Broadcast, int] | None = None
        broadcast, moment = reel.at(0)
        self.arena = Arena(self._cast_of(broadcast), moment, self._manner)
        self.arena.clicked.connect(self._skip_cut_away)
        self.title, self.said, self.saved = Line("title"), Line("lead"), Line("muted")
        self.title.setText(reel.caption(0))
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setAccessibleName(tr("How much has been shown"))
        self.play = button(
            tr("Pause"), self._play_or_pause, "primary", "pause", with_keys(tr("Play or pause."), "Space")
        )
        self.play.setMinimumWidth(108)
        self.leave = button(tr("Back"), self.left.emit, icon="arrow-left")
        save = button(
            tr("Save as an animation…"), self._choose_file, icon="download", tip=tr("As a WebP or a GIF file.")
        )
        controls = row(self.play, (self.progress, 1), save, gap=16)
        self.setLayout(
            column(row((self.title, 3), (self.saved, 2), self.leave), (self.arena, 1), self.said, controls, margin=16)
        )
        self._pulse.run()

    @property
    def playing(self) -> bool:
        return self._pulse.isActive()

    def halt(self) -> None:
        self._pulse.stop()
        self._audio.hush()
        self._show_state()

    def advance(self, seconds: float) -> None:
        self.seconds = min(self.reel.seconds, self.seconds + seconds)
        broadcast, moment = self.reel.at(self.seconds)
        self.arena.show_moment(moment, self._manner, self._cast_of(broadcast))
        self.title.setText(self.reel.caption(self.seconds))
        self.progress.setValue(round(_STEPS * self.seconds / self.reel.seconds))
        self._audio.follow(broadcast, moment)
        if moment.clip.fades and moment.seen < moment.clip.tick:
            self.said.setText("")
        elif moment.seen == moment.clip.tick > 0 and self._told != (broadcast, moment.seen):
            self._told = broadcast, moment.seen
            self.said.setText(" ".join(text for event, text in broadcast.lines[moment.seen] if event.kind.is_outcome))
            self._audio.react(broadcast, moment.seen)
        if self.seconds >= self.reel.seconds:
            self.halt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave.click()
        elif not self._skip_cut_away():
            self.play.click() if event.key() == Qt.Key.Key_Space else event.ignore()

    def save(self, path: Path) -> None:
        from shockball_desktop.ui.match.animation import Stopped, save_animation  # Pillow is slow to load.

        box, bar = progress_dialog(self, tr("Saving the animation"))

        def go_on(done: float) -> bool:
            bar.setValue(round(100 * done))
            QApplication.processEvents()
            return box.isVisible()

        try:
            with suppress(Stopped):
                save_animation(self.reel, self._cast_of, self._manner, path, go_on)
                self.saved.setText(tr("Saved as {file}", file=path))
        except ShockballError as error:
            complain(self, error)
        finally:
            box.hide()
            box.deleteLater()

    def _choose_file(self) -> None:
        self.halt()
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
        start = (folder if folder.is_dir() else Path.home()) / (folders.file_stem(self.reel.title) or "highlights")
        gif = tr("GIF animations (*.gif)")
        name, kind = QFileDialog.getSaveFileName(
            self, tr("Save as an animation"), str(start), f"{tr('WebP animations (*.webp)')};;{gif}"
        )
        if name:
            self.save(Path(name if Path(name).suffix else name + (".gif" if kind == gif else ".webp")))

    def _cast_of(self, broadcast: Broadcast) -> Cast:
        if broadcast not in self._casts:
            self._casts[broadcast] = Cast(broadcast, kits_for(broadcast, self._game))
        return self._casts[broadcast]

    def _skip_cut_away(self) -> bool:
        clip, progress = self.arena.moment
        if skipping := self.playing and clip.cuts_away:
            self.advance((1.001 - progress) * clip.seconds)
        return skipping

    def _play_or_pause(self) -> None:
        if self.playing:
            self.halt()
            return
        self.seconds %= self.reel.seconds
        self._pulse.run()
        self._show_state()

    def _show_state(self) -> None:
        self.play.setText(
            tr("Pause") if self.playing else tr("Again") if self.seconds >= self.reel.seconds else tr("Play")
        )
        self.play.setAccessibleName(self.play.text())
        self.play.setIcon(theme.icon("pause" if self.playing else "play", "on_accent"))
