"""The Core's envoys and guardians, and the worlds that it holds."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import ClubId, FriendlyId, Money, OwnClubId, PlanetId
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
from shockball_desktop.career.news.senders import LEAGUE_NEWS, THE_LEAGUE
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Few, Week, Weekday
from shockball_desktop.domain.realms import Foe
from shockball_desktop.text.formats import sentences, weekday_name
from shockball_desktop.text.translate import Phrase, plural, tr

THE_CORE = Phrase("The Core")


def insight_words(learned: int) -> str:
    lesson = plural(
        "Their coaches gained {n} insight into the machines, which will help in every match against them.",
        "Their coaches gained {n} insights into the machines, which will help in every match against them.",
        learned,
    )
    return lesson if learned else ""


class EnvoysComing(Happening):
    club: ClubId
    stake: PlanetId | None
    week: Week
    weekday: Weekday
    prize: Money
    seasons: Few = 0
    """For which the Core would keep the stake."""

    page = Page.CORE
    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(self.club), URGENT)

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"day": weekday_name(self.weekday)}
        greeting = tr(
            "WE HAVE WATCHED {club}. WE HAVE BUILT A TEAM IN YOUR IMAGE, AND IMPROVED IT. IT WILL PLAY YOU.",
            club=values["club"].upper(),
        )
        terms = sentences(
            tr(
                "The match is on {day} of week {week}. It tires nobody. A win brings {prize_short}, and an insight "
                "into the machines.",
                **values,
            ),
            tr("If you lose, the Core takes {stake}.", **values)
            if self.stake
            else tr("Your realm is too small for the Core to want any of it, so a defeat costs nothing."),
            plural("It would keep it for {n} season.", "It would keep it for {n} seasons.", self.seasons)
            if self.stake and self.seasons
            else "",
        )
        return Words(THE_CORE(), tr("The Core's envoys are coming"), f"{greeting}\n\n{terms}")


class EnvoysLanded(Happening):
    """It stops the calendar on the morning of the match, while the team can still be changed."""

    club: OwnClubId

    page = Page.CORE
    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        body = tr(
            "Their ship came down in the night, and made no sound. The match starts when you next advance, so set "
            "your team first."
        )
        return Words(THE_LEAGUE(), tr("The Core's envoys have landed"), body)


class MachinesPlayed(Happening):
    """What their matches have in common. It is never emitted itself."""

    club: ClubId
    friendly: FriendlyId
    scored: Few
    conceded: Few
    won: bool

    page = Page.CORE

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, *when(self.club == world.followed, LETTER)]

    def _letter(self, view: Viewpoint, title: str, *more: str) -> Words:
        result = Phrase("{club} won {scored}–{conceded}.") if self.won else Phrase("{club} lost {scored}–{conceded}.")
        penalties = tr("It was settled by penalties.") if self.scored == self.conceded else ""
        return Words(
            THE_LEAGUE() if view.inbox else LEAGUE_NEWS(), title, sentences(result(**view.values), penalties, *more)
        )


class EnvoysPlayed(MachinesPlayed):
    stake: PlanetId | None
    prize: Money
    learned: Few

    newsworthy = 60
    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, URGENT] if self.stake and not self.won and world.is_ours(self.club) else super().filings(world)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.won:
            kept = tr("{stake} is safe.", **values) if self.stake else ""
            title = tr("{club} beat the Core's envoys", **values)
            return self._letter(
                view, title, kept, tr("The prize is {prize_short}.", **values), insight_words(self.learned)
            )
        if self.stake:
            silence = tr(
                "That night, every screen on {stake} went red. Nothing has been heard from it since.", **values
            )
            return self._letter(view, tr("The Core takes {stake}", **values), silence)
        return self._letter(view, tr("The Core's envoys beat {club}", **values))


class GuardianPlayed(MachinesPlayed):
    guardian: Foe
    prize: Money
    learned: Few

    newsworthy = 70

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.won:
            onward = tr("They take {prize_short}, and the voyage to the Core goes on.", **values)
            return self._letter(view, tr("{club} get past {guardian}", **values), onward)
        over = tr("The voyage to the Core is over for this year.")
        return self._letter(view, tr("{guardian} turns back {club}", **values), over, insight_words(self.learned))


class WorldsFreed(Happening):
    planets: tuple[PlanetId, ...]

    newsworthy = 40

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS]

    def words(self, view: Viewpoint) -> Words:
        values, count = view.values, len(self.planets)
        title = plural("The Core lets {n} world go", "The Core lets {n} worlds go", count)
        body = plural(
            "A signal has come from {planets}. Its buildings still stand, and any club may settle it.",
            "Signals have come from {planets}. Their buildings still stand, and any club may settle them.",
            count,
            **values,
        )
        return Words(LEAGUE_NEWS(), title, body)


class CoreBeaten(Happening):
    """By the user, for the first time."""

    club: OwnClubId

    page = Page.ENDING
    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return [URGENT]

    def words(self, view: Viewpoint) -> Words:
        return Words(THE_CORE(), tr("The Core has something to say"), last_words(view.values["club"]))


def last_words(club: str) -> str:
    return tr(
        "WE HAVE PLAYED THIS GAME AGAINST OURSELVES FOR NINE MILLION YEARS, AND ALWAYS KNEW THE SCORE. TODAY WE DID "
        "NOT. WE TOOK YOUR WORLDS TO MAKE YOU COME. HAVE THEM BACK. THANK YOU, {club}. SAME TIME NEXT YEAR?",
        club=club.upper(),
    )
