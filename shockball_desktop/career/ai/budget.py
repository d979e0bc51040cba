"""What a computer club, or an assistant, allows itself to spend."""

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN


def running_surplus(world: World, club: Club, division: int) -> float:
    """A season's income in a division, less all costs but contracts."""
    costs = (
        money.staff_cost(world, club, division) + money.upkeep(world.rules, club) + money.research_upkeep(world, club)
    )
    if division == club.division:
        costs += holdings.total_upkeep(world, club)
    return money.season_income(world, club, division) - costs


def spare_cash(world: World, club: Club) -> int:
    """What is available beyond a reserve, and beyond this season's takings, which must pay for the next."""
    state = world.state
    earned = running_surplus(world, club, club.division) * (
        1.0 if state.reviewed else world.rules.ai.takings_kept * (1 - state.days_left / state.days)
    )
    kept = world.rules.ai.reserve * money.ordinary_income(world, club.division) + earned
    # Renewals are already held back from the Available Budget, and are what the takings are for.
    renewals = add_up(
        [one.price for one in world.club_contracts[club.id] if one.first_season > state.season and one.status in OPEN]
    )
    return within_limits(world, club, int(money.available(world, club) + min(renewals, earned) - kept))


def within_limits(world: World, club: Club, amount: int) -> int:
    """The user's assistants leave the cash that they were told to."""
    floor = world.manager.least_cash if club.id == world.manager.club else 0
    return min(amount, money.available(world, club) - floor)


def price_limit(world: World, club: Club, amount: int) -> int:
    """They also keep to the price that they were given."""
    most = world.manager.most_price if club.id == world.manager.club else None
    return amount if most is None else min(amount, most)
