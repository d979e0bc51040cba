"""Regions, wonders, and what rivals think of each other."""

from collections.abc import Iterable
from enum import StrEnum

from shockball_desktop.career.news.fields import ClubId, Money, OwnClubId, PlanetId
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    to_manager,
    when,
)
from shockball_desktop.career.news.senders import COLONIES_OFFICE, LEAGUE_NEWS, THE_ACADEMY, YOUR_AGENT
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Amount, Few, Name, Season
from shockball_desktop.domain.realms import Development, Perk, Region
from shockball_desktop.galaxy.labels import benefits_label
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, from_data, plural, tr

_Perks = tuple[tuple[Perk, Amount], ...]


class WorldWon(Happening):
    """In any way. It is only for other systems to react to."""

    planet: PlanetId
    club: ClubId
    loser: ClubId | None
    way: Way


class RegionChangedHands(Happening):
    region: Region
    club: ClubId | None
    loser: ClubId | None
    perks: _Perks

    page = Page.RIVALS
    newsworthy = 35

    def filings(self, world: World) -> Iterable[Filing]:
        return [*when(self.club, NEWS), *when(world.is_ours(self.club) or world.is_ours(self.loser), LETTER)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"benefits": benefits_label(dict(self.perks))}
        if self.club is None:
            title, body = tr("You no longer lead {region}", **values), tr("Nobody has enough colonies there.")
        else:
            title = tr("{club} take the lead in {region}", **values)
            body = (
                tr("They now have more colonies there than {loser}.", **values)
                if self.loser
                else tr("They have the most colonies there.")
            )
        return Words(
            COLONIES_OFFICE() if view.inbox else LEAGUE_NEWS(),
            title,
            sentences(body, tr("Its leader gains this: {benefits}.", **values)),
        )


class BuildingOpened(Happening):
    club: OwnClubId
    planet: PlanetId
    building: Development
    level: Few
    perks: _Perks

    page = Page.REALM

    def filings(self, world: World) -> Iterable[Filing]:
        club = world.clubs[self.club]
        return when(club.id == world.manager.club and not world.delegated(club, Area.EXPANSION), LETTER)

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"effects": benefits_label(dict(self.perks))}
        body = sentences(
            tr("It brings: {effects}.", **values) if self.perks else "", tr("The builders are free again.")
        )
        return Words(COLONIES_OFFICE(), tr("Opened on {planet}: {building}, level {level}", **values), body)


class WonderRumoured(Happening):
    wonder: Name
    about: str
    region: Region
    perks: _Perks
    takings: Amount

    page = Page.SCOUTING
    concern = Concern.GALAXY
    newsworthy = 60

    def filings(self, world: World) -> Iterable[Filing]:
        # A new manager has enough to learn, so the first does not stop his calendar.
        return [NEWS, *(one if world.state.season > 1 else LETTER for one in to_manager(world, Area.EXPANSION))]

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {
            "wonder": from_data(self.wonder),
            "benefits": benefits_label(dict(self.perks), self.takings),
        }
        body = sentences(
            tr("Traders speak of a lost world, somewhere in {region}.", **values),
            from_data(self.about),
            tr("Its club would gain this: {benefits}.", **values),
            tr("If you send your scout there soon, he should find it before anyone else.") if view.inbox else "",
        )
        return Words(YOUR_AGENT() if view.inbox else LEAGUE_NEWS(), tr("A rumour of {wonder}", **values), body)


class WonderFound(Happening):
    planet: PlanetId
    wonder: Name
    about: str
    club: OwnClubId | None
    """With None, everyone now knows."""

    concern = Concern.GALAXY
    newsworthy = 60

    def filings(self, world: World) -> Iterable[Filing]:
        if self.club is None:
            return [NEWS, *(one for one in to_manager(world, Area.EXPANSION) if one is URGENT)]
        return when(world.is_ours(self.club), *to_manager(world, Area.EXPANSION))

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"wonder": from_data(self.wonder)}
        race = tr("It is {planet}. The first expedition to land there will win it.", **values)
        if self.club is None:
            return Words(
                LEAGUE_NEWS(), tr("{wonder} is on every chart", **values), sentences(from_data(self.about), race)
            )
        return Words(
            tr("Your scout"), tr("I have found {wonder}", **values), sentences(race, tr("Other clubs are looking too."))
        )


class WonderWon(Happening):
    planet: PlanetId
    wonder: Name
    about: str
    club: ClubId

    concern = Concern.GALAXY
    newsworthy = 80

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, *when(world.is_ours(self.club), *to_manager(world, Area.EXPANSION))]

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"wonder": from_data(self.wonder)}
        body = sentences(tr("{planet} now follows {club}.", **values), from_data(self.about))
        return Words(LEAGUE_NEWS(), tr("{club} win {wonder}", **values), body)


class RaceLost(Happening):
    planet: PlanetId
    club: OwnClubId
    winner: ClubId
    refund: Money

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(self.club), LETTER)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "Our expedition has turned back, with its staff and {refund_short} of modules. A tour could still win it.",
            **values,
        )
        return Words(THE_ACADEMY(), tr("{winner} reached {planet} first", **values), body)


class Grievance(StrEnum):
    TRESPASS = "trespass"
    TOURED = "toured"
    ROBBED = "robbed"


_GRIEVANCES = {
    Grievance.TRESPASS: Phrase("I hear that you have settled {planet}. You know very well that {region} is ours."),
    Grievance.TOURED: Phrase("So your team is on its way to {planet}. Those are our people."),
    Grievance.ROBBED: Phrase(
        "There are children on {planet} who were named after our players, and you have put them in your shirts."
    ),
}


class RivalAngered(Happening):
    club: ClubId
    against: OwnClubId
    planet: PlanetId
    region: Region
    why: Grievance
    revenge: bool
    manager: str

    page = Page.RIVALS

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(self.against), LETTER)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.revenge:
            title, threat = (
                tr("{club} swear revenge", **values),
                tr("We will have one of your worlds for this, unless you pay for a truce."),
            )
        else:
            title, threat = (
                tr("A warning from {club}", **values),
                tr("Go any further, and we will come for one of yours."),
            )
        return Words(self.manager or values["club"], title, sentences(_GRIEVANCES[self.why](**values), threat))


class TruceMade(Happening):
    club: ClubId
    rival: ClubId
    until: Season

    page = Page.RIVALS

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.followed in (self.club, self.rival), NEWS)

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("Neither will tour or stir the other's worlds until season {until} is over.", **values)
        return Words(LEAGUE_NEWS(), tr("{club} and {rival} call a truce", **values), body)


class PactFormed(Happening):
    target: ClubId
    members: tuple[ClubId, ...]
    colonies: Few

    page = Page.RIVALS
    concern = Concern.GALAXY
    newsworthy = 45

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, *when(world.is_ours(self.target), *to_manager(world, Area.DEFENCE))]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            plural(
                "{target} have the largest realm, with {n} colony.",
                "{target} have the largest realm, with {n} colonies.",
                self.colonies,
                **values,
            ),
            tr(
                "For this season, {members} will leave each other in peace, and share the cost of tours against it.",
                **values,
            ),
            tr("A truce would take one of them out of the pact.") if view.inbox else "",
        )
        return Words(YOUR_AGENT() if view.inbox else LEAGUE_NEWS(), tr("A pact against {target}", **values), body)
