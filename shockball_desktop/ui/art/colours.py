"""The broadcast's own colours. It is a night scene in either theme."""

NEON, CHALK, MIST, NIGHT, PANEL = "#35E0FF", "#F2F5FF", "#A9B5D6", "#070B18", "#0B1126"
GREEN, AMBER, RED, GOLD = "#4ADE80", "#FBBF24", "#FB7185", "#FFD666"


def energy_colour(energy: float) -> str:
    return GREEN if energy > 50 else AMBER if energy > 25 else RED
