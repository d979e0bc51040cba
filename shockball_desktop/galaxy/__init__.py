"""The map, and the rules of fan planets that need no career."""
