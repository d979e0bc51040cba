"""Choosing an exhibition match."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.files import strategy_files
from shockball_desktop.app.files.saves import saved_careers
from shockball_desktop.app.front.leagues import ClubChoice, League
from shockball_desktop.app.matches import exhibition
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.app.vocabulary import Options
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.front.choices import club_columns, difficulties
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    label,
    note,
    row,
    titled,
)
from shockball_desktop.ui.widgets.table import DataTable

_MOST_CAREERS = 30
_LEAGUE_SEED = 1
_BOTH = 2


class ExhibitionPage(QWidget):
    def __init__(self, watch: Callable[[Broadcast], object], back: Callable[[], object]) -> None:
        super().__init__()
        self._watch = watch
        self._league = self._standard = League.new(Options(_LEAGUE_SEED), strategy_files.strategy_library())
        latest = islice(saved_careers(), _MOST_CAREERS)
        careers = [(card.path, f"{card.name} · {card.path.stem}") for card in latest if not card.missing]
        self.league: Picker[Path | None] = Picker(
            tr("Clubs from"), [(None, tr("The exhibition league")), *careers], self._choose_league
        )
        sides = [(HOME, tr_in("side", "Home")), (AWAY, tr_in("side", "Away"))]
        self.lists: list[DataTable[ClubChoice]] = [DataTable(name, self._columns(), str) for _, name in sides]
        self.side: Segments[int] = Segments([*sides, (_BOTH, tr("Two players"))], lambda _: self._describe())
        self.difficulty = Picker(tr("Difficulty"), difficulties(self._league.rules), lambda _: self._describe())
        self.neutral = checkbox(tr("Neutral ground"), True, str)
        self.needs_winner = checkbox(tr("Play to a winner"), True, str, tr("A draw goes to extra time and penalties."))
        self.about, self.refusal = note(), note(kind="error")
        self.resume = button(tr("Resume the last one"), self._resume, icon="history")
        self.start = button(tr_in("a match", "Play"), self._confirm, "advance", "play")
        terms = row(
            titled(tr("Clubs from"), self.league),
            titled(tr("You coach"), self.side),
            titled(tr("Difficulty"), self.difficulty),
            column(self.neutral, self.needs_winner),
            (self.about, 1),
            gap=24,
        )
        cards = row(*(Card(table.accessibleName(), (table, 1)) for table in self.lists), gap=12)
        footer = row(button(tr("Back"), back, icon="arrow-left"), (self.refusal, 1), self.resume, self.start, gap=16)
        self.setLayout(column(label(tr("Exhibition"), "title"), (cards, 1), Card("", terms), footer, gap=12, margin=24))
        self._list_clubs()
        self._describe()

    def showEvent(self, _: QShowEvent) -> None:
        disable_for(self.resume, "" if exhibition.unfinished() else tr("No exhibition is unfinished."))

    def _columns(self) -> list[Column[ClubChoice]]:
        return [
            *club_columns(),
            Column(tr("Strategy"), lambda club: club.strategy, 100, colour=lambda _: "muted"),
        ]

    def _choose_league(self, path: Path | None) -> None:
        try:
            self._league = League.of_career(path) if path else self._standard
            self.refusal.clear()
        except ShockballError as error:
            self.refusal.setText(str(error))
            self._league = self._standard
            self.league.choose(None)
        self.difficulty.offer(difficulties(self._league.rules), self.difficulty.value)
        self._list_clubs()
        self._describe()

    def _list_clubs(self) -> None:
        clubs = sorted(self._league.clubs, key=lambda club: club.division)
        for table, club in zip(self.lists, clubs, strict=False):
            table.load(clubs)
            table.select(partial(lambda wanted, one: one is wanted, club))

    def _describe(self) -> None:
        two = tr("Two people take turns to call at this keyboard, the one with the ball first.") * (
            self.side.value == _BOTH
        )
        disable_for(self.difficulty, tr("The computer is not playing.") if two else "")
        self.about.setText(two or words.difficulty(self._league.rules.difficulty[self.difficulty.value], bidding=False))

    def _resume(self) -> None:
        if match := exhibition.unfinished():
            self._watch(match)

    def _confirm(self) -> None:
        if (earlier := exhibition.unfinished()) and earlier.tick:
            lost = tr("The last exhibition is unfinished, and will be lost.")
            ask(self, tr("Start a new one?"), lost, tr("Start"), self._start)
        else:
            self._start()

    def _start(self) -> None:
        home, away = (table.current for table in self.lists)
        if not (home and away):
            self.refusal.setText(tr("Select a club on each side."))
            return
        try:
            match = self._league.exhibition(
                home.id,
                away.id,
                side=None if self.side.value == _BOTH else self.side.value,
                difficulty=self.difficulty.value,
                neutral=self.neutral.isChecked(),
                needs_winner=self.needs_winner.isChecked(),
            )
        except ShockballError as error:
            self.refusal.setText(str(error))
            return
        self.refusal.clear()
        self._watch(match)
