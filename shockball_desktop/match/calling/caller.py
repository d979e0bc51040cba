"""The computer's caller. It decides from the situation and the past alone, so it can never see your call."""

from math import exp
from random import Random
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.calls import NO_CALL
from shockball_desktop.domain.instructions import Length, Shooting
from shockball_desktop.match.calling.habits import Guess, Habits, Theory
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.engine.choosing.choices import menu
from shockball_desktop.match.engine.playbook import Playbook, own_playbook, shift
from shockball_desktop.match.replay.thoughts import Motive, Thought
from shockball_desktop.match.sport import GOAL_LINE, SHOT, ZONES
from shockball_desktop.rules.ruleset import Ruleset

_FAST = 2
"""The steps that a side in a hurry can hope to gain in a minute."""
_HABITS = {
    Theory.FAVOURITE: Motive.FAVOURITE,
    Theory.PLACE: Motive.PLACE,
    Theory.SEQUENCE: Motive.SEQUENCE,
    Theory.NEGLECTED: Motive.NEGLECTED,
}


class Intent(NamedTuple):
    call: str
    shown: str
    """The look that its players give away beforehand. When it bluffs, that is not its call."""
    thought: Thought
    """What it says afterwards."""


class Caller:
    def __init__(self, rules: Ruleset, side: int) -> None:
        self._rules, self._plays = rules.caller, own_playbook(rules)
        self.side = side
        self.bluffs = self.looks = 0
        self._habits = {True: Habits(rules.caller), False: Habits(rules.caller)}
        """The other side's, by whether this one has the ball."""
        self._trust = 0.0
        """From 0 to 1: how often, of late, the other side has answered the look that it was shown."""

    def decide(self, situation: Situation, rng: Random) -> Intent:
        attacking = situation.attack.index == self.side
        ours, theirs = situation.calls_for(self.side), situation.calls_for(1 - self.side)
        expected, theory = self._habits[attacking].expect(theirs, situation.distance)
        gains = _gains(situation, attacking)
        merits = [add_up([share * gains[call][other] for other, share in expected.items()]) for call in ours]
        best, doubt = max(merits), self._rules.doubt * (1 - self._rules.certainty * max(expected.values()))
        (call,) = rng.choices(
            ours,
            [exp((merit - best) / doubt) * _habit(situation, one) for one, merit in zip(ours, merits, strict=True)],
        )
        shown, (least, most) = call, self._rules.bluff
        lures = [look for look in ours if look != call]
        if lures and rng.random() < least + (most - least) * self._trust:
            # The best lure is the one whose answers play into the real call's hands.
            shown = max(rng.sample(lures, len(lures)), key=lambda look: _trap(self._plays, call, look, theirs))
        return Intent(call, shown, self._thought(situation, call, shown, expected, theory))

    def learn(self, situation: Situation, intent: Intent, call: str) -> None:
        """Told the other side's call, once the tick is over."""
        self.looks += 1
        self.bluffs += intent.shown != intent.call
        theirs = situation.calls_for(1 - self.side)
        if call != NO_CALL:
            self._habits[situation.attack.index == self.side].learn(theirs, situation.distance, call)
            self._trust += (1 - self._rules.memory) * ((shift(self._plays, call, intent.shown) > 0) - self._trust)

    def _thought(self, situation: Situation, call: str, shown: str, expected: Guess, theory: Theory) -> Thought:
        attacking = situation.attack.index == self.side
        if len(situation.calls_for(self.side)) == 1:
            return Thought(Motive.IN_RANGE, {"call": call})
        if shown != call:
            return Thought(Motive.TRUSTED if self._trust > 0.5 else Motive.BLUFF, {"look": shown, "call": call})
        likeliest, habits = max(expected, key=expected.__getitem__), self._habits[attacking]
        if habits.shows(theory, likeliest) and shift(self._plays, call, likeliest) > 0:
            return Thought(_HABITS[theory], {"last": habits.last, "guess": likeliest, "call": call})
        return Thought(_circumstance(situation, call, attacking), {"call": call})


def calls_behind(situation: Situation, side: int, look: str) -> Guess:
    """What the computer may really be calling for that side, if its look is a bluff.

    It follows from how lures are chosen, with every call as likely as another, so it tells nothing of the real one.
    """
    plays, ours, theirs = situation.playbook, situation.calls_for(side), situation.calls_for(1 - side)
    odds = {}
    for call in (one for one in ours if one != look):
        traps = {lure: _trap(plays, call, lure, theirs) for lure in ours if lure != call}
        best = [lure for lure, trap in traps.items() if trap == max(traps.values())]
        odds[call] = (look in best) / len(best)
    total = add_up(odds.values())
    return {call: share / total if total else 1 / len(odds) for call, share in odds.items()}


def _habit(situation: Situation, call: str) -> float:
    """How much its team's instructions favour a call. They are its coach's own, so they can be learned."""
    rules, attack, favour = situation.rules, situation.attack, 1.0
    told = attack.tactics
    if call not in situation.playbook:
        favour = rules.instructions.usual if call == situation.defence.tactics.defence else 1.0
    elif (play := situation.playbook[call]).move == SHOT:
        favour = exp(2 * rules.instructions.shooting[told.shooting])
    else:
        where = rules, play.move, ZONES[situation.distance], situation.lane
        theirs = dict(menu(*where, attack.lane, told.length, told.shooting))
        plain = dict(menu(*where, None, Length.MIXED, Shooting.MIXED))
        favour = theirs[play] / plain[play] if play in theirs and play in plain else 1.0
    return float(favour**rules.caller.habit)


def _trap(plays: Playbook, call: str, look: str, theirs: list[str]) -> float:
    answers = [answer for answer in theirs if shift(plays, answer, look) > 0]
    return add_up([shift(plays, call, answer) for answer in answers]) / len(answers) if answers else 0.0


def _urgency(situation: Situation) -> int:
    """1 if the attack is behind late in the match, and -1 if it is ahead."""
    late = situation.minute > situation.rules.match.half and situation.left <= situation.rules.caller.late
    return (situation.lead < 0) - (situation.lead > 0) if late else 0


def _threat(rules: Ruleset, distance: int, minutes: int) -> float:
    """The chance that a possession ends in a goal, from this far out and with this long to go."""
    if minutes <= 0:
        return 0.0
    spare = minutes - 1 - (distance - 1) / _FAST
    return rules.caller.finish * rules.caller.advance ** (distance - 1) * min(1.0, max(0.0, 0.5 + spare / 4))


def _gains(situation: Situation, attacking: bool) -> dict[str, dict[str, float]]:
    """In goals, for each of its calls against each of the other side's."""
    rules = situation.rules
    distance, left, urgency = situation.distance, situation.left - 1, rules.caller.urgency * _urgency(situation)
    lost = -(1 - urgency) * _threat(rules, 2 * GOAL_LINE - distance, left)
    gains: dict[str, dict[str, float]] = {}
    for key in situation.plays:
        play = situation.playbook[key]
        won = (1 + urgency) * (1.0 if play.move == SHOT else _threat(rules, distance - situation.steps(play), left))
        for defence, chance in situation.chances(key).items():
            gain = lost + chance * (won - lost)
            if attacking:
                gains.setdefault(key, {})[defence] = gain
            else:
                gains.setdefault(defence, {})[key] = -gain
    return gains


def _circumstance(situation: Situation, call: str, attacking: bool) -> Motive:
    urgency, plays = _urgency(situation), situation.playbook
    if not attacking:
        if "shot" in situation.plays and shift(plays, call, "shot") > 0:
            return Motive.THREATENED
        if urgency > 0 and any(plays[key].steps > 1 and shift(plays, call, key) > 0 for key in situation.plays):
            return Motive.CHASED
        return Motive.GUESS
    play = plays[call]
    if play.move == SHOT:
        return Motive.IN_RANGE
    if play.steps > 1 and (urgency > 0 or situation.left <= situation.distance):
        return Motive.HURRIED
    if play.steps == 1 and urgency < 0:
        return Motive.AHEAD
    if situation.predictability.verdict(call) > 0:
        return Motive.VARIED
    return Motive.FAR_OUT if play.steps > 1 and situation.distance > 4 else Motive.SUITED
