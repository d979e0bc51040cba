"""All that both callers can see before a called tick, and the exact chance of each play against each defence."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from random import Random

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.calls import DEFENCES, NO_CALL, cautious_play
from shockball_desktop.domain.player import THROWING
from shockball_desktop.match.calling.predictability import Predictability, Verdict
from shockball_desktop.match.engine.challenge import Challenge
from shockball_desktop.match.engine.choosing.options import Options
from shockball_desktop.match.engine.contests import Contest, called_contest, miss_chance
from shockball_desktop.match.engine.places import Target, challengers, targets
from shockball_desktop.match.engine.play import BallInPlay
from shockball_desktop.match.engine.playbook import SetPlay, own_playbook, playbook
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import PASS, RUN, SHOT, ZONES


class Situation:
    def __init__(
        self, play: BallInPlay, attack: Side, defence: Side, minute: int, left: int, counts: Counter[str]
    ) -> None:
        """`left` is the minutes of this period still to play, and `counts` the plays that the attack has called."""
        self.attack, self.defence, self.holder = attack, defence, play.holder
        self.rules, self.playbook = attack.rules, (own_playbook if attack.team.hero else playbook)(attack.rules)
        self.minute, self.left = minute, left
        self.distance, self.lane, self.on_break = play.distance, play.lane, play.on_break
        self.lead = attack.lead_over(defence)
        """The attack's."""
        self.challenger: int | None = None
        """The slot of a defender who is known to be the one."""
        self._counts = counts
        self.plays = [key for key, one in self.playbook.items() if one.possible_from(self.distance)]
        self._chances: dict[tuple[str, int | None], dict[str, float]] = {}

    @cached_property
    def predictability(self) -> Predictability:
        return Predictability(self.rules, self._counts)

    def calls_for(self, side: int) -> list[str]:
        return self.plays if side == self.attack.index else list(DEFENCES)

    def play_of(self, call: str) -> SetPlay:
        """A ballhandler who is given no call tries the cautious one, late."""
        return self.playbook[cautious_play(self.plays, self.distance) if call == NO_CALL else call]

    def verdict(self, call: str) -> Verdict:
        return Verdict.NEUTRAL if call == NO_CALL or self.attack.team.hero else self.predictability.verdict(call)

    def steps(self, play: SetPlay) -> int:
        return play.gain(self.distance, self.on_break)

    def targets(self, play: SetPlay) -> Options[Target]:
        """Wherever it can go."""
        attack, zone = self.attack, ZONES[self.distance - self.steps(play)]
        return targets(self.rules, attack.roles, self.holder, play.move, play.course, zone, self.lane, attack.lane)

    def aimed(self, play: SetPlay, receiver: int | None) -> Options[Target]:
        """To the slot that was named; or else to the likeliest, of whom there may be several."""
        odds = self.targets(play).odds
        named = [target for target in odds if target.slot == receiver]
        best = max(odds[target] for target in named or odds)
        return Options((target, 1.0) for target in named or odds if odds[target] == best)

    def contest(self, call: str, defence: str | None, receiver: int | None = None) -> Contest:
        """Without a defence, it is as against one that the play neither beats nor is stopped by."""
        play = self.play_of(call)
        return called_contest(
            play,
            self.attack,
            self.distance,
            self.lane,
            self.on_break,
            self.verdict(call).outcomes(self.rules.predictability.dropped),
            matchup=self._matchup(play, defence) if defence else 0.0,
            receiver=-self._covered(play, receiver),
            no_call=-self.rules.calling.caught_out if call == NO_CALL else 0.0,
            **({"own_moment": -self.rules.standing.sharpness} if self.defence.team.hero else {}),
        )

    def narrow(self, rng: Random) -> None:
        """To the few plays that are open to the user's player. In range, two shots replace a pass and a run."""
        runs, passes, shots = (
            [key for key in self.plays if self.playbook[key].move == move and key != "shot"]
            for move in (RUN, PASS, SHOT)
        )
        each = self.rules.standing.openings
        counts = (each, each, 0) if not shots else (max(1, each - 1), max(1, each - 1), 2 if passes else len(shots))
        kept = {
            key
            for keys, count in zip((runs, passes, shots), counts, strict=True)
            for key in rng.sample(keys, min(count, len(keys)))
        }
        self.plays = [key for key in self.plays if key in kept]

    def _matchup(self, play: SetPlay, defence: str) -> float:
        """A player has only a few moments, so guessing right counts for more in them."""
        own = self.attack.team.hero or self.defence.team.hero
        return play.matchup(defence, self.distance) * (self.rules.standing.stakes if own else 1.0)

    def _covered(self, play: SetPlay, receiver: int | None) -> float:
        """Nothing for the best placed, and more the less likely this one is to be chosen in open play."""
        odds = {} if receiver is None else self.targets(play).odds
        his = [weight for target, weight in odds.items() if target.slot == receiver]
        return self.rules.calling.covered * (1.0 - max(his) / max(odds.values())) if his else 0.0

    def challenge(self, contest: Contest, challenger: int) -> Challenge:
        return Challenge(contest, self.attack, self.holder, self.defence, challenger, self.lane, self.minute)

    def challengers(self, play: SetPlay) -> Options[int]:
        if self.challenger is not None:
            return Options([(self.challenger, 1.0)])
        return challengers(self.rules, self.defence.roles, play.move, ZONES[self.distance], self.lane)

    def chances(self, key: str, receiver: int | None = None) -> dict[str, float]:
        """That a play wins its challenge, and that a shot then goes in, by defence."""
        if (key, receiver) not in self._chances:
            play, contest, on_target = self.playbook[key], self.contest(key, None, receiver), 1.0
            if play.move == SHOT:
                throwing = self.attack.field[self.holder].skills[THROWING]
                on_target -= miss_chance(self.attack, self.holder, throwing, self.distance)
            duels = [(share, self.challenge(contest, slot)) for slot, share in self.challengers(play).shares().items()]
            shifts = {defence: self._matchup(play, defence) for defence in DEFENCES}
            by_shift = {
                shift: on_target * add_up([share * challenge.chance(shift) for share, challenge in duels])
                for shift in set(shifts.values())
            }
            self._chances[key, receiver] = {defence: by_shift[shift] for defence, shift in shifts.items()}
        return self._chances[key, receiver]

    def chance_against(self, side: int, call: str, theirs: Mapping[str, float], receiver: int | None = None) -> float:
        """That a call comes off, given the chance of each of the other side's."""
        if side == self.attack.index:
            return add_up(share * self.chances(call, receiver)[defence] for defence, share in theirs.items())
        return 1 - add_up(share * self.chances(play)[call] for play, share in theirs.items())
