"""The opponent report, with the choice that answers each finding beside it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QGridLayout

from shockball_desktop.app.queries.club.opponent import OpponentReport
from shockball_desktop.app.queries.club.team import PlanOdds, TeamSheet
from shockball_desktop.domain.instructions import LANES, Lane, order_words
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.text.formats import listed, sentences
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import RIGHT, Card, button, column, disable_for, label, linked, note, row
from shockball_desktop.ui.widgets.tactics_form import TacticsControls
from shockball_desktop.ui.words import anchor, as_tip

_ROWS = {
    "formation": (Phrase("Their shape"), ("formation", "style")),
    "defence": (Phrase("Their attack"), ("defence",)),
    "length": (Phrase("Their defence"), ("length", "shooting")),
    "lane": (Phrase("The lanes"), ("lane",)),
    "mark": (Phrase("The danger"), ("mark",)),
    "coach": (Phrase("Their coach"), ("boost", "threshold")),
}
"""By what a finding is about: its heading, and the controls beside it."""
_LAST_TIME = {
    1: Phrase("Last time you won {scored}–{conceded}."),
    0: Phrase("Last time you drew {scored}–{conceded}."),
    -1: Phrase("Last time you lost {scored}–{conceded}."),
}
_AFTER_PAINTING = 30
"""Milliseconds."""
_CONTROLS_WIDTH = 320
_LANE_WORDS = {
    1: (Phrase("▲ your edge", "a lane"), "good"),
    0: (Phrase("about even", "a lane"), "muted"),
    -1: (Phrase("▼ their edge", "a lane"), "bad"),
}


class MatchPlan(Card):
    def __init__(self, game: Game, change: Callable[[Tactics], object]) -> None:
        super().__init__("")
        self._game, self._tactics = game, Tactics()
        self._report: OpponentReport | None = None
        self._change, self._own_plan = change, False
        self.form = TacticsControls(game.queries.rules, lambda name, value: change(self._with(name, value)))
        self.opponent, self.worth = linked("", game.go, "lead"), note()
        self._odds: PlanOdds | None = None
        self._sheet: TeamSheet | None = None
        # The plan's worth takes a second forecast, which the odds themselves should not wait for.
        self._weighing = QTimer(self, singleShot=True, interval=_AFTER_PAINTING)
        self._weighing.timeout.connect(self._show_worth)
        self.suggest = button(tr("Use the assistant's plan"), self._use_suggestion, "primary", "lightbulb-on")
        self.facts, self.ideas = ({about: note(kind=kind) for about in _ROWS} for kind in ("", "muted"))
        self.lanes = marks.Drawing(self._draw_lanes, 24)
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, _CONTROLS_WIDTH)
        for line, (about, (heading, names)) in enumerate(_ROWS.items()):
            grid.addWidget(label(heading(), "heading"), line, 0)
            parts = [self.facts[about], self.ideas[about], *([self.lanes] if about == "lane" else [])]
            grid.addLayout(column(None, *parts, None, gap=1), line, 1)
            grid.addLayout(column(None, row(*((self.form.titled(name), 1) for name in names)), None, gap=0), line, 2)
            grid.setRowStretch(line, 1)
        self.show_only(row((column(self.opponent, self.worth, gap=0), 1), self.suggest), (grid, 1))

    def refresh(self, sheet: TeamSheet, odds: PlanOdds | None, report: OpponentReport | None) -> None:
        game = self._game
        self._tactics, self._report, self._sheet, self._odds = sheet.tactics, report, sheet, odds
        fixture, self._own_plan = game.queries.home.next_fixture(), sheet.own_plan
        self.form.show_tactics(sheet.tactics, report.theirs if report else ())
        findings = {one.about: one for one in report.findings} if report else {}
        for about in _ROWS:
            self.facts[about].setText(findings[about].fact if about in findings else "")
            self.ideas[about].setText(findings[about].idea if about in findings else "")
            self.ideas[about].setVisible(bool(self.ideas[about].text()))
        self.lanes.setVisible("lane" in findings)
        if not (report and fixture and odds):
            self.opponent.setText(tr("No more matches this season"))
            self.worth.setText(tr("The report on your next opponent will be here."))
            disable_for(self.suggest, tr("There is no match to plan for."))
            return
        values = {
            "club": anchor(game.club_name(report.club), ClubLink(report.club)),
            "when": words.days_ahead(fixture.day - game.today.day),
        }
        at_home = fixture.home == game.today.club
        self.opponent.setText(
            tr("{when}: at home to {club}", **values)
            if at_home and not fixture.is_final
            else tr("{when}: the final, against {club}", **values)
            if fixture.is_final
            else tr("{when}: away to {club}", **values)
        )
        self._weighing.start()
        orders = listed(order_words(name, getattr(report.suggested, name)) for name in ("lane", "defence", "mark"))
        tip = tr("He would {orders}. He follows rules of thumb, and you can often do better.", orders=orders)
        self.suggest.setProperty("tip", tr("Drop your own plan for this match.") if sheet.by_assistant else tip)
        followed = not sheet.own_plan and (sheet.by_assistant or report.suggested == sheet.tactics)
        disable_for(self.suggest, tr("You are already following his plan.") if followed else "")
        self.lanes.setToolTip(as_tip(_meetings(report)))
        self.lanes.setAccessibleName(_meetings(report))
        self.lanes.update()

    def showEvent(self, _: QShowEvent) -> None:
        self._weighing.start()

    def hideEvent(self, _: QHideEvent) -> None:
        self._weighing.stop()

    def _show_worth(self) -> None:
        report, sheet, odds = self._report, self._sheet, self._odds
        if self.isVisible() and report and sheet and odds and (plain := self._game.queries.team.odds(False)):
            self.worth.setText(sentences(self._last_meeting(report.club), _worth(odds, plain), _whose(sheet)))

    def _use_suggestion(self) -> None:
        if self._own_plan:
            self._game.attempt(lambda: self._game.commands.plan_match(None))
        elif self._report:
            self._change(self._report.suggested)

    def _last_meeting(self, club: int) -> str:
        ours = self._game.today.club
        met = next(iter(self._game.queries.clubs.head_to_head(club).matches), None)
        if met is None:
            return ""
        scored, conceded = met.score if met.home == ours else met.score[::-1]
        wording = _LAST_TIME[(scored > conceded) - (scored < conceded)]
        return wording(scored=scored, conceded=conceded)

    def _with(self, name: str, value: Any) -> Tactics:
        return replace(self._tactics, **{name: value})

    def _draw_lanes(self, painter: QPainter, area: QRectF) -> None:
        width, clear = min(190.0, area.width() / len(LANES)), self._game.queries.rules.planning.weak_lane
        for index, edge in enumerate(self._report.lane_edges if self._report else ()):
            text, colour = _LANE_WORDS[(edge > clear) - (edge < -clear)]
            cell = QRectF(index * width, 2, width - 6, area.height() - 2)
            marks.draw_box(painter, cell, colour, 0.14)
            cell.adjust(8, 0, -8, 0)
            marks.draw_text(painter, cell, Lane.numbered(LANES[index]).label, size=12, weight=600)
            marks.draw_text(painter, cell, text(), colour, 12, 600, RIGHT)


def _worth(odds: PlanOdds, plain: PlanOdds) -> str:
    points = round(100 * odds.win) - round(100 * plain.win)
    if points > 0:
        return plural(
            "These instructions add {n} point to your chance.",
            "These instructions add {n} points to your chance.",
            points,
        )
    if points < 0:
        return plural("These instructions cost you {n} point.", "These instructions cost you {n} points.", -points)
    return tr("These instructions do no better than giving none.")


def _whose(sheet: TeamSheet) -> str:
    if sheet.own_plan:
        return tr("Your assistant sets the tactics again after this match.")
    return tr("Your assistant keeps to his strategy, even where the report disagrees.") if sheet.by_assistant else ""


def _meetings(report: OpponentReport) -> str:
    return "\n".join(
        tr(
            "{lane}: {ours} against {theirs}. Your runs and passes there get {edge:+.1f} on the roll.",
            lane=Lane.numbered(lane).label,
            ours=", ".join(stack.names for stack in report.ours if stack.post.lane == lane),
            theirs=", ".join(stack.names for stack in report.theirs if stack.post.lane == -lane),
            edge=edge,
        )
        for lane, edge in zip(LANES, report.lane_edges, strict=True)
    )
