"""Queries of a career as a player."""
