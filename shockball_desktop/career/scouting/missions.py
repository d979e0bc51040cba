"""The user's scout travels to a player, a club or a region, and reports."""

from collections import Counter
from functools import partial
from heapq import nlargest

from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, perks, wonders
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.prices import usual_headroom
from shockball_desktop.career.news.kinds.youth import PlayerScouted, PlayersScouted
from shockball_desktop.career.players import intake
from shockball_desktop.career.scouting.fog import EXACT, own_sight, watch
from shockball_desktop.career.scouting.state import Errand, Mission
from shockball_desktop.career.squad.character import known_traits
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, Player
from shockball_desktop.domain.realms import Region
from shockball_desktop.domain.staff import StaffPost, Talent
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.translate import Phrase, plural, tr

_NAMED = 3
"""The players that a report on many picks out."""


def clubs_in(world: World, region: Region) -> list[int]:
    """Those whose home worlds are there."""
    return [club for club in world.clubs if perks.region_of(world, holdings.home(world, club)) is region]


def breeds(world: World, region: Region) -> Role | None:
    """The role that its worlds' traits most often give."""
    traits = world.rules.origins.traits
    roles = Counter(
        Role(traits[trait][0])
        for club in clubs_in(world, region)
        if (trait := holdings.home(world, club).trait) in traits
    )
    return max(roles, key=roles.__getitem__, default=None)


def days_for(world: World, club: Club, errand: Errand) -> int:
    return max(1, round(world.rules.scouting.missions[errand].days * (1 - world.talent(club.id, Talent.CONTACTS) / 2)))


def find_chance(world: World, club: Club) -> float:
    rules, finds = world.rules.scouting, world.notebook.finds * world.is_ours(club.id)
    return min(1.0, rules.find * (1 + world.talent(club.id, Talent.CONTACTS))) * rules.find_again**finds


def check_mission(world: World, club: Club, errand: Errand, target: int) -> None:
    missions, rules = world.notebook.missions, world.rules.scouting
    if errand is Errand.PLAYER and own_sight(world).level(world.players[target]) == EXACT:
        raise Refusal(
            tr("You already know all that a scout could tell you about {player}.", player=world.players[target].name)
        )
    if errand is Errand.CLUB and target == club.id:
        raise Refusal(tr("Your own club needs no scouting."), tr("Choose another."))
    if any((one.errand, one.target) == (errand, target) for one in missions):
        raise Refusal(tr("A scout is already on his way there."), tr("Wait for his report."))
    if len(missions) >= rules.most_missions:
        raise Refusal(
            plural("Your scouts are on {n} trip already.", "Your scouts are on {n} trips already.", len(missions)),
            tr("Wait for a report, or call one of them home."),
        )
    money.check_affordable(world, club, rules.missions[errand].cost, Phrase("The trip costs {cost:,}."))


def send(world: World, club: Club, errand: Errand, target: int) -> None:
    check_mission(world, club, errand, target)
    money.pay(world, club, -world.rules.scouting.missions[errand].cost, Reason.STAFF)
    world.notebook.missions.append(Mission(errand, target, world.state.day + days_for(world, club, errand) - 1))


def call_home(world: World, errand: Errand, target: int) -> None:
    """Nothing is refunded."""
    notebook = world.notebook
    others = [one for one in notebook.missions if (one.errand, one.target) != (errand, target)]
    if len(others) == len(notebook.missions):
        raise Refusal(tr("No scout is on that trip."))
    notebook.missions = others


def run_missions(world: World) -> None:
    """Each night."""
    notebook, club = world.notebook, world.managed
    over = [one for one in notebook.missions if one.due <= world.state.day or club is None]
    notebook.missions = [one for one in notebook.missions if one not in over]
    for mission in over:
        if club and (seen := _players_at(world, mission)) is not None:
            watch(world, seen, world.rules.scouting.missions[mission.errand].points)
            (_report_on_one if mission.errand is Errand.PLAYER else _report_on_many)(world, club, mission, seen)
            if mission.errand is Errand.REGION:
                wonders.search(world, club.id, Region(mission.target))


def search_region(world: World, club: Club, homes: list[int]) -> Player | None:
    """Perhaps an unknown from one of these clubs' worlds, who joins the academy."""
    rules, rng = world.rules, world.rng("unknown", club.id, *homes[:1])
    if not homes or rng.random() >= find_chance(world, club):
        return None
    mean = rules.scouting.find_overall + rules.scouting.find_judgement * world.talent(club.id, Talent.JUDGEMENT)
    home, overall = rng.choice(homes), rng.gauss(mean, rules.youth.spread)
    return intake.enrol(world, club, holdings.home(world, home), overall, rng.randint(*rules.scouting.find_ages), rng)


def _players_at(world: World, mission: Mission) -> list[Player] | None:
    """None if he has retired, or the club has gone."""
    if mission.errand is Errand.PLAYER:
        return [world.players[mission.target]] if mission.target in world.players else None
    if mission.errand is Errand.CLUB:
        return world.squads[mission.target] + world.academies[mission.target] if mission.target in world.clubs else None
    homes = set(clubs_in(world, Region(mission.target)))
    return [one for one in world.players.values() if one.home_club in homes and not one.reserved_by]


def _report_on_one(world: World, club: Club, _: Mission, seen: list[Player]) -> None:
    (player,), sight = seen, own_sight(world)
    guess, (low, high) = sight.as_seen(player), sight.peak(player)
    ranked = sorted(ROLE_SKILLS[player.role], key=lambda skill: -guess.skills[skill])
    beyond = round(sight.headroom(player) - usual_headroom(world.rules, player.age)) if high > low else 0
    traits = tuple(world.rules.traits[key].name for key in known_traits(world.rules, player))
    adds = round(SquadPlan(world, club, world.squads[club.id]).best_gain(sight, player))
    best, worst = (SKILLS[ranked[place]] for place in (0, -1))
    world.emit(
        PlayerScouted(
            player.id, _scout(world, club), player.role, best, worst, int(low), int(high), beyond, adds, traits
        )
    )


def _report_on_many(world: World, club: Club, mission: Mission, seen: list[Player]) -> None:
    sight, plan = own_sight(world), SquadPlan(world, club, world.squads[club.id])
    others = [one for one in seen if club.id not in (one.club, one.lent_by) and one is not world.me]
    within_reach = [
        one
        for one in others
        if not one.reserved_by and not (one.club and refusal_of(partial(deals.check_willing, world, one, club)))
    ]
    useful = [
        one
        for one in nlargest(_NAMED, within_reach, key=partial(plan.best_gain, sight))
        if plan.best_gain(sight, one) >= 1
    ]
    young = [one for one in others if one.age <= world.rules.ai.young]
    prospect = max(young, key=lambda one: one.overall + sight.headroom(one), default=None)
    region = Region(mission.target) if mission.errand is Errand.REGION else None
    found = search_region(world, club, clubs_in(world, region)) if region else None
    world.notebook.finds += found is not None
    world.emit(
        PlayersScouted(
            found.id if found else None,
            tuple(one.id for one in useful),
            prospect.id if prospect else None,
            None if region else mission.target,
            region,
            _scout(world, club),
            len(others),
            tuple((one.role, one.age, int(one.overall), round(plan.best_gain(sight, one))) for one in useful),
        )
    )


def _scout(world: World, club: Club) -> str:
    return world.posts[club.id, StaffPost.SCOUT].name
