"""Makes the user's player, and starts his career as one."""

from dataclasses import dataclass
from random import Random

from shockball_desktop.career.competitions import league
from shockball_desktop.career.life import rival, standing, suitors
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.people import jobs
from shockball_desktop.career.players.focus import usual_focus
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.career.squad.character import give_character, give_past
from shockball_desktop.career.state import SATURDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import work_against
from shockball_desktop.text.translate import tr

_DRAWS = 6


@dataclass(frozen=True)
class Making:
    """What the user chooses of his player, besides his name and role. Whatever is None is left to chance."""

    species: str | None = None
    look: int = 0
    home_club: int | None = None
    """The club of his home world."""
    gift: str | None = None
    flaw: str | None = None


def gifts(rules: Ruleset) -> list[str]:
    return [key for key in rules.life.gifts if key in rules.traits]


def flaws(rules: Ruleset) -> list[str]:
    return [key for key in rules.life.flaws if key in rules.traits]


def make_youngster(world: World, role: Role, making: Making, rng: Random) -> Player:
    """He is not yet in the world."""
    rules = world.rules
    for chosen, known in ((making.species, SPECIES), (making.gift, gifts(rules)), (making.flaw, flaws(rules))):
        if chosen is not None and chosen not in known:
            raise Refusal(tr("There is nothing called {name}.", name=quoted(chosen)), suggest(chosen, known))
    if making.home_club is not None and making.home_club not in world.clubs:
        raise Refusal(tr("There is no club {club}.", club=making.home_club))
    me = _prospect(world, role, rules.life.overall, rules.life.growth, rng, making.species)
    me.skills = [round(skill * rules.life.unripe, 2) for skill in me.skills]
    me.traits = _gift_and_flaw(rules, making, rng)
    me.known, me.home_club = True, making.home_club or rng.choice(list(world.clubs))
    me.retire_age = max(me.age + 1, rules.prospects.retire_ages[1] + rules.species[me.species].ageing - 1)
    return me


def make_rival(world: World, role: Role, rng: Random) -> Player:
    him = _prospect(world, role, world.rules.life.rival_overall, world.rules.life.rival_growth, rng)
    world.enter(him, rng)
    give_character(world, him)
    give_past(world, him, him.age)
    return him


def begin_life(world: World, look: int = 0, him: Player | None = None) -> None:
    """Also for one who was a player only in an older save, or who has lost his job as a manager."""
    rules, me = world.rules.standing, world.players[world.manager.player]
    life = world.in_memory(Life).setdefault(1, Life(rules.trust, rules.mates, rules.popularity, look=look))
    life.active, life.month, life.skill = True, me.skills[:], usual_focus(me)
    standing.start_afresh(world)
    life.first_overall, life.goals, life.season_deeds = me.overall, [], {}
    life.due = max(world.state.day, league.spread_day(world.rules, world.state, 0, 1, SATURDAY)) + 1
    life.deeds = life.deeds or {Deed.MATCHES: me.games, Deed.GOALS: me.goals}
    life.rival = life.rival or getattr(him or rival.find_rival(world), "id", None)


def check_return(world: World) -> None:
    if world.manager.club is not None or world.as_player:
        raise Refusal(tr("Only a manager who has lost his job can go back to playing."))
    if world.me is None:
        raise Refusal(tr("You have retired from playing."))


def return_to_playing(world: World) -> None:
    """He turns down the jobs that he has been offered."""
    check_return(world)
    begin_life(world)
    for club in world.manager.job_offers[:]:
        jobs.decline(world, club)
    suitors.find_offers(world)


def add_life(world: World) -> None:
    """For an older save. Nothing that a half-played match depends on is changed."""
    if world.me:
        begin_life(world)


def _gift_and_flaw(rules: Ruleset, making: Making, rng: Random) -> tuple[str, ...]:
    """What is left to chance is drawn again if the two would cancel out."""
    for _ in range(_DRAWS):
        choices = (making.gift, gifts(rules)), (making.flaw, flaws(rules))
        traits = tuple(chosen or rng.choice(known) for chosen, known in choices if known)
        if len(traits) < 2 or not work_against(rules, *traits):
            break
    return traits


def _prospect(
    world: World, role: Role, overall: float, growth: float, rng: Random, species: str | None = None
) -> Player:
    """Of several who are drawn, he is the one who is most plainly of his role, so that training will not change it."""
    number = world.next_id("player")
    drawn = (make_player(world.rules, number, role, overall, world.rules.life.age, rng, species) for _ in range(_DRAWS))
    player = max(
        drawn, key=lambda one: one.rating(role) - max(one.rating(other) for other in Role if other is not role)
    )
    player.potentials = [round(clamp(cap + growth), 2) for cap in player.caps]
    return player
