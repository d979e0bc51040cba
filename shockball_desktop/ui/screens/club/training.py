"""The weekly training plan, with its forecast."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QMenu

from shockball_desktop.app.queries.preview import energy_at_next_match
from shockball_desktop.career.ai.trainer import usual_week
from shockball_desktop.career.players.drills import drills_of
from shockball_desktop.career.players.training import forecast
from shockball_desktop.career.state import Area
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.training import Regimen
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import weekday_name
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.squad import in_role_order
from shockball_desktop.ui.widgets.kit import Card, Picker, button, checkbox, label, note, row, titled
from shockball_desktop.ui.widgets.table import DataTable

_COLOURS = {
    Regimen.WING: "wing",
    Regimen.GUARD: "guard",
    Regimen.CENTER: "center",
    Regimen.GENERAL: "muted",
    Regimen.REST: "good",
    Regimen.NONE: "bad",
}
_FIRST_DAY = 3
"""The column of Monday."""


@dataclass(frozen=True)
class _Week:
    id: int
    player: Player
    regimens: str
    """From Monday: his own plan, or else what the next seven days would bring."""
    after: Player
    match_energy: float | None


def _effects(regimen: Regimen) -> str:
    drill = drills_of(RULES)[regimen]
    changes = {
        **dict(zip(SKILLS, drill.skills, strict=True)),
        "energy": drill.energy,
        "morale": drill.morale,
        "leadership": drill.leadership,
    }
    return f"{regimen.label}: " + ", ".join(f"{tr(name)} {change:+g}" for name, change in changes.items() if change)


class TrainingScreen(Screen):
    hint = (
        "Click a day to change it, or select players and set their week below. Drills raise "
        "skills to their caps; steady work and minutes raise the caps."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.table: DataTable[_Week] = DataTable(
            tr("Training plans"), self._columns(), game.go, tr("There is nobody to train."), many=True
        )
        self.table.clicked.connect(self._open_menu)
        self.table.picked.connect(self._show_selection)
        self.assistant = checkbox(tr("Assistant trains those with no plan"), True, self._delegate)
        options = [(regimen.value, regimen.label) for regimen in Regimen]
        self.days: list[Picker[str]] = [
            Picker(tr(name), [("", tr("Mixed")), *options], partial(self._set, day))
            for day, name in enumerate(map(weekday_name, range(7)))
        ]
        self.scope, self.outlook = label(kind="strong"), note()
        usual = button(
            tr("Usual week for the role"),
            lambda: self._plan({week.id: usual_week(RULES, week.player) for week in self._targets()}),
            icon="auto-fix",
        )
        clear = button(
            tr("Clear the plan"),
            lambda: self._plan({week.id: None for week in self._targets()}),
            icon="close",
            tip=tr("Without a plan he follows the assistant, or does General."),
        )
        editor = Card(
            "",
            row(self.scope, None, usual, clear),
            row(*(titled(picker.accessibleName(), picker) for picker in self.days)),
            self.outlook,
        )
        self.arrange(tr("Training"), (Card("", (self.table, 1)), 1), editor, tools=(self.assistant,))

    def refresh(self) -> None:
        world, club = self.game.world, self.game.club
        self.assistant.setVisible(club is not None)
        self.assistant.setChecked(Area.TRAINING in world.manager.assistants)
        players = in_role_order(world.squads[club.id]) if club else [world.me] if world.me else []
        self.table.load([self._week(player) for player in players])
        self._show_selection()

    def _week(self, player: Player) -> _Week:
        days = list(forecast(self.game.world, player))
        regimens = "".join(regimen for _, regimen, _ in sorted(days, key=lambda day: day[0] % 7))
        return _Week(
            player.id, player, player.plan or regimens, days[-1][2], energy_at_next_match(self.game.world, player)
        )

    def _columns(self) -> list[Column[_Week]]:
        def day(index: int) -> Column[_Week]:
            def regimen(week: _Week) -> Regimen:
                return Regimen(week.regimens[index])

            return Column(
                weekday_name(index)[:3],
                lambda week: regimen(week).label,
                68,
                Look.CHIP,
                colour=lambda week: _COLOURS[regimen(week)],
                detail=lambda week: _effects(regimen(week)),
            )

        def planner(week: _Week) -> str:
            if week.player.injury_days or week.player.club is None:
                return tr("Injured") if week.player.injury_days else tr("Unsigned")
            assisted = self.game.world.delegated(self.game.world.clubs[week.player.club], Area.TRAINING)
            return tr("You") if week.player.plan else tr("Assistant") if assisted else tr("Nobody")

        return [
            columns.player(self.game, lambda week: week.player),
            Column(
                tr("Role"), lambda week: week.player.role.label, 66, Look.CHIP, colour=lambda week: week.player.role
            ),
            Column(
                tr("Plan by"),
                planner,
                72,
                tip=tr("The injured and the unsigned do General, whatever their plan."),
                colour=lambda _: "muted",
            ),
            *map(day, range(7)),
            columns.number(
                "Ovr ±",
                lambda week: round(week.after.overall - week.player.overall, 1) + 0.0,
                50,
                "The change in his overall over the next seven days.",
                "+.1f",
            ),
            columns.bar("Energy", lambda week: week.player.energy, "His energy now.", 58, (50, 75)),
            columns.bar(
                "At match",
                lambda week: week.match_energy,
                "The energy that he will have at the next kickoff.",
                68,
                (50, 75),
            ),
        ]

    def _targets(self) -> list[_Week]:
        return self.table.selection or self.table.rows

    def _show_selection(self) -> None:
        weeks = self._targets()
        self.scope.setText(
            tr("The week of {name}", name=weeks[0].player.name)
            if len(weeks) == 1
            else plural("The week of {n} player", "The week of {n} players", len(weeks))
        )
        for day, picker in enumerate(self.days):
            letters = {week.regimens[day] for week in weeks}
            picker.choose(letters.pop() if len(letters) == 1 else "")
        changes = [
            sum(week.after.skills[skill] - week.player.skills[skill] for week in weeks) / max(1, len(weeks))
            for skill in range(len(SKILLS))
        ]
        listed = ", ".join(
            f"{tr(name)} {round(change, 1) + 0.0:+.1f}" for name, change in zip(SKILLS, changes, strict=True)
        )
        self.outlook.setText(tr("Forecast for the next seven days: {changes}.", changes=listed))

    def _open_menu(self, index: QModelIndex) -> None:
        day = index.column() - _FIRST_DAY
        if 0 <= day < 7 and len(self.table.selection) == 1:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for regimen in Regimen:
                menu.addAction(_effects(regimen), partial(self._set, day, regimen.value))
            menu.popup(self.table.viewport().mapToGlobal(self.table.visualRect(index).bottomLeft()))

    def _set(self, day: int, letter: str) -> None:
        weeks = self._targets()
        self._plan({week.id: week.regimens[:day] + letter + week.regimens[day + 1 :] for week in weeks if letter})

    def _plan(self, plans: dict[int, str | None]) -> None:
        self.game.attempt(lambda: self.game.commands.plan_training(plans))

    def _delegate(self, on: bool) -> None:
        self.game.attempt(lambda: self.game.commands.delegate(Area.TRAINING, on))
