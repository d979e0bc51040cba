"""The limits of a match clock, and what can be ruled when time runs out. Both the rules and the clock need them."""

from enum import StrEnum

LONGEST_TIME = 24 * 3600


MOST_BREAKS = 20


class AtLimit(StrEnum):
    NOTHING = "nothing"
    WARNING = "warning"
    TIME_OUT = "time-out"
    AUTOMATIC_CALL = "automatic call"


class AtGameLimit(StrEnum):
    NOTHING = "nothing"
    AUTOMATIC_CHANGES = "automatic changes"
    END_TURN = "end turn"
    FORFEIT = "forfeit"
