"""Head coaches: hiring, learning, leaving, and being approached by a rival."""

from enum import StrEnum
from random import Random

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.history import Reason
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.news.desk import announce, tell
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.english import describe
from shockball_desktop.text.translate import tr


class Answer(StrEnum):
    RESISTS = "resists"
    BREAKS = "breaks"
    TURNS = "turns"


_HEADLINES = {
    Answer.RESISTS: "{coach} turns {club} down",
    Answer.BREAKS: "{coach} gives away his club's secrets",
    Answer.TURNS: "{coach} joins {club}",
}


def rookie(world: World, club: Club, rng: Random) -> HeadCoach:
    rules = world.rules
    species = rng.choice(SPECIES)
    youngest, oldest = rules.coaches.rookie_ages
    return HeadCoach(
        world.next_id("coach"),
        player_name(rules, species, rng),
        species,
        rng.randint(youngest, oldest),
        rng.randint(*rules.coaches.retire_ages),
        round(rng.uniform(*rules.coaches.aptitude), 2),
        round(rng.uniform(*rules.coaches.loyalty)),
        [rng.uniform(0, rules.coaches.rookie_skill) for _ in Role],
        [rng.uniform(0, rules.coaches.rookie_skill) for _ in Formation],
        club.id,
        world.state.season,
    )


def learn(rules: Ruleset, coach: HeadCoach, formation: Formation, matches: float = 1.0) -> None:
    coach.learn(formation, matches / rules.coaches.matches_to_peak)


def worth(rules: Ruleset, coach: HeadCoach) -> int:
    """Nothing for any rookie, since one always comes free."""
    return int(
        round(
            rules.coaches.worth
            * max(0.0, coach.ability - rules.coaches.rookie_skill)
            / (1 - rules.coaches.rookie_skill),
            -4,
        )
    )


def appoint(world: World, club: Club, coach: HeadCoach | None = None) -> HeadCoach:
    """A rookie, unless a coach is given. Whoever still had the job leaves the league."""
    old = world.coaches.get(club.id)
    if old:
        dismiss(world, club)
    coach = coach or rookie(world, club, world.rng("rookie", club.id, old.id if old else 0))
    coach.club, coach.joined, coach.pressure, coach.on_tour = club.id, world.state.season, 0.0, False
    world.coaches[club.id] = coach
    return coach


def dismiss(world: World, club: Club) -> None:
    """Agents who were hounding him are called off."""
    coach = world.coaches[club.id]
    if coach.club == club.id:
        coach.club, coach.on_tour = None, False
        world.outbox.append(coach)
    for backroom in world.backrooms.values():
        if backroom.task is Assignment.HOUND and backroom.target == club.id:
            backroom.task, backroom.target = Assignment.SPY, None


def move(world: World, moves: list[tuple[Club, Club]]) -> None:
    """Each pair is the club that a coach leaves and the one that he joins. Two may change places."""
    going = [(world.coaches[old.id], new) for old, new in moves]
    for coach, _ in going:
        coach.club = None
    for coach, new in going:
        appoint(world, new, coach)
    for old, _ in moves:
        if world.coaches[old.id].club != old.id:
            appoint(world, old)


def leave(world: World, club: Club, why: str) -> None:
    old = world.coaches[club.id]
    body = tr(
        "{old} {why}. {rookie}, a rookie, steps in at {club}.",
        old=old.name,
        why=why,
        rookie=appoint(world, club).name,
        club=club.name,
    )
    announce(world, tr("{old} leaves {club}", old=old.name, club=club.name), body, club)
    if club.id == world.manager.club:
        tell(world, "The board", tr("Your coach, {old}, has left", old=old.name), body, "galaxy/staff")


def check_touring(world: World, club: Club) -> None:
    """That the coach can join the touring side, or else come home from it."""
    tour = next((tour for tour in world.tours.values() if tour.club == club.id), None)
    if tour is None:
        raise Refusal(tr("You have no side on tour."), tr("Start a tour from a rival's world on the map."))
    if tour.matches and not world.coaches[club.id].on_tour:
        raise Refusal(tr("The tour's matches have begun."), tr("A coach can join it only before the first."))


def send_on_tour(world: World, club: Club, touring: bool) -> None:
    check_touring(world, club)
    world.coaches[club.id].on_tour = touring


def age_coaches(world: World) -> None:
    for club in world.clubs.values():
        coach = world.coaches[club.id]
        coach.age += 1
        if coach.age >= coach.retire_age:
            leave(world, club, tr("retires at {age}", age=coach.age))


def odds(world: World, club: Club, rival: Club) -> dict[Answer, float]:
    """Of each answer, if the club approaches the rival's coach."""
    rules = world.rules
    coach = world.coaches[rival.id]
    weakness = (1 - coach.loyalty / 100) * (rules.coaches.exposed if coach.on_tour else 1.0)
    weakness *= rules.coaches.guarded if world.backrooms[rival.id].task is Assignment.GUARD else 1.0
    turns = (
        weakness * rules.coaches.turns * rules.coaches.per_division ** max(-2, min(2, rival.division - club.division))
    )
    breaks = weakness * rules.coaches.breaks
    scale = max(1.0, (turns + breaks) / (1 - rules.coaches.least_resistance))
    return {Answer.RESISTS: 1 - (turns + breaks) / scale, Answer.BREAKS: breaks / scale, Answer.TURNS: turns / scale}


def check_approach(world: World, club: Club, rival: Club) -> None:
    coach = world.coaches[rival.id]
    if rival is club:
        raise Refusal(tr("{coach} is your own coach.", coach=coach.name))
    if world.backrooms[club.id].approached == world.state.season:
        raise Refusal(tr("You have approached a coach this season."), tr("The league allows one approach a season."))
    if coach.joined == world.state.season:
        raise Refusal(
            tr("{coach} joined his club this season.", coach=coach.name), tr("He can be approached from next season.")
        )
    money.check_affordable(
        world,
        club,
        int(world.rules.coaches.approach_fee) + worth(world.rules, coach),
        tr("The approach, with compensation,"),
    )


def approach(world: World, club: Club, rival: Club) -> Answer:
    """The answer is the same on any day of the season, so waiting for a luckier one gains nothing."""
    rules = world.rules
    check_approach(world, club, rival)
    coach, chances, backroom = world.coaches[rival.id], odds(world, club, rival), world.backrooms[club.id]
    rng = stream(world.state.seed, world.state.season, "approach", club.id, coach.id)
    (answer,) = rng.choices(list(chances), list(chances.values()))
    money.pay(world, club, -int(rules.coaches.approach_fee), Reason.STAFF)
    backroom.approached, backroom.secrets = world.state.season, rival.id if answer is Answer.BREAKS else None
    strategy = world.strategy(rival.strategy)
    if answer is Answer.TURNS:
        money.pay(world, club, -worth(rules, coach), Reason.DEALS)
        money.pay(world, rival, worth(rules, coach), Reason.DEALS)
        move(world, [(rival, club)])
        body = tr(
            "{coach} leaves {rival} for {club}, who pay {worth:,} in compensation.",
            coach=coach.name,
            rival=rival.name,
            club=club.name,
            worth=worth(rules, coach),
        )
        announce(world, tr("{club} poach {coach}", club=club.name, coach=coach.name), body, club, rival)
    elif answer is Answer.BREAKS:
        body = tr(
            '{coach} stays, but has told {club} that {rival} play "{sid}". '
            "Their formation and rigs will be known before every meeting this season.",
            coach=coach.name,
            club=club.name,
            rival=rival.name,
            sid=strategy.sid,
        )
    else:
        body = tr(
            "{coach} has turned {club} down, and stays with {rival}.",
            coach=coach.name,
            club=club.name,
            rival=rival.name,
        )
    if club.id == world.manager.club and answer is Answer.BREAKS:
        body += "\n\n" + "\n".join(meaning for _, meaning in describe(strategy))
    if world.manager.club in (club.id, rival.id):
        tell(
            world,
            "Your agent",
            tr(_HEADLINES[answer], coach=coach.name, club=club.name),
            body,
            club,
            rival,
            "galaxy/staff",
            urgent=answer is Answer.TURNS and rival.id == world.manager.club,
        )
    return answer
