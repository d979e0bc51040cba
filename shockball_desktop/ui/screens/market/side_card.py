"""The card beside a list of players, which shows the one who is selected and what can be done about him."""

from shockball_desktop.app.queries.market.listings import Listing
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.text.formats import listed, number, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.actions import actions_for
from shockball_desktop.ui.screens.market.offer import OfferForm
from shockball_desktop.ui.widgets import spending
from shockball_desktop.ui.widgets.kit import Card, Part, column, fact, note, panel, refill, row, scrolling


class PlayerCard(Card):
    def __init__(self, game: Game, empty: str) -> None:
        self._game, self._empty = game, empty
        self.offer, self._about = OfferForm(game, pinned=True), column(gap=6)
        content = column(self._about, self.offer, None)
        content.setContentsMargins(0, 0, 4, 0)
        super().__init__("", (scrolling(panel(content)), 1), self.offer.entry, width=368)

    def show_player(self, player: PlayerView | None) -> None:
        game = self._game
        is_free = player is not None and player.club is None and player.academy in (None, game.today.club)
        for part in (self.offer, self.offer.entry):
            part.setVisible(is_free)
        if player is None:
            refill(self._about, note(self._empty))
            return
        listing = game.queries.market.listing(player.id)
        traits = listed(one.name for one in game.queries.characters.of(player.id).traits)
        gain = spending.win_chance_words(listing.win_chance) if game.today.club and not player.lent_by else ""
        last = game.queries.players.terms(player.id).retires_after
        retires = tr("He retires after season {last}.", last=last) if last else ""
        actions = actions_for(game, self, player)
        refill(
            self._about,
            profile.header(game, player, large=False),
            *(row(*map(action_button, actions[first : first + 2]), gap=6) for first in range(0, len(actions), 2)),
            column(*profile.skill_meters(game, player), gap=0),
            *(note(text, kind) for text, kind in ((retires, "warn"), (gain, "good"), (traits, "muted")) if text),
            *deal_facts(game, listing),
        )
        if is_free:
            self.offer.show_player(player)


def deal_facts(game: Game, player: Listing) -> list[Part]:
    """What another club wants for him."""
    facts: list[Part] = []
    if player.fee is not None:
        loan = player.listed is MoveReason.MINUTES
        tip = tr("Paid once. It is all that he costs you this season.")
        if player.fee < 0:
            rid = tr("His later seasons cost more than he is worth, so they would pay to be rid of him.")
            facts.append(fact(tr("His club would pay you"), number(-player.fee), rid))
        else:
            facts.append(fact(tr("To borrow him") if loan else tr("His club asks"), number(player.fee), tip))
        if player.until and player.until > game.today.season and not loan:
            facts.append(
                fact(
                    tr("Then, to season {last}", last=player.until),
                    tr("{price} a season", price=short_credits(player.wage)),
                )
            )
        elif not loan:
            facts.append(note(tr("His contract ends with this season.")))
    seller = player.club or player.academy
    if player.listed and seller and seller != game.today.club:
        facts.append(note(player.listed.about(game.club_name(seller), player.name)))
    return facts + ([note(player.refusal)] if player.refusal else [])
