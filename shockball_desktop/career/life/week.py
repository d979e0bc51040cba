"""What the user's player does with each week's free time."""

from functools import partial

from shockball_desktop.career.life import purse, standing
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.players.development import improve
from shockball_desktop.career.squad import bonds
from shockball_desktop.career.state import SUNDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.errors import Refusal, quoted, refusal_of, suggest
from shockball_desktop.domain.life import Gauge, Luxury, Pastime
from shockball_desktop.domain.player import LEAVE, ROLE_SKILLS, SKILLS, Player
from shockball_desktop.text.translate import tr


def is_spent(world: World) -> bool:
    return world.state.day < world.life.spent_until


def is_ending(world: World) -> bool:
    """Whether the week's free time would be lost tonight."""
    last_day = world.state.day % 7 == SUNDAY and not world.state.waiting
    return last_day and world.as_player and world.me is not None and not (is_spent(world) or world.life.routine)


def skill_gain(world: World, pastime: Pastime, skill: str) -> float:
    """It is less under strain, and as a skill nears perfection."""
    rules, cap = world.rules.standing, standing.playing(world).caps[SKILLS.index(skill)]
    help_ = 1 + standing.effect_of(world, Luxury.TRAINER) / 100
    gain = world.rules.pastimes[pastime].skill * help_ * (1 - rules.blunting * world.life.strain / 100)
    return round(min(100 - cap, gain * min(1.0, (100 - cap) / rules.mastery)), 1)


def gauge_gain(world: World, pastime: Pastime, gauge: Gauge) -> float:
    """A manager's trust can be won only so far off the field."""
    size: float = getattr(world.rules.pastimes[pastime], gauge)
    if gauge is Gauge.TRUST:
        return min(size, max(0, round(world.rules.standing.study_limit - world.life.trust)))
    return size


def pay(world: World, pastime: Pastime) -> int:
    return purse.after_cut(world, world.rules.pastimes[pastime].pay * purse.sponsor_fee(world))


def companions(world: World) -> list[Player]:
    """The one whom he last saw first, and then those of his own role, who are likely to share his stack."""
    me = standing.playing(world)
    others = [one for one in world.squads[me.club] if me.club and one is not me]
    return sorted(others, key=lambda one: (one.id != world.life.companion, one.role is not me.role, -one.overall))


def check_pastime(world: World, pastime: Pastime) -> None:
    me, rules = standing.playing(world), world.rules.pastimes[pastime]
    if is_spent(world):
        raise Refusal(tr("You have used this week's free time."), tr("You will have more on Monday."))
    if (rules.trust > 0 or rules.mates > 0 or rules.bond) and not companions(world):
        raise Refusal(tr("You have no club."), tr("Sign for one first."))
    if rules.skill and me.injury_days:
        raise Refusal(tr("You cannot train until you are back."))


def set_aims(world: World, skill: str | None, companion: int | None) -> None:
    """The skill that he works on, and the team-mate whom he sees. What is not named stays as it was."""
    mates, life = companions(world), world.life
    if skill is not None and skill not in SKILLS:
        raise Refusal(tr("{skill} is not a skill.", skill=quoted(skill)), suggest(skill, SKILLS))
    if companion is not None and all(one.id != companion for one in mates):
        raise Refusal(tr("That player is not one of your team-mates."))
    life.skill, life.companion = skill or life.skill, companion or life.companion


def spend(world: World, pastime: Pastime, skill: str | None = None, companion: int | None = None) -> None:
    me, life, rules, day = standing.playing(world), world.life, world.rules.pastimes[pastime], world.state.day
    check_pastime(world, pastime)
    set_aims(world, skill, companion)
    life.pastime, life.spent_until = pastime, day - day % 7 + 7
    improve(me, life.skill, skill_gain(world, pastime, life.skill))
    improve(me, "leadership", rules.leadership)
    world.manager.savings += pay(world, pastime)
    me.morale = clamp(me.morale + rules.morale)
    if me.injury_days and me.injury != LEAVE:
        me.injury_days = max(1, me.injury_days - rules.heals)
    if rules.bond and me.club:
        life.companion = companions(world)[0].id
        bonds.draw_closer(world, me.club, me.id, life.companion, rules.bond)
    for gauge in Gauge:
        standing.change(world, gauge, Factor(Cause.FREE_TIME, gauge_gain(world, pastime, gauge)))


def keep_routine(world: World) -> None:
    """On Sunday night. When he is too strained for more of the same, he rests."""
    life = world.life
    if life.routine and (usual := life.pastime) and not is_spent(world):
        added = world.rules.pastimes[usual].strain
        weary = added > 0 and life.strain + added > world.rules.standing.weary
        life.skill = _worth_working_on(world, usual)
        spend(world, Pastime.REST if weary or refusal_of(partial(check_pastime, world, usual)) else usual)
        life.pastime = usual


def _worth_working_on(world: World, pastime: Pastime) -> str:
    """The skill that he chose, until another of his role would gain twice as much."""
    gain = partial(skill_gain, world, pastime)
    best = max((SKILLS[one] for one in ROLE_SKILLS[standing.playing(world).role]), key=gain)
    return best if 0 < gain(best) >= 2 * gain(world.life.skill) else world.life.skill
