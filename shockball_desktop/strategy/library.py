"""Loads folders of strategy files. A broken file is listed and skipped."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.strategy.markup import parse_markup
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.problems import Problem, Severity
from shockball_desktop.strategy.reader import Reading, read_strategy_file
from shockball_desktop.text.translate import tr


@dataclass(frozen=True)
class Library:
    readings: tuple[Reading, ...]

    @property
    def strategies(self) -> dict[str, Strategy]:
        return {reading.strategy.sid: reading.strategy for reading in self.readings if reading.strategy}

    @property
    def errors(self) -> list[Problem]:
        problems = (problem for reading in self.readings for problem in reading.problems)
        return [problem for problem in problems if problem.severity is Severity.ERROR]

    def named(self, sid: str) -> Strategy:
        strategy = self.strategies.get(sid.strip().lower())
        if strategy is not None:
            return strategy
        for reading in self.readings:
            if Path(reading.file).name.lower() == f"strategy_{sid.strip().lower()}.xml":
                return reading.require()
        raise Refusal(tr("There is no strategy {sid}.", sid=quoted(sid)), suggest(sid, self.strategies))


def xml_files(folder: Path) -> list[Path]:
    """In an order that is the same on every system. Hidden files, such as the ._ ones of macOS, are left out."""
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() == ".xml" and not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(files, key=lambda path: (path.name.lower(), path.name))


def load_folders(*folders: Path) -> Library:
    return load_files((path for folder in folders for path in xml_files(folder)), warn=False)


def load_files(paths: Iterable[Path], *, warn: bool = True) -> Library:
    """Of two files with one sid, the first keeps it."""
    owners: dict[str, Path] = {}
    readings = []
    for path in paths:
        reading = read_strategy_file(path, warn=warn)
        if (strategy := reading.strategy) and not owners.setdefault(strategy.sid, path).samefile(path):
            line = next(tag.line for tag in parse_markup(strategy.source, "strategy").children if tag.name == "sid")
            cause = tr("The sid {sid} is already used by {file}.", sid=quoted(strategy.sid), file=owners[strategy.sid])
            repeated = Problem(reading.file, line, cause, tr("Give this file another sid."))
            reading = replace(reading, strategy=None, problems=(repeated, *reading.problems))
        readings.append(reading)
    return Library(tuple(readings))
