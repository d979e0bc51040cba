"""Players as people: their characters, morale, bonds, promises, injuries and timelines."""
