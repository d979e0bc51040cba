"""The three goals that the user's player has for each season."""

from math import ceil

from shockball_desktop.career.competitions import league
from shockball_desktop.career.life import purse, standing, suitors
from shockball_desktop.career.life.state import SeasonGoal
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.news.kinds.life import GoalReached
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.life import Deed, Gauge

_MATCHES_TO_A_STAR = 7
_BETTER = 1.1
"""What he must multiply his rate so far by, if that is already more than is usually asked."""


def set_goals(world: World) -> None:
    """Once he has a club for the season."""
    me, life, rules = standing.playing(world), world.life, world.rules
    if life.goals or me.club is None or not (left := league.matches_left(world, me.club)):
        return
    regular = bool(me.owed_starts) or suitors.rank_at(world, world.clubs[me.club]).plays
    matches, part = ceil(left * rules.own_market.regular[regular]), rules.parts[me.role]
    played = life.deeds.get(Deed.MATCHES, 0)
    rate = max(part.rate, _BETTER * life.deeds.get(part.goal, 0) / played if played > left / 2 else 0.0)
    targets: dict[Deed | None, float] = {part.goal: rate * matches}
    if me.age < rules.prospects.peak_age:
        targets[None] = suitors.at_caps(me).overall + rules.own_market.goal_growth - 1
    if me.age >= rules.prospects.peak_age or not (regular and played > left):
        targets[Deed.MATCHES] = matches
    targets[Deed.STARS] = matches / _MATCHES_TO_A_STAR
    bonus = int(round(rules.own_market.goal_bonus * going_rate(rules, suitors.at_caps(me).overall), -4))
    life.goals = [
        SeasonGoal(deed, max(1, round(target)) + (life.season_deeds.get(deed, 0) if deed else 0), bonus)
        for deed, target in list(targets.items())[:3]
    ]


def progress(world: World, goal: SeasonGoal) -> int:
    return world.life.season_deeds.get(goal.deed, 0) if goal.deed else int(standing.playing(world).overall)


def review(world: World) -> None:
    for goal in world.life.goals:
        if not goal.reached and progress(world, goal) >= goal.target:
            goal.reached = True
            world.manager.savings += (paid := purse.after_cut(world, goal.bonus))
            standing.change(world, Gauge.POPULARITY, Factor(Cause.HONOUR, world.rules.standing.per_honour))
            world.emit(GoalReached(goal.deed, goal.target, paid))
