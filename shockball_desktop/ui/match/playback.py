"""The broadcast's clock: which tick is on screen, and how far through it."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.staging.choreography import MOMENT, Choreographer
from shockball_desktop.ui.match.arena.view import banners

SPEEDS = (1, 2, 4, 8)
_TICK_SECONDS, _BANNER_SECONDS = 2.2, 2.2
_DULL_SPEED = 24
_PAST_THE_END = 10_000


class Playback(QObject):
    moved = Signal()
    revealed = Signal(bool)
    """`seen` has changed: by playing on (True), or by a jump."""
    switched = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject, broadcast: Broadcast, settings: Settings, tick: int) -> None:
        super().__init__(parent)
        self._broadcast, self._settings = broadcast, settings
        self.choreographer = Choreographer(broadcast.frames)
        self.tick, self.phase = tick, 1.0
        self.seen = tick
        """The last tick whose outcome has been shown. Nothing in the window may know more than this."""
        self.highlights = False
        self.holds: Callable[[], bool] = lambda: False
        """Whether the match must wait for the user, at the end of a tick."""
        self._one_step = False
        self._watch = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(min(0.1, self._watch.restart() / 1000)))

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def frame(self) -> Frame:
        return self._broadcast.frames[self.seen]

    @property
    def ended(self) -> bool:
        return self.phase >= 1 and self._broadcast.ends_with(self.seen)

    def play(self, *, one_step: bool = False) -> None:
        if self.ended:
            self.seek(0)
        self._one_step = one_step
        self._watch.start()
        self._timer.start()
        self.switched.emit()

    def pause(self) -> None:
        self._timer.stop()
        self.switched.emit()

    def step(self) -> None:
        """Play one tick and stop. Asked again before it is over, it jumps to that tick's end first."""
        if self.playing and self.phase < 1:
            self.seek(self.tick)
            if self.holds():
                return
        if not self.ended:
            self.play(one_step=True)

    def hurry(self) -> None:
        """End the present tick's animation at once."""
        if self.playing and self.phase < 1:
            self.advance(inf)

    def skip(self) -> None:
        self.seek(_PAST_THE_END)

    def seek(self, tick: int) -> None:
        self._reach(tick)
        self.tick = self.seen = max(0, min(tick, len(self._broadcast.frames) - 1))
        self.phase = 1.0
        self.revealed.emit(False)
        self.moved.emit()
        self.pause()

    def advance(self, seconds: float) -> None:
        if self.phase >= 1:
            if not self._reach(self.tick + 1):
                self.pause()
                return
            self.tick += 1
            self.phase = self.choreographer.act(self.tick).first_phase
        frame = self._broadcast.frames[self.tick]
        self.phase = min(1.0, self.phase + seconds / self._duration(frame))
        if self.phase >= MOMENT and self.seen != self.tick:
            self.seen = self.tick
            self.revealed.emit(True)
        self.moved.emit()
        if self.phase >= 1 and (self._one_step or self._stops(frame) or self.holds()):
            self.pause()

    def _reach(self, tick: int) -> bool:
        try:
            return self._broadcast.reach(tick)
        except ShockballError as error:
            self.failed.emit(error)
            return False

    def _duration(self, frame: Frame) -> float:
        """The seconds that the whole tick would take at the present pace. Banners stay long enough to be read."""
        speed = self._settings.speed if self._settings.speed in SPEEDS else SPEEDS[0]
        if self.phase >= MOMENT and (shown := banners(frame)):
            return float(len(shown) * _BANNER_SECONDS / (1 - MOMENT) / speed**0.7)
        before = self._broadcast.frames[frame.tick - 1]
        near_goal = before.holder and before.ball * (1 - 2 * before.holder[0]) >= GOAL_LINE - 2
        dull = self.highlights and not (near_goal or banners(frame) or frame.tick > frame.minute or self._one_step)
        return _TICK_SECONDS / (_DULL_SPEED if dull else speed)

    def _stops(self, frame: Frame) -> bool:
        settings = self._settings
        wanted = {
            Kind.GOAL: settings.pause_on_goal,
            Kind.INJURY: settings.pause_on_injury,
            Kind.HALF_TIME: settings.pause_at_half_time,
            Kind.FULL_TIME: True,
        }
        return any(wanted.get(event.kind) for event in frame.events)
