"""Training: the weekly plan with its forecast, and the page of growth."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QMenu

from shockball_desktop.app.queries.club.training import TrainingWeek
from shockball_desktop.app.vocabulary import Area
from shockball_desktop.domain.links import Link, Page, tab_of
from shockball_desktop.domain.training import Regimen
from shockball_desktop.text.formats import listed, number, weekday_name
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.growth import GrowthPage, season_ahead
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    checkbox,
    column,
    label,
    note,
    panel,
    row,
    titled,
)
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
_DAYS = (Phrase("Mon"), Phrase("Tue"), Phrase("Wed"), Phrase("Thu"), Phrase("Fri"), Phrase("Sat"), Phrase("Sun"))
_SKILL_CHANGES = (
    Phrase("blocking {change}"),
    Phrase("throwing {change}"),
    Phrase("passing {change}"),
    Phrase("endurance {change}"),
    Phrase("toughness {change}"),
    Phrase("vision {change}"),
)
_CHANGES = (*_SKILL_CHANGES, Phrase("energy {change}"), Phrase("morale {change}"), Phrase("leadership {change}"))


def _planner(week: TrainingWeek) -> str:
    if week.player.injury_days or week.player.club is None:
        return tr("Absent") if week.player.injury_days else tr("Unsigned")
    return tr("You") if week.planned else tr("Assistant") if week.assisted else tr("Nobody")


class TrainingScreen(Screen):
    hint = Phrase(
        "Drills raise skills to their caps, and matches raise the caps. Set each day under The week. Under Growth, "
        "give a player a focus, a load and a mentor."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if game.today.as_player:
            self.hint = Phrase(
                "Your club plans your drills, unless you set them here. Drills raise skills to their caps, and rest "
                "lowers "
                "them a little. Under Growth, a hard load makes you grow faster. The forecast leaves out your extra "
                "work."
            )
        self._ahead: dict[int, float] = {}
        self.table: DataTable[TrainingWeek] = DataTable(
            tr("Training plans"),
            self._columns(),
            game.go,
            tr("There is nobody to train."),
            key=lambda week: week.player.id,
            many=True,
        )
        self.table.clicked.connect(self._open_menu)
        self.table.picked.connect(self._show_selection)
        self.assistant = checkbox(tr("Assistant trains those with no plan"), True, self._delegate)
        options = [(regimen.value, regimen.label) for regimen in Regimen]
        self.days: list[Picker[str]] = [
            Picker(name, [("", tr("Mixed")), *options], partial(self._set, day))
            for day, name in enumerate(map(weekday_name, range(7)))
        ]
        self.scope, self.outlook = label(kind="strong"), note()
        usual = button(
            tr("Usual week for the role"),
            lambda: self._plan({week.player.id: week.usual for week in self._targets()}),
            icon="auto-fix",
        )
        clear = button(
            tr("Clear the plan"),
            lambda: self._plan({week.player.id: None for week in self._targets()}),
            icon="close",
            tip=tr("Without a plan he follows the assistant, or does General."),
        )
        editor = Card(
            "",
            row(self.scope, None, usual, clear),
            row(*(titled(picker.accessibleName(), picker) for picker in self.days)),
            self.outlook,
        )
        self.growth, self._week = GrowthPage(game), panel(column((Card("", (self.table, 1)), 1), editor, gap=12))
        self.view = Segments([("growth", tr("Growth")), ("week", tr("The week"))], lambda _: self.refresh())
        self.arrange(tr("Training"), (self._week, 1), (self.growth, 1), tools=(self.assistant, self.view))

    def open(self, link: Link) -> None:
        if tab := tab_of(link) or (link is Page.TRAINING and "week"):
            self.view.choose(tab)

    def keep_choices(self) -> Callable[[], None]:
        return partial(self.view.choose, self.view.value)

    def refresh(self) -> None:
        queries = self.game.queries
        self.assistant.setVisible(self.game.today.club is not None)
        self.assistant.setChecked(Area.TRAINING in queries.office.assistants().areas)
        self._week.setVisible(self.view.value == "week")
        self.growth.setVisible(self.view.value == "growth")
        if self.view.value == "growth":
            self.growth.refresh()
            return
        self._ahead = {plan.player.id: plan.season_ahead for plan in queries.training.growth()}
        self.table.load(queries.training.weeks())
        self._show_selection()

    def _effects(self, regimen: Regimen) -> str:
        effect = self.game.queries.training.effect(regimen)
        changes = zip(_CHANGES, (*effect.skills, effect.energy, effect.morale, effect.leadership), strict=True)
        said = listed(wording(change=number(change, "+g")) for wording, change in changes if change)
        return tr("{regimen}: {changes}", regimen=regimen.label, changes=said)

    def _columns(self) -> list[Column[TrainingWeek]]:
        def day(index: int) -> Column[TrainingWeek]:
            def regimen(week: TrainingWeek) -> Regimen:
                return Regimen(week.regimens[index])

            return Column(
                _DAYS[index](),
                lambda week: regimen(week).label,
                68,
                Look.CHIP,
                colour=lambda week: _COLOURS[regimen(week)],
                detail=lambda week: self._effects(regimen(week)),
            )

        return [
            columns.player(self.game, lambda week: week.player),
            Column(
                tr("Role"), lambda week: week.player.role.label, 66, Look.CHIP, colour=lambda week: week.player.role
            ),
            Column(
                tr("Plan by"),
                _planner,
                72,
                tip=tr("The injured and the unsigned do General, whatever their plan."),
                colour=lambda _: "muted",
            ),
            *map(day, range(7)),
            season_ahead(lambda week: self._ahead.get(week.player.id, 0.0)),
            columns.bar(tr("Energy"), lambda week: week.player.energy, tr("His energy now."), 58, (50, 75)),
            columns.bar(
                tr("At match"),
                lambda week: week.match_energy,
                tr("The energy that he will have at the next kickoff."),
                68,
                (50, 75),
            ),
        ]

    def _targets(self) -> list[TrainingWeek]:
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
        means = [sum(changes) / len(weeks) for changes in zip(*(week.skill_changes for week in weeks), strict=True)]
        said = listed(
            wording(change=number(round(mean, 1) + 0.0, "+.1f"))
            for wording, mean in zip(_SKILL_CHANGES, means or [0.0] * len(_SKILL_CHANGES), strict=True)
        )
        steady = tr("These drills hold the skills at their caps. The Growth page shows how the caps will rise.")
        moving = any(round(mean, 1) for mean in means)
        self.outlook.setText(tr("Forecast for the next seven days: {changes}.", changes=said) if moving else steady)

    def _open_menu(self, index: QModelIndex) -> None:
        day = index.column() - _FIRST_DAY
        if 0 <= day < 7 and len(self.table.selection) == 1:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for regimen in Regimen:
                menu.addAction(self._effects(regimen), partial(self._set, day, regimen.value))
            menu.popup(self.table.viewport().mapToGlobal(self.table.visualRect(index).bottomLeft()))

    def _set(self, day: int, letter: str) -> None:
        weeks = self._targets()
        self._plan(
            {week.player.id: week.regimens[:day] + letter + week.regimens[day + 1 :] for week in weeks if letter}
        )

    def _plan(self, plans: dict[int, str | None]) -> None:
        self.game.attempt(lambda: self.game.commands.plan_training(plans))

    def _delegate(self, on: bool) -> None:
        self.game.attempt(lambda: self.game.commands.delegate(Area.TRAINING, on))
