"""The people whom a club hires, besides its players."""

from dataclasses import dataclass
from enum import StrEnum

from shockball_desktop.domain.names import Species
from shockball_desktop.domain.ranges import Age, Day, Id, Name, Percent, Price, SeasonOrZero
from shockball_desktop.text.translate import Phrase


class Talent(StrEnum):
    """What a member of staff can be good at."""

    TACTICS = "tactics"
    DRILLING = "drilling"
    JUDGEMENT = "judgement"
    CONTACTS = "contacts"
    HEALING = "healing"
    CONDITIONING = "conditioning"
    TEACHING = "teaching"
    RECRUITING = "recruiting"
    PERSUASION = "persuasion"
    BARGAINING = "bargaining"

    @property
    def label(self) -> str:
        return _TALENT_LABELS[self]()


class StaffPost(StrEnum):
    HEAD_COACH = "head coach"
    SCOUT = "scout"
    PHYSIO = "physio"
    YOUTH_COACH = "youth coach"
    AGENT = "agent"

    @property
    def label(self) -> str:
        return _POST_LABELS[self]()

    @property
    def talents(self) -> tuple[Talent, Talent]:
        return _TALENTS[self]


ORDINARY = 50.0
"""The talent of a member of staff who makes no difference either way."""


@dataclass(slots=True)
class StaffMember:
    """One who is in a post, or looking for one. A head coach becomes a `HeadCoach` when he is hired."""

    id: Id
    name: Name
    species: Species
    age: Age
    post: StaffPost
    talents: tuple[Percent, Percent]
    """In the order of `StaffPost.talents`."""
    wage: Price
    """For a season."""
    club: Id | None = None
    until: SeasonOrZero = 0
    """The last season of his contract."""
    hired: SeasonOrZero = 0
    dismissed: bool = False
    """Whether the user has replaced him."""
    suitor: Id | None = None
    offered: Price = 0
    leaves: Day = 0
    """The club that is courting him, the wage that it offers, and the day on which he will go."""

    @property
    def ability(self) -> float:
        return (self.talents[0] + self.talents[1]) / 2


_TALENTS = {
    StaffPost.HEAD_COACH: (Talent.TACTICS, Talent.DRILLING),
    StaffPost.SCOUT: (Talent.JUDGEMENT, Talent.CONTACTS),
    StaffPost.PHYSIO: (Talent.HEALING, Talent.CONDITIONING),
    StaffPost.YOUTH_COACH: (Talent.TEACHING, Talent.RECRUITING),
    StaffPost.AGENT: (Talent.PERSUASION, Talent.BARGAINING),
}
PLACE_OF = {talent: (post, place) for post, both in _TALENTS.items() for place, talent in enumerate(both)}
"""The post that has each talent, and which of its two it is."""
HIRED_POSTS = tuple(post for post in StaffPost if post is not StaffPost.HEAD_COACH)
"""Those that a `StaffMember` holds."""
_POST_LABELS = {
    StaffPost.HEAD_COACH: Phrase("Head coach"),
    StaffPost.SCOUT: Phrase("Scout"),
    StaffPost.PHYSIO: Phrase("Physio"),
    StaffPost.YOUTH_COACH: Phrase("Youth coach"),
    StaffPost.AGENT: Phrase("Agent"),
}
_TALENT_LABELS = {
    Talent.TACTICS: Phrase("Tactics"),
    Talent.DRILLING: Phrase("Drilling"),
    Talent.JUDGEMENT: Phrase("Judgement"),
    Talent.CONTACTS: Phrase("Contacts"),
    Talent.HEALING: Phrase("Healing"),
    Talent.CONDITIONING: Phrase("Conditioning"),
    Talent.TEACHING: Phrase("Teaching"),
    Talent.RECRUITING: Phrase("Recruiting"),
    Talent.PERSUASION: Phrase("Persuasion"),
    Talent.BARGAINING: Phrase("Bargaining"),
}
