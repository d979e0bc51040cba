"""What a building, a member of staff or a player would do for a club, to be weighed against the price."""

from dataclasses import replace
from math import prod
from statistics import fmean
from typing import NamedTuple

from shockball_desktop.career.backroom import coaches, posts, workshop
from shockball_desktop.career.finance import money
from shockball_desktop.career.people import targets
from shockball_desktop.career.players import academy, growth, intake
from shockball_desktop.career.players.development import ageing_of, growth_pace, paces, polish
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import MODULES
from shockball_desktop.domain.staff import StaffMember, StaffPost, Talent
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match import rigs


class Benefit(NamedTuple):
    """Each is a change from how things stand."""

    win_chance: float = 0.0
    """In a match against an equal."""
    growth: float = 0.0
    """The overall that the squad and the scholars would gain in a season, all added together."""
    credits: int = 0
    """A season."""
    intake: float = 0.0
    """The mean overall of new scholars."""
    days_out: float = 0.0
    """Lost to injury in a season."""


def win_chance(world: World, points: float) -> float:
    """From adding this many points of rating to one starter."""
    return world.rules.market.win_per_point * points / STACKED


def of_building(world: World, club: Club, facility: Facility) -> Benefit:
    """Of its next level."""
    rules, better = world.rules, replace(club, levels=club.levels[:])
    better.set_level(facility, club.level(facility) + 1)
    if facility is Facility.STADIUM:
        return Benefit(
            credits=(world.state.clubs_per_division - 1) * (_best_gate(world, better) - _best_gate(world, club))
        )
    if facility is Facility.ACADEMY:
        faster = academy.teaching_pace(world, better) / (academy.teaching_pace(world, club) or 1.0)
        taught = _growth(world, club, scholars=faster) - _growth(world, club)
        return Benefit(growth=taught, intake=intake.mean_overall(world, better) - intake.mean_overall(world, club))
    faster, trained = (
        growth_pace(rules, better) / growth_pace(rules, club),
        [growth.season_training(world, one) for one in world.squads[club.id]],
    )
    polished = (polish(rules, better) - polish(rules, club)) * add_up(trained, 0.0)
    return Benefit(growth=polished + _growth(world, club, faster, faster) - _growth(world, club))


def of_research(world: World, club: Club, module: str) -> Benefit:
    """Of a module's next level, in the club's usual rigs and against opponents who wear the same."""
    rules, backroom = world.rules, world.backrooms[club.id]
    rising = backroom.levels[MODULES.index(module)] < TOP_LEVEL
    levels = tuple(
        level + (rising and name == module)
        for name, level in zip(MODULES, workshop.levels_of(world, club.id), strict=True)
    )
    better = tuple(rigs.build(rules, design, levels) for design in backroom.rigs)
    share = rigs.team_lead(rules, better, workshop.wardrobe(world, club.id))
    return Benefit(win_chance(world, STACKED * share * targets.strength(world, club)))


def of_coach(world: World, club: Club, coach: HeadCoach) -> Benefit:
    """In place of its own, if each plays his best formation."""
    rules, own = world.rules, world.coaches[club.id]
    stronger = rules.modifiers.drilled * coaches.bonus(rules, max(coach.formations) - max(own.formations))
    faster = (1 + coaches.bonus(rules, fmean(coach.roles))) / (1 + coaches.bonus(rules, fmean(own.roles)))
    chance = win_chance(world, STACKED * stronger * targets.strength(world, club))
    return Benefit(chance, _growth(world, club, faster, faster) - _growth(world, club))


def of_member(world: World, club: Club, member: StaffMember) -> Benefit:
    """In place of whoever has his post. A scout's use is in his ranges and his finds, which none of these measures."""
    rules = world.rules
    if member.post is StaffPost.HEAD_COACH:
        return of_coach(world, club, posts.as_coach(world, member))
    first, second = (
        rules.posts.effect(talent, level) - world.talent(club.id, talent)
        for talent, level in zip(member.post.talents, member.talents, strict=True)
    )
    if member.post is StaffPost.PHYSIO:
        kept = _growth(world, club, ageing=1 - second) - _growth(world, club)
        return Benefit(growth=kept, days_out=-first * rules.injuries.usual_days)
    if member.post is StaffPost.YOUTH_COACH:
        faster = 1 + first / (1 + world.talent(club.id, Talent.TEACHING))
        return Benefit(
            growth=_growth(world, club, 1.0, faster, faster) - _growth(world, club), intake=second * rules.youth.overall
        )
    if member.post is StaffPost.AGENT:
        # In the long run about half of a squad's pay is set by bidding, and half by renewals.
        return Benefit(credits=int((first + second) / 2 * money.committed(world, club, world.state.season)))
    return Benefit()


def _best_gate(world: World, club: Club) -> int:
    """Of one match. A full ground takes most at the price that just fills it."""
    fair = money.fair_ticket(world, club.division)
    prices = range(fair, max(fair, world.rules.gate.dearest) + 1)
    return max(price * min(money.seats(world.rules, club), int(money.demand(world, club, price))) for price in prices)


def _growth(
    world: World, club: Club, older: float = 1.0, young: float = 1.0, scholars: float = 1.0, ageing: float = 1.0
) -> float:
    """A season's, with each group's pace and everyone's ageing multiplied."""
    sight, total = Sight(world, club.id), 0.0
    for player, pace in zip(world.squads[club.id], paces(world, club), strict=True):
        work = growth.season_work(world, player, playing=growth.is_playing(world, player)) * prod(pace.as_known(player))
        work *= young if player.age <= world.rules.league.young_age else older
        total += growth.season_growth(world, player, sight.headroom(player), work, ageing * ageing_of(world, player))
    for scholar in world.academies[club.id]:
        total += growth.season_growth(
            world, scholar, sight.headroom(scholar), scholars * academy.teaching_pace(world, club)
        )
    return total
