"""The bidding for a free agent as it stands now, for a letter that says that the user has been outbid."""

from functools import partial

from shockball_desktop.app.queries.views import ContractView, PlayerView
from shockball_desktop.domain.links import PlayerLink
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, button, disable_for, note, row
from shockball_desktop.ui.widgets.spending import CashNote, too_dear_words


def auction_parts(game: Game, player: PlayerView) -> list[Part]:
    """There are none once the bidding is over."""
    bidding = game.queries.market.bidding(player.id)
    if player.club or bidding.signed or not bidding.offers:
        return []
    leader = bidding.offers[0]
    ours = next((one for one in bidding.offers if one.club == game.today.club), None)
    values = {"player": player.name, "club": game.club_name(leader.club), "price": short_credits(leader.price)}
    if ours is leader:
        return [note(tr("You now lead the bidding for {player}, at {price} a season.", **values), "good")]
    standing = tr("{club} lead the bidding for {player}, at {price} a season.", **values)
    other_terms = partial(game.go, PlayerLink(player.id))
    if ours is None:
        return [
            note(sentences(standing, tr("You have no offer open.")), ""),
            row(button(tr("Bid again"), other_terms), None),
        ]
    held = tr("Your offer of {price} holds that money until you withdraw it.", price=short_credits(ours.price))
    needed = game.queries.market.terms(player.id, ours.seasons, ours.pledge).suggested or 0
    is_surprising = leader.price < ours.price or needed < leader.price
    why = tr("Money is not all that he weighs. His page gives his reasons.") * is_surprising
    withdraw = partial(game.attempt, partial(game.commands.withdraw, ours.id), tr("Offer withdrawn."))
    raise_it, cost = _raising(game, ours)
    buttons = row(raise_it, button(tr("Withdraw"), withdraw), button(tr("Other terms…"), other_terms, "flat"), None)
    return [note(sentences(standing, why, held), ""), cost, buttons]


def _raising(game: Game, ours: ContractView) -> tuple[Part, Part]:
    """The button that takes the lead, and what that would cost or why it cannot be done."""
    market = game.queries.market
    terms = market.terms(ours.player, ours.seasons, ours.pledge)
    price = terms.suggested or ours.price
    preview = market.preview_offer(ours.player, price, ours.seasons, ours.pledge)
    text = tr("Raise it to {price}", price=short_credits(price))
    offer = partial(game.attempt, partial(game.commands.offer, ours.player, price, ours.seasons, promise=ours.pledge))
    if refusal := too_dear_words(terms.short_by) or preview.refusal:
        return disable_for(button(text, offer, "primary"), refusal), note(refusal, "warn")
    cash = CashNote(game).count(preview.more_now, preview.more_next_season)
    return button(text, partial(cash.go_ahead, offer), "primary"), cash
