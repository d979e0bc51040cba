# pyinstaller build.spec  ->  dist/shockball/, a folder that runs with no Python installed.
import sys

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)

UNUSED = [
    "tkinter", "unittest", "pytest", "hypothesis", "mypy", "pygments", "setuptools", "pip",
    "PySide6.QtPdf", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtWebEngineCore",
]  # fmt: skip

analysis = Analysis(
    ["shockball_desktop/__main__.py"],
    pathex=["."],
    datas=[(folder, f"shockball_desktop/_data/{folder}") for folder in ("resources", "strategies", "docs")] + [("LICENSE", ".")],
    # Screens are imported by name, when they are first shown.
    hiddenimports=collect_submodules("shockball_desktop"),
    excludes=UNUSED,
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="shockball")
COLLECT(program, analysis.binaries, analysis.datas, name="shockball")
