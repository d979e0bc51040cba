"""Planets and coaches in deals: which can move, what a computer's club thinks them worth, and moving them."""

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.galaxy import appraisal, holdings
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.planets import Planet, Way, in_revolt, takings
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr


def check_planet(world: World, club: Club, planet: Planet) -> None:
    holdings.check_own_colony(club, planet)
    if planet.won_season == world.state.season:
        raise Refusal(tr("{planet} was won this season.", planet=planet.name), tr("It can be dealt from next season."))
    if in_revolt(world.rules, planet):
        raise Refusal(tr("{planet} is in revolt.", planet=planet.name), tr("Deal when it is calm."))
    if touring.tour_of(world, planet):
        raise Refusal(tr("{planet} is being toured.", planet=planet.name), tr("Deal when it is calm."))


def check_coach(world: World, club: Club) -> None:
    coach = world.coaches[club.id]
    if coach.joined == world.state.season:
        raise Refusal(
            tr("{coach} joined his club this season.", coach=coach.name), tr("He can be dealt from next season.")
        )


def check(world: World, deal: Deal) -> None:
    for club, numbers, coach in (
        (world.clubs[deal.proposer], deal.gives_planets, deal.gives_coach),
        (world.clubs[deal.receiver], deal.takes_planets, deal.takes_coach),
    ):
        if len(set(numbers)) != len(numbers):
            raise Refusal(tr("A world is in the deal twice."), tr("List it once."))
        for number in numbers:
            check_planet(world, club, holdings.find_planet(world, number))
        if coach:
            check_coach(world, club)


def worth(rules: Ruleset, planet: Planet) -> float:
    """The same whoever holds it. No club asks less, and none pays the user as much, so dealing on gains nothing."""
    return rules.planners.worth_seasons * takings(rules, planet, planet.following) * rules.planets.appeal[1]


def asking_price(world: World, club: Club, planet: Planet) -> float:
    return max(worth(world.rules, planet), world.rules.deals.ask_world * appraisal.of_planet(world, club, planet))


def least_credits(world: World, deal: Deal) -> float:
    """What the receiver wants for the planets and the coach that it gives, less its price for those that it gets."""
    rules = world.rules
    club = world.clubs[deal.receiver]
    least = add_up(asking_price(world, club, world.planets[number]) for number in deal.takes_planets)
    for others, planet in enumerate(map(world.planets.__getitem__, deal.gives_planets)):
        use = (
            appraisal.of_planet(world, club, planet) - 2 * others * holdings.dues(world, club) * rules.planners.horizon
        )
        least -= min(rules.deals.pay_asset * worth(rules, planet), use) * (
            planet.discord < rules.planners.alarm or use < 0
        )
    own = coaches.worth(rules, world.coaches[club.id])
    if deal.takes_coach:
        least += rules.deals.ask_starter * own
    if deal.gives_coach:
        gain = coaches.worth(rules, world.coaches[deal.proposer]) - (0 if deal.takes_coach else own)
        least -= gain * (rules.deals.pay_asset if gain > 0 else rules.deals.ask_starter)
    return least


def hand_over(world: World, deal: Deal) -> None:
    proposer, receiver = world.clubs[deal.proposer], world.clubs[deal.receiver]
    for numbers, club in ((deal.gives_planets, receiver), (deal.takes_planets, proposer)):
        for planet in map(world.planets.__getitem__, numbers):
            holdings.claim(world, club, planet, Way.DEAL)
    moves = [(proposer, receiver)] * deal.gives_coach + [(receiver, proposer)] * deal.takes_coach
    coaches.move(world, moves)
