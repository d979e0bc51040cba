"""Choosing the coach's clock: off, a preset, or every setting by hand."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict

from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSpinBox, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.domain.clocks import LONGEST_TIME, MOST_BREAKS, AtGameLimit, AtLimit
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.match.calling.clock import ClockRules, Phase, PhaseRules, clock_from, presets
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr, tr_in
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import (
    Picker,
    button,
    checkbox,
    column,
    disable_for,
    label,
    note,
    row,
    spinner,
    titled,
)
from shockball_desktop.ui.words import duration

FREE, CUSTOM = "free", "custom"
_PRESET_NAMES = {
    "blitz": Phrase("Blitz"),
    "hard-limits": Phrase("Hard limits"),
    "chess-clock": Phrase("Chess clock"),
    "tournament": Phrase("Tournament"),
    "tournament-capped": Phrase("Tournament, capped"),
}
AT_LIMIT = {
    AtLimit.NOTHING: Phrase("Nothing: the clock goes negative"),
    AtLimit.WARNING: Phrase("A warning"),
    AtLimit.TIME_OUT: Phrase("A time-out that the opponent may claim"),
    AtLimit.AUTOMATIC_CALL: Phrase("An automatic call"),
}
AT_GAME_LIMIT = {
    AtGameLimit.NOTHING: Phrase("Nothing"),
    AtGameLimit.AUTOMATIC_CHANGES: Phrase("Automatic changes, then the turn ends"),
    AtGameLimit.END_TURN: Phrase("The turn ends at once"),
    AtGameLimit.FORFEIT: Phrase("Forfeit"),
}
_THEN_AT_LIMIT = {
    AtLimit.NOTHING: Phrase("Then the clock goes negative"),
    AtLimit.WARNING: Phrase("Then a warning"),
    AtLimit.TIME_OUT: Phrase("Then a time-out that the opponent may claim"),
    AtLimit.AUTOMATIC_CALL: Phrase("Then an automatic call"),
}
_THEN_AT_GAME_LIMIT = {
    AtGameLimit.NOTHING: Phrase("Then nothing happens"),
    AtGameLimit.AUTOMATIC_CHANGES: Phrase("Then changes are automatic, and the turn ends"),
    AtGameLimit.END_TURN: Phrase("Then the turn ends at once"),
    AtGameLimit.FORFEIT: Phrase("Then you forfeit"),
}


class ClockChoice(QWidget):
    """The choice is kept in the settings for the next match."""

    def __init__(self, ruleset: Ruleset, settings: Settings) -> None:
        super().__init__()
        self._ruleset, self._presets = ruleset, presets(ruleset)
        self._settings = settings
        self.on = checkbox(tr("Coach's clock"), False, lambda on: self._choose("blitz" if on else FREE))
        named = [(key, _PRESET_NAMES[key]() if key in _PRESET_NAMES else key) for key in self._presets]
        self.preset = Picker(tr("Clock"), [(FREE, tr("Free: no clocks")), *named, (CUSTOM, tr("Custom"))], self._choose)
        self.edit = button(tr("Edit…"), self._edit, icon="pencil", tip=tr("Make a clock of your own from this one."))
        self.about = note()
        self.setLayout(row(self.on, self.preset, self.edit, (self.about, 1), gap=12))
        self._show()

    @property
    def rules(self) -> ClockRules | None:
        if self._settings.clock == CUSTOM:
            with suppress(Refusal, TypeError, ValueError):
                return clock_from(self._ruleset, self._settings.custom_clock)
            return self._presets["blitz"]
        return self._presets.get(self._settings.clock)

    def _choose(self, preset: str) -> None:
        self._settings.set("clock", preset)
        self._show()

    def _show(self) -> None:
        rules = self.rules
        self.on.setChecked(rules is not None)
        self.preset.choose(self._settings.clock)
        self.about.setText(_summary(rules) if rules else tr("Take as long as you like."))

    def _edit(self) -> None:
        def keep() -> None:
            self._settings.custom_clock = asdict(form.rules())
            self._choose(CUSTOM)

        def check() -> None:
            form.refusal.setText(reason := refusal_of(form.rules))
            disable_for(box.findChildren(QAbstractButton)[-1], reason)

        form = ClockForm(self.rules or self._presets["blitz"], check)
        box = dialog(self, tr("Your own clock"), form, confirm=(tr("Use this clock"), keep))


class ClockForm(QWidget):
    def __init__(self, rules: ClockRules, changed: Callable[[], object]) -> None:
        super().__init__()

        def seconds(name: str, value: float | None, *, optional: bool = False) -> QSpinBox:
            made = spinner(name, 0, LONGEST_TIME, int(value or 0), lambda _: changed())
            made.setSuffix(" " + tr_in("seconds", "s"))
            made.setSpecialValueText(tr("None") if optional else "")
            return made

        self._times = {
            "game_limit": seconds(tr("Game limit"), rules.game_limit, optional=True),
            "extra_limit": seconds(tr("More in extra time"), rules.extra_limit),
            "buffer": seconds(tr("Buffer"), rules.buffer),
            "extra_buffer": seconds(tr("More buffer in extra time"), rules.extra_buffer),
            "breaks": spinner(tr("Breaks"), 0, MOST_BREAKS, rules.breaks),
            "break_length": seconds(tr("Length of a break"), rules.break_length),
        }
        whole = QGridLayout()
        for index, box in enumerate(self._times.values()):
            whole.addLayout(titled(box.accessibleName(), box), index % 2, index // 2)
        phases = QGridLayout()
        for place, heading in enumerate((tr("Phase"), "", tr("Free time"), tr("Maximum"))):
            phases.addWidget(label(heading, "heading"), 0, place)
        self._phases = {}
        for line, phase in enumerate(Phase, 1):
            name, own = phase.label, rules.of(phase)
            self._phases[phase] = controls = (
                checkbox(tr("Draws on the buffer"), own.buffer, lambda _: changed()),
                seconds(tr("{phase}: free time", phase=name), own.free),
                seconds(tr("{phase}: maximum", phase=name), own.maximum, optional=True),
            )
            controls[0].setAccessibleName(tr("{phase}: draws on the buffer", phase=name))
            for place, control in enumerate((label(name, "strong"), *controls)):
                phases.addWidget(control, line, place)
        self._at_limit = Picker(
            tr("At a phase's limit"), [(key, text()) for key, text in AT_LIMIT.items()], str, rules.at_limit
        )
        self._at_game_limit = Picker(
            tr("At the game limit"), [(key, text()) for key, text in AT_GAME_LIMIT.items()], str, rules.at_game_limit
        )
        self.refusal = note(kind="error")
        policies = row(*(titled(one.accessibleName(), one) for one in (self._at_limit, self._at_game_limit)))
        self.setLayout(column(whole, phases, policies, self.refusal, gap=16))

    def rules(self) -> ClockRules:
        times = {name: box.value() for name, box in self._times.items()}
        phases = {
            phase.value: asdict(PhaseRules(buffer.isChecked(), free.value(), most.value() or None))
            for phase, (buffer, free, most) in self._phases.items()
        }
        policies = {"at_limit": self._at_limit.value, "at_game_limit": self._at_game_limit.value}
        return ClockRules.read({**times, "game_limit": times["game_limit"] or None, **phases, **policies})


def _summary(rules: ClockRules) -> str:
    turn, parts = rules.turn, []
    if turn.buffer and turn.free:
        parts.append(tr("{time} free a turn", time=duration(turn.free)))
    if turn.buffer and rules.buffer != rules.game_limit:
        parts.append(tr("A buffer of {time}", time=duration(rules.buffer)))
    if turn.maximum is not None:
        parts.append(tr("At most {time} a turn", time=duration(turn.maximum)))
    if rules.game_limit is not None:
        parts.append(tr("{time} for the match", time=duration(rules.game_limit)))
    then = _THEN_AT_LIMIT[rules.at_limit] if rules.game_limit is None else _THEN_AT_GAME_LIMIT[rules.at_game_limit]
    return " · ".join([*(parts or [tr("No limit on a turn")]), then()])
