"""The errors that the game explains to people. Anything else is a bug."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from shockball_desktop.text.translate import tr


class ShockballError(Exception):
    """Something that a user can put right, with its cause and its remedy."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()


class Refusal(ShockballError):
    """A command that the rules do not allow. Nothing has changed."""


class SaveError(ShockballError):
    """A save that cannot be made, opened or written."""


class Unusable(SaveError):
    """A file that cannot be played as it is, so that its last good backup is worth offering."""

    def __init__(self, cause: str, remedy: str = "", path: Path | None = None) -> None:
        super().__init__(cause, remedy)
        self.path = path


class Damaged(Unusable):
    """A save that fails the game's check. `faults` has a sentence for each thing that is wrong."""

    def __init__(self, path: Path, faults: list[str]) -> None:
        cause = tr("{path} is damaged. {fault}", path=path, fault=faults[0])
        if len(faults) > 1:
            cause = " ".join([cause, tr("It has other faults too.")])
        super().__init__(cause, tr("The game has not changed it."), path)
        self.faults = faults

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path, self.faults)


class DamagedPages(Damaged):
    """A save that fails SQLite's own check. If only an index is at fault, it can be mended."""


class DamagedReplays(Damaged):
    """A save that is sound but for replays or pictures, which a career can do without."""


class TooNew(Unusable):
    """A save of a later release."""


class InUse(Unusable):
    """A save that another window or command has open."""


def refusal_of(check: Callable[[], object]) -> str:
    """What a rule's check says against something, with its remedy; nothing if it passes."""
    try:
        check()
    except ShockballError as error:
        return str(error)
    return ""


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy for an unknown word: the likely one, or else all of them."""
    options = {option.casefold(): option for option in known}
    close = get_close_matches(word.casefold()[:60], options, n=1, cutoff=0.6)
    if close:
        return tr('Did you mean "{word}"?', word=options[close[0]])
    return tr("Use one of: {names}.", names=", ".join(options.values()))


def quoted(text: str, limit: int = 40) -> str:
    """Somebody's text, made short and printable enough for a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit])
    return f'"{shown}…"' if len(text) > limit else f'"{shown}"'
