"""Words and colours that several of the galaxy's tabs share."""

from collections import Counter

from shockball_desktop.app.queries.galaxy.views import PlanetView, TourView
from shockball_desktop.domain.player import skill_word
from shockball_desktop.domain.realms import Development, Gift, Region
from shockball_desktop.galaxy.labels import benefits_label
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import from_data, plural, tr

WAY_COLOURS: dict[Way | Development, str] = dict.fromkeys(Development, "warn") | {
    Way.HOME: "accent",
    Way.SETTLE: "good",
    Way.TOUR: "wing",
    Way.REVOLT: "bad",
    Way.DEAL: "guard",
}
_RESTLESS = 0.6875
"""The share of the way to a revolt at which a planet is shown as a worry."""


def discord_colour(rules: Ruleset, value: float) -> str:
    return "bad" if value >= rules.discord.revolt else "warn" if value >= _RESTLESS * rules.discord.revolt else "good"


def by_day(days: int, today: str, tomorrow: str, later: str) -> str:
    """Whichever wording suits something that is so many days ahead."""
    return today if days <= 0 else tomorrow if days == 1 else later


def next_step(tour: TourView) -> str:
    if tour.match_is_next:
        later = plural("Next match in {n} day.", "Next match in {n} days.", tour.days)
        return by_day(tour.days, tr("Next match today."), tr("Next match tomorrow."), later)
    later = plural("Next wave in {n} day.", "Next wave in {n} days.", tour.days)
    return by_day(tour.days, tr("Next wave today."), tr("Next wave tomorrow."), later)


def challenge_warning(tour: TourView) -> str:
    """What the holder's challenges can still do to it."""
    if tour.challenge_due and tour.matches_left:
        return tr("That match is the holder's challenge. If the tourists lose it, they must win that arena back.")
    if tour.challenge_due:
        return tr("That match is the holder's challenge. If the tourists lose it, the tour is over.")
    return plural(
        "The holder can still make {n} challenge before a wave, to win an arena back.",
        "The holder can still make {n} challenges, one before each wave, to win an arena back.",
        tour.challenges_left,
    ) * (tour.challenges_left > 0)


def tour_progress(rules: Ruleset, tour: TourView) -> str:
    score = tr(
        "Arenas {arenas} of {all}, waves {waves} of {most}, ultras left {ultras}",
        arenas=tour.arenas,
        all=rules.touring.arenas,
        waves=tour.waves,
        most=rules.touring.waves,
        ultras=tour.ultras,
    )
    return f"{next_step(tour)} {score}"


def gift_effect(rules: Ruleset, planet: PlanetView) -> str:
    """What its gift does for the club that holds it."""
    if planet.gift is Gift.TRADE:
        return tr("Income ×{share:g}", share=rules.planets.trade[planet.trait])
    if planet.gift is Gift.GATEWAY:
        return relay_effect()
    return benefits_label(dict(planet.gift_perks)) if planet.gift else ""


def relay_effect() -> str:
    return tr("Worlds near it count as near home")


def wonder_name(rules: Ruleset, key: str) -> str:
    return from_data(rules.wonders[key].name)


def wonder_effect(rules: Ruleset, key: str) -> str:
    return benefits_label(rules.wonders[key].perks, rules.wonders[key].takings)


def region_effect(rules: Ruleset, region: Region) -> str:
    return benefits_label(rules.regions[region.key])


def speciality(rules: Ruleset, planet: PlanetView) -> str:
    """Its wonder or its gift, in a few words."""
    if planet.wonder:
        return wonder_name(rules, planet.wonder)
    if planet.teaches:
        return tr("Teaches {skill}", skill=skill_word(planet.teaches))
    return planet.gift.label if planet.gift else ""


def building_label(building: Development, level: int) -> str:
    return tr("{building}, level {level}", building=building.label, level=level)


def buildings_label(planet: PlanetView) -> str:
    levels = Counter(planet.built).items()
    return "; ".join(building_label(one, level) if level > 1 else one.label for one, level in levels)


def works_progress(planet: PlanetView) -> str:
    if not planet.rising:
        return ""
    works = building_label(planet.rising, planet.built.count(planet.rising) + 1)
    return plural("{works} opens in {n} week.", "{works} opens in {n} weeks.", planet.rising_weeks, works=works)
