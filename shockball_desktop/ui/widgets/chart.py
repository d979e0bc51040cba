"""A line chart of a trend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import font, hex_of, ink
from shockball_desktop.ui.widgets.kit import column, label

_TICK_WIDTH = 84


@dataclass(frozen=True)
class Trend:
    name: str
    points: Sequence[tuple[float, float]]
    colour: str = "accent"


class LineChart(QWidget):
    """pyqtgraph takes half a second to import, so it is loaded only when a chart is first seen with data."""

    def __init__(
        self,
        name: str,
        empty: str,
        axis: str,
        figure: Callable[[float], str] = lambda value: number(value, "g"),
        *,
        best_low: bool = False,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(140)
        self._axis, self._figure, self._best_low = axis, figure, best_low
        self._series: list[Trend] = []
        self._weeks = 0
        self._plot: Any = None
        self._empty = label(empty, "muted", wrap=True, centred=True)
        self._layout = column(self._empty)
        self.setLayout(self._layout)

    def show_series(self, *series: Trend, weeks: int = 0) -> None:
        """With the `weeks` of a season, the fractions of a season along the bottom are named as weeks."""
        self._weeks = weeks
        self._series = [line for line in series if len(line.points) > 1]
        QTimer.singleShot(0, self, self._draw)

    def prepare(self) -> None:
        """A screen that opens on a chart can have it loaded ahead of the first visit."""
        if self._plot is None:
            self._plot = self._make_plot()
            self._plot.hide()
            self._layout.addWidget(self._plot)

    def showEvent(self, _: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._draw)

    def _draw(self) -> None:
        if not self.isVisible():
            return
        self._empty.setVisible(not self._series)
        if self._series:
            self.prepare()
        if self._plot is None:
            return
        self._plot.setVisible(bool(self._series))
        self._plot.clear()
        self._plot.setLabel("bottom", "" if self._weeks else self._axis, color=hex_of("muted"))
        if self._weeks:
            self._plot.getAxis("bottom").tickValues = self._calendar_ticks
        for line in self._series:
            across, up = zip(*line.points, strict=True)
            name = line.name if len(self._series) > 1 else None
            self._plot.plot(across, up, pen={"color": hex_of(line.colour), "width": 2}, name=name, antialias=True)

    def _make_plot(self) -> Any:
        import pyqtgraph

        plot = pyqtgraph.PlotWidget(background=ink("card"), enableMenu=False)
        plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.invertY(self._best_low)
        plot.setLimits(minYRange=4, yMin=0.5 if self._best_low else None)
        plot.showGrid(y=True, alpha=0.5)
        plot.addLegend(offset=(4, 1), labelTextColor=hex_of("muted"), colCount=6, brush=ink("card", 0.8))
        for side in ("left", "bottom"):
            axis = plot.getAxis(side)
            axis.setPen(ink("line"))
            axis.setTextPen(ink("muted"))
            axis.setStyle(tickFont=font(11), maxTickLevel=1 if side == "bottom" else 0)
            axis.enableAutoSIPrefix(False)
        plot.getAxis("left").tickStrings = lambda values, *_: [self._figure(value) for value in values]
        plot.getAxis("bottom").tickStrings = lambda values, *_: list(map(self._when, values))
        plot.getAxis("left").setWidth(52)
        return plot

    def _calendar_ticks(self, low: float, high: float, width: float) -> list[tuple[float, list[float]]]:
        """Evenly spaced: at whole seasons, or if there is room, at whole weeks from the start of each."""
        least = (high - low) * _TICK_WIDTH / max(1.0, width)
        seasons, weeks = max(1, ceil(least)), max(1, ceil(least * self._weeks))
        starts = range(0, self._weeks - weeks + 1, weeks) or [0]
        ticks = [season + week / self._weeks for season in range(int(low), int(high) + 1, seasons) for week in starts]
        return [(least, [tick for tick in ticks if low <= tick <= high])]

    def _when(self, value: float) -> str:
        whole, part = divmod(round(value, 6), 1)
        if not part:
            return tr("Season {season:.0f}", season=whole) if self._weeks else number(whole, ".0f")
        return tr("week {week}", week=round(part * self._weeks) + 1) if self._weeks else ""


def place_chart() -> LineChart:
    """For a club's place in the table, round by round."""
    empty = tr("Its place in the table is charted from the second round.")
    return LineChart(tr("Place in the table"), empty, tr("Round"), partial(number, spec=".0f"), best_low=True)
