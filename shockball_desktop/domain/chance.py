"""All chance comes from here, so that a seed decides everything."""

from random import Random


def stream(seed: int, *purpose: object) -> Random:
    """An independent random stream. Text seeds go through SHA-512, so they agree on every machine."""
    return Random("/".join(map(str, (seed, *purpose))))


def clamp(value: float, low: float = 0.0, high: float = 100.0) -> float:
    return low if value < low else high if value > high else value
