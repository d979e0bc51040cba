"""After the match: the box score, the marks, the player of the match and what decided it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast, Forfeit
from shockball_desktop.domain.links import Link, PlayerLink
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine
from shockball_desktop.match.analysis.summary import what_decided_it
from shockball_desktop.match.events import BOT
from shockball_desktop.match.replay.record import Listed
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui.match.reviews import calling_page, plan_page
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Tabs
from shockball_desktop.ui.theme import grade
from shockball_desktop.ui.widgets.kit import Card, column, label, note, panel, row
from shockball_desktop.ui.widgets.table import DataTable


class _Entry(NamedTuple):
    listed: Listed
    line: StatLine
    mark: float


class Report(QWidget):
    def __init__(self, broadcast: Broadcast, go: Callable[[Link], object] | None) -> None:
        """Without `go`, names are not links."""
        super().__init__()
        record = broadcast.record
        box = BoxScore(record)
        side, best = box.player_of_the_match()
        mark = tr("{team} · mark {mark:.1f}", team=record.sheets[side].name, mark=box.marks(side)[best])
        star = Card(tr("Player of the match"), label(record.name(side, best), "lead", wrap=True), note(mark), None)
        decided = what_decided_it(broadcast.timeline)
        reasons = Card(tr("What decided it"), *(note(line, "") for line in decided), None)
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
        pages: dict[str, tuple[str, QWidget | None]] = {
            "players": (tr("Players"), panel(row(*cards))),
            "plans": (tr("Did the plan work?"), plan_page(broadcast)),
            "calling": (tr("Your calling"), calling_page(broadcast)),
        }
        self.tabs = Tabs(**{name: (title, page) for name, (title, page) in pages.items() if page})
        self.tabs.turn_to("calling")
        self.setLayout(column(row((star, 1), (reasons, 3)), (self.tabs, 1), gap=4))


def forfeit_notice(forfeit: Forfeit) -> QWidget:
    teams, (home, away) = forfeit.teams, forfeit.score
    result = tr(
        "{home} {home_goals}–{away_goals} {away}", home=teams[0], home_goals=home, away_goals=away, away=teams[1]
    )
    cause = tr("Your clock ran out in minute {minute}, so the match is forfeited.", minute=forfeit.minute)
    return Card("", None, label(result, "title", wrap=True, centred=True), label(cause, "muted", centred=True), None)


def _columns(links: bool) -> list[Column[_Entry]]:
    def count(title: str, tip: str, name: str) -> Column[_Entry]:
        return Column(title, lambda entry: getattr(entry.line, name), 29, Look.NUMBER, tip)

    return [
        Column(
            tr("Player"),
            lambda entry: entry.listed.name,
            link=lambda entry: PlayerLink(entry.listed.id) if links and entry.listed.id != BOT else None,
        ),
        Column(
            tr_in("minutes played", "Min"), lambda entry: entry.listed.minutes, 36, Look.NUMBER, tr("Minutes played")
        ),
        count(tr_in("goals", "G"), tr("Goals"), "goals"),
        count(tr_in("assists", "A"), tr("Assists"), "assists"),
        count(tr_in("shots", "Sh"), tr("Shots"), "shots"),
        count(tr_in("tackles", "Tk"), tr("Tackles"), "tackles"),
        count(tr_in("blocks", "Bl"), tr("Blocks"), "blocks"),
        count(tr_in("turnovers", "TO"), tr("Turnovers"), "turnovers"),
        Column(
            tr("Mark"),
            lambda entry: entry.mark,
            44,
            Look.STRONG,
            tr("Out of ten, from all that he did."),
            lambda entry: number(entry.mark, ".1f"),
            lambda entry: grade(entry.mark, 6, 7),
        ),
    ]
