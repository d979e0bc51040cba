"""The user's shortlists. His main one has no name."""

from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.names import clean_name
from shockball_desktop.text.translate import tr

MOST = 12


def find(world: World, name: str) -> list[int]:
    named = world.notebook.shortlists
    if name and name not in named:
        raise Refusal(tr("You have no shortlist called {name}.", name=quoted(name)), suggest(name, named))
    return named[name] if name else world.manager.shortlist


def put(world: World, name: str, player: int, *, listed: bool) -> None:
    players = find(world, name)
    players[:] = [other for other in players if other != player] + [player] * listed


def save(world: World, name: str, players: list[int]) -> None:
    """It takes the place of any that has this name."""
    name, named = clean_name(name, tr("Shortlist's name")), world.notebook.shortlists
    if name not in named and len(named) >= MOST:
        raise Refusal(tr("You have {most} shortlists, which is the limit.", most=MOST), tr("Delete one first."))
    world.notebook.shortlists = dict(sorted((named | {name: list(dict.fromkeys(players))}).items()))


def delete(world: World, name: str) -> None:
    """The main one is only emptied."""
    find(world, name).clear()
    world.notebook.shortlists.pop(name, None)
