"""What can be wrong with a file that a user wrote."""

from dataclasses import dataclass
from enum import StrEnum

from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.text.translate import Phrase


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


_REPORTS = {
    Severity.ERROR: Phrase("{place}: error: {problem}"),
    Severity.WARNING: Phrase("{place}: warning: {problem}"),
    Severity.NOTE: Phrase("{place}: note: {problem}"),
}


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    """Counted from 1; 0 when it is about the whole file."""
    cause: str
    remedy: str = ""
    severity: Severity = Severity.ERROR

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return _REPORTS[self.severity](place=place, problem=f"{self.cause} {self.remedy}".strip())


class MarkupError(ShockballError):
    """A mistake at a known line."""

    def __init__(self, line: int, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.line = line

    def problem(self, file: str) -> Problem:
        return Problem(file, self.line, self.cause, self.remedy)
