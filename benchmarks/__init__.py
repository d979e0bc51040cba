"""Measures the game's balance and speed. docs/contributing/figures.md has the results."""

import os

# As the game itself does. NumPy's threads make its small matrices slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
