"""The picture of the galaxy."""
