"""Draws the program's icon from the game's SVG, in each system's format."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundle import ROOT

_SOURCE = ROOT / "resources" / "icons" / "shockball.svg"
_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic10": 1024}


def write(folder: Path) -> None:
    """Qt's own writers put only one size in a file, so the two containers are packed here."""
    folder.mkdir(parents=True, exist_ok=True)
    for suffix, contents in (("png", _png(256)), ("ico", _ico()), ("icns", _icns())):
        (folder / f"shockball.{suffix}").write_bytes(contents)


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_SOURCE)).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return buffer.data().data()


def _ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        picture, offset = _png(size), 6 + 16 * len(_ICO_SIZES) + len(pictures)
        # A side is one byte, in which 0 means 256.
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def _icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))
