"""The screens of the league, the cup and their history."""
