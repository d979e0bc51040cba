"""The engine: a setup, a seed and orders give events. Also all that is read from those events."""
