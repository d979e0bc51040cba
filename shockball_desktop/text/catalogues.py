"""Finds the .po files, the game's and the user's own, and picks the language that the reader would like best."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from shockball_desktop.locations import GAME_DATA, user_home
from shockball_desktop.text.language import ENGLISH, Language

SHIPPED = GAME_DATA / "resources" / "translations"


def catalogue_files() -> dict[str, list[Path]]:
    """By the code that each is named after, in lower case. The user's file comes after the game's."""
    found: dict[str, list[Path]] = {}
    for folder in (SHIPPED, user_home() / "translations"):
        with suppress(OSError):
            for file in sorted(folder.iterdir()):
                if file.suffix.lower() == ".po" and file.is_file() and (code := _tidy(file.stem)):
                    found.setdefault(code, []).append(file)
    return found


def preferred_language(*wishes: str) -> Language:
    """`SHOCKBALL_LANGUAGE` if it is set; or else the first of the wishes, or of the system's, that there is."""
    return first_language([forced_language()] if forced_language() else [*filter(None, wishes), *_system_languages()])


def forced_language() -> str:
    return os.environ.get("SHOCKBALL_LANGUAGE", "").strip()


def language_names() -> dict[str, str]:
    """Of every language that can be chosen, by its code. Each is as its own speakers write it."""
    from shockball_desktop.text.translation import name_of

    return {ENGLISH.code: ENGLISH.name} | {code: name_of(code) for code in sorted(catalogue_files())}


def first_language(codes: Iterable[str]) -> Language:
    """For de_CH, the lines of de_CH.po are laid over those of de.po, and the numbers are Swiss."""
    files = catalogue_files()
    for code in map(_tidy, codes):
        parts = code.split("_")
        names = ["_".join(parts[:length]) for length in range(1, len(parts) + 1)]
        if paths := [path for name in names for path in files.get(name, ())]:
            from shockball_desktop.text.po_file import read_lines
            from shockball_desktop.text.translation import Translation

            return Translation(code, map(read_lines, paths))
        if parts[0] == ENGLISH.code:
            break
    return ENGLISH


def _system_languages() -> list[str]:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def _tidy(code: str) -> str:
    """Both de-CH and de_CH.UTF-8 are de_ch."""
    return re.split("[.@]", code.strip().lower().replace("-", "_"))[0]
