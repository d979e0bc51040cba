"""The ledger, and what clubs earn and spend apart from contracts."""

from math import exp

from shockball_desktop.career.competitions.state import CUP, Fixture
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.history import Entry, Reason
from shockball_desktop.career.news.kinds.board import InDebt
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.contract import OPEN, Contract
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.realms import Perk
from shockball_desktop.domain.staff import HIRED_POSTS
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr

_FACILITIES = tuple(Facility)


def pay(world: World, club: Club, amount: int, reason: Reason, player: int | None = None) -> None:
    """The only way that a club's cash changes. Spending is negative."""
    if amount:
        club.cash += amount
        state = world.state
        world.outbox.append(Entry(world.next_id("entry"), club.id, state.season, state.week, amount, reason, player))


def due_now(world: World, price: int) -> int:
    """The part of a season's price that is for the days that are left."""
    return price * world.state.days_left // world.state.days


def pay_contract(world: World, contract: Contract) -> int:
    """For the rest of this season."""
    amount = due_now(world, contract.price)
    pay(world, world.clubs[contract.club], -amount, Reason.CONTRACTS, contract.player)
    if player := world.players.get(contract.player):
        player.account += world.rules.contracts.bonus_from(amount)
    return amount


def available(world: World, club: Club) -> int:
    """The Available Budget: the Potential Budget less all open offers, to players and to clubs."""
    offered = add_up([offer.price for offer in world.club_contracts[club.id] if offer.status in OPEN])
    return club.cash - offered - (bid(world, club) if world.deals else 0)


def bid(world: World, club: Club) -> int:
    """What it has offered to other clubs, in deals that wait for their answer."""
    return add_up(
        [
            max(0, one.credits) + one.wage
            for one in world.deals.values()
            if one.proposer == club.id and not one.countered
        ]
    )


def check_affordable(world: World, club: Club, cost: int, price_tag: Phrase) -> None:
    """`price_tag` is a sentence that gives the {cost}."""
    if cost > (budget := available(world, club)):
        cause = f"{price_tag(cost=cost)} {tr('The Available Budget is {budget:,}.', budget=budget)}"
        raise Refusal(cause, tr("Save up for it."))


def committed(world: World, club: Club, season: int) -> int:
    """What a club has offered, signed or still owes for a season."""
    return add_up([contract.price for contract in world.club_contracts[club.id] if contract.covers(season)])


def ordinary_income(world: World, division: int) -> float:
    return world.by_division(world.rules.income.season, division)


def fair_ticket(world: World, division: int) -> int:
    return round(world.by_division(world.rules.gate.ticket, division))


def seats(rules: Ruleset, club: Club) -> int:
    return rules.gate.seats[club.level(Facility.STADIUM) - 1]


def demand(world: World, club: Club, ticket: int) -> float:
    """How many would come to a league match at this price, the fans' mood aside."""
    return club.fans * (1 + perks.perk(world, club.id, Perk.FANS)) * exp(1 - ticket / fair_ticket(world, club.division))


def crowd(world: World, club: Club, *, cup: bool = False, ticket: int | None = None) -> int:
    rules = world.rules
    wanting = demand(world, club, club.ticket if ticket is None else ticket) * (rules.gate.cup if cup else 1.0)
    return min(seats(rules, club), int(wanting * (1 + rules.gate.mood * (world.boardrooms[club.id].fan_mood - 50))))


def overcharge(world: World, club: Club) -> float:
    """How far its tickets are above the fair price, as a share of that price."""
    return club.ticket / fair_ticket(world, club.division) - 1


def parachute(world: World, club: Club, division: int) -> int:
    """What the league pays it for going down to this division."""
    lost = ordinary_income(world, club.division) - ordinary_income(world, division)
    return int(world.rules.income.parachute * max(0.0, lost))


def take_gate(world: World, fixture: Fixture) -> None:
    """The home club keeps the gate. At the final, each club sells tickets to its own fans."""
    for club in map(world.clubs.__getitem__, fixture.clubs if fixture.is_final else [fixture.home]):
        fans = crowd(world, club, cup=fixture.competition == CUP)
        fixture.attendance += fans
        pay(world, club, fans * club.ticket, Reason.GATE)
        greed = overcharge(world, club)
        world.backrooms[club.id].greed = greed
        club.fans -= int(club.fans * min(0.5, world.rules.gate.greed * greed / (world.state.clubs_per_division - 1)))


def sponsorship(world: World, division: int) -> float:
    """For a season. It makes up an ordinary income, however many home matches a division of this size has."""
    rules = world.rules
    income = ordinary_income(world, division)
    gate = (
        (world.state.clubs_per_division - 1)
        * world.by_division(rules.gate.fans, division)
        * fair_ticket(world, division)
    )
    return max(
        rules.income.least_sponsorship * income, income * (1 - rules.income.prizes - rules.planets.home_share) - gate
    )


def standing_share(world: World, position: int) -> float:
    """From 1 for the champion to -1 for the last club."""
    return 1 - 2 * (position - 1) / (world.state.clubs_per_division - 1)


def league_prize(world: World, division: int, position: int) -> int:
    tilt = 1 + world.rules.income.prize_tilt * standing_share(world, position)
    return int(round(ordinary_income(world, division) * world.rules.income.prizes * tilt, -3))


def season_income(world: World, club: Club, division: int | None = None) -> int:
    """What it can expect in a whole season, in its own division or in another."""
    if division not in (None, club.division):
        return int(ordinary_income(world, division or club.division))
    gate = (
        (world.state.clubs_per_division - 1)
        * min(seats(world.rules, club), demand(world, club, club.ticket))
        * club.ticket
    )
    prizes = ordinary_income(world, club.division) * world.rules.income.prizes
    return int(gate + sponsorship(world, club.division) + prizes + holdings.total_income(world, club))


def upkeep(rules: Ruleset, club: Club) -> float:
    """For a season."""
    return add_up(
        [rules.facilities[facility].upkeep * level for facility, level in zip(_FACILITIES, club.levels, strict=True)]
    )


def staff_cost(world: World, club: Club, division: int) -> float:
    """For a season, with the wages of its five posts."""
    wages = add_up([one.wage for post in HIRED_POSTS if (one := world.posts.get((club.id, post)))])
    return (
        ordinary_income(world, division) * world.rules.income.staff
        + wages
        + coach_wage(world.rules, world.coaches[club.id])
    )


def coach_wage(rules: Ruleset, coach: HeadCoach) -> float:
    least, most = rules.coaches.wage
    return least + (most - least) * coach.ability


def research_upkeep(world: World, club: Club) -> float:
    levels = world.backrooms[club.id].levels
    return world.rules.research.upkeep * (add_up(levels) - len(levels))


def weekly_sums(world: World, club: Club) -> dict[Reason, int]:
    weeks = world.state.weeks
    return {
        Reason.SPONSORS: int(sponsorship(world, club.division) / weeks),
        Reason.FAN_WORLDS: int(holdings.total_income(world, club) / weeks),
        Reason.STAFF: -int(staff_cost(world, club, club.division) / weeks),
        Reason.UPKEEP: -int((upkeep(world.rules, club) + research_upkeep(world, club)) / weeks),
        Reason.WORLDS_UPKEEP: -int(holdings.total_upkeep(world, club) / weeks),
        Reason.INTEREST: int(min(0, club.cash) * world.rules.debt.interest),
    }


def settle_week(world: World) -> None:
    for club in world.clubs.values():
        for reason, amount in weekly_sums(world, club).items():
            pay(world, club, amount, reason)
        if club.id == world.manager.club and club.cash < 0 and world.state.week % 4 == 1:
            world.emit(InDebt(club.cash, world.rules.debt.interest, world.may_be_rescued(club)))


def levy(world: World, club: Club) -> int:
    """What the league takes from a hoard at the turn of the season."""
    return int(
        world.rules.income.levy
        * max(0, club.cash - world.rules.income.levy_above * ordinary_income(world, club.division))
    )


def wage_tax(world: World, club: Club, ceiling: float | None = None) -> int:
    """On this season's contracts, under the present ceiling or another. It is paid with the league's prizes."""
    rules = world.rules.income
    allowed = (ceiling or rules.wage_ceiling) * ordinary_income(world, club.division)
    return int(rules.wage_tax * max(0.0, committed(world, club, world.state.season) - allowed))


def wage_taxes(world: World, division: int, ceiling: float | None = None) -> dict[int, int]:
    """What each club of a division receives. Those under the ceiling share what the others pay."""
    owed = {club.id: wage_tax(world, club, ceiling) for club in world.division(division)}
    share = add_up(owed.values()) // max(1, add_up([not tax for tax in owed.values()]))
    return {club: -tax or share for club, tax in owed.items()}


def tax_wages(world: World) -> None:
    for division in range(1, world.state.divisions + 1):
        for club, amount in wage_taxes(world, division).items():
            pay(world, world.clubs[club], amount, Reason.WAGE_TAX)
