"""Queries about the galaxy: its planets and how to win them, coaches and agents, rigs, and the Core."""
