"""The rig designer, with each module's research beside it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.career.galaxy import workshop
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import ATTACKS, MODULES, Design
from shockball_desktop.match.balance import RULES
from shockball_desktop.match.rigs import energy_used, space_used
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.collation import by_name
from shockball_desktop.ui.galaxy.schematic import Schematic
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    Picker,
    button,
    column,
    disable_for,
    field,
    label,
    objection,
    refill,
    row,
    spinner,
)
from shockball_desktop.ui.widgets.marks import Line
from shockball_desktop.ui.words import days_left


class Designer(QWidget):
    edited = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.start: Picker[Design] = Picker(tr("Start from"), [], self.load)
        self.name = field(tr("Name of your design"), placeholder=tr("Name your design"))
        self.name.textChanged.connect(self._check)
        self.save = button(tr("Save"), self._save, "primary", "content-save")
        self.delete = button(
            "",
            lambda: game.attempt(lambda: game.galaxy.delete_design(self.design.name)),
            icon="delete",
            tip=tr("Delete this design"),
        )
        self.counts = {name: spinner(tr(name.capitalize()), 0, RULES.rigs.space, 0, self._check) for name in MODULES}
        self._levels = {name: label(kind="good") for name in MODULES}
        self.research = {name: button("", partial(self._research, name)) for name in MODULES}
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(2, 1)
        for place, heading in enumerate((tr("Module"), tr("Space, energy"), tr("Does"), tr("Fitted"), tr("Research"))):
            grid.addWidget(label(heading, "heading"), 0, place)
        for line, (name, module) in enumerate(RULES.modules.items(), 1):
            does = Line("muted")
            does.setText(_purpose(name))
            cells = (label(tr(name.capitalize()), "strong"), label(f"{module.space}, {module.energy}", "muted"), does)
            for place, cell in enumerate((*cells, self.counts[name], self._levels[name], self.research[name])):
                grid.addWidget(cell, line, place)
        self._limits, self._schematic = row(gap=16), Schematic()
        self.setLayout(
            column(row(self.start, (self.name, 1), self.save, self.delete), grid, self._limits, (self._schematic, 1))
        )
        self._loaded = False

    @property
    def design(self) -> Design:
        return Design(self.name.text().strip(), tuple(box.value() for box in self.counts.values()))

    def _save(self) -> None:
        game, design = self._game, self.design
        if game.attempt(lambda: game.galaxy.keep_design(design), tr("Saved. Any role can now wear it.")):
            self.start.choose(design)

    def load(self, design: Design) -> None:
        self.name.setText("" if design.name in RULES.ready_designs else design.name)
        for box, count in zip(self.counts.values(), design.counts, strict=True):
            box.setValue(count)

    def refresh(self) -> None:
        world, club = self._game.world, self._game.career.own_club()
        backroom, designs = world.backrooms[club.id], [*RULES.ready_designs.values(), *by_name(world.manager.designs)]
        self.start.offer([(one, one.name) for one in designs], self.start.value if self._loaded else backroom.rigs[0])
        if not self._loaded:
            self._loaded = True
            self.load(backroom.rigs[0])
        for (name, made), level in zip(self.research.items(), backroom.levels, strict=True):
            self._levels[name].setText("●" * level + "○" * (TOP_LEVEL - level))
            if backroom.project == name:
                made.setText(days_left(backroom.project_day - world.state.day))
            else:
                made.setText(
                    tr("Top") if level == TOP_LEVEL else short_credits(workshop.research_cost(world, club, name))
                )
            made.setAccessibleName(tr("Research {module}", module=tr(name)))
            made.setProperty("tip", _research_effect())
            disable_for(made, objection(partial(workshop.check_research, world, club, name)))
        self._check()

    def _check(self, *_: object) -> None:
        world, design = self._game.world, self.design
        gauges = [
            marks.gauge(
                name,
                used / limit,
                f"{used}/{limit}",
                "bad" if used > limit else "accent",
                tr("A rig cannot go over either limit."),
            )
            for name, used, limit in (
                (tr("Space"), space_used(RULES, design), RULES.rigs.space),
                (tr("Energy"), energy_used(RULES, design), RULES.rigs.energy),
            )
        ]
        refill(self._limits, *gauges)
        self._schematic.show_counts(design.counts)
        disable_for(self.save, objection(lambda: workshop.check_design(world, design)))
        disable_for(
            self.delete,
            ""
            if any(one.name == design.name for one in world.manager.designs)
            else tr("Start from a design of your own."),
        )
        self.edited.emit()

    def _research(self, module: str) -> None:
        game, club = self._game, self._game.career.own_club()
        terms = tr(
            "It costs {cost:,}. {effect}",
            cost=workshop.research_cost(game.world, club, module),
            effect=_research_effect(),
        )
        if not any(design.counts[MODULES.index(module)] for design in game.world.backrooms[club.id].rigs):
            terms += tr(" None of your usual rigs has this module.")
        begun = tr("The workshop has begun.")
        ask(
            self,
            tr("Research {module}?", module=tr(module)),
            terms,
            tr("Research"),
            lambda: game.attempt(lambda: game.galaxy.research(module), begun),
        )


def _research_effect() -> str:
    return tr(
        "After {days} days, each one fitted does {more:.0%} more, and upkeep rises by {upkeep} a season.",
        days=RULES.research.days,
        more=RULES.rigs.per_level,
        upkeep=short_credits(RULES.research.upkeep),
    )


def _purpose(name: str) -> str:
    module = RULES.modules[name]
    if name in ATTACKS:
        beaten = next(other for other, defence in RULES.modules.items() if defence.weak == name)
        return tr("Attack: beats {defence}", defence=tr(beaten))
    if module.strong:
        return tr("Stops {strong}, weak to {weak}", strong=tr(module.strong), weak=tr(module.weak))
    return tr("{share:.0%} fewer injuries each", share=RULES.rigs.structure)
