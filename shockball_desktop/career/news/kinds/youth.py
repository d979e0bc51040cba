"""Scholars, growth and scouts' reports."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import ClubId, Money, PlanetId, PlayerId
from shockball_desktop.career.news.happening import LETTER, NOTE, URGENT, Concern, Filing, Happening, Viewpoint, Words
from shockball_desktop.career.news.kinds.assistants import AssistantReport
from shockball_desktop.career.news.senders import THE_ACADEMY
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.player import SKILLS, skill_label
from shockball_desktop.domain.ranges import Count, Few, one_of
from shockball_desktop.domain.realms import Region
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import listed, number, sentences
from shockball_desktop.text.translate import Phrase, from_data, plural, tr


class Spur(StrEnum):
    """What did most to a player's growth in a month."""

    MATCHES = "matches"
    LOAD = "load"
    MENTOR = "mentor"
    TRAINING = "training"
    LOAN = "loan"
    ACADEMY = "academy"
    BENCH = "bench"
    AGE = "age"


_SPURS = {
    Spur.MATCHES: Phrase("{player}, {change}. Playing in matches is bringing him on."),
    Spur.LOAD: Phrase("{player}, {change}. The hard work is paying."),
    Spur.MENTOR: Phrase("{player}, {change}. He is learning from his mentor."),
    Spur.TRAINING: Phrase("{player}, {change}. That is from training alone."),
    Spur.LOAN: Phrase("{player}, {change}. His loan is doing him good."),
    Spur.ACADEMY: Phrase("{player}, {change}. He is doing well in the academy."),
    Spur.BENCH: Phrase("{player}, {change}. He has not played, and would grow much faster if he did."),
    Spur.AGE: Phrase("{player}, {change}. Age is telling, and a light load would slow it."),
}
_SkillName = Annotated[str, one_of(SKILLS)]
_Change = Annotated[float, Meta(ge=-100, le=100)]
_CLEARLY = 3
"""The points by which a prospect must differ from most, for a scout to remark on it."""


class GrowthReported(Happening):
    players: tuple[PlayerId, ...]
    changes: tuple[_Change, ...]
    spurs: tuple[Spur, ...]
    coach: str

    page = Page.GROWTH

    def filings(self, world: World) -> Iterable[Filing]:
        return [NOTE]

    def words(self, view: Viewpoint) -> Words:
        told = zip(view.values["players"], self.changes, self.spurs, strict=False)
        lines = [_SPURS[spur](player=name, change=number(change, "+.1f")) for name, change, spur in told]
        opening = tr("This is how their overall has moved in the last four weeks.")
        return Words(self.coach, tr("The month in training"), "\n".join([opening, "", *lines]))


class IntakeArrived(Happening):
    best: PlayerId
    others: tuple[PlayerId, ...]
    planet: PlanetId
    coach: str
    role: Role
    age: Few
    low: Few
    high: Few

    page = Page.ACADEMY
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr("This year's scholars have arrived, with their mothers and far too much luggage."),
            tr(
                "The one to watch is {best} of {planet}, a {role} of {age}. I think that he could reach {low} to "
                "{high}.",
                **values,
            ),
            tr("With him came {others}.", **values) if self.others else "",
            tr("They cost nothing while they are in the academy. Come and see them."),
        )
        return Words(self.coach, tr("Intake day"), body)


class ScholarsLeaving(Happening):
    players: tuple[PlayerId, ...]
    days: Few

    page = Page.ACADEMY
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [NOTE if world.delegated(world.clubs[world.manager.club or 0], Area.CONTRACTS) else URGENT]

    def words(self, view: Viewpoint) -> Words:
        body = plural(
            "Too old for the academy: {players}. Whoever has no offer from you in {n} day will become a free agent.",
            "Too old for the academy: {players}. Whoever has no offer from you in {n} days will become a free agent.",
            self.days,
            **view.values,
        )
        return Words(THE_ACADEMY(), tr("Sign them or lose them"), body)


class ScholarsDropped(AssistantReport):
    players: tuple[PlayerId, ...]
    area = Area.CONTRACTS

    def words(self, view: Viewpoint) -> Words:
        body = tr("The academy was full, so I let the least promising go: {players}.", **view.values)
        return self._letter(tr("Scholars released"), body)


class ScholarSigned(AssistantReport):
    player: PlayerId
    price: Money
    seasons: Few
    area = Area.CONTRACTS

    def words(self, view: Viewpoint) -> Words:
        body = plural(
            "{player} should grow into a player for us, so I offered him {price_short} a season for {n} season.",
            "{player} should grow into a player for us, so I offered him {price_short} a season for {n} seasons.",
            self.seasons,
            **view.values,
        )
        return self._letter(tr("A first contract for {player}", **view.values), body)


class PlayerScouted(Happening):
    player: PlayerId
    scout: str
    role: Role
    best: _SkillName
    worst: _SkillName
    low: Few
    high: Few
    beyond: Annotated[int, Meta(ge=-200, le=200)]
    """How much more he has left to gain than most players of his age."""
    adds: Few
    traits: tuple[str, ...]
    """Their names, in English."""

    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return _report_filing(world)

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"best": skill_label(self.best), "worst": skill_label(self.worst)}
        if self.high - self.low < 2:
            future = tr("What you see is what you will get. He has little left to gain.")
        elif self.beyond >= _CLEARLY:
            future = tr(
                "He could reach {low} to {high}, which is far more than his price suggests. Keep this quiet.", **values
            )
        elif self.beyond <= -_CLEARLY:
            future = tr(
                "He could reach {low} to {high}. The league expects more of him than that, and you would pay for it.",
                **values,
            )
        else:
            future = tr("He could reach {low} to {high}, which is about what the league expects.", **values)
        use = plural("He would add {n} point to our team.", "He would add {n} points to our team.", self.adds)
        body = sentences(
            tr(
                "I have watched {player} closely. Of the skills that a {role} needs, his best is {best} and his "
                "worst is {worst}.",
                **values,
            ),
            future,
            tr("Those who know him say: {traits}.", traits=listed(map(from_data, self.traits))) if self.traits else "",
            use if self.adds else tr("He would not improve our team today."),
        )
        return Words(self.scout, tr("Scout's report: {player}", **values), body)


class PlayersScouted(Happening):
    """After a trip to a club, or else to a region."""

    found: PlayerId | None
    useful: tuple[PlayerId, ...]
    prospect: PlayerId | None
    club: ClubId | None
    region: Region | None
    scout: str
    seen: Count
    details: tuple[tuple[Role, Few, Few, Few], ...]
    """For each of the useful: his role, his age, his overall and the points that he would add."""

    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return _report_filing(world)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.found:
            luck = tr(
                "And I have brought someone home. Nobody in the league has heard of {found}, who has joined our "
                "academy.",
                **values,
            )
        else:
            luck = (
                tr("I also sat through many village matches, and found nobody worth the fare.") if self.region else ""
            )
        body = sentences(
            plural(
                "I saw {n} player, and our notes on him are better for it.",
                "I saw {n} players, and our notes on them are better for it.",
                self.seen,
            ),
            tr("The best prospect is {prospect}.", **values) if self.prospect else "",
            luck,
        )
        lines = [
            tr(
                "{player}: {role}, aged {age}, overall {overall}. He would add {adds}.",
                player=name,
                role=role.label,
                age=age,
                overall=overall,
                adds=adds,
            )
            for name, (role, age, overall, adds) in zip(values["useful"], self.details, strict=False)
        ]
        heading = (
            tr("Of those who would come, these would improve us most.")
            if lines
            else tr("Nobody who would come would improve us.")
        )
        title = tr("Scout's report: {place}", place=values["club"] or values["region"])
        return Words(self.scout, title, "\n".join([body, "", heading, *lines]))


def _report_filing(world: World) -> list[Filing]:
    return [NOTE if world.delegated(world.clubs[world.manager.club or 0], Area.SCOUTING) else LETTER]
