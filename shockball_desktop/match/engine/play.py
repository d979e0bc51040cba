"""The ball, and each tick's outcome."""

from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from shockball_desktop.domain.player import BLOCKING, PASSING, THROWING, TOUGHNESS
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.engine.challenge import Challenge, Contest, reckon
from shockball_desktop.match.engine.decisions import make_up_minds
from shockball_desktop.match.engine.incidents import Incidents
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.events import NOBODY, Event, Kind, quick_event
from shockball_desktop.match.replay.why import Guess, Why
from shockball_desktop.match.sport import (
    BUILD_UP,
    DEFENCE,
    FINISHING,
    GOAL_LINE,
    LONGEST_SHOT,
    OUTCOMES,
    PASS,
    RUN,
    SCRAMBLE,
    SHOT,
)
from shockball_desktop.rules.ruleset import Ruleset

# By move. Vision is added to both skills.
_ATTACKING_SKILL = (TOUGHNESS, PASSING, THROWING)
_DEFENDING_SKILL = (TOUGHNESS, BLOCKING, BLOCKING)
_PART = (BUILD_UP, BUILD_UP, FINISHING)
_SUCCESS = (Kind.RUN, Kind.PASS, Kind.GOAL)
_FAILURE = (Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED)
_EVEN_ODDS = (1,) * SLOTS


@cache
def _tickets(odds: tuple[int, ...]) -> tuple[int, ...]:
    """Each slot, as many times as its odds."""
    return tuple(slot for slot, times in enumerate(odds) for _ in range(times))


@cache
def _challengers(by_slot: tuple[int, ...], guesses: tuple[int, ...], move: int) -> tuple[int, ...]:
    """The tickets for making the challenge. A defender who guessed wrong has none."""
    return _tickets(tuple(odds if guess == move else 0 for odds, guess in zip(by_slot, guesses, strict=True)))


@lru_cache(maxsize=4096)
def _contest(rules: Ruleset, move: int, from_afar: bool, helpers: int, coverers: int, offence: float) -> Contest:
    """In open play."""
    roll = rules.roll
    edges = {
        "initiative": roll.initiative[move],
        "long_shot": roll.long_shot if from_afar else 0.0,
        "support": helpers * roll.support,
        "difficulty": offence,
    }
    scale = roll.shot_points_per_outcome if move == SHOT else roll.points_per_outcome
    cover = {"cover": coverers * roll.cover}
    return Contest(_ATTACKING_SKILL[move], _DEFENDING_SKILL[move], _PART[move], scale, edges, cover)


class Play:
    """Who has the ball and where. The ballhandler is a slot, so a player who changes hands the ball over."""

    def __init__(self, home: Side, away: Side, rng: Random, whys: list[Why] | None) -> None:
        self.rules = home.rules
        self.sides = (home, away)
        self.attack, self.defence = home, away
        self.holder = NOBODY
        self.ball = 0
        self.incidents = Incidents(home, away, rng)
        self._passer = NOBODY
        self._events = home.events
        self.rng = rng
        self._random = rng.random
        self._whys = whys

    def kick_off(self, minute: int) -> None:
        """Everyone goes for the ball: the highest toughness + roll takes it."""
        tries, scale = [], self.rules.roll.points_per_outcome
        for side in self.sides:
            for slot in range(SLOTS):
                # What is left over from the roll settles an exact tie fairly.
                thrown = self._random() * OUTCOMES + 1
                roll = int(thrown)
                total = side.strength(slot, TOUGHNESS, SCRAMBLE, minute) + roll * scale
                tries.append((total, thrown - roll, side.index, slot, roll))
        _, _, winner, self.holder, _ = max(tries)
        self.attack, self.defence = self.sides[winner], self.sides[1 - winner]
        self.ball, self._passer = 0, NOBODY
        self._events.append(Event(minute, Kind.KICKOFF, winner, self.attack.field[self.holder].number))
        if self._whys is not None:
            all_in = [
                reckon(self.sides[side], slot, TOUGHNESS, SCRAMBLE, minute, roll, scale)
                for *_, side, slot, roll in sorted(tries, reverse=True)
            ]
            self._whys.append(Why(None, [], all_in))

    def go_on(self, minute: int) -> None:
        """One tick of open play."""
        attack, defence, holder, random = self.attack, self.defence, self.holder, self._random
        distance = GOAL_LINE - self.ball * attack.direction
        move, mates, defenders = make_up_minds(attack, defence, holder, distance, random)
        receiver = self.pick_receiver(move) if move == PASS else holder
        if self._whys is not None:
            self._note_guesses(self._whys, move, mates, defenders)

        right_guesses = defenders.count(move)
        if not right_guesses:
            self._succeed(minute, move, receiver, NOBODY, 1)
            return
        tickets = _challengers(_EVEN_ODDS if move == RUN else defence.blockers, tuple(defenders), move)
        challenger = tickets[int(random() * len(tickets))]
        helpers = 0 if move == SHOT else mates.count(move) - 1
        won = self._challenge(minute, move, distance, challenger, helpers, right_guesses - 1)
        self.settle(minute, move, receiver, challenger, won, 1)

    def pick_receiver(self, move: int) -> int:
        return (self.holder + 1 + int(self._random() * (SLOTS - 1))) % SLOTS if move == PASS else self.holder

    def draw(self, odds: tuple[int, ...]) -> int:
        """A slot, by its whole-number odds."""
        tickets = _tickets(odds)
        return tickets[int(self._random() * len(tickets))]

    def settle(self, minute: int, move: int, receiver: int, challenger: int, won: bool, steps: int) -> None:
        """All that follows from a challenge."""
        attack, defence, random = self.attack, self.defence, self._random
        handler, rival = attack.field[self.holder], defence.field[challenger]
        if won:
            self._succeed(minute, move, receiver, rival.number, steps)
        elif move != SHOT and random() < self.rules.incidents.foul * defence.boost.fouls:
            self._events.append(Event(minute, Kind.FOUL, attack.index, handler.number, NOBODY, rival.number, self.ball))
            self.incidents.punish(defence, rival, minute)
        else:
            mate = attack.field[receiver].number if move == PASS else NOBODY
            self._events.append(
                quick_event((minute, _FAILURE[move], attack.index, handler.number, mate, rival.number, self.ball, 0))
            )
            self.attack, self.defence, self.holder, self._passer = defence, attack, challenger, NOBODY
        chance = random()
        if chance < self.incidents.any_chance:
            self.incidents.befall(chance, ((attack, handler), (defence, rival)), minute)

    def take_penalty(self, tick: int, minute: int, side: Side, slot: int, even: bool) -> bool:
        """A shot from one step out, against the other side's best blocker."""
        self.attack, self.defence, self.holder = side, self.sides[1 - side.index], slot
        keeper = max(range(SLOTS), key=lambda slot: self.defence.strength(slot, BLOCKING, DEFENCE, minute))
        if self._whys is not None:
            self._whys.append(Why(SHOT, [], []))
        scored = self._challenge(minute, SHOT, 1, keeper, 0, 0, even)
        kind = Kind.PENALTY_SCORED if scored else Kind.PENALTY_SAVED
        taker, rival = side.field[slot].number, self.defence.field[keeper].number
        self._events.append(Event(tick, kind, side.index, taker, NOBODY, rival, (GOAL_LINE - 1) * side.direction))
        return scored

    def _challenge(
        self, minute: int, move: int, distance: int, challenger: int, helpers: int, coverers: int, even: bool = False
    ) -> bool:
        """Whether the ballhandler wins. In an `even` challenge, only the rolls count."""
        attack, random = self.attack, self._random
        from_afar = move == SHOT and distance == LONGEST_SHOT
        contest = _contest(self.rules, move, from_afar, helpers, coverers, attack.team.offence)
        challenge = Challenge(contest, attack, self.holder, self.defence, challenger, minute)
        if even:
            contest = replace(contest, edges={"initiative": contest.edge - challenge.lead})
            challenge = Challenge(contest, attack, self.holder, self.defence, challenger, minute)
        ours, theirs = int(random() * OUTCOMES) + 1, int(random() * OUTCOMES) + 1
        if whys := self._whys:
            whys[-1] = whys[-1]._replace(reckonings=challenge.explain(ours, theirs), chance=challenge.chance())
        return challenge.won(ours, theirs)

    def _succeed(self, minute: int, move: int, receiver: int, beaten: int, steps: int) -> None:
        attack = self.attack
        actor = attack.field[self.holder].number
        mate, distance = NOBODY, 0
        if move == SHOT:
            distance = GOAL_LINE - self.ball * attack.direction
            mate = NOBODY if self._passer == actor else self._passer
            self.ball, self.holder = GOAL_LINE * attack.direction, NOBODY
            attack.goals += 1
            attack.revision += 1
        else:
            self.ball += steps * attack.direction
            if move == PASS:
                self.holder, self._passer, mate = receiver, actor, attack.field[receiver].number
        self._events.append(
            quick_event((minute, _SUCCESS[move], attack.index, actor, mate, beaten, self.ball, distance))
        )

    def _note_guesses(self, whys: list[Why], move: int, mates: list[int], defenders: list[int]) -> None:
        guesses = [
            Guess(side.index, side.field[slot].number, guess)
            for side, expected in ((self.attack, mates), (self.defence, defenders))
            for slot, guess in enumerate(expected)
            if not (side is self.attack and slot == self.holder)
        ]
        whys.append(Why(move, guesses, []))
