"""Reads a mod from its folder, its zip or a lone roster, and writes one as a zip. Nothing is unpacked to the disk."""

import io
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from functools import partial
from io import FileIO
from itertools import chain
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import tomlkit

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.crests import MOST_PIXELS, PICTURE_ENDINGS, crest_from
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.rules.mods import (
    COMMENTARY,
    CRESTS,
    DILEMMAS,
    MANIFEST,
    ROSTER,
    RULES,
    SCENARIO,
    SHEET_ENDINGS,
    STRATEGIES,
    BrokenMod,
    Mistake,
    Mod,
    name_in,
)
from shockball_desktop.text.decoding import decode, tidy
from shockball_desktop.text.translate import tr

LARGEST_FILE, LARGEST_ROSTER, LARGEST_ZIP = 500_000, 4_000_000, 10_000_000
"""In bytes. The last is for a whole mod, and a zip must be within it both packed and unpacked."""
MOST_FILES = 1000
_LONGEST_PATH = 120
_SIGNATURE = b"Saved by Shockball Desktop"
_ENTRY_MARK = b"PK\x01\x02"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How the files of spreadsheet programs begin."""
_TEXTS = (MANIFEST, RULES, ROSTER, DILEMMAS, SCENARIO)
_FOLDERS = {COMMENTARY: (".xml",), STRATEGIES: (".xml",), CRESTS: PICTURE_ENDINGS}

_Files = dict[str, Callable[[], IO[bytes]]]
"""How to open each file that may be part of a mod, by its path there."""


def read_mod(path: Path) -> Mod:
    """From a folder, a zip or a roster. A file that is beside a `mod.toml` stands for its folder."""
    if path.name.lower() in _TEXTS and (path.suffix.lower() == ".toml" or os.path.isfile(path.with_name(MANIFEST))):
        path = path.parent
    elif path.suffix.lower() in (*SHEET_ENDINGS, ".xlsx", ".xls", ".ods") and not os.path.isdir(path):
        return read_roster_file(path)
    with _explained(path):
        if path.is_dir():
            return _read(path, _in_folder(path))
        if not path.is_file():
            raise BadZipFile
        _check_size(path, path.stat().st_size, LARGEST_ZIP)
        with ZipFile(path) as archive:
            return _read(*_zipped(path, archive))


def read_roster_file(path: Path) -> Mod:
    if not os.path.isfile(path):
        raise _broken(path, tr("There is no such file."), tr("Check its name and folder."))
    with _explained(path):
        text = _text(path, _bytes(path, partial(FileIO, path), LARGEST_ROSTER))
    name = " ".join(quoted(path.stem, LONGEST_NAME - 1)[1:-1].split()) or tr("Roster")
    return Mod(name, "", str(path), ((ROSTER, text),))


def write_mod(mod: Mod, path: Path) -> None:
    manifest = tomlkit.parse(mod.text(MANIFEST) or "")
    manifest["name"] = mod.name
    texts = {**dict(mod.files), MANIFEST: tomlkit.dumps(manifest), **({RULES: mod.rules} if mod.rules else {})}
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.comment = _SIGNATURE
        for name, text in texts.items():
            # The byte order mark tells spreadsheets that it is UTF-8.
            archive.writestr(name, text.encode("utf-8-sig" if name == ROSTER else "utf-8", "replace"))
        for name, picture in mod.crests:
            archive.writestr(f"{CRESTS}/{name}.png", picture)
    with ZipFile(packed) as archive:
        # It must be within the limits, or nobody could read it.
        _read(*_zipped(path, archive))
    try:
        folders.write_bytes(path, packed.getvalue())
    except OSError as error:
        cause = tr("{path} could not be written: {reason}.", path=path, reason=error.strerror)
        raise Refusal(cause, tr("Check the folder and the disk.")) from error


def is_written_by_game(path: Path) -> bool:
    with suppress(OSError, BadZipFile), ZipFile(path) as archive:
        return archive.comment == _SIGNATURE
    return False


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = tr("It could not be read: {reason}.", reason=error.strerror or error)
        raise _broken(error.filename or path, cause, tr("Check the file and the disk.")) from error
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        cause = tr("It is not a folder, nor a zip that can be read.")
        raise _broken(path, cause, tr("Give the folder or the zip that holds its mod.toml.")) from error


def _in_folder(path: Path) -> _Files:
    inner = [one for one in path.iterdir() if one.is_dir() and get_close_matches(one.name.lower(), _FOLDERS, 1, 0.8)]
    return {
        file.relative_to(path).as_posix(): partial(FileIO, file)
        for file in chain(path.iterdir(), *(folder.rglob("*") for folder in inner))
        if file.is_file()
    }


def _zipped(path: Path, archive: ZipFile) -> tuple[Path, _Files]:
    """The mod is at the top of the zip, or in the one folder there that has a `mod.toml`."""
    _check_size(path, sum(entry.file_size for entry in archive.infolist()), LARGEST_ZIP)
    entries = {}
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
        if inside.parts and not entry.is_dir():
            entries[inside.parts] = entry
    homes = {parts[:-1] for parts in entries if len(parts) <= 2 and parts[-1].lower() == MANIFEST}
    if len(homes) > 1 and () not in homes:
        raise _broken(path, tr("It holds more than one mod."), tr("Give each mod a zip of its own."))
    home = min(homes, default=())
    return path.joinpath(*home), {
        "/".join(parts[len(home) :]): partial(archive.open, entry)
        for parts, entry in entries.items()
        if parts[: len(home)] == home and len(parts) > len(home)
    }


def _read(home: Path, files: _Files) -> Mod:
    wanted = _wanted(home, files)
    if MANIFEST not in wanted:
        raise _broken(home, tr("It has no mod.toml."), tr('Add one that has a line such as name = "My mod".'))
    if len(wanted) > MOST_FILES:
        cause = tr("It has more than {limit:,} files.", limit=MOST_FILES)
        raise _broken(home, cause, tr("Leave out whatever the mod does not need."))
    texts, crests, size, pixels = {}, [], 0, MOST_PIXELS
    for name, written in wanted.items():
        is_crest = name.startswith(CRESTS)
        limit = LARGEST_ZIP if is_crest else LARGEST_ROSTER if name == ROSTER else LARGEST_FILE
        data = _bytes(home / written, files[written], limit)
        _check_size(home, size := size + len(data), LARGEST_ZIP)
        if is_crest:
            try:
                picture, used = crest_from(data, pixels)
            except Refusal as refusal:
                raise _broken(home / written, refusal.cause, refusal.remedy) from None
            pixels -= used
            crests.append((PurePosixPath(name).stem, picture))
        else:
            texts[name] = _text(home / written, data)
    rules = texts.pop(RULES, "")
    return Mod(name_in(texts[MANIFEST], str(home / MANIFEST)), rules, str(home), tuple(texts.items()), tuple(crests))


def _wanted(home: Path, files: _Files) -> dict[str, str]:
    """Each file that the game reads, and its path as it was written.

    One that was surely meant to be read is refused, or it would silently do nothing.
    """
    wanted, missing = {}, set(_TEXTS) - set(map(str.lower, files))
    for written in sorted(files):
        path, remedy = PurePosixPath(written), ""
        folder, name, ending = path.parent.name.lower(), path.name.lower(), path.suffix.lower()
        if any(part.startswith(".") for part in path.parts):
            continue
        if len(path.parts) > 2:
            if ending in _FOLDERS.get(path.parts[0].lower(), ()):
                remedy = tr("Move it up into {folder}, or out of the mod.", folder=path.parts[0])
                raise _broken(home / written, tr("The game does not look in folders within folders."), remedy)
            continue
        if ending in _FOLDERS.get(folder, ()) or (not folder and name in _TEXTS):
            if len(written) > _LONGEST_PATH or not written.isprintable():
                cause = tr("The name {name} is too long, or cannot be shown.", name=quoted(written))
                raise _broken(home, cause, tr("Rename the file."))
            wanted[f"{folder}/{path.name}" if folder else name] = written
        elif folder in _FOLDERS:
            remedy = (
                suggest(ending, _FOLDERS[folder])
                if ending in (".svg", ".txt", ".ico", ".tiff") and "readme" not in name
                else ""
            )
        elif near := get_close_matches(folder or name, _FOLDERS if folder else sorted(missing), 1, 0.8):
            remedy = suggest(folder or name, near)
        elif not folder and (ending in (".csv", ".xlsx", ".ods") or name.startswith("roster.")) and ROSTER in missing:
            remedy = tr("Save it as CSV, with the name roster.csv.")
        elif not folder and ending == ".xml":
            remedy = tr("Put it in a folder called strategies, or one called commentary.")
        if remedy:
            raise _broken(home / written, tr("A mod has no file of this name."), remedy)
    return dict(sorted(wanted.items()))


def _bytes(file: Path, opener: Callable[[], IO[bytes]], limit: int) -> bytes:
    with opener() as stream:
        data = stream.read(limit + 1)
    _check_size(file, len(data), limit)
    return data


def _text(file: Path, data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise _broken(file, tr("It is a workbook, and not text."), tr("In your spreadsheet program, save it as CSV."))
    # Text that is pasted from a web page brings no-break spaces, which look right and are not TOML.
    return tidy(decode(data)).replace("\N{NO-BREAK SPACE}", " ")


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        cause = tr("It holds more than {limit:,} bytes.", limit=limit)
        raise _broken(path, cause, tr("Leave out whatever the mod does not need."))


def _broken(file: object, cause: str, remedy: str) -> BrokenMod:
    return BrokenMod(Mistake(str(file), "", cause, remedy))
