"""The champion's challenge to the machine team at the galaxy's centre."""

from dataclasses import replace
from functools import lru_cache

from shockball_desktop.career.competitions import league, live, matchday, plans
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
from shockball_desktop.match.engine.planning import prepared
from shockball_desktop.match.engine.selection import Squad
from shockball_desktop.match.events import HOME
from shockball_desktop.match.forecast.outlook import ForecastMatch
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
    rules = matchday.match_rules(world)
    squad = Squad(rules, list(map(friendlies.rested, world.squads[club.id])))
    by_strategy = club.id != world.manager.club or Area.MATCH_DAY in world.manager.assistants
    mind = plans.mind_of(world, club, 0)._replace(prepares=True) if by_strategy else None
    team = matchday.team_of(world, (club, club), [squad, squad], HOME, SHOWDOWN, mind)
    ours, theirs = prepared(rules, [replace(team, gravity=rules.core.gravity), machines(rules)])
    return Setup(rules, ours, theirs, SHOWDOWN)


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


def attend(world: World, club: Club) -> ForecastMatch:
    """The user's challenge, as far as it has been played."""
    match = ForecastMatch(set_up(world, club), _seed(world), (HOME,))
    return catch_up(match, world.state.live_orders, world.state.live_tick)


def _seed(world: World) -> int:
    return stream(world.state.seed, world.state.season, "core").getrandbits(62)


def run_core(world: World) -> None:
    """Plays out a challenge that the user has begun; the computer's champions challenge at once."""
    state = world.state
    due = state.core_season < state.season and state.day == league.final_day(world.rules, state) + 2
    if (state.challenging or due) and (club := champion(world)):
        if state.challenging:
            _enter(world, club, attend(world, club).finish())
        elif club.id != world.manager.club or world.unattended:
            _enter(world, club, Match(set_up(world, club), _seed(world), explain=club.id == world.followed).finish())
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
