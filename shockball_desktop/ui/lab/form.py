"""A strategy as a form, for those who would rather not see XML."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.domain.instructions import INSTRUCTIONS, TITLES, Choice, Duty
from shockball_desktop.domain.tactics import HIGHEST_THRESHOLD, LOWEST_THRESHOLD, Boost, Formation, Role, Style
from shockball_desktop.strategy.explanations import any_role
from shockball_desktop.strategy.model import AUTO, Action, Captain, Pick, Prematch, Strategy, Sub
from shockball_desktop.strategy.reader import HIGHEST_PRIORITY
from shockball_desktop.strategy.writer import write_strategy
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.lab.condition_form import ConditionForm, first_condition
from shockball_desktop.ui.widgets.kit import (
    Part,
    Picker,
    button,
    checkbox,
    column,
    disable_for,
    field,
    note,
    refill,
    row,
    spinner,
    titled,
)
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.words import as_tip

_Rule = Prematch | Action
_PICKS = {
    Pick.BEST: Phrase("Best", "which players"),
    Pick.WEAKEST: Phrase("Weakest", "which players"),
    Pick.FITTEST: Phrase("Fittest", "which players"),
    Pick.UNFITTEST: Phrase("Unfittest", "which players"),
}


class StrategyForm(QWidget):
    edited = Signal(str)
    """The whole file, written anew."""

    def __init__(self) -> None:
        super().__init__()
        self._strategy = Strategy("", "", 1, (Prematch(),), ())
        self._index = 0
        self.sid, self.description = field(tr("Short name")), field(tr("Description"))
        for name, box in (("sid", self.sid), ("description", self.description)):
            box.editingFinished.connect(partial(self._retitle, name))
        self.priority = spinner(tr("Priority"), 0, HIGHEST_PRIORITY, 1, lambda value: self._write(priority=value))
        self.priority.setToolTip(
            as_tip(tr("The higher it is, the more computer clubs use this strategy in a new career."))
        )
        self.rule: Picker[int] = Picker(tr("Rule"), [], self.show_rule)
        self.add_prematch = button(
            tr("Before"),
            lambda: self._add(Prematch(first_condition(True))),
            icon="plus",
            tip=tr("Add a rule for before the match."),
        )
        self.add_action = button(
            tr("During"),
            lambda: self._add(Action(first_condition(False), Style.ATTACK)),
            icon="plus",
            tip=tr("Add a rule for during the match."),
        )
        self.later = button(
            "", self._move_later, icon="arrow-down", tip=tr("Move it down. Later rules are tried first.")
        )
        self.remove = button(
            "",
            lambda: self._store(self._rules[: self._index] + self._rules[self._index + 1 :]),
            icon="delete",
            tip=tr("Remove this rule"),
        )
        self._body = column()
        self._shown = ""
        """The strategy that the controls were made for, as text."""
        top = row(
            *(
                (titled(box.accessibleName(), box), share)
                for box, share in ((self.sid, 1), (self.description, 2), (self.priority, 0))
            )
        )
        tools = row((self.rule, 1), self.add_prematch, self.add_action, self.later, self.remove, gap=4)
        self.setLayout(
            column(
                top,
                tools,
                self._body,
                (Showcase(symbol("strategy", "faint"), "faint"), 1),
                note(tr("The form rewrites the file, without its comments.")),
                gap=12,
            )
        )

    @property
    def _rules(self) -> list[_Rule]:
        return [*self._strategy.prematches, *self._strategy.actions]

    def draft_of(self, text: str) -> Strategy | None:
        """What the form holds, mistakes and all, if it is the form that wrote this text."""
        return self._strategy if write_strategy(self._strategy) == text else None

    def show_strategy(self, strategy: Strategy) -> None:
        self._strategy, text = strategy, write_strategy(strategy)
        if text == self._shown:
            return
        self._shown = text
        self.sid.setText(strategy.sid)
        self.description.setText(strategy.description)
        self.description.setCursorPosition(0)
        self.priority.blockSignals(True)
        self.priority.setValue(strategy.priority)
        self.priority.blockSignals(False)
        names = [tr("By default")] + [
            tr("Before the match, {number}", number=n) for n in range(1, len(strategy.prematches))
        ]
        names += [tr("During the match, {number}", number=n + 1) for n in range(len(strategy.actions))]
        self.rule.offer(enumerate(names))
        self.show_rule(self._index)

    def show_rule(self, index: int) -> None:
        rules = self._rules
        self._index = index = min(index, len(rules) - 1)
        self.rule.choose(index)
        rule, default = rules[index], tr("The default always comes first.") if index == 0 else ""
        disable_for(self.remove, default)
        disable_for(
            self.later,
            default
            or (
                ""
                if [type(later) for later in rules[index + 1 : index + 2]] == [type(rule)]
                else tr("It is the last of its kind.")
            ),
        )
        parts: list[Part] = []
        if rule.condition:
            parts.append(
                titled(
                    tr("If"), ConditionForm(rule.condition, isinstance(rule, Prematch), partial(self._set, "condition"))
                )
            )
        keep = tr("As by default") if isinstance(rule, Prematch) and index else tr("Not set")
        choices = (
            self._prematch_choices(rule, keep)
            if isinstance(rule, Prematch)
            else [self._choice(tr("Formation"), "formation", _labelled(Formation), keep)]
        )
        choices += [
            self._choice(tr("Style"), "style", _labelled(Style), keep),
            self._choice(tr("Boost"), "boost", _labelled(Boost), keep),
            self._choice(
                tr("Change at energy"),
                "threshold",
                _numbers(range(LOWEST_THRESHOLD, HIGHEST_THRESHOLD + 1, 5), rule.threshold),
                keep,
            ),
        ]
        choices += [self._instruction(rule, name, keep) for name in INSTRUCTIONS]
        if isinstance(rule, Prematch):
            choices += [self._duty(rule, role, keep) for role in Role]
            captains = [(Captain.LEADER, tr("The best leader")), (Captain.BEST, tr("The best player"))]
            choices.append(self._choice(tr("Captain"), "captain", captains, keep))
        parts.append(_grid(choices))
        if isinstance(rule, Action):
            parts += self._substitution(rule.sub)
        # Rebuilding would take the focus from the control that was just used, so it is put back by its place.
        controls = self._controls()
        focused = next((place for place, control in enumerate(controls) if control.hasFocus()), None)
        for control in controls:
            control.blockSignals(True)
            control.setProperty("gone", True)
        refill(self._body, *parts)
        if focused is not None and focused < len(controls := self._controls()):
            controls[focused].setFocus()

    def _controls(self) -> list[QWidget]:
        fixed = (
            self.sid,
            self.description,
            self.priority,
            self.rule,
            self.add_prematch,
            self.add_action,
            self.later,
            self.remove,
        )
        return [
            one
            for one in self.findChildren(QWidget)
            if one.accessibleName() and one not in fixed and not one.property("gone")
        ]

    def _choice(self, title: str, name: str, options: Iterable[tuple[Any, str]], keep: str) -> Picker[Any]:
        return Picker(
            title, [(None, keep), *options], partial(self._set, name), getattr(self._rules[self._index], name)
        )

    def _instruction(self, rule: _Rule, name: str, keep: str) -> Picker[Any]:
        def choose(chosen: Any) -> None:
            told = dict(rule.instructions) | {name: None if chosen == AUTO else chosen}
            self._set(
                "instructions",
                tuple((one, told[one]) for one in INSTRUCTIONS if one in told and (chosen or one != name)),
            )

        present = dict(rule.instructions)
        options = [(None, keep), (AUTO, tr("By the opponent")), *_labelled(INSTRUCTIONS[name])]
        return Picker(TITLES[name](), options, choose, (present[name] or AUTO) if name in present else None)

    def _duty(self, rule: Prematch, role: Role, keep: str) -> Picker[Any]:
        def choose(chosen: Duty | None) -> None:
            self._set(
                "duties", tuple((one, duty) for one, duty in (dict(rule.duties) | {role: chosen}).items() if duty)
            )

        return Picker(
            tr("Tell each {role}", role=role.label),
            [(None, keep), *_labelled(Duty)],
            choose,
            dict(rule.duties).get(role),
        )

    def _prematch_choices(self, rule: Prematch, keep: str) -> list[Picker[Any]]:
        def shape(place: int, title: str) -> Picker[Any]:
            def choose(chosen: Formation | None) -> None:
                shapes = (*rule.formations[:place], chosen, *rule.formations[place + 1 :])
                self._set("formations", tuple(dict.fromkeys(filter(None, shapes))))

            return Picker(title, [(None, keep), *_labelled(Formation)], choose, (*rule.formations, None, None)[place])

        fitness = self._choice(tr("Least energy"), "min_fitness", _numbers(range(0, 101, 10), rule.min_fitness), keep)
        disable_for(fitness, "" if rule.lineup else tr("Choose which players first."))
        players = self._choice(tr("Players"), "lineup", _picks(), keep)
        return [shape(0, tr("Formation")), shape(1, tr("Second choice")), players, fitness]

    def _substitution(self, sub: Sub | None) -> list[Part]:
        usual = Sub(Role.WING, Pick.BEST, (Role.WING,), Pick.UNFITTEST)
        switch = checkbox(
            tr("Make a substitution"), sub is not None, lambda on: self._set("sub", usual if on else None)
        )
        if sub is None:
            return [switch]
        pickers: list[Picker[Any]] = [
            Picker(
                tr("Bring on the"), _picks(), lambda pick: self._set("sub", replace(sub, pick_in=pick)), sub.pick_in
            ),
            Picker(
                tr("Role in"), _labelled(Role), lambda role: self._set("sub", replace(sub, role_in=role)), sub.role_in
            ),
            Picker(tr("For the"), _picks(), lambda pick: self._set("sub", replace(sub, pick_out=pick)), sub.pick_out),
            Picker(
                tr("Role out"),
                [
                    (roles, any_role(roles))
                    for roles in dict.fromkeys([sub.roles_out, *((role,) for role in Role), tuple(Role)])
                ],
                lambda roles: self._set("sub", replace(sub, roles_out=roles)),
            ),
        ]
        return [switch, _grid(pickers)]

    def _set(self, name: str, value: object) -> None:
        rules = self._rules
        rules[self._index] = replace(rules[self._index], **{name: value})  # type: ignore[arg-type]
        self._store(rules)

    def _add(self, rule: _Rule) -> None:
        self._index = len(self._strategy.prematches if isinstance(rule, Prematch) else self._rules)
        self._store([*self._rules, rule])

    def _move_later(self) -> None:
        rules = self._rules
        rules.insert(self._index + 1, rules.pop(self._index))
        self._index += 1
        self._store(rules)

    def _retitle(self, name: str) -> None:
        box = self.sid if name == "sid" else self.description
        if box.isModified():
            self._write(**{name: box.text()})

    def _store(self, rules: list[_Rule]) -> None:
        prematches = tuple(rule for rule in rules if isinstance(rule, Prematch))
        self._write(prematches=prematches, actions=tuple(rule for rule in rules if isinstance(rule, Action)))

    def _write(self, **changes: Any) -> None:
        self._strategy, self._shown = replace(self._strategy, **changes), ""
        self.edited.emit(write_strategy(self._strategy))


def _labelled(kind: Iterable[Role | Style | Boost | Formation | Choice]) -> list[tuple[Any, str]]:
    return [(member, member.label) for member in kind]


def _picks() -> list[tuple[Pick, str]]:
    return [(pick, name()) for pick, name in _PICKS.items()]


def _numbers(usual: range, present: int | None) -> list[tuple[int, str]]:
    return [(number, str(number)) for number in sorted({*usual} | ({present} if present is not None else set()))]


def _grid(pickers: list[Picker[Any]]) -> QGridLayout:
    grid = QGridLayout()
    for index, picker in enumerate(pickers):
        picker.setSizeAdjustPolicy(picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        grid.addLayout(titled(picker.accessibleName(), picker), *divmod(index, 3))
    return grid
