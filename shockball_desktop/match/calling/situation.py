"""All that both callers can see before a called tick, and the exact chance of each play against each defence."""

from collections import Counter
from functools import cache, cached_property
from math import floor

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.balance import GOAL_LINE, OUTCOMES
from shockball_desktop.match.calling.plays import CALLING, DEFENCES, NO_CALL, PLAYS, SetPlay, cautious_play
from shockball_desktop.match.calling.predictability import Predictability, Verdict
from shockball_desktop.match.engine.side import BUILD_UP, DEFENCE, FINISHING, Side
from shockball_desktop.match.replay.why import RUN, SHOT


class Situation:
    def __init__(
        self, attack: Side, defence: Side, holder: int, ball: int, minute: int, left: int, counts: Counter[str]
    ) -> None:
        """`left` is the minutes of this period still to play, and `counts` the plays that the attack has called."""
        self.attack, self.defence, self.holder = attack, defence, holder
        self.minute, self.left = minute, left
        self.distance = GOAL_LINE - ball * attack.direction
        self.lead = attack.goals + attack.brought - defence.goals - defence.brought
        """The attack's."""
        self._counts = counts
        self.plays = [key for key, play in PLAYS.items() if play.possible_from(self.distance)]
        self._defenders: dict[int, list[float]] = {}
        self._chances: dict[str, dict[str, float]] = {}

    @cached_property
    def predictability(self) -> Predictability:
        return Predictability(self._counts)

    @cached_property
    def rigs(self) -> list[tuple[float, float]]:
        """For each defender, what the ballhandler's rig and his own multiply their strengths by."""
        role = self.attack.roles[self.holder]
        return [(self.attack.rigged[role][other], self.defence.rigged[other][role]) for other in self.defence.roles]

    def calls_for(self, side: int) -> list[str]:
        return self.plays if side == self.attack.index else list(DEFENCES)

    def play_of(self, call: str) -> SetPlay:
        """A ballhandler who is given no call tries the cautious one, late."""
        return PLAYS[cautious_play(self.distance) if call == NO_CALL else call]

    def edges(self, call: str, defence: str) -> dict[str, float]:
        """The outcomes that are added to the attacker's roll, by cause."""
        play = self.play_of(call)
        return {
            "play": play.edge,
            "matchup": play.matchup(defence),
            "range": play.range(self.distance),
            "no_call": -CALLING.caught_out if call == NO_CALL else 0.0,
            "difficulty": self.attack.team.offence,
        }

    def challengers(self, play: SetPlay) -> tuple[int, ...]:
        """Each slot's odds of being the one to challenge."""
        return (1,) * SLOTS if play.move == RUN else self.defence.blockers

    def advantages(self, play: SetPlay) -> list[float]:
        """The outcomes by which the ballhandler is stronger than each slot's defender."""
        if play.against not in self._defenders:
            self._defenders[play.against] = [
                self.defence.strength(slot, play.against, DEFENCE, self.minute) for slot in range(SLOTS)
            ]
        ours, scale = self.attack.strength(self.holder, play.skill, part_of(play), self.minute), play.scale
        pairs = zip(self._defenders[play.against], self.rigs, strict=True)
        return [(rig * ours - counter_rig * theirs) / scale for theirs, (rig, counter_rig) in pairs]

    def chances(self, key: str) -> dict[str, float]:
        """That a play wins its challenge, by defence."""
        if key not in self._chances:
            play, verdict = PLAYS[key], self.predictability.verdict(key)
            odds, edge = self.challengers(play), play.edge + play.range(self.distance) + self.attack.team.offence
            duels = [
                (share / add_up(odds), edge + ahead) for share, ahead in zip(odds, self.advantages(play), strict=True)
            ]
            shifts = {defence: play.matchup(defence) for defence in DEFENCES}
            by_shift = {
                shift: add_up([share * _chance(floor(-ahead - shift), verdict) for share, ahead in duels])
                for shift in set(shifts.values())
            }
            self._chances[key] = {defence: by_shift[shift] for defence, shift in shifts.items()}
        return self._chances[key]

    def present_chance(self, side: int, call: str) -> float:
        """That a call comes off, if the other side is as likely to call one thing as another."""
        if side == self.attack.index:
            return add_up(self.chances(call).values()) / len(DEFENCES)
        return 1 - add_up(self.chances(play)[call] for play in self.plays) / len(self.plays)


def part_of(play: SetPlay) -> int:
    return FINISHING if play.move == SHOT else BUILD_UP


@cache
def _chance(margin: int, verdict: Verdict) -> float:
    """That the attacker's roll beats the challenger's by more than the margin."""
    wins = add_up(min(OUTCOMES, max(0, roll - margin - 1)) for roll in verdict.outcomes)
    return wins / (OUTCOMES * len(verdict.outcomes))
