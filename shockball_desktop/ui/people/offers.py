"""An offer to the user's own player, for the Me page and for the letter that makes it."""

from shockball_desktop.app.queries.own_player import OfferToMe
from shockball_desktop.text.formats import ordinal, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.jobs import club_line
from shockball_desktop.ui.widgets.kit import Part, button


def contract_offer(game: Game, made: OfferToMe) -> Part:
    offer = made.contract
    terms = tr(
        "{price} a season for {seasons}. You would be their {rank} choice at {role}.",
        price=short_credits(offer.price),
        seasons=words.seasons(offer.seasons),
        rank=ordinal(made.choice),
        role=game.player(offer.player).role.label,
    )
    reject = button(tr("Reject"), lambda: game.attempt(lambda: game.commands.answer_offer(offer.id, False)))
    accept = button(tr("Accept"), lambda: game.attempt(lambda: game.commands.answer_offer(offer.id, True)), "primary")
    return club_line(game, offer.club, made.division, terms, reject, accept)
