"""Runs inside a copy of the bundle, and loads what the game loads only when a player gets that far.

Its arguments are the game's modules. It is built beside the game, from the same archive, and is not handed out.
"""

import sys
from importlib import import_module
from io import BytesIO

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from shockball_desktop.domain.resources import RESOURCES


def draw() -> None:
    import pyqtgraph

    from shockball_desktop.ui.theme import icon

    chart = pyqtgraph.PlotWidget(background="black")
    chart.plot([0, 1], [1, 1], pen={"color": "#ff0000", "width": 9})
    picture = chart.grab().toImage()
    if "#ff0000" not in {picture.pixelColor(picture.width() // 2, y).name() for y in range(picture.height())}:
        sys.exit("A chart has no line.")
    for name, drawn in (("An SVG", QIcon(str(RESOURCES / "icons" / "shockball.svg"))), ("A font's icon", icon("cog"))):
        picture = drawn.pixmap(32).toImage()
        if not any(picture.pixelColor(x, x).alpha() for x in range(picture.width())):
            sys.exit(f"{name} is blank.")


def animate() -> None:
    from PIL import Image

    first, second = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    for kind in ("WEBP", "GIF"):
        first.save(data := BytesIO(), kind, save_all=True, append_images=[second])
        if Image.open(data).n_frames != 2:
            sys.exit(f"A {kind} does not move.")


def sound() -> str:
    try:
        from PySide6.QtMultimedia import QMediaDevices
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        # Linux leaves the sound libraries to the machine, which need not have them.
        if sys.platform == "linux" and str(error).startswith("lib") and not str(error).startswith("libQt"):
            return f"not tried, because of {error}"
        raise
    if not (engines := QTextToSpeech.availableEngines()):
        sys.exit("There is no speech plugin.")
    return f"{len(QMediaDevices.audioOutputs())} outputs, and speech by {', '.join(engines)}"


if __name__ == "__main__":
    application = QApplication([])
    for module in sys.argv[1:]:
        import_module(module)
    draw()
    animate()
    print(f"{len(sys.argv) - 1} modules, a chart, icons and animations. Sound: {sound()}.")
