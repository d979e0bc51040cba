"""What a board tells its manager during the season, what other boards tell him, and what he has achieved."""

from collections.abc import Iterable
from enum import StrEnum

from shockball_desktop.career.news.fields import ClubId, MatchId, Money, OwnClubId
from shockball_desktop.career.news.happening import (
    LETTER,
    NOTE,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    when,
)
from shockball_desktop.career.news.senders import THE_BOARD, THE_LEAGUE, YOUR_AGENT
from shockball_desktop.career.people.bosses import owns
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Count, Few
from shockball_desktop.text.formats import ordinal, sentences
from shockball_desktop.text.translate import Phrase, from_data, plural, tr

_NOTICEABLE = 4
"""A change in confidence."""


_REMARKS = {
    (Cause.TARGET, True): Phrase("The chairman has had the league table framed. Please see that it stays accurate."),
    (Cause.TARGET, False): Phrase(
        "We have looked at the table from several angles, and it is no better from any of them."
    ),
    (Cause.RESULTS, True): Phrase("Several of us have started coming to the matches again."),
    (Cause.RESULTS, False): Phrase(
        "We are told that the performances have been better than the results. We should like to try it the other "
        "way round."
    ),
    (Cause.FANS, True): Phrase("A supporter bought the chairman a drink. It has never happened before."),
    (Cause.FANS, False): Phrase("We now leave the ground by the kitchens, and we are tired of it."),
    (None, True): Phrase("Carry on as you are."),
    (None, False): Phrase("We expect to see these things put right."),
}
"""By what moved its confidence most, and whether that rose."""


def _main_cause(factors: Iterable[Factor], rose: bool) -> Cause | None:
    return next((factor.cause for factor in factors if (factor.size > 0) is rose), None)


class Stance(StrEnum):
    CALM = "calm"
    WARNING = "warning"
    ULTIMATUM = "ultimatum"


def ultimatum_words(points: int, matches: int, outruns_season: bool = False) -> str:
    terms = plural(
        "Take {points} from your next league match, or you will be sacked.",
        "Take {points} from your next {n} league matches, or you will be sacked.",
        matches,
        points=plural("{n} point", "{n} points", points),
    )
    return sentences(terms, tr("The count runs on into next season.") if outruns_season else "")


def dismissal_words(club: str, won: int, played: int) -> str:
    """The end of the letter that sacks the user."""
    record = plural(
        "You had {n} match in charge, and won {won}.", "You had {n} matches in charge, and won {won}.", played, won=won
    )
    return "\n\n".join(
        [
            sentences(tr("You no longer manage {club}.", club=club), record if played else ""),
            tr(
                "Your pass stopped opening doors while you were reading this. The kit man has put your things in a "
                "crate, and he is the only one who asked where to send it. Your reputation goes with you, a little "
                "smaller than it came."
            ),
        ]
    )


def factor_lines(factors: Iterable[Factor]) -> str:
    return "\n".join(tr("{size:+.0f}  {reason}", size=factor.size, reason=factor.label) for factor in factors)


class BoardReviewed(Happening):
    club: OwnClubId
    before: Few
    after: Few
    position: Few
    objective: Few
    factors: tuple[Factor, ...]
    stance: Stance
    matches: Few
    points: Count
    """These two are what is left of an ultimatum."""
    outruns_season: bool = False
    defeats: Few = 0
    """In a row, if they have made it meet early."""

    page = Page.BOARD
    concern = Concern.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        if self.stance is not Stance.CALM:
            return when(world.is_ours(self.club), URGENT)
        # An owner has nothing to fear from it, and a manager from a review that changes little.
        routine = owns(world, self.club) or abs(self.after - self.before) < _NOTICEABLE
        return when(world.is_ours(self.club), NOTE if routine else LETTER)

    def words(self, view: Viewpoint) -> Words:
        opening = tr(
            "We asked for the top {objective}, and you are {place}. Our confidence in you has gone from {before} to "
            "{after}.",
            place=ordinal(self.position),
            **view.values,
        )
        if self.defeats:
            early = plural(
                "We have met early, after {n} defeat.", "We have met early, after {n} defeats in a row.", self.defeats
            )
            opening = sentences(early, opening)
        if self.stance is Stance.ULTIMATUM:
            title, ending = (
                tr("An ultimatum from the board"),
                ultimatum_words(self.points, self.matches, self.outruns_season),
            )
        elif self.stance is Stance.WARNING:
            title, ending = (
                tr("A warning from the board"),
                tr("This is a formal warning. If things get worse, we will set you an ultimatum."),
            )
        elif abs(self.after - self.before) < _NOTICEABLE:
            title, ending = (
                tr("The board's review: no great change"),
                tr("The meeting was over before the tea had cooled."),
            )
        else:
            rose = self.after > self.before
            title, main = (
                tr("The board is pleased") if rose else tr("The board is uneasy"),
                _main_cause(self.factors, rose),
            )
            ending = _REMARKS.get((main, rose), _REMARKS[None, rose])()
        return Words(THE_BOARD(), title, "\n\n".join(filter(None, [opening, factor_lines(self.factors), ending])))


class UltimatumMet(Happening):
    club: OwnClubId
    confidence: Few

    page = Page.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(self.club), LETTER)

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "You have taken the points that we asked for. The ultimatum is lifted, and our confidence in you is "
            "{confidence}.",
            **view.values,
        )
        return Words(THE_BOARD(), tr("Your job is safe, for now"), body)


class UltimatumMissed(Happening):
    club: OwnClubId
    match: MatchId
    points: Count
    won: Count = 0
    played: Count = 0

    page = Page.JOBS
    concern = Concern.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(self.club), URGENT)

    def words(self, view: Viewpoint) -> Words:
        body = plural(
            "You are {n} point short of what we asked, and can no longer make it up.",
            "You are {n} points short of what we asked, and can no longer make them up.",
            self.points,
        )
        ending = dismissal_words(view.values["club"], self.won, self.played)
        return Words(THE_BOARD(), tr("You have been sacked"), sentences(body, ending))


class HarmNoticed(Happening):
    harm: Money
    confidence: Few
    tarnished: bool

    page = Page.BOARD

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        body = sentences(
            tr(
                "You have thrown away about {harm_short} of the club's worth. Our confidence in you falls by "
                "{confidence}.",
                **view.values,
            ),
            tr("Word has got round, and no other club will hire you away for now.") if self.tarnished else "",
        )
        return Words(THE_BOARD(), tr("The board has noticed"), body)


class JobWithdrawn(Happening):
    club: ClubId
    favoured: bool

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        if self.favoured:
            body = tr(
                "{club} have gained at your club's expense, so the league will not let you manage them.", **view.values
            )
        else:
            body = tr("{club} have seen the harm that you did to your club.", **view.values)
        return Words(YOUR_AGENT(), tr("The offer from {club} is withdrawn", **view.values), body)


class ApplicationRefused(Happening):
    club: ClubId
    reputation: Few
    standard: Few

    page = Page.JOBS

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "{club} have chosen someone else. They look for a reputation of about {standard}, and yours is "
            "{reputation}.",
            **view.values,
        )
        return Words(YOUR_AGENT(), tr("{club} say no", **view.values), body)


class Achieved(Happening):
    name: str
    about: str
    """Both are in English."""

    page = Page.ACHIEVEMENTS

    def filings(self, world: World) -> Iterable[Filing]:
        return [LETTER]

    def words(self, view: Viewpoint) -> Words:
        title = tr("Achievement: {name}", name=from_data(self.name))
        return Words(THE_LEAGUE(), title, tr("You have earned it. It asks: {about}", about=from_data(self.about)))
