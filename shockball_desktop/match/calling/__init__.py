"""Called matches: the plays, predictability, and the computer that calls against you."""
