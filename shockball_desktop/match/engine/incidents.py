"""What a challenge can bring besides its outcome: cards, injuries and shock surges."""

from random import Random

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.rigs import Rig
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.side import NEVER, Side
from shockball_desktop.match.events import BOT, Event, Kind
from shockball_desktop.match.rigs import injury_share


class Incidents:
    def __init__(self, home: Side, away: Side, rng: Random) -> None:
        self._rules = rules = home.rules
        self._surges = list(rules.surges.values())
        most_injuries = rules.incidents.injury * max([boost.injuries for boost in rules.boosts.values()])
        self.any_chance = add_up([surge.chance for surge in self._surges]) + most_injuries
        """One draw a challenge decides them all, and a draw above this brings nothing."""
        self._sides = (home, away)
        self._rng = rng
        self.next_calm = NEVER
        """The minute in which a surge next ends."""
        self.asking = False
        """Whether a coach has been asked who replaces an injured player."""

    def befall(self, chance: float, involved: tuple[tuple[Side, Athlete], ...], minute: int) -> None:
        rules = self._rules
        for level, surge in enumerate(self._surges):
            chance -= surge.chance
            if chance < 0.0:
                self.start_surge(self._rng.choice(self._sides), level, minute)
                return
        side, athlete = self._rng.choice(involved)
        vulnerable = athlete.playing and athlete.player.id != BOT and not side.team.protected
        if vulnerable and chance < rules.incidents.injury * side.boost.injuries * injury_share(
            rules, _rig(side, athlete)
        ):
            days = self._rng.choice(rules.incidents.injury_days)
            side.events.append(Event(minute, Kind.INJURY, side.index, athlete.number, value=days))
            side.injured = athlete
            self.asking = side.consulted and side.subs_left > 0 and len(side.reserves) > 1
            if not self.asking:
                self.replace_injured(minute)

    def replace_injured(self, minute: int) -> None:
        """With the best reserve, where no coach has chosen one."""
        self.asking = False
        for side in self._sides:
            if side.injured:
                self._replace(side, side.injured, minute, side.reserves if side.subs_left else [])

    def punish(self, side: Side, athlete: Athlete, minute: int) -> None:
        """The referee's answer to a foul. A bot takes the place of a player who is sent off."""
        chance, rules = self._rng.random(), self._rules.incidents
        if chance >= rules.sending_off + rules.booking or side.team.protected:
            return
        if athlete.booked or chance < rules.sending_off:
            side.events.append(Event(minute, Kind.SENT_OFF, side.index, athlete.number))
            self._replace(side, athlete, minute, [])
        else:
            athlete.booked = True
            side.events.append(Event(minute, Kind.BOOKING, side.index, athlete.number))

    def start_surge(self, side: Side, level: int, minute: int) -> None:
        surge = self._surges[level]
        if surge.strength >= side.surge:
            side.surge, side.surge_ends = surge.strength, minute + surge.minutes + 1
            side.events.append(Event(minute, Kind.SURGE, side.index, value=level))
            self.calm(minute)

    def calm(self, minute: int) -> None:
        """End the surges whose time is up."""
        for side in self._sides:
            if minute >= side.surge_ends:
                side.surge, side.surge_ends = 1.0, NEVER
        self._reweigh()
        self.next_calm = min(side.surge_ends for side in self._sides)

    def _replace(self, side: Side, going: Athlete, minute: int, reserves: list[Athlete]) -> None:
        slot = side.slot_of(going)
        coming = max(reserves, key=lambda athlete: athlete.player.rating(side.roles[slot]), default=None)
        if coming is None:
            coming = side.enlist_bot(self._rng)
        side.bring_on(coming, going, minute)
        side.events.append(Event(minute, Kind.REPLACEMENT, side.index, coming.number, going.number))
        if coming.player.id == BOT and side.bench[slot].player.id != BOT:
            side.change(slot, minute)
            side.schedule_changes()
        self._reweigh()

    def _reweigh(self) -> None:
        for side in self._sides:
            side.weigh(self._sides[1 - side.index])


def _rig(side: Side, athlete: Athlete) -> Rig:
    return side.team.rigs[list(Role).index(side.roles[side.slot_of(athlete)])]
