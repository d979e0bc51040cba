"""The Core's teams, and a club's match against one."""

from dataclasses import replace
from functools import lru_cache

from shockball_desktop.career.competitions import matchday, plans
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.galaxy.ways import friendlies
from shockball_desktop.career.galaxy.ways.friendlies import SHOWDOWN, rested
from shockball_desktop.career.history import Reason
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, Player
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.realms import VOYAGE, Foe, Perk
from shockball_desktop.domain.rigs import Rig
from shockball_desktop.domain.tactics import Formation, Role, Tactics
from shockball_desktop.match.engine.coaching.planning import prepared
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import HOME
from shockball_desktop.match.rigs import build
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr

BADGE = ("#E8ECF5", "#FF3355", 6)
FORMATIONS = {
    Foe.ENVOYS: Formation.DIAMOND,
    Foe.OUTER_WARD: Formation.PHALANX,
    Foe.INNER_WARD: Formation.SPEAR,
    Foe.CORE: Formation.DIAMOND,
}
_NAMES = ("Axiom", "Lemma", "Radix", "Tensor", "Cipher", "Vertex", "Kernel", "Modulo", "Scalar", "Parity", "Nought")
_RANKS = {Foe.ENVOYS: "Envoy", Foe.OUTER_WARD: "Sentry", Foe.INNER_WARD: "Warden", Foe.CORE: "Unit"}


def usual_skill(rules: Ruleset, foe: Foe) -> float:
    """Of one of the voyage's three."""
    return (*rules.core.guardians, rules.core.skill)[VOYAGE.index(foe)]


def skill_against(world: World, club: Club, foe: Foe) -> float:
    rules = matchday.match_rules(world)
    usual = targets.strength(world, club) + rules.envoys.ahead if foe is Foe.ENVOYS else usual_skill(rules, foe)
    return clamp(usual - rules.core.per_insight * world.realms[club.id].insight, 1, 98)


def learn(world: World, club: int, insights: int) -> int:
    """Returns how many were new."""
    realm = world.realms[club]
    gained = max(0, min(insights, world.rules.core.most_insight - realm.insight))
    realm.insight += gained
    return gained


def check_study(world: World, club: Club) -> None:
    rules, realm = world.rules.core, world.realms[club.id]
    if realm.insight >= rules.most_insight:
        raise Refusal(tr("Your club has learned all that it can of the machines."))
    if realm.studied == world.state.season:
        raise Refusal(tr("You have studied the machines this season."), tr("You can do so again next season."))
    if perks.perk(world, club.id, Perk.SCIENCE) < rules.study_science:
        raise Refusal(
            tr("Studying the machines takes {science:g} science.", science=rules.study_science),
            tr("Build workshops on your colonies, or settle worlds with laboratories."),
        )
    money.check_affordable(world, club, int(rules.study_cost), Phrase("Studying the machines costs {cost:,}."))


def study(world: World, club: Club) -> None:
    check_study(world, club)
    money.pay(world, club, -int(world.rules.core.study_cost), Reason.RESEARCH)
    world.realms[club.id].studied = world.state.season
    learn(world, club.id, 1)


@lru_cache(maxsize=16)
def team(rules: Ruleset, foe: Foe, skill: float) -> Team:
    formation, players = FORMATIONS[foe], []
    for number, (name, role) in enumerate(zip(_NAMES, formation.lineup_roles, strict=True), 1):
        skills = [clamp(skill + rules.core.role_bonus * (index in ROLE_SKILLS[role])) for index in range(len(SKILLS))]
        players.append(
            Player(-number, f"{_RANKS[foe]} {name}", "Ferrow", 0, skills, skills, skills, skill, skill, 0, morale=50.0)
        )
    design = next(iter(rules.ready_designs.values()))
    rig = Rig("Singularity", build(rules, design, (TOP_LEVEL,) * len(design.counts)).powers, trumps=True)
    return Team(foe.team_name, tuple(players), Tactics(formation), rigs=(rig,) * len(Role), gravity=rules.core.gravity)


def set_up(world: World, club: Club, foe: Foe) -> Setup:
    """Everyone is rested. The envoys play in ordinary gravity, and copy the club's rigs, coaching and teaching."""
    rules = matchday.match_rules(world)
    squad = Squad(rules, list(map(rested, world.squads[club.id])))
    by_strategy = club.id != world.manager.club or Area.MATCH_DAY in world.manager.assistants
    mind = plans.mind_of(world, club, 0)._replace(prepares=True) if by_strategy else None
    ours = matchday.team_of(world, (club, club), [squad, squad], HOME, SHOWDOWN, mind)
    theirs = team(rules, foe, skill_against(world, club, foe))
    if foe is Foe.ENVOYS:
        theirs = replace(
            theirs, rigs=ours.rigs, taught=ours.taught, coaching=(max(ours.coaching),) * len(Formation), gravity=1.0
        )
    ours, theirs = prepared(rules, [replace(ours, gravity=theirs.gravity), theirs])
    return Setup(rules, ours, theirs, SHOWDOWN)


def seed_of(world: World, club: Club, foe: Foe) -> int:
    purpose = (foe.value,) if foe is Foe.CORE else (foe.value, club.id)
    return stream(world.state.seed, world.state.season, *purpose).getrandbits(62)


def play(world: World, club: Club, foe: Foe, match: Match | None = None) -> Friendly:
    """It finishes the `match` that the user has begun, if there is one."""
    match = match or Match(set_up(world, club, foe), seed_of(world, club, foe), explain=club.id == world.followed)
    return friendlies.enter(world, club, None, match.finish(), foe)
