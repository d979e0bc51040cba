"""Queries about the league, the cup and their history."""
