"""The game's own files. They are found by folder, so a new one needs no change here."""

from bundle import ROOT

_DATA = ("resources/**/*", "strategies/**/*", "docs/**/*", "saves/sample.db")


def modules() -> list[str]:
    """PyInstaller cannot see a module that is imported by name, as screens are."""
    paths = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "shockball_desktop").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def data() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle. The scripts that made the resources stay behind."""
    return [
        (str(file), f"shockball_desktop/_data/{file.parent.relative_to(ROOT).as_posix()}")
        for pattern in _DATA
        for file in sorted(ROOT.glob(pattern))
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ]
