"""Whatever is bundled has its notice, or the build stops."""

from importlib.metadata import PathDistribution
from pathlib import Path

import click
import pytest
import qtawesome
from bundle import notices, packages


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
