"""Offers, releases and deals."""

from collections.abc import Sequence

from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.queries.views import DealView, deal_view
from shockball_desktop.career.ai import dealer
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people import conduct
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


class MarketCommands(CommandGroup):
    def offer(self, player: int, price: int, seasons: int = 1) -> int:
        """Returns the contract's id."""
        with self._command() as world:
            return offers.make_offer(world, self._club(), self._player(player), price, seasons).id

    def renew(self, players: Sequence[int]) -> None:
        """Offer each one more season at the least that he will take: all of them, or none."""
        with self._command() as world:
            for player in map(self._player, players):
                offers.make_offer(world, self._club(), player, offers.renewal_price(world, player))

    def withdraw(self, contract: int) -> None:
        with self._command() as world:
            offer = world.contracts.get(contract)
            if offer is None or offer.club != self._club().id:
                raise Refusal(tr("That is not an open offer of yours."))
            offers.withdraw(world, offer)

    def release(self, player: int) -> None:
        with self._command() as world:
            conduct.release(world, self._club(), self._player(player))

    def shortlist(self, player: int, listed: bool = True) -> None:
        with self._command() as world:
            player = self._player(player).id
            others = [other for other in world.manager.shortlist if other != player]
            world.manager.shortlist = [*others, player] if listed else others

    def propose(
        self,
        club: int,
        gives: Sequence[int] = (),
        takes: Sequence[int] = (),
        credits: int = 0,
        *,
        gives_worlds: Sequence[int] = (),
        takes_worlds: Sequence[int] = (),
        gives_coach: bool = False,
        takes_coach: bool = False,
    ) -> DealView | None:
        """Returns the other club's counter-offer, or None if it is done. Negative credits are theirs to pay."""
        with self._command() as world:
            deal = Deal(self._club().id, self._rival(club).id, list(gives), list(takes), credits)
            deal.gives_planets, deal.takes_planets = list(gives_worlds), list(takes_worlds)
            deal.gives_coach, deal.takes_coach = gives_coach, takes_coach
            counter = dealer.answer(world, deal)
            return deal_view(counter) if counter else None

    def answer_deal(self, deal: int, accepted: bool) -> None:
        with self._command() as world:
            if deal not in world.deals:
                raise Refusal(tr("That offer is no longer open."))
            if accepted:
                conduct.check_sale(world, world.deals[deal])
                deals.make_deal(world, world.deals[deal])
            else:
                deals.close_deal(world, world.deals[deal], "declined")
