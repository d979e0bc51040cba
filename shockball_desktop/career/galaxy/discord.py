"""Each week on each held world: its discord finds its level, its following grows, and it may revolt."""

from collections import defaultdict
from math import exp

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.state import Assignment
from shockball_desktop.career.news.desk import announce, tell
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.galaxy.balance import DISCORD, TOURING, WORLDS
from shockball_desktop.galaxy.planets import DEFECTION, REVOLT, Planet, Way
from shockball_desktop.text.translate import tr

_FORGOTTEN = 0.5


def sway(world: World, found: Planet) -> dict[int, float]:
    """Each rival's, by club: from living nearby, and from its agent and its tours."""
    if found.id not in world.neighbours:
        far = sorted((holdings.distance(world, club, found), club) for club in world.clubs)[: DISCORD.neighbours + 1]
        world.neighbours[found.id] = {
            club: DISCORD.neighbour_sway * exp(-way / DISCORD.neighbour_reach) for way, club in far
        }
    total = world.neighbours[found.id].copy()
    for club, built in found.sway.items():
        total[club] = total.get(club, 0.0) + built
    total.pop(found.holder or 0, None)
    return total


def stirrers(world: World) -> defaultdict[int | None, list[int]]:
    """The clubs whose agents are stirring, by world."""
    found = defaultdict(list)
    for backroom in world.backrooms.values():
        if backroom.task is Assignment.STIR:
            found[backroom.target].append(backroom.club)
    return found


def causes(world: World, club: Club, found: Planet, stirred: bool) -> dict[str, float]:
    """They add up to the level that its discord is moving to."""
    backroom = world.backrooms[club.id]
    guarded = stirred and backroom.task is Assignment.GUARD
    greed = max(backroom.greed, club.ticket / money.fair_ticket(world, club.division) - 1)
    return {
        "base": DISCORD.base,
        "results": DISCORD.per_result * (club.form.count("L") - club.form.count("W")),
        "tickets": DISCORD.tickets * max(-DISCORD.deepest_discount, greed),
        "distance": DISCORD.per_light_year * holdings.distance(world, club.id, found),
        "presence": DISCORD.home * found.is_home + DISCORD.per_steward * found.stewards,
        "sway": DISCORD.per_sway * add_up(sway(world, found).values()),
        "agents": DISCORD.stirred * stirred + DISCORD.guarded * guarded,
    }


def prospects(world: World, club: Club, found: Planet) -> tuple[int | None, float]:
    """If this club stirs it and nothing else changes: the weeks until it changes club, and the chance of getting it."""
    level = add_up(causes(world, world.clubs[found.holder or 0], found, True).values())
    shares, discord = sway(world, found), found.discord
    built = start = found.sway.get(club.id, 0.0)
    for week in range(1, world.state.weeks + 1):
        built = _built(built, True)
        discord += DISCORD.pull * (level + DISCORD.per_sway * (built - start) - discord)
        if discord >= DEFECTION or week == world.state.weeks:
            break
    chance = (shares.get(club.id, 0.0) + built - start) / (add_up(shares.values()) + built - start)
    return week if discord >= DEFECTION else None, chance


def run_discord(world: World) -> None:
    stirring = stirrers(world)
    for found in list(world.planets.values()):
        if found.holder is None:
            continue
        club, agents, before = world.clubs[found.holder], stirring.get(found.id, ()), found.discord
        if found.sway or agents:
            built = {
                rival: _built(found.sway.get(rival, 0.0), rival in agents) for rival in sorted({*found.sway, *agents})
            }
            found.sway = {rival: amount for rival, amount in built.items() if amount > _FORGOTTEN}
        level = add_up(causes(world, club, found, bool(agents)).values())
        found.discord = clamp(before + DISCORD.pull * (level - before))
        if not found.in_revolt:
            found.following += WORLDS.growth * (found.population - found.following)
        if found.discord >= DEFECTION and not found.is_home:
            _defect(world, club, found)
        elif found.in_revolt and before < REVOLT and club.id == world.manager.club:
            fate = "" if found.is_home else tr(" At {defection} it will change club.", defection=DEFECTION)
            body = tr(
                "Discord on {world} has reached {discord}, and it pays nothing.{fate}",
                world=found.name,
                discord=int(found.discord),
                fate=fate,
            )
            tell(
                world,
                "Your steward",
                tr("{world} is in revolt", world=found.name),
                body,
                found,
                urgent=not world.delegated(club, Area.DEFENCE),
            )


def _built(amount: float, stirring: bool) -> float:
    return min(DISCORD.most_sway, amount * (1 - DISCORD.fading) + DISCORD.agent_sway * stirring)


def _defect(world: World, loser: Club, found: Planet) -> None:
    shares = sway(world, found)
    (winner,) = world.rng("revolt", found.id).choices(list(shares), list(shares.values()))
    club = world.clubs[winner]
    told = world.manager.club in (winner, loser.id, *stirrers(world)[found.id])
    holdings.claim(world, club, found, Way.REVOLT)
    found.discord, found.following, found.sway = DISCORD.after, found.following * TOURING.kept, {}
    title, body = (
        tr("{world} goes over to {club}", world=found.name, club=club.name),
        tr(
            "{world} has risen against {loser}, and now follows {club}.",
            world=found.name,
            loser=loser.name,
            club=club.name,
        ),
    )
    announce(world, title, body, found, club, loser)
    if told:
        tell(world, "Your agent", title, body, found, club, loser)
