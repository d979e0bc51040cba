"""The form for a new club's name, colours, crest and stadium."""

from dataclasses import replace

from PySide6.QtCore import QBuffer, QIODevice, QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImageReader, QPixmap
from PySide6.QtWidgets import QColorDialog, QFileDialog, QPushButton, QWidget

from shockball_desktop.app.vocabulary import Identity
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.art.crests import emblem
from shockball_desktop.ui.widgets.kit import button, column, field, label, note, row, titled
from shockball_desktop.ui.widgets.showcase import Showcase

CREST_SIZE, STADIUM_SIZE = QSize(256, 256), QSize(480, 270)
PICTURE_SUFFIXES = ("png", "jpg", "jpeg", "webp", "bmp")
"""What the choosers offer. The packaged game must bundle a plugin for any that Qt Gui does not read itself."""
_MOST_PIXELS = 50_000_000


def choose_picture(parent: QWidget) -> str:
    """Its path, or nothing."""
    kinds = tr("Pictures ({patterns})", patterns=" ".join(f"*.{suffix}" for suffix in PICTURE_SUFFIXES))
    return QFileDialog.getOpenFileName(parent, tr("Choose a picture"), "", kinds)[0]


def read_picture(path: str, size: QSize) -> bytes:
    """The middle of a picture, scaled to this size, as a PNG."""
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if reader.size().width() * reader.size().height() > _MOST_PIXELS:
        raise Refusal(tr("That picture has more than {most:,} pixels.", most=_MOST_PIXELS), tr("Choose a smaller one."))
    image = reader.read()
    if image.isNull():
        raise Refusal(tr("That file cannot be read as a picture."), tr("Choose a PNG or a JPEG."))
    image = image.scaled(
        size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
    )
    middle = QRect(
        (image.width() - size.width()) // 2, (image.height() - size.height()) // 2, size.width(), size.height()
    )
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QPixmap.fromImage(image.copy(middle)).save(buffer, "PNG")
    return bytes(buffer.data().data())


class IdentityForm(QWidget):
    def __init__(self, present: Identity | None = None) -> None:
        super().__init__()
        self._look, self._showcase = present or Identity(""), Showcase()
        self.name = field(tr("Club's name"), self._look.name, placeholder=tr("Veshara Comets"))
        self.stadium = field(tr("Stadium's name"), self._look.stadium, placeholder=tr("Optional"))
        self._crest, self._ground, self.refusal = label(), label(), note(kind="error")
        self._colours = {
            which: self._colour_button(which, title)
            for which, title in (("primary", tr("Main colour")), ("secondary", tr("Trim")))
        }
        another = button(
            tr("Another crest"),
            lambda: self._restyle(crest=self._look.crest + 1, crest_picture=None),
            icon="dice-multiple",
        )
        own_crest = button(tr("Crest picture…"), lambda: self._choose("crest_picture", CREST_SIZE), icon="image")
        own_ground = button(tr("Stadium picture…"), lambda: self._choose("stadium_picture", STADIUM_SIZE), icon="image")
        choices = column(row(*self._colours.values(), another), row(own_crest, own_ground))
        names = row(titled(tr("Club's name"), self.name), titled(tr("Stadium's name"), self.stadium))
        self.setLayout(
            column(
                names, row(self._crest, choices, self._ground, None, gap=16), self.refusal, (self._showcase, 1), gap=16
            )
        )
        self._restyle()

    def identity(self) -> Identity:
        return replace(self._look, name=self.name.text(), stadium=self.stadium.text())

    def _colour_button(self, which: str, title: str) -> QPushButton:
        def pick() -> None:
            picker = QColorDialog(QColor(getattr(self._look, which)), self)
            picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            picker.colorSelected.connect(lambda colour: self._restyle(**{which: colour.name()}))
            picker.open()

        return button(title, pick)

    def _choose(self, which: str, size: QSize) -> None:
        if path := choose_picture(self):
            try:
                self._restyle(**{which: read_picture(path, size)})
            except Refusal as refusal:
                self.refusal.setText(str(refusal))

    def _restyle(self, **changes: object) -> None:
        self._look = look = replace(self._look, **changes)  # type: ignore[arg-type]
        self.refusal.clear()
        self._crest.setPixmap(emblem(look.primary, look.secondary, look.crest, 88, look.crest_picture))
        self._showcase.show_picture(
            lambda size: emblem(look.primary, look.secondary, look.crest, size, look.crest_picture), look.primary
        )
        for which, made in self._colours.items():
            swatch = QPixmap(16, 16)
            swatch.fill(QColor(getattr(look, which)))
            made.setIcon(QIcon(swatch))
        ground = QPixmap()
        if look.stadium_picture and ground.loadFromData(look.stadium_picture):
            self._ground.setPixmap(ground.scaledToHeight(80, Qt.TransformationMode.SmoothTransformation))
