"""A dilemma as it is written. `docs/modding/dilemmas.md` explains each key."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.domain.realms import Development
from shockball_desktop.rules.fields import among

_Size = Annotated[int, Meta(ge=-50, le=50)]
_Days = Annotated[int, Meta(ge=0, le=60)]
_Key = Annotated[str, Meta(max_length=60)]
_Condition = Annotated[str, Meta(max_length=2000)]
_Text = Annotated[str, Meta(min_length=1, max_length=700)]


class Sender(StrEnum):
    PLAYER = "player"
    OTHER = "other"
    MANAGER = "manager"
    COACH = "coach"
    AGENT = "agent"
    BOARD = "board"
    PHYSIO = "physio"
    ACADEMY = "academy"
    LEAGUE = "league"
    FANS = "fans"
    PRESS = "press"
    SPONSOR = "sponsor"
    GROUND = "ground"
    WORLD = "world"
    COLONY = "colony"
    CORE = "core"
    BOSS = "boss"
    FAMILY = "family"
    NEMESIS = "nemesis"
    NEIGHBOUR = "neighbour"
    STRANGER = "stranger"


class Opposite(StrEnum):
    """How the other club of a dilemma is chosen."""

    NEXT = "next"
    LAST = "last"
    DERBY = "derby"
    LEADER = "leader"
    HOME = "home"
    FORMER = "former"
    SUITOR = "suitor"
    ENEMY = "enemy"
    NEIGHBOUR = "neighbour"


FOUND_BY_PLAYER = (Opposite.HOME, Opposite.FORMER, Opposite.SUITOR)
"""These other clubs depend on which player the dilemma is about."""


class Outcome(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    result: _Text
    money: Annotated[float, Meta(ge=-20, le=20)] = 0.0
    following: Annotated[float, Meta(ge=-10, le=10)] = 0.0
    mood: _Size = 0
    other_mood: _Size = 0
    squad: _Size = 0
    fans: _Size = 0
    board: _Size = 0
    reputation: _Size = 0
    regard: _Size = 0
    heat: Annotated[int, Meta(ge=0, le=100)] = 0
    discord: _Size = 0
    energy: _Size = 0
    squad_energy: _Size = 0
    away: _Days = 0
    other_away: _Days = 0
    hurt: _Days = 0
    injury: _Key = ""
    rush: bool = False
    skills: dict[Annotated[str, among([*SKILLS, "leadership"])], Annotated[float, Meta(ge=-10, le=10)]] = {}
    gains: _Key = ""
    loses: _Key = ""
    bond: Literal["", "friends", "feud", "mentor", "pupil", "peace"] = ""
    promise: Pledge | None = None
    settles: bool = False
    captain: bool = False
    sell: bool = False
    ground: Annotated[str, Meta(max_length=40)] = ""
    trust: _Size = 0
    mates: _Size = 0
    popularity: _Size = 0
    strain: _Size = 0
    unrest: _Size = 0
    converts: _Size = 0
    builds: Development | None = None
    cede: bool = False
    staff: _Size = 0
    grudge: Annotated[int, Meta(ge=-100, le=100)] = 0
    truce: bool = False
    insight: Annotated[int, Meta(ge=0, le=5)] = 0
    sequel: Annotated[tuple[_Key, ...], Meta(max_length=10)] = ()
    weeks: Annotated[int, Meta(ge=1, le=200)] = 4


class Gamble(Outcome, frozen=True, kw_only=True):
    chance: Annotated[int, Meta(ge=1, le=99)]


class Answer(Outcome, frozen=True, kw_only=True):
    text: Annotated[str, Meta(min_length=1, max_length=60)]
    default: bool = False
    gamble: Gamble | None = None

    @property
    def outcomes(self) -> list[Outcome]:
        return [self, self.gamble] if self.gamble else [self]


class Talk(StrEnum):
    """Whom the user can ask to see."""

    PLAYER = "player"
    BOARD = "board"
    PRESS = "press"
    MANAGER = "manager"


class Dilemma(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    topic: Annotated[str, Meta(min_length=1, max_length=40)]
    sender: Sender
    title: Annotated[str, Meta(min_length=1, max_length=80)]
    body: _Text
    why: _Text
    answers: Annotated[tuple[Answer, ...], Meta(min_length=2, max_length=4)]
    when: _Condition = ""
    player: _Condition = ""
    other: _Condition = ""
    rival: Opposite | None = None
    colony: _Condition = ""
    own: bool = False
    """Whether it is put to the user as a player, and not to a club. Its `player` is then always him."""
    weight: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """With 0 it is only ever a sequel, or a talk."""
    talk: Talk | None = None
    each: bool = False
    """Whether the talk can be had with each player in a season, and not only with one."""

    @property
    def default(self) -> int:
        return next(number for number, answer in enumerate(self.answers) if answer.default)

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for answer in self.answers for outcome in answer.outcomes]

    @property
    def texts(self) -> list[str]:
        """All that a reader can be shown."""
        said = [self.topic, self.title, self.body, self.why, *(answer.text for answer in self.answers)]
        return said + [one.result for one in self.outcomes] + [one.injury for one in self.outcomes if one.injury]
