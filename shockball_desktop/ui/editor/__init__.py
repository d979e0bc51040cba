"""The world and rules editor."""
