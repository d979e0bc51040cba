"""After the match: the written account, the maps, the goals, and everyone's marks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Forfeit
from shockball_desktop.domain.links import Link, PlayerLink
from shockball_desktop.match.analysis.account import account_of
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine
from shockball_desktop.match.analysis.summary import deeds_of
from shockball_desktop.match.events import BOT, Event, Kind
from shockball_desktop.match.replay.record import Listed
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.maps import Maps
from shockball_desktop.ui.match.reviews import calling_page, plan_page
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.theme import grade
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, label, note, panel, picture, row, scrolling
from shockball_desktop.ui.widgets.marks import Line
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs


class _Entry(NamedTuple):
    listed: Listed
    line: StatLine
    mark: float


class Report(QWidget):
    def __init__(
        self,
        cast: Cast,
        go: Callable[[Link], object] | None,
        watch: Callable[[Event], object],
        own: QWidget | None = None,
    ) -> None:
        """Without `go`, names are not links. `watch` is given a goal. `own` is a page about the user's player."""
        super().__init__()
        broadcast, record = cast.broadcast, cast.broadcast.record
        box, self.account = BoxScore(record), account_of(broadcast.timeline, broadcast.story)
        told = Card(
            "",
            label(self.account.headline, "lead", wrap=True),
            note(self.account.story, ""),
            note(self.account.reasons),
            None,
        )
        told.body.setSpacing(2)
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
            "own": (tr("Your match"), own),
            "maps": (tr("Maps"), Maps(cast)),
            "goals": (tr("Goals"), _goals(cast, watch)),
            "players": (tr("Players"), panel(row(*cards))),
            "plans": (tr("Did the plan work?"), plan_page(broadcast)),
            "calling": (tr("Your calling"), None if own else calling_page(broadcast)),
        }
        self.tabs = Tabs(**{name: (title, page) for name, (title, page) in pages.items() if page})
        self.tabs.turn_to("calling")
        self.setLayout(column(row((told, 1), _star(cast, box)), (self.tabs, 1), gap=4))


def _star(cast: Cast, box: BoxScore) -> Card:
    side, best = who = box.player_of_the_match()
    mark = tr("{team} · mark {mark:.1f}", team=cast.kits[side].name, mark=box.marks(side)[best])
    about = column(
        label(cast.listed(who).name, "strong", wrap=True),
        note(mark),
        note(deeds_of(box.lines[side][best]), ""),
        None,
        gap=0,
    )
    return Card(tr("Player of the match"), row(column(picture(cast.portrait(who, 56)), None), (about, 1)), width=264)


def _goals(cast: Cast, watch: Callable[[Event], object]) -> QWidget | None:
    rows: list[Part] = []
    for goal in (event for event in cast.broadcast.record.events if event.kind is Kind.GOAL):
        who, (home, away) = (goal.side, goal.actor), cast.broadcast.frames[goal.tick].score
        said, scored = (
            Line("muted"),
            tr(
                "{minute}′  {home}–{away}  {player}",
                minute=goal.tick,
                home=home,
                away=away,
                player=cast.listed(who).name,
            ),
        )
        said.setText(dict(cast.broadcast.lines[goal.tick])[goal])
        show = button(tr("Watch or save"), partial(watch, goal), icon="play")
        rows.append(row(picture(cast.portrait(who, 32)), label(scored, "strong"), (said, 1), show))
    return scrolling(Card("", *rows, None)) if rows else None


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
