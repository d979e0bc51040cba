"""The user's own money, which is not his club's."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.founding.form import found_button
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, button, disable_for, fact, row


def savings_parts(game: Game, parent: QWidget) -> list[Part]:
    rules, account = game.queries.rules, game.queries.me.account()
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
        spend = found_button(game, parent)
    return [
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
    ]
