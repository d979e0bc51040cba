"""Whole copies of a save, kept in a folder for each career."""
