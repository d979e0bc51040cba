"""After the match: the box score, the marks, the player of the match and what decided it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine
from shockball_desktop.match.analysis.summary import what_decided_it
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import BOT
from shockball_desktop.match.replay.record import Listed
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.models.columns import number
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.theme import grade
from shockball_desktop.ui.widgets.kit import Card, column, label, note, row
from shockball_desktop.ui.widgets.table import DataTable

_COUNTS = (("G", "goals"), ("A", "assists"), ("Sh", "shots"), ("Tk", "tackles"), ("Bl", "blocks"), ("TO", "turnovers"))


class _Entry(NamedTuple):
    listed: Listed
    line: StatLine
    mark: float


class Report(QWidget):
    def __init__(self, broadcast: Broadcast, go: Callable[[str], object] | None) -> None:
        """Without `go`, names are not links."""
        super().__init__()
        record = broadcast.record
        box = BoxScore(record)
        side, best = box.player_of_the_match()
        mark = tr("{team} · mark {mark:.1f}", team=record.sheets[side].name, mark=box.marks(side)[best])
        star = Card(tr("Player of the match"), label(record.name(side, best), "lead", wrap=True), note(mark), None)
        reasons = Card(tr("What decided it"), *(note(line, "") for line in what_decided_it(broadcast.timeline)), None)
        reasons.body.setSpacing(2)
        self.tables: list[DataTable[_Entry]] = []
        cards = []
        for side, sheet in enumerate(record.sheets):
            table: DataTable[_Entry] = DataTable(
                sheet.name,
                _columns(go is not None),
                go or str,
                ours=lambda entry: "accent" if entry.listed.id == broadcast.own_player else None,
            )
            table.row_heights = (26, 64)
            table.expected_rows = 8
            entries = [_Entry(sheet.roster[who], box.lines[side][who], mark) for who, mark in box.marks(side).items()]
            table.load(sorted(entries, key=lambda entry: -entry.mark))
            self.tables.append(table)
            cards.append(Card("", (table, 1)))
        self.setLayout(column(row((star, 1), (reasons, 3)), (row(*cards), 1)))


def forfeit_notice(match: Match) -> QWidget:
    home, away = match.score
    result = f"{match.setup.home.name} {home}–{away} {match.setup.away.name}"
    cause = tr("Your clock ran out in minute {minute}, so the match is forfeited.", minute=match.minute)
    return Card("", None, label(result, "title", wrap=True, centred=True), label(cause, "muted", centred=True), None)


def _columns(links: bool) -> list[Column[_Entry]]:
    def count(title: str, name: str) -> Column[_Entry]:
        return number(title, lambda entry: getattr(entry.line, name), 29, name.title())

    return [
        Column(
            tr("Player"),
            lambda entry: entry.listed.name,
            link=lambda entry: f"player/{entry.listed.id}" if links and entry.listed.id != BOT else None,
        ),
        number("Min", lambda entry: entry.listed.minutes, 36, "Minutes played"),
        *(count(title, name) for title, name in _COUNTS),
        Column(
            tr("Mark"),
            lambda entry: entry.mark,
            44,
            Look.STRONG,
            tr("Out of ten, from all that he did."),
            lambda entry: f"{entry.mark:.1f}",
            lambda entry: grade(entry.mark, 6, 7),
        ),
    ]
