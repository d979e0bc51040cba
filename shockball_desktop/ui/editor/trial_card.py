"""Tries the editor's rules on a few thousand matches, and shows the sport's figures beside the standard ones."""

from concurrent.futures import BrokenExecutor

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QProgressBar

from shockball_desktop.app.editor.trial import GAP, MATCHES, RulesTrial
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.editor.history import History
from shockball_desktop.ui.widgets.kit import RIGHT, Card, button, column, label, note, refill


class TrialCard(Card):
    def __init__(self, history: History, under: tuple[Mod, ...]) -> None:
        self._history, self._under = history, under
        self._trial: RulesTrial | None = None
        self._tried: str | None = None
        self.run = button(tr("Try these rules"), lambda: self.cancel() if self._trial else self._start(), "primary")
        self.status, self._bar, self._figures = note(), QProgressBar(textVisible=False), column()
        super().__init__(tr("Trial"), self.run, self._bar, self._figures, self.status, None, width=340)
        self._bar.setAccessibleName(tr("Progress"))
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._poll)
        self.refresh()

    def refresh(self) -> None:
        method = tr(
            "Equal squads play {matches:,} matches under your rules, and as many under the standard ones. The better "
            "squad has every skill {gap} higher.",
            matches=MATCHES,
            gap=GAP,
        )
        stale = self._tried not in (None, self._history.draft.rules)
        self.status.setText(tr("You have changed the rules since this trial.") if stale else method)
        self.run.setText(tr("Cancel") if self._trial else tr("Try these rules"))
        self._bar.setVisible(self._trial is not None)

    def cancel(self) -> None:
        if self._trial:
            self._timer.stop()
            self._trial.tournament.close()
            self._trial = None
            self.refresh()

    def _start(self) -> None:
        # Taking the focus brings in a rule that is still being typed.
        self.run.setFocus()
        rules = self._history.draft.rules
        try:
            self._trial = RulesTrial((*self._under, Mod(tr("Rules"), rules)))
        except Refusal as refusal:
            self.status.setText(str(refusal))
            return
        self._tried = rules
        refill(self._figures)
        self._bar.setRange(0, self._trial.tournament.total)
        self._bar.setValue(0)
        self._timer.start()
        self.refresh()

    def _poll(self) -> None:
        if (trial := self._trial) is None:
            return
        try:
            trial.tournament.poll()
        except BrokenExecutor:
            self.cancel()
            self.status.setText(tr("The trial was stopped from outside the game. Try it again."))
            return
        self._bar.setValue(trial.tournament.played)
        if trial.tournament.finished:
            table = QGridLayout()
            table.setColumnStretch(0, 1)
            refill(self._figures, table)
            for line, cells in enumerate([("", tr("Yours"), tr("Standard")), *trial.figures()]):
                for place, text in enumerate(cells):
                    shown = label(text, ("muted", "strong", "")[place] if line else "heading")
                    if place:
                        shown.setAlignment(RIGHT)
                    table.addWidget(shown, line, place)
            self.cancel()
