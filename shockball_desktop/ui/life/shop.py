"""What your earnings can buy."""

from functools import partial

from shockball_desktop.app.queries.life.days import LuxuryView
from shockball_desktop.domain.life import Luxury
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.founding.form import found_button
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import Card, Part, button, disable_for, label, note, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol

_ICONS = {Luxury.TRAINER: "whistle", Luxury.RIG: "shield-star", Luxury.POD: "bed", Luxury.FAN_CLUB: "account-group"}


class ShopScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cards, self.club, self.savings = (
            {one: Card("") for one in Luxury},
            Card(tr("A club of your own")),
            label(kind="lead"),
        )
        self.arrange(
            tr("Shop"), (row(*((card, 1) for card in self.cards.values()), gap=12), 1), self.club, tools=(self.savings,)
        )

    def refresh(self) -> None:
        game, account = self.game, self.game.queries.me.account()
        self.savings.setText(tr("You have saved {sum}", sum=short_credits(account.savings)))
        for one in game.queries.life.shop():
            self.cards[one.luxury].show_only(*self._parts(one))
        about = tr(
            "A licence costs {fee}, and the league admits clubs only in pre-season. You would manage the club and go "
            "on playing for it, but your life as a player would end: no more weekly choices, and no moments of your "
            "own in a match. You can also wait until you retire.",
            fee=short_credits(game.queries.rules.start.licence),
        )
        self.club.show_only(row((note(about, ""), 1), found_button(game, self), gap=16))

    def _parts(self, one: LuxuryView) -> list[Part]:
        game, level = self.game, tr("Level {level} of {top}", level=one.level, top=one.top_level)
        parts: list[Part] = [
            (
                Showcase(
                    symbol(_ICONS[one.luxury], "accent" if one.level else "faint"), "accent" if one.level else "faint"
                ),
                4,
            ),
            label(one.luxury.label, "lead", wrap=True),
            note(sentences(f"{level}.", one.now)),
        ]
        if one.price is not None:
            buy = button(
                tr("Buy level {level} for {sum}", level=one.level + 1, sum=short_credits(one.price)),
                lambda: game.attempt(partial(game.commands.buy, one.luxury)),
                "primary",
            )
            buy.setAccessibleName(one.luxury.label)
            parts += [(note(one.next, ""), 1), disable_for(buy, one.refusal)]
        return parts
