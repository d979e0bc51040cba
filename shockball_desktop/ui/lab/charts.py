"""A tournament's results: win rates with their intervals, and the head-to-head heat map."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.lab.experiment import Tallies
from shockball_desktop.app.lab.tournament import win_rate
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting, pen
from shockball_desktop.ui.words import as_tip

_NAMES, _LINE, _TALLEST = 92, 28, 88


def _verdict(low: float, high: float) -> str:
    """Grey unless the interval is clear of an even share."""
    return "good" if low > 0.5 else "bad" if high < 0.5 else "muted"


_WIDEST_LETTER = 9


class _Results(QWidget):
    def __init__(self, tip: str) -> None:
        super().__init__()
        self.setToolTip(as_tip(tip))
        self.setAccessibleName(tip)
        self.ours = ""
        self.tallies: Tallies = {}

    def show_tallies(self, ours: str, tallies: Tallies) -> None:
        self.ours, self.tallies = ours, tallies
        self.setMinimumHeight(_LINE * (len({name for pair in tallies for name in pair}) + 2))
        self.update()


class WinRates(_Results):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "Your share of the matches that were not drawn. The line is its 95% "
                "interval: play more matches to narrow it."
            )
        )

    def rates(self) -> dict[str, tuple[float, float, float]]:
        """By the opponent's name, after all of them together, which has no name.

        If several strategies met one opponent, it is by strategy, the best first.
        """
        if len(self.tallies) > 1 and len({other for _, other in self.tallies}) == 1:
            rates = {first: win_rate(*tally) for (first, _), tally in self.tallies.items() if sum(tally)}
            return dict(sorted(rates.items(), key=lambda entry: -entry[1][0]))
        ours = {other: tally for (first, other), tally in self.tallies.items() if first == self.ours}
        if len(ours) > 1:
            ours = {"": (sum(wins for wins, _ in ours.values()), sum(losses for _, losses in ours.values())), **ours}
        return {other: win_rate(*tally) for other, tally in ours.items() if sum(tally)}

    def paintEvent(self, _: QPaintEvent) -> None:
        rates = self.rates()
        names = min(
            self.width() // 3, max([_NAMES, *(self.fontMetrics().horizontalAdvance(name) + 12 for name in rates)])
        )
        plot = QRectF(names + 8, 24, self.width() - names - 124, self.height() - 24)
        with painting(self) as painter:
            if not rates:
                draw_text(
                    painter,
                    QRectF(self.rect()),
                    tr("Run a test, and its win rates will be drawn here."),
                    "muted",
                    align=CENTRE,
                )
                return
            line = min(_TALLEST, plot.height() / len(rates))
            reach = min(0.5, max(0.1, *(abs(bound - 0.5) + 0.01 for rate in rates.values() for bound in rate)))
            for share in (0.5 - reach, 0.5, 0.5 + reach):
                left = plot.center().x() + (share - 0.5) / reach * plot.width() / 2
                draw_box(painter, QRectF(left, plot.top(), 1, line * len(rates)), "faint" if share == 0.5 else "line")
                draw_text(painter, QRectF(left - 24, 0, 48, 20), number(share, ".0%"), "muted", 11, align=CENTRE)
            for index, (name, rate) in enumerate(rates.items()):
                top, (share, low, high) = plot.top() + line * index, rate
                middle, start, end = (
                    QPointF(plot.center().x() + (value - 0.5) / reach * plot.width() / 2, top + line / 2)
                    for value in rate
                )
                colour = _verdict(low, high)
                draw_text(
                    painter,
                    QRectF(0, top, names, line),
                    name or tr("All of them"),
                    "accent" if name in ("", self.ours) else "text",
                    weight=600,
                )
                painter.setPen(pen(ink(colour, 0.6), 4))
                painter.drawLine(start, end)
                draw_box(painter, QRectF(middle.x() - 5, middle.y() - 5, 10, 10), colour, radius=5)
                draw_text(
                    painter,
                    QRectF(plot.right(), top, 112, line),
                    f"{number(share, '.1%')} ± {number(50 * (high - low), '.1f')}",
                    colour,
                    weight=600,
                    align=RIGHT,
                )


class HeatMap(_Results):
    def __init__(self) -> None:
        super().__init__(tr("Each row's share of decided matches against each column."))

    def paintEvent(self, _: QPaintEvent) -> None:
        both = {
            (second, first): (losses, wins) for (first, second), (wins, losses) in self.tallies.items()
        } | self.tallies
        names = list(dict.fromkeys(name for pair in self.tallies for name in pair))
        with painting(self) as painter:
            if len(names) < 3:
                draw_text(
                    painter,
                    QRectF(self.rect()),
                    tr("Run a round robin, and every pairing will be shown here."),
                    "muted",
                    align=CENTRE,
                )
                return
            width, height = (self.width() - _NAMES) / len(names), min(_TALLEST, (self.height() - 24) / len(names))
            letters = max(1, int(width // _WIDEST_LETTER))
            for across, name in enumerate(names):
                draw_text(
                    painter, QRectF(_NAMES + across * width, 0, width, 22), name[:letters], "muted", 11, align=CENTRE
                )
                draw_text(
                    painter,
                    QRectF(0, 24 + across * height, _NAMES - 4, height),
                    name,
                    "accent" if name == self.ours else "text",
                    weight=600,
                )
                for down, other in enumerate(names):
                    cell = QRectF(_NAMES + across * width, 24 + down * height, width - 2, height - 2)
                    draw_box(painter, cell, "raised", 0.5)
                    if sum(tally := both.get((other, name), (0, 0))):
                        share = win_rate(*tally)[0]
                        draw_box(painter, cell, "good" if share > 0.5 else "bad", min(0.7, 5 * abs(share - 0.5)))
                        draw_text(painter, cell, number(100 * share, ".0f"), size=12, weight=600, align=CENTRE)
