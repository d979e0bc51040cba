"""The title screen."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop import __version__
from shockball_desktop.app.settings import Settings
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.art import painting, pen, polygon
from shockball_desktop.ui.widgets.kit import button, column, label, panel, row, unless
from shockball_desktop.ui.words import tr

_CHOICES = (
    ("continue", "Continue", "play"),
    ("quick", "Quick Start", "lightning-bolt"),
    ("new", "New Career", "plus"),
    ("load", "Load", "folder-open"),
    ("sample", "Sample Career", "book-open-page-variant"),
    ("exhibition", "Exhibition", "whistle"),
    ("lab", "Strategy Lab", "flask"),
    ("settings", "Settings", "cog"),
)


class TitlePage(QWidget):
    def __init__(self, settings: Settings, choose: Callable[[str], object]) -> None:
        super().__init__()
        resumable = bool(settings.last_save) and Path(settings.last_save).is_file()
        first = "continue" if resumable else "quick"
        self.buttons = {
            name: button(f"  {tr(text)}", lambda name=name: choose(name), "start" if name == first else "menu", icon)  # type: ignore[misc]
            for name, text, icon in _CHOICES
        }
        unless(self.buttons["continue"], "" if resumable else tr("There is no career to go on with yet."))
        self.setFocusProxy(self.buttons[first])
        menu = row(panel(column(*self.buttons.values()), width=288), None)
        heading = column(
            label(tr("Galactic four-a-side"), "heading"),
            label("SHOCKBALL", "logo"),
            label(tr("Build a club. Write its playbook. Watch it play."), "muted"),
            gap=0,
        )
        layout = column(
            None,
            heading,
            menu,
            None,
            label(tr("Version {version} · F1 opens the manual", version=__version__), "muted"),
            gap=32,
        )
        layout.setContentsMargins(96, 32, 32, 32)
        self.setLayout(layout)

    def paintEvent(self, _: QPaintEvent) -> None:
        rng, width, height = Random(4), self.width(), self.height()
        centre, radius = QPointF(0.7 * width, 0.5 * height), 0.23 * height
        with painting(self) as painter:
            for _star in range(320):
                painter.setBrush(ink("text", rng.uniform(0.08, 0.6)))
                size = rng.uniform(0.4, 1.4)
                painter.drawEllipse(QPointF(rng.random() * width, rng.random() * height), size, size)
            halo = QRadialGradient(centre, 2.6 * radius)
            for at, alpha in ((0.3, 0.42), (0.55, 0.1), (1, 0.0)):
                halo.setColorAt(at, ink("accent", alpha))
            painter.fillRect(self.rect(), halo)
            painter.translate(centre)
            painter.scale(radius / 100, radius / 100)
            self._orbits(painter, 0)
            ball = QRadialGradient(QPointF(-35, -45), 160)
            ball.setColorAt(0, ink("#2A4C8F"))
            ball.setColorAt(1, ink("#070B18"))
            painter.setBrush(ball)
            painter.setPen(pen(ink("#35E0FF"), 2))
            painter.drawEllipse(QPointF(), 100, 100)
            painter.setBrush(ink("#E8FCFF"))
            for glow, alpha in ((16, 0.12), (8, 0.3), (3, 1.0)):
                painter.setPen(pen(ink("#35E0FF", alpha), glow))
                painter.drawPolygon(polygon(16, -70, -42, 10, -5, 10, -17, 66, 43, -16, 6, -16))
            self._orbits(painter, 180)

    def _orbits(self, painter: QPainter, start: int) -> None:
        """The half of each ring that is behind the ball, or the half in front."""
        painter.save()
        painter.rotate(-18)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for size, colour, alpha in ((165, "accent", 0.7), (195, "guard", 0.45)):
            painter.setPen(pen(ink(colour, alpha), 1.2))
            painter.drawArc(QRectF(-size, -size * 0.45, 2 * size, size * 0.9), 16 * start, 16 * 180)
        painter.restore()
