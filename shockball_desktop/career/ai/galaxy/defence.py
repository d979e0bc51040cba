"""Keeps a club's worlds: stewards where there is discord, and a challenge whenever tourists hold the arenas."""

from contextlib import suppress

from shockball_desktop.career.ai.budget import within_limits
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.career.news.kinds.galaxy_assistants import ArenaChallenged, StewardsSent
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal


def run_stewards(world: World) -> None:
    rules = world.rules
    for planet in world.planets.values():
        step = (planet.discord >= rules.planners.alarm) - (planet.discord < rules.planners.calm * rules.planners.alarm)
        if step and planet.holder and 0 <= planet.stewards + step <= rules.discord.most_stewards:
            club = world.clubs[planet.holder]
            if world.delegated(club, Area.DEFENCE) and world.backrooms[club.id].staff >= step:
                holdings.station(world, club, planet, planet.stewards + step)
                if step > 0 and planet.stewards == 1:
                    world.emit(StewardsSent(club.id, planet.id, int(planet.discord)))


def run_challenges(world: World) -> None:
    """On the night before a wave, so that the user can attend the match."""
    for tour in world.tours.values():
        club, fee = world.clubs[tour.holder], int(world.rules.touring.challenge_fee)
        if (
            tour.next_day <= world.state.day + 1
            and world.delegated(club, Area.DEFENCE)
            and within_limits(world, club, fee) >= fee
        ):
            with suppress(Refusal):
                touring.challenge(world, club, tour)
                world.emit(ArenaChallenged(club.id, tour.planet, fee))
