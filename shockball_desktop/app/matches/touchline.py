"""The user beside his match: coaching or calling, what the game is waiting for, and the clock that runs meanwhile."""

from dataclasses import asdict
from enum import StrEnum
from typing import Any

from shockball_desktop.app.matches import views
from shockball_desktop.app.matches.broadcast import Live
from shockball_desktop.app.matches.half_time import HalfTimeChoice, talk
from shockball_desktop.domain.calls import CAUTIOUS_DEFENCE, NO_CALL, cautious_play
from shockball_desktop.domain.clocks import AtGameLimit, AtLimit
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.names import surname
from shockball_desktop.match.analysis.evidence import Evidence
from shockball_desktop.match.analysis.plan_review import so_far
from shockball_desktop.match.calling.clock import ClockRules, CoachClock, Phase, Ruling
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.calling.verdict import verdict
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.playbook import own_playbook
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.setup import Hero
from shockball_desktop.text.translate import tr

_CLOCKS = ("clock", "second_clock")


class Mode(StrEnum):
    COACH = "coach"
    CALL = "call"


class Touchline:
    """With two people at one keyboard, it speaks for whichever of them the game is waiting for."""

    def __init__(self, live: Live, side: int) -> None:
        self._live, self.match = live, live.match
        self.sides = (HOME, AWAY) if live.match.setup.two_callers else (side,)
        self.coached = side
        """The one that orders go to while nobody is asked for a call or a replacement."""
        self.rules, self.plays = live.match.rules, views.play_views(live.match.rules, own=self.hero is not None)
        kept = live.touchline
        self.mode = Mode(kept["mode"]) if "mode" in kept else Mode.COACH if self.match.tick else None
        """None until he has chosen."""
        self.clocks = {
            one: CoachClock.read(kept[key]) for one, key in zip(self.sides, _CLOCKS, strict=False) if kept.get(key)
        }
        self.own_call: int | None = None
        """The tick of the last call that he made himself, and not the clock for him."""
        self._forced = False
        self._kept_second = 0

    @property
    def two_people(self) -> bool:
        return len(self.sides) > 1

    @property
    def hero(self) -> Hero | None:
        """The user's player, if he is only that. He then calls his own moments, and gives no other orders."""
        return self.match.sides[self.coached].team.hero

    def own_part(self) -> views.OwnPart:
        return views.own_part(self.match, self.coached, self._live.task)

    @property
    def side(self) -> int:
        """The one with the ball calls first."""
        if not self.two_people:
            return self.coached
        asked = [side for side in self.sides if self.match.sides[side].injured]
        if self.mode is Mode.CALL and (attack := self.match.standing()[-1]):
            asked += [side for side in (attack[0], 1 - attack[0]) if side not in self.match.duel(side).calls]
        return next(iter(asked), self.coached)

    @property
    def clock(self) -> CoachClock | None:
        return self.clocks.get(self.side)

    @property
    def rival_coach(self) -> str:
        return surname(self._live.coach_names[1 - self.side]) if self._live.coach_names[1 - self.side] else ""

    def team_name(self, side: int) -> str:
        return self.match.sides[side].team.name

    @property
    def tick(self) -> int:
        return self.match.tick

    def so_far(self) -> list[tuple[str, Evidence]]:
        """What has come of each of the side's team instructions."""
        return so_far(self._live.timeline, self.side)

    def view(self) -> views.LiveMatch:
        return views.live_match(self.match, self.side)

    @property
    def at_half_time(self) -> bool:
        return self._live.frames[self.tick].whistle is Kind.HALF_TIME and not (
            self.two_people or self.match.over or self.hero
        )

    def half_time(self) -> list[HalfTimeChoice]:
        self._live.half_time_advice, choices = talk(self.match, self._live.timeline, self.side)
        return choices

    def calls(self) -> views.CallMenu | None:
        situation = self.situation
        return views.call_menu(self.match, self.side, situation) if situation else None

    def standing(self) -> views.CallerStanding:
        return views.caller_standing(self.match, self.side)

    def verdict(self, frame: Frame) -> str:
        """On his call in that frame, if there is anything to say."""
        if not (frame.exchange and frame.outcome) or self.two_people:
            return ""
        his_own = self.own_call == frame.tick
        return verdict(
            own_playbook(self.rules), frame.exchange, frame.outcome, self.side, his_own=his_own, forced=self._forced
        )

    @property
    def must_call(self) -> bool:
        return self.situation is not None

    @property
    def situation(self) -> Situation | None:
        """What he must call on before the match can go on."""
        if self.mode is not Mode.CALL or self.side in self.match.duel(self.side).calls:
            return None
        return self.match.situation(self.side)

    @property
    def injured(self) -> views.LivePlayer | None:
        """The player for whom he is asked to name a replacement."""
        injured = self.match.sides[self.side].injured
        return views.live_players(self.match, [injured])[0] if injured else None

    @property
    def phase(self) -> Phase | None:
        """None when he has nothing left to decide."""
        match = self.match
        if self.mode is None or match.over or match.tick > match.minute:
            return None
        whistle = self._live.frames[match.tick].whistle
        if whistle is Kind.SHOOT_OUT:
            return None
        return Phase.RESPONSE if self.injured else Phase.SETUP if whistle or not match.tick else Phase.TURN

    @property
    def holds(self) -> bool:
        """Whether the match must stop for him now."""
        attending = self.clock is not None or (self.mode is Mode.CALL and not self.hero)
        return bool(self.injured or self.situation or (attending and self.phase is Phase.SETUP))

    def start(self, mode: Mode, rules: ClockRules | None) -> None:
        self.clocks = {side: CoachClock(rules) for side in self.sides if rules}
        self.switch(mode)

    def switch(self, mode: Mode) -> None:
        """Hand the calls over, or take them over."""
        self._consult(mode)
        self.mode = mode
        self._keep()

    def check(self, **order: Any) -> None:
        """Another substitution could use up the last one, or the last reserve, and leave the question no answer."""
        self.match.check(Order(self.side, **order))
        if (injured := self.injured) and order.get("going") not in (None, injured.number):
            raise Refusal(tr("{player} is injured.", player=injured.name), tr("Replace him first."))

    def give(self, **order: Any) -> None:
        self.check(**order)
        self._live.give(Order(self.side, **order))
        self._consult(self.mode)

    def call(self, call: str, receiver: int | None = None) -> None:
        self._call(call, receiver)
        self.own_call = self.match.tick + 1

    def _call(self, call: str, receiver: int | None = None) -> None:
        if self.injured:
            self.replace(self.reserves[0])
        self._forced = (situation := self.situation) is not None and len(situation.plays) == 1
        self.give(call=call, receiver=receiver)

    @property
    def reserves(self) -> tuple[views.LivePlayer, ...]:
        """Those who could replace the injured player, the best for his place first."""
        side = self.match.sides[self.side]
        role = side.roles[side.slot_of(side.injured)] if side.injured else None
        best_first = sorted(side.reserves, key=lambda one: -one.player.rating(role or one.role))
        return views.live_players(self.match, best_first)

    def replace(self, coming: views.LivePlayer) -> None:
        if injured := self.injured:
            self.give(going=injured.number, coming=coming.number)

    def open_phase(self) -> Phase | None:
        """Set the clock to what the game is now waiting for."""
        phase = self.phase
        for clock in self.clocks.values():
            if clock is not self.clock:
                clock.stop()
        if self.clock and phase:
            self.clock.begin(phase, self.match.tick)
            self.clock.extra_time = self.match.minute >= self.match.rules.match.full_time
        return phase

    def wait(self, now: float) -> tuple[Ruling, bool] | None:
        """Given the time while the game waits. At a limit it acts, and returns the ruling and whether to play on."""
        clock, phase = self.clock, self.open_phase()
        if clock is None or phase is None:
            return None
        ruling = clock.tell(now)
        # Each second is saved, so that a crash gives back less than one.
        if (second := int(clock.game_used) - int(clock.break_left)) != self._kept_second or ruling:
            self._kept_second = second
            self._keep()
        return (ruling, self._obey(ruling, phase)) if ruling else None

    def stop_waiting(self) -> None:
        if self.clocks and not self.match.over:
            for clock in self.clocks.values():
                clock.stop()
            self._keep()

    def leave(self) -> None:
        """Unlike playing on, this does not end a break."""
        if not self.match.over and self.mode:
            self._keep()

    def take_break(self) -> None:
        if self.clock:
            self.clock.take_break()
            self._keep()

    def _obey(self, ruling: Ruling, phase: Phase) -> bool:
        ours, theirs = self.match.sides[self.side], self.match.sides[1 - self.side]
        # A side that is ahead has no reason to hurry the match, so it lets a time-out go.
        claimed = ruling is AtLimit.TIME_OUT and theirs.goals + theirs.brought <= ours.goals + ours.brought
        if ruling is AtGameLimit.FORFEIT:
            self.give(forfeit=True)
        elif ruling is AtGameLimit.END_TURN or claimed:
            if self.situation:
                self._call(NO_CALL)
        elif ruling is AtLimit.AUTOMATIC_CALL:
            if phase is Phase.RESPONSE:
                self.replace(self.reserves[0])
                return self.situation is None
            if situation := self.situation:
                attacking = situation.attack.index == self.side
                self._call(cautious_play(situation.plays, situation.distance) if attacking else CAUTIOUS_DEFENCE)
        elif ruling is not AtGameLimit.AUTOMATIC_CHANGES:
            return False
        return True

    def _consult(self, mode: Mode | None) -> None:
        """An assistant who coaches also replaces the injured, unless the user is there calling."""
        if self.hero and self.match.open and self.match.sides[self.side].involved != (mode is Mode.CALL):
            self._live.give(Order(self.side, involved=mode is Mode.CALL))
        for side in () if self.hero else self.sides:
            wanted = mode is Mode.CALL or not self.match.delegated[side]
            if wanted != self.match.sides[side].consulted and self.match.open:
                self._live.give(Order(side, consult=wanted))

    def _keep(self) -> None:
        clocks = {
            key: asdict(self.clocks[side]) if self.clocks else None
            for side, key in zip(self.sides, _CLOCKS, strict=False)
        }
        self._live.keep_touchline({"mode": self.mode or Mode.COACH, **clocks})
