"""A rig's attacks and defences, with what beats what."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from shockball_desktop.domain.rigs import ATTACKS, DEFENCES, MODULES, module_label
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting, pen

_LEAST_HEIGHT = 150


class Schematic(QWidget):
    """With too little room it draws nothing: the designer's rows say the same."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self._modules, self._counts = rules.modules, dict.fromkeys(MODULES, 0)

    def show_counts(self, counts: tuple[int, ...]) -> None:
        self._counts = dict(zip(MODULES, counts, strict=True))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self.height() < _LEAST_HEIGHT:
            return
        area, step = QRectF(self.rect()), (self.height() - 36) / len(ATTACKS)
        spots = {
            name: QPointF(area.width() * across, 8 + step * (index + 0.5))
            for across, names in ((0.25, ATTACKS), (0.75, DEFENCES))
            for index, name in enumerate(names)
        }
        with painting(self) as painter:
            draw_box(painter, area, "ground", 0.45, 8)
            for name in DEFENCES:
                for attack, colour, style in (
                    (self._modules[name].weak, "center", Qt.PenStyle.SolidLine),
                    (self._modules[name].strong, "wing", Qt.PenStyle.DashLine),
                ):
                    if not attack:
                        continue
                    used = self._counts[attack] or self._counts[name]
                    line = pen(ink(colour, 0.9 if used else 0.2), 2 if used else 1)
                    line.setStyle(style)
                    painter.setPen(line)
                    painter.drawLine(spots[attack], spots[name])
            for name, spot in spots.items():
                count, attacks = self._counts[name], name in ATTACKS
                radius = min(step / 2 - 2, 12 + 4 * count)
                disc = QRectF(spot.x() - radius, spot.y() - radius, 2 * radius, 2 * radius)
                draw_box(painter, disc, ("center" if attacks else "wing") if count else "line", radius=radius)
                draw_text(painter, disc, number(count), "ground" if count else "muted", 14, 700, CENTRE)
                caption = QRectF(spot.x() - 180 if attacks else spot.x() + 40, spot.y() - 10, 140, 20)
                draw_text(
                    painter,
                    caption,
                    module_label(name),
                    "text" if count else "muted",
                    14,
                    600,
                    RIGHT if attacks else LEFT,
                )
            key = tr("Solid: the attack beats that defence. Dashed: the defence stops that attack.")
            draw_text(painter, QRectF(0, area.bottom() - 28, area.width(), 20), key, "muted", 12, align=CENTRE)
