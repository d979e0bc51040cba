"""How the user's player stands, what he can do with his week, and what he can buy."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.queries.people.dilemmas import EffectView
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.life import goals, purse, standing, week
from shockball_desktop.career.news.kinds.life import goal_words
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.life import Gauge, Luxury, Pastime
from shockball_desktop.domain.player import LEAVE, SKILLS, skill_label
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, from_data, plural, tr

_REASONS = 6
_GAINS = {
    Gauge.TRUST: Phrase("Manager {size:+.0f}"),
    Gauge.MATES: Phrase("Team-mates {size:+.0f}"),
    Gauge.POPULARITY: Phrase("Fans {size:+.0f}"),
    Gauge.STRAIN: Phrase("Strain {size:+.0f}"),
}
_LUXURIES = {
    Luxury.TRAINER: Phrase("Extra work gives you {share:.0%} more."),
    Luxury.RIG: Phrase("You are {share:.0%} stronger in every challenge of a match."),
    Luxury.POD: Phrase("You shed {size:g} more strain every week."),
    Luxury.FAN_CLUB: Phrase("With a club on {home}, your standing with the fans settles {size:.0f} higher."),
}


@dataclass(frozen=True, slots=True)
class GaugeView:
    gauge: Gauge
    level: int
    effect: str
    """What it is doing for him now, in a few words."""
    about: str
    changes: tuple[EffectView, ...]
    """The latest first."""


@dataclass(frozen=True, slots=True)
class PastimeView:
    pastime: Pastime
    effects: tuple[EffectView, ...]
    refusal: str


@dataclass(frozen=True, slots=True)
class WeekView:
    pastimes: tuple[PastimeView, ...]
    spent_on: Pastime | None
    """None while this week's choice is still open."""
    routine: Pastime | None
    """What he does in a week for which he chooses nothing."""
    skill: str
    companions: tuple[int, ...]
    """The first is the one whom he would see."""


@dataclass(frozen=True, slots=True)
class GoalView:
    text: str
    progress: int
    target: int
    bonus: int
    reached: bool


@dataclass(frozen=True, slots=True)
class LuxuryView:
    luxury: Luxury
    level: int
    top_level: int
    now: str
    next: str
    """These two say what his level does, and what the next would. Either can be empty."""
    price: int | None
    refusal: str


class LifeQueries(Subject):
    def gauges(self) -> tuple[GaugeView, ...]:
        standing.playing(self._world)
        return tuple(_gauge(self._world, gauge) for gauge in Gauge)

    def changes_on(self, day: int) -> tuple[EffectView, ...]:
        """What a match of that day did to how he stands."""
        changes = [one for one in self._world.life.changes if one.day == day] if self._world.as_player else []
        of_match = [one for one in changes if one.factor.cause not in (Cause.FREE_TIME, Cause.DECISION, Cause.MATCH)]
        effects = [_effect(one.gauge, one.factor.size, one.factor.label) for one in of_match]
        played = [one.day for one in self._world.life.changes if one.factor.cause is Cause.MATCH] if changes else []
        if played[-1:] == [day] and (fee := self._world.life.match_fee):
            effects.append(EffectView(tr("Your sponsors pay {sum} for that mark", sum=short_credits(fee)), 1))
        return tuple(effects)

    def week(self, skill: str | None = None) -> WeekView:
        """With a `skill`, extra work is shown as it would be on that."""
        world = self._world
        companions, life = tuple(one.id for one in week.companions(world)), world.life
        skill = skill if skill in SKILLS else life.skill
        pastimes = tuple(
            PastimeView(one, tuple(_effects(world, one, skill)), refusal_of(partial(week.check_pastime, world, one)))
            for one in Pastime
        )
        spent_on = life.pastime if week.is_spent(world) else None
        return WeekView(pastimes, spent_on, life.pastime if life.routine else None, skill, companions)

    def week_is_ending(self) -> bool:
        """Whether this is the last day to use the week's free time, and it has not been."""
        return week.is_ending(self._world)

    def goals(self) -> tuple[GoalView, ...]:
        world = self._world
        standing.playing(world)
        return tuple(
            GoalView(
                goal_words(one.deed, one.target),
                goals.progress(world, one),
                one.target,
                purse.after_cut(world, one.bonus),
                one.reached,
            )
            for one in world.life.goals
        )

    def shop(self) -> tuple[LuxuryView, ...]:
        world = self._world
        home = self._session.club(standing.playing(world).home_club or 1).home_name

        def view(luxury: Luxury) -> LuxuryView:
            rules, level, price = (
                world.rules.luxuries[luxury],
                world.life.owned.get(luxury, 0),
                purse.next_price(world, luxury),
            )
            now, later = (
                _LUXURIES[luxury](size=rules.effect * one, share=rules.effect * one / 100, home=home)
                for one in (level, level + 1)
            )
            refusal = refusal_of(partial(purse.check_purchase, world, luxury))
            return LuxuryView(
                luxury, level, len(rules.costs), now if level else "", "" if price is None else later, price, refusal
            )

        return tuple(map(view, Luxury))


def _effect(gauge: Gauge, size: float, why: str = "") -> EffectView:
    text = _GAINS[gauge](size=size)
    return EffectView(
        tr("{change}: {why}", change=text, why=why) if why else text, 1 if (size > 0) != (gauge is Gauge.STRAIN) else -1
    )


def _reason(factor: Factor) -> str:
    return from_data(factor.detail) if factor.cause is Cause.DECISION else factor.label


def _effects(world: World, pastime: Pastime, skill: str) -> Iterator[EffectView]:
    rules = world.rules.pastimes[pastime]
    if rules.skill:
        yield EffectView(
            tr("{skill} {size:+.1f}", skill=skill_label(skill), size=week.skill_gain(world, pastime, skill)), 1
        )
    if rules.pay:
        yield EffectView(tr("Earn {sum}", sum=short_credits(week.pay(world, pastime))), 1)
    if rules.trust and not week.gauge_gain(world, pastime, Gauge.TRUST):
        yield EffectView(tr("Only matches can win more trust"), -1)
    yield from (_effect(gauge, size) for gauge in Gauge if (size := week.gauge_gain(world, pastime, gauge)))
    if rules.leadership:
        yield EffectView(tr("{skill} {size:+.1f}", skill=tr("Leadership"), size=rules.leadership), 1)
    if rules.morale:
        yield EffectView(tr("Morale {size:+.0f}", size=rules.morale), 1 if rules.morale > 0 else -1)
    if rules.bond:
        yield EffectView(tr("A closer bond"), 1)
    if rules.heals and (me := standing.playing(world)).injury_days and me.injury != LEAVE:
        yield EffectView(plural("Back {n} day sooner", "Back {n} days sooner", rules.heals), 1)


def _gauge(world: World, gauge: Gauge) -> GaugeView:
    usual = tr("Left alone, it drifts back to {level:.0f}.", level=standing.usual_level(world, gauge))
    effect, about = {
        Gauge.TRUST: (
            tr("Rates you {size:+.1f}", size=round(standing.favour(world), 1) + 0.0),
            tr(
                "Your manager's trust is added to your rating when he picks the team. It rises with marks above "
                "{par:.1f}, and when you do what he asks.",
                par=world.rules.standing.par,
            ),
        ),
        Gauge.MATES: (
            tr("{share:.0%} extra passes", share=standing.sought(world)),
            tr("The more your team-mates like you, the more often they pick you out with a pass. Assists please them."),
        ),
        Gauge.POPULARITY: (
            tr("Offers {share:+.0%}", share=world.rules.own_market.fame_pay * world.life.popularity / 100),
            tr(
                "A player whom the fans love gets better offers, and far more from sponsors, who also pay for every "
                "mark above 6. Goals and fine marks "
                "please them."
            ),
        ),
        Gauge.STRAIN: (
            tr("{chance:.0%} risk of injury", chance=standing.injury_risk(world)),
            tr(
                "Strain makes extra work give less, and can injure you in any week. It keeps your energy under "
                "{energy:.0f} now. You shed {recovery:g} a week.",
                energy=standing.most_energy(world),
                recovery=standing.recovery(world),
            ),
        ),
    }[gauge]
    changes = [
        _effect(gauge, one.factor.size, _reason(one.factor))
        for one in reversed(world.life.changes)
        if one.gauge is gauge
    ]
    about = about if gauge is Gauge.STRAIN else sentences(about, usual)
    return GaugeView(gauge, round(standing.level(world, gauge)), effect, about, tuple(changes[:_REASONS]))
