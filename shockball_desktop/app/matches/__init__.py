"""Matches for watching and playing: broadcasts, the touchline and exhibitions."""
