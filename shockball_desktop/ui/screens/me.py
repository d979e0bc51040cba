"""The user as a player: his skills, his record, and the traits that he can earn."""

from shockball_desktop.domain.links import Page
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.career_card import CareerCard
from shockball_desktop.ui.people.savings import savings_parts
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    note,
    row,
)
from shockball_desktop.ui.widgets.marks import progress_line

_TRAITS = 3


class MeScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.banner, self.career = Card(""), CareerCard(game)
        self.attributes, self.account = Card(tr("Attributes")), Card(tr("Your money"))
        right = column(self.attributes, (self.account, 1), gap=12)
        self.arrange("", self.banner, (row((self.career, 2), (right, 1), gap=12), 1))

    def refresh(self) -> None:
        game = self.game
        me = game.queries.player(game.today.player)
        self.banner.show_only(row((profile.header(game, me), 1), profile.figures(me, peak=False)))
        training = (
            [] if me.retired else [button(tr("Plan my training"), lambda: game.go(Page.TRAINING), icon="dumbbell")]
        )
        self.attributes.show_only(
            column(*profile.skill_meters(game, me), *profile.condition_meters(me), gap=2), *training
        )
        self.career.show_player(me)
        if me.retired:
            self.account.retitle(tr("Your money"))
            self.account.show_only(*savings_parts(game, self), None)
        else:
            self._show_traits()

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
