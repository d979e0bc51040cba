"""The Office's page of assistants and their limits."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.app.vocabulary import Area
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import checkbox, column, field, label, note, panel, row, titled
from shockball_desktop.ui.widgets.showcase import symbol

_DUTIES = {
    Area.TRAINING: Phrase("Drills each player who has no plan, gives him a focus, and rests him."),
    Area.MATCH_DAY: Phrase("Picks and coaches the team by your club's strategy."),
    Area.CONTRACTS: Phrase("Bids for free agents, signs scholars, and renews the players worth keeping."),
    Area.DEALS: Phrase("Buys, sells and lends players, answers bids, and deals in worlds and coaches."),
    Area.MONEY: Phrase("Prices tickets, builds, hires staff, runs research, and cuts back in debt."),
    Area.SCOUTING: Phrase("Shortlists good free agents, and directs your scout and your agent."),
    Area.EXPANSION: Phrase("Wins worlds that would pay, and gives up those that do not."),
    Area.DEFENCE: Phrase("Meets discord, tours and rival agents on your worlds."),
    Area.DRESSING_ROOM: Phrase("Answers dilemmas, and promises matches to unhappy reserves."),
}
_SYMBOLS = dict(
    zip(
        Area,
        (
            "dumbbell",
            "whistle",
            "file-sign",
            "handshake",
            "cash-multiple",
            "binoculars",
            "rocket-launch",
            "shield-star",
            "account-heart",
        ),
        strict=True,
    )
)


class AssistantsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.boxes = {area: checkbox(area.label, False, partial(self._delegate, area)) for area in Area}
        self._pictures = {area: label() for area in Area}
        grid = QGridLayout()
        grid.setSpacing(12)
        for across in range(3):
            grid.setColumnStretch(across, 1)
        for index, (area, box) in enumerate(self.boxes.items()):
            grid.addWidget(
                panel(
                    row(
                        self._pictures[area],
                        (column(None, box, note(_DUTIES[area]()), None, gap=4), 1),
                        gap=12,
                        margin=12,
                    ),
                    "inset",
                ),
                *divmod(index, 3),
            )
        self.most = field(tr("Most for one player a season, or one venture"), placeholder=tr("No limit"))
        self.least = field(tr("Available Budget to leave"), placeholder="0")
        self.refusal = note(kind="error")
        for limit in (self.most, self.least):
            limit.editingFinished.connect(self._limit)
        about = note(tr("Assistants are free, decide as the computer's clubs do, and report in one letter each week."))
        limits = row(
            *(titled(limit.accessibleName(), limit) for limit in (self.most, self.least)), (self.refusal, 1), gap=16
        )
        self.setLayout(column(about, (grid, 1), limits, gap=12))

    def refresh(self) -> None:
        assistants = self._game.queries.office.assistants()
        for area, box in self.boxes.items():
            box.setChecked(area in assistants.areas)
            colour = "accent" if box.isChecked() else "faint"
            self._pictures[area].setPixmap(symbol(_SYMBOLS[area], colour)(36))
        self.most.setText("" if assistants.most_price is None else number(assistants.most_price))
        self.least.setText(number(assistants.least_cash))

    def _delegate(self, area: Area, on: bool) -> None:
        self._game.attempt(lambda: self._game.commands.delegate(area, on))

    def _limit(self) -> None:
        def limit() -> None:
            most = parse_credits(self.most.text()) if self.most.text().strip() else None
            self._game.commands.limit_assistants(most, parse_credits(self.least.text().strip() or "0"))

        if self.most.isModified() or self.least.isModified():
            self._game.attempt(limit, beside=self.refusal)
