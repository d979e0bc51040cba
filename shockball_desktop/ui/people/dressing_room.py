"""The Squad's dressing room: how everyone feels, and what can be done about it."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.people.characters import Character
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people import character, profile
from shockball_desktop.ui.people.actions import action_buttons
from shockball_desktop.ui.theme import MOOD_BANDS
from shockball_desktop.ui.widgets.kit import Card, column, note, panel, refill, row, scrolling
from shockball_desktop.ui.widgets.table import DataTable

_TONES = {-2: "bad", -1: "warn", 0: "muted", 1: "good"}
_WORRY = 3
"""The least that is worth listing."""


class DressingRoomPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.table: DataTable[Character] = DataTable(
            tr("Dressing room"),
            self._columns(),
            game.go,
            tr("Your team-mates will be here once you have a club."),
            key=lambda one: one.player,
        )
        self.table.click_follows = False
        self.table.picked.connect(self._show_player)
        self._header, self._detail, self._buttons = column(), column(gap=12), column()
        self.summary = note()
        side = Card("", self._header, (scrolling(panel(self._detail)), 1), self._buttons, width=372)
        self.setLayout(row((Card("", (self.table, 1), self.summary), 1), side, gap=12))

    def refresh(self) -> None:
        squad = self._game.queries.characters.dressing_room()
        self.table.load(squad)
        self.table.select_first()
        self.summary.setText(sentences(*(one.promise.text for one in squad if one.promise)))
        self.summary.setVisible(bool(self.summary.text()))
        self._show_player()

    def _show_player(self) -> None:
        game, chosen = self._game, self.table.current
        if chosen is None:
            for part in (self._header, self._detail, self._buttons):
                refill(part)
            return
        player = game.player(chosen.player)
        refill(self._header, profile.header(game, player, large=False))
        refill(self._detail, *character.mood(game, chosen), *character.nature(game, chosen), None)
        refill(self._buttons, *action_buttons(game, self, player)[:2])

    def _columns(self) -> list[Column[Character]]:
        def worry(one: Character) -> str:
            return next((factor.text for factor in one.factors if factor.size <= -_WORRY), "")

        game = self._game
        return [
            columns.player(game, lambda one: game.player(one.player)),
            columns.bar(tr("Morale"), lambda one: one.morale, tr("Select him to see his reasons."), 58, MOOD_BANDS),
            columns.number(
                tr("Content"),
                lambda one: one.level,
                64,
                tr("His contentment, which sets his mood. His morale moves toward it each Sunday."),
            ),
            Column(
                tr("Mood"),
                lambda one: one.state,
                108,
                Look.CHIP,
                colour=lambda one: _TONES[one.tone],
                rank=lambda one: one.level,
            ),
            Column(tr("Wants"), lambda one: one.want.label, 92, detail=lambda one: one.want.about),
            Column(tr("What bothers him"), worry, colour=lambda _: "muted"),
        ]
