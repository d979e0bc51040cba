"""Gathers the licence notices for what is really in the bundle, and stops the build if one is missing."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from dataclasses import dataclass, field
from importlib.metadata import Distribution, version
from pathlib import Path

from PySide6.QtCore import qVersion

from bundle import ROOT, TITLE, Entry, packages, qt

_TEXTS = Path(__file__).with_name("licences")
# Qt's wheels carry no licence files. Several of them claim the same files, so their names do not tell what is bundled.
_QT_PACKAGE = re.compile(r"(?i)pyside6([-_]\w+)?|shiboken6")
_GPL_LIBRARY = re.compile(r"lib(readline|gdbm)")
_APACHE = ("Apache-2.0", _TEXTS / "Apache-2.0.txt")
# By the start of the file's name.
_FONTS = {
    "Inter": ("Inter, by the Inter Project Authors", "OFL-1.1", ROOT / "resources" / "fonts" / "OFL.txt"),
    "materialdesignicons": ("Material Design Icons, by Pictogrammers", *_APACHE),
}


class Unlicensed(SystemExit):
    """Something in the bundle may not be handed on as it is. PyInstaller prints the reason and stops."""


@dataclass
class Notice:
    folder: str
    title: str
    licence: str
    texts: dict[str, Path | str] = field(default_factory=dict)
    """A file to copy, or the text itself, by its name in the folder."""


def gather(entries: list[Entry], made: Path) -> list[Notice]:
    """Every file must be a package's, Python's, the game's or a system library. `made` holds the build's own."""
    owners, used, libraries, fonts = packages.owners(), {}, set(), set()
    for name, source, kind in entries:
        # A namespace package has no file.
        if kind == "SYMLINK" or source in (None, "-"):
            continue
        path = Path(source).resolve()
        if path.suffix in (".ttf", ".otf"):
            fonts.add(path.name)
        if _GPL_LIBRARY.match(path.name):
            raise Unlicensed(f"{name} is only under the GPL. Exclude the module that needs it, in build.spec.")
        if package := owners.get(path):
            used[package.name] = package
        elif {"site-packages", "dist-packages"} & set(path.parts):
            raise Unlicensed(f"{path} belongs to no installed package, so its licence is unknown.")
        elif kind == "BINARY":
            if not path.name.lower().startswith(("libpython", "python")):
                libraries.add(path)
        elif not any(path.is_relative_to(home.resolve()) for home in (ROOT, made, Path(sys.base_prefix))):
            raise Unlicensed(f"{path} is not part of the game, of Python or of a package.")
    return [
        _python(),
        _qt(),
        *_inside_qt([name for name, _, kind in entries if kind in ("BINARY", "EXTENSION")]),
        *(_package(used[name]) for name in sorted(used, key=str.lower) if not _QT_PACKAGE.fullmatch(name)),
        *_inside_wheels([Path(name).name for name, _, _ in entries]),
        *_fonts(fonts),
        *map(_system_library, sorted(libraries, key=lambda path: path.name)),
    ]


def write(notices: list[Notice], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    index = [f"{TITLE} is under the MIT licence, in LICENSE.txt. It comes with the following work by others.\n"]
    for notice in notices:
        index.append(f"{notice.title}\n  Licence: {notice.licence}\n" + f"  In: {notice.folder}\n" * bool(notice.texts))
        for name, text in notice.texts.items():
            target = folder / notice.folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text.read_bytes() if isinstance(text, Path) else text.encode())
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def _texts(*names: str) -> dict[str, Path | str]:
    return {f"{name}.txt": _TEXTS / f"{name}.txt" for name in names}


def _python() -> Notice:
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(home, "LICENSE.txt")).is_file():
            return Notice("Python", f"Python {platform.python_version()}", "PSF-2.0", {text.name: text})
    raise Unlicensed("This Python has no LICENSE.txt to hand on. Build with another.")


def _qt() -> Notice:
    pyside = version("PySide6")
    about = (_TEXTS / "Qt.txt").read_text(encoding="utf-8").format(qt=qVersion(), pyside=pyside)
    title = f"Qt {qVersion()}, and PySide6 and Shiboken6 {pyside}"
    return Notice("Qt", title, "LGPL-3.0-only", {"README.txt": about, **_texts("LGPL-3", "GPL-3")})


def _inside_qt(names: list[str]) -> list[Notice]:
    """Other people's code in the bundled libraries and plugins of Qt. A text begins with its title and its licence."""
    listing = _TEXTS / "qt.toml"
    known = tomllib.loads(listing.read_text(encoding="utf-8"))
    users: dict[str, list[str]] = {}
    for part in sorted(set(filter(None, map(qt.part, names)))):
        if part not in known["parts"]:
            raise Unlicensed(f"Qt's {part} has no notice. List the code by others that it contains in {listing}.")
        for work in known["parts"][part]:
            users.setdefault(work, []).append(part)
    if not qVersion().startswith(f"{known['checked']}."):
        print(f"Warning: {listing} was checked against Qt {known['checked']}, not {qVersion()}.", file=sys.stderr)
    found = []
    for work, parts in sorted(users.items()):
        text = _TEXTS / "qt" / f"{work}.txt"
        if not text.is_file():
            raise Unlicensed(f"Qt's {parts[0]} contains {work}, and its notice {text} is missing.")
        title, licence = text.read_text(encoding="utf-8").splitlines()[:2]
        title = f"{title}, inside Qt ({', '.join(parts)})"
        found.append(Notice(f"Qt/{work}", title, licence.removeprefix("Licence: "), {"LICENSE.txt": text}))
    return found


def _package(package: Distribution) -> Notice:
    title = f"{package.name} {package.version}"
    licence, texts = packages.licence(package), packages.licence_files(package)
    if packages.gpl_only(licence):
        raise Unlicensed(f"{title} is only under the GPL ({licence}). Exclude it in build.spec.")
    if not texts:
        raise Unlicensed(f"{title} has no licence file in its metadata. Exclude it in build.spec.")
    return Notice(f"packages/{package.name}", title, licence or "see its text", texts)


def _inside_wheels(names: list[str]) -> list[Notice]:
    """Libraries that come in a wheel without the text of their licence."""
    known = {
        "libicu": Notice("libraries/ICU", "ICU, which comes with Qt", "Unicode-DFS-2016", _texts("ICU")),
        "libquadmath": Notice(
            "libraries/libquadmath",
            "libquadmath, which comes with numpy; its source is part of GCC, at https://gcc.gnu.org/",
            "LGPL-2.1-or-later",
            _texts("LGPL-2.1"),
        ),
    }
    return [notice for start, notice in known.items() if any(name.startswith(start) for name in names)]


def _fonts(files: set[str]) -> list[Notice]:
    if unknown := sorted(file for file in files if not file.startswith(tuple(_FONTS))):
        raise Unlicensed(f"There is no notice for the font {unknown[0]}. Add one in {__file__}.")
    return [
        Notice(f"fonts/{start}", f"The font {title}", licence, {text.name: text} if text else {})
        for start, (title, licence, text) in _FONTS.items()
        if any(file.startswith(start) for file in files)
    ]


def _system_library(path: Path) -> Notice:
    """Only Debian and its relatives keep a notice for each library in a known place."""
    if shutil.which("dpkg-query"):
        # A package may have recorded /usr/lib as /lib.
        pattern = "*" + str(path).removeprefix("/usr")
        owner = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True).stdout.split(":")[0]
        if owner and (text := Path("/usr/share/doc", owner, "copyright")).is_file():
            cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text.read_text(encoding="utf-8"))
            texts = {file.name: file for file in (text, *map(Path, cited)) if file.is_file()}
            return Notice(f"libraries/{owner}", f"{path.name}, from the package {owner}", "see its text", texts)
    if sys.platform != "linux" and path.is_relative_to(Path(sys.base_prefix).resolve()):
        return Notice(
            "Python", f"{path.name}, which comes with Python", "one of those at https://docs.python.org/3/license.html"
        )
    print(f"Warning: no licence notice was found for {path}.", file=sys.stderr)
    return Notice("libraries", f"{path.name}, from the system that made this build", "no notice was found")
