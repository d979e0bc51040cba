"""What you can do about your own tour, once it has set out."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.text.formats import number, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.planet.tourists import pick_tourists
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Part, button, disable_for, fact, note, row
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend


def tour_orders(game: Game, parent: QWidget, planet: int) -> list[Part]:
    ventures, commands = game.queries.ventures, game.commands
    outlook = ventures.tour_outlook()

    def keep(picked: list[int]) -> None:
        game.attempt(partial(commands.change_tourists, planet, picked))

    more = plural(
        "One more promoter in each wave would cost {cost} and {n} staff, and make your chance {chance:.0%}.",
        "One more promoter in each wave would cost {cost} and {n} staff, and make your chance {chance:.0%}.",
        outlook.staff,
        cost=short_credits(outlook.cost),
        chance=outlook.reinforced,
    )

    def reinforce() -> None:
        cash, send = CashNote(game).count(outlook.cost), partial(game.attempt, partial(commands.reinforce_tour, planet))
        ask_to_spend(parent, tr("Send more promoters"), more, cash, tr("Send them"), send)

    send = button(tr("Send more promoters"), reinforce)
    call_off = partial(
        ask,
        parent,
        tr("Call off the tour?"),
        tr("The promoters who have not landed come home, and your players can rest. No money comes back."),
        tr("Call it off"),
        partial(game.attempt, partial(commands.call_off_tour, planet)),
    )
    change = partial(pick_tourists, game, parent, ventures.tour_outlook, keep)
    return [
        fact(tr("Chance of the world"), number(outlook.chance, ".0%"), tr("From here, if the holder challenges you.")),
        fact(
            tr("Each match"), number(outlook.match, ".0%"), tr("Your tourists, against their reserves and volunteers.")
        ),
        button(tr("Change the tourists…"), change, icon="account-multiple-check"),
        note(more),
        row(disable_for(send, outlook.refusal), None, button(tr("Call it off"), call_off, "flat")),
    ]
