"""Sound and the spoken announcer. A machine without them plays on in silence."""

from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from PySide6.QtCore import QElapsedTimer, QObject, QUrl

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.match.events import Kind
from shockball_desktop.match.staging import crowd, soundtrack
from shockball_desktop.match.staging.clips import Moment

_INTERRUPTS = {Kind.GOAL, Kind.SURGE, Kind.SENT_OFF, Kind.HALF_TIME, Kind.FULL_TIME}


class Audio(QObject):
    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._volume, self._since = 0.0, QElapsedTimer()

    @cached_property
    def effects(self) -> dict[str, Any]:
        """Empty if there is no sound on this machine."""
        with suppress(ImportError):
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            if QMediaDevices.audioOutputs():
                effects = {name: QSoundEffect(self) for name in soundtrack.SOUNDS}
                for name, effect in effects.items():
                    effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{name}.wav"))
                    effect.setVolume(soundtrack.EFFECTS_VOLUME)
                effects[soundtrack.CROWD].setLoopCount(QSoundEffect.Loop.Infinite.value)
                return effects
        return {}

    @property
    def voice(self) -> Any:
        """None if there is no speech on this machine."""
        # With no audio output, starting the speech service on Linux never returns.
        return _voice() if self.effects else None

    def hush(self) -> None:
        self.rest_crowd()
        if _voice.cache_info().currsize and self.voice:
            self.voice.stop()

    def rest_crowd(self) -> None:
        if self._volume:
            self._volume = 0.0
            self.effects[soundtrack.CROWD].stop()

    def follow(self, broadcast: Broadcast, moment: Moment) -> None:
        """The crowd's noise rises and falls with the play."""
        if not (self._settings.sound and self.effects):
            self.rest_crowd()
            return
        noise, act = self.effects[soundtrack.CROWD], broadcast.choreographer.act(moment.clip.tick)
        if not self._volume:
            self._since.start()
            noise.play()
        roused, seconds = crowd.roused(broadcast.frames, act, moment), max(1, self._since.restart()) / 1000
        self._volume = soundtrack.crowd_volume(broadcast.story.venue, roused, self._volume, seconds)
        noise.setVolume(self._volume)

    def react(self, broadcast: Broadcast, tick: int) -> None:
        """The announcer finishes his sentence, unless something big happens."""
        if self._settings.sound and self.effects:
            for name in soundtrack.effects_of(broadcast.frames[tick].events, broadcast.story.venue):
                self.effects[name].play()
        for event, text in broadcast.lines[tick]:
            if self._settings.announcer and event.kind is not Kind.ROTATION and self.voice:
                idle, remark = self.voice.state() == self.voice.State.Ready, broadcast.remark(tick)
                if idle or event.kind in _INTERRUPTS:
                    self.voice.say((f"{text} {remark[1]}" if remark and remark[0] == event else text).replace("–", " "))


@cache
def _voice() -> Any:
    """One for the whole run, because closing one can hang if the speech service has no sound."""
    with suppress(ImportError):
        from PySide6.QtTextToSpeech import QTextToSpeech

        if any(engine != "mock" for engine in QTextToSpeech.availableEngines()):
            voice = QTextToSpeech()
            return None if voice.state() == QTextToSpeech.State.Error else voice
    return None
