"""Finds mods, and reads them from their folders and zips."""

import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from zipfile import Path as ZipPath

from shockball_desktop.app import arguments
from shockball_desktop.app.files import folders
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.text.translate import tr


def installed_mods() -> dict[str, Path]:
    """The shipped mods and the user's, each by the name of its folder or zip, in lower case."""
    found: dict[str, Path] = {}
    for folder in (RESOURCES / "mods", folders.mods_folder()):
        for path in sorted(folder.glob("[!.]*")):
            if os.path.isdir(path) or path.suffix.lower() == ".zip":
                found.setdefault(path.name.casefold().removesuffix(".zip"), path)
    return found


def find_mods(names_or_paths: Iterable[str | PathLike[str]]) -> tuple[Mod, ...]:
    """They are checked together, each laid over those before it."""
    mods = tuple(read_mod(_locate(arguments.path(one))) for one in names_or_paths)
    rules_with(mods)
    return mods


def _locate(path: Path) -> Path:
    if os.path.exists(path):  # noqa: PTH110
        return path
    installed = installed_mods()
    if found := installed.get(str(path).casefold()):
        return found
    raise Refusal(
        tr("There is no mod {name}.", name=quoted(str(path), 200)),
        suggest(str(path), installed) if installed else tr("Give the folder or the zip that holds its mod.toml."),
    )


def read_mod(path: Path) -> Mod:
    import tomllib

    root = path if path.is_dir() else ZipPath(path)
    rules = root / "rules.toml"
    name = tomllib.loads((root / "mod.toml").read_text(encoding="utf-8"))["name"]
    return Mod(name, rules.read_text(encoding="utf-8") if rules.exists() else "")
