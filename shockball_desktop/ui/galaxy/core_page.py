"""The Core: the machines at the centre of the galaxy, and everyone who has tried them."""

from cmath import rect
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import waiting_match
from shockball_desktop.app.queries.galaxy.core import CORE_COLOURS
from shockball_desktop.app.queries.galaxy.views import FriendlyView
from shockball_desktop.domain.links import FriendlyLink
from shockball_desktop.text.formats import number, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.match.arena.colours import NIGHT
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import (
    Card,
    button,
    column,
    disable_for,
    fact,
    label,
    note,
    refill,
    row,
)
from shockball_desktop.ui.widgets.marks import draw_box
from shockball_desktop.ui.widgets.painting import painting, pen
from shockball_desktop.ui.widgets.table import DataTable


class _Eye(QWidget):
    def paintEvent(self, _: QPaintEvent) -> None:
        rng, reach = Random(9), min(self.width(), self.height()) / 2.15
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), NIGHT, radius=12)
            painter.translate(QRectF(self.rect()).center())
            fire = QRadialGradient(QPointF(), reach)
            for at, colour, alpha in (
                (0.2, "#FFF1D6", 1.0),
                (0.27, "#FF8A4C", 0.8),
                (0.5, CORE_COLOURS[1], 0.28),
                (1, CORE_COLOURS[1], 0.0),
            ):
                fire.setColorAt(at, ink(colour, alpha))
            painter.setBrush(fire)
            painter.drawEllipse(QPointF(), reach, reach)
            painter.setBrush(ink("#000000"))
            painter.drawEllipse(QPointF(), 0.21 * reach, 0.21 * reach)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ring in range(9):
                size, angle = reach * (0.36 + 0.075 * ring), rng.randrange(360)
                painter.setPen(
                    pen(
                        ink(CORE_COLOURS[0] if ring % 3 else CORE_COLOURS[1], 0.85 - 0.07 * ring),
                        rng.choice((1, 1, 2, 5)),
                    )
                )
                for _arc in range(5):
                    span = rng.randrange(14, 60)
                    painter.drawArc(QRectF(-size, -size, 2 * size, 2 * size), 16 * angle, 16 * span)
                    angle += span + rng.randrange(8, 24)
            for _star in range(160):
                spot = rect(reach * rng.uniform(0.5, 1.9), rng.uniform(0, 6.3))
                painter.setPen(pen(ink("#FFF1D6", rng.uniform(0.1, 0.6)), 1.5))
                painter.drawPoint(QPointF(spot.real, spot.imag))


class CorePage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._figures = game, column(gap=4)
        self.challenge = button(tr("Challenge the Core"), self._challenge, "advance", "sword-cross")
        self.barred = note()
        story = note(
            tr(
                "A team of machines waits at the centre of the galaxy. Its rigs trump every "
                "kind, and its gravity leaves little to luck. Each "
                "champion of division 1 may play it once, in the close season, on neutral ground and to a winner."
            ),
            "",
        )
        tried: list[Column[FriendlyView]] = [
            columns.number(tr("Season"), lambda one: one.season, 60, tr("The season that it was champion.")),
            columns.club(game, lambda one: one.club, tr("Challenger")),
            Column(
                tr("Score"),
                lambda one: f"{one.scored}–{one.conceded}",
                60,
                Look.CENTRED,
                tr("Click a score to watch the replay."),
                link=lambda one: FriendlyLink(one.id),
            ),
            Column(
                tr("Result"),
                lambda one: tr("Won") if one.won else tr("Lost"),
                64,
                Look.CHIP,
                colour=lambda one: "good" if one.won else "muted",
            ),
        ]
        self.tried: DataTable[FriendlyView] = DataTable(
            tr("Challengers"),
            tried,
            game.go,
            tr("The first champion will try it when this season ends."),
            ours=lambda one: game.mark_of(one.club),
        )
        about = Card("", label(tr("The Core"), "title"), story, self._figures, row((self.barred, 1), self.challenge))
        self.setLayout(row((_Eye(), 1), (column(about, (Card("", (self.tried, 1)), 1), gap=12), 1), gap=12))

    def refresh(self) -> None:
        queries = self._game.queries
        rules, challenge = queries.rules, queries.core.challenge()
        figures = [
            fact(
                tr("Every skill of its machines"),
                number(rules.core.skill, ".0f"),
                tr("Each has {points:g} more in the skills of its role.", points=rules.core.role_bonus),
            ),
            fact(tr("The prize"), short_credits(rules.core.prize), tr("With an honour, and fame for the whole squad.")),
        ]
        if (chance := challenge.chance) is not None:
            figures.append(
                fact(
                    tr("Your chance today"),
                    number(chance, ".0%") if chance >= 0.01 else tr("<{least:.0%}", least=0.01),
                    tr("With your squad rested, your coach and your rigs."),
                )
            )
        refill(self._figures, *figures)
        disable_for(self.challenge, challenge.refusal)
        self.barred.setText(challenge.refusal)
        self.tried.load(queries.core.challengers())

    def _challenge(self) -> None:
        game = self._game
        if game.today.challenging or game.attempt(game.commands.challenge_core):
            game.attempt(lambda: game.watched.emit(waiting_match(game.career)))
