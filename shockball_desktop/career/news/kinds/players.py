"""Injuries, bans, complaints and retirements."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import (
    OwnClubId,
    PlayerId,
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
from shockball_desktop.career.news.kinds.pressure import factor_lines
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
    PLAYERS_AGENT,
    THE_BOARD,
    THE_LEAGUE,
    THE_PHYSIO,
    YOUR_AGENT,
)
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Link, Page
from shockball_desktop.domain.ranges import Count, Few
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, from_data, plural, tr

_COMPLAINTS = {
    Cause.LEFT_OUT: Phrase("{player} came here to play. He tells me that he now knows every rivet in your bench."),
    Cause.PAY: Phrase(
        "{player} has found out what players of his standard earn elsewhere. I am afraid that I told him."
    ),
    Cause.RESULTS: Phrase("{player} is sick of losing. He has stopped taking calls from his mother."),
    Cause.TABLE: Phrase("{player} did not join you to look up at other clubs."),
    Cause.HOME: Phrase("{player} spends his evenings at a telescope, looking for his own sun."),
    Cause.PROMISE_BROKEN: Phrase("{player} believed you, and he will not make that mistake again."),
    Cause.FEUD: Phrase("{player} cannot go on sharing a dressing room with a man whom he loathes."),
    None: Phrase("{player} has been unhappy for weeks, and he has asked me to say so."),
}
"""By what bothers him most."""


class Injured(Happening):
    player: PlayerId
    days: Few
    injury: str = ""

    concern = Concern.SQUAD
    page = Page.LINEUP

    def filings(self, world: World) -> Iterable[Filing]:
        serious = self.days >= world.rules.injuries.serious
        return _absence(world, self.player, LETTER if serious else NOTE)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = plural("{player} will be out for {n} day.", "{player} will be out for {n} days.", self.days, **values)
        title = (
            tr("{player} is injured: {name}", name=from_data(self.injury), **values)
            if self.injury
            else tr("{player} is injured", **values)
        )
        return Words(THE_PHYSIO(), title, body)


class Banned(Happening):
    player: PlayerId
    sent_off: bool
    bookings: Few

    concern = Concern.SQUAD
    page = Page.LINEUP

    def filings(self, world: World) -> Iterable[Filing]:
        return _absence(world, self.player, NOTE)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.sent_off:
            body = tr("{player} was sent off, and misses the next match.", **values)
        else:
            body = plural(
                "{player} has {n} booking, and misses the next match.",
                "{player} has {n} bookings, and misses the next match.",
                self.bookings,
                **values,
            )
        return Words(THE_LEAGUE(), tr("{player} is banned", **values), body)


class FitAgain(Happening):
    player: PlayerId

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(world.players[self.player].club), NOTE)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return Words(THE_PHYSIO(), tr("{player} is back", **values), tr("{player} can train and play.", **values))


class TroubleInherited(Happening):
    star: PlayerId
    other: PlayerId

    page = Page.DRESSING_ROOM

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "{star} and {other} are your two best players, and they have not spoken since last season. {star} thinks "
            "that the club took the other's side, and he is close to asking for a transfer. It cost the last manager "
            "his job. Both will want a word with you next week.",
            **view.values,
        )
        return Words(tr("Your head coach"), tr("You should know about the dressing room"), body)


class Complained(Happening):
    player: PlayerId
    club: OwnClubId
    grievances: tuple[Factor, ...]
    weeks: Few
    """Until he demands a transfer; 0 if he now does."""

    page = Page.DRESSING_ROOM
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        if not world.is_ours(self.club):
            return []
        if world.delegated(world.clubs[self.club], Area.DRESSING_ROOM):
            return [NOTE if self.weeks else LETTER]
        return [LETTER if world.settling_in else URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.weeks:
            title = tr("{player} is unhappy", **values)
            ending = plural(
                "If nothing changes, he will demand a transfer in {n} week.",
                "If nothing changes, he will demand a transfer in {n} weeks.",
                self.weeks,
            )
        else:
            title = tr("{player} demands a transfer", **values)
            ending = tr(
                "Until he is happy again he will not renew his contract, and the board will hold it against you."
            )
        opening = sentences(
            _COMPLAINTS.get(self.grievances[0].cause if self.grievances else None, _COMPLAINTS[None])(**values),
            tr("This is what weighs on him:"),
        )
        return Words(
            PLAYERS_AGENT(), title, "\n\n".join(filter(None, [opening, factor_lines(self.grievances), ending]))
        )


class Retired(Happening):
    player: PlayerId
    age: Few
    games: Count
    goals: Count
    own_player: bool
    famous: bool

    newsworthy = 70

    def filings(self, world: World) -> Iterable[Filing]:
        ours = world.is_ours(world.players[self.player].club)
        return [*when(self.own_player or ours, URGENT if self.own_player else NOTE), *when(self.famous, NEWS)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        career = sentences(
            plural(
                "{player} retires at {age}, after {n} match.",
                "{player} retires at {age}, after {n} matches.",
                self.games,
                **values,
            ),
            plural("He scored {n} goal.", "He scored {n} goals.", self.goals, **values),
        )
        if self.famous and not view.inbox:
            return Words(LEAGUE_NEWS(), tr("{player} enters the hall of fame", **values), career)
        if self.own_player and view.inbox:
            body = sentences(career, tr("Your career in the league goes on."))
            return Words(YOUR_AGENT(), tr("You have hung up your visor"), body)
        return Words(THE_BOARD(), tr("{player} retires", **values), career)

    def links(self) -> list[Link]:
        return [*super().links(), *[Page.ME] * self.own_player, *[Page.HISTORY] * self.famous]


def _absence(world: World, player: int, quietly: Filing) -> Iterable[Filing]:
    """It stops the calendar only if the user picks the team himself."""
    club = world.clubs.get(world.players[player].club or 0)
    if club is None or not world.is_ours(club.id):
        return when(player == world.manager.player, LETTER)
    return [quietly if world.delegated(club, Area.MATCH_DAY) else URGENT]
