"""A mod with a random roster, scenario and dilemmas that pass the check, for `random_rules.py`."""

import io
from contextlib import suppress
from random import Random

import tomlkit
from msgspec import inspect, to_builtins

from shockball_desktop.app.files.mods import check_mods
from shockball_desktop.career.dilemmas import facts
from shockball_desktop.career.dilemmas.library import dilemmas
from shockball_desktop.career.dilemmas.model import Opposite, Outcome, Sender
from shockball_desktop.career.mods.columns import AGES, ATTRIBUTES
from shockball_desktop.career.mods.scenario import Limits, Start
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import DILEMMAS, ROSTER, SCENARIO, BrokenMod, Mod
from shockball_desktop.rules.schema import schema_of
from shockball_desktop.text.spreadsheet import write_rows

_NAMES = ("X", "Ж" * 40, "{name} <b>'\"%s", "=1+1", "Twin")


def random_content(under: tuple[Mod, ...], rng: Random, divisions: int, clubs: int, *, scenario: bool) -> Mod:
    files = {
        ROSTER: _roster(rules_with(under), rng, rng.randint(1, divisions * clubs)),
        DILEMMAS: _dilemmas(under, rng),
    }
    if scenario:
        token = rng.choice(list(facts.CLUB))
        goal = {"text": "Go.", "when": f"_{token}_ > 1", "seasons": rng.randint(1, 3), "won": f"{{{token.lower()}}}"}
        parts = {"start": _some(Start, rng, 6), "limits": _some(Limits, rng, 2)}
        files[SCENARIO] = tomlkit.dumps({"story": "Once.", "goal": goal | {"progress": goal["won"]}, **parts})
    check_mods((*under, mod := Mod("Random content", "", files=tuple(sorted(files.items())))))
    return mod


def _roster(rules, rng: Random, clubs: int) -> str:
    rows, most = (
        [["club", "cash", "squad_size", "name", "you", "age", "species", "traits", "overall", *ATTRIBUTES]],
        rules.market.largest_squad,
    )
    for club in range(clubs):
        terms = [
            f"{rng.choice(_NAMES)[:30]} {club}",
            rng.choice(["", "0", -(10**15), 10**15]),
            rng.choice(["", 0, most]),
        ]
        for _ in range(rng.choice([1, 3, 8, most])):
            traits = ",".join(rng.sample([key for key in rules.traits if key.isalpha()], rng.choice([0, 0, 8])))
            you, age = "yes" * (len(rows) == 1 and rng.random() < 0.5), rng.choice(["", *AGES, 25])
            skills = rng.choice([[0] * 8, [100] * 8, [rng.choice(["", "", 0, 50.5, 100]) for _ in range(8)]])
            rows.append([*terms, rng.choice(_NAMES), you, age, rng.choice(["", *SPECIES]), traits, *skills])
    write_rows(rows, text := io.StringIO())
    return text.getvalue()


def _dilemmas(under: tuple[Mod, ...], rng: Random) -> str:
    """The game's own, made likelier, and given other casts and effects."""
    accepted = {}
    for key in rng.sample(list(dilemmas()), 25):
        for _ in range(4):
            one = to_builtins(dilemmas()[key]) | {"when": "any", "weight": rng.choice([5, 100])}
            one |= {part: "any" for part in ("player", "other", "colony") if part in one or rng.random() < 0.4}
            one |= rng.choice(
                [{}, {"rival": rng.choice(list(Opposite)).value}, {"sender": rng.choice(list(Sender)).value}]
            )
            one["answers"] = [answer | _some(Outcome, rng, 3) for answer in one["answers"]]
            with suppress(BrokenMod):
                check_mods((*under, Mod("One", "", files=((DILEMMAS, tomlkit.dumps(accepted | {key: one})),))))
                accepted[key] = one
                break
    return tomlkit.dumps(accepted)


def _some(kind: type[Outcome | Start | Limits], rng: Random, count: int) -> dict[str, object]:
    """Some of its numbers, switches and choices, at their extremes."""
    values = {}
    for key, part in schema_of(kind).keys.items():
        if isinstance(part.kind, inspect.IntType | inspect.FloatType):
            values[key] = rng.choice([part.kind.ge, part.kind.le])
        elif isinstance(part.kind, inspect.BoolType) or part.given.words:
            values[key] = rng.choice(part.given.words or [True, False])
    return dict(rng.sample(list(values.items()), count))
