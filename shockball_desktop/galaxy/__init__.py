"""The map, and the rules of fan worlds that need no career."""
