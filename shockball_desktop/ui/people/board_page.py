"""How the user stands with his board and his fans, and why."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from shockball_desktop.app.queries.people.managers import Pressure
from shockball_desktop.app.vocabulary import Talk
from shockball_desktop.text.formats import number, sentences
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.actions import talk_action
from shockball_desktop.ui.people.factors import factor_rows
from shockball_desktop.ui.theme import MOOD_BANDS, grade
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import Part, column, label, note, refill, row, titled


class BoardPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._board, self._fans = column(gap=12), column(gap=12)
        later = tr("The board's confidence is charted from your second week.")
        self.chart = LineChart(tr("The board's confidence"), later, tr("Season"), partial(number, spec=".0f"))
        # It takes the room that is left, and not the height that the plot would like.
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(row((column(self._board, (self.chart, 1), gap=16), 3), (self._fans, 2), gap=32))

    def refresh(self) -> None:
        self.chart.setVisible(self._game.today.club is not None)
        if self._game.today.club is None:
            refill(
                self._board,
                note(tr("You have no club, and so no board. The Jobs tab lists what is going."), "lead"),
                None,
            )
            refill(self._fans)
            return
        pressure = self._game.queries.managers.pressure()
        refill(self._board, *self._of_board(pressure))
        refill(self._fans, *self._of_fans(pressure), *self._of_backer(), None)
        self.chart.show_series(Trend("", self._game.queries.managers.confidence()), weeks=self._game.today.weeks)

    def _of_board(self, pressure: Pressure) -> list[Part]:
        rules, target = self._game.queries.rules.board, self._game.queries.office.board()
        if pressure.is_owner:
            danger = tr("You founded this club and you own it, so nobody can sack you.")
        else:
            danger = tr(
                "If its confidence is below {warning} at a review, it warns you. If it is then below {ultimatum}, it "
                "sets you an ultimatum, and sacks you if you miss that. It meets early after a run of defeats.",
                warning=rules.warns_below,
                ultimatum=rules.ultimatum_below,
            )
        coming = (
            tr("At the review in week {week}, as things stand", week=pressure.next_review)
            if pressure.next_review
            else ""
        )
        lists = [
            *([titled(coming, factor_rows(pressure.forecast, tr("Nothing would change.")))] if coming else []),
            titled(
                tr("The last review, and since"), factor_rows(pressure.last_review, tr("Nothing has moved it yet."))
            ),
        ]
        tip = tr(
            "The board's confidence in you, out of 100. When a new season starts, it is cut back to {most} at most.",
            most=max(rules.most_carried, rules.confidence),
        )
        aim = (
            Phrase("The board hopes for the top {place}")
            if pressure.is_owner
            else Phrase("The board wants the top {place}")
        )
        wanted = tr("The board waits to see your squad") if target.provisional else aim(place=target.objective)
        return [
            row(
                (label(wanted, "lead", wrap=True), 1),
                action_button(talk_action(self._game, Talk.BOARD, tr("Ask to see the board"))),
            ),
            marks.meter(
                tr("Confidence"),
                pressure.confidence,
                grade(pressure.confidence, rules.warns_below, rules.confidence),
                tip,
            ),
            *([note(pressure.ultimatum, "error")] if pressure.ultimatum else []),
            note(sentences(f"{pressure.club_type.label}.", pressure.club_type.about, danger)),
            row(*((column(one, None), 1) for one in lists), gap=16),
        ]

    def _of_backer(self) -> list[Part]:
        if (backer := self._game.queries.founding.backer()) is None:
            return []
        until = tr("The terms end with season {season}.", season=backer.last_season)
        state = (
            note(tr("As things stand, you meet them."), "good")
            if backer.content
            else note(tr("As things stand, you do not meet them."), "warn")
        )
        return [titled(backer.backer.label, column(note(sentences(backer.terms, until), ""), state))]

    def _of_fans(self, pressure: Pressure) -> list[Part]:
        effects = tr(
            "Their mood changes the crowd by {gate:+.0%}, and playing in front of them makes each player {edge:.1%} "
            "stronger. The board listens to them too.",
            gate=pressure.gate,
            edge=pressure.home_edge,
        )
        tip = tr("The fans' mood, out of 100. It is 50 when they have no reason to feel otherwise.")
        return [
            row(
                (label(tr("The fans"), "lead"), 1),
                action_button(talk_action(self._game, Talk.PRESS, tr("Speak to the press"))),
            ),
            marks.meter(tr("Mood"), pressure.fan_mood, grade(pressure.fan_mood, *MOOD_BANDS), tip),
            note(effects),
            titled(tr("What is on their minds"), factor_rows(pressure.fan_factors, tr("They are waiting to see."))),
            note(tr("Each Sunday their mood becomes 50, with all of these added.")),
        ]
