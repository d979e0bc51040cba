"""Which commentary is heard: the shipped files, the user's and a career's mods', in the reader's language."""

import re
from pathlib import Path

from shockball_desktop.app.files import folders
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.match.commentary.script import Script, read_script, script_of
from shockball_desktop.rules.mods import COMMENTARY, Mod
from shockball_desktop.strategy.library import xml_files
from shockball_desktop.strategy.problems import Problem
from shockball_desktop.text.language import ENGLISH
from shockball_desktop.text.translate import current

_LANGUAGE = re.compile(r"\.([a-z]{2,3})([_-][a-z]+)?\.xml\Z")


def commentary_script(mods: tuple[Mod, ...] = (), language: str | None = None) -> tuple[Script, list[Problem]]:
    """A file with a name such as goals.de.xml is heard only in that language. Any other is always heard."""
    code = _main_part(language or current().code)
    paths = xml_files(RESOURCES / "commentary") + xml_files(folders.commentary_folder())
    texts = [one for mod in mods for one in mod.folder(COMMENTARY)]
    # With no lines of its own, a language hears the English ones beside those that are always heard.
    if code not in [*map(_language_of, paths), *(_language_of(file) for file, _ in texts)]:
        code = ENGLISH.code
    script, problems = read_script(path for path in paths if _language_of(path) in ("", code))
    for kind, lines in script_of(one for one in texts if _language_of(one[0]) in ("", code))[0].items():
        script[kind] += lines
    return script, problems


def _language_of(file: Path | str) -> str:
    found = _LANGUAGE.search(str(file).lower())
    return found[1] if found else ""


def _main_part(code: str) -> str:
    return code.lower().partition("_")[0]
