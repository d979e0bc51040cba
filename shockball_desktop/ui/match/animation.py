"""Saves a reel as an animated WebP or GIF."""

from collections.abc import Callable
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from shockball_desktop.app.files import folders
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.app.matches.reels import Reel
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.picture import Manner, Picture
from shockball_desktop.ui.widgets.painting import painting


class _Format(NamedTuple):
    name: str
    size: QSize
    milliseconds: int
    """A frame's."""
    options: dict[str, Any]


_FORMATS = {
    ".webp": _Format("WEBP", QSize(800, 420), 50, {"quality": 55, "method": 2}),
    # It is smaller, because a GIF takes far more bytes.
    ".gif": _Format("GIF", QSize(560, 294), 80, {}),
}


class Stopped(Exception):
    """The user did not wait. Nothing has been written."""


class _Film(Image.Image):
    """A picture of many frames, each painted only when it is asked for, so that a reel is never all in memory."""

    def __init__(self, size: QSize, frames: int, paint: Callable[[int], QImage]) -> None:
        super().__init__()
        self._mode, self._size = "RGB", (size.width(), size.height())
        self.im = Image.new(self._mode, self._size).im
        self.n_frames, self._paint, self._frame = frames, paint, -1
        self.seek(0)

    def tell(self) -> int:
        return self._frame

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        if frame != self._frame:
            self._frame, image = frame, self._paint(frame).convertToFormat(QImage.Format.Format_RGB888)
            self.frombytes(bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def save_animation(
    reel: Reel, cast_of: Callable[[Broadcast], Cast], manner: Manner, path: Path, go_on: Callable[[float], bool]
) -> None:
    """`go_on` is told the share that is done, and can stop it."""
    kind = _FORMATS.get(path.suffix.lower())
    if kind is None:
        raise Refusal(tr("{file} is not the name of an animation.", file=path.name), tr("End it with .webp or .gif."))
    frames, pictures = ceil(1000 * reel.seconds / kind.milliseconds), dict[Broadcast, Picture]()

    def paint(frame: int) -> QImage:
        if not go_on(frame / frames):
            raise Stopped
        (broadcast, moment), image = (
            reel.at(frame * kind.milliseconds / 1000),
            QImage(kind.size, QImage.Format.Format_RGB32),
        )
        if broadcast not in pictures:
            pictures[broadcast] = Picture(cast_of(broadcast), kind.size, 1.0)
        with painting(image) as painter:
            pictures[broadcast].paint(painter, moment, manner)
        return image

    data = BytesIO()
    _Film(kind.size, frames, paint).save(
        data, kind.name, save_all=True, duration=kind.milliseconds, loop=0, **kind.options
    )
    try:
        folders.write_bytes(path, data.getvalue())
    except OSError as error:
        cause = tr("{file} could not be written: {reason}.", file=path, reason=error.strerror)
        raise Refusal(cause, tr("Choose another folder.")) from error
