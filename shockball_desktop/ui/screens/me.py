"""The user's own player: his offers, his account, and what he might do next."""

from functools import partial

from shockball_desktop.app.queries.own_player import JobOffer, OfferToMe
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.links import ClubLink, Page
from shockball_desktop.text.formats import number, ordinal, short_credits
from shockball_desktop.text.translate import Phrase, tr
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
        game, own = self.game, self.game.queries.me
        me = game.queries.player(game.today.player)
        self.banner.show_only(row((profile.header(game, me), 1), profile.figures(me)))
        training = (
            [] if me.retired else [button(tr("Plan my training"), lambda: game.go(Page.TRAINING), icon="dumbbell")]
        )
        self.attributes.show_only(
            column(*profile.skill_meters(game, me), *profile.condition_meters(me), gap=2), *training
        )
        self.career.show_player(me)
        lines = [*(self._contract_offer(offer, me) for offer in own.offers()), *map(self._job_offer, own.jobs())]
        self.offers.show_only(*lines or [linked(self._standing(), game.go, "muted")])
        self._show_account(me)

    def _standing(self) -> str:
        """Markup."""
        queries, today = self.game.queries, self.game.today
        if today.club:
            return tr(
                "None now. As an owner your own player is paid his market value; "
                "clubs may offer you a job when a season ends."
            )
        if held := queries.me.contract():
            signed = Phrase("None now. You are signed with {club} until season {last}, at {price:,} a season.")
            joining = Phrase("None now. You join {club} when the league has approved the contract: {price:,} a season.")
            club = anchor(queries.club(held.club).name, ClubLink(held.club))
            return (signed if today.followed else joining)(club=club, last=held.last_season, price=held.price)
        return tr("None now. Clubs make their offers on Mondays, and look for owners when a season ends.")

    def _line(self, club_id: int, division: int, terms: str, *buttons: Part) -> Part:
        game, club = self.game, self.game.queries.club(club_id)
        later, now = Phrase("{club}, division {division} next season"), Phrase("{club}, division {division}")
        name = (later if game.today.close_season else now)(club=anchor(club.name, ClubLink(club.id)), division=division)
        return row(
            picture(game.crest(club.id, 36)), (column(linked(name, game.go, "strong"), note(terms), gap=0), 1), *buttons
        )

    def _contract_offer(self, made: OfferToMe, me: PlayerView) -> Part:
        game, offer = self.game, made.contract
        terms = tr(
            "{price} a season for {seasons}. You would be their {rank} choice at {role}.",
            price=short_credits(offer.price),
            seasons=words.seasons(offer.seasons),
            rank=ordinal(made.choice),
            role=me.role.label,
        )
        accept = button(
            tr("Accept"), lambda: game.attempt(lambda: game.commands.answer_offer(offer.id, True)), "primary"
        )
        return self._line(
            offer.club,
            made.division,
            terms,
            button(tr("Reject"), lambda: game.attempt(lambda: game.commands.answer_offer(offer.id, False))),
            accept,
        )

    def _job_offer(self, job: JobOffer) -> Part:
        game, today, club = self.game, self.game.today, self.game.queries.club(job.club)
        place, cash = ordinal(job.position), short_credits(job.cash)
        terms = words.sentences(
            tr(
                "They finished {place} in division {division}, and have {cash}.",
                place=place,
                division=club.division,
                cash=cash,
            )
            if today.close_season
            else tr("They stand {place}, and have {cash}.", place=place, cash=cash),
            tr("Their best eight players average {strength:.0f}.", strength=job.strength),
            tr("The offer ends when the next season starts.") if today.club else "",
        )

        def confirm() -> None:
            if today.club:
                consequence = tr(
                    "You move today, and your own player goes with you. Your present club gets another owner, and "
                    "keeps its players and its money."
                )
            else:
                consequence = tr("You start today, and your own player goes with you.")
            ask(
                self,
                tr("Take over {club}?", club=club.name),
                consequence,
                tr("Take the job"),
                lambda: game.attempt(lambda: game.commands.take_job(club.id)),
            )

        return self._line(club.id, job.division, terms, button(tr("Take the job"), confirm, "primary"))

    def _show_account(self, me: PlayerView) -> None:
        game, rules, account = self.game, self.game.queries.rules, self.game.queries.me.account()
        cash_out = disable_for(
            button(tr("Cash out"), lambda: game.attempt(game.commands.cash_out)),
            account.cannot_cash_out,
        )
        if game.today.club:
            tip = tr("Put all your savings into the club's account.")
            spend = disable_for(
                button(tr("Invest"), lambda: game.attempt(game.commands.invest), tip=tip),
                account.cannot_invest,
            )
        else:
            spend = disable_for(button(tr("Found a club"), self._found), account.cannot_found)
        self.account.show_only(
            fact(
                tr("Signing bonuses"),
                number(account.bonuses),
                tr(
                    "{share:.0%} of each contract's payments. It can be cashed out when the season ends.",
                    share=rules.contracts.signing_bonus / 100,
                ),
            ),
            fact(
                tr("Savings"),
                number(account.savings),
                tr("What you have cashed out. A club's licence costs {fee:,}.", fee=rules.start.licence),
            ),
            row(cash_out, spend),
            (Showcase(partial(game.portrait, me), game.glow(me.club)), 1),
        )

    def _found(self) -> None:
        game, form, refusal = self.game, IdentityForm(), note(kind="error")
        terms = tr(
            "The club starts in the bottom division with {cash:,} credits, and all your savings beyond the licence.",
            cash=game.queries.rules.start.founding_cash,
        )

        def found() -> None:
            if game.attempt(lambda: game.commands.found_club(form.identity()), beside=refusal):
                box.accept()

        box = dialog(self, tr("Found a club"), note(terms), form, refusal, button(tr("Found it"), found, "primary"))
