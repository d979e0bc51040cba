"""Runs the strategy in the editor against others."""

from concurrent.futures import BrokenExecutor
from itertools import combinations

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from shockball_desktop.app.lab.tournament import Outcome, Tournament, Trial
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.commentary.commentator import Story
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.lab.charts import Tallies
from shockball_desktop.ui.widgets.kit import Picker, button, column, disable_for, label, note, row, spinner, titled

_EVERYONE, _ROUND_ROBIN = "*", "**"
_SIZES = (250, 1000, 4000, 10_000)


class Tester(QWidget):
    progressed = Signal()
    watch = Signal(object)

    def __init__(self, mods: tuple[Mod, ...]) -> None:
        super().__init__()
        self._mods = mods
        self.tested: Strategy | None = None
        """The version that the results are for."""
        self._strategy: Strategy | None = None
        self._others: dict[str, Strategy] = {}
        self._pairs: list[tuple[Strategy, Strategy]] = []
        self._tournament: Tournament | None = None
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._poll)
        self.opponent: Picker[str] = Picker(tr("Against"), [], lambda _: self._enable())
        self.opponent.setSizeAdjustPolicy(self.opponent.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.matches = Picker(
            tr("Matches each"), [(size, number(size)) for size in _SIZES], lambda _: self._enable(), _SIZES[1]
        )
        self.run = button(
            tr("Run"),
            lambda: self.cancel() if self.running else self._start(),
            "primary",
            tip=tr("Equal squads, on neutral ground, on every core."),
        )
        self.run.setMinimumWidth(84)
        self.sample = spinner(tr("Sample match"), 1, _SIZES[-1], 1)
        self.view = button(tr("Watch"), self._watch, icon="television-play", tip=tr("Watch this match of the run."))
        self.status, self.bar = note(), QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        settings = row(
            (titled(tr("Against"), self.opponent), 1), titled(tr("Matches each"), self.matches), column(None, self.run)
        )
        self.setLayout(
            column(settings, self.bar, row((self.status, 1), label(tr("Match"), "muted"), self.sample, self.view))
        )

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def offer(self, strategy: Strategy | None, others: dict[str, Strategy]) -> None:
        chosen = self.opponent.value if self.opponent.count() else None
        self._strategy, self._others = strategy, others
        self.opponent.offer(
            [
                (_EVERYONE, tr("All the others")),
                (_ROUND_ROBIN, tr("Round robin of all")),
                *((sid, sid) for sid in others),
            ],
            chosen,
        )
        self._enable()

    def tallies(self) -> Tallies:
        outcomes = self._tournament.outcomes if self._tournament else []
        return {
            (a.sid, b.sid): (outcome.wins, outcome.losses)
            for (a, b), outcome in zip(self._pairs, outcomes, strict=True)
        }

    def outcome(self) -> Outcome:
        """All the tested strategy's matches together."""
        total = Outcome()
        for (first, _), outcome in zip(self._pairs, self._tournament.outcomes if self._tournament else [], strict=True):
            if first is self.tested:
                total.add(outcome)
        return total

    def cancel(self) -> None:
        """What has been played so far stays on show."""
        if self._tournament and self.running:
            self._timer.stop()
            self._tournament.close()
            played = plural(
                "Played {played:,} of {n:,} match.",
                "Played {played:,} of {n:,} matches.",
                self._tournament.total,
                played=self._tournament.played,
            )
            self._enable(played)

    def _planned(self) -> list[tuple[Strategy, Strategy]]:
        ours, chosen = self._strategy, self.opponent.value
        if ours is None:
            return []
        if chosen in self._others:
            return [(ours, self._others[chosen])]
        rivals = [other for other in self._others.values() if other.sid != ours.sid]
        return list(combinations([ours, *rivals], 2)) if chosen == _ROUND_ROBIN else [(ours, rival) for rival in rivals]

    def _enable(self, status: str = "") -> None:
        broken = "" if self._planned() else tr("Mend the file's errors first.")
        self.run.setText(tr("Cancel") if self.running else tr("Run"))
        disable_for(self.run, "" if self.running else broken)
        disable_for(self.view, broken)
        if not self.running:
            self.status.setText(
                status
                or plural("{n:,} match in all.", "{n:,} matches in all.", len(self._planned()) * self.matches.value)
            )

    def _start(self) -> None:
        self.tested, self._pairs = self._strategy, self._planned()
        self._tournament = Tournament(
            # Each pairing has its own seed, so that their luck does not add up.
            [
                Trial(a.source, b.source, self.matches.value, seed, mods=self._mods)
                for seed, (a, b) in enumerate(self._pairs, 1)
            ]
        )
        self.bar.setRange(0, self._tournament.total)
        self._timer.start()
        self._enable()
        self._poll()

    def _poll(self) -> None:
        if tournament := self._tournament:
            try:
                tournament.poll()
            except BrokenExecutor:
                self.cancel()
                self.status.setText(tr("A worker process was stopped. Run the test again."))
                return
            self.bar.setValue(tournament.played)
            self.status.setText(
                tr("Playing: {played:,} of {total:,}", played=tournament.played, total=tournament.total)
            )
            if tournament.finished:
                self.cancel()
            self.progressed.emit()

    def _watch(self) -> None:
        first, second = self._planned()[0]
        match, _ = (
            Trial(first.source, second.source, mods=self._mods).bout().match(self.sample.value() - 1, explain=True)
        )
        self.watch.emit(Broadcast(match.finish().record(), Story(self.sample.value())))
