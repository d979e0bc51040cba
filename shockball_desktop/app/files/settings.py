"""The user's settings, kept as JSON. A damaged file, or a damaged value in it, falls back to the default."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from typing import Annotated, Any

from msgspec import Meta, ValidationError, convert

from shockball_desktop.app.files import folders

SCALES = (100, 125, 150)


@dataclass
class Settings:
    theme: Annotated[str, Meta(pattern=r"\A(dark|light)\Z")] = "dark"
    language: Annotated[str, Meta(max_length=40)] = ""
    """Its code. With none, it is the system's."""
    scale: int = 100
    """Per cent, on top of the system's own."""
    sound: bool = True
    announcer: bool = False
    speed: int = 1
    pause_on_goal: bool = False
    pause_on_injury: bool = True
    half_time_talk: bool = True
    tactical_camera: bool = False
    reduced_motion: bool = False
    matrix_line: bool = False
    clock: str = "free"
    custom_clock: dict[str, Any] = field(default_factory=dict)
    last_way: Annotated[str, Meta(pattern=r"\A(result|watch|call)\Z")] = "watch"
    """How the user took part in his last match."""
    take_results: bool = False
    """Whether his matches are played out at once, without asking how he will take part."""
    interruptions: list[str] = field(default_factory=lambda: ["board", "big matches"])
    """What called him back from his last holiday."""
    last_save: str = ""
    geometry: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/=]*\Z")] = ""
    dismissed_hints: list[str] = field(default_factory=list)
    screens_seen: list[str] = field(default_factory=list)
    every_screen: bool = False
    """Whether a first season's sidebar has even the screens that he has not seen, and is not yet due to."""
    lab_form: bool = True
    """Whether the Lab opens on the form, and not on the file."""
    drafts: dict[str, str] = field(default_factory=dict)
    """The Lab's unsaved edits, by file."""
    untold: list[str] = field(default_factory=list)
    """Notices that came as the window closed, for the next time that it opens."""

    @property
    def cinematic(self) -> bool:
        """Whether matches are shown with camera moves, slow motion and replays."""
        return not (self.tactical_camera or self.reduced_motion)

    @classmethod
    def load(cls) -> "Settings":
        settings, stored = cls(), {}
        with suppress(OSError, ValueError, ValidationError, RecursionError):
            stored = convert(json.loads((folders.home() / "settings.json").read_bytes()), dict)
        for declared in fields(cls):
            with suppress(KeyError, ValidationError):
                setattr(settings, declared.name, convert(stored[declared.name], declared.type))
        return settings

    def set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.save()

    def save(self) -> None:
        """Settings are not worth interrupting the game for, so a disk that refuses them is ignored."""
        with suppress(OSError):
            folders.write_text(folders.home() / "settings.json", json.dumps(asdict(self), indent=1))
