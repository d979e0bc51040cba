"""The Market's page of deals: those that are open, the user's listed players, and those that have been made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from shockball_desktop.app.queries.market.deals import Proposal
from shockball_desktop.app.queries.views import DealView
from shockball_desktop.domain.links import ClubLink, DealLink, Link, Page, PlanetLink, PlayerLink
from shockball_desktop.text.formats import listed, sentences, short_credits, weekday_name
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.market_actions import selling_actions
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, disable_for, label, linked, note, row
from shockball_desktop.ui.widgets.spending import CashNote, win_chance_words
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor


class DealsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.proposals, self.listed = Card(tr("Bids and talks")), Card(tr("Your players on the transfer list"))
        self.done: DataTable[DealView] = DataTable(
            tr("Recent deals"),
            self._columns(),
            game.go,
            tr("Deals between clubs will be listed here."),
            ours=lambda one: game.mark_of(one.proposer, one.receiver),
        )
        self.setLayout(column(self.proposals, self.listed, (Card(tr("Recent deals"), (self.done, 1)), 1), gap=12))

    def refresh(self) -> None:
        game, queries = self._game, self._game.queries
        self.done.load(queries.deals.recent())
        how = tr(
            "None now. To buy a player, find him in the Market. To sell or lend one of yours, open his page and "
            "shop him around."
        )
        self.proposals.show_only(*[proposal_line(game, one) for one in queries.deals.proposals()] or [note(how)])
        ours = queries.deals.listed()
        self.listed.setVisible(bool(ours))
        self.listed.show_only(
            *(
                row(
                    linked(anchor(one.name, PlayerLink(one.id)), game.go, wrap=False),
                    label(words.listing(one), "muted"),
                    None,
                    *map(action_button, selling_actions(game, self, one)),
                )
                for one in ours
            )
        )

    def _columns(self) -> list[Column[DealView]]:
        def bought(deal: DealView) -> bool:
            """Whether it reads best with the proposer as the buyer."""
            return bool(deal.takes or deal.takes_worlds or deal.takes_coach)

        def why(deal: DealView) -> str:
            return " · ".join(one.label for one in (deal.why_bought, deal.why_sold) if one)

        def what(deal: DealView) -> str:
            if deal.gives and deal.takes:
                got, given = (listed(self._game.player(one).name for one in ids) for ids in (deal.takes, deal.gives))
                return tr("{got}, in return for {given}", got=got, given=given)
            things = listed(name for name, _ in _things(self._game, deal))
            return tr("{player}, on loan", player=things) if deal.loan else things

        return [
            columns.counted(tr("Season"), "season", tr("When it was made."), 60),
            Column(tr("Deal"), what, link=lambda deal: next((to for _, to in _things(self._game, deal)), None)),
            columns.club(self._game, lambda deal: deal.receiver if bought(deal) else deal.proposer, tr("From")),
            columns.club(self._game, lambda deal: deal.proposer if bought(deal) else deal.receiver, tr("To")),
            columns.money(
                tr("Fee"),
                lambda deal: deal.credits if bought(deal) else -deal.credits,
                tr("Paid once. Below zero, the seller paid."),
            ),
            Column(tr("Why"), why, colour=lambda _: "muted"),
        ]


def proposal_line(game: Game, proposal: Proposal) -> Part:
    deal, incoming = proposal.deal, proposal.deal.receiver == game.today.club
    other = deal.proposer if incoming else deal.receiver
    club, things = anchor(game.club_name(other), ClubLink(other)), listed(anchor(*one) for one in _things(game, deal))
    day, amount = weekday_name(deal.due), abs(deal.credits + deal.wage)
    if incoming:
        wording = (
            Phrase("{club} offer {amount:,} to borrow {things}.")
            if deal.loan
            else Phrase("{club} offer {amount:,} for {things}.")
        )
    elif deal.credits >= 0:
        wording = Phrase("With {club}, for {things}: you would pay {amount:,}.")
    else:
        wording = Phrase("With {club}, for {things}: they would pay {amount:,}.")
    remarks = sentences(
        tr("A club that relied on him would not sell for less than about {sum}.", sum=short_credits(proposal.worth))
        if proposal.worth
        else "",
        win_chance_words(proposal.win_chance),
        tr("He will take a refusal badly.") if proposal.minds else "",
        tr("Otherwise he goes to {club}.", club=game.club_name(deal.rival)) if deal.rival else "",
        tr("Answer by {day}.", day=day) if proposal.yours_to_answer else tr("They will answer on {day}.", day=day),
    )
    text = column(linked(wording(club=club, amount=amount, things=things), game.go), note(remarks), gap=2)
    return row((text, 1), *proposal_buttons(game, proposal, text))


def proposal_buttons(game: Game, proposal: Proposal, terms: QVBoxLayout) -> list[Part]:
    """What a deal of the user's own would do to his cash is added to its `terms`."""
    deal, incoming = proposal.deal, proposal.deal.receiver == game.today.club
    other = deal.proposer if incoming else deal.receiver
    decline = partial(game.attempt, partial(game.commands.answer_deal, deal.id, False))
    if not proposal.yours_to_answer:
        return [button(tr("Withdraw"), decline)]
    accept: Callable[[], object] = partial(
        game.attempt, partial(game.commands.answer_deal, deal.id, True), tr("The deal is done.")
    )
    if not incoming:
        quote = game.queries.deals.quote(other, deal.gives, deal.takes, loan=deal.loan)
        terms.addWidget(cash := CashNote(game).count(deal.credits + deal.wage, quote.wages))
        accept = partial(cash.go_ahead, accept)
    player, planet = next(iter(deal.takes), None), next(iter(deal.takes_worlds), None)
    counter = DealLink(other, player, planet, loan=deal.loan, haggle=True)
    other_terms = tr("Ask for more") if proposal.might_rise else tr("Suggest other terms")
    return [
        button(tr("Decline"), decline),
        *([button(other_terms, partial(game.go, counter))] if incoming and deal.credits else []),
        disable_for(button(tr("Accept"), accept, "primary"), proposal.refusal),
    ]


def _things(game: Game, deal: DealView) -> list[tuple[str, Link]]:
    found: list[tuple[str, Link]] = [(game.player(one).name, PlayerLink(one)) for one in deal.takes + deal.gives]
    found += [(game.queries.planet(one).name, PlanetLink(one)) for one in deal.takes_worlds + deal.gives_worlds]
    return found + [(tr("a head coach"), Page.AGENT)] * (deal.gives_coach + deal.takes_coach)
