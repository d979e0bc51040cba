"""Words and colours that several of the galaxy's tabs share."""

from shockball_desktop.app.queries.galaxy.views import TourView
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import plural, tr

WAY_COLOURS = {Way.HOME: "accent", Way.SETTLE: "good", Way.TOUR: "wing", Way.REVOLT: "bad", Way.DEAL: "guard"}
_RESTLESS = 0.6875
"""The share of the way to a revolt at which a planet is shown as a worry."""


def discord_colour(rules: Ruleset, value: float) -> str:
    return "bad" if value >= rules.discord.revolt else "warn" if value >= _RESTLESS * rules.discord.revolt else "good"


def by_day(days: int, today: str, tomorrow: str, later: str) -> str:
    """Whichever wording suits something that is so many days ahead."""
    return today if days <= 0 else tomorrow if days == 1 else later


def tour_progress(rules: Ruleset, tour: TourView) -> str:
    if tour.match_is_next:
        later = plural("Next match in {n} day.", "Next match in {n} days.", tour.days)
        step = by_day(tour.days, tr("Next match today."), tr("Next match tomorrow."), later)
    else:
        later = plural("Next wave in {n} day.", "Next wave in {n} days.", tour.days)
        step = by_day(tour.days, tr("Next wave today."), tr("Next wave tomorrow."), later)
    score = tr(
        "Arenas {arenas} of {all}, waves {waves} of {most}, ultras left {ultras}",
        arenas=tour.arenas,
        all=rules.touring.arenas,
        waves=tour.waves,
        most=rules.touring.waves,
        ultras=tour.ultras,
    )
    return f"{step} {score}"
