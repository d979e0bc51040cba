"""The editor's tab for rules: every section of the ruleset, a form for the one in view, and the trial."""

from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from shockball_desktop.app.editor.rules import Rule, all_rules, changes, popular_keys, with_rule
from shockball_desktop.app.files.mod_files import LARGEST_FILE
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.collation import searchable
from shockball_desktop.ui.editor.history import History
from shockball_desktop.ui.editor.trial_card import TrialCard
from shockball_desktop.ui.widgets.kit import (
    Part,
    Picker,
    button,
    column,
    disable_for,
    field,
    note,
    panel,
    refill,
    row,
    scrolling,
)

_POPULAR, _CHANGED = "*", "**"
_MOST_SHOWN = 40
_KEY = Qt.ItemDataRole.UserRole


class RulesTab(QWidget):
    def __init__(self, history: History, under: tuple[Mod, ...], hidden: tuple[str, ...]) -> None:
        super().__init__()
        self._history, self._under, self._hidden = history, under, hidden
        self._rules: list[Rule] = []
        self._lines: list[_Line] = []
        self._listed_for: str | None = None
        self.search = field(tr("Find a rule"), placeholder=tr("Find a rule"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(lambda _: self._show_form())
        self.sections = QTreeWidget()
        self.sections.setHeaderHidden(True)
        self.sections.setAccessibleName(tr("Sections"))
        self.sections.currentItemChanged.connect(
            lambda *_: self.search.clear() if self.search.text() else self._show_form()
        )
        self._form = column(gap=14, margin=4)
        self._area = scrolling(panel(self._form))
        self.trial = TrialCard(history, under)
        left = panel(column(self.search, (self.sections, 1)), width=210)
        self.setLayout(row(left, (self._area, 1), self.trial, gap=16))

    def showEvent(self, _: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        """There are thousands of rules, so they are listed only while they can be seen."""
        draft = self._history.draft
        if not self.isVisible() or self._listed_for == draft.rules:
            return
        self._listed_for, old = draft.rules, self._rules
        self._rules = all_rules(draft, self._under, self._hidden)
        if [rule.path for rule in old] != [rule.path for rule in self._rules]:
            self._list_sections()
        elif self._section() == _CHANGED and not {line.rule.path for line in self._lines} >= changes(draft).keys():
            self._show_form()
        self._show_values()
        self.trial.refresh()

    def _section(self) -> str:
        item = self.sections.currentItem()
        return str(item.data(0, _KEY)) if item else _POPULAR

    def _list_sections(self) -> None:
        self.sections.clear()
        items: dict[tuple[str, ...], QTreeWidgetItem] = {}
        for key, text in ((_POPULAR, tr("Popular rules")), (_CHANGED, tr("Your changes"))):
            items[key,] = QTreeWidgetItem(self.sections, [text])
            items[key,].setData(0, _KEY, key)
        for path in sorted(
            dict.fromkeys(rule.path[:end] for rule in self._rules for end in range(1, len(rule.path))),
            key=lambda path: path[0],
        ):
            items[path] = QTreeWidgetItem(
                items[path[:-1]] if len(path) > 1 else self.sections.invisibleRootItem(), [path[-1]]
            )
            items[path].setData(0, _KEY, ".".join(path))
        self.sections.setCurrentItem(items[_POPULAR,])

    def _in_view(self) -> list[Rule]:
        section, words = self._section(), searchable(self.search.text()).split()
        if words:
            return [
                one for one in self._rules if all(word in searchable(f"{one.key} {one.description}") for word in words)
            ]
        if section == _POPULAR:
            known = {rule.key: rule for rule in self._rules}
            return [known[key] for key in popular_keys() if key in known]
        changed = changes(self._history.draft)
        return [
            one
            for one in self._rules
            if (one.path in changed if section == _CHANGED else one.key.startswith(f"{section}."))
        ]

    def _show_form(self) -> None:
        rules = self._in_view()
        self._lines = [_Line(rule, self._history) for rule in rules[:_MOST_SHOWN]]
        more = plural(
            "There is {n:,} more. Choose a smaller section, or search.",
            "There are {n:,} more. Choose a smaller section, or search.",
            len(rules) - _MOST_SHOWN,
        )
        remarks = [note(more)] if rules[_MOST_SHOWN:] else [] if rules else [note(tr("There are no rules here."))]
        parts: list[Part] = []
        for context, lines in groupby(self._lines, lambda line: line.rule.context):
            parts += [note(context, "warn"), *lines]
        refill(self._form, *parts, *remarks, None)
        self._area.verticalScrollBar().setValue(0)
        self._show_values()

    def _show_values(self) -> None:
        changed = changes(self._history.draft)
        for line in self._lines:
            line.show_value(changed.get(line.rule.path))


class _Line(QWidget):
    def __init__(self, rule: Rule, history: History) -> None:
        super().__init__()
        self.rule, self._history = rule, history
        self._box: QLineEdit | Picker[str]
        if rule.choices:
            words = dict.fromkeys([*[""] * (rule.standard is None), *rule.choices])
            self._box = Picker(rule.key, [(word, word) for word in words], self._set)
        else:
            self._box = box = field(rule.key)
            box.setMaxLength(LARGEST_FILE)
            box.editingFinished.connect(lambda: self._set(box.text()) if box.isModified() else None)
        self._box.setFixedWidth(190)
        self._reset = button(
            "", partial(self._set, rule.shown(rule.standard)), "flat", "restore", tr("Use the standard value")
        )
        self._reset.setIcon(theme.icon("restore", "accent"))
        self._range, self._refusal = note(), note(kind="error")
        about = column(note(rule.description, ""), self._range, self._refusal, gap=2)
        self.setLayout(row((about, 1), column(row(self._box, self._reset, gap=2), None), gap=12))

    def show_value(self, changed: Any) -> None:
        rule = self.rule
        text = rule.shown(rule.standard if changed is None else changed)
        if isinstance(self._box, Picker):
            self._box.choose(text)
        else:
            self._box.setText(text)
            self._box.setCursorPosition(0)
        standard = tr("The standard is {value}.", value=quoted(rule.shown(rule.standard), 60)[1:-1] or "–")
        self._range.setText(f"{rule.key} · {sentences(rule.schema.allowed, '' if changed is None else standard)}")
        self._refusal.hide()
        disable_for(self._reset, tr("It has the standard value.") if changed is None else "")

    def _set(self, text: str) -> None:
        try:
            draft = with_rule(self._history.draft, self.rule, text)
        except Refusal as refusal:
            self._refusal.setText(str(refusal))
            self._refusal.show()
        else:
            self._history.change(lambda _: draft)
            self.show_value(changes(draft).get(self.rule.path))
