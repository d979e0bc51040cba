"""The broadcast's clock: which tick is on screen, and which of its clips."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.match.analysis.result import prizes_of
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.staging import clips
from shockball_desktop.match.staging.clips import Clip, Moment, Scene

SPEEDS = (1, 2, 4, 8)
_DULL_SPEED, _TOO_FAST_FOR_REPLAYS = 16, 4
_OTHERS_PLAY, _OTHERS_GOAL = 4, 2
"""How much faster they are shown, while a player waits for his own moments."""
_PAST_THE_END = 10_000


class Pulse(QTimer):
    """Tells the seconds that have passed, sixty times a second. A stall is not made up for."""

    def __init__(self, parent: QObject, advance: Callable[[float], object]) -> None:
        super().__init__(parent, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._watch = QElapsedTimer()
        self.timeout.connect(lambda: advance(min(0.1, self._watch.restart() / 1000)))

    def run(self) -> None:
        self._watch.start()
        self.start()


class Playback(QObject):
    moved = Signal()
    revealed = Signal(bool)
    """`seen` has changed: by playing on (True), or by a jump."""
    switched = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject, broadcast: Broadcast, settings: Settings, tick: int) -> None:
        super().__init__(parent)
        self._broadcast, self._settings = broadcast, settings
        self.tick = self.seen = tick
        """`seen` is the last tick whose outcome has been shown. Nothing in the window may know more than this."""
        self.moment = self._still()
        self.chances_only = False
        self.holds: Callable[[], bool] = lambda: False
        """Whether the match must wait for the user, at the end of a tick."""
        self.follows_own_player: Callable[[], bool] = lambda: False
        self._queue: list[Clip] = []
        self._one_step = False
        self._pulse = Pulse(self, self.advance)

    @property
    def playing(self) -> bool:
        return self._pulse.isActive()

    @property
    def frame(self) -> Frame:
        return self._broadcast.frames[self.seen]

    @property
    def settled(self) -> bool:
        """Whether all of the present tick has been shown."""
        return not self._queue

    @property
    def celebrating(self) -> bool:
        return bool(self._queue) and self._queue[0].scene is Scene.CEREMONY

    @property
    def ended(self) -> bool:
        return (self.settled or self.celebrating) and self._broadcast.ends_with(self.seen)

    def play(self, *, one_step: bool = False) -> None:
        if self.ended and not self.celebrating:
            self.seek(0)
        self._one_step = one_step
        self._pulse.run()
        self.switched.emit()

    def pause(self) -> None:
        self._pulse.stop()
        if self.settled:
            self._show(self._still())
        self.switched.emit()

    def step(self) -> None:
        """Play one tick and stop. Asked again before it is over, it jumps to that tick's end first."""
        if self.playing and not self.settled:
            self.seek(self.tick)
            if self.holds():
                return
        if not self.ended:
            self.play(one_step=True)

    def hurry(self) -> None:
        """End the present tick at once."""
        if self.playing and not self.settled:
            self.advance(inf)

    def skip_cut_away(self) -> bool:
        """Whether there was one to skip."""
        if not (self.playing and self._queue and self._queue[0].cuts_away):
            return False
        self.moment = Moment(self._queue[0], 1.0)
        self.advance(0.0)
        return True

    def skip(self) -> None:
        """A ceremony for the viewer's own side is still shown."""
        self._jump(_PAST_THE_END)
        self._queue = [clip for clip in self._ceremonies() if clip.side == self._broadcast.viewer]
        if self._queue:
            self._show(Moment(self._queue[0], 0.0))
        self.play() if self._queue else self.pause()

    def seek(self, tick: int) -> None:
        self._jump(tick)
        self.pause()

    def advance(self, seconds: float) -> None:
        if self.settled and not self._begin_tick():
            self.pause()
            return
        clip, progress = self.moment
        while self._queue and seconds >= (left := (1 - progress) * self._duration(clip)):
            seconds -= left
            self._queue.pop(0)
            clip, progress = (self._queue[0], 0.0) if self._queue else (clip, 1.0)
        was_ended, moment = self.ended, Moment(clip, progress + seconds / self._duration(clip) if self._queue else 1.0)
        if moment.seen > self.seen:
            self.seen = moment.seen
            self.revealed.emit(True)
        self._show(moment)
        if self.settled and (self._one_step or self._stops() or self.holds()):
            self.pause()
        elif self.celebrating and (not was_ended or not progress):
            self.switched.emit()

    def _jump(self, tick: int) -> None:
        self._reach(tick)
        self.tick = self.seen = max(0, min(tick, len(self._broadcast.frames) - 1))
        self._queue = []
        self.revealed.emit(False)

    def _begin_tick(self) -> bool:
        if not self._reach(self.tick + 1):
            return False
        self.tick += 1
        cinematic = self._settings.cinematic and self._speed() < _TOO_FAST_FOR_REPLAYS and self._haste(self.tick) == 1
        self._queue = clips.of_tick(self._broadcast.choreographer, self.tick, cinematic=cinematic) + self._ceremonies()
        if self._broadcast.frames[self.tick].whistle is Kind.HALF_TIME and self.holds():
            # The same card stays up while the match waits.
            self._queue.pop()
        self.moment = Moment(self._queue[0], 0.0)
        return True

    def _ceremonies(self) -> list[Clip]:
        broadcast = self._broadcast
        prizes = prizes_of(broadcast.record, broadcast.story) if broadcast.ends_with(self.tick) else []
        return [clips.ceremony(self.tick, side) for side, _ in prizes]

    def _still(self) -> Moment:
        return Moment(clips.still(self._broadcast.choreographer, self.tick), 1.0)

    def _show(self, moment: Moment) -> None:
        self.moment = moment
        self.moved.emit()

    def _reach(self, tick: int) -> bool:
        try:
            return self._broadcast.reach(tick)
        except ShockballError as error:
            self.failed.emit(error)
            return False

    def _speed(self) -> int:
        return self._settings.speed if self._settings.speed in SPEEDS else SPEEDS[0]

    def _duration(self, clip: Clip) -> float:
        """At the present pace. A cut-away stays long enough to be read."""
        if clip.cuts_away:
            return float(clip.seconds / (self._speed() * self._haste(clip.tick)) ** 0.6)
        frame, before = self._broadcast.frames[clip.tick], self._broadcast.frames[clip.tick - 1]
        near_goal = before.holder and before.ball * (1 - 2 * before.holder[0]) >= GOAL_LINE - 2
        dull = self.chances_only and not (near_goal or clips.is_shot(frame) or clips.notices(frame) or self._one_step)
        return clip.seconds / (_DULL_SPEED if dull else self._speed() * self._haste(clip.tick))

    def _haste(self, tick: int) -> int:
        frame = self._broadcast.frames[tick]
        if frame.exchange or not self.follows_own_player():
            return 1
        return _OTHERS_GOAL if frame.outcome and frame.outcome.kind is Kind.GOAL else _OTHERS_PLAY

    def _stops(self) -> bool:
        settings = self._settings
        wanted = {Kind.GOAL: settings.pause_on_goal, Kind.INJURY: settings.pause_on_injury, Kind.FULL_TIME: True}
        return any(wanted.get(event.kind) for event in self.frame.events)
