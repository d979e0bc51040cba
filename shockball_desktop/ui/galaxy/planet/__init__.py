"""The panel about one planet, and what can be done there."""
