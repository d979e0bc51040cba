"""The calls of a match: one person's against the computer's, or two people's. A tick is called only if all call."""

from collections import Counter
from typing import NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.calls import DEFENCES, NO_CALL, title
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.match.calling.caller import Caller, Intent
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.engine.play import BallInPlay
from shockball_desktop.match.engine.playbook import own_playbook, playbook
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.events import AWAY, HOME, NOBODY
from shockball_desktop.match.replay.thoughts import SILENCE
from shockball_desktop.match.replay.why import Exchange, Why
from shockball_desktop.match.sport import OUTCOMES, PASS, SHOT
from shockball_desktop.text.translate import plural, tr


class Call(NamedTuple):
    name: str
    receiver: int | None = None


class Duel:
    def __init__(self, people: tuple[int, ...], play: BallInPlay, seed: int) -> None:
        self.people = people
        """The sides that people call for."""
        self.caller = next((Caller(play.rules, side) for side in (HOME, AWAY) if side not in people), None)
        self.counts: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
        """Each side's plays."""
        self.defences: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
        self.calls: dict[int, Call] = {}
        """What the people have called for the next tick, by side."""
        self._play, self._seed = play, seed
        self._intents: dict[int, Intent] = {}

    def situation(self, minute: int, left: int) -> Situation | None:
        """As it will be in the coming minute. A kickoff has no calls."""
        play = self._play
        if play.holder == NOBODY:
            return None
        attack = play.attack.looking_ahead(minute, play.defence)
        defence = play.defence.looking_ahead(minute, play.attack)
        situation = self._situation(attack, defence, minute, left)
        return situation if not (attack.team.hero or defence.team.hero) or self._is_his(situation) else None

    def _is_his(self, situation: Situation) -> bool:
        """Whether it is a moment for the user's player.

        It is not, in a minute in which the ballhandler or the challenger is being changed.
        """
        play, slot = self._play, situation.challenger
        sides = [
            (situation.attack, play.attack, play.holder),
            *([(situation.defence, play.defence, slot)] if slot is not None else []),
        ]
        in_view = all(then.field[one].number == now.field[one].number for then, now, one in sides)
        return in_view and (slot is not None or situation.attack.hero_slot() == play.holder)

    def _situation(self, attack: Side, defence: Side, minute: int, left: int) -> Situation:
        """Whether the user's player is the one to challenge is settled before the calls, by a stream of its own."""
        situation = Situation(self._play, attack, defence, minute, left, self.counts[attack.index])
        if attack.team.hero:
            situation.narrow(stream(self._seed, "openings", minute))
        if (slot := defence.hero_slot()) is not None:
            odds = situation.challengers(situation.play_of(NO_CALL)).odds
            part = attack.rules.parts[defence.roles[slot]]
            his = odds.get(slot, 0.0) * part.eager * (self.defences[defence.index].total() < part.challenges)
            others = add_up([weight for one, weight in odds.items() if one != slot])
            if stream(self._seed, "challenger", minute).random() * (his + others) < his:
                situation.challenger = slot
        return situation

    def intent(self, situation: Situation) -> Intent | None:
        """The computer's mind is made up once for each minute, from a stream that no roll shares."""
        if self.caller and situation.minute not in self._intents:
            rng = stream(self._seed, "caller", situation.minute)
            self._intents = {situation.minute: self.caller.decide(situation, rng)}
        return self._intents.get(situation.minute)

    def check(self, situation: Situation | None, side: int, call: Call) -> None:
        plays, name = (own_playbook if self._play.sides[side].team.hero else playbook)(self._play.rules), call.name
        if name not in (*plays, *DEFENCES, NO_CALL):
            raise Refusal(tr("There is no call {call}.", call=quoted(name)), suggest(name, (*plays, *DEFENCES)))
        if situation is None and self._play.sides[side].team.hero:
            raise Refusal(tr("This is not your moment."), tr("Wait until you have the ball, or must challenge for it."))
        if situation is None:
            raise Refusal(tr("Nobody has the ball."), tr("Calls begin after the kickoff."))
        if side in self.calls:
            raise Refusal(tr("You have made this minute's call."))
        if name != NO_CALL and name not in situation.calls_for(side):
            raise _impossible(situation, side, name)
        if call.receiver is None:
            return
        if name not in plays or plays[name].move != PASS:
            raise Refusal(tr("Only a pass has a receiver."))
        if all(target.slot != call.receiver for target in situation.targets(plays[name]).items):
            raise Refusal(
                tr("That player cannot be reached with {play}.", play=title(name)),
                tr("Choose another pass, or another team-mate."),
            )

    def play_out(self, minute: int, left: int, whys: list[Why] | None) -> None:
        """The tick itself, after any changes of player."""
        play, calls, caller = self._play, self.calls, self.caller
        self.calls = {}
        if len(calls) < len(self.people):
            play.go_on(minute)
            return
        side = play.attack.index
        situation = self._situation(play.attack, play.defence, minute, left)
        intent = self.intent(situation)
        if caller and intent:
            calls[caller.side] = Call(intent.call)
        (offence, receiver), defence = calls[side], calls[1 - side].name
        chosen, contest = situation.play_of(offence), situation.contest(offence, defence, receiver)
        target = situation.aimed(chosen, receiver).pick(play.rng.random)
        challenger = situation.challengers(chosen).at(play.rng.random())
        challenge = situation.challenge(contest, challenger)
        ours, theirs = play.rng.choice(contest.rolls), play.rng.randint(1, OUTCOMES)
        if whys is not None:
            verdict, rolls = situation.verdict(offence).value, (contest.rolls[0], contest.rolls[-1])
            shown, thought = (intent.shown, intent.thought) if intent else ("", SILENCE)
            own = bool(play.attack.team.hero or play.defence.team.hero)
            exchange = Exchange(offence, defence, verdict, shown, thought, rolls, self.people, own)
            miss = play.miss_chance() if chosen.move == SHOT else 0.0
            whys.append(Why(chosen.move, [], challenge.explain(ours, theirs), exchange, challenge.chance(), miss))
        won = challenge.won(ours, theirs)
        if caller and intent:
            caller.learn(situation, intent, calls[1 - caller.side].name)
        if offence != NO_CALL:
            self.counts[side][offence] += 1
        self.defences[1 - side][defence] += 1
        named = chosen.key, "" if defence == NO_CALL else defence, chosen.fares(defence)
        play.settle(minute, chosen, target, challenger, won, named)


def _impossible(situation: Situation, side: int, call: str) -> Refusal:
    plays = situation.playbook
    if call not in DEFENCES and situation.attack.index != side:
        return Refusal(tr("They have the ball."), tr("Call a defence."))
    if call not in plays:
        return Refusal(tr("You have the ball."), tr("Call a play."))
    if situation.attack.team.hero:
        return Refusal(tr("That play is not open to you now."), suggest(call, situation.plays))
    if plays[call].move == SHOT:
        return Refusal(
            plural("The goal is {n} step away.", "The goal is {n} steps away.", situation.distance),
            tr("Shoot from within {longest_shot}.", longest_shot=situation.rules.shots.distances[1]),
        )
    return Refusal(tr("He can get no closer to the goal."), tr("All that is left is to shoot."))
