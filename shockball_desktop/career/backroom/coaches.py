"""Head coaches: hiring, learning, leaving, and being approached by a rival."""

from random import Random

from shockball_desktop.career.backroom.state import Assignment, CoachAnswer
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.news.kinds.coaches import CoachApproached, CoachLeft
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr


def rookie(world: World, club: Club, rng: Random) -> HeadCoach:
    rules = world.rules
    species = rng.choice(world.rules.species_pool)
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


def bonus(rules: Ruleset, skill: float) -> float:
    """The share that a coach adds, with this skill in a formation or a role."""
    return rules.coaches.peak_bonus * skill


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


def leave(world: World, club: Club, *, hounded: bool) -> None:
    old = world.coaches[club.id]
    coach = appoint(world, club)
    _bring_back_a_player(world, club, coach)
    world.emit(CoachLeft(club.id, old.name, old.age, hounded, coach.name))


def _bring_back_a_player(world: World, club: Club, coach: HeadCoach) -> None:
    """The rookie is a retired player, if one is still waiting for his first job as a manager."""
    for waiting in world.rival_managers.values():
        if waiting.player and waiting.club is None and waiting.last_club is None:
            coach.name, coach.species, coach.player = waiting.name, waiting.species, waiting.player
            coach.age, coach.retire_age, waiting.retired = waiting.age, max(waiting.age + 1, coach.retire_age), True
            world.outbox.append(world.rival_managers.pop(waiting.id))
            report(world, "player-turns-coach", club.id, player=waiting.player)
            return


def check_touring(world: World, club: Club) -> None:
    """That the coach can join the touring side, or else come home from it."""
    tour = world.tour_by(club.id)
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
            leave(world, club, hounded=False)


def odds(world: World, club: Club, rival: Club) -> dict[CoachAnswer, float]:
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
    return {
        CoachAnswer.RESISTS: 1 - (turns + breaks) / scale,
        CoachAnswer.BREAKS: breaks / scale,
        CoachAnswer.TURNS: turns / scale,
    }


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
        Phrase("The approach, with compensation, costs {cost:,}."),
    )


def approach(world: World, club: Club, rival: Club) -> CoachAnswer:
    """The answer is the same on any day of the season, so waiting for a luckier one gains nothing."""
    rules = world.rules
    check_approach(world, club, rival)
    coach, chances, backroom = world.coaches[rival.id], odds(world, club, rival), world.backrooms[club.id]
    rng = stream(world.state.seed, world.state.season, "approach", club.id, coach.id)
    (answer,) = rng.choices(list(chances), list(chances.values()))
    money.pay(world, club, -int(rules.coaches.approach_fee), Reason.STAFF)
    backroom.approached, backroom.secrets = world.state.season, rival.id if answer is CoachAnswer.BREAKS else None
    compensation, strategy = worth(rules, coach), world.strategy(rival.strategy)
    if answer is CoachAnswer.TURNS:
        money.pay(world, club, -compensation, Reason.DEALS)
        money.pay(world, rival, compensation, Reason.DEALS)
        move(world, [(rival, club)])
    secrets = (strategy.sid, strategy.source) if answer is CoachAnswer.BREAKS else ("", "")
    world.emit(CoachApproached(club.id, rival.id, coach.name, answer, compensation, *secrets))
    return answer
