"""Match plans: the user's own orders to his team, and the style and the skill of each computer manager."""

from functools import lru_cache

from shockball_desktop.career.competitions.state import Fixture, TeamOrders
from shockball_desktop.career.people.bosses import rival_at
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stable_hash, stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Choice, Duty
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.match.engine.coaching.planning import Mind
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr

ASSISTANT = Mind(prepares=True)
"""The user's assistant has no style of his own, and always follows the opponent report."""


def orders_of(world: World, club: Club) -> TeamOrders:
    """They count only while the user manages the club."""
    kept = world.in_memory(TeamOrders).get(club.id) if world.is_ours(club.id) else None
    return kept or TeamOrders(club.id)


def plan_match(world: World, club: Club, tactics: Tactics | None) -> None:
    fixture = world.next_fixture(club.id)
    if fixture is None and tactics:
        raise Refusal(tr("You have no match to plan for."), tr("Wait for next season's fixtures."))
    orders = _kept(world, club) if tactics else orders_of(world, club)
    orders.match, orders.plan = (fixture.id, tactics) if fixture and tactics else (None, Tactics())


def plan_for(world: World, club: Club, fixture: Fixture | None) -> Tactics | None:
    """The user's own, if he has made one for this match."""
    orders = orders_of(world, club)
    return orders.plan if fixture and orders.match == fixture.id else None


def instruct(world: World, club: Club, player: Player, duty: Duty) -> None:
    check_member(club, player)
    orders, squad = _kept(world, club), {one.id for one in world.squads[club.id]}
    duties = sorted((orders.duties | {player.id: duty}).items())
    orders.duties = {one: told for one, told in duties if one in squad}


def name_captain(world: World, club: Club, player: Player | None) -> None:
    if player:
        check_member(club, player)
    _kept(world, club).captain = player.id if player else None


def remember(world: World, club: Club, tactics: Tactics) -> None:
    """Opponents prepare for the way that the user's club last played."""
    _kept(world, club).last_played = tactics


def chance_of_preparing(world: World, club: Club) -> float:
    worst, best = world.rules.planning.reads
    coach = world.coaches.get(club.id)
    return worst + (best - worst) * coach.ability if coach and not coach.on_tour else worst


def mind_of(world: World, club: Club, occasion_number: int) -> Mind:
    """Whether he prepares is settled by the number, so that asking again cannot change it."""
    if world.is_ours(club.id):
        return ASSISTANT
    manager, seed = rival_at(world, club.id), world.state.seed
    prepares = stable_hash(seed % 2**64, occasion_number, club.id) < chance_of_preparing(world, club)
    return Mind(style_of(world.rules, seed, manager.id) if manager else (), prepares)


@lru_cache(maxsize=4096)
def style_of(rules: Ruleset, seed: int, manager: int) -> tuple[tuple[str, Choice], ...]:
    """He keeps it for life, at whatever club."""
    rng, planning = stream(seed, "style", manager), rules.planning
    (length,) = rng.choices(list(planning.lengths), list(planning.lengths.values()))
    (shooting,) = rng.choices(list(planning.shooting), list(planning.shooting.values()))
    (defence,) = rng.choices(list(planning.defences), list(planning.defences.values()))
    return ("length", length), ("shooting", shooting), ("defence", defence)


def _kept(world: World, club: Club) -> TeamOrders:
    kept = world.in_memory(TeamOrders)
    if club.id not in kept:
        kept[club.id] = TeamOrders(club.id)
    orders: TeamOrders = kept[club.id]
    return orders


def check_member(club: Club, player: Player) -> None:
    if player.club != club.id:
        raise Refusal(tr("{player} is not one of your players.", player=player.name))
