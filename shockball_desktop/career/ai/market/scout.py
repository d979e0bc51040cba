"""The scouting assistant: shortlists the free agents who would improve the user's team, and sends the scout out."""

from contextlib import suppress

from shockball_desktop.career.ai.budget import price_limit, within_limits
from shockball_desktop.career.ai.market import dealer
from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.news.kinds.assistants import PlayersShortlisted
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.scouting import missions
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.realms import Region


def recommend(world: World, club: Club) -> list[tuple[float, Player]]:
    """The free agents within its means and the points that each would add, best first."""
    rules = world.rules
    plan, sight = SquadPlan(world, club, world.squads[club.id]), own_sight(world)
    most = price_limit(world, club, within_limits(world, club, club.cash))
    gains = [
        (plan.gain(player.role, sight.outlook(player)), player)
        for player in world.squads[None]
        if going_rate(rules, player.overall) <= most
    ]
    return sorted((found for found in gains if found[0] >= rules.ai.least_gain), key=lambda found: -found[0])


def run_scouting(world: World) -> None:
    club, shortlist = world.managed, world.manager.shortlist
    if club and world.delegated(club, Area.SCOUTING):
        _send_out(world, club)
    if club is None or Area.SCOUTING not in world.manager.assistants:
        return
    finds = [
        (gain, player)
        for gain, player in recommend(world, club)[: world.rules.ai.scout_finds]
        if player.id not in shortlist
    ]
    if finds:
        shortlist += [player.id for _, player in finds]
        gains, players = zip(*finds, strict=True)
        ids, roles = tuple(one.id for one in players), tuple(one.role for one in players)
        rates = tuple(going_rate(world.rules, one.overall) for one in players)
        world.emit(PlayersShortlisted(club.id, ids, roles, tuple(map(round, gains)), rates))


def _send_out(world: World, club: Club) -> None:
    """To one region a season, and to the best free agent whom the club hardly knows."""
    sight, state = own_sight(world), world.state
    trips = [(Errand.PLAYER, one.id) for _, one in recommend(world, club)[:1] if not sight.level(one)]
    if state.week == world.rules.ai.money_week + 1:
        peopled = [region for region in Region if missions.clubs_in(world, region)]
        trips.append((Errand.REGION, peopled[state.season % len(peopled)].value))
    for errand, target in trips:
        if world.rules.scouting.missions[errand].cost <= dealer.transfer_budget(world, club):
            with suppress(Refusal):
                missions.send(world, club, errand, target)
