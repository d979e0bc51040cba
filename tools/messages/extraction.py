"""Finds each text in the source, and lists them all in a catalogue.

Babel's own finder reads tokens, and so before Python 3.12 it misses a call inside an f-string. This reads the tree.
"""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog

import shockball_desktop
from shockball_desktop.app.files.mod_files import read_mod
from shockball_desktop.app.files.mods import SHIPPED_MODS
from shockball_desktop.career.dilemmas.library import dilemmas, dilemmas_with
from shockball_desktop.career.mods.scenario import scenario_of
from shockball_desktop.career.mods.strategies import strategies_of
from shockball_desktop.career.news.stories import stories
from shockball_desktop.career.people.achievements import all_achievements
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.rules.loading import rules_with, standard_rules
from shockball_desktop.rules.mods import Mod
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import descriptions, schema_of
from shockball_desktop.strategy.library import load_folders

SOURCE = Path(shockball_desktop.__file__).parent
LITERALS = {"tr": ("text",), "tr_in": ("context", "text"), "plural": ("text", "plural"), "Phrase": ("text", "context")}
"""What the first arguments of each function are."""
_NOTE = "# Translators:"


class Module(NamedTuple):
    name: str
    lines: list[str]
    tree: ast.Module


class Use(NamedTuple):
    module: Module
    function: str
    call: ast.Call

    @property
    def arguments(self) -> dict[str, ast.expr]:
        named = {one.arg: one.value for one in self.call.keywords if one.arg and self.function == "Phrase"}
        return dict(zip(LITERALS[self.function], self.call.args, strict=False)) | named

    @property
    def literals(self) -> dict[str, str]:
        return {name: str(node.value) for name, node in self.arguments.items() if isinstance(node, ast.Constant)}


@cache
def modules() -> list[Module]:
    sources = {file.relative_to(SOURCE).as_posix(): file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py")}
    return [Module(name, text.split("\n"), ast.parse(text)) for name, text in sorted(sources.items())]


@cache
def uses() -> list[Use]:
    return [use for module in modules() for use in sorted(_uses_in(module), key=lambda use: use.call.lineno)]


def extract() -> Catalog:
    catalogue = Catalog(project="Shockball Desktop", version=shockball_desktop.__version__, header_comment="")
    for use in uses():
        if text := (found := use.literals).get("text"):
            above = use.module.lines[use.call.lineno - 2].strip()
            message = catalogue.add(
                (text, found["plural"]) if "plural" in found else text,
                locations=[(use.module.name, use.call.lineno)],
                auto_comments=[above.removeprefix(_NOTE).strip()] if above.startswith(_NOTE) else [],
                context=found.get("context"),
            )
            # Babel takes "95% interval" for a placeholder.
            message.flags.discard("python-format")
    ruleset = schema_of(Ruleset)
    for text in (ruleset.english, *descriptions(ruleset)):
        catalogue.add(text, auto_comments=["It describes a rule to those who write mods."])
    for file, text in data_texts():
        catalogue.add(text, locations=[(file, None)]).flags.discard("python-format")
    return catalogue


def data_texts() -> Iterator[tuple[str, str]]:
    """Those that are written in `resources/`, each with its file or folder."""
    rules = standard_rules()
    found = {
        "resources/rules": [
            *(one.name for one in rules.traits.values()),
            *(name for _, name in rules.injuries.names),
            *(text for one in rules.wonders.values() for text in (one.name, one.about)),
        ],
        "resources/achievements.toml": [text for one in all_achievements().values() for text in (one.name, one.about)],
        "resources/news.toml": [
            text for one in stories().values() for text in (*one.titles, *one.bodies, one.sender) if text
        ],
        "strategies": [one.description for one in load_folders(SHIPPED_STRATEGIES).strategies.values()],
        "resources/mods": [text for path in sorted(SHIPPED_MODS.iterdir()) for text in _texts_of(read_mod(path))],
        "resources/dilemmas": [text for one in dilemmas().values() for text in one.texts],
    }
    return ((file, text) for file, texts in found.items() for text in texts)


def _texts_of(mod: Mod) -> Iterator[str]:
    yield from filter(None, (mod.name, mod.about))
    if found := scenario_of((mod,)):
        yield from found[1].texts.values()
    yield from (text for key, one in dilemmas_with((mod,)).items() if key not in dilemmas() for text in one.texts)
    yield from (one.name for key, one in rules_with((mod,)).traits.items() if key not in standard_rules().traits)
    yield from (one.description for one in strategies_of((mod,)))


def _uses_in(module: Module) -> Iterator[Use]:
    if any("text.translate" in line or "text import" in line for line in module.lines):
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                if name in LITERALS:
                    yield Use(module, name, node)
