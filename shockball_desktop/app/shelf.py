"""The user's own strategy files."""

import re
from pathlib import Path

from shockball_desktop.app import places
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.strategy.model import Strategy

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


def with_unused_sid(source: str) -> str:
    """The same text under a sid that no file has."""
    taken = places.strategy_library().strategies.keys()
    sid = next(sid for number in range(1, len(taken) + 2) if (sid := f"mine{number}") not in taken)
    return re.sub(r"(?is)(<sid\s*>).*?(</sid\s*>)", rf"\g<1>{sid}\2", source, count=1)


def strategy_path(strategy: Strategy, opened_from: Path | None) -> Path:
    """Where it would be saved. Raises if that would replace or hide another file."""
    ours = opened_from is not None and opened_from.parent == places.strategies_folder()
    for reading in places.strategy_library().readings:
        if reading.strategy and reading.strategy.sid == strategy.sid:
            if ours and Path(reading.file) == opened_from:
                return Path(reading.file)
            raise Refusal(
                f"The sid {quoted(strategy.sid)} belongs to {Path(reading.file).name}.", "Give yours another."
            )
    path = places.strategies_folder() / f"strategy_{strategy.sid}.xml"
    if path.exists() and path != opened_from:
        raise Refusal(f"There is already a file {path.name}.", "Give yours another sid.")
    return path


def save_strategy(strategy: Strategy, opened_from: Path | None) -> Path:
    path = strategy_path(strategy, opened_from)
    try:
        places.write_text(path, strategy.source)
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}.", "Check the folder and the disk.") from error
    return path
