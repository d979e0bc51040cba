"""Gathers the game's text for translators. docs/modding/translating.md describes it."""
