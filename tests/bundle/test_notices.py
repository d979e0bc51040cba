"""Whatever is bundled has its notice, or the build stops."""

import re
from importlib.metadata import PathDistribution
from pathlib import Path

import click
import PySide6
import pytest
import qtawesome
from bundle import notices, packages, qt


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes the only installed package, and gives PyInstaller's record of its module."""

    def make(licence, *files):
        info = tmp_path / "site-packages" / "thing-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: thing\nVersion: 1.0\nLicense-Expression: {licence}\n")
        names = ["thing.py", *(f"{info.name}/{file}" for file in files)]
        (info / "RECORD").write_text("".join(f"{name},,\n" for name in names))
        for name in names:
            (info.parent / name).touch()
        monkeypatch.setattr(packages, "distributions", lambda: [PathDistribution(info)])
        return [("thing", str(info.parent / "thing.py"), "PYMODULE")]

    return make


def test_the_notices_follow_what_is_bundled(tmp_path):
    fonts = Path(qtawesome.__file__).with_name("fonts").glob("materialdesignicons6*.ttf")
    entries = [("click", click.__file__, "PYMODULE"), *((font.name, str(font), "DATA") for font in fonts)]
    folder = tmp_path / "licences"
    notices.write(notices.gather(entries, tmp_path), folder)

    def read(name):
        return (folder / name).read_text(encoding="utf-8")

    assert {path.name.lower() for path in (folder / "packages").iterdir()} == {"click", "qtawesome"}
    assert "Pallets" in read("packages/click/LICENSE.txt")
    assert "PYTHON SOFTWARE FOUNDATION" in read("Python/LICENSE.txt")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in read("Qt/LGPL-3.txt")
    assert "Replacing the libraries" in read("Qt/README.txt")
    assert ("Material Design Icons" in read("README.txt"), "Inter Project" in read("README.txt")) == (True, False)


def titles_for(name, made):
    return [notice.title for notice in notices.gather([(name, "-", "BINARY")], made)[2:]]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("PySide6/Qt/lib/libQt6Core.so.6", "PCRE2, inside Qt (Core)"),
        (r"PySide6\Qt6Gui.dll", "HarfBuzz-NG, inside Qt (Gui)"),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", "LibPNG, inside Qt (Gui)"),
        (r"PySide6\plugins\imageformats\qjpeg.dll", "LibJPEG-turbo, inside Qt (imageformats/qjpeg)"),
        ("PySide6/Qt/plugins/imageformats/libqwebp.dylib", "libwebp and libsharpyuv, inside Qt (imageformats/qwebp)"),
        ("shiboken6/libshiboken6.abi3.so.6.12", "Parts of Python 3.7.0, inside Qt (shiboken)"),
    ],
)
def test_code_inside_qt_is_credited_on_every_system(name, title, tmp_path):
    assert title in titles_for(name, tmp_path)


@pytest.mark.parametrize(
    "name", ["PySide6/Qt/lib/libQt6Pdf.so.6", "PySide6/Qt/plugins/imageformats/libqtiff.so", "PySide6/Qt/lib/libnew.so"]
)
def test_a_part_of_qt_with_no_notice_stops_the_build(name, tmp_path):
    with pytest.raises(notices.Unlicensed, match="has no notice"):
        titles_for(name, tmp_path)


def test_the_notices_cover_what_the_installed_qt_is_seen_to_contain(tmp_path):
    traces = {b"PCRE2": "pcre2", b"harfbuzz": "harfbuzz-ng", b"libpng version": "libpng", b"md4c": "md4c"}
    traces |= {b"libjpeg-turbo": "libjpeg", b"WebPDecode": "libwebp", b"drwav": "dr_wav"}
    home, seen = Path(PySide6.__file__).parents[1], set()
    for file in (home / "PySide6").rglob("*"):
        name = file.relative_to(home).as_posix()
        if re.search(r"/(lib)?(Qt6\w+|q\w+)\.(so|dll|dylib)[.\d]*$|/A/Qt\w+$", name) and not qt.unwanted(name):
            code = file.read_bytes()
            inside = {f"Qt/{work}" for trace, work in traces.items() if trace in code}
            assert inside <= {notice.folder for notice in notices._inside_qt([name])}, name
            seen |= inside
    assert seen >= {"Qt/pcre2", "Qt/harfbuzz-ng", "Qt/libjpeg"}


def test_the_texts_themselves_are_handed_on(tmp_path):
    names = ["PySide6/Qt/lib/libQt6Core.so.6", "PySide6/Qt/plugins/imageformats/libqjpeg.so"]
    notices.write(notices.gather([(name, "-", "BINARY") for name in names], tmp_path), tmp_path / "licences")
    texts = {file.parent.name: file.read_text(encoding="utf-8") for file in tmp_path.glob("licences/Qt/*/LICENSE.txt")}
    assert "Redistribution and use in source and binary forms" in texts["pcre2"]
    assert "based in part on the work of the Independent JPEG Group" in texts["libjpeg"]
    assert "harfbuzz-ng" not in texts


@pytest.mark.parametrize(
    ("licence", "files", "reason"),
    [("MIT", [], "thing 1.0 has no licence file"), ("GPL-3.0-only", ["COPYING"], "thing 1.0 is only under the GPL")],
)
def test_a_package_that_cannot_be_handed_on_stops_the_build(install, tmp_path, licence, files, reason):
    with pytest.raises(notices.Unlicensed, match=reason):
        notices.gather(install(licence, *files), tmp_path)


@pytest.mark.parametrize(
    ("file", "kind", "reason"),
    [
        ("site-packages/stray.py", "PYMODULE", "belongs to no installed package"),
        ("elsewhere/stray.py", "PYMODULE", "is not part of the game"),
        ("libreadline.so.8", "BINARY", "only under the GPL"),
        ("made/Comic.ttf", "DATA", "no notice for the font Comic.ttf"),
    ],
)
def test_so_does_any_other_file(install, tmp_path, file, kind, reason):
    with pytest.raises(notices.Unlicensed, match=reason):
        notices.gather([*install("MIT", "LICENSE"), (file, str(tmp_path / file), kind)], tmp_path / "made")


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-2.0-only OR GPL-3.0-only", True),
        ("AGPL-3.0-or-later", True),
        ("(MIT OR Apache-2.0) AND GPL-3.0-only", True),
        ("GNU General Public License v3 (GPLv3)", True),
        ("LGPL-3.0-only OR GPL-2.0-only", False),
        ("(GPL-2.0-only OR MIT) AND Zlib", False),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
        ("GPL-3.0-or-later WITH GCC-exception-3.1", False),
    ],
)
def test_which_licences_are_only_the_gpl(licence, refused):
    assert packages.gpl_only(licence) is refused
