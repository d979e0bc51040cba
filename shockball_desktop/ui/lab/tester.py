"""Runs the strategy in the editor against others."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from itertools import combinations

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from shockball_desktop.app.lab.experiment import Experiment, Pairing, planned_trials
from shockball_desktop.app.lab.real_squads import Rival, Rivals
from shockball_desktop.app.lab.tournament import Trial
from shockball_desktop.app.matches.broadcast import Badge, Broadcast
from shockball_desktop.match.story import Story
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, plural, tr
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

_EVERYONE, _ROUND_ROBIN, RANKING = "*", "**", "***"
_SIZES = (250, 1000, 4000, 10_000)
_REAL = {
    Rivals.NEXT: Phrase("Your next opponent"),
    Rivals.HOME: Phrase("Your division, at home"),
    Rivals.AWAY: Phrase("Your division, away"),
}


class Tester(QWidget):
    progressed = Signal()
    watch = Signal(object)

    def __init__(self, mods: tuple[Mod, ...], find_rivals: Callable[[Rivals], list[Rival]] | None) -> None:
        super().__init__()
        self.experiment: Experiment | None = None
        """The one whose results are on show."""
        self.met = ""
        """Whom it was against."""
        self._mods, self._find_rivals = mods, find_rivals
        self._rivals: dict[Rivals, list[Rival]] = {}
        self._strategy: Strategy | None = None
        self._saved: Strategy | None = None
        self._others: dict[str, Strategy] = {}
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._poll)
        self.opponent: Picker[str] = Picker(tr("Against"), [], lambda _: self._enable())
        self.opponent.setSizeAdjustPolicy(self.opponent.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.matches = Picker(
            tr("Matches each"), [(size, number(size)) for size in _SIZES], lambda _: self._enable(), _SIZES[1]
        )
        self.weigh = checkbox(
            tr("Find what each rule is worth"),
            False,
            lambda _: self._enable(),
            tr("Plays the same matches again without each rule in turn, so it takes longer."),
        )
        self.run = button(tr("Run"), lambda: self.cancel() if self.running else self._start(), "primary")
        self.run.setMinimumWidth(84)
        self.sample = spinner(tr("Sample match"), 1, _SIZES[-1], 1)
        self.view = button(tr("Watch"), self._watch, icon="television-play", tip=tr("Watch this match of the run."))
        self.status, self.bar = note(), QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        settings = row(
            (titled(tr("Against"), self.opponent), 1), titled(tr("Matches each"), self.matches), column(None, self.run)
        )
        sample = row((self.status, 1), label(tr("Match"), "muted"), self.sample, self.view)
        self.setLayout(column(settings, self.weigh, self.bar, sample))

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def is_round_robin(self) -> bool:
        return self.opponent.value == _ROUND_ROBIN

    def offer(self, strategy: Strategy | None, saved: Strategy | None, others: dict[str, Strategy]) -> None:
        """`saved` is the version of it that is on disk, if that is different."""
        chosen = self.opponent.chosen
        self._strategy, self._saved, self._others = strategy, saved, others
        self.opponent.offer(
            [
                (_EVERYONE, tr("All the others")),
                (_ROUND_ROBIN, tr("Round robin of all")),
                *((which.value, name()) for which, name in _REAL.items() if self._find_rivals),
                *([(RANKING, tr("Next opponent: rank all"))] if self._find_rivals else []),
                *((sid, sid) for sid in others),
            ],
            chosen,
        )
        self._enable()

    def forget_rivals(self) -> None:
        """The career has moved on."""
        self._rivals = {}

    def cancel(self) -> None:
        """What has been played so far stays on show."""
        if self.experiment and self.running:
            tournament = self.experiment.tournament
            self._timer.stop()
            tournament.close()
            played = plural(
                "Played {played:,} of {n:,} match.",
                "Played {played:,} of {n:,} matches.",
                tournament.total,
                played=tournament.played,
            )
            self._enable(played)

    def _planned(self) -> list[Pairing]:
        """Each pairing has its own seed, so that their luck does not add up."""
        ours, chosen, count = self._strategy, self.opponent.value, self.matches.value
        if ours is None:
            return []
        if chosen in _REAL:
            return [
                Pairing(
                    ours.sid, one.name, Trial(ours.source, one.strategy, count, seed, mods=self._mods, real=one.match)
                )
                for seed, one in enumerate(self._real(Rivals(chosen)), 1)
            ]
        rivals = [other for other in self._others.values() if other.sid != ours.sid]
        if chosen == RANKING:
            return [
                Pairing(a.sid, one.name, Trial(a.source, one.strategy, count, mods=self._mods, real=one.match))
                for one in self._real(Rivals.NEXT)
                for a in (ours, *rivals)
            ]
        if chosen in self._others:
            rivals = [self._others[chosen]]
        pairs = combinations([ours, *rivals], 2) if self.is_round_robin else ((ours, rival) for rival in rivals)
        return [
            Pairing(a.sid, b.sid, Trial(a.source, b.source, count, seed, mods=self._mods))
            for seed, (a, b) in enumerate(pairs, 1)
        ]

    def _badges(self) -> list[Badge]:
        """Those of the sample match, if it has real squads."""
        chosen = Rivals.NEXT if self.opponent.value == RANKING else self.opponent.value
        return self._real(Rivals(chosen))[0].badges if chosen in _REAL else []

    def _real(self, which: Rivals) -> list[Rival]:
        if which not in self._rivals:
            self._rivals[which] = self._find_rivals(which) if self._find_rivals else []
        return self._rivals[which]

    def _enable(self, status: str = "") -> None:
        pairings = self._planned()
        barred = "" if pairings else tr("You have no such match to play.")
        barred = barred if self._strategy else tr("Mend the file's errors first.")
        self.run.setText(tr("Cancel") if self.running else tr("Run"))
        disable_for(self.run, "" if self.running else barred)
        disable_for(self.view, barred)
        if not self.running:
            self.status.setText(status or barred or self._summary(pairings))

    def _summary(self, pairings: list[Pairing]) -> str:
        trials = planned_trials(self._strategy, pairings, self.weigh.isChecked(), self._saved) if self._strategy else []
        if self.opponent.value in (Rivals.NEXT, RANKING):
            squads = tr("Your squad meets {club}, as both are likely to be on the day.", club=pairings[0].second)
        elif self.opponent.value in _REAL:
            squads = tr("Your squad meets each of theirs, with everyone fit and rested.")
        else:
            squads = tr("Equal squads meet on neutral ground.")
        return " ".join(
            [plural("{n:,} match in all.", "{n:,} matches in all.", len(trials) * self.matches.value), squads]
        )

    def _start(self) -> None:
        if self._strategy:
            pairings = self._planned()
            self.met = pairings[0].second if len({one.second for one in pairings}) == 1 else self.opponent.currentText()
            self.experiment = Experiment(self._strategy, pairings, weigh=self.weigh.isChecked(), saved=self._saved)
            self.bar.setRange(0, self.experiment.tournament.total)
            self._timer.start()
            self._enable()
            self._poll()

    def _poll(self) -> None:
        if self.experiment:
            tournament = self.experiment.tournament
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
        match, _ = self._planned()[0].trial.bout().match(self.sample.value() - 1, explain=True)
        broadcast = Broadcast(match.finish().record(), Story(self.sample.value()))
        broadcast.badges = self._badges()
        self.watch.emit(broadcast)
