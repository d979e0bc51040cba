"""Plays a match, a tick at a time. The same setup, seed and orders always give the same events."""

from random import Random

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import ENDURANCE
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.calling.duel import Call, Duel
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.engine import orders
from shockball_desktop.match.engine.coaching.advice import rethink
from shockball_desktop.match.engine.coaching.coach import Coach
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.play import BallInPlay
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.engine.strengths import strengths
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.events import AWAY, HOME, NOBODY, Event, Kind
from shockball_desktop.match.replay.record import Listed, Record, Sheet
from shockball_desktop.match.replay.why import Why
from shockball_desktop.match.setup import Setup
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr

LONG_SHOOT_OUT = 100
"""After so many rounds only the rolls count, since a mod can make every attempt certain to score, or to fail."""


def forfeit_score(rules: Ruleset, forfeiters: list[int], so_far: tuple[int, int] = (0, 0)) -> tuple[int, int]:
    """The other side keeps the goals that it has scored, so that giving up never softens a defeat."""
    home, away = (0 if side in forfeiters else max(rules.match.forfeit_goals, so_far[side]) for side in (HOME, AWAY))
    return home, away


class Match:
    def __init__(self, setup: Setup, seed: int, *, explain: bool = False) -> None:
        """`explain` keeps each tick's workings. It changes no event."""
        rng = Random(seed)
        self.setup, self.rules = setup, setup.rules
        self.tick = 0
        self.minute = 0
        """The same as `tick`, until the clock stops for a shoot-out."""
        self.over = False
        self.events: list[Event] = []
        self.whys: list[Why] | None = [] if explain else None
        self.sides = home, away = Side(HOME, setup, self.events, rng), Side(AWAY, setup, self.events, rng)
        self._weigh()
        self._strengths = [strengths(side) for side in self.sides]
        self._play = BallInPlay(home, away, rng, self.whys)
        self._whistle = self.rules.match.half
        self._first_taker: int | None = None
        self._rng, self._seed = rng, seed
        self.forfeited: int | None = None
        """The side that gave the match up."""
        self._duel: Duel | None = None
        self.coaches = {
            ours.index: Coach(ours.team.strategy, ours, theirs, setup.occasion)
            for ours, theirs in ((home, away), (away, home))
            if ours.team.strategy and ours.team.strategy.actions
        }
        self.delegated = [side.team.strategy is not None for side in self.sides]
        self._coaching = list(self.coaches.values())
        self._heard, self._coaches_due = -1, 0
        """The sides' revisions when the coaches last looked, and a bit for each minute in which one might act."""
        if setup.occasion.forced_surge is not None:
            self._play.incidents.start_surge(self.sides[setup.occasion.forced_surge], len(self.rules.surges) - 1, 1)

    @property
    def score(self) -> tuple[int, int]:
        goals = self.sides[HOME].goals, self.sides[AWAY].goals
        return goals if self.forfeited is None else forfeit_score(self.rules, [self.forfeited], goals)

    @property
    def open(self) -> bool:
        """Whether orders can still be given."""
        return not self.over and self._first_taker is None

    def finish(self) -> "Match":
        while not self.over:
            self.step()
        return self

    def step(self) -> None:
        """Play one tick."""
        if self.over:
            raise Refusal(tr("The match is over."))
        if self._first_taker is not None:
            self._shoot_out(self._first_taker)
            return
        home, away = self.sides
        if self._heard != home.revision + away.revision or self._coaches_due >> self.minute & 1:
            self._hear_coaches()
        self.tick = self.minute = minute = self.minute + 1
        play = self._play
        if play.incidents.asking:
            play.incidents.replace_injured(minute)
        if minute >= home.next_change:
            home.change_tired(minute)
        if minute >= away.next_change:
            away.change_tired(minute)
        if minute >= play.incidents.next_calm:
            play.incidents.calm(minute)
        if play.holder == NOBODY:
            play.kick_off(minute)
        elif self._duel and self._duel.calls:
            self._duel.play_out(minute, self._whistle - minute + 1, self.whys)
        else:
            play.go_on(minute)
        if minute == self._whistle:
            self._end_period()

    def check(self, order: Order) -> None:
        """Raises the reason why an order cannot be obeyed now, if there is one."""
        if not self.open:
            raise Refusal(tr("The match is over.") if self.over else tr("Nothing can be changed during a shoot-out."))
        orders.check(order, self.sides[order.side])
        if order.call is not None:
            self.duel(order.side).check(self.situation(order.side), order.side, Call(order.call, order.receiver))

    def give(self, order: Order) -> None:
        self.check(order)
        if self._duel and (situation := self.situation(self._duel.people[0])):
            # The computer has already shown its look, and keeps to its call whatever is ordered now.
            self._duel.intent(situation)
        if order.call is not None or order.consult:
            calls = self.duel(order.side).calls
            if order.call is not None:
                calls[order.side] = Call(order.call, order.receiver)
        if order.forfeit:
            self.forfeited, self.over = order.side, True
        orders.obey(order, self.sides[order.side], self.minute)
        self._weigh()
        if order.delegate is not None:
            self.delegated[order.side] = order.delegate
            self._coaching = [coach for side, coach in self.coaches.items() if self.delegated[side]]
            self._heard = -1

    def duel(self, side: int) -> Duel:
        """A side's calls against the other's."""
        self._duel = self._duel or Duel((HOME, AWAY) if self.setup.two_callers else (side,), self._play, self._seed)
        if side not in self._duel.people:
            raise Refusal(tr("The computer calls that side's plays."))
        return self._duel

    def situation(self, side: int) -> Situation | None:
        """What that side would be calling on, if the next tick can be called."""
        if not self.open:
            return None
        return self.duel(side).situation(self.minute + 1, self._whistle - self.minute)

    def adjusts(self, side: Side) -> bool:
        """Whether its coach is yet to think again at half-time."""
        return bool(side.team.adjusts) and self.delegated[side.index] and self.minute < self.rules.match.half

    def standing(self) -> tuple[int, int, int, tuple[int, int] | None]:
        """The minutes played and left in the period, the home side's lead, and who has the ball and where."""
        (home, away), play = self.sides, self._play
        lead = home.lead_over(away) + self.over * (home.penalties - away.penalties)
        loose = play.holder == NOBODY or not self.open
        left = self._whistle - self.minute
        return self.minute, left, lead, None if loose else (play.attack.index, play.ball)

    def record(self) -> Record:
        """The match so far."""
        home, away = map(self._sheet, self.sides)
        return Record(
            (home, away), self.setup.occasion, terms_of(self.rules), self.events[:], self.whys[:] if self.whys else []
        )

    def _hear_coaches(self) -> None:
        """Both decide before either is obeyed, so that neither sees the other's move first."""
        given: tuple[Order, ...] = ()
        self._heard, self._coaches_due = self.sides[HOME].revision + self.sides[AWAY].revision, 0
        for coach in self._coaching:
            if order := coach.order(self.minute):
                given += (order,)
            self._coaches_due |= coach.minutes
        for order in given:
            self.give(order)

    def _weigh(self) -> None:
        home, away = self.sides
        home.weigh(away)
        away.weigh(home)

    def _end_period(self) -> None:
        home, away = self.sides
        undecided = self.setup.occasion.needs_winner and not home.lead_over(away)
        self._play.holder = NOBODY
        self._play.incidents.replace_injured(self.minute)
        lengths = self.rules.match
        if self.minute == lengths.half:
            kind, self._whistle = Kind.HALF_TIME, lengths.full_time
        elif not undecided:
            kind, self.over = Kind.FULL_TIME, True
        elif self.minute == lengths.full_time:
            kind, self._whistle = Kind.EXTRA_TIME, lengths.full_time + lengths.extra_time
        else:
            kind, self._first_taker = Kind.SHOOT_OUT, self._rng.choice((HOME, AWAY))
        self.events.append(Event(self.tick, kind, HOME))
        if kind is Kind.HALF_TIME:
            coached = [side for side in self.sides if side.team.adjusts and self.delegated[side.index]]
            for order in [
                Order(side.index, **rethink(side, self.sides[1 - side.index], side.team.adjusts)) for side in coached
            ]:
                self.give(order)

    def _shoot_out(self, first: int) -> None:
        """The sides take turns until one cannot be caught; after the set number, that is sudden death."""
        rounds, second = divmod(self.tick - self.minute, 2)
        self.tick += 1
        side = self.sides[first ^ second]
        side.penalties += self._play.take_penalty(
            self.tick, self.minute, side, rounds % SLOTS, rounds >= LONG_SHOOT_OUT
        )
        left = max(self.rules.incidents.penalties, rounds + 1) - rounds - 1
        lead = self.sides[first].penalties - self.sides[1 - first].penalties
        if lead > left + (not second) or -lead > left:
            self.over = True
            self.events.append(Event(self.tick, Kind.FULL_TIME, HOME))

    def _sheet(self, side: Side) -> Sheet:
        roster = []
        for athlete in side.roster:
            minutes, spent = athlete.work(self.minute)
            player = athlete.player
            roster.append(
                Listed(
                    player.id, player.name, athlete.start, athlete.skills[ENDURANCE], minutes, spent, athlete.cast_as
                )
            )
        return Sheet(side.team.name, side.first_tactics, side.team.protected, self._strengths[side.index], roster)
