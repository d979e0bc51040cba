"""A planet, and what is on its way to one, as anyone can see them."""

from dataclasses import dataclass

from shockball_desktop.app.queries.subject import view_of
from shockball_desktop.career.galaxy import perks, wonders
from shockball_desktop.career.galaxy.state import Expedition, Friendly, Tour
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.career.world import World
from shockball_desktop.domain.realms import Development, Foe, Gift, Perk, Region
from shockball_desktop.galaxy.planets import Planet, Way, gift_of, gift_perks, in_revolt, is_relay, skill_bred, slots

_MOST_REACH = 10


@dataclass(frozen=True, slots=True)
class PlanetView:
    id: int
    name: str
    star: int
    x: int
    y: int
    """In light years from the centre."""
    biosphere: str
    resources: str
    trait: str
    population: int
    """In thousands."""
    holder: int | None
    won_by: Way | None
    is_home: bool
    discord: float
    in_revolt: bool
    reach: int
    """How large its territory is on the map: its followers in whole millions, up to ten."""
    region: Region
    gift: Gift | None
    gift_perks: tuple[tuple[Perk, float], ...]
    wonder: str
    """Its key in the rules, if it is known to be one."""
    teaches: Perk | None
    """The skill that an academy there would teach."""
    built: tuple[Development, ...]
    """Each building, once for each of its levels."""
    rising: Development | None
    rising_weeks: int
    """What is being built, and the weeks until it opens."""
    slots: int
    slots_used: int
    is_relay: bool
    taken: bool
    """By the Core."""


def planet_view(world: World, planet: Planet) -> PlanetView:
    rules, planet = world.rules, wonders.as_known(world, world.followed, planet)
    return view_of(
        PlanetView,
        planet,
        in_revolt=in_revolt(rules, planet),
        reach=min(_MOST_REACH, int(planet.following // 1000)),
        region=perks.region_of(world, planet),
        gift=None if planet.is_home else gift_of(rules, planet),
        gift_perks=tuple(gift_perks(rules, planet).items()),
        teaches=None if planet.is_home else skill_bred(rules, planet),
        wonder=planet.wonder if planet.wonder in rules.wonders else "",
        slots=slots(rules, planet),
        slots_used=len(planet.sites),
        is_relay=not planet.is_home and is_relay(rules, planet),
        taken=bool(planet.taken),
    )


@dataclass(frozen=True, slots=True)
class ExpeditionView:
    club: int
    planet: int
    days: int
    """Until it arrives."""
    progress: float
    """The share of the way that it has come."""


def expedition_view(world: World, sent: Expedition) -> ExpeditionView:
    day = world.state.day
    progress = min(1.0, (day - sent.left_day) / (sent.arrives_day - sent.left_day))
    return ExpeditionView(sent.club, sent.planet, sent.arrives_day - day, progress)


@dataclass(frozen=True, slots=True)
class TourView:
    club: int
    planet: int
    holder: int
    arenas: int
    """That the tourists hold."""
    waves: int
    """That have gone down."""
    ultras: int
    """Still to be talked round."""
    days: int
    """Until its next step."""
    match_is_next: bool
    """Or else a wave is."""
    matches_left: int
    """For the tourists to win the arenas in."""
    challenge_due: bool
    """Whether its next match is the holder's challenge."""
    challenges_left: int
    promoters: int
    attended: bool


def tour_view(world: World, tour: Tour) -> TourView:
    days = tour.next_day - world.state.day
    return view_of(
        TourView,
        tour,
        days=days,
        match_is_next=touring.match_is_next(world, tour),
        matches_left=world.rules.touring.matches - tour.matches,
        challenges_left=world.rules.touring.challenges - tour.challenges,
    )


@dataclass(frozen=True, slots=True)
class FriendlyView:
    """A match for an arena, or against the Core. The result is that of `club`, the visitor."""

    id: int
    season: int
    club: int
    scored: int
    conceded: int
    won: bool
    foe: Foe | None


def friendly_view(played: Friendly) -> FriendlyView:
    return view_of(FriendlyView, played)
