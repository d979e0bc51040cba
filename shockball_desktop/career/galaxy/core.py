"""The champion's challenge to the machine team at the galaxy's centre."""

from dataclasses import replace
from functools import lru_cache

from shockball_desktop.career.competitions import league, live, matchday
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import friendlies
from shockball_desktop.career.galaxy.friendlies import SHOWDOWN
from shockball_desktop.career.history import Honour, Reason
from shockball_desktop.career.news.kinds.competitions import CoreAwaits, CoreChallenged
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import clamp, stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, Player
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import Rig
from shockball_desktop.domain.tactics import Formation, Role
from shockball_desktop.match.engine.journal import catch_up
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.selection import Squad
from shockball_desktop.match.events import HOME
from shockball_desktop.match.rigs import build
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr

NAME, COMPETITION = "The Core", "core"
BADGE = ("#E8ECF5", "#FF3355", 6)
_MACHINES = ("Axiom", "Lemma", "Radix", "Tensor", "Cipher", "Vertex", "Kernel", "Modulo", "Scalar", "Parity", "Nought")


@lru_cache(maxsize=16)
def machines(rules: Ruleset) -> Team:
    skill = rules.core.skill
    roles = (*Formation.DIAMOND.roles, *Formation.DIAMOND.roles, *Role)
    players = []
    for number, (name, role) in enumerate(zip(_MACHINES, roles, strict=True), 1):
        skills = [clamp(skill + rules.core.role_bonus * (index in ROLE_SKILLS[role])) for index in range(len(SKILLS))]
        players.append(
            Player(-number, f"Unit {name}", "Ferrow", 0, skills, skills, skills, skill, skill, 0, morale=50.0)
        )
    design = next(iter(rules.ready_designs.values()))
    rig = Rig("Singularity", build(rules, design, (TOP_LEVEL,) * len(design.counts)).powers, trumps=True)
    return Team(NAME, tuple(players), rigs=(rig,) * len(Role), gravity=rules.core.gravity)


def champion(world: World) -> Club | None:
    """Once the season is decided."""
    return world.clubs[league.table(world, 1)[0].club] if world.state.reviewed else None


def set_up(world: World, club: Club) -> Setup:
    """Everyone is rested for it. The machines are taken for a side as strong as the club's own."""
    squad = Squad(world.rules, list(map(friendlies.rested, world.squads[club.id])))
    by_strategy = club.id != world.manager.club or Area.MATCH_DAY in world.manager.assistants
    team = matchday.team_of(world, (club, club), [squad, squad], HOME, SHOWDOWN, by_strategy=by_strategy)
    return Setup(world.rules, replace(team, gravity=world.rules.core.gravity), machines(world.rules), SHOWDOWN)


def check(world: World, club: Club) -> None:
    if champion(world) is not club:
        raise Refusal(
            tr("Only the champion of division 1 may challenge the Core."),
            tr("Win it, and challenge in the close season."),
        )
    if world.state.core_season == world.state.season:
        raise Refusal(tr("The Core takes one challenge a season."), tr("Win the league again."))


def begin(world: World, club: Club) -> None:
    """The user's challenge waits to be played, as one of his matches does."""
    check(world, club)
    world.state.challenging = True


def resume(world: World, club: Club) -> Match:
    state = world.state
    seed = stream(state.seed, state.season, "core").getrandbits(62)
    return catch_up(
        Match(set_up(world, club), seed, explain=club.id == world.followed), state.live_orders, state.live_tick
    )


def run_core(world: World) -> None:
    """Plays out a challenge that the user has begun; the computer's champions challenge at once."""
    state = world.state
    due = state.core_season < state.season and state.day == league.final_day(world.rules, state) + 2
    if (state.challenging or due) and (club := champion(world)):
        if state.challenging or club.id != world.manager.club or world.unattended:
            _enter(world, club, resume(world, club).finish())
        else:
            world.emit(CoreAwaits())


def _enter(world: World, club: Club, match: Match) -> None:
    rules = world.rules
    state = world.state
    played = friendlies.enter(world, club, None, match)
    state.core_season, state.challenging = state.season, False
    live.forget(world)
    if played.won:
        money.pay(world, club, int(rules.core.prize), Reason.PRIZES)
        world.outbox.append(Honour(world.next_id("honour"), state.season, COMPETITION, None, club.id))
        for player in world.squads[club.id]:
            player.fame += rules.core.fame
    world.emit(
        CoreChallenged(club.id, played.id, played.scored, played.conceded, played.won, int(world.rules.core.prize))
    )
