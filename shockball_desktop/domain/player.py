"""A player and his ratings."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.names import Species
from shockball_desktop.domain.ranges import (
    Age,
    Amount,
    Count,
    Few,
    Id,
    Name,
    Percent,
    Price,
    Season,
    SeasonOrZero,
    one_of,
)
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.training import Load
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.domain.wants import Want
from shockball_desktop.text.translate import Phrase

SKILLS = ("blocking", "throwing", "passing", "endurance", "toughness", "vision")
BLOCKING, THROWING, PASSING, ENDURANCE, TOUGHNESS, VISION = range(len(SKILLS))

ROLE_SKILLS = {
    Role.CENTER: (THROWING, VISION, ENDURANCE),
    Role.WING: (THROWING, PASSING, ENDURANCE),
    Role.GUARD: (THROWING, BLOCKING, TOUGHNESS),
}
"""A role's rating is the mean of these skills and leadership."""

_SKILL_LABELS = {
    "blocking": Phrase("Blocking"),
    "throwing": Phrase("Throwing"),
    "passing": Phrase("Passing"),
    "endurance": Phrase("Endurance"),
    "toughness": Phrase("Toughness"),
    "vision": Phrase("Vision"),
}


_SKILL_WORDS = {
    "blocking": Phrase("blocking", "a skill, in a sentence"),
    "throwing": Phrase("throwing", "a skill, in a sentence"),
    "passing": Phrase("passing", "a skill, in a sentence"),
    "endurance": Phrase("endurance", "a skill, in a sentence"),
    "toughness": Phrase("toughness", "a skill, in a sentence"),
    "vision": Phrase("vision", "a skill, in a sentence"),
}


def skill_word(skill: str) -> str:
    return _SKILL_WORDS[skill]()


def skill_label(skill: str) -> str:
    return _SKILL_LABELS[skill]()


LEAVE = "leave"
"""In place of an injury's name: he is away with his club's permission."""

FOCUSES = (*SKILLS, *(role.name.lower() for role in Role))
Focus = Annotated[str, one_of(FOCUSES)]
"""A skill to work on, or a role to retrain for."""
TrainingWeek = Annotated[str, Meta(pattern=r"\A[WGCERN]{7}\Z", description="seven of the letters WGCERN")]


@dataclass(slots=True)
class Player:
    """Skills, caps and potentials are lists in the order of `SKILLS`."""

    id: Id
    name: Name
    species: Species
    age: Age
    skills: list[Percent]
    caps: list[Percent]
    potentials: list[Percent]
    leadership: Percent
    leadership_cap: Percent
    retire_age: Age
    morale: Percent = 60.0
    energy: Percent = 100.0
    club: Id | None = None
    injury_days: Few = 0
    ban_matches: Few = 0
    bookings: Few = 0
    account: Price = 0
    plan: TrainingWeek | None = None
    """His own training week, a regimen's letter a day from Monday."""
    sessions: list[Count] = field(default_factory=lambda: [0] * 6)
    """How often he has done each regimen, in the order of `Regimen`."""
    week_points: Amount = 0.0
    week_minutes: Count = 0
    joined: SeasonOrZero = 0
    """The season in which he joined his club, or was last left without one."""
    club_games: Count = 0
    games: Count = 0
    goals: Count = 0
    fame: Amount = 0.0
    reserved_by: Id | None = None
    """The club in whose academy he is a scholar."""
    retired: Season | None = None
    """The last season of his career, once it is over."""
    born: Id | None = None
    """The fan world that sent him to an academy."""
    traits: tuple[Name, ...] = ()
    """Keys of the rules' `traits`."""
    known: bool = False
    """Whether the user has come to know his hidden traits."""
    want: Want = Want.MINUTES
    home_club: Id | None = None
    """The club of the world that he grew up on."""
    former_club: Id | None = None
    past_games: Count = 0
    past_goals: Count = 0
    """These two are from before the career began."""
    content: Percent = 50.0
    """The level that his morale was pulled toward last Sunday. Unlike morale, a few days' rest cannot raise it."""
    unrest: Few = 0
    """The weeks for which he has been unhappy."""
    wants_out: bool = False
    """Whether he has demanded a transfer."""
    form: Annotated[float, Meta(ge=0, le=10)] = 0.0
    """His recent marks, with most weight on the latest. It is 0 until he has played."""
    benched: Few = 0
    """His club's matches in a row that he was fit for, and did not play in."""
    owed_starts: Few = 0
    """The matches in a stack that he has been promised, and is still to have."""
    injury: str = ""
    """Its name, or `LEAVE`. It means nothing once `injury_days` is 0 and `rushed_days` too."""
    rushed_days: Few = 0
    """The days for which he should still be out, if he has been rushed back."""
    listed: MoveReason | None = None
    """Why he is on the transfer list, if he is."""
    lent_by: Id | None = None
    """The club that he will go back to when the season ends."""
    games_for_lender: Count = 0
    """His `club_games` at that club, which he gets back with his place there."""
    raised_by: Id | None = None
    """The club whose academy he came through in this career."""
    old_friend: Id | None = None
    """A friend whom he left behind at his last club."""
    focus: Focus | None = None
    load: Load = Load.NORMAL

    @property
    def overall(self) -> float:
        return (add_up(self.skills) + self.leadership) / 7

    @property
    def headroom(self) -> float:
        """The overall that he has still to gain if his caps reach their potential."""
        return (add_up(self.potentials) - add_up(self.caps)) / 7

    def rating(self, role: Role) -> float:
        first, second, third = ROLE_SKILLS[role]
        skills = self.skills
        return (skills[first] + skills[second] + skills[third] + self.leadership) / 4

    @property
    def role(self) -> Role:
        """The role with his best rating. Throwing and leadership count in all three, so they are left out."""
        blocking, _, passing, endurance, toughness, vision = self.skills
        if blocking + toughness > endurance + (passing if passing > vision else vision):
            return _GUARD
        return _WING if passing > vision else _CENTER

    @property
    def available(self) -> bool:
        """Neither injured nor banned."""
        return not (self.injury_days or self.ban_matches)


# Looking a member up on its enum is slow in Python 3.11, and `role` is asked for all the time.
_CENTER, _WING, _GUARD = Role
