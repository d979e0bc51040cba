"""Head coaches, what agents find out, and research."""

from collections.abc import Iterable
from contextlib import suppress

from shockball_desktop.career.backroom.state import CoachAnswer
from shockball_desktop.career.news.fields import (
    ClubId,
    ModuleName,
    Money,
    OwnClubId,
)
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    NOTE,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.kinds.assistants import AssistantReport
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
    THE_BOARD,
    THE_WORKSHOP,
    YOUR_AGENT,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Few, Name
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.strategy.explanations import describe
from shockball_desktop.strategy.reader import stored_strategy
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr


class CoachPressed(Happening):
    coach: Name
    page = Page.AGENT
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "A rival's agent is hounding {coach}, who will resign if it goes on. An agent on guard stops it.", **values
        )
        return Words(THE_BOARD(), tr("Your coach is under pressure"), body)


class CoachLeft(Happening):
    club: ClubId
    coach: Name
    age: Few
    hounded: bool
    """Otherwise he has retired."""
    rookie: Name
    page = Page.AGENT

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, *when(self.club == world.manager.club, LETTER)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        why = (
            tr("{coach} has been hounded out of his job.", **values)
            if self.hounded
            else tr("{coach} retires at {age}.", **values)
        )
        body = sentences(why, tr("{rookie}, a rookie, steps in at {club}.", **values))
        if view.inbox:
            return Words(THE_BOARD(), tr("Your coach, {coach}, has left", **values), body)
        return Words(LEAGUE_NEWS(), tr("{coach} leaves {club}", **values), body)


class CoachApproached(Happening):
    club: ClubId
    rival: ClubId
    coach: Name
    answer: CoachAnswer
    compensation: Money
    sid: str = ""
    strategy: str = ""
    """The rival's strategy file, if he gave it away."""
    page = Page.AGENT
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        turned, ours = self.answer is CoachAnswer.TURNS, world.manager.club
        letter = URGENT if turned and self.rival == ours else LETTER
        return [*when(turned, NEWS), *when(ours in (self.club, self.rival), letter)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.answer is CoachAnswer.RESISTS:
            body = tr("{coach} has turned {club} down, and stays with {rival}.", **values)
            return Words(YOUR_AGENT(), tr("{coach} turns {club} down", **values), body)
        if self.answer is CoachAnswer.BREAKS:
            body = tr(
                '{coach} stays, but has told {club} that {rival} play "{sid}". Their formation and rigs will be '
                "known before every meeting this season.",
                **values,
            )
            if view.club == self.club:
                with suppress(ShockballError):
                    body += "\n\n" + "\n".join(meaning for _, meaning in describe(stored_strategy(self.strategy)))
            return Words(YOUR_AGENT(), tr("{coach} gives away his club's secrets", **values), body)
        body = tr("{coach} leaves {rival} for {club}, who pay {compensation:,} in compensation.", **values)
        if view.inbox:
            return Words(YOUR_AGENT(), tr("{coach} joins {club}", **values), body)
        return Words(LEAGUE_NEWS(), tr("{club} poach {coach}", **values), body)


class Researched(Happening):
    club: OwnClubId
    module: ModuleName
    level: Few
    page = Page.RIGS

    def filings(self, world: World) -> Iterable[Filing]:
        return when(self.club == world.manager.club, LETTER)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return Words(
            THE_WORKSHOP(),
            tr("{module} reaches level {level}", **values),
            tr("Every rig that has the module is improved."),
        )


class StaffCourted(Happening):
    name: str
    post: StaffPost
    suitor: ClubId
    offered: Money
    wage: Money
    days: Few

    page = Page.STAFF
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [NOTE if world.delegated(world.clubs[world.manager.club or 0], Area.MONEY) else URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr(
                "{suitor} have offered me {offered_short} a season, and you pay me {wage_short}. I am happy here, "
                "but I can count.",
                **values,
            ),
            plural(
                "Unless you match it, I will leave in {n} day.",
                "Unless you match it, I will leave in {n} days.",
                self.days,
            ),
        )
        return Words(self.name, tr("{post}: {suitor} want {name}", **values), body)


class StaffHired(AssistantReport):
    name: str
    post: StaffPost
    wage: Money
    area = Area.MONEY

    def words(self, view: Viewpoint) -> Words:
        body = tr("{name} is abler than the man whom he replaces. He costs {wage_short} a season.", **view.values)
        return self._letter(tr("{post}: {name} hired", **view.values), body)
