"""The size of the interface, which Qt fixes when it starts."""

import os
import sys

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtWidgets import QApplication

from shockball_desktop.app.files.settings import SCALES, Settings

SMALLEST = QSize(1200, 640)
_FACTOR = "QT_SCALE_FACTOR"


def _factor() -> float:
    try:
        return float(os.environ[_FACTOR])
    except (KeyError, ValueError):
        return 1.0


def fits(scale: int) -> bool:
    """Whether the smallest window would, at this many per cent."""
    room = QApplication.primaryScreen().availableSize() * _factor() * (100 / scale)
    return scale == SCALES[0] or room.expandedTo(SMALLEST) == room


def start_application() -> QCoreApplication:
    """A size that was chosen on a larger screen would put the way back to Settings out of reach, so it is not used."""
    scale = Settings.load().scale
    if not QApplication.instance() and scale in SCALES[1:] and _FACTOR not in os.environ:
        os.environ[_FACTOR] = str(scale / 100)
        app = QApplication(sys.argv[:1])
        if not fits(scale):
            app.shutdown()
            del os.environ[_FACTOR]
    return QApplication.instance() or QApplication(sys.argv[:1])
