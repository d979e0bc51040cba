"""The regimens that a day of training can have."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase


class Regimen(StrEnum):
    """The values are the letters that a weekly plan is written in."""

    WING = "W"
    GUARD = "G"
    CENTER = "C"
    GENERAL = "E"
    REST = "R"
    NONE = "N"

    @property
    def label(self) -> str:
        return _REGIMEN_LABELS[self]()


_REGIMEN_LABELS = {
    Regimen.WING: Phrase("Wing"),
    Regimen.GUARD: Phrase("Guard"),
    Regimen.CENTER: Phrase("Center"),
    Regimen.GENERAL: Phrase("General"),
    Regimen.REST: Phrase("Rest"),
    Regimen.NONE: Phrase("None"),
}
