"""The words of the galaxy's campaign. Saves hold their values, so those never change."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum

from shockball_desktop.domain.player import SKILLS, skill_word
from shockball_desktop.text.translate import Phrase, tr


class Region(IntEnum):
    """The first four ring the Core, and the other eight ring them."""

    FURNACE = 1
    CROWN = 2
    EXCHANGE = 3
    OLD_LIGHT = 4
    MUSTER = 5
    MERCY = 6
    CHOIR = 7
    LANTERNS = 8
    NURSERY = 9
    VEIL = 10
    GILDED_RIM = 11
    WAKE = 12

    @property
    def key(self) -> str:
        """In the rules."""
        return self.name.lower()

    @property
    def label(self) -> str:
        return _REGIONS[self]()


class Perk(StrEnum):
    """Something that a club's worlds do for it, besides paying."""

    SPONSORS = "sponsors"
    SCHOLARS = "scholars"
    SCIENCE = "science"
    STAFF = "staff"
    FANS = "fans"
    HEALING = "healing"
    CALM = "calm"
    VOTES = "votes"
    BLOCKING = "blocking"
    THROWING = "throwing"
    PASSING = "passing"
    ENDURANCE = "endurance"
    TOUGHNESS = "toughness"
    VISION = "vision"

    def describe(self, amount: float) -> str:
        if self in SKILL_PERKS:
            return tr("All players +{n:g} {skill}", n=round(amount, 3), skill=skill_word(self))
        return _PERKS[self](n=round(amount, 3))


Perks = Mapping[Perk, float]
SKILL_PERKS = tuple(map(Perk, SKILLS))
"""Each adds points to that skill of all the club's players, in matches."""


class Gift(StrEnum):
    """What a world is good for. Many have none."""

    TRADE = "trade"
    CRADLE = "cradle"
    LABORATORY = "laboratory"
    GATEWAY = "gateway"
    SPRINGS = "springs"
    PILGRIMS = "pilgrims"

    @property
    def label(self) -> str:
        return _GIFTS[self]()


class Development(StrEnum):
    """What can be built on a colony."""

    ARENA = "arena"
    ACADEMY = "academy"
    RELAY = "relay"
    WORKSHOP = "workshop"

    @property
    def label(self) -> str:
        return _DEVELOPMENTS[self]()


class Foe(StrEnum):
    """One of the Core's teams."""

    ENVOYS = "envoys"
    OUTER_WARD = "outer_ward"
    INNER_WARD = "inner_ward"
    CORE = "core"

    @property
    def team_name(self) -> str:
        """As a team sheet has it, which is never translated."""
        return "The " + self.replace("_", " ").title()

    @property
    def label(self) -> str:
        return _FOES[self]()


VOYAGE = (Foe.OUTER_WARD, Foe.INNER_WARD, Foe.CORE)
"""Those that a champion must beat, in order."""


class Law(StrEnum):
    """A rule that the Council can change."""

    PRIZE_SPLIT = "prize_split"
    SUBSTITUTIONS = "substitutions"
    WAGE_CEILING = "wage_ceiling"
    WINDOW = "window"
    PARACHUTE = "parachute"
    CUP_PRIZES = "cup_prizes"
    BANS = "bans"
    COLONY_DUES = "colony_dues"
    TOUR_FEE = "tour_fee"


_REGIONS = {
    Region.FURNACE: Phrase("The Furnace"),
    Region.CROWN: Phrase("The Crown Worlds"),
    Region.EXCHANGE: Phrase("The Exchange"),
    Region.OLD_LIGHT: Phrase("Old Light"),
    Region.MUSTER: Phrase("The Muster"),
    Region.MERCY: Phrase("Mercy Drift"),
    Region.CHOIR: Phrase("The Choir"),
    Region.LANTERNS: Phrase("The Lanterns"),
    Region.NURSERY: Phrase("The Nursery"),
    Region.VEIL: Phrase("Tinker's Veil"),
    Region.GILDED_RIM: Phrase("The Gilded Rim"),
    Region.WAKE: Phrase("Pilgrim's Wake"),
}
_PERKS = {
    Perk.SPONSORS: Phrase("Income +{n:.0%} from sponsors"),
    Perk.SCHOLARS: Phrase("New scholars +{n:g} overall"),
    Perk.SCIENCE: Phrase("Science +{n:g}, for your rigs"),
    Perk.STAFF: Phrase("Staff +{n:g} a week"),
    Perk.FANS: Phrase("Crowds +{n:.0%}"),
    Perk.HEALING: Phrase("Injuries {n:.0%} shorter"),
    Perk.CALM: Phrase("Discord −{n:g} on all your worlds"),
    Perk.VOTES: Phrase("Council votes +{n:.0%}"),
}
_GIFTS = {
    Gift.TRADE: Phrase("Trade hub"),
    Gift.CRADLE: Phrase("Cradle of players"),
    Gift.LABORATORY: Phrase("Laboratories"),
    Gift.GATEWAY: Phrase("Gateway"),
    Gift.SPRINGS: Phrase("Healing springs"),
    Gift.PILGRIMS: Phrase("Travelling fans"),
}
_DEVELOPMENTS = {
    Development.ARENA: Phrase("Arena"),
    Development.ACADEMY: Phrase("Academy", "built on a colony"),
    Development.RELAY: Phrase("Relay"),
    Development.WORKSHOP: Phrase("Workshop"),
}
_FOES = {
    Foe.ENVOYS: Phrase("The Envoys"),
    Foe.OUTER_WARD: Phrase("The Outer Ward"),
    Foe.INNER_WARD: Phrase("The Inner Ward"),
    Foe.CORE: Phrase("The Core"),
}
