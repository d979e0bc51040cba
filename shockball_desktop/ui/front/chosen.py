"""The career that is selected in the Load screen: whose it is, where it stands, and what is wrong with it."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from shockball_desktop.app import places
from shockball_desktop.app.saves import SaveCard
from shockball_desktop.ui import theme
from shockball_desktop.ui.front.recovery import career_date, short_cause
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.art import emblem, painting
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, row
from shockball_desktop.ui.widgets.marks import draw_box
from shockball_desktop.ui.words import as_tip, tr


class ChosenCard(Card):
    def __init__(self, *tools: Part) -> None:
        self._banner = _Banner()
        self._name, self._facts, self._trouble, self._file = (
            label(kind=kind, wrap=True, centred=True) for kind in ("title", "strong", "error", "muted")
        )
        about = column(self._name, self._facts, self._trouble, self._file, gap=2)
        super().__init__("", (self._banner, 1), about, row(None, *tools, None))
        self.body.setSpacing(12)

    def show_career(self, card: SaveCard | None) -> None:
        trouble = short_cause(card.error) if card and card.error else ""
        self._banner.card = card
        self._banner.update()
        self._name.setText(card.name if card else tr("No career is selected"))
        self._facts.setText(_facts(card) if card else tr("Start one from the title screen, or import one."))
        self._facts.setVisible(not trouble)
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))
        self._file.setText(_whereabouts(card) if card else "")
        self._file.setToolTip(as_tip(str(card.path) if card else ""))


class _Banner(QWidget):
    """The crest among stars, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.card: SaveCard | None = None
        self.setMinimumHeight(64)

    def paintEvent(self, _: QPaintEvent) -> None:
        area, rng = QRectF(self.rect()), Random(4)
        size = min(288, 8 * int(area.height() * 0.7 / 8))
        crest = self.card.summary.crest if self.card and self.card.summary else None
        with painting(self) as painter:
            draw_box(painter, area, "raised", 0.45, 8)
            halo = QRadialGradient(area.center(), 1.8 * size)
            for at, alpha in ((0, 0.5), (0.5, 0.14), (1, 0.0)):
                halo.setColorAt(at, ink(crest[0] if crest else "faint", alpha))
            painter.setBrush(halo)
            painter.drawRoundedRect(area, 8, 8)
            for _star in range(int(area.width() * area.height()) // 2500):
                painter.setBrush(ink("text", rng.uniform(0.08, 0.5)))
                radius = rng.uniform(0.4, 1.3)
                painter.drawEllipse(QPointF(rng.random() * area.width(), rng.random() * area.height()), radius, radius)
            corner = area.center() - QPointF(size / 2, size / 2)
            painter.drawPixmap(corner.toPoint(), crest_of(self.card, size))


def crest_of(card: SaveCard | None, size: int) -> QPixmap:
    if card and card.summary and card.summary.crest:
        return emblem(*card.summary.crest, size)
    name = "folder-open" if card is None else "account" if card.summary else "file-alert-outline"
    return theme.icon(name, "faint").pixmap(size)


def _facts(card: SaveCard) -> str:
    if card.summary is None:
        return ""
    who = [card.summary.who] if card.summary.who != card.name else []
    division = [tr("Division {division}", division=card.summary.division)] if card.summary.division else []
    return " · ".join([*who, *division, career_date(card.summary)])


def _whereabouts(card: SaveCard) -> str:
    if card.path.parent == places.saves_folder():
        return card.path.name
    return tr("{file}, in the folder {folder}", file=card.path.name, folder=card.path.parent.name)
