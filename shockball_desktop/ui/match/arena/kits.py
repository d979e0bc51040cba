"""How the two sides look."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QColor, QPixmap, qGray

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.ui.art.crests import emblem
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.theme import ink

_NEUTRAL = (("#1E88E5", "#E3F2FD", 0), ("#F4511E", "#FFE0B2", 1))
_CLASH, _PALE, _DARKEST = 150, 190, 100


@dataclass(frozen=True)
class Kit:
    name: str
    colour: str
    trim: str
    crest: Callable[[int], QPixmap]
    """Given its size."""

    @property
    def mark(self) -> str:
        """Its colour outside the arena, where the light theme needs a pale one darkened."""
        colour = QColor(self.colour)
        pale = ink("card").lightness() > 128 and qGray(colour.rgb()) > _PALE
        return colour.darker(100 * qGray(colour.rgb()) // _PALE + 30).name() if pale else self.colour


def kits_for(broadcast: Broadcast, game: Game | None) -> tuple[Kit, Kit]:
    """The away side changes colour if the two would be hard to tell apart."""
    fixture, record = broadcast.fixture, broadcast.record
    crests: list[Callable[[int], QPixmap]]
    if fixture and game:
        colours = [(club.primary, club.secondary) for club in map(game.queries.club, fixture.clubs)]
        crests = [partial(game.crest, club) for club in fixture.clubs]
    else:
        badges = broadcast.badges or _NEUTRAL
        colours, crests = [badge[:2] for badge in badges], [partial(emblem, *badge) for badge in badges]
    home, (first, second) = _visible(colours[0][0]), colours[1]
    choices = ((_visible(first), second), (_visible(second), first), ("#F4511E", first), ("#1E88E5", first))
    away, trim = next((pair for pair in choices if _distance(home, pair[0]) > _CLASH), ("#FFFFFF", first))
    return Kit(record.sheets[0].name, home, colours[0][1], crests[0]), Kit(record.sheets[1].name, away, trim, crests[1])


def _visible(name: str) -> str:
    """Light enough to stand out on the dark court."""
    colour = QColor(name)
    lighter = (
        QColor.fromHsl(colour.hslHue(), colour.hslSaturation(), one) for one in range(max(125, colour.lightness()), 256)
    )
    return next(one for one in lighter if qGray(one.rgb()) >= _DARKEST).name()


def _distance(first: str, second: str) -> float:
    one, other = QColor(first), QColor(second)
    return float(
        ((one.red() - other.red()) ** 2 + (one.green() - other.green()) ** 2 + (one.blue() - other.blue()) ** 2) ** 0.5
    )
