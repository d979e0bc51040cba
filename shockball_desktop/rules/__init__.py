"""The Ruleset: its types, loading it, and the mods that are laid over it."""
