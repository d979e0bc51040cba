"""A player as the arena shows him: his kit, role, energy and name."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from shockball_desktop.ui.match.arena.court import AMBER, CHALK, GREEN, NIGHT, RED
from shockball_desktop.ui.theme import ink, readable_on
from shockball_desktop.ui.widgets.art import blank, painting, pen
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text


class Piece(NamedTuple):
    name: str
    letter: str
    colour: str
    square: bool
    """One side is round and the other square, so that colour is not the only sign."""
    playing: bool
    radius: int
    scale: float
    """The court's. Both are in pixels."""

    def draw(self, painter: QPainter, place: QPointF, energy: float) -> None:
        ratio = painter.device().devicePixelRatioF()
        picture, origin = _picture(self, ratio)
        # A picture lands on whole pixels, and the ring must not slip off it.
        centre = ((place - origin) * ratio).toPoint().toPointF() / ratio + origin
        painter.drawPixmap(centre - origin, picture)
        painter.setPen(pen(ink(GREEN if energy > 50 else AMBER if energy > 25 else RED), 0.17 * self.radius))
        painter.drawArc(_around(centre, self.radius), 90 * 16, -int(energy * 57.6))


def _around(centre: QPointF, reach: float) -> QRectF:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)


@lru_cache(maxsize=256)
def _picture(piece: Piece, ratio: float) -> tuple[QPixmap, QPointF]:
    """All of him that seldom changes, which is quicker to copy than to paint; and where his centre is in it."""
    radius, scale = piece.radius, piece.scale
    colour, share, room = (CHALK, 0.028, 0.15) if piece.playing else ("#94A1C4", 0.024, 0.08)
    size, centre = max(10, int(share * scale)), QPointF(ceil(room * scale), ceil(1.2 * radius))
    caption = QRectF(0, centre.y() + radius + 0.024 * scale - 0.75 * size, 2 * centre.x(), 1.5 * size)
    picture = blank(ceil(caption.right()), ceil(caption.bottom()), ratio)
    with painting(picture) as painter:
        draw_box(painter, _around(centre, 1.12 * radius), NIGHT, radius=2 * radius)
        reach, corner = (0.67, 0.3) if piece.square else (0.79, 1.0)
        draw_box(painter, _around(centre, reach * radius), piece.colour, radius=corner * radius)
        letter = readable_on(QColor(piece.colour)).name()
        draw_text(painter, _around(centre, radius), piece.letter, letter, int(0.95 * radius), 700, CENTRE)
        draw_text(painter, caption, piece.name, colour, size, 600, CENTRE)
    return picture, centre
