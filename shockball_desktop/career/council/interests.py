"""What each club stands to gain from a law, and how many votes it has."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.people import targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.realms import Law, Perk
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.rules.laws import value_of

_FOLLOWERS_A_VOTE = 1000
"""In thousands."""
_SAFE = -100.0


def votes(world: World, club: int) -> int:
    """One for each million followers."""
    following = add_up([one.following for one in (holdings.home(world, club), *world.colonies[club])])
    return max(1, round(following / _FOLLOWERS_A_VOTE * (1 + perks.perk(world, club, Perk.VOTES))))


def interests(world: World, law: Law) -> dict[int, float]:
    """Each club's in a higher value, from -1 to 1: the votes of those who would gain less, less those who gain more."""
    measure = _measure(world, law)
    measured = {club.id: (measure(club), votes(world, club.id)) for club in world.clubs.values()}
    everyone = add_up([count for _, count in measured.values()])
    return {
        club: add_up([count * ((own > other) - (own < other)) for other, count in measured.values()]) / everyone
        for club, (own, _) in measured.items()
    }


def credits_at_stake(world: World, club: Club, law: Law, new: float) -> int | None:
    """What the change would bring it in a season like the last, for a law whose effect is a sum of money."""
    old = value_of(world.rules, law)
    if law is Law.PRIZE_SPLIT:
        pot = money.ordinary_income(world, targets.coming_division(world, club)) * world.rules.income.prizes
        return int(pot * (new - old) * money.standing_share(world, targets.rank(world, club)))
    if law is Law.WAGE_CEILING:
        before, after = (money.wage_taxes(world, club.division, ceiling)[club.id] for ceiling in (old, new))
        return after - before
    if law is Law.COLONY_DUES:
        count = len(world.colonies[club.id])
        return int((old - new) * count * (count - 1) * world.by_division(world.rules.planets.appeal, club.division))
    return None


def _measure(world: World, law: Law) -> Callable[[Club], float]:
    """The more of this a club has, the higher it wants the law."""
    if law not in (Law.PRIZE_SPLIT, Law.PARACHUTE):
        return partial(_MEASURES[law], world)
    divisions = targets.coming_divisions(world)
    strengths = {club.id: targets.strength(world, club) for club in world.clubs.values()}

    def edge(club: Club) -> float:
        """In strength, over the clubs that it will play next season."""
        return strengths[club.id] - fmean(own for one, own in strengths.items() if divisions[one] == divisions[club.id])

    def risk(club: Club) -> float:
        return -edge(club) if divisions[club.id] < world.state.divisions else _SAFE

    return edge if law is Law.PRIZE_SPLIT else risk


def _reserves(world: World, club: Club) -> float:
    overalls = sorted((player.overall for player in world.squads[club.id]), reverse=True)
    return add_up(overalls[STACKED:], 0.0) / (targets.strength(world, club) or 1.0)


_MEASURES: dict[Law, Callable[[World, Club], float]] = {
    Law.SUBSTITUTIONS: _reserves,
    Law.WAGE_CEILING: lambda world, club: (
        money.committed(world, club, world.state.season) / (money.ordinary_income(world, club.division) or 1.0)
    ),
    Law.WINDOW: lambda world, club: club.cash / (money.ordinary_income(world, club.division) or 1.0),
    Law.CUP_PRIZES: targets.strength,
    Law.BANS: lambda world, club: add_up([player.bookings for player in world.squads[club.id]]),
    Law.COLONY_DUES: lambda world, club: -len(world.colonies[club.id]),
    Law.TOUR_FEE: lambda world, club: len(world.colonies[club.id]),
}
