"""What a club's colonies and regions do for it besides paying, and how far its relays reach."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import hypot

from shockball_desktop.career.galaxy.state import Boons
from shockball_desktop.career.news.kinds.realms import RegionChangedHands
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.realms import SKILL_PERKS, Perk, Perks, Region
from shockball_desktop.galaxy.planets import Planet, is_relay, perks_of, takings_each
from shockball_desktop.galaxy.regions import region_at

_NONE = dict.fromkeys(Perk, 0.0)


def region_of(world: World, planet: Planet) -> Region:
    if planet.id not in world.regions:
        world.regions[planet.id] = region_at(complex(planet.x, planet.y) / world.galaxy.star_map.radius)
    return world.regions[planet.id]


def led_by(world: World, club: int) -> list[Region]:
    return sorted(region for region, leader in world.campaign.leaders.items() if leader == club)


def colonies_in(world: World, club: int | None, region: Region) -> int:
    return standings(world, region)[club] if club else 0


def standings(world: World, region: Region) -> Counter[int]:
    """Each club's colonies there. It is shared, and must not be changed."""
    if region not in world.region_counts:
        colonies = chain.from_iterable(world.colonies.values())
        world.region_counts[region] = Counter(one.holder or 0 for one in colonies if region_of(world, one) is region)
    return world.region_counts[region]


def count_colony(world: World, club: int, colony: Planet, change: int) -> None:
    """The club has just won it, for a change of 1; or lost it, for -1."""
    world.boons.pop(club, None)
    if (counts := world.region_counts.get(region_of(world, colony))) is not None:
        counts[club] += change
        if not counts[club]:
            del counts[club]


def needed_to_lead(world: World, club: int, region: Region) -> int:
    """More colonies. It is 0 for the leader."""
    if (leader := world.campaign.leaders.get(region)) == club:
        return 0
    return max(world.rules.realms.least_to_lead, colonies_in(world, leader, region) + 1) - colonies_in(
        world, club, region
    )


def settle_lead(world: World, region: Region, *, quietly: bool = False) -> None:
    """The club with the most colonies leads. A leader keeps its place until another passes it."""
    counts, leaders = standings(world, region), world.campaign.leaders
    old = leaders.pop(region, None)
    best = max(sorted(counts), key=lambda club: (counts[club], club == old), default=None)
    if best and counts[best] >= world.rules.realms.least_to_lead:
        leaders[region] = best
    world.campaign.leaders = dict(sorted(leaders.items()))
    if (new := leaders.get(region)) != old:
        for club in filter(None, (old, new)):
            world.boons.pop(club, None)
        if not quietly:
            world.emit(RegionChangedHands(region, new, old, tuple(world.rules.regions[region.key].items())))


def total(sources: Iterable[Perks]) -> dict[Perk, float]:
    added = _NONE.copy()
    for source in sources:
        for perk, amount in source.items():
            added[perk] += amount
    return added


def boons(world: World, club: int) -> Boons:
    """Whoever changes a club's colonies, or what is on them, takes it out of `World.boons`."""
    if club not in world.boons:
        rules, home = world.rules, world.planets[world.backrooms[club].home]
        colonies = {one.id: perks_of(rules, one) for one in world.colonies[club]}
        added = total(_with_regions(world, club, colonies.values()))
        perks = {perk: min(rules.realms.most[perk], amount) for perk, amount in added.items()}
        relays = [one for one in world.colonies[club] if is_relay(rules, one)]
        bases = [(one.x, one.y, rules.realms.relayed * home.distance(one)) for one in (home, *relays)]
        takings = {one.id: takings_each(rules, one) for one in world.colonies[club]}
        world.boons[club] = Boons(perks, bases, colonies, takings, {}, {}, {})
    return world.boons[club]


def perk(world: World, club: int | None, which: Perk) -> float:
    """Nobody has any while he has no club."""
    return boons(world, club).perks[which] if club and world.colonies[club] else 0.0


def taught(world: World, club: int | None) -> tuple[float, ...]:
    """The points that its players gain in matches, by skill."""
    return tuple([perk(world, club, skill) for skill in SKILL_PERKS])


def reach(world: World, club: int, planet: Planet) -> float:
    """The light years that count for upkeep, discord and journeys: from home, or by way of a relay."""
    known = boons(world, club)
    if planet.id not in known.reaches:
        known.reaches[planet.id] = min([way + hypot(x - planet.x, y - planet.y) for x, y, way in known.bases])
    return known.reaches[planet.id]


def capped_gain(world: World, club: int, more: Iterable[Perks]) -> tuple[tuple[Perk, float], ...]:
    """What these would really add to those that it has."""
    most, had = world.rules.realms.most, boons(world, club).perks
    added: dict[Perk, float] = {}
    for one, amount in chain.from_iterable(each.items() for each in more):
        added[one] = min(added.get(one, 0.0) + amount, most[one] - had[one])
    return tuple([(one, amount) for one, amount in added.items() if amount > 0])


def worth(world: World, club: Club, more: Iterable[Perks], had: Perks | None = None) -> float:
    """Of these on top of those that it has, in credits for a season. It is a judgement, and nobody pays it."""
    rules, before = world.rules.realms, had or boons(world, club.id).perks
    gains = [
        rules.worth[one] * max(0.0, min(amount, rules.most[one] - before[one]))
        for one, amount in total(more).items()
        if amount
    ]
    return add_up(gains, 0.0) * _means(world, club)


def worth_of_colony(world: World, club: Club, colony: Planet) -> float:
    """Of its perks, on top of those of the club's regions and its other colonies."""
    known, key = boons(world, club.id), (colony.id, club.division)
    if key not in known.losses:
        others = _with_regions(world, club.id, [each for one, each in known.sources.items() if one != colony.id])
        known.losses[key] = worth(world, club, perks_of(world.rules, colony), total(others))
    return known.losses[key]


def staff_worth(world: World, club: Club) -> float:
    """Of one of the academy's staff, who could be doing something else."""
    return world.rules.realms.worth[Perk.STAFF] / world.state.weeks * _means(world, club)


def _with_regions(world: World, club: int, colonies: Iterable[list[Perks]]) -> list[Perks]:
    return [*chain.from_iterable(colonies), *(world.rules.regions[region.key] for region in led_by(world, club))]


def _means(world: World, club: Club) -> float:
    """Beside a top club's."""
    return world.by_division(world.rules.income.season, club.division) / (world.rules.income.season[0] or 1.0)
