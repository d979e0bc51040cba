"""Choosing a saved career."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from shockball_desktop.app import places
from shockball_desktop.app.career import Career, open_career
from shockball_desktop.app.shelf import SaveCard, saved_careers
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import Card, button, column, label, note, row, unless
from shockball_desktop.ui.widgets.table import Table
from shockball_desktop.ui.words import tr


class LoadPage(QWidget):
    def __init__(self, begin: Callable[[Career], object], back: Callable[[], object]) -> None:
        super().__init__()
        self._begin = begin
        listed: list[Column[SaveCard]] = [
            Column(tr("Career"), lambda card: card.who, link=lambda card: str(card.path)),
            Column(tr("Date"), lambda card: card.when, 420),
            Column(tr("File"), lambda card: card.path.name, colour=lambda _: "muted"),
            Column(
                tr("Last played"),
                lambda card: card.modified,
                160,
                Look.NUMBER,
                text=lambda card: f"{datetime.fromtimestamp(card.modified):%Y-%m-%d %H:%M}",
            ),
        ]
        self.table: Table[SaveCard] = Table(
            tr("Saved careers"),
            listed,
            self.open_file,
            tr("Careers save themselves as you play, and will be listed here."),
        )
        self.table.load(saved_careers())
        self.table.select(lambda card: card is self.table.rows[0])
        self.refusal = note(kind="error")
        self.open = button(tr("Open"), lambda: self.open_file(str(self.table.selection[0].path)), "advance", "play")
        self.table.picked.connect(self._enable)
        self._enable()
        other = button(tr("Open another file…"), self._browse, icon="folder-open")
        footer = row(button(tr("Back"), back, icon="arrow-left"), other, (self.refusal, 1), self.open, gap=16)
        self.setLayout(
            column(
                label(tr("Load"), "title"),
                (Card("", (self.table, 1), note(str(places.saves_folder()))), 1),
                footer,
                gap=12,
                margin=24,
            )
        )

    def open_file(self, path: str) -> None:
        try:
            self._begin(open_career(Path(path)))
        except ShockballError as error:
            self.refusal.setText(str(error))

    def _enable(self) -> None:
        unless(self.open, "" if self.table.current else tr("Select a career first."))

    def _browse(self) -> None:
        path, _ = QFileDialog.getOpenFileName(
            self, tr("Open a career"), str(places.saves_folder()), tr("Careers (*.db);;All files (*)")
        )
        if path:
            self.open_file(path)
