"""Who is on the field, who is on the bench, and how much energy each has. The engine and replays share this."""

from typing import Generic, NamedTuple, TypeVar

from shockball_desktop.domain.tactics import SLOTS, STACKED


class EnergyRates(NamedTuple):
    """As in the rules' `energy`."""

    drain: float
    drain_per_point: float
    regain: float
    regain_per_point: float
    headroom: float


class Runner:
    """A player's energy. It changes at a steady rate between changes, so it is worked out only when asked for."""

    __slots__ = ("ceiling", "drain", "level", "minutes", "number", "playing", "rate", "regain", "since", "spent")

    def __init__(self, rates: EnergyRates, number: int, energy: float, endurance: float) -> None:
        drain, drain_per_point, regain, regain_per_point, headroom = rates
        self.number = number
        self.drain = drain - drain_per_point * endurance
        self.regain = regain + regain_per_point * endurance
        self.ceiling = energy + headroom if energy + headroom < 100.0 else 100.0
        self.level = energy
        self.since = 0
        self.rate = 0.0
        self.playing = False
        self.minutes = 0
        self.spent = 0.0

    def energy(self, minute: int) -> float:
        level = self.level + self.rate * (minute - self.since)
        return 0.0 if level < 0.0 else self.ceiling if level > self.ceiling else level

    def work(self, minute: int) -> tuple[int, float]:
        """The minutes that he has played and the energy that he has spent."""
        if not self.playing:
            return self.minutes, self.spent
        return self.minutes + minute - self.since, self.spent + self.level - self.energy(minute)

    def settle(self, minute: int, playing: bool, rate: float) -> None:
        """Count the time up to this minute, and go on at a new rate."""
        level = self.energy(minute)
        if self.playing:
            self.minutes += minute - self.since
            self.spent += self.level - level
        self.level, self.since, self.playing, self.rate = level, minute, playing, rate


R = TypeVar("R", bound=Runner)


class Stacks(Generic[R]):
    """Four slots, each with one player on the field and one on the bench."""

    __slots__ = ("bench", "field", "pace")

    def __init__(self, roster: list[R], pace: float) -> None:
        self.field = roster[:SLOTS]
        self.bench = roster[SLOTS:STACKED]
        self.pace = pace
        """Multiplies the drain."""
        self.set_pace(pace, 0)

    def set_pace(self, pace: float, minute: int) -> None:
        self.pace = pace
        for runner in self.field:
            runner.settle(minute, True, -runner.drain * pace)

    def rotate(self, slot: int, minute: int) -> None:
        going, coming = self.field[slot], self.bench[slot]
        self.field[slot], self.bench[slot] = coming, going
        going.settle(minute, False, going.regain)
        coming.settle(minute, True, -coming.drain * self.pace)

    def replace(self, going: R, coming: R, minute: int) -> None:
        """A player leaves the match for good, from the field or from the bench."""
        playing = going.playing
        line = self.field if playing else self.bench
        line[line.index(going)] = coming
        going.settle(minute, False, 0.0)
        coming.settle(minute, playing, -coming.drain * self.pace if playing else 0.0)

    def slot_of(self, runner: R) -> int:
        return (self.field if runner.playing else self.bench).index(runner)
