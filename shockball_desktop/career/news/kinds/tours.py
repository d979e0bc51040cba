"""A tour of a rival's planet, from its start to its end. Both the tourists and the holder hear of each step."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import (
    ClubId,
    FriendlyId,
    OwnClubId,
    PlanetId,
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
from shockball_desktop.career.news.senders import (
    COLONIES_OFFICE,
    LEAGUE_NEWS,
    THE_TOUR,
)
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.ranges import Count, Few
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr


class TourBegan(Happening):
    planet: PlanetId
    club: ClubId
    holder: OwnClubId
    promoters: Count
    ultras: Count
    hostile: bool = False
    """Whether it is out of revenge, or for a pact."""

    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return when(
            self.holder == world.manager.club,
            LETTER if world.delegated(world.clubs[self.holder], Area.DEFENCE) else URGENT,
        )

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            plural(
                "{club} are sending a touring side and {n} promoter to {planet}.",
                "{club} are sending a touring side and {n} promoters to {planet}.",
                self.promoters,
                **values,
            ),
            plural("You have {n} ultra there.", "You have {n} ultras there.", self.ultras, **values),
            tr("They make no secret of wanting to hurt you.") if self.hostile else "",
            tr("On the world's page you can follow the tour, and choose to coach the defenders yourself."),
        )
        return Words(COLONIES_OFFICE(), tr("{club} tour {planet}", **values), body)


class TourStep(Happening):
    """What the steps of a tour have in common. It is never emitted itself."""

    planet: PlanetId
    club: ClubId
    holder: OwnClubId
    over: bool
    open_to_challenge: bool

    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        """The holder is stopped when he could challenge, and the tourists at the end. Other steps are only notes."""
        urgent = self.open_to_challenge and not world.delegated(world.clubs[self.holder], Area.DEFENCE)
        urgent |= self.over and self.club in world.clubs and not world.delegated(world.clubs[self.club], Area.EXPANSION)
        return when(
            world.manager.club in (self.club, self.holder), Filing(True, urgent) if self.over or urgent else NOTE
        )

    def _letter(self, view: Viewpoint, ours: str, theirs: str, *body: str) -> Words:
        """`ours` is its title for the tourists, and `theirs` for the holder."""
        hint = (
            tr("You can challenge for an arena before the next wave.") if view.urgent and self.open_to_challenge else ""
        )
        sender, title = (THE_TOUR(), ours) if view.club == self.club else (COLONIES_OFFICE(), theirs)
        return Words(sender, title, sentences(*body, hint))

    def _failure(self, view: Viewpoint, *body: str) -> Words:
        values = view.values
        return self._letter(
            view,
            tr("Your tour of {planet} has failed", **values),
            tr("The tour of {planet} by {club} has failed", **values),
            *body,
        )


class TourCalledOff(TourStep):
    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return self._letter(
            view,
            tr("Your tour of {planet} is called off", **values),
            tr("The tour of {planet} by {club} is called off", **values),
            tr("{planet} has changed hands, so the tour has come home.", **values),
        )


class ArenaPlayed(TourStep):
    friendly: FriendlyId
    scored: Few
    conceded: Few
    won: bool
    challenge: bool
    arenas: Few
    needed: Few

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = sentences(
            self._result(values),
            tr("It was settled by penalties.") if self.scored == self.conceded else "",
            tr("The tourists hold {arenas} of the {needed} arenas.", **values),
        )
        if self.over:
            return self._failure(view, body, tr("They have too few matches left to win the rest."))
        if not self.challenge:
            titles = (
                tr("Your tour of {planet} has {arenas} of {needed} arenas", **values),
                tr("The tour of {planet} by {club} has {arenas} of {needed} arenas", **values),
            )
        elif self.won:
            titles = (
                tr("Your tour of {planet} beats off a challenge", **values),
                tr("The tour of {planet} by {club} beats off a challenge", **values),
            )
        else:
            titles = (
                tr("Your tour of {planet} loses an arena", **values),
                tr("The tour of {planet} by {club} loses an arena", **values),
            )
        return self._letter(view, *titles, body)

    def _result(self, values: dict[str, object]) -> str:
        if self.challenge and self.won:
            return tr("{club} won a challenge at {planet} {scored}–{conceded}.", **values)
        if self.challenge:
            return tr("{club} lost a challenge at {planet} {scored}–{conceded}.", **values)
        if self.won:
            return tr("{club} won a match for an arena at {planet} {scored}–{conceded}.", **values)
        return tr("{club} lost a match for an arena at {planet} {scored}–{conceded}.", **values)


class WaveLanded(TourStep):
    """With no ultras left, the tour has won the planet."""

    wave: Few
    promoters: Count
    talked_round: Count
    ultras: Count

    def filings(self, world: World) -> Iterable[Filing]:
        if self.ultras:
            return super().filings(world)
        return [NEWS, *([URGENT] if self.holder == world.manager.club else super().filings(world))]

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "Wave {wave} went down to {planet}. Promoters: {promoters}. Ultras talked round: {talked_round}. "
            "Ultras left: {ultras}.",
            **values,
        )
        if self.ultras and self.over:
            return self._failure(view, body, tr("That was the last wave."))
        if self.ultras:
            return self._letter(
                view,
                tr("Your tour of {planet} has sent wave {wave}", **values),
                tr("The tour of {planet} by {club} has sent wave {wave}", **values),
                body,
            )
        news = tr("{planet} has left {holder}, and now follows {club}.", **values)
        if not view.inbox:
            return Words(LEAGUE_NEWS(), tr("{club} win {planet}", **values), news)
        if view.club == self.holder:
            return Words(COLONIES_OFFICE(), tr("You have lost {planet} to {club}", **values), sentences(body, news))
        cheers = tr("The last of the ultras have put on your colours, and your songs are being sung in their arenas.")
        return Words(THE_TOUR(), tr("Your tour of {planet} has won it", **values), sentences(cheers, news))
