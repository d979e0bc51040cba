"""The user's own player: his offers, his account, and what he might do next."""

from functools import partial

from shockball_desktop.app.queries.own_player import latest_contract
from shockball_desktop.career.competitions import league
from shockball_desktop.career.market import offers
from shockball_desktop.career.people import ownership
from shockball_desktop.career.people.board import coming_division, strength
from shockball_desktop.domain.contract import Contract
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import ordinal, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets import profile
from shockball_desktop.ui.widgets.career_card import CareerCard
from shockball_desktop.ui.widgets.dialogs import ask, dialog
from shockball_desktop.ui.widgets.identity import IdentityForm
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    disable_for,
    fact,
    linked,
    note,
    objection,
    picture,
    row,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor


class MeScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.banner, self.offers, self.career = Card(""), Card(tr("Offers to you")), CareerCard(game)
        self.attributes, self.account = Card(tr("Attributes")), Card(tr("Your money"))
        right = column(self.attributes, (self.account, 1), gap=12)
        self.arrange("", self.banner, (row((column(self.offers, (self.career, 1), gap=12), 2), (right, 1), gap=12), 1))

    def refresh(self) -> None:
        game, world = self.game, self.game.world
        me = game.career.player(world.manager.player)
        self.banner.show_only(row((profile.header(game, me), 1), profile.figures(game, me)))
        training = [] if me.retired else [button(tr("Plan my training"), lambda: game.go("training"), icon="dumbbell")]
        self.attributes.show_only(column(*profile.skill_meters(me), *profile.condition_meters(me), gap=2), *training)
        self.career.show_player(me)
        lines = [self._contract_offer(offer) for offer in (offers.pending_offers(world, me) if world.me else [])]
        lines += [self._job_offer(club) for club in world.manager.job_offers if club in world.clubs]
        self.offers.show_only(*lines or [linked(self._standing(), game.go, "muted")])
        self._show_account(me.account)

    def _standing(self) -> str:
        """Markup."""
        world = self.game.world
        if world.manager.club:
            return tr(
                "None now. As an owner your own player is paid his market value; "
                "clubs may offer you a job when a season ends."
            )
        if held := latest_contract(world):
            signed = "None now. You are signed with {club} until season {last}, at {price:,} a season."
            joining = "None now. You join {club} when the league has approved the contract: {price:,} a season."
            club = anchor(world.clubs[held.club].name, f"club/{held.club}")
            return tr(signed if world.followed else joining, club=club, last=held.last_season, price=held.price)
        return tr("None now. Clubs make their offers on Mondays, and look for owners when a season ends.")

    def _line(self, club_id: int, terms: str, *buttons: Part) -> Part:
        game, club = self.game, self.game.world.clubs[club_id]
        name = tr(
            "{club}, division {division} next season" if game.world.state.reviewed else "{club}, division {division}",
            club=anchor(club.name, f"club/{club.id}"),
            division=coming_division(game.world, club),
        )
        return row(
            picture(game.crest(club.id, 36)), (column(linked(name, game.go, "strong"), note(terms), gap=0), 1), *buttons
        )

    def _contract_offer(self, offer: Contract) -> Part:
        game, me = self.game, self.game.world.players[offer.player]
        ahead = sum(
            other.role is me.role and other.rating(me.role) > me.rating(me.role)
            for other in game.world.squads[offer.club]
        )
        terms = tr(
            "{price} a season for {seasons}. You would be their {rank} choice at {role}.",
            price=short_credits(offer.price),
            seasons=words.seasons(offer.seasons),
            rank=ordinal(ahead + 1),
            role=me.role.label,
        )
        accept = button(
            tr("Accept"), lambda: game.attempt(lambda: game.commands.answer_offer(offer.id, True)), "primary"
        )
        return self._line(
            offer.club,
            terms,
            button(tr("Reject"), lambda: game.attempt(lambda: game.commands.answer_offer(offer.id, False))),
            accept,
        )

    def _job_offer(self, club_id: int) -> Part:
        game, world, club = self.game, self.game.world, self.game.world.clubs[club_id]
        terms = tr(
            "They finished {place} in division {division}, and have {cash}. Their best eight players average "
            "{strength:.0f}."
            if world.state.reviewed
            else "They stand {place}, and have {cash}. Their best eight players average {strength:.0f}.",
            division=club.division,
            place=ordinal(league.position(world, club_id)),
            cash=short_credits(club.cash),
            strength=strength(world, club),
        )
        if world.manager.club:
            terms += " " + tr("The offer ends when the next season starts.")

        def confirm() -> None:
            consequence = tr(
                "You move today, and your own player goes with you. Your present club gets another owner, and keeps "
                "its players and its money."
                if world.manager.club
                else "You start today, and your own player goes with you."
            )
            ask(
                self,
                tr("Take over {club}?", club=club.name),
                consequence,
                tr("Take the job"),
                lambda: game.attempt(lambda: game.commands.take_job(club_id)),
            )

        return self._line(club_id, terms, button(tr("Take the job"), confirm, "primary"))

    def _show_account(self, account: int) -> None:
        game, world = self.game, self.game.world
        cash_out = disable_for(
            button(tr("Cash out"), lambda: game.attempt(game.commands.cash_out)),
            objection(lambda: ownership.check_cash_out(world)),
        )
        if game.club:
            tip = tr("Put all your savings into the club's account.")
            spend = disable_for(
                button(tr("Invest"), lambda: game.attempt(game.commands.invest), tip=tip),
                objection(lambda: ownership.check_invest(world)),
            )
        else:
            spend = disable_for(
                button(tr("Found a club"), self._found), objection(lambda: ownership.check_founding(world))
            )
        self.account.show_only(
            fact(
                tr("Signing bonuses"),
                f"{account:,}",
                tr("A fifth of each contract's payments. It can be cashed out when the season ends."),
            ),
            fact(
                tr("Savings"),
                f"{world.manager.savings:,}",
                tr("What you have cashed out. A club's licence costs {fee:,}.", fee=RULES.start.licence),
            ),
            row(cash_out, spend),
            (Showcase(partial(game.portrait, me := game.career.player(world.manager.player)), game.glow(me.club)), 1),
        )

    def _found(self) -> None:
        game, form, refusal = self.game, IdentityForm(), note(kind="error")
        terms = tr(
            "The club starts in the bottom division with {cash:,} credits, and all your savings beyond the licence.",
            cash=RULES.start.founding_cash,
        )

        def found() -> None:
            if game.attempt(lambda: game.commands.found_club(form.identity()), beside=refusal):
                box.accept()

        box = dialog(self, tr("Found a club"), note(terms), form, refusal, button(tr("Found it"), found, "primary"))
