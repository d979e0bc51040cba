"""A condition, built from drop-downs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from shockball_desktop.strategy.conditions import Comparison, Condition, Junction
from shockball_desktop.strategy.parser import ConditionError, parse_condition
from shockball_desktop.strategy.tokens import TOKENS
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.widgets.kit import Picker, button, column, disable_for, field, note, row, spinner
from shockball_desktop.ui.words import as_tip

_WIDEST = 10**9
_SIGNS = {
    "=": Phrase("is", "between a quantity and a number"),
    "!=": Phrase("is not", "between a quantity and a number"),
    "<": Phrase("is under", "between a quantity and a number"),
    "<=": Phrase("is at most", "between a quantity and a number"),
    ">": Phrase("is over", "between a quantity and a number"),
    ">=": Phrase("is at least", "between a quantity and a number"),
}


def first_condition(prematch: bool) -> Comparison:
    return Comparison((("_HOMEADV_", 1),), "=", 1) if prematch else Comparison((("_MI_", 1),), ">=", 50)


class ConditionForm(QWidget):
    """One with sums or brackets cannot be laid out in rows, so it is shown as text."""

    def __init__(self, condition: Condition, prematch: bool, change: Callable[[Condition], object]) -> None:
        super().__init__()
        self._change = change
        self._known = {name: token for name, token in TOKENS.items() if token.prematch or not prematch}
        parts = condition.parts if isinstance(condition, Junction) else (condition,)
        self._word = condition.word if isinstance(condition, Junction) else "and"
        self._rows = [
            part
            for part in parts
            if isinstance(part, Comparison) and [times for _, times in part.terms] == [1] and abs(part.number) < _WIDEST
        ]
        if len(self._rows) < len(parts):
            self._text, self._refusal = field(tr("Condition"), str(condition)), note(kind="error")
            self._text.editingFinished.connect(self._parse)
            self.setLayout(column(self._text, self._refusal))
            return
        words = [("and", tr("All must hold")), ("or", tr("Any may hold"))]
        joined = disable_for(
            Picker(tr("Joined by"), words, lambda word: self._emit(self._rows, word), self._word),
            "" if len(self._rows) > 1 else tr("There is only one test."),
        )
        more = button(tr("Add a test"), lambda: self._emit([*self._rows, first_condition(prematch)]), icon="plus")
        self.setLayout(column(*map(self._row, range(len(self._rows))), row(joined, more, None), gap=4))

    def _row(self, index: int) -> QHBoxLayout:
        test = self._rows[index]
        name = test.terms[0][0]
        options = [(token.name, token.phrase()) for token in self._known.values()]
        token = Picker(tr("What to test"), options, lambda chosen: self._edit(index, "terms", ((chosen, 1),)), name)
        token.setSizeAdjustPolicy(token.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        token.setToolTip(as_tip(TOKENS[name].meaning()))
        sign = Picker(
            tr("Comparison"),
            [(sign, words()) for sign, words in _SIGNS.items()],
            partial(self._edit, index, "sign"),
            test.sign,
        )
        number = spinner(
            tr("Number"),
            min(-999, test.number),
            max(999, test.number),
            test.number,
            partial(self._edit, index, "number"),
        )
        drop = button(
            "",
            lambda: self._emit(self._rows[:index] + self._rows[index + 1 :]),
            "flat",
            "close",
            tr("Remove this test"),
        )
        return row(
            (token, 1),
            sign,
            number,
            disable_for(drop, "" if len(self._rows) > 1 else tr("A rule needs one test at least.")),
            gap=4,
        )

    def _edit(self, index: int, name: str, value: object) -> None:
        self._rows[index] = replace(self._rows[index], **{name: value})  # type: ignore[arg-type]
        self._emit(self._rows)

    def _emit(self, rows: list[Comparison], word: str = "") -> None:
        self._change(Junction(word or self._word, tuple(rows)) if len(rows) > 1 else rows[0])

    def _parse(self) -> None:
        if self._text.isModified():
            try:
                self._change(parse_condition(self._text.text(), self._known))
            except ConditionError as error:
                self._refusal.setText(str(error))
