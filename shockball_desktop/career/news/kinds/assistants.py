"""What a club's assistant did, and why. The user hears only from his own, in the week's report."""

from collections.abc import Iterable
from typing import ClassVar

from shockball_desktop.career.news.fields import (
    ClubId,
    MatchId,
    Money,
    OwnClubId,
    PlayerId,
)
from shockball_desktop.career.news.happening import NOTE, Filing, Happening, Viewpoint, Words, when
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Count, Few, Percent
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import plural, tr


class AssistantReport(Happening):
    """What these have in common. It is never emitted itself."""

    area: ClassVar[Area]
    club: OwnClubId

    def filings(self, world: World) -> Iterable[Filing]:
        return when(self.club == world.manager.club, NOTE)

    def _letter(self, title: str, *body: str) -> Words:
        return Words(self.area.assistant, title, sentences(*body))


class TrainingReported(AssistantReport):
    keenest: PlayerId
    players: Few
    energy: Percent
    area = Area.TRAINING
    page = Page.TRAINING

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return self._letter(
            tr("Training report"),
            plural(
                "I drill {n} player in his role, and rest him when he is tired or before a match. His energy is "
                "{energy:.0f}.",
                "I drill {n} players in their roles, and rest each one when he is tired or before a match. Their "
                "mean energy is {energy:.0f}.",
                self.players,
                **values,
            ),
            tr("{keenest} has the most room to grow, and minutes on the field would speed it.", **values),
        )


class MatchReported(AssistantReport):
    match: MatchId
    sid: str
    formation: Formation
    style: Style
    boost: Boost
    fired: Few
    bots: Few
    area = Area.MATCH_DAY

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        short = plural(
            "We were short of players, and a bot filled {n} place.",
            "We were short of players, and bots filled {n} places.",
            self.bots,
            **values,
        )
        return self._letter(
            values["match"],
            tr('Following the strategy "{sid}", I started in {formation}. Style: {style}. Boost: {boost}.', **values),
            tr("{fired} of its rules came into play during the match.", **values) if self.fired else "",
            short if self.bots else "",
        )


class PlacePromised(AssistantReport):
    player: PlayerId
    starts: Few

    area = Area.DRESSING_ROOM
    page = Page.DRESSING_ROOM

    def words(self, view: Viewpoint) -> Words:
        body = plural(
            "{player} was unhappy at being left out, so I promised him a place in a stack for {n} match.",
            "{player} was unhappy at being left out, so I promised him a place in a stack for {n} matches.",
            self.starts,
            **view.values,
        )
        return self._letter(tr("A promise to {player}", **view.values), body)


class BidMade(AssistantReport):
    player: PlayerId
    price: Money
    seasons: Few
    role: Role
    gain: Few
    going_rate: Money
    area = Area.CONTRACTS

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return self._letter(
            tr("Offer made to {player}", **values),
            plural(
                "I offered {player} {price_short} a season for {n} season.",
                "I offered {player} {price_short} a season for {n} seasons.",
                self.seasons,
                **values,
            ),
            plural(
                "He would add {n} point at {role}, and his going rate is {going_rate_short}.",
                "He would add {n} points at {role}, and his going rate is {going_rate_short}.",
                self.gain,
                **values,
            ),
        )


class RenewalOffered(AssistantReport):
    player: PlayerId
    price: Money
    seasons: Few
    role: Role
    per_place: Money
    area = Area.CONTRACTS

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return self._letter(
            tr("Renewal offered to {player}", **values),
            plural(
                "I offered {player} {price_short} a season for {n} more season.",
                "I offered {player} {price_short} a season for {n} more seasons.",
                self.seasons,
                **values,
            ),
            tr(
                "We need him at {role}, and can spend about {per_place_short} a season on each player in the squad.",
                **values,
            ),
        )


class PlayersShortlisted(AssistantReport):
    players: tuple[PlayerId, ...]
    roles: tuple[Role, ...]
    gains: tuple[Few, ...]
    going_rates: tuple[Money, ...]
    area = Area.SCOUTING

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        finds = [
            plural(
                "{player} would add {n} point at {role}, for about {going_rate} a season.",
                "{player} would add {n} points at {role}, for about {going_rate} a season.",
                gain,
                player=player,
                role=role,
                going_rate=short_credits(rate),
            )
            for player, role, gain, rate in zip(
                values["players"], values["roles"], self.gains, self.going_rates, strict=False
            )
        ]
        return self._letter(tr("Added to the shortlist"), *finds)


class PlayerBought(AssistantReport):
    player: PlayerId
    seller: ClubId
    fee: Money
    role: Role
    loan: bool = False
    area = Area.DEALS

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.loan:
            body = tr("{seller} have lent us {player} for the season. He improves us at {role}.", **values)
            return self._letter(tr("{player} borrowed", **values), body)
        return self._letter(
            tr("{player} bought", **values),
            tr("I paid {seller} {fee_short} for {player}, who improves us at {role}.", **values),
        )


class PlayerSold(AssistantReport):
    player: PlayerId
    buyer: ClubId
    fee: Money
    loan: bool = False
    area = Area.DEALS

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.loan:
            body = tr("I have lent {player} to {buyer}, who will give him matches.", **values)
            return self._letter(tr("{player} lent", **values), body)
        return self._letter(
            tr("{player} sold", **values), tr("{buyer} paid {fee_short} for {player}, whom we could spare.", **values)
        )


class TicketsPriced(AssistantReport):
    price: Count
    crowd: Count
    area = Area.MONEY
    page = Page.OFFICE

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "Tickets now cost {price}, which should bring {crowd:,} to a league match and take the most money.",
            **values,
        )
        return self._letter(tr("A new ticket price"), body)


class FacilityImproved(AssistantReport):
    facility: Facility
    level: Few
    cost: Money
    area = Area.MONEY
    page = Page.OFFICE

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.facility is Facility.STADIUM:
            body = tr("I spent {cost_short} on level {level}, because we were turning fans away.", **values)
        else:
            body = tr(
                "I spent {cost_short} on level {level}, because we had the money to spare, and it was our weakest "
                "building.",
                **values,
            )
        return self._letter(tr("{facility} improved", **values), body)


class FacilityCutBack(AssistantReport):
    facility: Facility
    area = Area.MONEY
    page = Page.OFFICE

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return self._letter(
            tr("{facility} cut back", **values), tr("I sold a level of it, because we could not afford its upkeep.")
        )


class RescueRequested(AssistantReport):
    area = Area.MONEY
    page = Page.OFFICE

    def words(self, view: Viewpoint) -> Words:
        return self._letter(tr("Rescued by the league"), tr("The debt was more than a season could clear."))
