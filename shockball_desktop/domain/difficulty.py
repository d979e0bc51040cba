"""How hard the computer's clubs are on the user."""

from dataclasses import dataclass

from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.text.translate import tr


@dataclass(frozen=True)
class Difficulty:
    name: str
    offence: float
    """Outcomes of the roll added to the computer's runs, passes and shots against the user."""
    bidding: float
    """Multiplies what the computer will pay for a player whom the user wants."""


DIFFICULTIES = {name: Difficulty(name, **values) for name, values in read_toml("balance/match")["difficulty"].items()}


def difficulty_named(name: str) -> Difficulty:
    level = DIFFICULTIES.get(name.strip().lower())
    if level is None:
        raise Refusal(tr("There is no difficulty called {name}.", name=quoted(name)), suggest(name, DIFFICULTIES))
    return level
