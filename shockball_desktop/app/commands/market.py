"""Offers, releases, deals and scouting."""

from collections.abc import Sequence

from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.queries.views import DealView, deal_view
from shockball_desktop.career.market import deals, offers, renewal_talks, talks, transfer_list
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.people import conduct
from shockball_desktop.career.scouting import missions, shortlists
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


class MarketCommands(CommandGroup):
    def offer(
        self, player: int, price: int, seasons: int = 1, *, ceiling: int = 0, promise: Pledge | None = None
    ) -> int:
        """Returns the contract's id. If it is outbid, it is raised for you up to its `ceiling`."""
        with self._command() as world:
            return offers.make_offer(
                world, self._club(), self._player(player), price, seasons, ceiling=ceiling, pledge=promise
            ).id

    def negotiate(self, player: int, price: int, seasons: int = 1, promise: Pledge | None = None) -> bool:
        """Offer your own player a renewal, which may be under what he asks. Returns whether he signs."""
        with self._command() as world:
            return renewal_talks.haggle(world, self._club(), self._player(player), price, seasons, promise)

    def renew(self, players: Sequence[int]) -> None:
        """Offer each one more season at what he asks: all of them, or none."""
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
            found = self._player(player)
            (conduct.release_scholar if found.reserved_by else conduct.release)(world, self._club(), found)

    def shortlist(self, player: int, listed: bool = True, name: str = "") -> None:
        with self._command() as world:
            shortlists.put(world, name, self._player(player).id, listed=listed)

    def save_shortlist(self, name: str, players: Sequence[int] = ()) -> None:
        with self._command() as world:
            shortlists.save(world, name, [self._player(one).id for one in players])

    def delete_shortlist(self, name: str) -> None:
        with self._command() as world:
            shortlists.delete(world, name)

    def send_scout(self, errand: Errand, target: int) -> None:
        with self._command() as world:
            missions.send(world, self._club(), errand, self._session.scouting_target(errand, target))

    def recall_scout(self, errand: Errand, target: int) -> None:
        with self._command() as world:
            missions.call_home(world, errand, target)

    def list_player(self, player: int, loan: bool = False) -> None:
        with self._command() as world:
            deals.check_window(world)
            transfer_list.put_on(world, self._club(), self._player(player), loan=loan)

    def unlist_player(self, player: int) -> None:
        with self._command():
            transfer_list.take_off(self._club(), self._player(player))

    def propose(
        self,
        club: int,
        gives: Sequence[int] = (),
        takes: Sequence[int] = (),
        credits: int = 0,
        *,
        loan: bool = False,
        gives_worlds: Sequence[int] = (),
        takes_worlds: Sequence[int] = (),
        gives_coach: bool = False,
        takes_coach: bool = False,
    ) -> DealView:
        """Opens talks, which the other club answers on the day that they are `due`.

        Negative credits are theirs to pay.
        """
        with self._command() as world:
            deal = Deal(self._club().id, self._rival(club).id, list(gives), list(takes), credits, loan=loan)
            deal.gives_planets, deal.takes_planets = list(gives_worlds), list(takes_worlds)
            deal.gives_coach, deal.takes_coach = gives_coach, takes_coach
            talks.propose(world, deal)
            return deal_view(deal)

    def answer_deal(self, deal: int, accepted: bool) -> None:
        """A bid or a counter-offer. Not accepting your own proposal withdraws it."""
        with self._command() as world:
            if deal not in world.deals:
                raise Refusal(tr("That offer is no longer open."))
            (talks.accept if accepted else talks.decline)(world, world.deals[deal])
