"""The strip along the foot of the picture: each stack's two players, and their energy."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from shockball_desktop.match.staging.poses import Who
from shockball_desktop.ui.art.colours import CHALK, GREEN, MIST, NIGHT, energy_colour
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.marks import draw_box, draw_text

BENCH_HEIGHT = 34


def seats(area: QRectF, cast: Cast, tick: int) -> list[tuple[QRectF, Who, Who]]:
    """Each stack's box, the player who is on, and the one who is waiting."""
    width = min(132.0, (area.width() - 24) / 8)
    return [
        (
            QRectF((area.right() - 4 * width - 4 if side else 4) + slot * width, area.top(), width, BENCH_HEIGHT),
            (side, on),
            (side, off),
        )
        for side, view in enumerate(cast.broadcast.frames[tick].cast)
        for slot, (on, off) in enumerate(zip(view.field, view.bench, strict=True))
    ]


def draw_bench(painter: QPainter, area: QRectF, cast: Cast, tick: int) -> None:
    """Someone who has just come on is marked with an arrow."""
    frames = cast.broadcast.frames
    painter.fillRect(area, ink(NIGHT, 0.88))
    for box, on, off in seats(area, cast, tick):
        fresh, energy = on[1] not in frames[max(0, tick - 2)].cast[on[0]].field, frames[tick].cast[on[0]].energy
        draw_box(painter, QRectF(box.left() + 2, box.top() + 4, 2, box.height() - 8), cast.kits[on[0]].colour)
        for line, (who, colour) in enumerate(((on, GREEN if fresh else CHALK), (off, MIST))):
            text = QRectF(box.left() + 8, box.top() + 3 + 14 * line, box.width() - 36, 14)
            name = "▲ " * (fresh and not line) + cast.name(who)
            draw_text(painter, text, name, colour, 10 if line else 11, 400 if line else 700)
            bar = QRectF(text.right() + 2, text.center().y() - 2, 22, 4)
            draw_box(painter, bar, CHALK, 0.15)
            draw_box(
                painter,
                bar.adjusted(0, 0, -0.22 * (100 - energy[who[1]]), 0),
                energy_colour(energy[who[1]]),
                0.55 if line else 1,
            )
