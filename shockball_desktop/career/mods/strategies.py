"""The strategy files that mods bring."""

from collections.abc import Iterable
from functools import lru_cache

from shockball_desktop.rules.mods import STRATEGIES, BrokenMod, Mistake, Mod
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.problems import Problem, Severity
from shockball_desktop.strategy.reader import read_strategy
from shockball_desktop.text.translate import tr


@lru_cache(maxsize=16)
def strategies_of(mods: tuple[Mod, ...]) -> tuple[Strategy, ...]:
    """Raises `BrokenMod` if any has a mistake."""
    readings = [read_strategy(text, file, warn=False) for mod in mods for file, text in mod.folder(STRATEGIES)]
    refuse_problems(problem for reading in readings for problem in reading.problems)
    return tuple(reading.require() for reading in readings)


def refuse_problems(problems: Iterable[Problem]) -> None:
    """The errors in a mod's XML files are mistakes of the mod."""
    if errors := [one for one in problems if one.severity is Severity.ERROR]:
        raise BrokenMod(
            *(
                Mistake(one.file, tr("line {line}", line=one.line) if one.line else "", one.cause, one.remedy)
                for one in errors
            )
        )
