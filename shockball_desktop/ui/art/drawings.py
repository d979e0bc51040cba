"""Paints the pieces of SVG in `resources/art/`, in given colours."""

from functools import cache
from string import Template
from typing import Any

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from shockball_desktop.domain.resources import read_toml

INK = "#0C0F22"
"""Every outline's colour."""

_PAGE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 300 300">'
    '<g stroke="{ink}" stroke-width="{line}" stroke-linejoin="round" stroke-linecap="round">{drawing}</g></svg>'
)


@cache
def art(name: str) -> dict[str, Any]:
    return read_toml(f"art/{name}")


def mixed(first: str | QColor, second: str | QColor, share: float) -> QColor:
    one, other = QColor(first), QColor(second)
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * share,
        one.greenF() + (other.greenF() - one.greenF()) * share,
        one.blueF() + (other.blueF() - one.blueF()) * share,
    )


def shades(**colours: str) -> dict[str, str]:
    """Each colour, with its `_dark` and its `_light`."""
    dark = {f"{name}_dark": mixed(colour, "#1A1240", 0.3).name() for name, colour in colours.items()}
    light = {f"{name}_light": mixed(colour, "#FFFFFF", 0.42).name() for name, colour in colours.items()}
    return colours | dark | light


def draw(painter: QPainter, drawing: str, colours: dict[str, str], line: float) -> None:
    """In the painter's own coordinates. `line` is the outline's width."""
    page = _PAGE.format(ink=INK, line=line, drawing=Template(drawing).substitute(colours, ink=INK))
    QSvgRenderer(QByteArray(page.encode())).render(painter, QRectF(-100, -100, 300, 300))
