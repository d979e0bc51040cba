"""Tests that no mod crashes or stalls a career: python -m benchmarks.random_rules [COUNT] [FIRST_SEED]

Each seed draws a mod from the ranges of the ruleset's own types, with their extremes as likely as all the rest.
Most also have a random roster, scenario and dilemmas, and the editor then gives some careers other random rules.
"""

import faulthandler
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import tomlkit
from msgspec import inspect

from benchmarks.bands import Band, report
from benchmarks.random_content import random_content
from shockball_desktop.app.career import Career, open_career, start_career
from shockball_desktop.app.editor.rules import all_rules, rules_of, with_rule
from shockball_desktop.app.editor.running_career import CareerEditing
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.options import Options
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.match.analysis.account import account_of
from shockball_desktop.match.calling.clock import presets
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import HOME
from shockball_desktop.match.replay.packing import pack, unpack
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Story
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import BrokenMod, Mod
from shockball_desktop.rules.overlay import overlay
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.schema import Schema, entries, schema_of
from shockball_desktop.strategy.library import load_folders

LONGEST_CAREER = 120
"""In seconds. One that takes longer has stalled, and the run ends with a traceback of where."""
_TEXTS = ("", "X", "Ж" * 18, "{name} <b>'\"%s", "WWWW", "GCWG", "#000000", "#FFFFFF")
_BUSY_GALAXY = Mod(
    "Busy galaxy",
    """
    planets = { per_fan = 5000, upkeep_per_light_year = 10 }
    planners = { every = 2, research_week = 1, reach = 200_000, reserve = 0, poaching = 1, better_coach = 0 }
    discord = { stirred = 100, per_light_year = 0.002 }
    staff = { weekly = [3, 1] }
    """,
)
"""A small league seldom has a tour or a revolt, so half the random mods are laid over this one."""


def rule_paths(schema: Schema, table: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Schema, Any]]:
    """Each rule that a mod can set, with its present value if it has one."""
    values = entries(table or {})
    for key, part in (schema.keys or dict.fromkeys([*values, "Custom"], schema.parts[1])).items():
        if part.is_table:
            yield from rule_paths(part, values.get(key), (*path, key))
        else:
            yield (*path, key), part, values.get(key)


def draw(schema: Schema, standard: Any, rng: Random) -> Any:
    match schema.kind:
        case inspect.IntType(ge=least, le=most):
            return rng.choice([least, most, rng.randint(least, most), min(most, least + rng.randrange(10))])
        case inspect.FloatType(ge=least, le=most):
            return rng.choice([least, most, rng.uniform(least, most), least + (most - least) * rng.random() ** 8])
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.TupleType() | inspect.VarTupleType():
            least, most = schema.lengths
            count = rng.choice([least, min(most, 10), len(standard) if standard else least])
            items = [draw(schema.parts[index % len(schema.parts)], None, rng) for index in range(count)]
            return sorted(items) if schema.ordered else items
    return rng.choice(schema.words or [text for text in _TEXTS if schema.holds(text)])


def random_mods(seed: int) -> tuple[Mod, ...]:
    """The last changes some rules or all, in a random order, leaving out each change that the check refuses."""
    under = (_BUSY_GALAXY,) * (seed % 2)
    rng, rules, accepted = Random(seed), rules_with(under), {}
    paths = list(rule_paths(schema_of(Ruleset), rules))
    for path, schema, standard in rng.sample(paths, len(paths) // (1, 4, 16)[seed % 3]):
        value = draw(schema, standard, rng)
        with suppress(BrokenMod):
            rules = overlay(rules, _set({}, path, value), "")
            _set(accepted, path, value)
    return *under, Mod(f"Random {seed}", tomlkit.dumps(accepted))


def _set(values: dict[str, Any], path: tuple[str, ...], value: Any) -> dict[str, Any]:
    table = values
    for key in path[:-1]:
        table = table.setdefault(key, {})
    table[path[-1]] = value
    return values


def faults(seed: int, folder: Path, seasons: int, most_clubs: int) -> list[str]:
    """Those that the game's own check finds, in the middle of a season and at the start of one."""
    rng, path = Random(f"career {seed}"), folder / f"{seed}.db"
    beginning = rng.choice([{}, {"player_only": True}, {"found": Identity("Founders")}])
    size = rng.randint(1, 2), rng.randint(2, most_clubs), 100
    mods = random_mods(seed)
    mods += (random_content(mods, Random(f"content {seed}"), size[0], size[1], scenario=not beginning),) * (
        seed % 4 > 0
    )
    options = Options(seed, *size, forfeits=rng.random() < 0.25, mods=mods, **beginning)
    with start_career(path, options, list(load_folders(SHIPPED_STRATEGIES).strategies.values())) as career:
        found = career.check()
        _call_a_match(career.world, rng)
        career.advance(seasons=seasons)
        found += career.check()
        career.advance(weeks=rng.randint(1, 15))
        if seed % 5 == 4:
            _edit(career, seed)
    with open_career(path) as career:
        presets(career.world.rules)
        career.queries.home.scenario()
        career.queries.news.letters(inbox=True)
        career.queries.news.letters(inbox=False)
        return found + career.check()


def _edit(career: Career, seed: int) -> None:
    editing, rng = CareerEditing(career), Random(seed)
    draft = editing.draft()
    for rule in rng.sample(all_rules(draft, editing.under, editing.hidden_rules), 60):
        with suppress(Refusal):
            changed = with_rule(draft, rule, rule.shown(draw(rule.schema.given, rule.standard, rng)))
            rules_of(changed, editing.under)
            draft = changed
    with suppress(Refusal):
        editing.apply(draft)
    career.advance(seasons=2)


def _call_a_match(world: World, rng: Random) -> None:
    """A career that is left to its assistants never calls a play, nor looks at a replay."""
    fixture = next(iter(world.fixtures.values()))
    match = matchday.start_match(world, fixture, matchday.set_up(world, fixture))
    while not match.over:
        if situation := match.situation(HOME):
            match.give(Order(HOME, call=rng.choice(situation.calls_for(HOME))))
        match.step()
    account_of(Timeline(unpack(pack(match.record()))), Story())


def main(count: int = 60, first: int = 0) -> None:
    failed = 0
    for seed in range(first, first + count):
        faulthandler.dump_traceback_later(LONGEST_CAREER, exit=True)
        with TemporaryDirectory() as folder:
            os.environ["SHOCKBALL_HOME"] = folder
            try:
                found = faults(seed, Path(folder), seasons=3, most_clubs=5)
            except Exception:
                found = [traceback.format_exc(limit=-3)]
        if found:
            failed += 1
            print(f"Seed {seed}: {found[0]}", flush=True)
    faulthandler.cancel_dump_traceback_later()
    report([Band("Careers with random rules", count), Band("Careers that crashed or failed the check", failed, high=0)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
