"""The plays of a ruleset."""

from dataclasses import dataclass, replace
from functools import cache

from shockball_desktop.domain.calls import NO_CALL
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.match.sport import BUILD_UP, FINISHING, MOVES, SHOT
from shockball_desktop.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True, eq=False)
class SetPlay:
    """Hashed by identity, which makes it a quick key for a cache."""

    rules: Ruleset
    key: str
    move: int
    steps: int
    course: str
    skill: int
    against: int
    edge: float
    flank: float
    swing: float
    beats: str
    stops: str

    @property
    def part(self) -> int:
        return FINISHING if self.move == SHOT else BUILD_UP

    def fares(self, defence: str) -> int:
        """1 against the defence that it beats, and -1 against the one that stops it."""
        return (defence == self.beats) - (defence == self.stops)

    def swing_from(self, distance: int) -> float:
        """The further out a shot is, the more the defence's shape matters."""
        return self.swing * self.rules.shots.swing[distance] if self.move == SHOT else self.swing

    def matchup(self, defence: str, distance: int = 2) -> float:
        """The outcomes that it gains or loses against a called defence."""
        calling = self.rules.calling
        if defence == NO_CALL:
            return calling.caught_out
        return self.swing_from(distance) * self.fares(defence) * (1.0 if self.move == SHOT else calling.matchup)

    def possible_from(self, distance: int) -> bool:
        nearest, furthest = self.rules.shots.distances
        return distance <= furthest if self.move == SHOT else distance > nearest

    def gain(self, distance: int, on_break: bool) -> int:
        """The steps that it gains from this far out."""
        if self.move == SHOT:
            return 0
        steps = self.steps + self.rules.fast_break.steps if on_break else self.steps
        room = distance - self.rules.shots.distances[0]
        return steps if steps < room else room


Playbook = dict[str, SetPlay]


@cache
def playbook(rules: Ruleset) -> Playbook:
    """It is never forgotten, because other caches hold its plays and compare them by identity."""
    return {
        key: SetPlay(
            rules,
            key,
            MOVES.index(play.move),
            play.steps,
            play.course,
            SKILLS.index(play.skill),
            SKILLS.index(play.against),
            play.edge,
            play.flank,
            play.swing,
            play.beats,
            play.stops,
        )
        for key, play in rules.plays.items()
    }


@cache
def own_playbook(rules: Ruleset) -> Playbook:
    """For the user's player, who has several ways to shoot. An event records each as the plain shot."""
    plays = playbook(rules)
    finishes = {
        key: replace(plays["shot"], against=SKILLS.index(one.against), edge=one.edge, beats=one.beats, stops=one.stops)
        for key, one in rules.finishes.items()
    }
    return plays | finishes


def shift(plays: Playbook, call: str, other: str) -> float:
    """The outcomes that a call gains against the other side's."""
    return plays[call].matchup(other) if call in plays else -plays[other].matchup(call)
