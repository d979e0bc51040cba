# pyinstaller build.spec  ->  dist/shockball/, a folder that runs with no Python installed. See docs/contributing/packaging.md.
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path[:0] = [str(Path(SPECPATH, "tools")), SPECPATH]

from bundle import PROBES, ROOT, TITLE, game, icons, linux, locales, notices, qt
from messages import extraction, files
from shockball_desktop import __version__

WORK = Path(workpath)
UNUSED = [
    # Libraries mention these, and the game never gets to them.
    "hypothesis", "mypy", "pip", "pygments", "pytest", "setuptools", "tkinter", "unittest",
    # Pillow only writes WebP and GIF.
    "PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageCms", "PIL._imagingcms", "PIL.ImageTk", "PIL._imagingtk",
    # These belong to the machine that builds.
    "sitecustomize", "usercustomize",
    # It would bring a library that is only under the GPL.
    "readline",
    # They would bring OpenSSL. The game has no network, and Python has its own hashes.
    "_hashlib", "_ssl", "ssl",
]  # fmt: skip

analysis = Analysis(
    [str(ROOT / "shockball_desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=game.data(),
    hiddenimports=[*game.modules(), *(f"PySide6.Qt{name}" for name in sorted(qt.BINDINGS))],
    excludes=UNUSED + qt.unused_bindings(list(Path(find_spec("PySide6").origin).parent.iterdir())),
)
binaries, datas = qt.trim(analysis.binaries), qt.trim(analysis.datas)
datas = [one for one in datas if Path(one[0]).parent != Path("qtawesome", "fonts") or "materialdesignicons6" in one[0]]
if sys.platform == "linux":
    binaries, datas = linux.hide_qt(linux.trim(binaries)), linux.hide_qt(datas)
notices.write(notices.gather([*analysis.scripts, *analysis.pure, *binaries, *datas], WORK), WORK / "licences")
if sys.platform == "linux":
    binaries = linux.strip_python(binaries, WORK / "stripped")
datas = locales.trim(datas, WORK / "locales")
icons.write(WORK)
icon = {"win32": str(WORK / "shockball.ico"), "darwin": str(WORK / "shockball.icns")}.get(sys.platform)
archive = PYZ(analysis.pure)


def program(name, *, console, scripts=analysis.scripts):
    return EXE(archive, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# Only Windows needs one program for the terminal and another for the desktop.
programs = [program("shockball", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(TITLE, console=False))
folder = COLLECT(*programs, binaries, datas, name="shockball", upx=False)
# COLLECT would put these in _internal, where nobody looks.
shutil.copytree(WORK / "licences", Path(folder.name, "licences"))
shutil.copy(WORK / "shockball.png", folder.name)
files.write(extraction.extract(), Path(folder.name, "messages.pot"))

if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree(str(WORK / "licences"), prefix="licences"),
        name=f"{TITLE}.app",
        icon=icon,
        bundle_identifier="shockball-desktop",
        version=__version__,
    )

# For `run.py package`. They stay in the working folder. The scripts before the last are PyInstaller's start-up hooks.
for name in PROBES:
    script = (name, str(ROOT / "tools" / "bundle" / f"{name}.py"), "PYSOURCE")
    program(name, console=True, scripts=[*analysis.scripts[:-1], script])
