"""The choices that make a team's tactics, before a match and during one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from shockball_desktop.app.matches.views import StackView
from shockball_desktop.domain.instructions import INSTRUCTIONS, TITLES, Post
from shockball_desktop.domain.tactics import HIGHEST_THRESHOLD, LOWEST_THRESHOLD, Boost, Formation, Style, Tactics
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.widgets.kit import Picker, disable_for, spinner, titled
from shockball_desktop.ui.widgets.tactics_words import explain


class TacticsControls:
    """Whoever makes them lays them out."""

    def __init__(self, rules: Ruleset, change: Callable[[str, Any], object]) -> None:
        """`change` is given the name of a field of `Tactics`, and its new value."""
        self._rules = rules
        options: dict[str, tuple[str, list[tuple[Any, str]]]] = {
            "formation": (
                tr("Formation"),
                [(shape, f"{shape.label} {'-'.join(str(shape.value))}") for shape in Formation],
            ),
            "style": (tr("Style"), [(style, style.label) for style in Style]),
            "boost": (tr("Boost"), [(boost, boost.label) for boost in Boost]),
            **{name: (TITLES[name](), [(one, one.label) for one in kind]) for name, kind in INSTRUCTIONS.items()},
        }
        self.pickers: dict[str, Picker[Any]] = {
            name: Picker(*option, partial(change, name)) for name, option in options.items()
        }
        for picker in self.pickers.values():
            picker.setSizeAdjustPolicy(picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.threshold = spinner(
            tr("Change at energy"), LOWEST_THRESHOLD, HIGHEST_THRESHOLD, LOWEST_THRESHOLD, partial(change, "threshold")
        )
        self.threshold.setSingleStep(5)
        self.controls: dict[str, QWidget] = {**self.pickers, "threshold": self.threshold}

    def titled(self, name: str) -> QVBoxLayout:
        return titled(self.controls[name].accessibleName(), self.controls[name])

    def show_tactics(self, tactics: Tactics, opponents: Iterable[StackView]) -> None:
        """A control that is being used is left alone."""
        names = {stack.post: tr("{names} ({role})", names=stack.names, role=stack.role.label) for stack in opponents}
        if not self.pickers["mark"].view().isVisible():
            self.pickers["mark"].offer((post, names.get(post, post.label)) for post in Post)
        for name, picker in self.pickers.items():
            if not picker.view().isVisible():
                picker.choose(getattr(tactics, name))
        if not self.threshold.hasFocus():
            self.threshold.blockSignals(True)
            self.threshold.setValue(tactics.threshold)
            self.threshold.blockSignals(False)
        unheeded = "" if self._rules.instructions.heeded else tr("These rules have no instructions.")
        for name, text in explain(self._rules, tactics).items():
            self.controls[name].setProperty("tip", text)
            disable_for(self.controls[name], unheeded if name in INSTRUCTIONS else "")


class TacticsForm(QWidget):
    def __init__(self, rules: Ruleset, change: Callable[[str, Any], object]) -> None:
        super().__init__()
        self.tactics = TacticsControls(rules, change)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, name in enumerate(
            ("lane", "defence", "length", "shooting", "formation", "style", "boost", "threshold")
        ):
            grid.addLayout(self.tactics.titled(name), 1 + index // 2, index % 2)
        grid.addLayout(self.tactics.titled("mark"), 0, 0, 1, 2)
