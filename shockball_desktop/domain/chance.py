"""All chance comes from here, so that a seed decides everything."""

from random import Random


def stream(seed: int, *purpose: object) -> Random:
    """An independent random stream. Text seeds go through SHA-512, so they agree on every machine."""
    return Random("/".join(map(str, (seed, *purpose))))


def stable_hash(*numbers: int) -> float:
    """A fixed number from 0 up to 1 for these numbers: a private opinion that asking again cannot change."""
    mixed = 0x9E3779B97F4A7C15
    for number in numbers:
        mixed = (mixed ^ number) * 0xBF58476D1CE4E5B9 % 2**64
        mixed ^= mixed >> 29
    return mixed * 0x94D049BB133111EB % 2**64 / 2**64
