"""The user's settings, kept as JSON. A damaged file, or a damaged value in it, falls back to the default."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from shockball_desktop.app import places

SCALES = (100, 125, 150)


@dataclass
class Settings:
    theme: str = "dark"
    scale: int = 100
    """Per cent, on top of the system's own."""
    sound: bool = True
    announcer: bool = False
    speed: int = 2
    pause_on_goal: bool = False
    pause_on_injury: bool = True
    pause_at_half_time: bool = False
    matrix_line: bool = False
    clock: str = "free"
    custom_clock: dict[str, Any] = field(default_factory=dict)
    last_save: str = ""
    geometry: str = ""
    dismissed_hints: list[str] = field(default_factory=list)
    drafts: dict[str, str] = field(default_factory=dict)
    """The Lab's unsaved edits, by file."""

    @classmethod
    def load(cls) -> "Settings":
        settings = cls()
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            stored = json.loads((places.home() / "settings.json").read_bytes())
            for name in (declared.name for declared in fields(cls)):
                if type(stored.get(name)) is type(getattr(settings, name)):
                    setattr(settings, name, stored[name])
        settings.drafts = {file: text for file, text in settings.drafts.items() if isinstance(text, str)}
        return settings

    def set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.save()

    def save(self) -> None:
        """Settings are not worth interrupting the game for, so a disk that refuses them is ignored."""
        with suppress(OSError):
            places.write_text(places.home() / "settings.json", json.dumps(asdict(self), indent=1))
