"""Gathers the game's text for translators. docs/translating.md describes it."""
