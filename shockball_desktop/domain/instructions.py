"""What a team and a player can be told, and the lanes that the field is divided into."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase

LEFT, CENTRE, RIGHT = -1, 0, 1
LANES = (LEFT, CENTRE, RIGHT)
"""As a side sees them when it attacks. Its left is the other side's right, so a change of sides is a change of sign."""


class Choice(StrEnum):
    """Replays hold each choice's place in its list, so a new one goes at the end."""

    @property
    def label(self) -> str:
        return _LABELS[type(self)][self]()


class Lane(Choice):
    """The one to attack."""

    ANY = "any"
    LEFT = "left"
    CENTRE = "centre"
    RIGHT = "right"

    @property
    def number(self) -> int | None:
        return _LANE_NUMBERS.get(self)

    @classmethod
    def numbered(cls, lane: int) -> "Lane":
        return (cls.LEFT, cls.CENTRE, cls.RIGHT)[lane - LEFT]


class Length(Choice):
    MIXED = "mixed"
    SHORT = "short"
    LONG = "long"


class Shooting(Choice):
    MIXED = "mixed"
    PATIENT = "patient"
    EARLY = "early"


class Defence(Choice):
    """The one that a side shows most often."""

    MIXED = "mixed"
    PRESS = "press"
    ZONE = "zone"
    WALL = "wall"
    RUSH = "rush"


class Post(Choice):
    """Where a stack plays. Every formation has one on each flank, and two in the centre lane."""

    NOBODY = "nobody"
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    BACK = "back"

    @property
    def lane(self) -> int:
        return LEFT if self is Post.LEFT else RIGHT if self is Post.RIGHT else CENTRE


class Duty(Choice):
    """One player's instruction."""

    FREE = "free"
    SHOOT = "shoot"
    CREATE = "create"
    CARRY = "carry"
    TACKLE = "tackle"


INSTRUCTIONS: dict[str, type[Choice]] = {
    "lane": Lane,
    "length": Length,
    "shooting": Shooting,
    "defence": Defence,
    "mark": Post,
}
"""The team's, by their names in `Tactics`, in orders and in strategy files. The first choice of each is neutral."""
NO_INSTRUCTIONS = {name: next(iter(kind)) for name, kind in INSTRUCTIONS.items()}

TITLES = {
    "lane": Phrase("Lane to attack"),
    "length": Phrase("Length of plays"),
    "shooting": Phrase("Shooting"),
    "defence": Phrase("Usual defence"),
    "mark": Phrase("Opponent to mark"),
}

_LANE_NUMBERS = {Lane.LEFT: LEFT, Lane.CENTRE: CENTRE, Lane.RIGHT: RIGHT}
_LABELS: dict[type[Choice], dict[Choice, Phrase]] = {
    Lane: {
        Lane.ANY: Phrase("Any lane"),
        Lane.LEFT: Phrase("Left", "a lane"),
        Lane.CENTRE: Phrase("Middle", "a lane"),
        Lane.RIGHT: Phrase("Right", "a lane"),
    },
    Length: {
        Length.MIXED: Phrase("Mixed", "the length of plays"),
        Length.SHORT: Phrase("Short plays"),
        Length.LONG: Phrase("Long plays"),
    },
    Shooting: {
        Shooting.MIXED: Phrase("As it comes"),
        Shooting.PATIENT: Phrase("Work it in"),
        Shooting.EARLY: Phrase("Shoot early"),
    },
    Defence: {
        Defence.MIXED: Phrase("Mixed", "the usual defence"),
        Defence.PRESS: Phrase("Press"),
        Defence.ZONE: Phrase("Zone"),
        Defence.WALL: Phrase("Wall"),
        Defence.RUSH: Phrase("Rush"),
    },
    Post: {
        Post.NOBODY: Phrase("Nobody"),
        Post.FRONT: Phrase("Front stack"),
        Post.LEFT: Phrase("Left stack"),
        Post.RIGHT: Phrase("Right stack"),
        Post.BACK: Phrase("Back stack"),
    },
    Duty: {
        Duty.FREE: Phrase("Play his own game"),
        Duty.SHOOT: Phrase("Shoot on sight"),
        Duty.CREATE: Phrase("Look for the pass"),
        Duty.CARRY: Phrase("Run with it"),
        Duty.TACKLE: Phrase("Tackle hard"),
    },
}


def order_words(name: str, choice: Choice | None) -> str:
    """As in "They will …". None stands for whatever the opponent report advises."""
    return _ORDERS[name][choice]()


_ORDERS: dict[str, dict[Choice | None, Phrase]] = {
    "lane": {
        None: Phrase("attack their weakest lane"),
        Lane.ANY: Phrase("attack in any lane"),
        Lane.LEFT: Phrase("attack down the left"),
        Lane.CENTRE: Phrase("attack through the middle"),
        Lane.RIGHT: Phrase("attack down the right"),
    },
    "length": {
        None: Phrase("play long or short to suit their defence"),
        Length.MIXED: Phrase("mix long and short plays"),
        Length.SHORT: Phrase("play short"),
        Length.LONG: Phrase("play long"),
    },
    "shooting": {
        None: Phrase("shoot early or late to suit their defence"),
        Shooting.MIXED: Phrase("shoot when the chance comes"),
        Shooting.PATIENT: Phrase("work the ball in"),
        Shooting.EARLY: Phrase("shoot early"),
    },
    "defence": {
        None: Phrase("use the defence that best stops them"),
        Defence.MIXED: Phrase("mix the defences"),
        Defence.PRESS: Phrase("defend with Press"),
        Defence.ZONE: Phrase("defend with Zone"),
        Defence.WALL: Phrase("defend with Wall"),
        Defence.RUSH: Phrase("defend with Rush"),
    },
    "mark": {
        None: Phrase("mark their most dangerous stack"),
        Post.NOBODY: Phrase("mark nobody"),
        Post.FRONT: Phrase("mark the front stack"),
        Post.LEFT: Phrase("mark the left stack"),
        Post.RIGHT: Phrase("mark the right stack"),
        Post.BACK: Phrase("mark the back stack"),
    },
}
