"""Roles, formations, styles, and the lineup that puts players in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Defence, Lane, Length, Post, Shooting
from shockball_desktop.domain.ranges import Id
from shockball_desktop.text.translate import Phrase, tr

SLOTS = 4
STACKED = 2 * SLOTS
RESERVES = 3
PLACES = STACKED + RESERVES
LOWEST_THRESHOLD = 10
HIGHEST_THRESHOLD = 50


class Role(StrEnum):
    CENTER = "center"
    WING = "wing"
    GUARD = "guard"

    @property
    def label(self) -> str:
        return _ROLE_LABELS[self]()


class Style(StrEnum):
    ALL_OUT_DEFEND = "all-out-defend"
    DEFEND = "defend"
    BALANCED = "balanced"
    ATTACK = "attack"
    ALL_OUT_ATTACK = "all-out-attack"

    @property
    def label(self) -> str:
        return _STYLE_LABELS[self]()


class Boost(StrEnum):
    ANTI = "anti"
    OFF = "off"
    ON = "on"

    @property
    def label(self) -> str:
        return _BOOST_LABELS[self]()


class Formation(IntEnum):
    """Written guards-wings-centers."""

    DIAMOND = 121
    PHALANX = 211
    SPEAR = 112
    SCREEN = 130

    @property
    def label(self) -> str:
        return _FORMATION_LABELS[self]()

    @property
    def roles(self) -> tuple[Role, ...]:
        """The role of each slot. `posts_of` says where each stands."""
        return _SLOT_ROLES[self]

    @property
    def lineup_roles(self) -> tuple[Role, ...]:
        """The role of each place in a lineup: the starters, the second line, and a reserve for each role."""
        return (*self.roles, *self.roles, *Role)

    @property
    def counters(self) -> "Formation | None":
        """The formation that this one beats."""
        return _COUNTERS.get(self)

    @classmethod
    def of(cls, roles: Iterable[Role]) -> "Formation | None":
        """The formation that these four roles make, if they make a legal one."""
        count = Counter(roles)
        code = 100 * count[Role.GUARD] + 10 * count[Role.WING] + count[Role.CENTER]
        return next((formation for formation in cls if formation == code), None)


_SLOT_ROLES = {
    Formation.DIAMOND: (Role.CENTER, Role.WING, Role.WING, Role.GUARD),
    Formation.PHALANX: (Role.CENTER, Role.WING, Role.GUARD, Role.GUARD),
    Formation.SPEAR: (Role.CENTER, Role.CENTER, Role.WING, Role.GUARD),
    Formation.SCREEN: (Role.WING, Role.WING, Role.WING, Role.GUARD),
}
_POSTS = {
    Formation.DIAMOND: (Post.FRONT, Post.LEFT, Post.RIGHT, Post.BACK),
    Formation.PHALANX: (Post.FRONT, Post.BACK, Post.LEFT, Post.RIGHT),
    Formation.SPEAR: (Post.RIGHT, Post.LEFT, Post.FRONT, Post.BACK),
    Formation.SCREEN: (Post.FRONT, Post.LEFT, Post.RIGHT, Post.BACK),
}
_COUNTERS = {
    Formation.PHALANX: Formation.SPEAR,
    Formation.SPEAR: Formation.SCREEN,
    Formation.SCREEN: Formation.PHALANX,
}


@cache
def posts_of(roles: tuple[Role, ...]) -> tuple[Post, ...]:
    """Each slot's post. After a change of formation the roles can be in any order, and each takes one of its own."""
    formation = Formation.of(roles) or Formation.DIAMOND
    posts = {
        role: [post for own, post in zip(formation.roles, _POSTS[formation], strict=True) if own is role]
        for role in Role
    }
    return tuple(posts[role].pop(0) for role in roles)


@dataclass(frozen=True, slots=True)
class Tactics:
    formation: Formation = Formation.DIAMOND
    style: Style = Style.BALANCED
    boost: Boost = Boost.OFF
    threshold: Annotated[int, Meta(ge=LOWEST_THRESHOLD, le=HIGHEST_THRESHOLD)] = LOWEST_THRESHOLD
    """A player with less energy than this changes with the other player of his stack."""
    lane: Lane = Lane.ANY
    length: Length = Length.MIXED
    shooting: Shooting = Shooting.MIXED
    defence: Defence = Defence.MIXED
    mark: Post = Post.NOBODY

    def __post_init__(self) -> None:
        if not LOWEST_THRESHOLD <= self.threshold <= HIGHEST_THRESHOLD:
            raise Refusal(
                tr("Players cannot be told to change at {threshold} energy.", threshold=self.threshold),
                tr(
                    "Choose a threshold from {lowest_threshold} to {highest_threshold}.",
                    lowest_threshold=LOWEST_THRESHOLD,
                    highest_threshold=HIGHEST_THRESHOLD,
                ),
            )


Lineup = Annotated[tuple[Id | None, ...], Meta(min_length=PLACES, max_length=PLACES)]
"""Player ids by place: four starters, the second player of each of their stacks, then three reserves."""

EMPTY_LINEUP: Lineup = (None,) * PLACES


_ROLE_LABELS = {Role.CENTER: Phrase("Center"), Role.WING: Phrase("Wing"), Role.GUARD: Phrase("Guard")}


_STYLE_LABELS = {
    Style.ALL_OUT_DEFEND: Phrase("All-out defend"),
    Style.DEFEND: Phrase("Defend"),
    Style.BALANCED: Phrase("Balanced"),
    Style.ATTACK: Phrase("Attack"),
    Style.ALL_OUT_ATTACK: Phrase("All-out attack"),
}


_BOOST_LABELS = {Boost.ANTI: Phrase("Anti"), Boost.OFF: Phrase("Off"), Boost.ON: Phrase("On")}


_FORMATION_LABELS = {
    Formation.DIAMOND: Phrase("Diamond"),
    Formation.PHALANX: Phrase("Phalanx"),
    Formation.SPEAR: Phrase("Spear"),
    Formation.SCREEN: Phrase("Screen"),
}
