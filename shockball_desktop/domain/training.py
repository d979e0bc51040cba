"""The regimens that a day of training can have, and how hard a player can be worked."""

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
    Regimen.NONE: Phrase("None", "a training regimen"),
}


class Load(StrEnum):
    """How hard a player is worked. It trades growth against injuries and ageing."""

    LIGHT = "light"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def label(self) -> str:
        return _LOAD_LABELS[self]()


_LOAD_LABELS = {Load.LIGHT: Phrase("Light"), Load.NORMAL: Phrase("Normal"), Load.HARD: Phrase("Hard")}
