"""The ball, and each tick's outcome."""

from dataclasses import replace
from random import Random

from shockball_desktop.domain.instructions import CENTRE
from shockball_desktop.domain.player import BLOCKING, THROWING, TOUGHNESS
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.engine.challenge import Challenge, reckon
from shockball_desktop.match.engine.choosing.choices import menu, pick_play
from shockball_desktop.match.engine.choosing.decisions import make_up_minds
from shockball_desktop.match.engine.choosing.options import Options
from shockball_desktop.match.engine.contests import Contest, miss_chance, open_contest
from shockball_desktop.match.engine.incidents import Incidents
from shockball_desktop.match.engine.places import Target, challengers, gatherers, targets
from shockball_desktop.match.engine.playbook import SetPlay, playbook
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.events import NOBODY, Event, Kind, quick_event
from shockball_desktop.match.replay.why import Guess, Why
from shockball_desktop.match.setup import Hero
from shockball_desktop.match.sport import DEFENCE, GOAL_LINE, NEAR_GOAL, OUTCOMES, PASS, SCRAMBLE, SHOT, ZONES

Named = tuple[str, str, int]
"""An event's `play`, `defence` and `matchup`."""

_SUCCESS = (Kind.RUN, Kind.PASS, Kind.GOAL)
_FAILURE = (Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED)
_UNNAMED = ("", "", 0)


class BallInPlay:
    """Who has the ball and where. The ballhandler is a slot, so a player who changes hands the ball over."""

    def __init__(self, home: Side, away: Side, rng: Random, whys: list[Why] | None) -> None:
        self.rules = home.rules
        self.sides = (home, away)
        self.attack, self.defence = home, away
        self.holder = NOBODY
        self.ball = 0
        self.lane = CENTRE
        """As the attack sees it."""
        self.on_break = False
        self.incidents = Incidents(home, away, rng)
        self._passer = NOBODY
        self._events = home.events
        self.rng = rng
        self._random = rng.random
        self._whys = whys
        self._has_shapes = (
            len(home.rules.instructions.shapes) - list(home.rules.instructions.shapes.values()).count(0) > 1
        )

    @property
    def distance(self) -> int:
        """The steps from the ball to the goal that is being attacked."""
        return GOAL_LINE - self.ball * self.attack.direction

    def miss_chance(self) -> float:
        """That a shot from here goes wide, if it is not blocked."""
        return miss_chance(self.attack, self.holder, self.attack.field[self.holder].skills[THROWING], self.distance)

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
        self.ball, self.lane, self.on_break, self._passer = 0, CENTRE, False, NOBODY
        self._events.append(Event(minute, Kind.KICKOFF, winner, self.attack.field[self.holder].number))
        if self._whys is not None:
            all_in = [
                reckon(self.sides[side], slot, TOUGHNESS, SCRAMBLE, minute, roll, scale)
                for *_, side, slot, roll in sorted(tries, reverse=True)
            ]
            self._whys.append(Why(None, [], all_in))

    def go_on(self, minute: int) -> None:
        """One tick of open play."""
        rules, attack, defence, holder, random = self.rules, self.attack, self.defence, self.holder, self._random
        distance = GOAL_LINE - self.ball * attack.direction
        lane, on_break, told, zone = self.lane, self.on_break, attack.tactics, ZONES[distance]
        move, mates, defenders = make_up_minds(attack, defence, holder, distance, lane, random)
        plays = menu(rules, move, zone, lane, attack.lane, told.length, told.shooting)
        play, shape = pick_play(plays, attack.field[holder], random), defence.shapes.pick(random)
        fares, steps = play.fares(shape), play.gain(distance, on_break)
        aimed = targets(rules, attack.roles, holder, move, play.course, ZONES[distance - steps], lane, attack.lane)
        target, named = aimed.pick(random), (play.key, shape, fares) if self._has_shapes else _UNNAMED
        if move == PASS and attack.team.hero:
            target = self._picked_out(attack.team.hero, aimed) or target
        if self._whys is not None:
            self._note_guesses(self._whys, move, mates, defenders)

        first, second, third, fourth = defenders
        right = first == move, second == move, third == move, fourth == move
        if True not in right or not (rivals := challengers(rules, defence.roles, move, zone, lane, right)).items:
            self._succeed(minute, move, steps, target, NOBODY, named)
            return
        challenger = rivals.at(random())
        shot_from, helpers = (distance, 0) if move == SHOT else (0, mates.count(move) - 1)
        contest = open_contest(
            play, fares, shot_from, lane, attack.lane, on_break, attack.team.offence, helpers, right.count(True) - 1
        )
        self.settle(minute, play, target, challenger, self._challenge(minute, contest, challenger), named)

    def settle(self, minute: int, play: SetPlay, target: Target, challenger: int, won: bool, named: Named) -> None:
        """All that follows from a challenge."""
        attack, defence, random, move = self.attack, self.defence, self._random, play.move
        handler, rival = attack.field[self.holder], defence.field[challenger]
        if won:
            self._succeed(minute, move, play.gain(self.distance, self.on_break), target, rival.number, named)
        elif move != SHOT and random() < self.rules.incidents.foul * defence.boost.fouls * rival.fouls:
            self._record(minute, Kind.FOUL, handler.number, NOBODY, rival.number, 0, named)
            self.on_break = False
            self.incidents.punish(defence, rival, minute)
        else:
            mate = attack.field[target.slot].number if move == PASS else NOBODY
            self._record(minute, _FAILURE[move], handler.number, mate, rival.number, 0, named)
            self._lose(minute, move, challenger, named[1])
        chance = random()
        if chance < self.incidents.any_chance:
            self.incidents.befall(chance, ((attack, handler), (defence, rival)), minute)

    def take_penalty(self, tick: int, minute: int, side: Side, slot: int, even: bool) -> bool:
        """A shot from one step out, against the other side's best blocker. In an `even` one, only the rolls count."""
        self.attack, self.defence, self.holder = side, self.sides[1 - side.index], slot
        keeper = max(range(SLOTS), key=lambda slot: self.defence.strength(slot, BLOCKING, DEFENCE, minute))
        if self._whys is not None:
            self._whys.append(Why(SHOT, [], []))
        contest = open_contest(playbook(self.rules)["shot"], 0, 1, CENTRE, side.lane, False, side.team.offence)
        if even:
            lead = Challenge(contest, side, slot, self.defence, keeper, CENTRE, minute).lead
            contest = replace(contest, edges={"initiative": contest.edge - lead})
        scored = self._challenge(minute, contest, keeper)
        kind = Kind.PENALTY_SCORED if scored else Kind.PENALTY_SAVED
        taker, rival = side.field[slot].number, self.defence.field[keeper].number
        self._events.append(Event(tick, kind, side.index, taker, NOBODY, rival, (GOAL_LINE - 1) * side.direction))
        return scored

    def _challenge(self, minute: int, contest: Contest, challenger: int) -> bool:
        """Whether the ballhandler wins."""
        challenge = Challenge(contest, self.attack, self.holder, self.defence, challenger, self.lane, minute)
        random = self._random
        ours, theirs = int(random() * OUTCOMES) + 1, int(random() * OUTCOMES) + 1
        if whys := self._whys:
            whys[-1] = whys[-1]._replace(reckonings=challenge.explain(ours, theirs), chance=challenge.chance())
        return challenge.won(ours, theirs)

    def _succeed(self, minute: int, move: int, steps: int, target: Target, beaten: int, named: Named) -> None:
        """Nobody has stopped him."""
        attack, mate = self.attack, NOBODY
        actor, self.on_break = attack.field[self.holder].number, False
        if move == SHOT:
            self._shoot(minute, beaten, named)
            return
        self.ball += steps * attack.direction
        self.holder, self.lane = target
        if move == PASS:
            self._passer, mate = actor, attack.field[self.holder].number
        self._record(minute, _SUCCESS[move], actor, mate, beaten, 0, named)

    def _shoot(self, minute: int, beaten: int, named: Named) -> None:
        attack, defence, distance, shooter = self.attack, self.defence, self.distance, self.attack.field[self.holder]
        if self._happens(self.miss_chance()):
            collector = challengers(self.rules, defence.roles, SHOT, NEAR_GOAL, CENTRE).pick(self._random)
            self.ball, self.lane = self.ball - self.rules.shots.clearance * attack.direction, CENTRE
            self._record(
                minute, Kind.SHOT_MISSED, shooter.number, NOBODY, defence.field[collector].number, distance, named
            )
            self._turn_over(collector)
            return
        assist = NOBODY if self._passer == shooter.number else self._passer
        self.ball, self.holder = GOAL_LINE * attack.direction, NOBODY
        attack.goals += 1
        attack.revision += 1
        self._record(minute, Kind.GOAL, shooter.number, assist, beaten, distance, named)

    def _lose(self, minute: int, move: int, challenger: int, shape: str) -> None:
        """The challenger has won, and fairly."""
        if move == SHOT and self._happens(self.rules.shots.rebound):
            self.holder = gatherers(self.rules, self.attack.roles).pick(self._random)
            self.on_break, self._passer = False, NOBODY
            self._record(minute, Kind.REBOUND, self.attack.field[self.holder].number, NOBODY, NOBODY, 0, _UNNAMED)
            return
        self._turn_over(challenger)
        if move != SHOT and self._happens(self.rules.fast_break.chance.get(shape, 0.0)):
            self.on_break = True
            self._record(minute, Kind.FAST_BREAK, self.attack.field[challenger].number, NOBODY, NOBODY, 0, _UNNAMED)

    def _picked_out(self, hero: Hero, aimed: Options[Target]) -> Target | None:
        """The forecast leaves this out, since it changes who has the ball far more than what comes of it."""
        slot = self.attack.hero_slot()
        his = Options((target, odds) for target, odds in aimed.odds.items() if target.slot == slot)
        chance = hero.sought + self.rules.standing.calling_for_it * self.attack.involved
        return his.pick(self._random) if his.items and self._happens(chance) else None

    def _turn_over(self, holder: int) -> None:
        self.attack, self.defence, self.holder = self.defence, self.attack, holder
        self.lane, self.on_break, self._passer = -self.lane, False, NOBODY

    def _happens(self, chance: float) -> bool:
        """What cannot happen draws no random number."""
        return chance > 0.0 and self._random() < chance

    def _record(self, minute: int, kind: Kind, actor: int, mate: int, rival: int, value: int, named: Named) -> None:
        side, lane, (play, defence, matchup) = self.attack.index, self.lane * self.attack.direction, named
        self._events.append(
            quick_event((minute, kind, side, actor, mate, rival, self.ball, value, lane, play, defence, matchup))
        )

    def _note_guesses(self, whys: list[Why], move: int, mates: list[int], defenders: list[int]) -> None:
        guesses = [
            Guess(side.index, side.field[slot].number, guess)
            for side, expected in ((self.attack, mates), (self.defence, defenders))
            for slot, guess in enumerate(expected)
            if not (side is self.attack and slot == self.holder)
        ]
        whys.append(Why(move, guesses, [], miss=self.miss_chance() if move == SHOT else 0.0))
