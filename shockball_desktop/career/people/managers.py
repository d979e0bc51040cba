"""The computer's managers: making, appointing, dismissing and retiring them."""

from random import Random

from shockball_desktop.career.backroom.state import CoachAnswer
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.news.kinds.coaches import CoachApproached
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.bosses import has_grudge, remember_user, report_on_boss, rival_at
from shockball_desktop.career.people.club_state import Ending, Manner, RivalManager, Spell
from shockball_desktop.career.people.factors import Cause, Factor, largest_first
from shockball_desktop.career.squad import promises
from shockball_desktop.career.squad.morale import feel
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player

_MILESTONE_WINS = 50
"""A manager's wins at one club make news at each multiple of this."""


def new_manager(world: World, reputation: float, rng: Random) -> RivalManager:
    rules, species = world.rules.managers, rng.choice(world.rules.species_pool)
    age = rng.randint(*rules.ages)
    manager = RivalManager(
        world.next_id("rival manager"),
        player_name(world.rules, species, rng),
        species,
        age,
        max(age + 1, rng.randint(*rules.retire_ages)),
        rng.choice(list(Manner)),
        round(rng.uniform(-rules.touch, rules.touch), 1),
        round(clamp(rng.gauss(reputation, rules.spread))),
        last_worked=world.state.season,
    )
    world.rival_managers[manager.id] = manager
    return manager


def standard(world: World, club: Club) -> float:
    """The reputation that it expects of its manager."""
    return world.by_division(world.rules.managers.reputation, targets.coming_division(world, club))


def begin_spell(world: World, club: Club, manager: RivalManager | None) -> None:
    """With None, it is the user's."""
    room, boss, state = world.boardrooms[club.id], manager or world.manager, world.state
    room.manager, room.vacant_until = manager.id if manager else None, None
    room.appointed = room.last_review = state.day
    boss.confidence = world.rules.board.confidence
    if manager:
        manager.club = club.id
    else:
        world.record.confidences = []
    name = manager.name if manager else world.record.name
    world.spells[club.id] = Spell(world.next_id("spell"), room.manager, name, club.id, state.season)


def end_spell(world: World, club: Club, ending: Ending) -> None:
    """The job falls vacant."""
    room, state = world.boardrooms[club.id], world.state
    if spell := world.spells.pop(club.id, None):
        spell.to_season, spell.ending = state.season, ending
        world.outbox.append(spell)
    if manager := rival_at(world, club.id):
        manager.club, manager.last_club, manager.last_worked = None, club.id, state.season
    room.manager, room.vacant_until = None, state.day + world.rules.managers.vacant_days
    room.warned, room.ultimatum, room.on_notice, room.review = False, None, 0, []
    promises.drop_promises(world, club.id)
    # Nobody holds his decisions against the next manager.
    players = world.rooms[club.id]
    players.feelings, room.fan_feelings = (
        [one for one in feelings if one.factor.cause not in (Cause.DECISION, Cause.PROMISE_BROKEN)]
        for feelings in (players.feelings, room.fan_feelings)
    )


def appoint(world: World, club: Club) -> None:
    """Fill a vacancy with the best manager who would come."""
    rules, wanted = world.rules.managers, standard(world, club)
    free = [one for one in world.rival_managers.values() if one.club is None and one.last_club != club.id]
    willing = [one for one in free if abs(one.reputation - wanted) <= rules.even_chance]
    manager = max(willing, key=lambda one: one.reputation, default=None)
    poached = _poachable(world, club, manager.reputation if manager else wanted - rules.poach)
    left = poached.club if poached else None
    if left:
        end_spell(world, world.clubs[left], Ending.LEFT)
    manager = poached or manager or new_manager(world, wanted - rules.spread, world.rng("manager", club.id))
    begin_spell(world, club, manager)
    targets.set_objective(world, club)
    feel(world, club.id, Factor(Cause.NEW_MANAGER, rules.honeymoon))
    if left:
        report_on_boss(world, "manager-poached", club.id, rival=left)
    elif manager.player and not manager.last_club:
        report_on_boss(world, "player-turns-manager", club.id, player=manager.player)
    elif manager.last_club:
        report_on_boss(world, "manager-returns", club.id, rival=manager.last_club)
    else:
        report_on_boss(world, "manager-hired", club.id)


def consider_managing(world: World, player: Player) -> None:
    """A leader who retires from playing looks for a club."""
    rules = world.rules.managers
    if player.leadership >= rules.leader and player.club and player.id != world.manager.player:
        usual = world.by_division(rules.reputation, world.clubs[player.club].division)
        manager = new_manager(world, usual - rules.spread, world.rng("new career", player.id))
        manager.name, manager.species, manager.player = player.name, player.species, player.id
        manager.age, manager.retire_age = player.age, max(player.age + 1, manager.retire_age)


def age_managers(world: World) -> None:
    """When the season turns. Old scores are slowly forgotten."""
    for manager in list(world.rival_managers.values()):
        manager.age += 1
        manager.memories = list(largest_first(one._replace(size=int(0.8 * one.size)) for one in manager.memories))
        idle = manager.club is None and world.state.season - manager.last_worked > world.rules.managers.out_of_work
        if idle or manager.age >= manager.retire_age:
            if manager.club:
                report_on_boss(world, "manager-retires", manager.club, n=manager.age)
                end_spell(world, world.clubs[manager.club], Ending.RETIRED)
            manager.retired = True
            world.outbox.append(world.rival_managers.pop(manager.id))


def note_result(world: World, club: int, result: str) -> None:
    if spell := world.spells.get(club):
        spell.won, spell.drawn, spell.lost = (
            spell.won + (result == "W"),
            spell.drawn + (result == "D"),
            spell.lost + (result == "L"),
        )
        if result == "W" and spell.won % _MILESTONE_WINS == 0:
            report_on_boss(world, "manager-milestone", club, n=spell.won, m=spell.played)


def fire_up(world: World) -> None:
    """Two days before he meets the user, a manager with a grudge makes it his players' too."""
    for fixture in world.days.get(world.state.day + 2, ()):
        if (ours := world.manager.club) and ours in fixture.clubs and has_grudge(world, club := fixture.opponent(ours)):
            feel(world, club, Factor(Cause.GRUDGE, world.rules.managers.fired_up), weeks=1)
            report_on_boss(world, "grudge-match", club, rival=ours)


def note_poaching(world: World, approach: CoachApproached) -> None:
    if world.is_ours(approach.club) and approach.answer is CoachAnswer.TURNS:
        remember_user(
            rival_at(world, approach.rival), Factor(Cause.TOOK_HIS_COACH, -world.rules.managers.slights["coach"])
        )


def _poachable(world: World, club: Club, to_beat: float) -> RivalManager | None:
    if not world.state.reviewed:
        return None
    divisions = targets.coming_divisions(world)
    lower = [one for one in world.rival_managers.values() if one.club and divisions[one.club] > divisions[club.id]]
    best = max(lower, key=lambda one: one.reputation, default=None)
    return best if best and best.reputation >= to_beat + world.rules.managers.poach else None
