"""Which part of the galaxy is on screen. Places are complex numbers, in light years from the centre."""

from dataclasses import dataclass
from math import sqrt

from PySide6.QtCore import QPointF

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.galaxy.star_map import StarMap


@dataclass(frozen=True)
class View:
    star_map: StarMap
    centre: complex
    scale: float
    """Pixels to a light year."""
    width: int
    height: int

    @property
    def whole(self) -> float:
        """The scale at which all of it fits."""
        return min(self.width, self.height) / (2.05 * self.star_map.radius)

    @property
    def system_radius(self) -> float:
        """How large a system is drawn: small enough to sit between its neighbours."""
        return clamp(1400 / sqrt(self.star_map.stars), 5, 60)

    @property
    def closest(self) -> float:
        """The scale at which one system fills it."""
        return 0.44 * min(self.width, self.height) / self.system_radius

    @property
    def zoom(self) -> float:
        return self.scale / self.whole

    def moved(self, centre: complex, scale: float) -> "View":
        """Kept on the galaxy, and between the two ends of the zoom."""
        centre *= min(1.0, self.star_map.radius / (abs(centre) or 1))
        return View(self.star_map, centre, clamp(scale, self.whole, self.closest), self.width, self.height)

    def point(self, place: complex) -> QPointF:
        offset = (place - self.centre) * self.scale
        return QPointF(self.width / 2 + offset.real, self.height / 2 + offset.imag)

    def place(self, point: QPointF) -> complex:
        return self.centre + complex(point.x() - self.width / 2, point.y() - self.height / 2) / self.scale

    def shows(self, place: complex, margin: float = 24) -> bool:
        offset = (place - self.centre) * self.scale
        return abs(offset.real) < self.width / 2 + margin and abs(offset.imag) < self.height / 2 + margin
