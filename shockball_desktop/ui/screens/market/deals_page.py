"""The Market's page of deals: those that are put to the user, and those that have been made."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.market.deals import Proposal
from shockball_desktop.app.queries.views import DealView
from shockball_desktop.domain.links import ClubLink, DealLink, Link, PlanetLink, PlayerLink
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, disable_for, linked, note, row
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor

_Moved = tuple[Sequence[int], Sequence[int], bool]
"""Players, worlds, and whether a coach."""


class DealsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.proposals = Card(tr("Offers for your players"))
        self.done: DataTable[DealView] = DataTable(
            tr("Recent deals"), self._columns(), game.go, tr("Deals between clubs will be listed here.")
        )
        self.setLayout(column(self.proposals, (Card(tr("Recent deals"), (self.done, 1)), 1), gap=12))

    def refresh(self) -> None:
        queries = self._game.queries
        self.done.load(queries.deals.recent())
        how = tr(
            "None now. To propose a deal yourself, open another club's page or one "
            "of its players. Deals close after week {week}.",
            week=queries.rules.deals.last_week,
        )
        self.proposals.show_only(*[proposal_line(self._game, one) for one in queries.deals.proposals()] or [note(how)])

    def _columns(self) -> list[Column[DealView]]:
        def side(title: str, moved: Callable[[DealView], _Moved]) -> Column[DealView]:
            def names(deal: DealView) -> str:
                players, worlds, coach = moved(deal)
                return listed([name for name, _ in _things(self._game, players, worlds)] + [tr("the coach")] * coach)

            return Column(
                title, names, link=lambda deal: next((to for _, to in _things(self._game, *moved(deal)[:2])), None)
            )

        return [
            columns.counted(tr("Season"), "season", tr("When it was made."), 60),
            columns.club(self._game, lambda deal: deal.proposer),
            side(tr("Got"), lambda deal: (deal.takes, deal.takes_worlds, deal.takes_coach)),
            columns.club(self._game, lambda deal: deal.receiver, tr("From")),
            side(tr("For"), lambda deal: (deal.gives, deal.gives_worlds, deal.gives_coach)),
            columns.money(tr("And paid"), lambda deal: deal.credits, tr("Paid once. Below zero, the other club paid.")),
        ]


def proposal_line(game: Game, proposal: Proposal) -> Part:
    deal = proposal.deal
    text = tr(
        "{club} offer {credits:,} for {wanted}.",
        club=anchor(game.club_name(deal.proposer), ClubLink(deal.proposer)),
        credits=deal.credits,
        wanted=anchor(*_things(game, deal.takes, deal.takes_worlds)[0]),
    )
    accept = button(
        tr("Accept"),
        lambda: game.attempt(lambda: game.commands.answer_deal(deal.id, True), tr("The deal is done.")),
        "primary",
    )
    counter = DealLink(deal.proposer, next(iter(deal.takes), None), next(iter(deal.takes_worlds), None))
    return row(
        (linked(text, game.go), 1),
        button(tr("Decline"), lambda: game.attempt(lambda: game.commands.answer_deal(deal.id, False))),
        button(tr("Counter"), partial(game.go, counter)),
        disable_for(accept, proposal.refusal),
    )


def _things(game: Game, players: Sequence[int], worlds: Sequence[int]) -> list[tuple[str, Link]]:
    queries = game.queries
    found: list[tuple[str, Link]] = [(queries.player(one).name, PlayerLink(one)) for one in players]
    return found + [(queries.planet(one).name, PlanetLink(one)) for one in worlds]
