"""Worlds and coaches in deals: which can move, what a computer's club thinks them worth, and moving them."""

from shockball_desktop.career.balance import DEALS
from shockball_desktop.career.galaxy import coaches, holdings, touring
from shockball_desktop.career.state import Deal
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.balance import PLANNERS, WORLDS
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import tr


def check_world(world: World, club: Club, found: Planet) -> None:
    holdings.check_own_colony(club, found)
    if found.won_season == world.state.season:
        raise Refusal(tr("{world} was won this season.", world=found.name), tr("It can be dealt from next season."))
    if found.in_revolt or touring.tour_of(world, found):
        raise Refusal(
            tr("{world} is in revolt." if found.in_revolt else "{world} is being toured.", world=found.name),
            tr("Deal when it is calm."),
        )


def check_coach(world: World, club: Club) -> None:
    coach = world.coaches[club.id]
    if coach.joined == world.state.season:
        raise Refusal(
            tr("{coach} joined his club this season.", coach=coach.name), tr("He can be dealt from next season.")
        )


def check(world: World, deal: Deal) -> None:
    for club, numbers, coach in (
        (world.clubs[deal.proposer], deal.gives_worlds, deal.gives_coach),
        (world.clubs[deal.receiver], deal.takes_worlds, deal.takes_coach),
    ):
        if len(set(numbers)) != len(numbers):
            raise Refusal(tr("A world is in the deal twice."), tr("List it once."))
        for number in numbers:
            check_world(world, club, holdings.planet(world, number))
        if coach:
            check_coach(world, club)


def worth(found: Planet) -> float:
    """The same whoever holds it. No club asks less, and none pays the user as much, so dealing on gains nothing."""
    return PLANNERS.worth_seasons * found.takings(found.following) * WORLDS.appeal[1]


def use_to(world: World, club: Club, found: Planet) -> float:
    return PLANNERS.horizon * holdings.profit(world, club, found, found.following, PLANNERS.horizon)


def asking_price(world: World, club: Club, found: Planet) -> float:
    return max(worth(found), DEALS.ask_surplus * use_to(world, club, found))


def least_credits(world: World, deal: Deal) -> float:
    """What the receiver wants for the worlds and the coach that it gives, less its price for those that it gets."""
    club = world.clubs[deal.receiver]
    least = add_up(asking_price(world, club, world.planets[number]) for number in deal.takes_worlds)
    for others, found in enumerate(map(world.planets.__getitem__, deal.gives_worlds)):
        use = use_to(world, club, found) - 2 * others * WORLDS.upkeep_per_colony * PLANNERS.horizon
        least -= min(DEALS.pay_surplus * worth(found), use) * (found.discord < PLANNERS.alarm or use < 0)
    own = coaches.worth(world.coaches[club.id])
    if deal.takes_coach:
        least += DEALS.ask_starter * own
    if deal.gives_coach:
        gain = coaches.worth(world.coaches[deal.proposer]) - (0 if deal.takes_coach else own)
        least -= gain * (DEALS.pay_surplus if gain > 0 else DEALS.ask_starter)
    return least


def hand_over(world: World, deal: Deal) -> list[str]:
    """Returns a sentence on each move."""
    proposer, receiver = world.clubs[deal.proposer], world.clubs[deal.receiver]
    said = []
    for numbers, club in ((deal.gives_worlds, receiver), (deal.takes_worlds, proposer)):
        for found in map(world.planets.__getitem__, numbers):
            holdings.claim(world, club, found, Way.DEAL)
            said.append(tr("{world} now follows {club}.", world=found.name, club=club.name))
    moves = [(proposer, receiver)] * deal.gives_coach + [(receiver, proposer)] * deal.takes_coach
    said += [tr("{coach} will coach {new}.", coach=world.coaches[old.id].name, new=new.name) for old, new in moves]
    coaches.move(world, moves)
    return said
