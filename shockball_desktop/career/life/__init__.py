"""The user's career as a player."""
