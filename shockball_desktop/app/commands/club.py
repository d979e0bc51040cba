"""All that the user can order. Each command is checked, applied and saved whole, or refused and changes nothing."""

from collections.abc import Mapping
from typing import Any

from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.app.session import Session
from shockball_desktop.career.ai import dealer
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.finance import debt, facilities
from shockball_desktop.career.history import Picture
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.market.prices import least_price
from shockball_desktop.career.people import board, ownership
from shockball_desktop.career.people.ownership import Identity
from shockball_desktop.career.players import training
from shockball_desktop.career.state import Area, Deal
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Lineup, Tactics
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import tr


class Commands:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._command, self._club, self._player = session.command, session.own_club, session.living

    def offer(self, player: int, price: int, seasons: int = 1) -> int:
        """Returns the contract's id."""
        with self._command() as world:
            return offers.make_offer(world, self._club(), self._player(player), price, seasons).id

    def renew(self, players: list[int]) -> None:
        """Offer each one more season at the least that he will take: all of them, or none."""
        with self._command() as world:
            for player in map(self._player, players):
                offers.make_offer(world, self._club(), player, least_price(world.rules, player, 1, 1))

    def withdraw(self, contract: int) -> None:
        with self._command() as world:
            offer = world.contracts.get(contract)
            if offer is None or offer.club != self._club().id:
                raise Refusal(tr("That is not an open offer of yours."))
            offers.withdraw(world, offer)

    def release(self, player: int) -> None:
        with self._command() as world:
            offers.release(world, self._club(), self._player(player))

    def shortlist(self, player: int, listed: bool) -> None:
        with self._command() as world:
            player = self._player(player).id
            others = [other for other in world.manager.shortlist if other != player]
            world.manager.shortlist = [*others, player] if listed else others

    def pick_team(self, lineup: Lineup, tactics: Tactics) -> None:
        """Picking by hand takes match day back from its assistant."""
        with self._command() as world:
            matchday.set_lineup(world, self._club(), lineup)
            self._club().tactics = tactics
            world.manager.assistants = [area for area in world.manager.assistants if area != Area.MATCH_DAY]

    def adopt_strategy(self, strategy: Strategy) -> None:
        """The match-day assistant will follow it. Other clubs with its sid take up the new version too."""
        with self._command() as world:
            world.keep_strategy(strategy)
            self._club().strategy = strategy.sid
            world.manager.assistants = sorted({*world.manager.assistants, Area.MATCH_DAY.value})

    def plan_training(self, plans: Mapping[int, str | None]) -> None:
        with self._command() as world:
            for player, plan in zip(map(self._player, plans), plans.values(), strict=True):
                if player is not world.me and player.club != self._club().id:
                    raise Refusal(tr("{player} is not one of your players.", player=player.name))
                training.set_plan(player, plan)

    def delegate(self, area: Area, on: bool) -> None:
        with self._command() as world:
            if area is Area.MATCH_DAY and not on and world.manager.club:
                self._club().lineup, self._club().tactics = team_sheet(world, self._club())
            others = set(world.manager.assistants) - {area.value}
            world.manager.assistants = sorted(others | {area.value} if on else others)

    def limit_assistants(self, most_price: int | None, least_cash: int) -> None:
        with self._command() as world:
            if least_cash < 0 or (most_price or 0) < 0:
                raise Refusal(tr("A limit cannot be negative."), tr("Use 0 or more."))
            world.manager.most_price, world.manager.least_cash = most_price, least_cash

    def set_ticket(self, price: int) -> None:
        with self._command() as world:
            facilities.set_ticket(world.rules, self._club(), price)

    def build(self, facility: Facility) -> None:
        with self._command() as world:
            facilities.build(world, self._club(), facility)

    def sell(self, facility: Facility) -> None:
        with self._command() as world:
            facilities.sell(world, self._club(), facility)

    def ask_rescue(self) -> None:
        with self._command() as world:
            debt.rescue(world, self._club())

    def propose(self, club: int, gives: list[int], takes: list[int], credits: int, **assets: Any) -> Deal | None:
        """Returns the other club's counter-offer, or None if it is done. `assets` are a `Deal`'s worlds and coaches."""
        with self._command() as world:
            return dealer.answer(
                world, Deal(self._club().id, self._session.in_league(club).id, gives, takes, credits, **assets)
            )

    def answer_deal(self, deal: int, accepted: bool) -> None:
        with self._command() as world:
            if deal not in world.deals:
                raise Refusal(tr("That offer is no longer open."))
            if accepted:
                deals.make_deal(world, world.deals[deal])
            else:
                deals.close_deal(world, world.deals[deal], "declined")

    def answer_offer(self, contract: int, accepted: bool) -> None:
        with self._command() as world:
            ownership.answer_offer(world, world.contracts.get(contract), accepted)

    def cash_out(self) -> None:
        with self._command() as world:
            ownership.cash_out(world)

    def invest(self) -> None:
        with self._command() as world:
            ownership.invest(world, self._club())

    def found_club(self, identity: Identity) -> None:
        with self._command() as world:
            ownership.found_club(world, identity)

    def restyle(self, identity: Identity) -> None:
        """Rename the user's club, or change its look. With no crest picture, any that it had is dropped."""
        with self._command() as world:
            ownership.dress(world, self._club(), identity)
            if not identity.crest_picture:
                world.outbox.append(Picture(self._club().id, "crest", b""))

    def take_job(self, club: int) -> None:
        with self._command() as world:
            board.take_job(world, club)

    def mark_read(self, message: int | None = None) -> None:
        self._session.archive.mark_read(message)
