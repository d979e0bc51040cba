"""Small painted things: bars, chips and form guides. Tables and cards draw them alike."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from shockball_desktop.text.translate import tr_in
from shockball_desktop.ui.theme import font, ink
from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT
from shockball_desktop.ui.widgets.painting import painting
from shockball_desktop.ui.words import as_tip

_RESULTS = {"W": "good", "D": "muted", "L": "bad"}
_SMALL, _SMALL_LINE = 12, 14
_LEAST_BAR = 40


def shortened(text: str, metrics: QFontMetrics, width: int) -> str:
    """A tag in brackets at the end, such as a club's sid, is kept whole while there is room for it."""
    name, bracket, tag = text.rpartition(" [")
    if name and tag.endswith("]") and (room := width - metrics.horizontalAdvance(bracket + tag)) > metrics.height():
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) + bracket + tag
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def draw_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    colour: str = "text",
    size: int = 13,
    weight: int = 400,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Shortened with an ellipsis if it does not fit."""
    painter.setFont(font(size, weight))
    painter.setPen(ink(colour))
    painter.drawText(area, align, shortened(text, painter.fontMetrics(), int(area.width()) + 1))
    painter.setPen(Qt.PenStyle.NoPen)


def folded(text: str, metrics: QFontMetrics, width: int) -> tuple[str, str]:
    """The words that fit on a line, and the rest. A first word that is too long has the line to itself."""
    first = text
    while " " in first and metrics.horizontalAdvance(first) > width:
        first = first.rpartition(" ")[0]
    return first, text[len(first) + 1 :]


def draw_words(painter: QPainter, area: QRectF, text: str, colour: str, size: int, weight: int) -> None:
    """If it does not fit, it is set smaller, on two lines where there is room for them."""
    width = int(area.width())
    if area.height() < 2 * _SMALL_LINE or QFontMetrics(font(size, weight)).horizontalAdvance(text) <= width:
        draw_text(painter, area, text, colour, size, weight)
        return
    lines = list(filter(None, folded(text, QFontMetrics(font(_SMALL, weight)), width)))
    for number, line in enumerate(lines):
        down = _SMALL_LINE * (number - (len(lines) - 1) / 2)
        draw_text(painter, area.translated(0, down), line, colour, _SMALL, weight)


def draw_box(painter: QPainter, area: QRectF, colour: str, alpha: float = 1.0, radius: float = 4) -> None:
    radius = min(radius, area.height() / 2, area.width() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink(colour, alpha))
    painter.drawRoundedRect(area, radius, radius)


def draw_bar(painter: QPainter, area: QRectF, value: float, colour: str, cap: float = 0.0) -> None:
    """Out of 100. The stretch from the value to its cap is paler."""
    draw_box(painter, area, "line")
    for amount, alpha in ((cap, 0.3), (value, 1.0)):
        if amount > 0:
            draw_box(
                painter, QRectF(area.x(), area.y(), area.width() * min(100, amount) / 100, area.height()), colour, alpha
            )


def chip_width(text: str) -> int:
    return max(20, QFontMetrics(font(11, 700)).horizontalAdvance(text) + 12)


def draw_chip(painter: QPainter, area: QRectF, text: str, colour: str) -> None:
    """At the left of the area."""
    chip = QRectF(area.x(), area.center().y() - 10, min(area.width(), chip_width(text)), 20)
    draw_box(painter, chip, colour, 0.18, 6)
    draw_text(painter, chip, text, colour, 11, 700, CENTRE)


def _letters() -> dict[str, str]:
    return {"W": tr_in("a win", "W"), "D": tr_in("a draw", "D"), "L": tr_in("a loss", "L")}


def form_letters(form: str) -> str:
    return "".join(map(_letters().__getitem__, form))


def draw_form(painter: QPainter, area: QRectF, form: str) -> None:
    for index, result in enumerate(form):
        chip = QRectF(area.x() + 20 * index, area.center().y() - 9, 18, 18)
        draw_box(painter, chip, _RESULTS[result], 0.2)
        draw_text(painter, chip, _letters()[result], _RESULTS[result], 10, 700, CENTRE)


class Drawing(QWidget):
    """A widget that is nothing but what a function paints."""

    def __init__(self, draw: Callable[[QPainter, QRectF], None], height: int, width: int = 0, tip: str = "") -> None:
        super().__init__()
        self._draw = draw
        self.setFixedHeight(height)
        if width:
            self.setFixedWidth(width)
        self.setToolTip(as_tip(tip))
        self.setAccessibleName(tip)

    def paintEvent(self, _: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, QRectF(self.rect()))


class Line(QLabel):
    """One line of plain text that takes the room it is given, and ends in an ellipsis if that is too little."""

    def __init__(self, kind: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str, /) -> None:
        super().setText(text)
        self.setToolTip(as_tip(text))

    def paintEvent(self, _: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(self.rect(), self.alignment(), shortened(self.text(), self.fontMetrics(), self.width()))


def chip(text: str, colour: str) -> Drawing:
    return Drawing(lambda painter, area: draw_chip(painter, area, text, colour), 22, chip_width(text), text)


def form_guide(form: str) -> Drawing:
    return Drawing(lambda painter, area: draw_form(painter, area, form), 20, max(1, 20 * len(form)), form_letters(form))


def draw_meter(
    painter: QPainter, area: QRectF, name: str, figure: str, columns: tuple[int, int], ink_of_figure: str = "text"
) -> QRectF:
    """A name and a figure. `columns` is where the figure starts and where it ends. Returns the place for their bar."""
    start, end = columns
    draw_text(painter, QRectF(0, 0, start, area.height()), name, "muted")
    draw_text(painter, QRectF(start, 0, end - start, area.height()), figure, ink_of_figure, weight=600)
    return QRectF(end, area.height() / 2 - 3, area.width() - end, 6)


def _meter(
    name: str, figure: str, columns: tuple[int, int], tip: str, value: float, colour: str, cap: float = 0.0
) -> Drawing:
    def draw(painter: QPainter, area: QRectF) -> None:
        draw_bar(painter, draw_meter(painter, area, name, figure, columns), value, colour, cap)

    made = Drawing(draw, 20, tip=tip)
    made.setAccessibleName(f"{name}: {figure}")
    made.setMinimumWidth(columns[1] + _LEAST_BAR)
    return made


def meter(name: str, value: float, colour: str, tip: str, cap: float = 0.0) -> Drawing:
    """A named bar with its number."""
    return _meter(name, str(int(value)), (88, 120), tip, value, colour, cap)


def range_meter(name: str, low: int, high: int, tip: str) -> Drawing:
    """For a number that is known only to lie between two."""
    return _meter(name, f"{low}–{high}", (84, 134), tip, low, "faint", high)


def gauge(name: str, share: float, figure: str, colour: str, tip: str) -> Drawing:
    """A named bar whose figure is not the share that it shows."""
    return _meter(name, figure, (64, 112), tip, 100 * share, colour)


def shares(parts: list[tuple[float, str, str]], tip: str, lettering: str = "") -> Drawing:
    """One bar divided into shares, each with its colour and its caption. `lettering` recolours the captions."""

    def draw(painter: QPainter, area: QRectF) -> None:
        left = 0.0
        for index, (share, colour, caption) in enumerate(parts):
            if share * area.width() > 3:
                draw_box(painter, QRectF(left, 22, share * area.width() - 2, 8), colour)
            line = QRectF(0, 0, area.width(), 18)
            if index == 1:
                # Over its own share, as far as the captions at the two ends leave room.
                first, own, last = (painter.fontMetrics().horizontalAdvance(text) + 12 for *_, text in parts)
                least, most = first + own / 2, area.width() - last - own / 2
                line.moveCenter(QPointF(min(max(left + share * area.width() / 2, least), most), 9))
                caption = caption if least < most else ""
            left += share * area.width()
            side = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight)[index]
            draw_text(painter, line, caption, lettering or colour, 12, 600, side)

    bar = Drawing(draw, 32, tip=tip)
    bar.setAccessibleDescription(", ".join(caption for *_, caption in parts if caption))
    return bar


def progress_line(name: str, figure: str, share: float, tip: str) -> Drawing:
    """Something to reach, with a bar beneath it."""

    def draw(painter: QPainter, area: QRectF) -> None:
        top = QRectF(0, 0, area.width(), 18)
        draw_text(painter, top, figure, "muted", 12, align=RIGHT)
        draw_text(painter, top.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(figure) - 8, 0), name)
        draw_bar(painter, QRectF(0, 21, area.width(), 5), 100 * share, "good" if share >= 1 else "accent")

    made = Drawing(draw, 28, tip=f"{name}\n{tip}")
    made.setAccessibleName(f"{name}: {figure}")
    made.setMinimumWidth(180)
    return made
