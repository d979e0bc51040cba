"""The plays and the defences. `resources/balance/plays.toml` explains their numbers."""

from dataclasses import dataclass

from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.match.balance import ROLL, RULES
from shockball_desktop.match.engine.decisions import LONGEST_SHOT
from shockball_desktop.match.replay.why import MOVES, SHOT

DEFENCES = ("press", "zone", "wall", "rush")
NO_CALL = "no-call"
"""What a side is left with when its turn is taken from it."""


CALLING, CALLER = RULES.calling, RULES.caller


@dataclass(frozen=True, slots=True)
class SetPlay:
    key: str
    move: int
    steps: int
    skill: int
    against: int
    edge: float
    swing: float
    beats: str
    stops: str

    @property
    def scale(self) -> float:
        """The skill points that one outcome is worth."""
        return ROLL.shot_points_per_outcome if self.move == SHOT else CALLING.points_per_outcome

    def matchup(self, defence: str) -> float:
        """The outcomes that it gains or loses against a defence."""
        if defence == NO_CALL:
            return CALLING.caught_out
        return self.swing * ((defence == self.beats) - (defence == self.stops))

    def range(self, distance: int) -> float:
        """The outcomes that a shot gains or loses by its distance."""
        if self.move != SHOT:
            return 0.0
        return CALLING.long_shot if distance == LONGEST_SHOT else CALLING.point_blank if distance == 0 else 0.0

    def possible_from(self, distance: int) -> bool:
        return distance <= LONGEST_SHOT if self.move == SHOT else distance > 0


PLAYS = {
    key: SetPlay(
        key,
        **values
        | {
            "move": MOVES.index(values["move"]),
            "skill": SKILLS.index(values["skill"]),
            "against": SKILLS.index(values["against"]),
        },
    )
    for key, values in read_toml("rules/calling")["plays"].items()
}


def title(call: str) -> str:
    return call.replace("-", " ").capitalize()


def cautious_play(distance: int) -> str:
    """The automatic call with the ball."""
    return "shot" if distance <= 1 else "flick"


CAUTIOUS_DEFENCE = "zone"
