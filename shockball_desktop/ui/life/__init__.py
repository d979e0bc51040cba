"""The screens of a career as a player."""
