"""Hiring, keeping and losing a club's staff, and the pool that they are hired from."""

from dataclasses import replace
from random import Random

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.news.kinds.coaches import StaffCourted
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.staff import HIRED_POSTS, ORDINARY, StaffMember, StaffPost
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr


def fair_wage(rules: Ruleset, ability: float) -> int:
    least, most = rules.posts.wage
    return int(round(least + (most - least) * (ability / 100) ** 2, -4))


def candidates(world: World, post: StaffPost) -> list[StaffMember]:
    """The ablest first."""
    free = [one for one in world.staff.values() if one.club is None and one.post is post]
    return sorted(free, key=lambda one: -one.ability)


def fill_pool(world: World, rng: Random) -> None:
    for post in StaffPost:
        for _ in range(world.rules.posts.candidates - len(candidates(world, post))):
            _new_member(world, post, ORDINARY, world.rules.posts.spread * 1.3, rng)


def staff_club(world: World, club: Club, rng: Random) -> None:
    """Its first staff. Its agent keeps the name that he had."""
    rules = world.rules.posts
    for post in HIRED_POSTS:
        member = _new_member(world, post, world.by_division(rules.talent, club.division), rules.spread / 2, rng)
        if post is StaffPost.AGENT:
            member.name = world.backrooms[club.id].agent
        _appoint(world, club, member)
        member.until = world.state.season + rng.randrange(rules.seasons)


def as_coach(world: World, member: StaffMember) -> HeadCoach:
    """What a candidate for head coach would be. He is best at one formation, and half as good at the others."""
    rules, rng = world.rules.coaches, stream(world.state.seed, "candidate", member.id)
    (tactics, drilling), best = (talent / 100 for talent in member.talents), rng.choice(list(Formation))
    formations = [tactics if one is best else tactics / 2 for one in Formation]
    retires = max(member.age + 1, rng.randint(*rules.retire_ages))
    aptitude, loyalty = round(rng.uniform(*rules.aptitude), 2), round(rng.uniform(*rules.loyalty))
    return HeadCoach(
        member.id,
        member.name,
        member.species,
        member.age,
        retires,
        aptitude,
        loyalty,
        [drilling] * len(Role),
        formations,
        None,
        0,
    )


def severance(world: World, member: StaffMember) -> int:
    """What ending his contract today costs."""
    state = world.state
    return int(
        round(
            world.rules.posts.severance * member.wage * (member.until - state.season + state.days_left / state.days), -3
        )
    )


def hiring_cost(world: World, club: Club, member: StaffMember) -> int:
    """A head coach takes a fee. Anyone else costs what is owed to the one whom he replaces."""
    if member.post is StaffPost.HEAD_COACH:
        return coaches.worth(world.rules, as_coach(world, member))
    return severance(world, world.posts[club.id, member.post])


def check_hire(world: World, club: Club, member: StaffMember) -> None:
    if member.club is not None:
        raise Refusal(tr("{name} works for {club}.", name=member.name, club=world.clubs[member.club].name))
    money.check_affordable(world, club, hiring_cost(world, club, member), Phrase("Hiring him costs {cost:,}."))


def hire(world: World, club: Club, member: StaffMember) -> None:
    check_hire(world, club, member)
    money.pay(world, club, -hiring_cost(world, club, member), Reason.STAFF)
    if member.post is StaffPost.HEAD_COACH:
        coaches.appoint(world, club, replace(as_coach(world, world.staff.pop(member.id)), id=world.next_id("coach")))
    else:
        _appoint(world, club, member)
        member.hired, member.dismissed = world.state.season, False


def wage_to_stay(world: World, member: StaffMember) -> int:
    return member.offered or max(member.wage, fair_wage(world.rules, member.ability))


def check_extension(world: World, club: Club, member: StaffMember) -> None:
    if member.club != club.id:
        raise Refusal(tr("{name} does not work for you.", name=member.name))
    if member.until > world.state.season and not member.suitor:
        raise Refusal(
            tr("{name} is signed until season {season}.", name=member.name, season=member.until),
            tr("He can be renewed in that season."),
        )
    if _retires(world, member) and not member.suitor:
        raise Refusal(tr("{name} retires when this season ends.", name=member.name))


def extend(world: World, club: Club, member: StaffMember) -> None:
    """It also sees off a suitor."""
    check_extension(world, club, member)
    member.wage, member.until = wage_to_stay(world, member), world.state.season + world.rules.posts.seasons
    member.suitor, member.offered, member.leaves = None, 0, 0


def court(world: World, suitor: Club, member: StaffMember) -> None:
    """He will go in a few days, unless his club matches the wage."""
    rules = world.rules.posts
    member.suitor, member.leaves = suitor.id, world.state.day + rules.days_to_match
    member.offered = int(round(rules.raise_by * wage_to_stay(world, member), -4))
    if world.is_ours(member.club):
        world.emit(StaffCourted(member.name, member.post, suitor.id, member.offered, member.wage, rules.days_to_match))


def run_departures(world: World) -> None:
    """Each Sunday night. The suitor buys out his contract, and its own man goes into the pool."""
    for member in [one for one in world.staff.values() if one.suitor and one.leaves <= world.state.day]:
        old, new, fee = world.clubs[member.club or 0], world.clubs.get(member.suitor or 0), severance(world, member)
        wage, member.suitor, member.offered, member.leaves = member.offered, None, 0, 0
        if new and not world.is_ours(new.id) and world.posts[new.id, member.post].suitor is None:
            money.pay(world, new, -fee, Reason.STAFF)
            money.pay(world, old, fee, Reason.STAFF)
            _vacate(world, old, member)
            member.wage = wage
            _appoint(world, new, member)
            report(
                world, "staff-poached", old.id, rival=new.id, name=member.name, thing=member.post.capitalize(), n=fee
            )


def turn_season(world: World) -> None:
    """Staff learn, age and come to the end of their contracts. The pool is made afresh."""
    rules, state = world.rules.posts, world.state
    for member in list(world.staff.values()):
        member.age += 1
        club = world.clubs.get(member.club or 0)
        if club is None:
            del world.staff[member.id]
            continue
        first, second = (min(100.0, talent + rules.learning) for talent in member.talents)
        member.talents = first, second
        if member.until < state.season and member.age < rules.ages[1] and world.delegated(club, Area.MONEY):
            member.wage, member.until = wage_to_stay(world, member), state.season + rules.seasons - 1
        elif member.until < state.season:
            _vacate(world, club, member)
            report(world, "staff-left", club.id, name=member.name, thing=member.post.capitalize())
    fill_pool(world, world.rng("staff"))


def fold_club(world: World, old: Club, heir: Club) -> None:
    """A folded club's staff pass to the club that takes its place."""
    for post in HIRED_POSTS:
        _appoint(world, heir, world.posts.pop((old.id, post)))
    for member in world.staff.values():
        if member.suitor == old.id:
            member.suitor = heir.id


def _retires(world: World, member: StaffMember) -> bool:
    return member.age + 1 >= world.rules.posts.ages[1]


def _new_member(world: World, post: StaffPost, mean: float, spread: float, rng: Random) -> StaffMember:
    rules, species = world.rules, rng.choice(world.rules.species_pool)
    first, second = (float(round(clamp(rng.gauss(mean, spread), 1, 99))) for _ in range(2))
    youngest, retiring = rules.posts.ages
    age = rng.randint(youngest, max(youngest, retiring - rules.posts.seasons - 1))
    member = StaffMember(
        world.next_id("staff"), player_name(rules, species, rng), species, age, post, (first, second), 0
    )
    coach_wage = money.coach_wage(rules, as_coach(world, member)) if post is StaffPost.HEAD_COACH else 0
    member.wage = int(round(coach_wage or fair_wage(rules, member.ability) * rng.uniform(0.8, 1.2), -4))
    world.staff[member.id] = member
    return member


def _appoint(world: World, club: Club, member: StaffMember) -> None:
    """Whoever had the post goes into the pool."""
    if old := world.posts.get((club.id, member.post)):
        _unhire(old)
    member.club, member.until = club.id, world.state.season + world.rules.posts.seasons - 1
    world.posts[club.id, member.post] = member
    if member.post is StaffPost.AGENT:
        world.backrooms[club.id].agent = member.name


def _vacate(world: World, club: Club, member: StaffMember) -> None:
    """A novice steps in, on a contract that costs next to nothing to end."""
    novice = _new_member(world, member.post, world.rules.posts.novice, 0.0, world.rng("novice", club.id, member.id))
    _appoint(world, club, novice)
    novice.until = world.state.season


def _unhire(member: StaffMember) -> None:
    member.club, member.until, member.suitor, member.offered, member.leaves = None, 0, None, 0, 0
