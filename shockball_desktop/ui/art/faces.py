"""A person's own look, which follows from his id and species, and his portrait."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPixmap, QRadialGradient, QTransform

from shockball_desktop.ui.art.drawings import art, draw, mixed, shades
from shockball_desktop.ui.widgets.painting import blank, painting, pen

_SMALL = 32
"""A portrait of this size or less is cropped closer."""


class Face(NamedTuple):
    head: str
    glad_head: str
    back: str
    colours: dict[str, str]
    height: float
    breadth: float
    limbs: float


@lru_cache(maxsize=256)
def face_of(seed: int, species: str) -> Face:
    rng, kind = Random(seed), art("species")[species]
    colours = shades(**{name: rng.choice(kind[name]) for name in ("skin", "hair", "glow")})
    picks: dict[str, float] = {}
    layers = {
        layer: drawings[int(picks.setdefault(layer.removesuffix("_back"), rng.random()) * len(drawings))]
        for layer, drawings in kind["head"].items()
    }
    heads = "".join(layers.values()), "".join((layers | {"mouth": kind["joy"]}).values())
    height, breadth, limbs = kind["build"]
    return Face(*heads, kind["back"], colours, height * rng.uniform(0.96, 1.04), breadth, limbs)


def paint_portrait(seed: int, species: str, primary: str, secondary: str, size: int, bust: str = "player") -> QPixmap:
    face, square, round_ = face_of(seed, species), blank(size, size), blank(size, size)
    colours = face.colours | shades(kit=primary, trim=secondary)
    with painting(square) as painter:
        painter.scale(size / 100, size / 100)
        light = QRadialGradient(QPointF(58, 34), 70)
        light.setColorAt(0, mixed("#39477A", primary, 0.4))
        light.setColorAt(1, mixed("#10162E", primary, 0.12))
        painter.fillRect(QRectF(0, 0, 100, 100), light)
        if size <= _SMALL:
            painter.setTransform(QTransform(1.25, 0, 0, 1.25, -14, -8), combine=True)
        draw(painter, art("body")["busts"][bust], colours, 2.2)
        painter.setTransform(QTransform(0.8, 0, 0, 0.8, 8, 6), combine=True)
        draw(painter, face.head, colours, 2.7)
    with painting(round_) as painter:
        # A brush gives the circle a smooth edge, and a clip would not.
        painter.setBrush(QBrush(square))
        painter.setPen(pen(mixed("#10162E", primary, 0.7), max(1.0, size / 44)))
        painter.drawEllipse(QPointF(size / 2, size / 2), 0.485 * size, 0.485 * size)
    return round_


portrait = lru_cache(maxsize=2048)(paint_portrait)
"""For tables and lists, which ask for the same small ones again and again."""
