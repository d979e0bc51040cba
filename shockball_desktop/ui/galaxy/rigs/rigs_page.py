"""What each role wears, what the next opponent will, and the designer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.rigs import DesignReport, RigMatchup
from shockball_desktop.domain.rigs import Design
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import listed, number
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.collation import by_name
from shockball_desktop.ui.galaxy.rigs.designer import Designer
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    button,
    checkbox,
    column,
    disable_for,
    note,
    panel,
    row,
    titled,
)
from shockball_desktop.ui.widgets.table import DataTable

_WEARERS = {Role.CENTER: Phrase("Centers wear"), Role.WING: Phrase("Wings wear"), Role.GUARD: Phrase("Guards wear")}


class RigsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.worn: dict[Role, Picker[Design]] = {
            role: Picker(_WEARERS[role](), [], partial(self._fit, [role])) for role in Role
        }
        for picker in self.worn.values():
            picker.setSizeAdjustPolicy(picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        tip = tr(
            "For each match he swaps in the best ready-made rigs, if your agent has a report and theirs has none. "
            "He also designs new rigs every few seasons."
        )
        self.assistant = checkbox(
            tr("Assistant counters reported rigs"),
            True,
            lambda on: game.attempt(lambda: game.commands.delegate_rigs(on)),
            tip,
        )
        self.report = note(kind="")
        self.counter = button(tr("Counter them"), self._counter, icon="shield-sword")
        self.designer = Designer(game)
        self.designer.tried.connect(self._show_trials)
        worth = tr(
            "In skill points for each player of the role that you are designing for, with your research. The "
            "ready-made rigs are taken to have yours too."
        )
        trial: list[Column[RigMatchup]] = [
            Column(tr("The design, against"), lambda one: one.against),
            Column(
                tr("Points"),
                lambda one: one.points,
                64,
                Look.STRONG,
                worth,
                lambda one: number(round(one.points, 1) + 0, "+.1f"),
                lambda one: "good" if one.points > 0.05 else "bad" if one.points < -0.05 else "muted",
            ),
        ]
        self.trials: DataTable[RigMatchup] = DataTable(tr("Trials"), trial, str)
        self.trials.row_heights = (24, 60)
        wardrobe = Card(
            tr("Your usual rigs"),
            row(*((titled(role.label, picker), 1) for role, picker in self.worn.items()), gap=4),
            self.assistant,
            self.report,
            self.counter,
        )
        side = panel(column(wardrobe, (Card("", (self.trials, 1)), 1), gap=12), width=392)
        self.setLayout(row((Card("", (self.designer, 1)), 1), side, gap=12))

    def refresh(self) -> None:
        rigs = self._game.queries.rigs
        workshop, report = rigs.workshop(), rigs.report()
        for picker, design in zip(self.worn.values(), workshop.worn, strict=True):
            designs = dict.fromkeys([*workshop.ready_made, *by_name(workshop.own), design])
            picker.offer([(one, one.name) for one in designs], design)
        self.assistant.setChecked(workshop.delegated)
        disable_for(self.assistant, workshop.cannot_delegate)
        if report:
            self.report.setText(
                tr(
                    "{club} will wear {theirs}. For that match you will wear {ours}: {points:+.1f} points.",
                    club=self._game.queries.club(report.club).name,
                    theirs=listed(dict.fromkeys(report.theirs)),
                    ours=listed(dict.fromkeys(report.ours)),
                    points=round(report.points, 1) + 0,
                )
            )
        else:
            self.report.setText(
                tr("No report on the next opponent. It takes an agent who spies, and theirs off guard.")
                if rigs.next_opponent()
                else tr("No match is due.")
            )
        disable_for(self.counter, "" if report else tr("You have no report on the next opponent."))
        self.designer.refresh()

    def _counter(self) -> None:
        if report := self._game.queries.rigs.report():
            for role, design in zip(Role, report.counters, strict=True):
                self._fit([role], design)

    def _fit(self, roles: list[Role], design: Design) -> None:
        relieved = tr("Fitted. Your assistant will no longer change rigs for a match.")
        self._game.attempt(
            lambda: self._game.commands.fit(roles, design), relieved if self.assistant.isChecked() else ""
        )

    def _show_trials(self, report: DesignReport) -> None:
        known = (
            [] if report.against_opponent is None else [RigMatchup(tr("The next opponent"), report.against_opponent)]
        )
        role = self.designer.role.value
        worn = RigMatchup(tr("What the role wears now"), report.over_worn[list(Role).index(role)])
        self.trials.load([worn, *known, RigMatchup(tr("No rig"), report.against_no_rig), *report.against_ready_made])
