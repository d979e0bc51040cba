"""The plays of a ruleset. `resources/rules/calling.toml` explains their numbers."""

from dataclasses import dataclass
from functools import lru_cache

from shockball_desktop.domain.player import SKILLS
from shockball_desktop.match.calls import NO_CALL
from shockball_desktop.match.sport import BUILD_UP, FINISHING, LONGEST_SHOT, MOVES, SHOT
from shockball_desktop.rules.ruleset import Ruleset

CAUTIOUS_DEFENCE = "zone"


@dataclass(frozen=True, slots=True)
class SetPlay:
    rules: Ruleset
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
        return self.rules.roll.shot_points_per_outcome if self.move == SHOT else self.rules.calling.points_per_outcome

    @property
    def part(self) -> int:
        return FINISHING if self.move == SHOT else BUILD_UP

    def matchup(self, defence: str) -> float:
        """The outcomes that it gains or loses against a defence."""
        if defence == NO_CALL:
            return self.rules.calling.caught_out
        return self.swing * ((defence == self.beats) - (defence == self.stops))

    def range(self, distance: int) -> float:
        """The outcomes that a shot gains or loses by its distance."""
        if self.move != SHOT:
            return 0.0
        calling = self.rules.calling
        return calling.long_shot if distance == LONGEST_SHOT else calling.point_blank if distance == 0 else 0.0

    def possible_from(self, distance: int) -> bool:
        return distance <= LONGEST_SHOT if self.move == SHOT else distance > 0


Playbook = dict[str, SetPlay]


@lru_cache(maxsize=16)
def playbook(rules: Ruleset) -> Playbook:
    return {
        key: SetPlay(
            rules,
            key,
            MOVES.index(play.move),
            play.steps,
            SKILLS.index(play.skill),
            SKILLS.index(play.against),
            play.edge,
            play.swing,
            play.beats,
            play.stops,
        )
        for key, play in rules.plays.items()
    }


def shift(plays: Playbook, call: str, other: str) -> float:
    """The outcomes that a call gains against the other side's."""
    return plays[call].matchup(other) if call in plays else -plays[other].matchup(call)


def cautious_play(distance: int) -> str:
    """The automatic call with the ball."""
    return "shot" if distance <= 1 else "flick"
