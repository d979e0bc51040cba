"""What a career as a player is made of. Saves hold these words, so they never change."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase, plural


class Gauge(StrEnum):
    """How he stands, from 0 to 100."""

    TRUST = "trust"
    MATES = "mates"
    POPULARITY = "popularity"
    STRAIN = "strain"

    @property
    def label(self) -> str:
        return _LABELS[self]()


class Pastime(StrEnum):
    """What he can do with a week's free time."""

    WORK = "work"
    REST = "rest"
    STUDY = "study"
    FRIEND = "friend"
    FANS = "fans"
    SPONSOR = "sponsor"

    @property
    def label(self) -> str:
        return _LABELS[self]()


class Luxury(StrEnum):
    """What he can buy, a level at a time."""

    TRAINER = "trainer"
    RIG = "rig"
    POD = "pod"
    FAN_CLUB = "fan_club"

    @property
    def label(self) -> str:
        return _LABELS[self]()


class AgentKind(StrEnum):
    COUSIN = "cousin"
    BARGAINER = "bargainer"
    FIXER = "fixer"
    PUBLICIST = "publicist"

    @property
    def label(self) -> str:
        return _LABELS[self]()


class Deed(StrEnum):
    """What is counted of his matches."""

    MATCHES = "matches"
    GOALS = "goals"
    ASSISTS = "assists"
    SHOTS = "shots"
    RUNS = "runs"
    PASSES = "passes"
    STOPS = "stops"
    STARS = "stars"
    BIG_NIGHTS = "big_nights"
    """Good marks in a cup tie or a derby."""

    def counted(self, number: int) -> str:
        return {
            Deed.MATCHES: plural("{n} match", "{n} matches", number),
            Deed.GOALS: plural("{n} goal", "{n} goals", number),
            Deed.ASSISTS: plural("{n} assist", "{n} assists", number),
            Deed.SHOTS: plural("{n} shot", "{n} shots", number),
            Deed.RUNS: plural("{n} good run", "{n} good runs", number),
            Deed.PASSES: plural("{n} good pass", "{n} good passes", number),
            Deed.STOPS: plural("{n} block or tackle", "{n} blocks or tackles", number),
            Deed.STARS: plural("{n} award for player of the match", "{n} awards for player of the match", number),
            Deed.BIG_NIGHTS: plural("{n} fine cup tie or derby", "{n} fine cup ties or derbies", number),
        }[self]


_LABELS: dict[StrEnum, Phrase] = {
    Gauge.TRUST: Phrase("Manager"),
    Gauge.MATES: Phrase("Team-mates"),
    Gauge.POPULARITY: Phrase("Fans"),
    Gauge.STRAIN: Phrase("Strain"),
    Pastime.WORK: Phrase("Extra work"),
    Pastime.REST: Phrase("Rest"),
    Pastime.STUDY: Phrase("Study tactics"),
    Pastime.FRIEND: Phrase("See a team-mate"),
    Pastime.FANS: Phrase("Meet the fans"),
    Pastime.SPONSOR: Phrase("Sponsor's day"),
    Luxury.TRAINER: Phrase("Personal trainer"),
    Luxury.RIG: Phrase("Made-to-measure rig"),
    Luxury.POD: Phrase("Recovery pod"),
    Luxury.FAN_CLUB: Phrase("Fan club"),
    AgentKind.COUSIN: Phrase("Your cousin"),
    AgentKind.BARGAINER: Phrase("A hard bargainer"),
    AgentKind.FIXER: Phrase("A fixer who knows everyone"),
    AgentKind.PUBLICIST: Phrase("A publicist"),
}
