"""The career's own enums and inputs, for the window and for scripts, which do not import `career`."""

from shockball_desktop.career.competitions.state import CUP, LEAGUE, round_name
from shockball_desktop.career.galaxy.state import Answer, Assignment
from shockball_desktop.career.history import AwardName, Reason
from shockball_desktop.career.new_world import LIMITS, Options
from shockball_desktop.career.people.ownership import Identity
from shockball_desktop.career.people.state import Area

__all__ = [
    "CUP",
    "LEAGUE",
    "LIMITS",
    "Answer",
    "Area",
    "Assignment",
    "AwardName",
    "Identity",
    "Options",
    "Reason",
    "round_name",
]
