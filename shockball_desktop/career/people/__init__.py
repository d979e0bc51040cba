"""The user's own career, and the board that judges it."""
