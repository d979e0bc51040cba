"""Finds mods by name or path, and checks them together."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from shockball_desktop.app import arguments
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.mod_files import read_mod, read_roster_file, write_mod
from shockball_desktop.career.dilemmas.library import dilemmas_with
from shockball_desktop.career.mods.roster import roster_of
from shockball_desktop.career.mods.roster_file import read_sheet
from shockball_desktop.career.mods.scenario import Scenario, check_start, scenario_of
from shockball_desktop.career.mods.strategies import refuse_problems, strategies_of
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.match.commentary.script import script_of
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import (
    COMMENTARY,
    CRESTS,
    DILEMMAS,
    ROSTER,
    RULES,
    SCENARIO,
    SHEET_ENDINGS,
    STRATEGIES,
    BrokenMod,
    Mistake,
    Mod,
)
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, from_data, tr

SHIPPED_MODS = RESOURCES / "mods"
_ENDINGS = (".zip", *SHEET_ENDINGS[:2])
_PARTS = {
    SCENARIO: Phrase("a scenario", "what a mod has"),
    ROSTER: Phrase("a roster", "what a mod has"),
    RULES: Phrase("rules", "what a mod has"),
    DILEMMAS: Phrase("dilemmas", "what a mod has"),
    COMMENTARY: Phrase("commentary", "what a mod has"),
    STRATEGIES: Phrase("strategies", "what a mod has"),
    CRESTS: Phrase("crests", "what a mod has"),
}


@dataclass(frozen=True)
class Installed:
    """A mod that ships with the game, or is in the user's folder."""

    key: str
    path: Path
    mod: Mod | None
    mistakes: str = ""
    """Why it cannot be used, if there is no mod."""

    @property
    def name(self) -> str:
        return from_data(self.mod.name) if self.mod else self.path.name

    @property
    def scenario(self) -> Scenario | None:
        found = scenario_of((self.mod,)) if self.mod else None
        return found[1] if found else None


def installed_mods() -> dict[str, Path]:
    """The shipped mods and the user's, each by its file's name in lower case, with no ending if it needs none."""
    found: dict[str, Path] = {}
    for folder in (SHIPPED_MODS, folders.mods_folder()):
        for path in sorted(folder.glob("[!.]*")):
            if os.path.isdir(path) or path.suffix.lower() in _ENDINGS:
                keys = (_short_name(path.name), path.name.casefold(), f"mods/{path.name.casefold()}")
                found[next((key for key in keys if key not in found), str(path))] = path
    return found


def list_mods() -> list[Installed]:
    """Each is checked on its own."""
    found = []
    for key, path in installed_mods().items():
        try:
            found.append(Installed(key, path, find_mods([path])[0]))
        except Refusal as refusal:
            found.append(Installed(key, path, None, str(refusal)))
    return found


def find_mods(
    names_or_paths: Iterable[str | PathLike[str]], roster: str | PathLike[str] | None = None
) -> tuple[Mod, ...]:
    """They are checked together, each laid over those before it. A roster's file is one more, on top."""
    if isinstance(names_or_paths, str | bytes) or not isinstance(names_or_paths, Iterable):
        raise Refusal(tr("The mods must be given as a list."), tr('Write it like mods=["my-mod"].'))
    mods = [read_mod(_locate(arguments.path(one))) for one in names_or_paths]
    if roster is not None:
        mods.append(read_roster_file(arguments.path(roster)))
    check_mods(tuple(mods))
    return tuple(mods)


def check_mods(mods: tuple[Mod, ...]) -> None:
    """Raises `BrokenMod`, with the mistakes of every kind of file. The others cannot be judged under broken rules."""
    rules_with(mods)
    mistakes: list[Mistake] = []
    for check in (roster_of, check_start, dilemmas_with, strategies_of, _check_commentary):
        try:
            check(mods)
        except BrokenMod as broken:
            mistakes += broken.mistakes
    if mistakes:
        raise BrokenMod(*dict.fromkeys(mistakes))


def contents(mod: Mod) -> str:
    """As in "a roster, rules and crests"."""
    has = {file.partition("/")[0] for file, _ in mod.files}
    has |= {name for name, part in ((RULES, mod.rules.strip()), (CRESTS, mod.crests)) if part}
    return listed(phrase() for name, phrase in _PARTS.items() if name in has)


def remarks(mod: Mod) -> list[str]:
    """What is no mistake, but may not be what its writer meant."""
    text, file = mod.text(ROSTER), mod.path(ROSTER)
    ignored = read_sheet(text, file).ignored if text else ()
    names = listed(map(quoted, ignored[:20]))
    return [tr("{file}: These columns are ignored: {columns}.", file=file, columns=names)] if ignored else []


def install(path: Path) -> Path:
    """Copies a sound zip or roster into the user's folder, unless the same mod is installed. Returns where it is."""
    (mod,) = find_mods([path])
    if same := next((one.path for one in list_mods() if one.mod == mod), None):
        return same
    target = unused_mod_path(mod.name)
    write_mod(mod, target)
    return target


def unused_mod_path(name: str) -> Path:
    stem, taken = folders.file_stem(name) or "mod", installed_mods()
    stems = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return folders.mods_folder() / f"{next(one for one in stems if one not in taken)}.zip"


def _check_commentary(mods: tuple[Mod, ...]) -> None:
    refuse_problems(script_of((file, text) for mod in mods for file, text in mod.folder(COMMENTARY))[1])


def _short_name(name: str) -> str:
    path = Path(name.casefold())
    return path.stem if path.suffix in _ENDINGS else path.name


def _locate(path: Path) -> Path:
    if os.path.lexists(path):
        return path
    installed = installed_mods()
    short = _short_name(path.name) if len(path.parts) == 1 else ""
    if found := installed.get(path.as_posix().casefold()) or installed.get(short):
        return found
    raise Refusal(
        tr("There is no mod {name}.", name=quoted(str(path), 200)),
        suggest(str(path), installed)
        if installed and len(path.parts) == 1
        else tr("Give the folder or the zip that holds its mod.toml."),
    )
