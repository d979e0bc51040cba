"""The check of a save. `whole.py` runs it; the other modules are its stages."""
