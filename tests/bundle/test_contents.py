"""What goes into the bundle. The names are those of all three systems, since a machine builds only its own."""

import re
import struct
from pathlib import Path, PurePath

import pytest
from bundle import ROOT, contents, game, icons, qt
from PySide6.QtGui import QImage, QImageReader

from shockball_desktop.ui.widgets.identity import CREST_SIZE, PICTURE_SUFFIXES, read_picture


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Quick.so.6",
        "libQt6VirtualKeyboard.so.6",
        "PySide6/QtDataVisualization.abi3.so",
        "PySide6/Qt/lib/libQt6FFmpegStub-ssl.so.3",
        "PySide6/Qt/lib/libavcodec.so.63",
        "PySide6/Qt/plugins/imageformats/libqpdf.so",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so",
        "PySide6/Qt/translations/qtbase_gd.qm",
        r"PySide6\Qt6Pdf.dll",
        r"PySide6\Qt3DCore.pyd",
        r"PySide6\avcodec-63.dll",
        r"PySide6\opengl32sw.dll",
        r"PySide6\plugins\tls\qschannelbackend.dll",
        "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist",
        "QtQml",
    ],
)
def test_unused_parts_of_qt_are_left_out(name):
    assert qt.trim([(name, "", "BINARY")]) == []


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so",
        r"PySide6\QtMultimedia.pyd",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\texttospeech\qtexttospeech_sapi.dll",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "pyqtgraph/Qt/QtCore/__init__.pyi",
        "shockball_desktop/_data/resources/translations/de.qm",
    ],
)
def test_the_rest_is_kept(name):
    assert not qt.unwanted(name)


@pytest.mark.parametrize("suffix", PICTURE_SUFFIXES)
def test_every_picture_that_can_be_chosen_can_be_read(suffix, tmp_path, qapp):
    picture, file = QImage(30, 20, QImage.Format.Format_RGB32), str(tmp_path / f"crest.{suffix}")
    picture.fill(0)
    assert picture.save(file)
    assert QImage.fromData(read_picture(file, CREST_SIZE)).size() == CREST_SIZE
    kind = bytes(QImageReader.imageFormat(file).data()).decode()
    assert kind in ("png", "bmp") or not qt.unwanted(f"PySide6/Qt/plugins/imageformats/libq{kind}.so")


def test_every_qt_module_that_the_game_imports_is_bundled():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "shockball_desktop").rglob("*.py"))
    assert {"Widgets", "Multimedia"} <= set(re.findall(r"PySide6\.Qt(\w+)", source)) <= qt.BINDINGS
    files = [PurePath(name) for name in ("QtCharts.abi3.so", "QtTest.pyd", "QtGui.pyd", "QtGui.pyi", "__init__.py")]
    assert qt.unused_bindings(files) == ["PySide6.QtCharts", "PySide6.QtTest"]


def test_the_games_files_are_found_by_folder():
    assert {"shockball_desktop", "shockball_desktop.ui.screens.club.office"} <= set(game.modules())
    places = {Path(source).name: place for source, place in game.data()}
    assert places["sample.db"] == "shockball_desktop/_data/saves"
    assert places["goal.wav"] == "shockball_desktop/_data/resources/sounds"
    assert not {"format-1.db", "make_sounds.py"} & set(places)


def test_a_bad_folder_has_its_faults_named(tmp_path, monkeypatch):
    def put(name, size=0):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(bytes(size))

    for source, place in game.data():
        put(f"_internal/{place}/{Path(source).name}")
    for name in (
        "licences/README.txt",
        "licences/Qt/LGPL-3.txt",
        "licences/packages/QtPy/LICENSE",
        "shockball.png",
        "messages.pot",
    ):
        put(name)
    assert contents.faults(tmp_path) == []
    monkeypatch.setattr(contents, "MOST_MEGABYTES", 1)
    put("_internal/libQt6Qml.so.6", 1_000_000)
    (tmp_path / "_internal/shockball_desktop/_data/saves/sample.db").unlink()
    assert contents.faults(tmp_path) == [
        "_internal/shockball_desktop/_data/saves/sample.db is missing.",
        "_internal/libQt6Qml.so.6 is a part of Qt that the game does not use.",
        "The folder is 1 MB, and must be under 1.",
    ]


def test_the_icons_can_be_read_back(tmp_path, qapp):
    icons.write(tmp_path)
    picture = QImage(str(tmp_path / "shockball.png"))
    assert (picture.pixelColor(128, 128).name(), picture.pixelColor(0, 0).alpha()) == ("#35e0ff", 0)
    for suffix, wanted in (("ico", {16, 32, 48, 256}), ("icns", {32, 128, 512, 1024})):
        reader = QImageReader(str(tmp_path / f"shockball.{suffix}"))
        assert wanted <= {reader.read().width() for number in range(reader.imageCount()) if reader.jumpToImage(number)}
    icns = (tmp_path / "shockball.icns").read_bytes()
    assert struct.unpack(">4sI", icns[:8]) == (b"icns", len(icns))
