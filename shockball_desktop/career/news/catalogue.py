"""Every kind of happening. Whatever reads one from a save imports it from here, so that all are known."""

from shockball_desktop.career.news.kinds import (  # noqa: F401 - importing a class registers it
    assistants,
    board,
    coaches,
    competitions,
    contracts,
    council,
    deals,
    dilemmas,
    founder,
    galaxy_assistants,
    headlines,
    life,
    machines,
    old_letter,
    planets,
    players,
    pressure,
    realms,
    records,
    scenarios,
    tours,
    weekly,
    youth,
)
from shockball_desktop.career.news.stored import from_stored, to_stored

__all__ = ["from_stored", "to_stored"]
