"""Matches, the cup, the end of a season, and the Core."""

from collections.abc import Iterable

from shockball_desktop.career.competitions.state import round_name
from shockball_desktop.career.history import AwardName
from shockball_desktop.career.news.fields import (
    ClubId,
    FriendlyId,
    MatchId,
    Money,
    OwnClubId,
    PlayerId,
)
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.kinds.machines import insight_words
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
    THE_LEAGUE,
)
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Amount, Count, Few
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr


class ResultIn(Happening):
    """Of any fixture, even one that was forfeited."""

    match: MatchId
    forfeiters: tuple[ClubId, ...]


class MatchPlayed(Happening):
    match: MatchId
    eights: tuple[tuple[int, ...], ...]
    """For each side, the ids of those who started in the stacks, by place."""
    marks: tuple[dict[int, float], ...]
    goals: tuple[dict[int, int], ...]
    """These two are by player, for each side."""
    absent: frozenset[int]
    """Those who could not have played."""
    overcame: Few
    """The most goals by which the winners had been behind."""
    last_word: PlayerId | None
    """Who won it, if he did so in the last minutes."""
    first_scorers: tuple[int | None, ...] = (None, None)


class MatchAttended(Happening):
    """A match of the club that the user follows. The front page adds its account."""

    match: MatchId
    attendance: Count

    newsworthy = 36

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        body = plural("{n:,} fan was there.", "{n:,} fans were there.", self.attendance)
        return Words(LEAGUE_NEWS(), view.values["match"], body)


class HatTrick(Happening):
    """Three goals or more."""

    player: PlayerId
    match: MatchId
    goals: Few


class GreatSurge(Happening):
    club: ClubId
    match: MatchId
    goals: Few

    newsworthy = 80

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return Words(LEAGUE_NEWS(), tr("A great surge!"), tr("The ball overloaded for {club}, in {match}.", **values))


class CupDrawn(Happening):
    """The tie of the club that the user follows."""

    rival: ClubId
    division: Few
    rounds_after: Few
    preliminary: bool
    week: Few
    page = Page.CUP

    def filings(self, world: World) -> Iterable[Filing]:
        # The first round is drawn on the night on which a player's contract or loan may end.
        held = (one for one in world.player_contracts[world.manager.player] if one.club == world.followed)
        return when(world.manager.club or any(one.covers(world.state.season) for one in held), LETTER)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "{round}: {rival}, of division {division}, in week {week}.",
            round=round_name(self.rounds_after, self.preliminary),
            **values,
        )
        return Words(THE_LEAGUE(), tr("Cup draw: {rival}", **values), body)


class CupShock(Happening):
    winner: ClubId
    loser: ClubId
    match: MatchId
    winner_division: Few
    loser_division: Few

    newsworthy = 55

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("{winner}, of division {winner_division}, put out {loser} of division {loser_division}.", **values)
        return Words(LEAGUE_NEWS(), tr("Cup shock for {loser}", **values), body)


class CupWon(Happening):
    winner: ClubId
    loser: ClubId
    match: MatchId

    newsworthy = 170

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return Words(
            LEAGUE_NEWS(), tr("{winner} win the cup", **values), tr("{winner} beat {loser} in the final.", **values)
        )


class DivisionWon(Happening):
    champion: ClubId
    division: Few
    points: Count
    promoted: tuple[ClubId, ...]
    relegated: tuple[ClubId, ...]

    newsworthy = 70

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            plural(
                "{champion} finish top with {n} point.", "{champion} finish top with {n} points.", self.points, **values
            ),
            tr("Promoted: {promoted}.", **values) if self.promoted else "",
            tr("Relegated: {relegated}.", **values) if self.relegated else "",
        )
        return Words(LEAGUE_NEWS(), tr("{champion} win division {division}", **values), body)


class AwardWon(Happening):
    player: PlayerId
    club: ClubId
    award: AwardName
    division: Few
    value: Amount

    newsworthy = 35

    def filings(self, world: World) -> Iterable[Filing]:
        his = world.as_player and self.player in (world.manager.player, world.life.rival)
        return [*when(self.division == 1 or self.club == world.followed, NEWS), *when(his, LETTER)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "{player} of {club} takes the award in division {division}, with {figure}.",
            figure=self.award.figure(self.value),
            **values,
        )
        return Words(LEAGUE_NEWS(), tr("{award}: {player}", **values), body)


class SeasonReviewed(Happening):
    """The tables are final, and the prizes and awards have been given."""


class SeasonSummed(Happening):
    """It leads to the review of the season, which is worked out when it is shown."""

    club: OwnClubId
    season: Count

    page = Page.REVIEW

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "The whole review of season {season} at {club} tells who rose, who fell out, and what you decided.",
            **view.values,
        )
        return Words(LEAGUE_NEWS(), tr("Your review of season {season}", **view.values), body)


class CoreAwaits(Happening):
    concern = Concern.GALAXY
    page = Page.CORE

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "As champions you may set out for the centre of the galaxy, until the season ends. Two guardian teams "
            "stand between you and the Core. A defeat costs nothing, and teaches you something for next time."
        )
        return Words(THE_LEAGUE(), tr("The Core awaits"), body)


class CoreChallenged(Happening):
    club: ClubId
    friendly: FriendlyId
    scored: Few
    conceded: Few
    won: bool
    prize: Money
    learned: Few = 0

    newsworthy = 120

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, *when(self.club == world.followed, LETTER)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        sender, level = THE_LEAGUE() if view.inbox else LEAGUE_NEWS(), self.scored == self.conceded
        if not self.won:
            body = (
                tr("{club} lost {scored}–{conceded} after penalties.", **values)
                if level
                else tr("{club} lost {scored}–{conceded}.", **values)
            )
            return Words(
                sender, tr("The Core turns back {club}", **values), sentences(body, insight_words(self.learned))
            )
        if level:
            body = tr("{club} won {scored}–{conceded} after penalties, and take a prize of {prize:,}.", **values)
        else:
            body = tr("{club} won {scored}–{conceded}, and take a prize of {prize:,}.", **values)
        return Words(sender, tr("{club} beat the Core!", **values), body)
