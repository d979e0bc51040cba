"""The scouting assistant: shortlists the free agents who would improve the user's team."""

from shockball_desktop.career.ai.plan import SquadPlan, outlook, price_limit, within_limits
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.news.kinds.assistants import PlayersShortlisted
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player


def recommend(world: World, club: Club) -> list[tuple[float, Player]]:
    """The free agents within its means and the points that each would add, best first."""
    rules = world.rules
    plan = SquadPlan(world, club, world.squads[club.id])
    most = price_limit(world, club, within_limits(world, club, club.cash))
    gains = [
        (plan.gain(player.role, outlook(rules, player)), player)
        for player in world.squads[None]
        if player.reserved_by in (None, club.id) and going_rate(rules, player.overall) <= most
    ]
    return sorted((found for found in gains if found[0] >= rules.ai.least_gain), key=lambda found: -found[0])


def run_scouting(world: World) -> None:
    club, shortlist = world.clubs.get(world.manager.club or 0), world.manager.shortlist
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
