"""The regions, the user's perks, the rumour of a wonder, and how rivals stand with him."""

from dataclasses import dataclass
from statistics import fmean

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.galaxy import diplomacy, holdings, perks, wonders
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.realms import SKILL_PERKS, Perk, Region


@dataclass(frozen=True, slots=True)
class RegionStanding:
    region: Region
    leader: int | None
    leaders_colonies: int
    own_colonies: int
    needed: int | None
    """More colonies, for the user's club to lead it."""


@dataclass(frozen=True, slots=True)
class PerkView:
    perk: Perk
    amount: float
    at_limit: bool


@dataclass(frozen=True, slots=True)
class Teaching:
    """One skill, as the user's worlds teach it."""

    skill: Perk
    points: float
    most: float
    colony: int | None
    """One of his, or one that he is settling, on which an academy could teach more."""
    site: int | None
    """Without one, the best free world on which it could. At the most, there is neither."""


@dataclass(frozen=True, slots=True)
class RumourView:
    wonder: str
    """Its key in the rules."""
    region: Region
    planet: int | None
    """If the user's club has found it."""
    days: int
    """Until everyone knows."""


@dataclass(frozen=True, slots=True)
class RivalView:
    club: int
    distance: float
    colonies: int
    taught: float
    """The overall that its worlds add to its players."""
    wide: bool
    """Whether it would rather win worlds than build on them."""
    ambition: Region
    grudge: int
    """Against the user's club."""
    hostile: bool
    """Whether it is out to take one of his worlds."""
    attacking: bool
    """Whether it is touring or stirring one now."""
    in_pact: bool
    """Against his club."""
    truce: int | None
    """The last season of theirs."""
    truce_price: int
    cannot_make_truce: str


@dataclass(frozen=True, slots=True)
class PactView:
    target: int
    members: tuple[int, ...]
    cannot_join: str


class RealmQueries(Subject):
    def regions(self) -> tuple[RegionStanding, ...]:
        world, club = self._world, self._world.followed
        return tuple(
            RegionStanding(
                region,
                leader := world.campaign.leaders.get(region),
                perks.colonies_in(world, leader, region),
                perks.colonies_in(world, club, region),
                perks.needed_to_lead(world, club, region) if club else None,
            )
            for region in Region
        )

    def perks(self) -> tuple[PerkView, ...]:
        """Those that the user's club has."""
        had, most = perks.boons(self._world, self._session.own_club().id).perks, self._world.rules.realms.most
        return tuple(PerkView(one, amount, amount >= most[one]) for one, amount in had.items() if amount)

    def teaching(self) -> tuple[Teaching, ...]:
        world, club, found = self._world, self._session.own_club(), []
        for skill, points in zip(SKILL_PERKS, perks.taught(world, club.id), strict=True):
            most = world.rules.realms.most[skill]
            own = min(openings.teachers(world, club, skill), key=lambda one: bool(one.rising), default=None)
            site = None if own or points >= most else openings.teaching_site(world, club, skill)
            colony = own.id if own and points < most else None
            found.append(Teaching(skill, points, most, colony, site.planet.id if site else None))
        return tuple(found)

    def rumour(self) -> RumourView | None:
        world = self._world
        if (heard := wonders.rumour(world)) is None:
            return None
        region, known = perks.region_of(world, world.planets[heard.planet]), wonders.knows(world, world.followed, heard)
        return RumourView(
            heard.wonder, region, heard.planet if known else None, max(0, heard.known_day - world.state.day)
        )

    def rivals(self) -> tuple[RivalView, ...]:
        """The angriest first, and then the nearest."""
        club = self._session.own_club()
        found = [self._rival(club, other) for other in self._world.clubs.values() if other is not club]
        return tuple(sorted(found, key=lambda one: (not one.attacking, not one.hostile, -one.grudge, one.distance)))

    def pact(self) -> PactView | None:
        world, campaign = self._world, self._world.campaign
        if not (campaign.pact_target and campaign.pact):
            return None
        refusal = refusal_of(lambda: diplomacy.check_joining(world, self._session.own_club()))
        return PactView(campaign.pact_target, tuple(campaign.pact), refusal)

    def _rival(self, club: Club, other: Club) -> RivalView:
        world, realm = self._world, self._world.realms[other.id]
        return RivalView(
            other.id,
            holdings.distance(world, club.id, holdings.home(world, other.id)),
            len(world.colonies[other.id]),
            fmean(perks.taught(world, other.id)),
            realm.wide,
            Region(realm.ambition),
            diplomacy.grudge(world, other.id, club.id),
            club.id in diplomacy.enemies(world, other.id),
            self._is_attacking(other, club),
            diplomacy.in_pact_against(world, other.id, club.id),
            realm.truces.get(club.id),
            diplomacy.truce_price(world, club, other),
            refusal_of(lambda: diplomacy.check_truce(world, club, other)),
        )

    def _is_attacking(self, rival: Club, club: Club) -> bool:
        world = self._world
        tour, backroom = world.tour_by(rival.id), world.backrooms[rival.id]
        stirred = world.planets.get(backroom.target or 0) if backroom.task is Assignment.STIR else None
        return club.id in (tour and tour.holder, stirred and stirred.holder)
