"""A career's own squads, for testing a strategy against the clubs that it will really meet."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from shockball_desktop.app.lab.sparring import RealMatch, RealSide
from shockball_desktop.app.matches.broadcast import Badge, badge
from shockball_desktop.app.queries.preview import at_kickoff
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import matchday, plans
from shockball_desktop.career.galaxy.ways.friendlies import rested
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.occasion import Occasion


class Rivals(StrEnum):
    NEXT = "next opponent"
    HOME = "division at home"
    AWAY = "division away"


class Rival(NamedTuple):
    """Only its name and the badges are for showing: its strategy and its players' hidden sides are secrets."""

    name: str
    strategy: str
    match: RealMatch
    badges: list[Badge]


def rivals(session: Session, which: Rivals) -> list[Rival]:
    """The next match is as it is likely to be on the day. Against the division, everyone is fit and rested."""
    world, ours = session.world, session.world.clubs.get(session.world.manager.club or 0)
    if ours is None:
        return []
    if which is Rivals.NEXT:
        if (fixture := world.next_fixture(ours.id)) is None:
            return []
        clubs = world.clubs[fixture.home], world.clubs[fixture.away]
        players = [list(map(partial(at_kickoff, world, fixture), world.squads[club.id])) for club in clubs]
        occasion = replace(matchday.occasion_of(world, fixture), forced_surge=None)
        return [_rival(world, clubs, players, fixture.clubs.index(ours.id), occasion)]
    side = HOME if which is Rivals.HOME else AWAY
    pairs = [
        (ours, club) if side == HOME else (club, ours) for club in world.division(ours.division) if club is not ours
    ]
    return [_rival(world, pair, [_rested(world, club) for club in pair], side, Occasion()) for pair in pairs]


def _rested(world: World, club: Club) -> list[Player]:
    return list(map(rested, world.squads[club.id]))


def _rival(world: World, clubs: tuple[Club, Club], players: list[list[Player]], ours: int, occasion: Occasion) -> Rival:
    sides = []
    for side, (club, known_for) in enumerate(zip(clubs, matchday.known_for(world, clubs), strict=True)):
        offence = 0.0 if side == ours else world.rules.difficulty[world.state.difficulty].offence
        # The career goes on while the test runs, and must not change these.
        copies = tuple(replace(player, skills=player.skills[:]) for player in players[side])
        team = replace(matchday.blank_team(world, club, clubs[1 - side]), offence=offence)
        prepares = 1.0 if side == ours else plans.chance_of_preparing(world, club)
        sides.append(RealSide(team, copies, plans.mind_of(world, club, 0), prepares, known_for))
    other = clubs[1 - ours]
    return Rival(
        other.name,
        world.strategy(other.strategy).source,
        RealMatch((sides[HOME], sides[AWAY]), ours, occasion),
        list(map(badge, clubs)),
    )
