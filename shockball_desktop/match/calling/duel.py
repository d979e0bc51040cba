"""One side's calls against the computer's, through a match. A tick is called only if a call was given for it."""

from collections import Counter

from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.match.calling.caller import Caller, Intent
from shockball_desktop.match.calling.plays import playbook
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.calls import DEFENCES, NO_CALL
from shockball_desktop.match.engine.play import Play
from shockball_desktop.match.events import NOBODY
from shockball_desktop.match.replay.why import Exchange, Why
from shockball_desktop.match.sport import LONGEST_SHOT, OUTCOMES, SHOT
from shockball_desktop.text.translate import plural, tr


class Duel:
    def __init__(self, side: int, play: Play, seed: int) -> None:
        self.side = side
        self.caller = Caller(play.rules, 1 - side)
        self.counts: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
        """Each side's plays."""
        self.defences: Counter[str] = Counter()
        """Those of `side`."""
        self.call: str | None = None
        """What it has called for the next tick."""
        self._play, self._seed = play, seed
        self._intents: dict[int, Intent] = {}

    def situation(self, minute: int, left: int) -> Situation | None:
        """As it will be in the coming minute. A kickoff has no calls."""
        play = self._play
        if play.holder == NOBODY:
            return None
        attack, defence = play.attack.looking_ahead(minute), play.defence.looking_ahead(minute)
        return Situation(attack, defence, play.holder, play.ball, minute, left, self.counts[attack.index])

    def intent(self, situation: Situation) -> Intent:
        """Its mind is made up once for each minute, from a stream that no roll shares."""
        if situation.minute not in self._intents:
            rng = stream(self._seed, "caller", situation.minute)
            self._intents = {situation.minute: self.caller.decide(situation, rng)}
        return self._intents[situation.minute]

    def check(self, situation: Situation | None, call: str) -> None:
        plays = playbook(self._play.rules)
        if call not in (*plays, *DEFENCES, NO_CALL):
            raise Refusal(tr("There is no call {call}.", call=quoted(call)), suggest(call, (*plays, *DEFENCES)))
        if situation is None:
            raise Refusal(tr("Nobody has the ball."), tr("Calls begin after the kickoff."))
        if self.call is not None:
            raise Refusal(tr("You have made this minute's call."))
        if call == NO_CALL or call in situation.calls_for(self.side):
            return
        if (call in plays) != (situation.attack.index == self.side):
            raise Refusal(
                *(
                    (tr("They have the ball."), tr("Call a defence."))
                    if call in plays
                    else (tr("You have the ball."), tr("Call a play."))
                )
            )
        if plays[call].move == SHOT:
            raise Refusal(
                plural("The goal is {n} step away.", "The goal is {n} steps away.", situation.distance),
                tr("Shoot from within {longest_shot}.", longest_shot=LONGEST_SHOT),
            )
        raise Refusal(tr("He is on the goal line."), tr("All that is left is to shoot."))

    def play_out(self, call: str, minute: int, left: int, whys: list[Why] | None) -> None:
        """The tick itself, after any changes of player."""
        play, attacking = self._play, self._play.attack.index == self.side
        counts = self.counts[play.attack.index]
        situation = Situation(play.attack, play.defence, play.holder, play.ball, minute, left, counts)
        intent = self.intent(situation)
        offence, defence = (call, intent.call) if attacking else (intent.call, call)
        chosen, contest = situation.play_of(offence), situation.contest(offence, defence)
        receiver, challenger = play.pick_receiver(chosen.move), play.draw(situation.challengers(chosen))
        challenge = situation.challenge(contest, challenger)
        ours, theirs = play.rng.choice(contest.rolls), play.rng.randint(1, OUTCOMES)
        if whys is not None:
            verdict, rolls = situation.verdict(offence).value, (contest.rolls[0], contest.rolls[-1])
            exchange = Exchange(offence, defence, verdict, intent.shown, intent.thought, rolls)
            whys.append(Why(chosen.move, [], challenge.explain(ours, theirs), exchange, challenge.chance()))
        won = challenge.won(ours, theirs)
        self.caller.learn(situation, intent, call)
        if offence != NO_CALL:
            counts[offence] += 1
        if not attacking:
            self.defences[call] += 1
        self.call = None
        play.settle(minute, chosen.move, receiver, challenger, won, min(chosen.steps, situation.distance))
