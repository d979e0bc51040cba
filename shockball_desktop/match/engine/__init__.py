"""Plays a match: a setup, a seed and orders give events."""
