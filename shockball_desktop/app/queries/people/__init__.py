"""Queries about players as people, dilemmas, the board, and managers' careers."""
