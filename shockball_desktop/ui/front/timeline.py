"""A career's backups, as a path through its seasons and as a list, and the ways back to one."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from shockball_desktop.app.files.saves import DatedBackup, SaveCard
from shockball_desktop.app.front.saved import Summary, timeline_of
from shockball_desktop.domain.errors import InUse, TooNew
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.front.recovery import career_date, clock_time, short_cause
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, Card, button, disable_for, label, note, row
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting, pen
from shockball_desktop.ui.widgets.table import DataTable

_LABEL_WIDTH = 64
_ROW = 32
_UNLIMITED = 2**24 - 1
_LONGEST_SEASON = 10_000
"""In weeks: more than any season has, so that the table sorts by season first."""


class TimelineCard(Card):
    def __init__(self, go_back: Callable[[DatedBackup], object], branch: Callable[[DatedBackup], object]) -> None:
        self._card: SaveCard | None = None
        listed: list[Column[DatedBackup]] = [
            Column(
                tr("Date"),
                lambda one: _days(one.summary, _LONGEST_SEASON) if one.summary else None,
                text=lambda one: career_date(one.summary),
                colour=lambda one: "text" if one.summary else "bad",
            ),
            Column(tr("Made"), lambda one: one.backup.number, 136, text=lambda one: clock_time(one.backup.made)),
            Column(tr("When"), lambda one: one.backup.occasion.label, 136, colour=lambda _: "muted"),
            Column(
                tr("Size"),
                lambda one: one.backup.size,
                72,
                Look.NUMBER,
                text=lambda one: tr("{size:.1f} MB", size=one.backup.size / 1e6),
                colour=lambda _: "muted",
            ),
        ]
        empty = tr("A backup is made when you close a career, and now and then while you play.")
        self.table: DataTable[DatedBackup] = DataTable(
            tr("Backups"), listed, lambda _: None, empty, key=lambda one: one.backup.path
        )
        self.table.row_heights = (_ROW, _ROW)
        self.table.picked.connect(self._enable)
        self.trail = _Trail()
        self.trail.picked.connect(self._pick)
        self._total, self._problem = label(kind="muted"), note(kind="error")
        self._back = button(
            tr("Go back to this"),
            lambda: go_back(self.table.selection[0]),
            icon="history",
            tip=tr("The career as it is now is kept, so nothing is lost."),
        )
        self._branch = button(
            tr("Restore as a new career"),
            lambda: branch(self.table.selection[0]),
            icon="source-branch",
            tip=tr("This career is left as it is."),
        )
        super().__init__(
            tr("Backup history"),
            self._problem,
            (self.trail, 1),
            (self.table, 4),
            row(None, self._branch, self._back),
            tools=[self._total],
        )

    def show_career(self, card: SaveCard | None) -> None:
        self._card = card
        timeline = timeline_of(card)
        moments, problem = timeline.moments, timeline.problem
        self.table.load(moments)
        self.table.select(lambda one: one is timeline.current)
        self.trail.show_moments(moments, card.summary if card and not card.error else None)
        # The trail takes the room that a short list leaves.
        needed = self.table.horizontalHeader().sizeHint().height() + _ROW * max(2, len(moments))
        self.table.setMaximumHeight(needed if self.trail.isVisibleTo(self) else _UNLIMITED)
        size = sum(one.backup.size for one in moments) / 1e6
        total = plural("{n} kept, {size:.1f} MB", "{n} kept, {size:.1f} MB", len(moments), size=size)
        self._total.setText(total if moments else "")
        self._problem.setText(tr("The last backup failed. {cause}", cause=problem) if problem else "")
        self._problem.setVisible(bool(problem))
        self._enable()

    def _pick(self, moment: DatedBackup) -> None:
        self.table.select(lambda one: one is moment)
        self._enable()

    def _enable(self) -> None:
        moment, card = self.table.current, self._card
        reason = "" if moment else tr("Select a backup first.") if self.table.rows else tr("There are no backups yet.")
        if moment and not moment.summary:
            reason = tr("This backup cannot be read.")
        disable_for(self._branch, reason)
        if not reason and card and isinstance(card.error, InUse | TooNew):
            reason = tr("{cause} Restore the backup as a new career.", cause=short_cause(card.error))
        disable_for(self._back, reason)
        self.trail.choose(moment)


class _Trail(QWidget):
    """Each backup is a dot, in the order they were made, as high as the career had come. Going back shows as a drop."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[tuple[Summary, DatedBackup | None]] = []
        self._chosen: DatedBackup | None = None
        self.setMinimumHeight(128)
        self.setAccessibleName(tr("Backup history"))
        self.setToolTip(tr("The higher the dot, the later in the career. Click one to select its backup."))

    def show_moments(self, moments: tuple[DatedBackup, ...], now: Summary | None) -> None:
        self._stops = [(one.summary, one) for one in reversed(moments) if one.summary]
        self._stops += [(now, None)] if now else []
        self.setVisible(bool(self._stops))

    def choose(self, moment: DatedBackup | None) -> None:
        self._chosen = moment
        self.update()

    def points(self) -> list[QPointF]:
        area = QRectF(self.rect()).adjusted(48, 32, -48, -40)
        weeks = max((summary.week for summary, _ in self._stops), default=0)
        days = [_days(summary, weeks) for summary, _ in self._stops]
        low, span = min(days, default=0), max(days, default=0) - min(days, default=0)
        return [
            QPointF(
                area.left() + area.width() * (index / (len(days) - 1) if len(days) > 1 else 0.5),
                area.bottom() - area.height() * ((day - low) / span if span else 0.5),
            )
            for index, day in enumerate(days)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        dots = [(point, moment) for point, (_, moment) in zip(self.points(), self._stops, strict=True) if moment]
        if dots:
            self.picked.emit(min(dots, key=lambda dot: abs(dot[0].x() - event.position().x()))[1])

    def paintEvent(self, _: QPaintEvent) -> None:
        points, floor = self.points(), self.height() - 28
        if not points:
            return
        with painting(self) as painter:
            draw_box(painter, QRectF(self.rect()), "raised", 0.45, 8)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink("accent", 0.1))
            painter.drawPolygon(QPolygonF([QPointF(points[0].x(), floor), *points, QPointF(points[-1].x(), floor)]))
            painter.setPen(pen(ink("accent", 0.7), 2))
            painter.drawPolyline(QPolygonF(points))
            caption = tr("Each dot is a backup: the higher, the later in the career.")
            draw_text(painter, QRectF(12, 2, self.width() - 24, 16), caption, "muted", 11)
            labelled: list[float] = []
            stops = list(zip(points, self._stops, strict=True))
            # Where labels would collide, the chosen dot's comes first, and then the later ones.
            stops.sort(key=lambda stop: (not self._is_chosen(stop[1][1]), -stop[0].x()))
            for point, (summary, moment) in stops:
                self._dot(painter, point, moment)
                if all(abs(point.x() - other) >= _LABEL_WIDTH for other in labelled):
                    labelled.append(point.x())
                    text = tr("S{season} W{week}", season=summary.season, week=summary.week) if moment else tr("Now")
                    area = QRectF(point.x() - _LABEL_WIDTH, floor + 4, 2 * _LABEL_WIDTH, 20)
                    draw_text(painter, area, text, "text" if self._is_chosen(moment) else "muted", 12, align=CENTRE)

    def _is_chosen(self, moment: DatedBackup | None) -> bool:
        return moment is not None and moment is self._chosen

    def _dot(self, painter: QPainter, point: QPointF, moment: DatedBackup | None) -> None:
        if self._is_chosen(moment):
            painter.setPen(pen(ink("text"), 2))
            painter.setBrush(ink("card"))
            painter.drawEllipse(point, 9, 9)
        painter.setPen(pen(ink("accent"), 2))
        painter.setBrush(ink("accent" if moment else "card"))
        painter.drawEllipse(point, 4, 4)


def _days(summary: Summary, season_weeks: int) -> int:
    return 7 * (season_weeks * summary.season + summary.week) + summary.weekday
