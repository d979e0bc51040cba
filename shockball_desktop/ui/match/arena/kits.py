"""How the two sides look."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QPixmap

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.art import emblem

CREST = 48
_NEUTRAL = (("#1E88E5", "#E3F2FD", 0), ("#F4511E", "#FFE0B2", 1))
_CLASH = 150


@dataclass(frozen=True)
class Kit:
    name: str
    colour: str
    crest: QPixmap


def kits_for(broadcast: Broadcast, game: Game | None) -> tuple[Kit, Kit]:
    """The away side changes colour if the two would be hard to tell apart."""
    fixture, record = broadcast.fixture, broadcast.record
    if fixture and game:
        colours = [(club.primary, club.secondary) for club in map(game.queries.club, fixture.clubs)]
        crests = [game.crest(club, CREST) for club in fixture.clubs]
    else:
        badges = broadcast.badges or _NEUTRAL
        colours, crests = [badge[:2] for badge in badges], [emblem(*badge, CREST) for badge in badges]
    home = _visible(colours[0][0])
    choices = map(_visible, (*colours[1], "#F4511E", "#1E88E5", "#FFFFFF"))
    away = next((colour for colour in choices if _distance(home, colour) > _CLASH), "#FFFFFF")
    return Kit(record.sheets[0].name, home, crests[0]), Kit(record.sheets[1].name, away, crests[1])


def _visible(name: str) -> str:
    """Light enough to stand out on the dark court."""
    colour = QColor(name)
    return QColor.fromHsl(colour.hslHue(), colour.hslSaturation(), max(125, colour.lightness())).name()


def _distance(first: str, second: str) -> float:
    one, other = QColor(first), QColor(second)
    return float(
        ((one.red() - other.red()) ** 2 + (one.green() - other.green()) ** 2 + (one.blue() - other.blue()) ** 2) ** 0.5
    )
