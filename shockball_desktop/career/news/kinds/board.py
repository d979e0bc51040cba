"""The start of a career, the board's demands and verdicts, jobs, and a club's debts."""

from collections import Counter
from collections.abc import Iterable

from shockball_desktop.career.news.fields import (
    ClubId,
    Money,
    OwnClubId,
    PlayerId,
)
from shockball_desktop.career.news.happening import LETTER, NEWS, URGENT, Concern, Filing, Happening, Viewpoint, Words
from shockball_desktop.career.news.kinds.pressure import dismissal_words, ultimatum_words
from shockball_desktop.career.news.senders import (
    LEAGUE_NEWS,
    THE_BOARD,
    THE_LEAGUE,
    YOUR_AGENT,
)
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.links import Link, Page
from shockball_desktop.domain.ranges import Count, Few, Share
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import listed, sentences
from shockball_desktop.text.translate import plural, tr


class BeganAsPlayer(Happening):
    player: PlayerId
    role: Role
    age: Few
    rival: PlayerId | None = None
    page = Page.HOME

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr("You are {player}, a {role} of {age} with no club. Clubs' offers are listed on Home.", **values),
            tr("The scouts compare you with {rival}, and most of them prefer him.", **values) if self.rival else "",
        )
        return Words(THE_LEAGUE(), tr("Welcome to Galactic Shockball"), body)


class BeganAsOwner(Happening):
    club: OwnClubId
    founded: bool
    cash: Money
    first_week: Few
    """Of the league."""
    page = Page.MARKET

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.founded:
            body = tr(
                "You own {club}. They have a licence, {cash:,} credits and one player: you. Sign at least seven "
                "more by week "
                "{first_week}.",
                **values,
            )
        else:
            body = tr(
                "You manage {club} for their board, and you play for them too. The league starts in week {first_week}, "
                "so there is time to look at the market.",
                **values,
            )
        goal = tr(
            "The champions of the top division may challenge the machines at the Core of the galaxy. Beat them, and "
            "you have won the game."
        )
        return Words(THE_LEAGUE(), tr("Welcome to Galactic Shockball"), f"{body}\n\n{goal}")


class ClubFounded(Happening):
    club: ClubId
    folded: OwnClubId

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("{club} take the place of {folded}, whose players go free.", **values)
        return Words(LEAGUE_NEWS(), tr("{club} join the league", **values), body)


class ObjectiveSet(Happening):
    season: Count
    rank: Few
    size: Few
    division: Few
    objective: Few
    confidence: Few
    sacked_below: Few
    """The confidence below which the board warns him; 0 for an owner."""
    is_most: bool = False
    """Whether the confidence is the most that can be carried into a new season."""

    page = Page.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr("Your squad ranks {rank} of {size} in division {division}. Finish in the top {objective}.", **values),
            tr(
                "Our confidence in you is {confidence}, and we will review it every month. If it falls below "
                "{sacked_below}, your job will be in danger.",
                **values,
            )
            if 0 < self.sacked_below <= self.confidence
            else tr("Our confidence in you is only {confidence}, so your job is in danger already.", **values)
            if self.sacked_below
            else tr("You own the club, so we cannot sack you, but we will tell you each month what we think."),
            tr("However well the last one went, no season starts with more confidence than {confidence}.", **values)
            if self.is_most
            else "",
        )
        return Words(THE_BOARD(), tr("Season {season}: finish in the top {objective}", **values), body)


class SeasonJudged(Happening):
    club: ClubId
    objective: Few
    position: Few
    size: Few
    confidence: Few
    division: Few
    next_division: Few
    at_risk: bool
    sacked: bool
    matches: Few = 0
    points: Count = 0
    """These two are an ultimatum for next season."""
    won: Count = 0
    played: Count = 0

    concern = Concern.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr(
                "We asked for the top {objective}, and you finished number {position} of {size}. Our confidence in "
                "you is now {confidence}.",
                **values,
            ),
            tr("{club} go up to division {next_division}.", **values) if self.next_division < self.division else "",
            tr("{club} go down to division {next_division}.", **values) if self.next_division > self.division else "",
            ultimatum_words(self.points, self.matches) if self.matches else "",
            tr("Another bad run could cost you your job.") if self.at_risk and not self.matches else "",
            dismissal_words(values["club"], self.won, self.played) if self.sacked else "",
        )
        if self.sacked:
            return Words(THE_BOARD(), tr("You have been sacked"), body)
        return Words(
            THE_BOARD(), tr("Objective met") if self.position <= self.objective else tr("Objective missed"), body
        )

    def links(self) -> list[Link]:
        return [*super().links(), Page.JOBS if self.sacked else Page.REVIEW]


class JobsOffered(Happening):
    clubs: tuple[ClubId, ...]
    season: Count
    division: Few
    days: Few = 0
    """For which a vacancy is kept open."""

    page = Page.JOBS
    concern = Concern.OFFERS

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        wait = plural("They will wait for {n} day.", "They will wait for {n} days.", self.days)
        body = sentences(
            tr(
                "{clubs} would like you as their manager. In season {season} they play in division {division}.",
                **values,
            ),
            "" if not view.club else wait if self.days else tr("The offer ends when the next season starts."),
        )
        return Words(YOUR_AGENT(), plural("A job offer", "Job offers", len(self.clubs)), body)


class SquadShort(Happening):
    players: Few
    needed: Few
    page = Page.MARKET
    concern = Concern.SQUAD

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "Counting open offers you have {players} of the {needed} players that a team needs. Bots would fill "
            "the rest.",
            **values,
        )
        return Words(THE_BOARD(), tr("The squad is short of players"), body)


class InDebt(Happening):
    cash: Money
    interest: Share
    rescue: bool = True

    concern = Concern.BOARD
    page = Page.OFFICE

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr(
                "The account stands at {cash_short}. Debt costs {interest:.1%} a week, and you can make no offers.",
                **values,
            ),
            tr("Sell a player or a building, wait for income, or ask the league for a rescue.")
            if self.rescue
            else tr("Sell a player or a building, or wait for income."),
        )
        return Words(THE_BOARD(), tr("The club is in debt"), body)


class Rescued(Happening):
    club: ClubId
    debt: Money
    players: tuple[PlayerId, ...]
    levels: tuple[Facility, ...]

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            tr("The league has cleared {debt_short} of debt.", **values), rescue_losses(values["players"], self.levels)
        )
        return Words(LEAGUE_NEWS(), tr("{club} are rescued", **values), body)


def rescue_losses(players: Iterable[str], levels: Iterable[Facility]) -> str:
    """A sentence on what a rescue takes."""
    buildings = [
        plural("{facility} ({n} level)", "{facility} ({n} levels)", count, facility=facility.label)
        for facility, count in Counter(levels).items()
    ]
    if lost := listed([*players, *buildings]):
        return tr("The club loses: {lost}.", lost=lost)
    return tr("The club has nothing left to lose.")
