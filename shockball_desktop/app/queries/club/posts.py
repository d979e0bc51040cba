"""The user's five posts, and the people who could fill them."""

from dataclasses import dataclass
from functools import partial
from statistics import fmean

from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import BenefitView
from shockball_desktop.career.backroom import coaches, posts
from shockball_desktop.career.finance import benefits, money
from shockball_desktop.career.people import conduct
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.staff import HIRED_POSTS, StaffMember, StaffPost, Talent
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.text.translate import Phrase, tr


@dataclass(frozen=True, slots=True)
class StaffView:
    id: int
    name: str
    species: str
    age: int
    post: StaffPost
    club: int | None
    talents: tuple[float, float]
    effects: tuple[str, str]
    """What each talent does, in words. Both are in the order of `StaffPost.talents`."""
    wage: int


@dataclass(frozen=True, slots=True)
class Holder(StaffView):
    """One who works for the user."""

    until: int | None
    """The last season of his contract. A head coach stays until he is replaced, poached or retires."""
    wage_to_stay: int
    cannot_renew: str
    suitor: int | None
    days_to_match: int


@dataclass(frozen=True, slots=True)
class Candidate(StaffView):
    cost: int
    """Paid once: a head coach's fee, or else what is owed to the one whom he replaces."""
    benefit: BenefitView
    confidence_cost: int
    """What the board would hold against a change that wastes money."""
    refusal: str


_EFFECTS = {
    Talent.JUDGEMENT: (
        Phrase("Ranges are {share:.0%} narrower, and his finds are better."),
        Phrase("Ranges are {share:.0%} wider, and his finds are worse."),
    ),
    Talent.HEALING: (Phrase("Injuries are {share:.0%} shorter."), Phrase("Injuries are {share:.0%} longer.")),
    Talent.CONDITIONING: (
        Phrase("Veterans decline {share:.0%} more slowly."),
        Phrase("Veterans decline {share:.0%} faster."),
    ),
    Talent.TEACHING: (Phrase("The young grow {share:.0%} faster."), Phrase("The young grow {share:.0%} more slowly.")),
    Talent.RECRUITING: (Phrase("New scholars are {share:.0%} better."), Phrase("New scholars are {share:.0%} worse.")),
    Talent.PERSUASION: (
        Phrase("Free agents rate your offers {share:.0%} higher."),
        Phrase("Free agents rate your offers {share:.0%} lower."),
    ),
    Talent.BARGAINING: (Phrase("Renewals cost {share:.0%} less."), Phrase("Renewals cost {share:.0%} more.")),
}
"""For better than ordinary, and for worse."""


class PostQueries(Subject):
    def holders(self) -> tuple[Holder, ...]:
        """In the order of `StaffPost`."""
        world, club = self._world, self._session.own_club()
        coach = world.coaches[club.id]
        talents, wage = (
            (100 * max(coach.formations), 100 * fmean(coach.roles)),
            int(money.coach_wage(world.rules, coach)),
        )
        stays = tr("A head coach needs no new contract.")
        first = Holder(
            coach.id,
            coach.name,
            coach.species,
            coach.age,
            StaffPost.HEAD_COACH,
            club.id,
            talents,
            _coaching(world, coach),
            wage,
            None,
            wage,
            stays,
            None,
            0,
        )
        return (first, *(_holder(world, club, world.posts[club.id, post]) for post in HIRED_POSTS))

    def candidates(self, post: StaffPost) -> tuple[Candidate, ...]:
        """The ablest first."""
        world, club = self._world, self._session.own_club()
        return tuple(
            view_of(
                Candidate,
                one,
                effects=_effects(world, one),
                cost=posts.hiring_cost(world, club, one),
                benefit=BenefitView(*benefits.of_member(world, club, one)),
                confidence_cost=conduct.confidence_cost(world, club, conduct.harm_of_hiring(world, club, one)),
                refusal=refusal_of(partial(conduct.check_hire, world, club, one)),
            )
            for one in posts.candidates(world, post)
        )


def _holder(world: World, club: Club, member: StaffMember) -> Holder:
    return view_of(
        Holder,
        member,
        effects=_effects(world, member),
        wage_to_stay=posts.wage_to_stay(world, member),
        cannot_renew=refusal_of(partial(posts.check_extension, world, club, member)),
        days_to_match=max(0, member.leaves - world.state.day + 1),
    )


def _effects(world: World, member: StaffMember) -> tuple[str, str]:
    if member.post is StaffPost.HEAD_COACH:
        return _coaching(world, posts.as_coach(world, member))
    first, second = (
        _effect(world, talent, level) for talent, level in zip(member.post.talents, member.talents, strict=True)
    )
    return first, second


def _effect(world: World, talent: Talent, level: float) -> str:
    share = world.rules.posts.effect(talent, level)
    if talent is Talent.CONTACTS:
        return tr(
            "He finds an unknown on {chance:.0%} of trips to a region.",
            chance=min(1.0, world.rules.scouting.find * (1 + share)),
        )
    return (
        _EFFECTS[talent][share < 0](share=abs(share))
        if round(share, 2)
        else tr("{talent}: ordinary.", talent=talent.label)
    )


def _coaching(world: World, coach: HeadCoach) -> tuple[str, str]:
    rules, best = world.rules, max(Formation, key=coach.formation_skill)
    stronger = rules.modifiers.drilled * coaches.bonus(rules, coach.formation_skill(best))
    return (
        tr("In a {formation}, the team is {share:.1%} stronger.", formation=best.label, share=stronger),
        tr("Players grow {share:.0%} faster.", share=coaches.bonus(rules, fmean(coach.roles))),
    )
