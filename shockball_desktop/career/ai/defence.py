"""Keeps a club's worlds: stewards where there is discord, and a challenge whenever tourists hold the arenas."""

from contextlib import suppress

from shockball_desktop.career.ai.plan import within_limits
from shockball_desktop.career.galaxy import holdings, touring
from shockball_desktop.career.news.desk import report
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.balance import DISCORD, PLANNERS, TOURING
from shockball_desktop.text.translate import tr

_CALM = 0.5
"""Of the discord that alarms it."""


def run_stewards(world: World) -> None:
    for found in world.planets.values():
        step = (found.discord >= PLANNERS.alarm) - (found.discord < _CALM * PLANNERS.alarm)
        if step and found.holder and 0 <= found.stewards + step <= DISCORD.most_stewards:
            club = world.clubs[found.holder]
            if world.delegated(club, Area.DEFENCE) and world.backrooms[club.id].staff >= step:
                holdings.station(world, club, found, found.stewards + step)
                if step > 0 and found.stewards == 1:
                    body = tr(
                        "Discord on {world} has reached {discord}. I will send a steward each week until it falls.",
                        world=found.name,
                        discord=int(found.discord),
                    )
                    report(world, club, Area.DEFENCE, tr("Stewards for {world}", world=found.name), body, found)


def run_challenges(world: World) -> None:
    for tour in world.tours.values():
        club, fee = world.clubs[tour.holder], int(TOURING.challenge_fee)
        if (
            tour.next_day <= world.state.day
            and world.delegated(club, Area.DEFENCE)
            and within_limits(world, club, fee) >= fee
        ):
            with suppress(Refusal):
                touring.challenge(world, club, tour)
                found = world.planets[tour.world]
                body = tr(
                    "I paid {fee:,} to challenge for an arena of {world}. No wave can land unless they hold all three.",
                    fee=fee,
                    world=found.name,
                )
                report(world, club, Area.DEFENCE, tr("A challenge at {world}", world=found.name), body, found)
