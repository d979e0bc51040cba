"""The ledger, and what clubs earn and spend apart from contracts."""

from math import exp

from shockball_desktop.career.balance import ESTATE, FACILITIES, GATE, INCOME
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.news.desk import tell
from shockball_desktop.career.state import CUP, Fixture
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.contract import OPEN
from shockball_desktop.domain.credits import short_credits
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.galaxy.balance import COACHES, RESEARCH, WORLDS
from shockball_desktop.text.translate import tr

_LEAST_SPONSORSHIP = 0.1


def pay(world: World, club: Club, amount: int, reason: Reason, player: int | None = None) -> None:
    """The only way that a club's cash changes. Spending is negative."""
    if amount:
        club.cash += amount
        state = world.state
        world.outbox.append(Entry(world.next_id("entry"), club.id, state.season, state.week, amount, reason, player))


def available(world: World, club: Club) -> int:
    """The Available Budget: the Potential Budget less all open offers."""
    return club.cash - add_up([offer.price for offer in world.club_contracts[club.id] if offer.status in OPEN])


def check_affordable(world: World, club: Club, cost: int, what: str) -> None:
    if cost > (budget := available(world, club)):
        raise Refusal(
            tr("{what} costs {cost:,}, and the Available Budget is {budget:,}.", what=what, cost=cost, budget=budget),
            tr("Save up for it."),
        )


def committed(world: World, club: Club, season: int) -> int:
    """What a club has offered, signed or still owes for a season."""
    return add_up([contract.price for contract in world.club_contracts[club.id] if contract.covers(season)])


def ordinary_income(world: World, division: int) -> float:
    return world.by_division(INCOME.season, division)


def fair_ticket(world: World, division: int) -> int:
    return round(world.by_division(GATE.ticket, division))


def seats(club: Club) -> int:
    return GATE.seats[club.level(Facility.STADIUM) - 1]


def demand(world: World, club: Club, ticket: int) -> float:
    """How many would come to a league match at this price, form aside."""
    return club.fans * exp(1 - ticket / fair_ticket(world, club.division))


def crowd(world: World, club: Club, *, cup: bool = False, ticket: int | None = None) -> int:
    wanting = demand(world, club, club.ticket if ticket is None else ticket) * (GATE.cup if cup else 1.0)
    return min(seats(club), int(wanting * (1 + GATE.form * (club.form.count("W") - club.form.count("L")))))


def take_gate(world: World, fixture: Fixture) -> None:
    """The home club keeps the gate. At the final, each club sells tickets to its own fans."""
    for club in map(world.clubs.__getitem__, fixture.clubs if fixture.is_final else [fixture.home]):
        fans = crowd(world, club, cup=fixture.competition == CUP)
        fixture.attendance += fans
        pay(world, club, fans * club.ticket, Reason.GATE)
        greed = club.ticket / fair_ticket(world, club.division) - 1
        world.backrooms[club.id].greed = greed
        club.fans -= int(club.fans * min(0.5, GATE.greed * greed / (world.state.clubs_per_division - 1)))


def sponsorship(world: World, division: int) -> float:
    """For a season. It makes up an ordinary income, however many home matches a division of this size has."""
    income = ordinary_income(world, division)
    gate = (world.state.clubs_per_division - 1) * world.by_division(GATE.fans, division) * fair_ticket(world, division)
    return max(_LEAST_SPONSORSHIP * income, income * (1 - INCOME.prizes - WORLDS.home_share) - gate)


def standing_share(world: World, position: int) -> float:
    """From 1 for the champion to -1 for the last club."""
    return 1 - 2 * (position - 1) / (world.state.clubs_per_division - 1)


def league_prize(world: World, division: int, position: int) -> int:
    tilt = 1 + INCOME.prize_tilt * standing_share(world, position)
    return int(round(ordinary_income(world, division) * INCOME.prizes * tilt, -3))


def season_income(world: World, club: Club, division: int | None = None) -> int:
    """What it can expect in a whole season, in its own division or in another."""
    if division not in (None, club.division):
        return int(ordinary_income(world, division or club.division))
    gate = (world.state.clubs_per_division - 1) * min(seats(club), demand(world, club, club.ticket)) * club.ticket
    prizes = ordinary_income(world, club.division) * INCOME.prizes
    return int(gate + sponsorship(world, club.division) + prizes + holdings.total_income(world, club))


def upkeep(club: Club) -> float:
    """For a season."""
    return add_up([facility.upkeep * level for facility, level in zip(FACILITIES.values(), club.levels, strict=True)])


def staff_cost(world: World, club: Club, division: int) -> float:
    """For a season, its head coach included."""
    return ordinary_income(world, division) * INCOME.staff + coach_wage(world.coaches[club.id])


def coach_wage(coach: HeadCoach) -> float:
    least, most = COACHES.wage
    return least + (most - least) * coach.ability


def research_upkeep(world: World, club: Club) -> float:
    levels = world.backrooms[club.id].levels
    return RESEARCH.upkeep * (add_up(levels) - len(levels))


def weekly_sums(world: World, club: Club) -> dict[Reason, int]:
    weeks = world.state.weeks
    return {
        Reason.SPONSORS: int(sponsorship(world, club.division) / weeks),
        Reason.FAN_WORLDS: int(holdings.total_income(world, club) / weeks),
        Reason.STAFF: -int(staff_cost(world, club, club.division) / weeks),
        Reason.UPKEEP: -int((upkeep(club) + research_upkeep(world, club)) / weeks),
        Reason.WORLDS_UPKEEP: -int(holdings.total_upkeep(world, club) / weeks),
        Reason.INTEREST: int(min(0, club.cash) * ESTATE.interest),
    }


def settle_week(world: World) -> None:
    for club in world.clubs.values():
        for reason, amount in weekly_sums(world, club).items():
            pay(world, club, amount, reason)
        if club.id == world.manager.club and club.cash < 0 and world.state.week % 4 == 1:
            body = tr(
                "The account stands at {cash}. Debt costs {interest:.1%} a week, and you can make no offers. "
                "Sell a player or a building, wait for income, or ask the league for a rescue.",
                cash=short_credits(club.cash),
                interest=ESTATE.interest,
            )
            tell(world, "The board", tr("The club is in debt"), body, "office", urgent=True)


def levy(world: World, club: Club) -> int:
    """What the league takes from a hoard at the turn of the season."""
    return int(ESTATE.levy * max(0, club.cash - ESTATE.levy_above * ordinary_income(world, club.division)))
