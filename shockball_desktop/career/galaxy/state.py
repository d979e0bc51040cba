"""What a career keeps of the galaxy, besides its planets and its coaches."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta

from shockball_desktop.career.news.fields import ClubId, PlanetId
from shockball_desktop.domain.ranges import Amount, Count, Day, Few, Id, Season, SeasonOrZero, Week
from shockball_desktop.domain.realms import VOYAGE, Foe, Law, Perks, Region
from shockball_desktop.galaxy.planets import Way


@dataclass(slots=True)
class Expedition:
    id: Id
    club: Id
    planet: Id
    modules: Few
    left_day: Day
    arrives_day: Day
    over: bool = False


@dataclass(slots=True)
class Tour:
    id: Id
    club: Id
    planet: Id
    holder: Id
    promoters: Annotated[int, Meta(ge=0, le=100_000)]
    ultras: Annotated[int, Meta(ge=0, le=100_000)]
    """Those still to be talked round."""
    next_day: Day
    arenas: Few = 0
    matches: Few = 0
    waves: Few = 0
    challenges: Few = 0
    """These three count what has been used."""
    challenged: bool = False
    """Whether the holder has made his challenge before the next wave."""
    challenge_due: bool = False
    over: bool = False
    tourists: list[Id] = field(default_factory=list)
    """Those who were picked. With none, it is the club's second string."""
    attended: bool = False
    """Whether the user, on either side, wants the calendar to stop for its matches."""


@dataclass(slots=True)
class Conquest:
    """A planet changing hands."""

    id: Id
    season: Season
    week: Week
    planet: Id
    club: Id
    loser: Id | None
    way: Way


@dataclass(slots=True)
class Loss:
    """A planet that left its club for no other: it was given up, or the Core took it."""

    id: Id
    season: Season
    week: Week
    planet: PlanetId
    after: Count
    """The last conquest before it."""


@dataclass(slots=True)
class Friendly:
    """A match outside the competitions: for an orbital arena, or against the Core, which has no planet."""

    id: Id
    season: Season
    week: Week
    club: Id
    planet: Id | None
    holder: Id | None
    scored: Few
    conceded: Few
    won: bool
    record: bytes
    foe: Foe | None = None


@dataclass(slots=True)
class Realm:
    """A club's aims in the galaxy, and its memories."""

    club: ClubId
    ambition: Annotated[int, Meta(ge=1, le=len(Region))]
    """The `Region` that it wants to lead."""
    wide: bool
    """Whether it would rather win another world than build on one."""
    grudges: dict[Id, Annotated[int, Meta(ge=1, le=100)]] = field(default_factory=dict)
    truces: dict[Id, Season] = field(default_factory=dict)
    """These two are by the other club. A truce gives its last season."""
    insight: Few = 0
    """What it has learned of the machines."""
    studied: SeasonOrZero = 0
    """The last season in which it paid for an insight."""
    toured: SeasonOrZero = 0
    """The last in which a rival set out to tour one of its worlds."""


class Boons(NamedTuple):
    """What a club's worlds add up to. It is not saved."""

    perks: Perks
    """Every perk, each within its limit."""
    bases: list[tuple[int, int, float]]
    """Its home and its relays: the place of each, and the distance that counts to it from home."""
    sources: dict[int, list[Perks]]
    takings: dict[int, float]
    """These two are by colony: its perks, and what each of its followers pays a top club."""
    reaches: dict[int, float]
    """By planet. This and the next two are filled in as they are asked for."""
    upkeeps: dict[int, float]
    """Of all its colonies, by the division that it is in."""
    losses: dict[tuple[int, int], float]
    """The worth of the perks that it would lose with a colony, by colony and division."""


@dataclass(slots=True)
class Rumour:
    """Of a wonder that has yet to be settled."""

    wonder: str
    planet: Id
    known_day: Day
    """From this day, everyone knows where it is."""
    finders: list[Id] = field(default_factory=list)


@dataclass(slots=True)
class Visit:
    """By the Core's envoys."""

    club: Id
    day: Day
    stake: Id | None
    """The colony that the Core takes if it wins."""


@dataclass(slots=True)
class Campaign:
    """The one row that is about the whole galaxy: its leaders, rumours, pact and laws, and the Core's matches."""

    leaders: dict[Region, Id] = field(default_factory=dict)
    rumours: list[Rumour] = field(default_factory=list)
    """One at most."""
    pact_target: ClubId | None = None
    pact: list[Id] = field(default_factory=list)
    """The clubs that have joined against it, for this season."""
    laws: dict[Law, Amount] = field(default_factory=dict)
    voted: dict[Law, Season] = field(default_factory=dict)
    """The value that the Council has given each, and the last season in which it voted on each."""
    visits: list[Visit] = field(default_factory=list)
    stage: Annotated[int, Meta(ge=0, le=len(VOYAGE) - 1)] = 0
    """The guardians that this season's champion has beaten."""
    playing_tour: Id | None = None
    playing_envoys: bool = False
    """While `State.challenging`, these two say which match waits. With neither, it is the voyage's."""
    id: Id = 1
