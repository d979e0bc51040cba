"""All that both callers can see before a called tick, and the exact chance of each play against each defence."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.calling.plays import SetPlay, cautious_play, playbook
from shockball_desktop.match.calling.predictability import Predictability, Verdict
from shockball_desktop.match.calls import DEFENCES, NO_CALL
from shockball_desktop.match.engine.challenge import Challenge, Contest
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import GOAL_LINE, RUN


class Situation:
    def __init__(
        self, attack: Side, defence: Side, holder: int, ball: int, minute: int, left: int, counts: Counter[str]
    ) -> None:
        """`left` is the minutes of this period still to play, and `counts` the plays that the attack has called."""
        self.attack, self.defence, self.holder = attack, defence, holder
        self.rules, self.playbook = attack.rules, playbook(attack.rules)
        self.minute, self.left = minute, left
        self.distance = GOAL_LINE - ball * attack.direction
        self.lead = attack.goals + attack.brought - defence.goals - defence.brought
        """The attack's."""
        self._counts = counts
        self.plays = [key for key, play in self.playbook.items() if play.possible_from(self.distance)]
        self._chances: dict[str, dict[str, float]] = {}

    @cached_property
    def predictability(self) -> Predictability:
        return Predictability(self.rules, self._counts)

    def calls_for(self, side: int) -> list[str]:
        return self.plays if side == self.attack.index else list(DEFENCES)

    def play_of(self, call: str) -> SetPlay:
        """A ballhandler who is given no call tries the cautious one, late."""
        return self.playbook[cautious_play(self.distance) if call == NO_CALL else call]

    def verdict(self, call: str) -> Verdict:
        return Verdict.NEUTRAL if call == NO_CALL else self.predictability.verdict(call)

    def contest(self, call: str, defence: str | None) -> Contest:
        """Without a defence, it is as against one that the play neither beats nor is stopped by."""
        play = self.play_of(call)
        edges = {
            "play": play.edge,
            "matchup": play.matchup(defence) if defence else 0.0,
            "range": play.range(self.distance),
            "no_call": -self.rules.calling.caught_out if call == NO_CALL else 0.0,
            "difficulty": self.attack.team.offence,
        }
        rolls = self.verdict(call).outcomes(self.rules.predictability.dropped)
        return Contest(play.skill, play.against, play.part, play.scale, edges, rolls=rolls)

    def challenge(self, contest: Contest, challenger: int) -> Challenge:
        return Challenge(contest, self.attack, self.holder, self.defence, challenger, self.minute)

    def challengers(self, play: SetPlay) -> tuple[int, ...]:
        """Each slot's odds of being the one to challenge."""
        return (1,) * SLOTS if play.move == RUN else self.defence.blockers

    def chances(self, key: str) -> dict[str, float]:
        """That a play wins its challenge, by defence."""
        if key not in self._chances:
            play, contest = self.playbook[key], self.contest(key, None)
            odds = self.challengers(play)
            duels = [(share / add_up(odds), self.challenge(contest, slot)) for slot, share in enumerate(odds)]
            shifts = {defence: play.matchup(defence) for defence in DEFENCES}
            by_shift = {
                shift: add_up([share * challenge.chance(shift) for share, challenge in duels])
                for shift in set(shifts.values())
            }
            self._chances[key] = {defence: by_shift[shift] for defence, shift in shifts.items()}
        return self._chances[key]

    def chance_against(self, side: int, call: str, theirs: Mapping[str, float]) -> float:
        """That a call comes off, given the chance of each of the other side's."""
        if side == self.attack.index:
            return add_up(share * self.chances(call)[defence] for defence, share in theirs.items())
        return 1 - add_up(share * self.chances(play)[call] for play, share in theirs.items())
