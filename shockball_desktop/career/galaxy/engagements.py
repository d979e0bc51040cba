"""A match outside the competitions that the user attends: for an arena, or against one of the Core's teams."""

from typing import NamedTuple

from shockball_desktop.career.competitions import live
from shockball_desktop.career.galaxy import core, envoys, machines
from shockball_desktop.career.galaxy.state import Tour
from shockball_desktop.career.galaxy.ways import friendlies, touring
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Foe
from shockball_desktop.match.engine.journal import catch_up
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.text.translate import tr


class Engagement(NamedTuple):
    club: Club
    """The first-named side."""
    side: int
    """The user's."""
    tour: Tour | None = None
    foe: Foe | None = None
    """It has one of these two."""


def begin_if_due(world: World) -> bool:
    """In the morning. Returns whether one now waits."""
    campaign, club, today = world.campaign, world.manager.club, world.state.day
    if (visit := envoys.visit_to(world, club)) and visit.day <= today:
        world.state.challenging = campaign.playing_envoys = True
        return True
    for tour in world.tours.values():
        due = (
            tour.next_day <= today
            and touring.match_is_next(world, tour)
            and world.planets[tour.planet].holder == tour.holder
        )
        if due and tour.attended and club in (tour.club, tour.holder):
            world.state.challenging, campaign.playing_tour = True, tour.id
            return True
    return False


def waiting(world: World) -> Engagement:
    """While `State.challenging`."""
    campaign, club = world.campaign, world.managed
    if club and (tour := world.tours.get(campaign.playing_tour or 0)) and club.id in (tour.club, tour.holder):
        return Engagement(world.clubs[tour.club], HOME if tour.club == club.id else AWAY, tour)
    if club and campaign.playing_envoys and envoys.visit_to(world, club.id):
        return Engagement(club, HOME, foe=Foe.ENVOYS)
    if club and core.champion(world) is club:
        return Engagement(club, HOME, foe=core.next_foe(world))
    raise Refusal(tr("The user's club has no match waiting, for an arena or against the Core."))


def attend(world: World) -> ForecastMatch:
    """The one that waits, as far as it has been played."""
    club, side, tour, foe = waiting(world)
    if tour:
        setup, seed = friendlies.set_up(world, tour), friendlies.seed_of(world, tour)
    else:
        setup, seed = machines.set_up(world, club, foe or Foe.CORE), machines.seed_of(world, club, foe or Foe.CORE)
    return catch_up(ForecastMatch(setup, seed, (side,)), world.state.live_orders, world.state.live_tick)


def finish(world: World) -> None:
    """Plays out the one that waits, if any does."""
    if not world.state.challenging:
        return
    (club, _, tour, foe), match, campaign = waiting(world), attend(world), world.campaign
    if tour:
        touring.enter(world, tour, friendlies.play_for_arena(world, tour, match))
    elif foe is Foe.ENVOYS and (visit := envoys.visit_to(world, club.id)):
        envoys.enter(world, visit, machines.play(world, club, foe, match))
    else:
        core.enter(world, club, machines.play(world, club, core.next_foe(world), match))
    world.state.challenging, campaign.playing_envoys, campaign.playing_tour = False, False, None
    live.forget(world)
