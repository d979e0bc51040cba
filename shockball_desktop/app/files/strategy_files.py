"""The strategy files: those that ship, and the user's own."""

import os
import re
from pathlib import Path

from shockball_desktop.app.files import folders
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.strategy.library import Library, load_folders
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.reader import read_strategy_file
from shockball_desktop.text.translate import tr

TEMPLATE = """<strategy>
  <sid>mine</sid>
  <desc>My own strategy</desc>

  <prematch>
    <formation>121</formation>
    <lineup>best</lineup>
    <prematch_style>balanced</prematch_style>
  </prematch>
</strategy>
"""


def strategy_library() -> Library:
    """The shipped strategies and the user's."""
    return load_folders(SHIPPED_STRATEGIES, folders.strategies_folder())


def with_unused_sid(source: str) -> str:
    """The same text under a sid that no file has."""
    taken = strategy_library().strategies.keys()
    sid = next(sid for number in range(1, len(taken) + 2) if (sid := f"mine{number}") not in taken)
    return re.sub(r"(?is)(<sid\s*>).*?(</sid\s*>)", rf"\g<1>{sid}\2", source, count=1)


def strategy_path(strategy: Strategy, opened_from: Path | None) -> Path:
    """Where it would be saved. Raises if that would replace or hide another file."""
    ours = opened_from is not None and opened_from.parent == folders.strategies_folder()
    for reading in strategy_library().readings:
        if reading.strategy and reading.strategy.sid == strategy.sid:
            if ours and Path(reading.file) == opened_from:
                return Path(reading.file)
            raise Refusal(
                tr("The sid {sid} belongs to {file}.", sid=quoted(strategy.sid), file=Path(reading.file).name),
                tr("Give yours another."),
            )
    path = folders.strategies_folder() / f"strategy_{strategy.sid}.xml"
    if os.path.lexists(path) and path != opened_from:
        raise Refusal(tr("There is already a file {path}.", path=path.name), tr("Give yours another sid."))
    return path


def save_strategy(strategy: Strategy, opened_from: Path | None) -> Path:
    path = strategy_path(strategy, opened_from)
    try:
        folders.write_text(path, strategy.source, flush=True)
    except OSError as error:
        raise Refusal(
            tr("{path} could not be written: {reason}.", path=path, reason=error.strerror),
            tr("Check the folder and the disk."),
        ) from error
    return path


def find_strategy(name: str) -> Strategy:
    """By its path, or by its sid."""
    if os.path.isfile(name) or name.lower().endswith(".xml") or "/" in name or os.sep in name:
        return read_strategy_file(Path(name), warn=False).require()
    return strategy_library().named(name)
