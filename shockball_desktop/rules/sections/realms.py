"""What worlds do for a club: their gifts, what is built on them, regions and wonders; and how rivals take it."""

from collections.abc import Mapping
from typing import Annotated, get_args

from shockball_desktop.domain.ranges import Percent, Share
from shockball_desktop.domain.realms import Gift, Perk, Region
from shockball_desktop.rules.fields import (
    Money,
    Multiple,
    Paragraph,
    Points,
    Title,
    WholeMoney,
    WholePercent,
    among,
    every,
    length,
    rule,
    within,
)
from shockball_desktop.rules.section import Section
from shockball_desktop.rules.sections.stars import Biosphere

REGIONS = tuple(region.key for region in Region)
RegionName = Annotated[str, among(REGIONS)]
PerkTable = Mapping[Perk, Points]
_MANNERS = ("fiery", "sly", "gracious")
_Seasons = Annotated[int, within(1, 50)]


class RealmRules(Section, frozen=True):
    """A club's colonies, taken together."""

    slots: Annotated[
        tuple[Annotated[int, within(0, 100_000)], ...],
        length(1, 4),
        rule("A colony has room for one building for each of these populations that it reaches, in thousands."),
    ]
    levels: Annotated[
        int,
        rule("A building's highest level. Level 2 takes twice the money, staff and time of level 1, and so on.", 1, 5),
    ]
    deeper: Annotated[Points, rule("The points by which each level of an academy teaches more than the last.")]
    most_discord: Annotated[Percent, rule("Nothing can be built on a world with more discord than this.")]
    suited: Annotated[Multiple, rule("Multiplies a building's takings and perks, on a world whose gift suits it.")]
    harshness: Annotated[
        Mapping[Biosphere, Multiple],
        every(get_args(Biosphere)),
        rule("Multiplies the perks of a world's gift, by its biosphere."),
    ]
    relayed: Annotated[Share, rule("The share of the way from home to a relay that still counts as distance.")]
    least_to_lead: Annotated[int, rule("The fewest colonies with which a club can lead a region.", 1, 50)]
    most: Annotated[PerkTable, every(Perk), rule("The most of each perk that a club can have.")]
    worth: Annotated[
        Mapping[Perk, Money],
        every(Perk),
        rule("What one unit of each perk is judged to be worth in a season, to a top club."),
    ]
    relay_worth: Annotated[Money, rule("What a relay is judged to be worth in a season, besides the upkeep it saves.")]
    science_levels: Annotated[Share, rule("The levels of research that a point of science adds to every module.")]
    science_saves: Annotated[
        float, rule("The share of research's cost and time that a point of science saves.", 0, 0.2)
    ]


class GiftRules(Section, frozen=True):
    """What a world with this gift does for its club."""

    odds: Annotated[float, rule("The chance that a world with no trait has it.", 0, 0.16)]
    perks: Annotated[PerkTable, rule("The perks that it gives.")] = {}  # noqa: RUF012


class ColonyBuildingRules(Section, frozen=True):
    """Each level of a building on a colony. It stays with the world, but a tour or a revolt takes a level off."""

    cost: Annotated[WholeMoney, rule("What its first level costs.")]
    weeks: Annotated[int, rule("The weeks that its first level takes.", 1, 20)]
    staff: Annotated[int, rule("The academy staff who go to run its first level, for good.", 0, 100)]
    upkeep: Annotated[Money, rule("A season's upkeep.")]
    takings: Annotated[Multiple, rule("The share that it adds to what its world pays.")]
    ultras: Annotated[Points, rule("The ultras that it adds against a tour.")]
    teaches: Annotated[Points, rule("On a world that breeds a skill, the points of it that its first level teaches.")]
    suits: Annotated[Gift, rule("The gift of the worlds on which it does best.")]
    perks: Annotated[PerkTable, rule("The perks that it gives.")]


class WonderRules(Section, frozen=True):
    """A rare world, which scouts must find."""

    name: Annotated[Title, rule("What the game calls it.")] = "A wonder"
    about: Annotated[Paragraph, rule("What a scout sees there.")] = ""
    takings: Annotated[Multiple, rule("The share that it adds to what its world pays.")] = 0.0
    perks: Annotated[PerkTable, rule("The perks that it gives.")] = {}  # noqa: RUF012


class RumourRules(Section, frozen=True):
    """The search for a wonder."""

    week: Annotated[int, rule("The week of the season in which a rumour can start.", 1, 19)]
    chance: Annotated[Share, rule("The chance of a rumour in each season after the first.")]
    weeks: Annotated[int, rule("After this many weeks, everyone knows where the wonder is.", 1, 100)]
    head_start: Annotated[int, rule("The weeks that a computer club's scout needs before he can find it.", 0, 100)]
    find: Annotated[Share, rule("Each week after that, the chance for each of the nearest clubs.")]
    seekers: Annotated[int, rule("How many of the nearest clubs look for it.", 0, 50)]


class DiplomacyRules(Section, frozen=True):
    """A computer club's grudges, from 0 to 100, and its truces and pacts."""

    trespass: Annotated[WholePercent, rule("The grudge for settling in the region that it wants to lead.")]
    toured: Annotated[WholePercent, rule("The grudge for touring one of its worlds.")]
    robbed: Annotated[WholePercent, rule("The grudge for taking one, by a tour or a revolt.")]
    avenged: Annotated[WholePercent, rule("The grudge that it drops when it takes a world in return.")]
    fade: Annotated[WholePercent, rule("The grudge that it forgets each season.")]
    warning: Annotated[WholePercent, rule("At this grudge it sends a warning.")]
    revenge: Annotated[WholePercent, rule("At this grudge it looks for a world to take in return.")]
    spite: Annotated[Money, rule("What a top club would give to take a world from an enemy, on top of its worth.")]
    heat: Annotated[WholePercent, rule("What a world that is taken adds to the two clubs' rivalry on the field.")]
    tempers: Annotated[
        Mapping[Annotated[str, among(_MANNERS)], Multiple],
        every(_MANNERS),
        rule("Multiplies each new grudge, by the manner of its manager."),
    ]
    truce_price: Annotated[Share, rule("The share of its own ordinary income that it asks for a truce.")]
    truce_seasons: Annotated[_Seasons, rule("The seasons that a truce lasts, after the one in which it is made.")]
    pact_worlds: Annotated[int, rule("A pact forms only against a realm with at least this many colonies.", 1, 1000)]
    pact_members: Annotated[int, rule("How many of that realm's nearest neighbours join it.", 0, 20)]
    pact_pays: Annotated[Share, rule("The share of a tour against that realm that the pact pays for.")]
    wide: Annotated[Share, rule("The share of computer clubs that want many worlds. The rest build up a few.")]
    leaning: Annotated[Multiple, rule("Multiplies a club's liking for the kind of move that it prefers.")]
    foothold: Annotated[Share, rule("The share of a region's worth that it puts on a step toward leading it.")]
