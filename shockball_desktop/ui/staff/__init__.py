"""The Staff screen."""
