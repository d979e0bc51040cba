"""The computer's caller. It decides from the situation and the past alone, so it can never see your call."""

from math import exp
from random import Random
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.match.balance import GOAL_LINE
from shockball_desktop.match.calling.habits import Guess, Habits, Theory
from shockball_desktop.match.calling.plays import CALLER, NO_CALL, PLAYS, title
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.replay.why import SHOT
from shockball_desktop.strategy.tokens import HALF
from shockball_desktop.text.translate import tr

_FAST = 2
"""The steps that a side in a hurry can hope to gain in a minute."""


class Intent(NamedTuple):
    call: str
    shown: str
    """The look that its players give away beforehand. When it bluffs, that is not its call."""
    thought: str
    """What it says afterwards."""


class Caller:
    def __init__(self, side: int) -> None:
        self.side = side
        self.bluffs = self.looks = 0
        self._habits = {True: Habits(), False: Habits()}
        """The other side's, by whether this one has the ball."""
        self._trust = 0.0
        """From 0 to 1: how often, of late, the other side has answered the look that it was shown."""

    def decide(self, situation: Situation, rng: Random) -> Intent:
        attacking = situation.attack.index == self.side
        ours, theirs = situation.calls_for(self.side), situation.calls_for(1 - self.side)
        expected, theory = self._habits[attacking].expect(theirs, situation.distance)
        gains = _gains(situation, attacking)
        merits = [add_up([share * gains[call][other] for other, share in expected.items()]) for call in ours]
        best, doubt = max(merits), CALLER.doubt * (1 - CALLER.certainty * max(expected.values()))
        (call,) = rng.choices(ours, [exp((merit - best) / doubt) for merit in merits])
        shown, (least, most) = call, CALLER.bluff
        lures = [look for look in ours if look != call]
        if lures and rng.random() < least + (most - least) * self._trust:
            # The best lure is the one whose answers play into the real call's hands.
            shown = max(rng.sample(lures, len(lures)), key=lambda look: _trap(call, look, theirs))
        return Intent(call, shown, self._thought(situation, call, shown, expected, theory))

    def learn(self, situation: Situation, intent: Intent, call: str) -> None:
        """Told the other side's call, once the tick is over."""
        self.looks += 1
        self.bluffs += intent.shown != intent.call
        theirs = situation.calls_for(1 - self.side)
        if call != NO_CALL:
            self._habits[situation.attack.index == self.side].learn(theirs, situation.distance, call)
            self._trust += (1 - CALLER.memory) * ((shift(call, intent.shown) > 0) - self._trust)

    def _thought(self, situation: Situation, call: str, shown: str, expected: Guess, theory: Theory) -> str:
        attacking = situation.attack.index == self.side
        if shown != call:
            reason = tr("You keep trusting my look, so") if self._trust > 0.5 else tr("A bluff:")
            return reason + tr(" I showed {look} and called {call}.", look=title(shown), call=title(call))
        likeliest = max(expected, key=expected.__getitem__)
        if self._habits[attacking].shows(theory, likeliest) and shift(call, likeliest) > 0:
            guess, last = title(likeliest), title(self._habits[attacking].last)
            return {
                Theory.FAVOURITE: tr("You like {guess}", guess=guess),
                Theory.PLACE: tr("You tend to call {guess} from there", guess=guess),
                Theory.SEQUENCE: tr("After {last} you tend to call {guess}", last=last, guess=guess),
                Theory.NEGLECTED: tr("You take turns, and {guess} was due", guess=guess),
            }[theory] + tr(", so I called {call}.", call=title(call))
        if reason := _circumstance(situation, call, attacking):
            return reason + tr(", so I called {call}.", call=title(call))
        return tr("{call} was a guess.", call=title(call))


def shift(call: str, other: str) -> float:
    """The outcomes that a call gains against the other side's."""
    return PLAYS[call].matchup(other) if call in PLAYS else -PLAYS[other].matchup(call)


def _trap(call: str, look: str, theirs: list[str]) -> float:
    answers = [answer for answer in theirs if shift(answer, look) > 0]
    return add_up([shift(call, answer) for answer in answers]) / len(answers) if answers else 0.0


def _urgency(situation: Situation) -> int:
    """1 if the attack is behind late in the match, and -1 if it is ahead."""
    late = situation.minute > HALF and situation.left <= CALLER.late
    return (situation.lead < 0) - (situation.lead > 0) if late else 0


def _threat(distance: int, minutes: int) -> float:
    """The chance that a possession ends in a goal, from this far out and with this long to go."""
    if minutes <= 0:
        return 0.0
    spare = minutes - 1 - (distance - 1) / _FAST
    return CALLER.finish * CALLER.advance ** (distance - 1) * min(1.0, max(0.0, 0.5 + spare / 4))


def _gains(situation: Situation, attacking: bool) -> dict[str, dict[str, float]]:
    """In goals, for each of its calls against each of the other side's."""
    distance, left, urgency = situation.distance, situation.left - 1, CALLER.urgency * _urgency(situation)
    lost = -(1 - urgency) * _threat(2 * GOAL_LINE - distance, left)
    gains: dict[str, dict[str, float]] = {}
    for key in situation.plays:
        play = PLAYS[key]
        won = (1 + urgency) * (1.0 if play.move == SHOT else _threat(max(0, distance - play.steps), left))
        for defence, chance in situation.chances(key).items():
            gain = lost + chance * (won - lost)
            if attacking:
                gains.setdefault(key, {})[defence] = gain
            else:
                gains.setdefault(defence, {})[key] = -gain
    return gains


def _circumstance(situation: Situation, call: str, attacking: bool) -> str:
    """Nothing, if it had no reason to expect one play more than another."""
    urgency = _urgency(situation)
    if not attacking:
        if "shot" in situation.plays and shift(call, "shot") > 0:
            return tr("You were in range")
        if urgency > 0 and any(PLAYS[key].steps > 1 and shift(call, key) > 0 for key in situation.plays):
            return tr("You were behind and had to go long")
        return ""
    play = PLAYS[call]
    if play.move == SHOT:
        return tr("We were in range")
    if play.steps > 1 and (urgency > 0 or situation.left <= situation.distance):
        return tr("Time was short")
    if play.steps == 1 and urgency < 0:
        return tr("We had a lead to keep")
    if situation.predictability.verdict(call) > 0:
        return tr("We had kept you guessing")
    return (
        tr("We had a long way to go") if play.steps > 1 and situation.distance > 4 else tr("It suited our ballhandler")
    )
