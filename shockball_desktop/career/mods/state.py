"""How far a scenario has got."""

from dataclasses import dataclass

from shockball_desktop.domain.ranges import Id, Season, SeasonOrZero


@dataclass(slots=True)
class ScenarioRun:
    club: Id
    last_season: Season
    academy_only: bool
    rescue: bool
    """These two are copied from the scenario, for the rules that they limit."""
    ended: SeasonOrZero = 0
    """The season in which it was won or lost."""
    won: bool = False
    id: Id = 1
