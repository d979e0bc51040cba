"""Invents names for players, planets, clubs and their grounds."""

from random import Random

from shockball_desktop.rules.ruleset import Ruleset


def player_name(rules: Ruleset, species: str, rng: Random) -> str:
    parts = rules.names.species[species]
    return f"{rng.choice(parts.given)} {rng.choice(parts.stems)}{rng.choice(parts.endings)}"


def planet_names(rules: Ruleset, count: int, rng: Random) -> list[str]:
    """Distinct names. No stem is used twice until all have been, so that a league table is easy to read."""
    stems = rng.sample(rules.names.planets.stems, len(rules.names.planets.stems))
    endings = rng.sample(rules.names.planets.endings, len(rules.names.planets.endings))
    names = []
    for number in range(count):
        lap, index = divmod(number, len(stems))
        names.append(stems[index] + endings[(index + lap) % len(endings)])
    return names


def nicknames(rules: Ruleset, count: int, rng: Random) -> list[str]:
    words = rng.sample(rules.names.clubs.nicknames, len(rules.names.clubs.nicknames))
    return [words[number % len(words)] for number in range(count)]


def stadium_name(rules: Ruleset, planet: str, rng: Random) -> str:
    return f"{planet} {rng.choice(rules.names.clubs.grounds)}"
