"""The rig designer, with each module's research beside it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.app.queries.galaxy.rigs import ModuleView
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import ATTACKS, MODULES, Design, Knack, module_label
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed, number, sentences, short_credits
from shockball_desktop.text.translate import plural, tr, tr_in
from shockball_desktop.ui.collation import by_name
from shockball_desktop.ui.galaxy.rigs.schematic import Schematic
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import (
    Picker,
    Segments,
    button,
    column,
    disable_for,
    field,
    label,
    note,
    panel,
    refill,
    row,
    spinner,
)
from shockball_desktop.ui.widgets.marks import Line
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend, win_chance_words
from shockball_desktop.ui.words import as_tip, days_left


class Designer(QWidget):
    tried = Signal(object)
    """The report on the design as it now stands."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, rules = game, game.queries.rules
        self.start: Picker[Design] = Picker(tr("Start from"), [], self.load)
        self.role = Segments([(role, role.label) for role in Role], self._check)
        self.name = field(tr("Name of your design"), placeholder=tr("Name your design"))
        self.name.textChanged.connect(self._check)
        self.save = button(tr("Save"), self._save, "primary", "content-save")
        self.delete = button(
            "",
            lambda: game.attempt(lambda: game.commands.delete_design(self.design.name)),
            icon="delete",
            tip=tr("Delete this design"),
        )
        self.counts = {name: spinner(module_label(name), 0, rules.rigs.space, 0, self._check) for name in MODULES}
        self._levels = {name: label(kind="good") for name in MODULES}
        self.research = {name: button("", partial(self._research, name)) for name in MODULES}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(2, 1)
        for place, heading in enumerate((tr("Module"), tr("Size"), tr("Does"), tr("Fitted"), tr("Research"))):
            grid.addWidget(label(heading, "heading"), 0, place)
        for line, (name, module) in enumerate(rules.modules.items(), 1):
            helps, meets = Line(), Line("muted")
            helps.setText(listed(one.label for one in module.helps))
            meets.setText(_purpose(rules, name))
            does = panel(column(*([helps] if module.helps else []), meets, gap=0))
            needs = "\n".join((tr("{n} space", n=module.space), tr("{n} energy", n=module.energy)))
            cells = (
                label(module_label(name), "strong"),
                label(needs, "muted", tr("The space and the energy that each one takes.")),
                does,
            )
            for place, cell in enumerate((*cells, self.counts[name], self._levels[name], self.research[name])):
                grid.addWidget(cell, line, place)
        self._helps = note(kind="good")
        self._limits, self._schematic = row(gap=16), Schematic(rules)
        self.setLayout(
            column(
                row(self.start, (self.name, 1), self.save, self.delete),
                grid,
                self._limits,
                row(label(tr("Try it on a")), self.role, (self._helps, 1)),
                (self._schematic, 1),
            )
        )
        self._loaded = False

    @property
    def design(self) -> Design:
        return Design(self.name.text().strip(), tuple(box.value() for box in self.counts.values()))

    def _save(self) -> None:
        game, design = self._game, self.design
        if game.attempt(lambda: game.commands.keep_design(design), tr("Saved. Any role can now wear it.")):
            self.start.choose(design)

    def load(self, design: Design) -> None:
        self.name.setText("" if design.name in self._game.queries.rules.ready_designs else design.name)
        for box, count in zip(self.counts.values(), design.counts, strict=True):
            box.setValue(count)

    def refresh(self) -> None:
        workshop = self._game.queries.rigs.workshop()
        designs = dict.fromkeys([*workshop.ready_made, *by_name(workshop.own), *workshop.worn])
        self.start.offer([(one, one.name) for one in designs], self.start.value if self._loaded else workshop.worn[0])
        if not self._loaded:
            self._loaded = True
            self.load(workshop.worn[0])
        for module in workshop.modules:
            made = self.research[module.name]
            self._levels[module.name].setText(
                "●" * module.level
                + "○" * (TOP_LEVEL - module.level)
                + (number(workshop.science, "+.1f") if workshop.science else "")
            )
            self._levels[module.name].setToolTip(as_tip(tr("Its level, and what science from your worlds adds to it.")))
            made.setText(_next_level(module))
            made.setAccessibleName(tr("Research {module}", module=module_label(module.name)))
            made.setProperty("tip", _research_effect(self._game.queries.rules, workshop.research_days))
            disable_for(made, module.cannot_research)
        self._check()

    def _check(self, *_: object) -> None:
        rules, design = self._game.queries.rules, self.design
        report = self._game.queries.rigs.try_out(design, self.role.value)
        gauges = [
            marks.gauge(
                name,
                used / limit,
                tr("{used}/{limit}", used=used, limit=limit),
                "bad" if used > limit else "accent",
                tr("A rig cannot go over either limit."),
            )
            for name, used, limit in (
                (tr("Space"), report.space, rules.rigs.space),
                (tr("Energy"), report.energy, rules.rigs.energy),
            )
        ]
        refill(self._limits, *gauges)
        helps = [
            tr("{knack} {share:+.0%}", knack=one.label, share=share)
            for one, share in zip(Knack, report.knacks, strict=True)
            if share
        ]
        self._helps.setText(" · ".join(helps))
        self._schematic.show_counts(design.counts)
        disable_for(self.save, report.cannot_keep)
        disable_for(self.delete, report.cannot_delete)
        self.tried.emit(report)

    def _research(self, name: str) -> None:
        game = self._game
        workshop = game.queries.rigs.workshop()
        module = workshop.modules[MODULES.index(name)]
        terms = [
            tr("It costs {cost:,}.", cost=module.cost),
            _research_effect(game.queries.rules, workshop.research_days),
        ]
        if not module.worn:
            terms.append(tr("None of your usual rigs has this module."))
        terms.append(win_chance_words(module.win_chance))
        begun = tr("The workshop has begun.")
        ask_to_spend(
            self,
            tr("Research {module}?", module=module_label(name)),
            sentences(*terms),
            CashNote(game).count(module.cost or 0, running=int(game.queries.rules.research.upkeep)),
            tr("Research"),
            lambda: game.attempt(lambda: game.commands.research(name), begun),
        )


def _next_level(module: ModuleView) -> str:
    if module.days is not None:
        return days_left(module.days)
    return tr_in("level of research", "Top") if module.cost is None else short_credits(module.cost)


def _research_effect(rules: Ruleset, days: int) -> str:
    return plural(
        "After {n} day, each one fitted does {more:.0%} more, and upkeep rises by {upkeep} a season.",
        "After {n} days, each one fitted does {more:.0%} more, and upkeep rises by {upkeep} a season.",
        days,
        more=rules.rigs.per_level,
        upkeep=short_credits(rules.research.upkeep),
    )


def _purpose(rules: Ruleset, name: str) -> str:
    module = rules.modules[name]
    if name in ATTACKS:
        beaten = [module_label(other) for other, defence in rules.modules.items() if defence.weak == name]
        return tr("Beats {defence}", defence=listed(beaten)) if beaten else tr_in("a kind of module", "Attack")
    if module.strong and not module.weak:
        return tr("Stops {strong}", strong=module_label(module.strong))
    if module.weak and not module.strong:
        return tr("Weak to {weak}", weak=module_label(module.weak))
    if module.strong:
        return tr("Stops {strong}, weak to {weak}", strong=module_label(module.strong), weak=module_label(module.weak))
    return tr("{share:.0%} fewer injuries each", share=rules.rigs.structure)
