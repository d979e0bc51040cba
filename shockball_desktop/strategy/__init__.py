"""The condition language, and the strategy files that are written in it."""
