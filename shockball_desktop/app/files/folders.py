"""Where the user's own files are kept. `SHOCKBALL_HOME` puts them all in one folder of your choice."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.locations import user_home
from shockball_desktop.storage.file.flush import flush_file

SAMPLE_CAREER = RESOURCES.parent / "saves" / "sample.db"
_LONGEST_LOG = 256_000


def home() -> Path:
    return user_home()


def saves_folder() -> Path:
    return home() / "saves"


def backups_folder() -> Path:
    return home() / "backups"


def log_file() -> Path:
    return home() / "errors.log"


def strategies_folder() -> Path:
    return home() / "strategies"


def commentary_folder() -> Path:
    return home() / "commentary"


def mods_folder() -> Path:
    return home() / "mods"


def translations_folder() -> Path:
    return home() / "translations"


def file_stem(title: str) -> str:
    """Only the letters and digits of a typed name reach a path."""
    return "-".join("".join(char if char.isalnum() else " " for char in title.lower()).split())[:40]


def unused_save_path(title: str) -> Path:
    """A new file in the saves folder."""
    stem = file_stem(title)
    number = 1
    while os.path.lexists(path := saves_folder() / f"{stem or 'career'}-{number}.db"):
        number += 1
    return path


def write_text(path: Path, text: str, *, flush: bool = False) -> None:
    _write(path, lambda draft: draft.write_text(text, encoding="utf-8", errors="replace"), flush)


def write_bytes(path: Path, data: bytes) -> None:
    _write(path, lambda draft: draft.write_bytes(data), False)


def _write(path: Path, fill: Callable[[Path], object], flush: bool) -> None:
    """The old file stays whole until the new one is. With `flush`, that holds through a power cut too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    fill(draft)
    if flush:
        flush_file(draft)
    draft.replace(path)


def log(text: str) -> bool:
    """Add to the log, whose oldest part makes way. Whether the disk took it."""
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{text}\n".encode(errors="backslashreplace")
    earlier = b""
    with suppress(OSError):
        earlier = log_file().read_bytes()
    try:
        write_text(log_file(), (earlier + entry)[-_LONGEST_LOG:].decode(errors="ignore").replace("\r\n", "\n"))
    except OSError:
        return False
    return True
