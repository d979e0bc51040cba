"""Which parts of Qt are bundled. Whatever is not named here is left out.

Some of Qt is only under the GPL (Charts, Data Visualization, Virtual Keyboard and more), so check before adding to it.
"""

import re
from pathlib import PurePath, PurePosixPath

from bundle import ROOT, Entry

BINDINGS = {
    *("Core", "Gui", "Widgets", "Svg", "Multimedia", "TextToSpeech"),
    # pyqtgraph imports these even when it draws without them.
    *("OpenGL", "OpenGLWidgets"),
    # QtMultimedia imports this. Its plugins are left out.
    "Network",
}
_LIBRARIES = BINDINGS | {"Concurrent", "DBus", "WaylandClient", "XcbQpa"}
_PLUGINS = {
    "iconengines": "qsvgicon",
    # The icons are SVG. Of the pictures that a player may choose, Qt Gui itself reads PNG and BMP.
    "imageformats": "qjpeg|qsvg|qwebp",
    # QSoundEffect plays WAV files without the FFmpeg backend.
    "multimedia": "darwinmediaplugin|windowsmediaplugin",
    "platforminputcontexts": "(compose|ibus)platforminputcontextplugin",
    "platforms": "qcocoa|qoffscreen|qwayland|qwindows|qxcb",
    "platformthemes": "qxdgdesktopportal",
    "texttospeech": "(?!.*mock).*",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-graphics-integration-client": "qt-plugin-wayland-egl",
    "wayland-shell-integration": "xdg-shell",
}
# libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework, QtGui.abi3.so and QtGui.pyd
_MODULE = re.compile(r"(?:lib)?Qt6?([A-Z3][^.]*)(?:\.(?:so|dll|framework|abi3|pyd)\b|$)")
# What the modules and their bindings link to.
_SUPPORT = re.compile(r"(?:lib)?(pyside|shiboken|icu|concrt|msvc|vc(?=[a-z]+140))", re.IGNORECASE)
# FFmpeg, the software OpenGL for Windows, and PySide's support for QML.
_COMPANION = re.compile(r"(?:lib)?(?:(?:avcodec|avformat|avutil|swresample|swscale)[-.]|opengl32sw|pyside6qml)")


def unwanted(name: str) -> bool:
    """Whether a path in the bundle, or the name of a library, is a part of Qt that the game does not use."""
    path = PurePosixPath(name.replace("\\", "/"))
    if "PySide6" in path.parts:
        if "translations" in path.parts:
            # Qt's own menus and dialogs, in the languages that the game comes in.
            return not (ROOT / "resources" / "translations" / f"{path.stem.removeprefix('qtbase_')}.po").is_file()
        if "qml" in path.parts:
            return True
        if "plugins" in path.parts:
            return not re.fullmatch(_PLUGINS.get(path.parent.name, ""), path.stem.removeprefix("lib"))
    modules = {found[1] for step in path.parts if (found := _MODULE.match(step))}
    return bool(modules - _LIBRARIES or _COMPANION.match(path.name))


def part(name: str) -> str | None:
    """The library or plugin of Qt that a path in the bundle belongs to, by one name on every system."""
    path = PurePosixPath(name.replace("\\", "/"))
    if "PySide6" in path.parts and "plugins" in path.parts:
        return f"{path.parent.name}/{path.stem.removeprefix('lib')}"
    if module := next(filter(None, map(_MODULE.match, path.parts)), None):
        return module[1]
    if support := _SUPPORT.match(path.name):
        return support[1].lower()
    return path.name if {"PySide6", "shiboken6"} & set(path.parts) else None


def trim(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not unwanted(entry[0])]


def unused_bindings(files: list[PurePath]) -> list[str]:
    """Given PySide6's files. qtpy and pyqtgraph try several of these, and do without them."""
    found = {found[1] for file in files if (found := _MODULE.match(file.name)) and file.name.startswith("Qt")}
    return [f"PySide6.Qt{name}" for name in sorted(found - BINDINGS)]
