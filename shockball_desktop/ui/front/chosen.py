"""The career that is selected in the Load screen: whose it is, where it stands, and what is wrong with it."""

from functools import partial

from PySide6.QtGui import QPixmap

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.saves import SaveCard
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.art.crests import emblem
from shockball_desktop.ui.front.recovery import career_date, short_cause
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, row
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import as_tip


class ChosenCard(Card):
    def __init__(self, *tools: Part) -> None:
        self._banner = Showcase()
        self._name, self._facts, self._trouble, self._file = (
            label(kind=kind, wrap=True, centred=True) for kind in ("title", "strong", "error", "muted")
        )
        about = column(self._name, self._facts, self._trouble, self._file, gap=2)
        super().__init__("", (self._banner, 1), about, row(None, *tools, None))
        self.body.setSpacing(12)

    def show_career(self, card: SaveCard | None) -> None:
        trouble = short_cause(card.error) if card and card.error else ""
        crest = card.summary.crest if card and card.summary else None
        self._banner.show_picture(partial(crest_of, card), crest[0] if crest else "faint")
        self._name.setText(card.name if card else tr("No career is selected"))
        self._facts.setText(_facts(card) if card else tr("Start one from the title screen, or import one."))
        self._facts.setVisible(not trouble)
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))
        self._file.setText(_whereabouts(card) if card else "")
        self._file.setToolTip(as_tip(str(card.path) if card else ""))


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
    if card.path.parent == folders.saves_folder():
        return card.path.name
    return tr("{file}, in the folder {folder}", file=card.path.name, folder=card.path.parent.name)
