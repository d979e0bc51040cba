"""The Council's laws, the motions before it, and those that it has decided."""

from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.council import interests, meeting, wording
from shockball_desktop.career.council.state import Motion
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.realms import Law
from shockball_desktop.rules.laws import next_step, value_of
from shockball_desktop.rules.loading import rules_with


@dataclass(frozen=True, slots=True)
class LawView:
    law: Law
    name: str
    means: str
    changed: bool
    """Whether it differs from the rule that the career began with."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """A change to a law, as it bears on the user's club."""

    law: Law
    higher: bool
    title: str
    before: str
    after: str
    sides: str
    """Which clubs want what."""
    interest: float
    """His club's in it, from -1 to 1."""
    credits: int | None
    """What it would bring his club in a season, if that can be reckoned."""
    chance: float
    """That it passes, as things stand."""


@dataclass(frozen=True, slots=True)
class Delegate:
    club: int
    votes: int
    aye: float
    """The chance that it votes for the motion."""
    lobbied: bool
    price: int
    cannot_lobby: str


@dataclass(frozen=True, slots=True)
class MotionView:
    id: int
    proposal: Proposal
    proposer: int
    aye: bool | None
    """How the user's club will vote."""
    delegates: tuple[Delegate, ...]


@dataclass(frozen=True, slots=True)
class PastMotion:
    season: int
    title: str
    ayes: int
    noes: int
    passed: bool


class CouncilQueries(Subject):
    def laws(self) -> tuple[LawView, ...]:
        rules, first = self._world.rules, rules_with(self._world.mods)
        values = {law: value_of(rules, law) for law in Law}
        return tuple(
            LawView(law, wording.law_name(law), wording.law_means(law, value), value != value_of(first, law))
            for law, value in values.items()
        )

    def votes(self) -> tuple[int, int]:
        """The user's club's, and all."""
        world, club = self._world, self._session.own_club()
        return interests.votes(world, club.id), sum(interests.votes(world, one) for one in world.clubs)

    def motions(self) -> tuple[MotionView, ...]:
        """Those that wait for the vote."""
        return tuple(map(self._motion, self._world.motions.values()))

    def cannot_propose(self) -> str:
        return refusal_of(lambda: meeting.check_sitting(self._world, self._session.own_club()))

    def proposals(self) -> tuple[Proposal, ...]:
        """The motions that the user could put, those that suit him best first."""
        world, club = self._world, self._session.own_club()
        votes = {one: interests.votes(world, one) for one in world.clubs}
        found = [
            self._proposal(
                law,
                next_step(world.rules, law, higher=up) or 0,
                votes,
                meeting.leanings(world, law, up) | {club.id: 1.0},
            )
            for law, up in meeting.possible_motions(world)
        ]
        return tuple(sorted(found, key=lambda one: -one.interest))

    def past(self) -> tuple[PastMotion, ...]:
        """The latest first."""
        return tuple(
            PastMotion(one.season, wording.motion_title(one.law, one.old, one.new), one.ayes, one.noes, one.passed)
            for one in reversed(self._archive.rows(Motion))
            if one.decided
        )

    def _proposal(self, law: Law, new: float, votes: dict[int, int], leanings: dict[int, float]) -> Proposal:
        world, club, old = self._world, self._own_club, value_of(self._world.rules, law)
        interest = interests.interests(world, law)[club.id] if club else 0.0
        return Proposal(
            law,
            new > old,
            wording.motion_title(law, old, new),
            wording.law_means(law, old),
            wording.law_means(law, new),
            wording.law_sides(law),
            interest if new > old else -interest,
            interests.credits_at_stake(world, club, law, new) if club else None,
            meeting.chance(world, votes, leanings),
        )

    def _motion(self, motion: Motion) -> MotionView:
        club = self._own_club
        aye = motion.leanings[club.id] > 0 if club else None
        delegates = sorted((self._delegate(motion, one, bool(aye)) for one in motion.votes), key=lambda one: -one.votes)
        proposal = self._proposal(motion.law, motion.new, motion.votes, motion.leanings)
        return MotionView(motion.id, proposal, motion.proposer, aye, tuple(delegates))

    def _delegate(self, motion: Motion, other: int, aye: bool) -> Delegate:
        world = self._world
        check = partial(meeting.check_lobby, world, motion=motion, other=world.clubs[other])
        return Delegate(
            other,
            motion.votes[other],
            meeting.aye_chance(world, motion.leanings[other]),
            other in motion.lobbied,
            meeting.lobby_price(world, motion, other, aye),
            refusal_of(lambda: check(self._session.own_club())),
        )
