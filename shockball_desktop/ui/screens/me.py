"""The user's own player: his offers, his account, and what he might do next."""

from shockball_desktop.domain.links import Page
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.founding.form import found_button
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.career_card import CareerCard
from shockball_desktop.ui.people.jobs import offer_line
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    disable_for,
    fact,
    note,
    row,
)
from shockball_desktop.ui.widgets.marks import progress_line

_TRAITS = 4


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
        self.banner.show_only(row((profile.header(game, me), 1), profile.figures(me, peak=not game.today.as_player)))
        training = (
            [] if me.retired else [button(tr("Plan my training"), lambda: game.go(Page.TRAINING), icon="dumbbell")]
        )
        self.attributes.show_only(
            column(*profile.skill_meters(game, me), *profile.condition_meters(me), gap=2), *training
        )
        self.career.show_player(me)
        self.offers.setVisible(not game.today.as_player)
        if game.today.as_player and not me.retired:
            self._show_traits()
            return
        lines = [
            *(offer_line(game, self, job) for job in own.jobs()),
        ]
        if not (game.today.club or me.retired):
            about = note(tr("Or turn these jobs down, and have a career as a player."), "")
            lines.append(
                row((about, 1), button(tr("Go on as a player"), lambda: game.attempt(game.commands.return_to_playing)))
            )
        self.offers.show_only(
            *lines
            or [
                note(
                    tr("None now. As a manager, you pay your own player his market value. The Career page lists jobs.")
                )
            ]
        )
        self._show_account()

    def _show_traits(self) -> None:
        lines: list[Part] = [
            progress_line(
                one.name,
                tr("{earned} of {all}", earned=one.progress, all=one.needs),
                one.progress / one.target,
                one.effects,
            )
            for one in self.game.queries.story.traits()[:_TRAITS]
        ]
        self.account.retitle(tr("Traits that you can earn"))
        self.account.show_only(*lines or [note(tr("You have earned all that you can."))], None)

    def _show_account(self) -> None:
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
            spend = found_button(game, self)
        self.account.retitle(tr("Your money"))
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
            None,
        )
