"""Keeps a club's worlds: stewards where there is discord, and a challenge whenever tourists hold the arenas."""

from contextlib import suppress

from shockball_desktop.career.ai.plan import within_limits
from shockball_desktop.career.galaxy import holdings, touring
from shockball_desktop.career.news.desk import report
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


def run_stewards(world: World) -> None:
    rules = world.rules
    for planet in world.planets.values():
        step = (planet.discord >= rules.planners.alarm) - (planet.discord < rules.planners.calm * rules.planners.alarm)
        if step and planet.holder and 0 <= planet.stewards + step <= rules.discord.most_stewards:
            club = world.clubs[planet.holder]
            if world.delegated(club, Area.DEFENCE) and world.backrooms[club.id].staff >= step:
                holdings.station(world, club, planet, planet.stewards + step)
                if step > 0 and planet.stewards == 1:
                    body = tr(
                        "Discord on {world} has reached {discord}. I will send a steward each week until it falls.",
                        world=planet.name,
                        discord=int(planet.discord),
                    )
                    report(world, club, Area.DEFENCE, tr("Stewards for {world}", world=planet.name), body, planet)


def run_challenges(world: World) -> None:
    for tour in world.tours.values():
        club, fee = world.clubs[tour.holder], int(world.rules.touring.challenge_fee)
        if (
            tour.next_day <= world.state.day
            and world.delegated(club, Area.DEFENCE)
            and within_limits(world, club, fee) >= fee
        ):
            with suppress(Refusal):
                touring.challenge(world, club, tour)
                planet = world.planets[tour.planet]
                body = tr(
                    "I paid {fee:,} to challenge for an arena of {world}. No wave can land unless they hold all three.",
                    fee=fee,
                    world=planet.name,
                )
                report(world, club, Area.DEFENCE, tr("A challenge at {world}", world=planet.name), body, planet)
