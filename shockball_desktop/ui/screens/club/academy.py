"""The Squad's page of scholars, and of players who are away on loan."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.club.academy import Scholar
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.market.side_card import PlayerCard
from shockball_desktop.ui.widgets.kit import Card, note, row
from shockball_desktop.ui.widgets.table import DataTable


class AcademyPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.table: DataTable[Scholar] = DataTable(
            tr("Scholars"), self._columns(), game.go, tr("New scholars arrive on intake day.")
        )
        self.card = PlayerCard(game, tr("Select a scholar to sign, lend or release him."))
        self.table.picked.connect(lambda: self.card.show_player(self.table.current))
        self.summary = note()
        self.setLayout(row((Card("", (self.table, 1), self.summary), 1), self.card, gap=12))

    def refresh(self) -> None:
        academy = self._game.queries.academy.get()
        self.table.load(academy.scholars + academy.on_loan)
        self.table.select_first()
        self.card.show_player(self.table.current)
        crowded = plural(
            "With more than {n} scholar, each gets less teaching, so the academy is overcrowded now.",
            "With more than {n} scholars, each gets less teaching, so the academy is overcrowded now.",
            academy.places,
        )
        self.summary.setText(
            sentences(
                tr(
                    "Scholars cost nothing, and grow faster in a better academy. To give one matches, sign him or "
                    "lend him."
                ),
                crowded if len(academy.scholars) > academy.places else "",
                tr(
                    "New ones arrive at the end of week {week}, with an overall of about {overall:.0f}.",
                    week=academy.intake_week,
                    overall=academy.intake_overall,
                ),
            )
        )

    def _columns(self) -> list[Column[Scholar]]:
        tip = tr("The overall that he should gain in a season where he is.")
        return [
            *columns.who(self._game),
            columns.peak(),
            columns.number(tr("Season"), lambda one: one.growth, 60, tip, "+.1f"),
            Column(
                tr("Status"), lambda one: self._status(one)[0], 168, Look.CHIP, colour=lambda one: self._status(one)[1]
            ),
        ]

    def _status(self, scholar: Scholar) -> tuple[str, str]:
        if scholar.club:
            return plural("On loan: {n} match", "On loan: {n} matches", scholar.matches), "accent"
        if scholar.offered:
            return tr("Offered a contract"), "good"
        if scholar.must_sign_by is not None:
            days = scholar.must_sign_by - self._game.today.day
            return plural("Leaves in {n} day", "Leaves in {n} days", days), "bad"
        if scholar.listed:
            return words.listing(scholar), "warn"
        return tr("Sign by season {season}", season=scholar.last_season), "muted"
