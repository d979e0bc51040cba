"""The Strategy Lab: matches between equal squads, outside any career."""
