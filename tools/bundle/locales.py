"""Cuts Babel's data down to what the game asks of a locale. Every locale stays, so a player can add any language."""

import pickle
from pathlib import Path

from bundle import Entry

_WANTED = {
    *("locale_id", "default_numbering_system", "numbering_systems", "number_symbols"),
    *("decimal_formats", "percent_formats", "list_patterns", "ordinal_form", "plural_form"),
}
# The others inherit from root, and Babel writes a catalogue's dates in English as it reads it.
_WHOLE = {"root", "en"}


def trim(entries: list[Entry], folder: Path) -> list[Entry]:
    """The smaller files are written in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    return [
        (name, str(_trimmed(Path(source), folder)) if _is_locale(Path(name)) else source, kind)
        for name, source, kind in entries
    ]


def _is_locale(name: Path) -> bool:
    return name.parent == Path("babel", "locale-data") and name.suffix == ".dat" and name.stem not in _WHOLE


def _trimmed(source: Path, folder: Path) -> Path:
    data = pickle.loads(source.read_bytes())
    language = source.stem.partition("_")[0]
    kept = {key: value for key, value in data.items() if key in _WANTED}
    kept["languages"] = {code: name for code, name in data.get("languages", {}).items() if code == language}
    (folder / source.name).write_bytes(pickle.dumps(kept))
    return folder / source.name
