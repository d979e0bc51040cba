"""The words that follow the players about: their names, and what has just happened to them."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from shockball_desktop.match.events import Kind
from shockball_desktop.match.staging.act import MOMENT, Act
from shockball_desktop.match.staging.clips import Moment, Scene
from shockball_desktop.match.staging.poses import TALL, Who
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.art.colours import AMBER, CHALK, NIGHT
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.lens import Lens
from shockball_desktop.ui.match.arena.tactical import DISC
from shockball_desktop.ui.theme import font, readable_on
from shockball_desktop.ui.widgets.kit import CENTRE
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import blank, painting, polygon

# What each event is called, and whether that is said of the challenger. A later one replaces an earlier.
_DEEDS = {
    Kind.TACKLE: (Phrase("TACKLE"), True),
    Kind.PASS_BLOCKED: (Phrase("INTERCEPTED"), True),
    Kind.SHOT_BLOCKED: (Phrase("BLOCKED"), True),
    Kind.SHOT_MISSED: (Phrase("WIDE"), False),
    Kind.PENALTY_SAVED: (Phrase("SAVED"), True),
    Kind.FOUL: (Phrase("FOUL"), True),
    Kind.BOOKING: (Phrase("BOOKED"), False),
    Kind.REBOUND: (Phrase("REBOUND"), False),
    Kind.FAST_BREAK: (Phrase("FAST BREAK"), False),
}
_SEQUEL, _BELOW_CAPTIONS = 0.85, 68


def place_names(
    cast: Cast, lens: Lens, act: Act, moment: Moment, unit: float, taken: QRectF | None
) -> dict[Who, QRectF]:
    """Those whom the play is about; or everyone, from above or while it stands still. No two overlap."""
    everyone = lens.overhead or moment.clip.scene is Scene.STILL
    named = dict.fromkeys(
        [*act.stars, *_arriving(act, moment), *(who for who in act.tracks if everyone or cast.is_own(who))]
    )
    placed: dict[Who, QRectF] = {}
    for who in named:
        place = act.place(who, moment.phase)
        foot, (width, height) = (
            lens.point(place + DISC * 1j * lens.overhead),
            _size(_name(cast, act, moment, who), round(11 * unit)),
        )
        box = QRectF(foot.x() - width / 2, foot.y() + (1 if lens.overhead else 0.02 * lens.size(place)), width, height)
        for other in sorted([*placed.values(), *([taken] if taken else [])], key=QRectF.top):
            if box.intersects(other):
                box.moveTop(other.bottom() + 1)
        placed[who] = box
    return placed


def draw_names(
    painter: QPainter, cast: Cast, act: Act, moment: Moment, placed: dict[Who, QRectF], ball: QRectF, unit: float
) -> None:
    """One that is over the ball lets it show through."""
    for who, box in placed.items():
        painter.setOpacity(0.4 if box.intersects(ball) else 1)
        picture = _label(
            _name(cast, act, moment, who), round(11 * unit), cast.kits[who[0]].colour, False, _ratio(painter)
        )
        painter.drawPixmap(box.topLeft().toPoint(), picture)
        x, y, tip = box.center().x(), box.top(), 4 * unit
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(cast.kits[who[0]].colour))
        painter.drawPolygon(polygon(x - tip, y, x, y - 1.4 * tip, x + tip, y))
    painter.setOpacity(1)


def draw_deed(painter: QPainter, cast: Cast, lens: Lens, act: Act, moment: Moment, unit: float) -> QRectF | None:
    """Returns the room that it took."""
    events, phase = cast.broadcast.frames[moment.clip.tick].events, moment.phase
    told = [one for one in events if one.kind in _DEEDS and (one.kind.is_outcome or phase > _SEQUEL)]
    if not told or phase < MOMENT or moment.clip.scene is Scene.NOTICE:
        return None
    event, (text, of_challenger) = told[-1], _DEEDS[told[-1].kind]
    who = (1 - event.side, event.rival) if of_challenger else (event.side, event.actor)
    colour = AMBER if event.kind in (Kind.FOUL, Kind.BOOKING, Kind.SHOT_MISSED) else cast.kits[who[0]].colour
    picture, place = _label(text(), round(14 * unit), colour, True, _ratio(painter)), act.place(who, phase)
    size = picture.deviceIndependentSize()
    top = lens.point(place - DISC * 1j) if lens.overhead else lens.point(place, 1.5 * TALL)
    box = QRectF(top - QPointF(size.width() / 2, size.height()), size)
    box.moveTop(max(box.top(), _BELOW_CAPTIONS * unit))
    painter.drawPixmap(box.topLeft().toPoint(), picture)
    return box


def _arriving(act: Act, moment: Moment) -> list[Who]:
    return list(act.arrivals) if moment.clip.scene is Scene.PLAY and moment.phase < MOMENT else []


def _name(cast: Cast, act: Act, moment: Moment, who: Who) -> str:
    if who in _arriving(act, moment):
        return tr("▲ {player} for {other}", player=cast.name(who), other=cast.name(act.arrivals[who]))
    return cast.name(who)


def _ratio(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


@lru_cache(maxsize=256)
def _size(text: str, pixels: int) -> tuple[int, int]:
    return QFontMetrics(font(pixels, 700)).horizontalAdvance(text) + pixels + 2, ceil(1.5 * pixels)


@lru_cache(maxsize=128)
def _label(text: str, pixels: int, colour: str, solid: bool, ratio: float) -> QPixmap:
    width, height = _size(text, pixels)
    picture, whole = blank(width, height, ratio), QRectF(0, 0, width, height)
    with painting(picture) as painter:
        draw_box(painter, whole, colour if solid else NIGHT, 1.0 if solid else 0.8, pixels / 3)
        draw_box(painter, QRectF(0, 0, pixels / 4, height), colour)
        draw_text(
            painter,
            whole.adjusted(2, 0, 0, 0),
            text,
            readable_on(QColor(colour)).name() if solid else CHALK,
            pixels,
            700,
            CENTRE,
        )
    return picture
