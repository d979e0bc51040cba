"""The Lab: a strategy's file on the left; its meaning and its results on the right."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.files import folders, strategy_files
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.lab.experiment import Experiment, Gain
from shockball_desktop.app.lab.real_squads import Rival, Rivals
from shockball_desktop.app.lab.tournament import Outcome, rule_counts
from shockball_desktop.domain.errors import ShockballError, refusal_of
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.explanations import describe
from shockball_desktop.strategy.markup import read_text
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.reader import Reading, read_strategy
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui.lab.charts import HeatMap, WinRates
from shockball_desktop.ui.lab.editor import SEVERITY_COLOURS, StrategyEditor
from shockball_desktop.ui.lab.form import StrategyForm
from shockball_desktop.ui.lab.tester import Tester
from shockball_desktop.ui.theme import hex_of
from shockball_desktop.ui.widgets.dialogs import ask, complain, open_folder
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    button,
    column,
    disable_for,
    label,
    note,
    panel,
    rich_text,
    row,
    scrolling,
)
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.widgets.tabs import Tabs
from shockball_desktop.ui.words import adding_up, hyperlink

_NEW = ""
"""Stands for the path of a strategy that has never been saved."""
_CLUB = "club:"
"""With a sid, stands for the path of the club's strategy, when only the save has that version."""
_PROBLEMS_SHOWN = 3


def _coloured(gain: Gain) -> str:
    colour = "muted" if not gain.is_clear else "good" if gain.points > 0 else "bad"
    return f"<span style='color: {hex_of(colour)}'>{escape(gain.words())}</span>"


class Workbench(QWidget):
    watch = Signal(object)

    def __init__(
        self,
        settings: Settings,
        adopt: Callable[[Strategy], object] | None = None,
        mods: tuple[Mod, ...] = (),
        find_rivals: Callable[[Rivals], list[Rival]] | None = None,
    ) -> None:
        """Within a career, its tests are played under that career's mods, and can use its squads."""
        super().__init__()
        self._settings = settings
        self._file, self._on_disk = _NEW, ""
        self._adopt = adopt
        self._clubs_own: Strategy | None = None
        self._clubs_file: str | None = None
        self._untouched = ""
        """The last new strategy, as New or Copy made it."""
        self._others: dict[str, Strategy] = {}
        self.reading = Reading(_NEW, None, ())
        self.files: Picker[str] = Picker(tr("Strategy file"), [], self._open)
        self.editor, self.form, self.tester = StrategyEditor(), StrategyForm(), Tester(mods, find_rivals)
        self.verdict = note(kind="")
        self.rates, self.heat = WinRates(), HeatMap()
        self.rules, self.problems = (
            rich_text("", lambda index: self._go_to_rule(int(index))),
            rich_text("", lambda line: self._go_to_line(int(line))),
        )
        self.new = button(tr("New"), lambda: self._draft(strategy_files.TEMPLATE), icon="plus")
        self.copy = button(
            tr("Copy"),
            lambda: self._draft(self.editor.toPlainText()),
            icon="content-copy",
            tip=tr("Start your own from this one."),
        )
        self.revert = button(
            "", lambda: self.editor.replace_text(self._on_disk), icon="undo", tip=tr("Go back to the saved file")
        )
        self.save = button(tr("Save"), self._save, icon="content-save")
        tip = tr("Save it if it has changed, and hand it to your match-day assistant.")
        self.adopt = button(tr("Use for my club"), self._save_and_adopt, "primary", tip=tip)
        folder = button(
            "",
            lambda: open_folder(self, folders.strategies_folder()),
            icon="folder-open",
            tip=tr("Open your strategies folder"),
        )
        self.views = Tabs(file=(tr("File"), self.editor), form=(tr_in("to fill in", "Form"), scrolling(self.form)))
        self.results = Tabs(
            rules=(tr("Rules"), scrolling(panel(column(self.rules, (Showcase(symbol("flask", "faint"), "faint"), 1))))),
            rates=(tr("Win rates"), scrolling(panel(column(note(self.rates.accessibleName()), (self.rates, 1))))),
            heat=(tr("Heat map"), scrolling(self.heat)),
        )
        self.header = row(
            label(tr("Lab"), "title"),
            self.files,
            self.new,
            self.copy,
            folder,
            None,
            self.revert,
            self.save,
            self.adopt,
        )
        panes = row(
            (Card("", (self.views, 1), self.problems), 6),
            (Card("", self.tester, self.verdict, (self.results, 1)), 5),
            gap=12,
        )
        self.setLayout(column(self.header, (panes, 1), gap=12))
        self.adopt.setVisible(adopt is not None)

        self._pause = QTimer(self, interval=250, singleShot=True)
        self._pause.timeout.connect(self._read)
        self.editor.textChanged.connect(self._pause.start)
        self.views.turn_to("form" if self._settings.lab_form else "file")
        self.views.tabBarClicked.connect(self._remember_view)
        self.form.edited.connect(self._take_form)
        self.tester.progressed.connect(self._show_results)
        self.tester.run.clicked.connect(self._turn_to_results)
        self.tester.watch.connect(self.watch)

    def refresh(self, clubs_own: Strategy | None = None) -> None:
        """Look at the folders again. It first opens the latest unsaved work, or else the user's club's strategy."""
        self._clubs_own = clubs_own
        self.tester.forget_rivals()
        if self._pause.isActive():
            self._read()
        first = not self.files.count()
        files = self._list_files()
        wanted = [*reversed(self._settings.drafts), self._clubs_file] if first else [self._file, self._clubs_file]
        self._open(next((file for file in wanted if file in files), files[0]))

    def hideEvent(self, _: QHideEvent) -> None:
        if self._pause.isActive():
            self._read()

    def _list_files(self) -> list[str]:
        library = strategy_files.strategy_library()
        self._others = library.strategies
        names = {
            one.file: one.strategy.sid if one.strategy else tr("{file} (broken)", file=Path(one.file).name)
            for one in library.readings
        }
        if own := self._clubs_own:
            same = (one.file for one in library.readings if one.strategy and one.strategy.source == own.source)
            self._clubs_file = next(same, _CLUB + own.sid)
            in_use = tr("{sid} (in use)", sid=own.sid)
            names[self._clubs_file] = (
                in_use if self._clubs_file in names else tr("{sid} (your club's copy)", sid=own.sid)
            )
        names |= {file: tr("{name} (edited)", name=names[file]) for file in self._settings.drafts if file in names}
        if _NEW in self._settings.drafts:
            names = {_NEW: tr("(not saved yet)"), **names}
        self.files.offer(names.items(), self._file)
        return list(names)

    def _open(self, file: str) -> None:
        if self._pause.isActive():
            self._read()
        self._file = file
        self.files.choose(file)
        try:
            path, own = self._path(), self._clubs_own
            self._on_disk = read_text(path) if path else own.source if file and own else ""
        except ShockballError as error:
            self._on_disk = f"<!-- {error} -->"
        text = self._settings.drafts.get(file, self._on_disk)
        if text != self.editor.toPlainText():
            self.editor.setPlainText(text)
        if file not in self._settings.drafts:
            # Qt tidies some characters, and that is not an edit.
            self._on_disk = self.editor.toPlainText()
        if read_strategy(text).strategy is None:
            self.views.turn_to("file")
        self._read()

    def _remember_view(self, index: int) -> None:
        self._settings.lab_form = self.views.widget(index) is not self.editor

    def _draft(self, source: str) -> None:
        """There is one unsaved strategy at a time, so it asks before it replaces any work."""
        self._read()
        if self._settings.drafts.get(_NEW, "") in ("", self._untouched):
            self._replace_draft(source)
        else:
            consequence = tr("The Lab keeps one strategy that has never been saved. To keep yours, cancel and save it.")
            ask(
                self,
                tr("Replace your unsaved strategy?"),
                consequence,
                tr("Replace it"),
                lambda: self._replace_draft(source),
            )

    def _replace_draft(self, source: str) -> None:
        self._settings.drafts.setdefault(_NEW, source)
        self._list_files()
        self._open(_NEW)
        self._take_form(strategy_files.with_unused_sid(source))
        self._untouched = self.editor.toPlainText()

    def _take_form(self, text: str) -> None:
        self.editor.replace_text(text)
        self._read()

    def _read(self) -> None:
        self._pause.stop()
        text = self.editor.toPlainText()
        self._keep_draft(text)
        self.reading = reading = read_strategy(text)
        strategy, broken = reading.strategy, "" if reading.strategy else tr("Mend the file's errors first.")
        self.editor.mark(reading.problems)
        lines = [
            f"{hyperlink(tr('Line {line}', line=one.line), str(one.line), SEVERITY_COLOURS[one.severity])}: "
            f"{escape(one.cause)} {escape(one.remedy)}"
            for one in reading.problems[:_PROBLEMS_SHOWN]
        ]
        if len(reading.problems) > _PROBLEMS_SHOWN:
            lines.append(plural("…and {n} more.", "…and {n} more.", len(reading.problems) - _PROBLEMS_SHOWN))
        unchanged = tr("Nothing has changed.") if text == self._on_disk else ""
        clash = (
            refusal_of(lambda: strategy_files.strategy_path(strategy, self._path()))
            if strategy and not unchanged
            else ""
        )
        if clash:
            way_out = escape(" ".join([clash, tr("Or press Copy, which renames it for you.")]))
            lines.append(f"<span style='color: {hex_of('warn')}'>{way_out}</span>")
        self.problems.setText("<br>".join(lines) or tr("No problems."))
        if strategy and unchanged and self._file.startswith(_CLUB):
            disable_for(self.save, refusal_of(lambda: strategy_files.strategy_path(strategy, None)))
        else:
            disable_for(self.save, broken or unchanged or clash)
        disable_for(self.revert, unchanged or ("" if self._file else tr("It has never been saved.")))
        disable_for(self.adopt, broken or ("" if self._clubs_own else tr("You do not own a club.")) or clash)
        # A mistake made in the form, such as a bad name, must be mendable in the form.
        shown = strategy or self.form.draft_of(text)
        disable_for(self.form, "" if shown else broken)
        if shown:
            self.form.show_strategy(shown)
        saved = read_strategy(self._on_disk).strategy if self._on_disk and not unchanged else None
        self.tester.offer(strategy, saved, self._others)
        self._show_results()

    def _keep_draft(self, text: str) -> None:
        drafts = self._settings.drafts
        was_draft = self._file in drafts
        if drafts.get(self._file, self._on_disk) != text:
            drafts[self._file] = text
            if self._file and text == self._on_disk:
                del drafts[self._file]
            self._settings.save()
            if was_draft != (self._file in drafts):
                self._list_files()

    def _path(self) -> Path | None:
        return Path(self._file) if self._file and not self._file.startswith(_CLUB) else None

    def _save_and_adopt(self) -> None:
        """Saved first, so that the club never runs a strategy that the Lab could lose."""
        self._read()
        saved = self.editor.toPlainText() == self._on_disk or self._save()
        if saved and self._adopt and self.reading.strategy:
            self._adopt(self.reading.strategy)

    def _save(self) -> bool:
        self._read()
        try:
            path = strategy_files.save_strategy(self.reading.require(), self._path())
        except ShockballError as error:
            complain(self, error)
            return False
        self._settings.drafts.pop(self._file, None)
        self._settings.save()
        self._list_files()
        self._open(str(path))
        return True

    def _turn_to_results(self) -> None:
        tester = self.tester
        self.results.turn_to("rules" if tester.weigh.isChecked() else "heat" if tester.is_round_robin else "rates")

    def _show_results(self) -> None:
        strategy, last = self.reading.strategy, self.tester.experiment
        for chart in (self.rates, self.heat):
            chart.show_tallies(*((last.strategy.sid, last.tallies()) if last else ("", {})))
        current = last if last and strategy and last.strategy.source == strategy.source else None
        self.verdict.setText(self._last_run(last, is_current=last is current) if last else "")
        self.verdict.setVisible(last is not None)
        if strategy is None:
            self.rules.setText(tr("Each rule is shown here in plain words, once the file has no errors."))
            return
        outcome = current.outcome() if current else Outcome()
        paragraphs = []
        for index, (line, meaning, times) in enumerate(rule_counts(strategy, outcome)):
            used = tr("Line {line}", line=line)
            if outcome.scores:
                used = plural(
                    "Line {line} · used in {share:.0%} of {n:,} match",
                    "Line {line} · used in {share:.0%} of {n:,} matches",
                    len(outcome.scores),
                    line=line,
                    share=times / len(outcome.scores),
                )
            worth = current.worth(index) if current else None
            lines = [hyperlink(used, str(index)), escape(meaning), *([_coloured(worth)] if worth else [])]
            paragraphs.append(f"<p>{'<br>'.join(lines)}</p>")
        order = tr("Rules are tried from last to first. At most one fires each minute, and each once a match.")
        self.rules.setText("".join(paragraphs) + f"<p style='color: {hex_of('muted')}'>{escape(order)}</p>")

    def _last_run(self, run: Experiment, *, is_current: bool) -> str:
        outcome, lines = run.outcome(), []
        if played := len(outcome.scores):
            won, drew, lost = adding_up([count / played for count in (outcome.wins, outcome.draws, outcome.losses)])
            result = Phrase("Last run ({against}): {sid} won {won:.0%}, drew {drew:.0%} and lost {lost:.0%}.")
            lines.append(result(against=self.tester.met, sid=run.strategy.sid, won=won, drew=drew, lost=lost))
        if is_current and self.editor.toPlainText() != self._on_disk and (gain := run.gain_on_saved()):
            lines.append(tr("Your change, against the saved file: {result}", result=gain.words()))
        return "\n".join(lines)

    def _go_to_rule(self, index: int) -> None:
        if self.views.name == "form":
            self.form.show_rule(index)
        elif strategy := self.reading.strategy:
            self._go_to_line(describe(strategy)[index][0])

    def _go_to_line(self, line: int) -> None:
        self.views.turn_to("file")
        self.editor.go_to_line(line)
