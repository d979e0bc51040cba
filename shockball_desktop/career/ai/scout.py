"""The scouting assistant: shortlists the free agents who would improve the user's team."""

from shockball_desktop.career.ai.plan import SquadPlan, outlook, price_limit, within_limits
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.news.desk import report
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr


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
        body = " ".join(
            plural(
                "{player} would add {n} point at {role}, for about {going_rate} a season.",
                "{player} would add {n} points at {role}, for about {going_rate} a season.",
                round(gain),
                player=player.name,
                role=player.role.label,
                going_rate=short_credits(going_rate(world.rules, player.overall)),
            )
            for gain, player in finds
        )
        report(world, club, Area.SCOUTING, tr("Added to the shortlist"), body, *(player for _, player in finds))
