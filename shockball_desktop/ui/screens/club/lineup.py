"""The lineup, each player's instruction, and the captain."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.club.team import TeamSheet
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.player import BLOCKING, PASSING, THROWING, TOUGHNESS
from shockball_desktop.domain.tactics import EMPTY_LINEUP, SLOTS, STACKED, Lineup, Tactics
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.club.pitch import Pitch, drag_player
from shockball_desktop.ui.widgets.kit import Card, Picker, button, checkbox, column, disable_for, label, note, row
from shockball_desktop.ui.widgets.painting import blank
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tactics_words import explain_captaincy, explain_duty


class _SquadList(DataTable[PlayerView]):
    def startDrag(self, _: Qt.DropAction) -> None:
        if (player := self.current) and (portrait := self.source.columns[0].picture):
            drag_player(self, player.id, portrait(player) or blank(1, 1))


def _skills(player: PlayerView) -> str:
    """Those that his instruction turns on."""
    return " · ".join(
        tr("{skill} {value:.0f}", skill=words.SKILL_NAMES[skill](), value=player.skills[skill])
        for skill in (THROWING, PASSING, TOUGHNESS, BLOCKING)
    )


class LineupPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._sheet = TeamSheet(EMPTY_LINEUP, Tactics(), True, False, (), None, None)
        self._chosen: int | None = None
        self.pitch = Pitch()
        for place in self.pitch.places:
            place.clicked.connect(partial(self._choose_place, place.number))
            place.dropped.connect(partial(self._put, place.number))
        who: list[Column[PlayerView]] = columns.who(game)
        name, role = who[:2]
        listed: list[Column[PlayerView]] = [
            replace(name, link=None),
            role,
            columns.number(tr("Rating"), lambda one: one.rating(one.role), 54, tr("His rating in his own role.")),
            columns.number(tr_in("leadership", "Lead"), lambda one: int(one.leadership), 44, tr("Leadership")),
            columns.energy(),
            Column(
                tr_in("in the lineup", "Place"),
                self._place_of,
                84,
                Look.CHIP,
                colour=lambda one: "accent" if one.available else "bad",
            ),
        ]
        self.squad = _SquadList(tr("Squad"), listed, game.go, tr("Sign players in the Market."))
        self.squad.setDragEnabled(True)
        self.squad.clicked.connect(self._choose_player)
        self.squad.activated.connect(self._bring_in)
        self.squad.picked.connect(self._show_orders)
        self.who, self.skills, self.effect = label(kind="strong"), note(kind=""), note()
        # The controls above it must not jump as its words change.
        self.effect.setMinimumHeight(2 * self.effect.fontMetrics().lineSpacing())
        self.duty: Picker[Duty] = Picker(tr("His instruction"), [(duty, duty.label) for duty in Duty], self._instruct)
        self.captain = checkbox(tr("Captain"), False, self._name_captain, explain_captaincy(game.queries.rules))
        self.empty = button(
            tr_in("a button", "Empty"),
            lambda: self._put(self._chosen or 0, None),
            icon="close",
            tip=tr("Leave this place empty."),
        )
        self.swap = button(
            tr("Swap"),
            self._show_orders,
            icon="swap-horizontal",
            tip=tr("Then click the place or the player to swap him with."),
        )
        self.swap.setCheckable(True)
        self.auto = button(
            tr("Auto-pick"), self._auto_pick, icon="auto-fix", tip=tr("Fill the lineup with the best who can play.")
        )
        orders = Card("", row((self.who, 1), self.duty, self.captain), self.skills, self.effect)
        right = column((Card("", (self.squad, 1), row(None, self.swap, self.empty, self.auto)), 1), orders, gap=12)
        self.setLayout(row((Card("", (self.pitch, 1)), 6), (right, 5), gap=12))

    @property
    def _lineup(self) -> Lineup:
        return self._sheet.lineup

    @property
    def _tactics(self) -> Tactics:
        return self._sheet.tactics

    def pick(self, tactics: Tactics | None = None) -> None:
        """Take the team over as it stands, or with other tactics."""
        self._pick(self._lineup, tactics or self._tactics)

    def refresh(self, sheet: TeamSheet) -> None:
        self._sheet, duties = sheet, dict(sheet.duties)
        squad = {player.id: player for player in self.game.queries.clubs.squad(self.game.today.club or 0)}
        self.pitch.set_formation(self._tactics.formation)
        for place, player_id in zip(self.pitch.places, self._lineup, strict=True):
            player = squad.get(player_id or 0)
            role = self._tactics.formation.roles[place.number % SLOTS] if place.number < STACKED else None
            told = [duties[player_id].label] if player_id in duties else []
            if player_id is not None and player_id == sheet.captain:
                told.insert(0, tr_in("captain", "C") if told else tr("Captain"))
            place.show_player(
                player, role, self.game.player_face(player, 30) if player else blank(1, 1), " · ".join(told)
            )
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
        self._show_orders()

    def _addressed(self) -> PlayerView | None:
        """The one in the place that is marked, or else the one who is selected."""
        placed = None if self._chosen is None else self._lineup[self._chosen]
        return self.game.player(placed) if placed else self.squad.current

    def _show_orders(self) -> None:
        player, rules = self._addressed(), self.game.queries.rules
        duty = dict(self._sheet.duties).get(player.id, Duty.FREE) if player else Duty.FREE
        self.who.setText(player.name if player else tr("Nobody is selected"))
        self.duty.choose(duty)
        self.captain.setChecked(player is not None and player.id == self._sheet.named_captain)
        self.skills.setText(_skills(player) if player else "")
        how = tr("Click a player to give him an instruction. To move him, drag him or press Swap.")
        if self.swap.isChecked():
            self.effect.setText(tr("Now click the place or the player to swap him with."))
        else:
            self.effect.setText(explain_duty(rules, duty) if player else how)
        disable_for(self.swap, "" if player or self._chosen is not None else tr("Click a player or a place first."))
        barred = "" if player else tr("Click a player first.")
        for control in (self.duty, self.captain):
            disable_for(control, barred if rules.instructions.heeded else tr("These rules have no instructions."))

    def _instruct(self, duty: Duty) -> None:
        if player := self._addressed():
            self.game.attempt(lambda: self.game.commands.instruct_player(player.id, duty))

    def _name_captain(self, named: bool) -> None:
        if player := self._addressed():
            self.game.attempt(lambda: self.game.commands.name_captain(player.id if named else None))

    def _choose_place(self, number: int, *_: object) -> None:
        """A click only ever selects, unless a swap was asked for or the place is empty."""
        moving = self.swap.isChecked()
        if moving and self._chosen not in (None, number):
            self._put(number, self._lineup[self._chosen or 0], swap_with=self._chosen)
        elif self._chosen is None and self.squad.current and (moving or self._lineup[number] is None):
            self._put(number, self.squad.current.id)
        else:
            self.swap.setChecked(False)
            self.squad.select(lambda _: False)
            self._mark(None if self._chosen == number else number)

    def _choose_player(self) -> None:
        if self._chosen is not None and (self.swap.isChecked() or self._lineup[self._chosen] is None):
            self._bring_in()
        else:
            self._mark(None)

    def _bring_in(self) -> None:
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
        self.swap.setChecked(False)
        self.squad.select(lambda _: False)
        self._pick(tuple(lineup), self._tactics)

    def _auto_pick(self) -> None:
        self._pick(self.game.queries.team.best_lineup(self._tactics.formation), self._tactics)

    def _pick(self, lineup: Lineup, tactics: Tactics) -> None:
        done = tr("You now pick the team yourself. Tick the box to hand it back.") if self._sheet.by_assistant else ""
        self.game.attempt(lambda: self.game.commands.pick_team(lineup, tactics), done)
