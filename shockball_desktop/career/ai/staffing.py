"""The computer's clubs, and the money assistant, hire better staff and court their rivals'."""

from shockball_desktop.career.ai.budget import spare_cash
from shockball_desktop.career.backroom import posts
from shockball_desktop.career.finance import money
from shockball_desktop.career.news.kinds.coaches import StaffHired
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.staff import HIRED_POSTS, StaffPost

_HIRING_WEEK = 2
"""The user has the new season's pool to himself until then."""


def run_staffing(world: World) -> None:
    """Each Sunday night."""
    rules, week = world.rules.posts, world.state.week
    if week == _HIRING_WEEK:
        rng = world.rng("hiring")
        for club in rng.sample(list(world.clubs.values()), len(world.clubs)):
            if world.delegated(club, Area.MONEY):
                _hire(world, club, rng.choice(HIRED_POSTS))
                posts.fill_pool(world, rng)
    elif week == rules.poaching_week:
        rng = world.rng("courting")
        for club in world.clubs.values():
            if not world.is_ours(club.id) and rng.random() < rules.poaching:
                _court(world, club, rng.choice(HIRED_POSTS))
    ours = world.managed
    if (
        ours
        and week == world.state.weeks - world.rules.league.close_season_weeks
        and not world.delegated(ours, Area.MONEY)
    ):
        for member in (world.posts[ours.id, post] for post in HIRED_POSTS):
            if member.until == world.state.season:
                report(world, "staff-expiring", ours.id, name=member.name, thing=member.post.capitalize())


def _most_wage(world: World, club: Club) -> float:
    return world.rules.posts.most_wage * money.ordinary_income(world, club.division)


def _hire(world: World, club: Club, post: StaffPost) -> None:
    better = world.posts[club.id, post].ability + world.rules.posts.better
    for member in posts.candidates(world, post):
        affordable = member.wage <= _most_wage(world, club) and posts.hiring_cost(world, club, member) <= spare_cash(
            world, club
        )
        if member.ability >= better and affordable:
            posts.hire(world, club, member)
            world.emit(StaffHired(club.id, member.name, post, member.wage))
            return


def _court(world: World, club: Club, post: StaffPost) -> None:
    """The ablest at a club that is no bigger.

    A club whose money is in a computer's hands matches any wage that it can afford.
    """
    rules, own = world.rules.posts, world.posts[club.id, post]
    others = [
        world.posts[other.id, post]
        for other in world.clubs.values()
        if other.division >= club.division and other is not club
    ]
    within_reach = [
        one
        for one in others
        if not one.suitor and rules.raise_by * posts.wage_to_stay(world, one) <= _most_wage(world, club)
    ]
    best = max(within_reach, key=lambda one: one.ability, default=None)
    if best and best.ability >= own.ability + rules.better and posts.severance(world, best) <= spare_cash(world, club):
        posts.court(world, club, best)
        holder = world.clubs[best.club or 0]
        if world.delegated(holder, Area.MONEY) and best.offered <= _most_wage(world, holder):
            posts.extend(world, holder, best)
