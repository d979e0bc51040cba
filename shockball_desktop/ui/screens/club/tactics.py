"""The lineup and the tactics."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from shockball_desktop.app.files import strategy_files
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.app.vocabulary import Area
from shockball_desktop.domain.tactics import EMPTY_LINEUP, SLOTS, STACKED, Lineup, Tactics
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.art import blank
from shockball_desktop.ui.widgets.kit import Card, Picker, button, checkbox, column, disable_for, note, row
from shockball_desktop.ui.widgets.pitch import Pitch, drag_player
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tactics_form import TacticsForm, explain
from shockball_desktop.ui.words import as_tip


class _SquadList(DataTable[PlayerView]):
    def startDrag(self, _: Qt.DropAction) -> None:
        if (player := self.current) and (portrait := self.source.columns[0].picture):
            drag_player(self, player.id, portrait(player) or blank(1, 1))


class TacticsScreen(Screen):
    hint = Phrase(
        "Click a place and then a player, or drag him there. The first of each "
        "stack starts, and the two change as they tire."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._lineup, self._tactics = EMPTY_LINEUP, Tactics()
        self._chosen: int | None = None
        self.pitch, self.form, self.effects = Pitch(), TacticsForm(game.queries.rules, self._change), note()
        for place in self.pitch.places:
            place.clicked.connect(partial(self._choose_place, place.number))
            place.dropped.connect(partial(self._put, place.number))
        who: list[Column[PlayerView]] = columns.who(game)
        name, role = who[:2]
        listed: list[Column[PlayerView]] = [
            replace(name, link=None),
            role,
            columns.number(tr("Rating"), lambda one: one.rating(one.role), 54, tr("His rating in his own role.")),
            columns.energy(),
            Column(tr("Place"), self._place_of, 84, Look.CHIP, colour=lambda one: "accent" if one.available else "bad"),
        ]
        self.squad = _SquadList(tr("Squad"), listed, game.go, tr("Sign players in the Market."))
        self.squad.setDragEnabled(True)
        self.squad.clicked.connect(self._choose_player)
        self.squad.activated.connect(self._choose_player)
        self.assistant = checkbox(tr("Assistant picks and coaches, by"), True, self._delegate)
        self.strategy: Picker[Strategy] = Picker(
            tr("Strategy"), [], lambda chosen: game.attempt(lambda: game.commands.adopt_strategy(chosen))
        )
        self.empty = button(tr("Empty the place"), lambda: self._put(self._chosen or 0, None), icon="close")
        self.auto = button(
            tr("Auto-pick"), self._auto_pick, icon="auto-fix", tip=tr("Fill the lineup with the best who can play.")
        )
        right = column(Card("", self.form, self.effects), (Card("", (self.squad, 1)), 1), gap=12)
        self.arrange(
            tr("Tactics"),
            (row((Card("", (self.pitch, 1)), 6), (right, 5), gap=12), 1),
            tools=(self.assistant, self.strategy, self.empty, self.auto),
        )

    def refresh(self) -> None:
        queries = self.game.queries
        sheet, own = queries.team.sheet(), queries.team.strategy()
        squad = {player.id: player for player in queries.clubs.squad(self.game.today.club or 0)}
        self._lineup, self._tactics = sheet.lineup, sheet.tactics
        self.assistant.setChecked(sheet.by_assistant)
        files = strategy_files.strategy_library().strategies.values()
        options = [(own, own.sid)] + [
            (one, tr("{sid} (edited file)", sid=one.sid) if one.sid == own.sid else one.sid)
            for one in files
            if one.source != own.source
        ]
        self.strategy.offer(options, own)
        self.strategy.setToolTip(as_tip(own.description))
        self.form.show_tactics(self._tactics)
        effects = explain(queries.rules, self._tactics)
        self.effects.setText(f"{effects['formation']} {effects['style']}")
        self.pitch.set_formation(self._tactics.formation)
        for place, player_id in zip(self.pitch.places, self._lineup, strict=True):
            player = squad.get(player_id or 0)
            role = self._tactics.formation.roles[place.number % SLOTS] if place.number < STACKED else None
            place.show_player(player, role, self.game.portrait(player, 30) if player else blank(1, 1))
        self.squad.load(list(squad.values()))
        self._mark(self._chosen)

    def _place_of(self, player: PlayerView) -> str:
        if player.id not in self._lineup or not player.available:
            return words.absence(player)
        return (tr("Starts"), tr("Second"), tr("Reserve"))[self._lineup.index(player.id) // SLOTS]

    def _mark(self, chosen: int | None) -> None:
        self._chosen = chosen
        for place in self.pitch.places:
            place.setChecked(place.number == chosen)
        disable_for(
            self.empty, tr("Click a filled place first.") if chosen is None or self._lineup[chosen] is None else ""
        )

    def _choose_place(self, number: int, *_: object) -> None:
        if self._chosen not in (None, number):
            self._put(number, self._lineup[self._chosen or 0], swap_with=self._chosen)
        elif self._chosen is None and self.squad.current:
            self._put(number, self.squad.current.id)
        else:
            self._mark(None if self._chosen == number else number)

    def _choose_player(self) -> None:
        if self._chosen is not None and self.squad.current:
            self._put(self._chosen, self.squad.current.id)

    def _put(self, number: int, player: int | None, swap_with: int | None = None) -> None:
        """A player who is already in the lineup changes places, so he can never be in two."""
        lineup = list(self._lineup)
        if swap_with is None and player is not None and player in lineup:
            swap_with = lineup.index(player)
        if swap_with is not None:
            lineup[swap_with] = lineup[number]
        lineup[number] = player
        self._chosen = None
        self.squad.select(lambda _: False)
        self._pick(tuple(lineup), self._tactics)

    def _change(self, name: str, value: Any) -> None:
        tactics = replace(self._tactics, **{name: value})
        # The assistant's lineup was picked for another shape; one that the user made is his to change.
        repick = name == "formation" and self.assistant.isChecked()
        self._pick(self._best(tactics) if repick else self._lineup, tactics)

    def _auto_pick(self) -> None:
        self._pick(self._best(self._tactics), self._tactics)

    def _best(self, tactics: Tactics) -> Lineup:
        return self.game.queries.team.best_lineup(tactics.formation)

    def _pick(self, lineup: Lineup, tactics: Tactics) -> None:
        done = tr("You now pick the team yourself. Tick the box to hand it back.") if self.assistant.isChecked() else ""
        self.game.attempt(lambda: self.game.commands.pick_team(lineup, tactics), done)

    def _delegate(self, on: bool) -> None:
        self.game.attempt(lambda: self.game.commands.delegate(Area.MATCH_DAY, on))
