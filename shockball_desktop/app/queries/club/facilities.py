"""The tickets, the buildings and the debt of the user's club."""

from dataclasses import dataclass, replace

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import BenefitView
from shockball_desktop.career.finance import benefits, debt, facilities, money
from shockball_desktop.career.galaxy import academy_staff
from shockball_desktop.career.news.kinds.board import rescue_losses
from shockball_desktop.career.people import conduct
from shockball_desktop.career.players import intake
from shockball_desktop.career.players.development import growth_pace, polish
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.ranges import TOP_LEVEL


@dataclass(frozen=True, slots=True)
class Tickets:
    price: int
    fair_price: int
    fans: int
    seats: int
    crowd: int
    takings: int
    """These two are for a league match."""


@dataclass(frozen=True, slots=True)
class BuildingEffects:
    """What the club has with its buildings at some levels."""

    seats: int
    growth_pace: float
    polish: float
    """The overall that every player gains in a season besides."""
    scholar_overall: float
    staff: int


@dataclass(frozen=True, slots=True)
class Building:
    facility: Facility
    level: int
    upkeep: float
    """For a level and a season."""
    effects: BuildingEffects
    next_effects: BuildingEffects | None
    cost: int | None
    """These two are of the next level, if there is one."""
    resale: int | None
    cannot_build: str
    cannot_sell: str
    sale_costs: int
    """In the board's confidence."""
    benefit: BenefitView | None
    """Of the next level."""


@dataclass(frozen=True, slots=True)
class Rescue:
    losses: str
    """A sentence on what it would take."""
    refusal: str


class FacilityQueries(Subject):
    def tickets(self) -> Tickets:
        world, club = self._world, self._session.own_club()
        fair, crowd = money.fair_ticket(world, club.division), money.crowd(world, club)
        return Tickets(club.ticket, fair, club.fans, money.seats(world.rules, club), crowd, crowd * club.ticket)

    def buildings(self) -> tuple[Building, ...]:
        return tuple(_building(self._world, self._session.own_club(), facility) for facility in Facility)

    def rescue(self) -> Rescue:
        world, club = self._world, self._session.own_club()
        if refusal := refusal_of(lambda: debt.rescue_terms(world, club)):
            return Rescue("", refusal)
        players, levels = debt.rescue_terms(world, club)
        return Rescue(rescue_losses([player.name for player in players], levels), "")


def _building(world: World, club: Club, facility: Facility) -> Building:
    rules, level = world.rules, club.level(facility)
    improved = replace(club, levels=club.levels[:])
    improved.set_level(facility, level + 1)
    cannot_sell = refusal_of(lambda: facilities.resale_price(rules, club, facility))
    harm = 0 if cannot_sell else conduct.harm_of_selling(world, club, facility)
    return Building(
        facility,
        level,
        rules.facilities[facility].upkeep,
        _effects(world, club),
        _effects(world, improved) if level < TOP_LEVEL else None,
        facilities.building_cost(rules, club, facility) if level < TOP_LEVEL else None,
        None if cannot_sell else facilities.resale_price(rules, club, facility),
        refusal_of(lambda: facilities.check_build(world, club, facility)),
        cannot_sell or refusal_of(lambda: conduct.check_harm(world, club, harm)),
        conduct.confidence_cost(world, club, harm),
        BenefitView(*benefits.of_building(world, club, facility)) if level < TOP_LEVEL else None,
    )


def _effects(world: World, club: Club) -> BuildingEffects:
    rules = world.rules
    return BuildingEffects(
        money.seats(rules, club),
        growth_pace(rules, club),
        polish(rules, club),
        intake.mean_overall(world, club),
        academy_staff.staff_room(rules, club),
    )
