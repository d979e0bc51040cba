"""Finds mods, and reads them from their folders and zips. A zip is never unpacked to the disk."""

import os
import zlib
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial
from io import FileIO
from os import PathLike
from pathlib import Path, PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from shockball_desktop.app import arguments
from shockball_desktop.app.files import folders
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import MANIFEST, RULES, BrokenMod, Mistake, Mod, name_in
from shockball_desktop.text.decoding import decode
from shockball_desktop.text.translate import tr

LARGEST_FILE, LARGEST_ZIP = 500_000, 10_000_000
"""In bytes. A zip must be within its limit both packed and unpacked."""
_ENTRY_MARK = b"PK\x01\x02"

_Files = dict[str, Callable[[], IO[bytes]]]
"""How to open each file at the top of a mod, by its name."""


def installed_mods() -> dict[str, Path]:
    """The shipped mods and the user's, each by the name of its folder or zip, in lower case."""
    found: dict[str, Path] = {}
    for folder in (RESOURCES / "mods", folders.mods_folder()):
        for path in sorted(folder.glob("[!.]*")):
            if os.path.isdir(path) or path.suffix.lower() == ".zip":
                found.setdefault(_short_name(path.name), path)
    return found


def find_mods(names_or_paths: Iterable[str | PathLike[str]]) -> tuple[Mod, ...]:
    """They are checked together, each laid over those before it."""
    if isinstance(names_or_paths, str | bytes) or not isinstance(names_or_paths, Iterable):
        raise Refusal(tr("The mods must be given as a list."), tr('Write it like mods=["my-mod"].'))
    mods = tuple(read_mod(_locate(arguments.path(one))) for one in names_or_paths)
    rules_with(mods)
    return mods


def read_mod(path: Path) -> Mod:
    """From a folder or a zip, or from the folder of the `mod.toml` or `rules.toml` that is given."""
    if path.name.lower() in (MANIFEST, RULES):
        path = path.parent
    try:
        if path.is_dir():
            return _read(path, {file.name: partial(FileIO, file) for file in path.iterdir() if file.is_file()})
        if not path.is_file():
            raise BadZipFile
        _check_zip_size(path, path.stat().st_size)
        with ZipFile(path) as archive:
            return _read(*_zipped(path, archive))
    except OSError as error:
        cause = tr("It could not be read: {reason}.", reason=error.strerror or error)
        raise _broken(error.filename or path, cause, tr("Check the file and the disk.")) from error
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        cause = tr("It is not a folder, nor a zip that can be read.")
        raise _broken(path, cause, tr("Give the folder or the zip that holds its mod.toml.")) from error


def _short_name(name: str) -> str:
    return name.casefold().removesuffix(".zip")


def _locate(path: Path) -> Path:
    if os.path.lexists(path):
        return path
    installed = installed_mods()
    if found := installed.get(_short_name(str(path))):
        return found
    raise Refusal(
        tr("There is no mod {name}.", name=quoted(str(path), 200)),
        suggest(str(path), installed)
        if installed and len(path.parts) == 1
        else tr("Give the folder or the zip that holds its mod.toml."),
    )


def _zipped(path: Path, archive: ZipFile) -> tuple[Path, _Files]:
    """The mod is at the top of the zip, or in the one folder there that has a `mod.toml`."""
    _check_zip_size(path, sum(entry.file_size for entry in archive.infolist()))
    by_folder: dict[tuple[str, ...], _Files] = {(): {}}
    for entry in archive.infolist():
        if _ENTRY_MARK in entry.comment + entry.extra:
            # A spoiled length has swallowed the next entry, and `zipfile` would go on without that file.
            raise BadZipFile
        # Windows' rules know both kinds of slash, and drives too.
        inside = PureWindowsPath(entry.filename)
        if inside.anchor or ".." in inside.parts:
            cause = tr("It has a path that leads outside it: {path}.", path=quoted(entry.filename, 80))
            raise _broken(path, cause, tr("Zip the mod's folder again."))
        if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            cause = tr("It has a password, or is compressed in an unusual way.")
            raise _broken(path, cause, tr("Zip the mod's folder again."))
        if not entry.is_dir():
            by_folder.setdefault(inside.parts[:-1], {})[inside.name] = partial(archive.open, entry)
    homes = [folder for folder, files in by_folder.items() if len(folder) <= 1 and MANIFEST in map(str.lower, files)]
    if len(homes) > 1 and () not in homes:
        raise _broken(path, tr("It holds more than one mod."), tr("Give each mod a zip of its own."))
    home = homes[0] if homes else ()
    return path.joinpath(*home), by_folder[home]


def _check_zip_size(path: Path, size: int) -> None:
    if size > LARGEST_ZIP:
        cause = tr("It holds more than {limit:,} bytes.", limit=LARGEST_ZIP)
        raise _broken(path, cause, tr("Leave out whatever the mod does not need."))


def _read(home: Path, files: _Files) -> Mod:
    manifest, rules = _text(home, files, MANIFEST), _text(home, files, RULES)
    if manifest is None:
        remedy = tr('Add one that has a line such as name = "My mod".')
        raise _broken(home, tr("It has no mod.toml."), remedy)
    return Mod(name_in(manifest, str(home / MANIFEST)), rules or "", str(home / RULES))


def _text(home: Path, files: _Files, wanted: str) -> str | None:
    """None if the mod has no such file. One that is nearly so named is refused, or it would silently do nothing."""
    names = {name.lower(): name for name in sorted(files) if not name.startswith(".")}
    if wanted not in names:
        for near in get_close_matches(wanted, names, n=1, cutoff=0.8):
            raise _broken(home / names[near], tr("A mod has no file of this name."), suggest(near, [wanted]))
        return None
    file = home / names[wanted]
    with files[names[wanted]]() as stream:
        data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        cause = tr("It holds more than {limit:,} bytes.", limit=LARGEST_FILE)
        raise _broken(file, cause, tr("Leave out whatever the mod does not need."))
    text = decode(data)
    # Text that is pasted from a web page brings no-break spaces, which look right and are not TOML.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def _broken(file: object, cause: str, remedy: str) -> BrokenMod:
    return BrokenMod(Mistake(str(file), "", cause, remedy))
