"""The Council, and the rules that it can change."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, TypeVar

from shockball_desktop.domain.ranges import Share
from shockball_desktop.domain.realms import Law
from shockball_desktop.rules.fields import Money, length, rule, within
from shockball_desktop.rules.section import Conflict, Section
from shockball_desktop.text.translate import tr

T = TypeVar("T")
_Steps = Annotated[tuple[T, ...], length(1, 6)]

LAW_KEYS = {
    Law.PRIZE_SPLIT: "income.prize_tilt",
    Law.SUBSTITUTIONS: "match.substitutions",
    Law.WAGE_CEILING: "income.wage_ceiling",
    Law.WINDOW: "deals.last_week",
    Law.PARACHUTE: "income.parachute",
    Law.CUP_PRIZES: "income.cup_round",
    Law.BANS: "league.bookings_for_a_ban",
    Law.COLONY_DUES: "planets.upkeep_per_colony",
    Law.TOUR_FEE: "touring.fee",
}
"""The rule that each law sets."""


class LawRules(Section, frozen=True):
    """The values that the Council can give each rule, lowest first. It leaves alone a rule that has any other."""

    prize_split: Annotated[_Steps[Share], rule("For income.prize_tilt.")]
    substitutions: Annotated[_Steps[Annotated[int, within(0, 3)]], rule("For match.substitutions.")]
    wage_ceiling: Annotated[_Steps[Annotated[float, within(0.5, 100)]], rule("For income.wage_ceiling.")]
    window: Annotated[_Steps[Annotated[int, within(1, 100)]], rule("For deals.last_week.")]
    parachute: Annotated[_Steps[Share], rule("For income.parachute.")]
    cup_prizes: Annotated[_Steps[Annotated[float, within(0, 10**9)]], rule("For income.cup_round.")]
    bans: Annotated[_Steps[Annotated[int, within(1, 100)]], rule("For league.bookings_for_a_ban.")]
    colony_dues: Annotated[_Steps[Money], rule("For planets.upkeep_per_colony.")]
    tour_fee: Annotated[_Steps[Money], rule("For touring.fee.")]

    def steps(self, law: Law) -> tuple[float, ...]:
        steps: tuple[float, ...] = getattr(self, law)
        return steps

    def conflicts(self) -> Iterator[Conflict]:
        for law in Law:
            if any(low >= high for low, high in pairwise(self.steps(law))):
                yield Conflict(law.value, tr("Each value must be higher than the one before it."))


class CouncilRules(Section, frozen=True):
    """The clubs meet each close season. Each leans for or against a motion, from -1 to 1."""

    second_motion: Annotated[Share, rule("The chance that computer clubs put two motions, and not one.")]
    rest: Annotated[int, rule("The seasons that must pass before a law is voted on again.", 0, 50)]
    whim: Annotated[Share, rule("How far a club's leaning can stray from its interest.")]
    caution: Annotated[Share, rule("Taken off every club's leaning, because clubs dislike change.")]
    undecided: Annotated[Share, rule("A club that leans less than this either way decides on the day.")]
    mood: Annotated[
        Share, rule("The most that the mood of the day adds to such a club's chance of a yes, or takes off.")
    ]
    firm: Annotated[Share, rule("A club that leans more than this cannot be lobbied.")]
    lobby_price: Annotated[Money, rule("What it costs to lobby an undecided club, for each of its votes.")]
    most_lobbied: Annotated[int, rule("How many clubs one club may lobby at a meeting.", 0, 50)]
