"""The captions over the play. They are laid out as if the picture were about 860 by 440."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.calls import title
from shockball_desktop.match.events import AWAY, HOME, NOBODY, PENALTIES, Event, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging.poses import Who
from shockball_desktop.match.story import Prize
from shockball_desktop.text.formats import ordinal, scoreline
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.art.colours import CHALK, GOLD, GREEN, MIST, NEON, NIGHT, PANEL, RED
from shockball_desktop.ui.match.arena.cast import Cast, pundit
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.theme import font, ink, readable_on
from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import pen, polygon

HEADLINES = {
    Kind.GOAL: Phrase("GOAL"),
    Kind.PENALTY_SCORED: Phrase("SCORED"),
    Kind.SENT_OFF: Phrase("SENT OFF"),
    Kind.INJURY: Phrase("INJURY"),
    Kind.SURGE: Phrase("SHOCK SURGE"),
    Kind.HALF_TIME: Phrase("HALF-TIME"),
    Kind.EXTRA_TIME: Phrase("EXTRA TIME"),
    Kind.SHOOT_OUT: Phrase("SHOOT-OUT"),
    Kind.FULL_TIME: Phrase("FULL TIME"),
}
_PRIZES = {
    Prize.CUP: Phrase("CUP WINNERS"),
    Prize.TITLE: Phrase("CHAMPIONS"),
    Prize.PROMOTION: Phrase("PROMOTED"),
    Prize.CORE: Phrase("THE CORE IS BEATEN"),
}
_PENALTIES_SHOWN, _WIPE = 8, 0.2


def draw_picture(painter: QPainter, area: QRectF, picture: QPixmap) -> None:
    painter.drawPixmap(area, picture, QRectF(picture.rect()))


def draw_plate(painter: QPainter, area: QRectF, colour: str, alpha: float = 1.0) -> None:
    """The broadcast's leaning box."""
    lean, (left, top, right, bottom) = area.height() / 8, (area.left(), area.top(), area.right(), area.bottom())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink(colour, alpha))
    painter.drawPolygon(polygon(left + lean, top, right + lean, top, right - lean, bottom, left - lean, bottom))


def _width(text: str, size: int) -> int:
    return QFontMetrics(font(size, 700)).horizontalAdvance(text) + 2 * size


def _draw_title(painter: QPainter, area: QRectF, text: str, colour: str, size: int) -> None:
    draw_plate(painter, area, colour)
    draw_text(painter, area, text, readable_on(QColor(colour)).name(), size, 700, CENTRE)


def draw_calls(painter: QPainter, area: QRectF, cast: Cast, frame: Frame, attack: int, *, over: bool) -> None:
    """The play and the defence that met it, each on its own side's half. One that is `over` says so."""
    edge = area.center().x()
    for side, call in zip((attack, 1 - attack), frame.calls, strict=True):
        if call:
            text = title(call).upper()
            width = _width(text, 12)
            left = area.center().x() + (3 if side == AWAY else -3 - width)
            _draw_title(painter, QRectF(left, 10, width, 22), text, cast.kits[side].colour, 12)
            edge = min(edge, left)
    if over and any(frame.calls):
        width = _width(text := tr("The last play:"), 12)
        _draw_title(painter, QRectF(edge - 6 - width, 10, width, 22), text, PANEL, 12)


def draw_hand_over(painter: QPainter, area: QRectF, cast: Cast, coming: Who, going: Who) -> None:
    text = tr("{going} goes off, and hands the ball to {coming}", going=cast.name(going), coming=cast.name(coming))
    width = _width(text, 15)
    _draw_title(painter, QRectF(area.center().x() - width / 2, 14, width, 30), text, cast.kits[coming[0]].colour, 15)


def draw_duel(painter: QPainter, area: QRectF, cast: Cast, shooter: Who, challenger: int, chance: float | None) -> None:
    """Who is shooting, who is in his way, and the chance of a goal, as far as those are known."""
    middle, top = area.center().x(), 12
    players = [shooter, *([(1 - shooter[0], challenger)] if challenger != NOBODY else [])]
    for who in players:
        way, name = -1 if who[0] == HOME else 1, cast.name(who)
        width = min(230, _width(name, 15) + 30)
        plate = QRectF(middle + 46 if way > 0 else middle - 46 - width, top + 8, width, 28)
        draw_plate(painter, plate, cast.kits[who[0]].colour)
        lettering = readable_on(QColor(cast.kits[who[0]].colour)).name()
        draw_text(painter, plate.adjusted(12, 0, -12, 0), name, lettering, 15, 700, LEFT if way > 0 else RIGHT)
        draw_picture(
            painter, QRectF((plate.right() if way > 0 else plate.left()) - 22, top, 44, 44), cast.portrait(who, 96)
        )
    plate = QRectF(middle - 44, top, 88, 44)
    draw_plate(painter, plate, PANEL, 0.94)
    if chance is None:
        draw_text(
            painter, plate, tr_in("between two players", "v") if players[1:] else tr("SHOT"), CHALK, 16, 700, CENTRE
        )
    else:
        draw_text(painter, plate.adjusted(0, 1, 0, -15), words.chance(chance), CHALK, 22, 700, CENTRE)
        draw_text(painter, plate.adjusted(0, 27, 0, -2), tr("to score"), MIST, 11, 600, CENTRE)


def draw_headline(painter: QPainter, area: QRectF, text: str, colour: str, beneath: str, arrived: float) -> None:
    """It slides in as `arrived` goes from 0 to 1."""
    width, middle = _width(text, 40), area.center().x() - 90 * (1 - clamp(arrived, 0, 1)) ** 2
    painter.setOpacity(clamp(arrived, 0, 1))
    _draw_title(painter, QRectF(middle - width / 2, 18, width, 56), text, colour, 40)
    if beneath:
        plate = QRectF(middle - (width := min(int(area.width()) - 40, _width(beneath, 15))) / 2 - 10, 76, width, 28)
        draw_plate(painter, plate, PANEL, 0.94)
        draw_text(painter, plate, beneath, CHALK, 15, 700, CENTRE)
    painter.setOpacity(1)


def draw_notice(painter: QPainter, area: QRectF, cast: Cast, event: Event, beneath: str, arrived: float) -> None:
    colour = RED if event.kind in (Kind.SENT_OFF, Kind.INJURY) else NEON
    if event.kind in (Kind.GOAL, Kind.PENALTY_SCORED):
        colour = cast.kits[event.side].colour
    draw_headline(painter, area, HEADLINES[event.kind](), colour, beneath, arrived)


def draw_prize(painter: QPainter, area: QRectF, club: str, prize: Prize, arrived: float) -> None:
    draw_headline(painter, area, _PRIZES[prize](), GOLD, club, arrived)


def draw_scorer(painter: QPainter, area: QRectF, cast: Cast, goal: Event, arrived: float) -> None:
    """His face, his tally, and who made the goal."""
    who, colour = (goal.side, goal.actor), cast.kits[goal.side].colour
    today = [
        one for one in cast.broadcast.record.events if one.kind is Kind.GOAL and (one.side, one.actor) == who
    ].index(goal) + 1
    facts = [tr("{minute}′", minute=goal.tick)]
    if cast.broadcast.story.turn is not None and cast.listed(who).id > 0:
        facts.append(tr("His {nth} goal of the season", nth=ordinal(cast.bio(who).goals + today)))
    if today > 1:
        facts.append(tr("Hat-trick!") if today == 3 else plural("{n} today", "{n} today", today))
    if goal.mate != NOBODY:
        facts.append(tr("Assist: {player}", player=cast.name((goal.side, goal.mate))))
    name, line = cast.listed(who).name, " · ".join(facts)
    left, top = 24 - 120 * (1 - clamp(arrived, 0, 1)) ** 2, area.bottom() - 92
    painter.setOpacity(clamp(arrived, 0, 1))
    for text, size, down, high, ground in ((name, 22, 10, 34, colour), (line, 13, 46, 24, PANEL)):
        plate = QRectF(left + 50, top + down, min(area.width() - 110, _width(text, size) + 36), high)
        draw_plate(painter, plate, ground)
        draw_text(painter, plate.adjusted(40, 0, -6, 0), text, readable_on(QColor(ground)).name(), size, 700)
    draw_picture(painter, QRectF(left, top, 80, 80), cast.portrait(who, 176))
    painter.setOpacity(1)


def draw_replay_frame(painter: QPainter, area: QRectF, kit: Kit, progress: float, skip: str) -> None:
    """Black bars, and a wipe in the scorer's colour on the way in."""
    for top in (0, area.bottom() - 30):
        painter.fillRect(QRectF(0, top, area.width(), 31), QColor(NIGHT))
    text = tr("REPLAY")
    _draw_title(painter, QRectF(area.right() - _width(text, 13) - 20, 5, _width(text, 13), 21), text, kit.colour, 13)
    draw_text(painter, QRectF(0, area.bottom() - 30, area.width() - 16, 30), skip, MIST, 11, 400, RIGHT)
    if progress < _WIPE:
        band = QRectF((area.width() + 400) * progress / _WIPE - 360, 0, 320, area.height())
        draw_plate(painter, band, kit.colour)
        draw_picture(painter, QRectF(band.center().x() - 64, band.center().y() - 64, 128, 128), kit.crest(128))


def draw_shoot_out(painter: QPainter, area: QRectF, cast: Cast, seen: int) -> None:
    """A tick or a cross for each attempt."""
    taken = [one for one in cast.broadcast.record.events if one.kind in PENALTIES and one.tick <= seen]
    rounds = max(4, len(taken) // 2 + 1 - (len(taken) % 2 == 0 and cast.broadcast.ends_with(seen)))
    shown = range(max(0, rounds - _PENALTIES_SHOWN), rounds)
    width = 210 + 24 * len(shown)
    board = QRectF(area.center().x() - width / 2, area.bottom() - 70, width, 60)
    draw_box(painter, board, PANEL, 0.92, 8)
    for side, kit in enumerate(cast.kits):
        top, theirs = (
            board.top() + 4 + 26 * side,
            [one.kind is Kind.PENALTY_SCORED for one in taken if one.side == side],
        )
        draw_picture(painter, QRectF(board.left() + 8, top + 2, 22, 22), kit.crest(48))
        draw_text(painter, QRectF(board.left() + 36, top, 136, 26), kit.name, CHALK, 13, 700)
        draw_text(painter, QRectF(board.right() - 34, top, 24, 26), str(theirs.count(True)), CHALK, 18, 700, RIGHT)
        for index, attempt in enumerate(shown):
            dot = QRectF(board.left() + 176 + 24 * index, top + 4, 18, 18)
            if attempt < len(theirs):
                draw_box(painter, dot, GREEN if theirs[attempt] else RED, radius=9)
                draw_text(painter, dot, "✓" if theirs[attempt] else "✗", NIGHT, 12, 700, CENTRE)
            else:
                painter.setPen(pen(ink(MIST, 0.6), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(dot.center(), 8, 8)


def draw_remark(painter: QPainter, area: QRectF, text: str) -> None:
    width = min(area.width() - 70, QFontMetrics(font(13, 600)).horizontalAdvance(text) + 44)
    plate = QRectF(area.center().x() - width / 2 + 10, area.top() + 4, width, 24)
    draw_box(painter, plate, PANEL, 0.88, 8)
    draw_text(painter, plate.adjusted(24, 0, -8, 0), text, CHALK, 13, 600)
    draw_picture(painter, QRectF(plate.left() - 16, area.top(), 32, 32), pundit(96))


def draw_score(painter: QPainter, corner: QPointF, cast: Cast, frame: Frame) -> None:
    """For a picture that has no scoreboard above it."""
    left, (home, away) = corner.x(), frame.score
    parts = (
        (cast.kits[HOME].name, cast.kits[HOME].colour),
        (scoreline(home, away), CHALK),
        (cast.kits[AWAY].name, cast.kits[AWAY].colour),
        (tr("{minute}′", minute=frame.minute), PANEL),
    )
    for text, colour in parts:
        width = min(190, _width(text, 13))
        _draw_title(painter, QRectF(left, corner.y(), width, 22), text, colour, 13)
        left += width + 2
