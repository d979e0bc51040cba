"""Checks that Qt can start. Left to itself it aborts, and blames the wrong library."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.text.translate import tr

_DEBIAN = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libx11-xcb1 "
    "libxkbcommon0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1"
)
_FEDORA = (
    "libglvnd-egl libglvnd-glx glib2 fontconfig dbus-libs libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
)
_ARCH = "libglvnd glib2 fontconfig dbus libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"
_INSTALLERS = {
    "apt-get": f"sudo apt-get install {_DEBIAN}",
    "dnf": f"sudo dnf install {_FEDORA}",
    "pacman": f"sudo pacman -S --needed {_ARCH}",
}


def require_libraries(*, display: bool) -> None:
    """Loading Qt's own libraries first names the one that is really missing. Only Linux leaves any to the user."""
    spec = find_spec("PySide6")
    if sys.platform != "linux" or spec is None or spec.origin is None:
        return
    qt = Path(spec.origin).parent / "Qt"
    for library in ["lib/libQt6Widgets.so.6", *(["plugins/platforms/libqxcb.so"] if display else [])]:
        try:
            if (qt / library).exists():
                ctypes.CDLL(str(qt / library))
        except OSError as error:
            raise missing_library(str(error)) from None


def missing_library(loader_message: str) -> ShockballError:
    named = re.match(r"\S+?\.so[.\d]*(?=:)", loader_message)
    command = next(
        (line for tool, line in _INSTALLERS.items() if Path("/usr/bin", tool).exists()), _INSTALLERS["apt-get"]
    )
    if named:
        cause = tr("The window needs the system library {library}.", library=named[0])
    else:
        cause = tr("Qt cannot be loaded: {reason}.", reason=loader_message)
    return ShockballError(cause, tr("Install it, and the others that Qt uses, with:\n  {command}", command=command))


def require_window() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    if sys.platform == "linux" and platform == "xcb" and not os.environ.get("DISPLAY"):
        raise ShockballError(
            tr("There is no display to open the window on."), tr("Run it from a desktop, or see: shockball --help")
        )
    require_libraries(display=platform == "xcb")


if __name__ == "__main__":
    # run.py asks before the tests, which load Qt but need no display.
    try:
        require_libraries(display=False)
    except ShockballError as missing:
        sys.exit(str(missing))
