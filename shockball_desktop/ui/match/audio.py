"""Sound and the spoken announcer. A machine without them plays on in silence."""

from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from PySide6.QtCore import QObject, QUrl

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.match.events import TURNOVERS, Event, Kind

_WHISTLED = (Kind.FOUL, Kind.HALF_TIME, Kind.EXTRA_TIME, Kind.SHOOT_OUT, Kind.FULL_TIME)
_SOUNDS = {
    **dict.fromkeys((*TURNOVERS - {Kind.SHOT_MISSED}, Kind.PENALTY_SAVED), "hit"),
    **dict.fromkeys(_WHISTLED, "whistle"),
    **dict.fromkeys((Kind.GOAL, Kind.PENALTY_SCORED), "goal"),
    Kind.SURGE: "surge",
}
_INTERRUPTS = {Kind.GOAL, Kind.SURGE, Kind.SENT_OFF, Kind.HALF_TIME, Kind.FULL_TIME}


class Audio(QObject):
    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings

    @cached_property
    def effects(self) -> dict[str, Any]:
        """Empty if there is no sound on this machine."""
        with suppress(ImportError):
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            if QMediaDevices.audioOutputs():
                effects = {name: QSoundEffect(self) for name in set(_SOUNDS.values())}
                for name, effect in effects.items():
                    effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{name}.wav"))
                    effect.setVolume(0.5)
                return effects
        return {}

    @property
    def voice(self) -> Any:
        """None if there is no speech on this machine."""
        # With no audio output, starting the speech service on Linux never returns.
        return _voice() if self.effects else None

    def hush(self) -> None:
        if _voice.cache_info().currsize and self.voice:
            self.voice.stop()

    def react(self, lines: list[tuple[Event, str]]) -> None:
        """The announcer finishes his sentence, unless something big happens."""
        for event, text in lines:
            if self._settings.sound and (effect := self.effects.get(_SOUNDS.get(event.kind, ""))):
                effect.play()
            if self._settings.announcer and event.kind is not Kind.ROTATION and self.voice:
                idle = self.voice.state() == self.voice.State.Ready
                if idle or event.kind in _INTERRUPTS:
                    self.voice.say(text.replace("–", " "))


@cache
def _voice() -> Any:
    """One for the whole run, because closing one can hang if the speech service has no sound."""
    with suppress(ImportError):
        from PySide6.QtTextToSpeech import QTextToSpeech

        if any(engine != "mock" for engine in QTextToSpeech.availableEngines()):
            voice = QTextToSpeech()
            return None if voice.state() == QTextToSpeech.State.Error else voice
    return None
