"""The look: colours, the typeface, icons and the style sheet."""

from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import qtawesome
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from shockball_desktop.domain.resources import RESOURCES, read_toml

GRID = 8
_FAMILY = "Inter"


@cache
def _colours() -> dict[str, str]:
    """Those of the theme in use. `apply_theme` changes them in place."""
    return dict(read_toml("theme")["dark"])


def hex_of(name: str) -> str:
    """A colour of the theme by its name; any other text is taken to be a colour already."""
    return _colours().get(name, name)


def ink(name: str, alpha: float = 1.0) -> QColor:
    colour = QColor(_colours().get(name, name))
    if alpha < 1.0:
        colour.setAlphaF(max(0.0, alpha))
    return colour


MOOD_BANDS = (35, 50)
"""For `grade`, of a player's morale or the fans' mood."""


def grade(value: float, low: float = 40, high: float = 60) -> str:
    """The name of the colour for a poor, a fair or a good value."""
    return "bad" if value < low else "warn" if value < high else "good"


def readable_on(colour: QColor) -> QColor:
    brightness = 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()
    return QColor("#0B1020" if brightness > 0.56 else "#FFFFFF")


@cache
def font(pixels: int = 13, weight: int = 400) -> QFont:
    face = QFont(_FAMILY)
    face.setPixelSize(max(1, pixels))
    face.setWeight(QFont.Weight(weight))
    face.setFeature(QFont.Tag.fromString("tnum"), 1)
    return face


def icon(name: str, colour: str = "muted") -> QIcon:
    return _icon(name, hex_of(colour), hex_of("accent" if colour == "muted" else colour), hex_of("faint"))


@cache
def _icon(name: str, colour: str, checked: str, disabled: str) -> QIcon:
    return QIcon(_icon_font().icon(f"mdi6.{name}", color=colour, color_on=checked, color_disabled=disabled))


@cache
def _icon_font() -> Any:
    """Only the set that the game uses. Left to itself, qtawesome loads twelve, and on Windows it installs them."""
    folder, icons = Path(qtawesome.__file__).with_name("fonts"), qtawesome.IconicFont()
    face, names = (next(folder.glob(f"materialdesignicons6-*.{kind}")).name for kind in ("ttf", "json"))
    icons.load_font("mdi6", face, names, directory=str(folder))
    return icons


def apply_theme(app: QApplication, name: str) -> None:
    """Fusion with an explicit palette, because Qt's own colour schemes do nothing on bare X11."""
    if app.property("theme") is None:
        for file in sorted((RESOURCES / "fonts").glob("*.otf")):
            QFontDatabase.addApplicationFont(str(file))
        app.setStyle("Fusion")
        app.setFont(font())
        app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "shockball.svg")))
    elif app.property("theme") == name:
        return
    app.setProperty("theme", name)
    themes = read_toml("theme")
    _colours().update(themes.get(name, themes["dark"]))
    palette, role = QPalette(ink("raised"), ink("ground")), QPalette.ColorRole
    for colour, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        "card": (role.Base, role.AlternateBase),
        "selected": (role.Highlight,),
        "accent": (role.Link, role.LinkVisited),
        "faint": (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, ink(colour))
    app.setPalette(palette)
    sheet = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(_colours(), icons=(RESOURCES / "icons").as_posix()))
