"""A mod: data that is laid over the standard rules. Nothing in it is ever run."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, NamedTuple

from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.names import clean_name
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import plural, tr

MANIFEST, RULES = "mod.toml", "rules.toml"
ROSTER, DILEMMAS, SCENARIO = "roster.csv", "dilemmas.toml", "scenario.toml"
COMMENTARY, STRATEGIES, CRESTS = "commentary", "strategies", "crests"
"""These three are folders."""
SHEET_ENDINGS = (".csv", ".tsv", ".txt")
LONGEST_ABOUT = 400
_MOST_SHOWN = 20
_MOST_DOTS = 1000
"""In one line. The time that `tomllib` takes grows with the square of the parts in a dotted key."""


@dataclass(frozen=True)
class Mod:
    name: str
    rules: str
    """The text of its `rules.toml`."""
    home: str = field(default="", compare=False)
    """The folder or the zip that it was read from, unless that was a save."""
    files: tuple[tuple[str, str], ...] = ()
    """The path and the text of each of its other files."""
    crests: tuple[tuple[str, bytes], ...] = ()
    """Each picture's name without its ending, and the picture as a PNG."""

    def text(self, file: str) -> str | None:
        return dict(self.files).get(file)

    def folder(self, name: str) -> list[tuple[str, str]]:
        """Where each file in it is, and its text."""
        return [(self.path(file), text) for file, text in self.files if file.startswith(f"{name}/")]

    def path(self, file: str) -> str:
        """For a message. A spreadsheet can be a mod by itself."""
        if self.home and self.text(MANIFEST) is None:
            return self.home
        return os.path.join(self.home, file) if self.home else f"{self.name}/{file}"  # noqa: PTH118

    @property
    def about(self) -> str:
        """What its `mod.toml` says of it."""
        about = parse(self.text(MANIFEST) or "", self.path(MANIFEST)).get("about")
        return about[:LONGEST_ABOUT] if isinstance(about, str) else ""


class Mistake(NamedTuple):
    file: str
    place: str
    """A dotted key or a line, if the mistake has one."""
    cause: str
    remedy: str = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.place, f"{self.cause} {self.remedy}".strip())))


class BrokenMod(Refusal):
    def __init__(self, *mistakes: Mistake) -> None:
        lines = list(map(str, mistakes[:_MOST_SHOWN]))
        if (more := len(mistakes) - _MOST_SHOWN) > 0:
            lines.append(plural("There is {n} more mistake.", "There are {n} more mistakes.", more))
        super().__init__("\n".join(lines))
        self.mistakes = mistakes

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.mistakes


def parse(text: str, file: str) -> dict[str, Any]:
    lines = text.rstrip().split("\n")
    try:
        if all(line.count(".") <= _MOST_DOTS for line in lines):
            return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        reason, _, where = str(error).rpartition(" (at ")
        line = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", where)) else len(lines)
        cause = tr("{text} is not valid TOML: {reason}.", text=quoted(lines[line - 1].strip(), 60), reason=reason)
        remedy = tr('Write each key once, like name = "Text", share = 0.25 or price = 5_000.')
        raise BrokenMod(Mistake(file, tr("line {line}", line=line), cause, remedy)) from error
    except (RecursionError, ValueError):
        pass
    raise BrokenMod(Mistake(file, "", tr("It has a key, a list or a number that is far too long to read.")))


def name_in(manifest: str, file: str) -> str:
    """From the text of a `mod.toml`. Any key but that and `about` is for people to read."""
    values = parse(manifest, file)
    for key, value in values.items():
        if key in Ruleset.__struct_fields__ and isinstance(value, dict):
            raise BrokenMod(
                Mistake(file, key, tr("Rules have no effect in this file."), tr("Move them to rules.toml."))
            )
    example = tr('Begin the file with a line such as name = "My mod".')
    if "name" not in values:
        for key in values:
            if get_close_matches(key.casefold()[:60], ["name"]):
                raise BrokenMod(Mistake(file, key[:60], tr("The mod has no name."), suggest(key, ["name"])))
        raise BrokenMod(Mistake(file, "name", tr("The mod has no name."), example))
    if not isinstance(values["name"], str):
        raise BrokenMod(Mistake(file, "name", tr("It must be text, in quotes."), example))
    try:
        return clean_name(values["name"], tr("Mod's name"))
    except Refusal as error:
        raise BrokenMod(Mistake(file, "name", error.cause, error.remedy)) from error
