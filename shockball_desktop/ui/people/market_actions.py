"""What the user can do about a player in the market: scout, shortlist and bid for him, or sell and lend him."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.views import DealView, PlayerView
from shockball_desktop.app.vocabulary import Errand
from shockball_desktop.domain.links import DealLink
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.text.formats import sentences, short_credits, weekday_name
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.action import Action
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import (
    Part,
    button,
    checkbox,
    column,
    disable_for,
    label,
    note,
    panel,
    picture,
    row,
)
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend, win_chance_words

_OFFERS_SHOWN = 5
_TRIPS = {
    Errand.PLAYER: Phrase("Scout him"),
    Errand.CLUB: Phrase("Scout them"),
    Errand.REGION: Phrase("Send a scout"),
}
_LEARNS = {
    Errand.PLAYER: Phrase("You will know his skills and traits exactly, and his peak closely."),
    Errand.CLUB: Phrase("The ranges of all its players and scholars will be a quarter as wide."),
    Errand.REGION: Phrase(
        "The ranges of everyone who grew up there will be much narrower. He may find an unknown, and is sure to "
        "find a wonder that is rumoured there."
    ),
}


def buying_actions(game: Game, parent: QWidget, player: PlayerView) -> list[Action]:
    market, found = game.queries.market, []
    if seller := player.club or (player.listed and player.academy):
        loan = player.listed is MoveReason.MINUTES
        deal = partial(game.go, DealLink(seller, player.id, loan=loan))
        found.append(
            Action(
                tr("Ask to borrow him") if loan else tr("Propose a deal"),
                deal,
                "handshake",
                market.listing(player.id).refusal,
            )
        )
    if not player.known:
        found.append(scout_action(game, parent, Errand.PLAYER, player.id))
    listed_now, tip = market.is_shortlisted(player.id), tr("Keep him in view, under Shortlists in the Market.")
    if market.shortlists():
        return [
            *found,
            Action(tr("Shortlists…"), partial(_choose_lists, game, parent, player), "star-outline", tip=tip),
        ]
    change = partial(game.attempt, partial(game.commands.shortlist, player.id, not listed_now))
    return [
        *found,
        Action(
            tr("Shortlisted") if listed_now else tr("Shortlist him"),
            change,
            "star" if listed_now else "star-outline",
            tip=tip,
        ),
    ]


def scout_action(game: Game, parent: QWidget, errand: Errand, target: int) -> Action:
    trip = game.queries.scouting.trip(errand, target)
    takes = plural(
        "It takes {n} day, and costs {cost}.",
        "It takes {n} days, and costs {cost}.",
        trip.days,
        cost=short_credits(trip.cost),
    )
    terms = sentences(takes, _LEARNS[errand]())
    send = partial(
        game.attempt,
        partial(game.commands.send_scout, errand, target),
        sentences(tr("The scout is on his way."), takes),
    )

    def go() -> None:
        cash = CashNote(game).count(trip.cost)
        if errand is Errand.PLAYER and not cash.in_debt:
            cash.deleteLater()
            send()
        else:
            ask_to_spend(parent, _TRIPS[errand](), terms, cash, tr("Send him"), send)

    return Action(_TRIPS[errand](), go, "binoculars", trip.refusal, terms)


def selling_actions(game: Game, parent: QWidget, player: PlayerView) -> list[Action]:
    """For one of the user's players or scholars."""
    cannot_sell, cannot_lend = (game.queries.deals.cannot_list(player.id, loan) for loan in (False, True))
    tip = tr("Ask every club at once what it would pay for him, or put him on the transfer list.")
    refusal = (cannot_lend if player.academy else cannot_sell) if cannot_sell and cannot_lend else ""
    found = [
        Action(
            tr("Lend him…") if player.academy else tr("Shop around…"),
            partial(_shop_around, game, parent, player),
            "bullhorn",
            refusal,
            tip,
        )
    ]
    if player.listed:
        found.append(
            Action(
                tr("Unlist him"),
                partial(game.attempt, partial(game.commands.unlist_player, player.id)),
                "tag-off",
            )
        )
    return found


def proposal_words(deal: DealView) -> str:
    """What has come of the user's proposal."""
    if deal.status == "done":
        return tr("The deal is done.")
    if deal.countered or deal.status != "open":
        return tr("They have not agreed. The Inbox has their answer.")
    return tr("Talks have begun. They will answer on {day}.", day=weekday_name(deal.due))


def _choose_lists(game: Game, parent: QWidget, player: PlayerView) -> None:
    def box(name: str) -> Part:
        def change(listed: bool) -> None:
            game.attempt(partial(game.commands.shortlist, player.id, listed, name))

        return checkbox(name or tr("My shortlist"), game.queries.market.is_shortlisted(player.id, name), change)

    dialog(parent, player.name, column(*map(box, ("", *game.queries.market.shortlists()))))


def _shop_around(game: Game, parent: QWidget, player: PlayerView) -> None:
    def close_with(command: Callable[[], object], done: str = "") -> None:
        box.accept()
        game.attempt(command, done)

    def take(deal: DealView) -> None:
        made = game.commands.propose(deal.receiver, deal.gives, (), deal.credits, loan=deal.loan)
        game.said.emit(proposal_words(made))

    def offer_line(deal: DealView) -> Part:
        quote, club = game.queries.deals.quote(deal.receiver, deal.gives, loan=deal.loan), game.club(deal.receiver)
        name = tr("{club}, division {division}", club=club.name, division=club.division)
        accept = disable_for(button(tr("Accept"), partial(close_with, partial(take, deal))), quote.refusal)
        return row(
            picture(game.crest(club.id)), (note(name, ""), 1), label(short_credits(-deal.credits), "strong"), accept
        )

    def side(loan: bool) -> Part:
        heading = label(tr("On loan, for this season") if loan else tr("For good"), "heading")
        if refusal := game.queries.deals.cannot_list(player.id, loan):
            return column(heading, note(refusal), None)
        offers = game.queries.deals.shop_around(player.id, loan)[:_OFFERS_SHOWN]
        about = (
            tr("A borrower promises him a regular place, so he grows. Clubs will also come to you if you list him.")
            if loan
            else tr("Clubs pay more when they come to you, which they will if you list him. But he will feel unwanted.")
        )
        listing = partial(
            close_with, partial(game.commands.list_player, player.id, loan), tr("He is on the transfer list.")
        )
        listed_so = player.listed is not None and (player.listed is MoveReason.MINUTES) == loan
        put_on = disable_for(
            button(tr("List him for loan") if loan else tr("List him for sale"), listing, icon="tag"),
            tr("He is on the list.") * listed_so,
        )
        quotes = [game.queries.deals.quote(one.receiver, one.gives, loan=loan) for one in offers[:1]]
        return column(
            heading,
            *(note(said, "warn") for one in quotes if (said := win_chance_words(one.win_chance))),
            *list(map(offer_line, offers)) or [note(tr("No club wants him today."), "warn")],
            None,
            note(about),
            put_on,
        )

    sides = [side(loan) for loan in ((True,) if player.academy else (False, True))]
    box = dialog(
        parent,
        tr("Offers for {name}", name=player.name),
        row(*(panel(column(one), width=380) for one in sides), gap=24),
    )
