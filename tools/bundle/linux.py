"""Which of the build machine's libraries go into a Linux bundle.

A desktop's own C++ runtime, glib, fontconfig, X11 and sound libraries have to match its drivers, settings and services,
so a copy from an older system does harm. The game names any that the window lacks.
"""

import shutil
import subprocess
import sysconfig
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from bundle import Entry

# Qt needs these small ones, and many desktops lack them.
_CARRIED = {
    *("libxcb-cursor", "libxcb-icccm", "libxcb-image", "libxcb-keysyms", "libxcb-render-util", "libxcb-util"),
    *("libva", "libva-drm"),
}
# Python and numpy need these, and every system has them.
_EVERYWHERE = {"libgcc_s", "libstdc++", "libz"}


def trim(binaries: list[Entry]) -> list[Entry]:
    """Keeps the system libraries that Python needs, and of those that only Qt needs, the ones that are carried."""
    users = [source for name, source, kind in binaries if kind == "EXTENSION" and "PySide6" not in name]
    users += [source for name, source, _ in binaries if name.startswith("libpython")]
    needed = {_stem(library) for source in users for library, _ in get_imports(source)}
    wanted = (needed | _CARRIED) - _EVERYWHERE
    return [entry for entry in binaries if not _from_system(entry) or _stem(entry[0]) in wanted]


def hide_qt(entries: list[Entry]) -> list[Entry]:
    """Drops the links that put Qt on LD_LIBRARY_PATH. A file manager that the game opens would load it as its own."""
    return [entry for entry in entries if not (entry[2] == "SYMLINK" and entry[1].startswith("PySide6/Qt/"))]


def strip_python(binaries: list[Entry], scratch: Path) -> list[Entry]:
    """A Python built from source is mostly debugging symbols. Wheels are left alone, as strip can break them."""
    if not shutil.which("strip"):
        return binaries
    scratch.mkdir(parents=True, exist_ok=True)
    stripped = []
    for name, source, kind in binaries:
        if kind != "SYMLINK" and (name.startswith("libpython") or "lib-dynload" in name):
            copy = str(scratch / Path(name).name)
            subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
            source = copy
        stripped.append((name, source, kind))
    return stripped


def _from_system(entry: Entry) -> bool:
    name, source, kind = entry
    in_wheel = Path(source).resolve().is_relative_to(Path(sysconfig.get_path("platlib")).resolve())
    return kind == "BINARY" and "/" not in name and not in_wheel and not name.startswith("libpython")


def _stem(library: str) -> str:
    return Path(library).name.partition(".so")[0]
