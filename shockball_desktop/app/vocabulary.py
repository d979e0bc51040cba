"""Enums and inputs of the rules, for the window and for scripts, which do not import `career` or the engine."""

from shockball_desktop.career.backroom.state import Assignment, CoachAnswer
from shockball_desktop.career.competitions.state import CUP, LEAGUE, round_name
from shockball_desktop.career.dilemmas.model import Talk
from shockball_desktop.career.dilemmas.state import Decider
from shockball_desktop.career.founder.advice import Signing
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.founder.state import Milestone
from shockball_desktop.career.history import AwardName, Reason
from shockball_desktop.career.life.beginning import Making
from shockball_desktop.career.mods.columns import read_cell
from shockball_desktop.career.mods.roster import roster_of
from shockball_desktop.career.mods.roster_players import usual_look
from shockball_desktop.career.news.happening import Concern
from shockball_desktop.career.news.kinds.contracts import Advice
from shockball_desktop.career.options import LIMITS, Options
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.match.calling.predictability import Verdict

__all__ = [
    "CUP",
    "LEAGUE",
    "LIMITS",
    "Advice",
    "Area",
    "Assignment",
    "AwardName",
    "CoachAnswer",
    "Concern",
    "Decider",
    "Errand",
    "Identity",
    "Making",
    "Milestone",
    "Options",
    "Reason",
    "Signing",
    "Talk",
    "Verdict",
    "read_cell",
    "roster_of",
    "round_name",
    "usual_look",
]
