"""Prepares what the screens show, where that takes more than reading the world."""
