"""A club that the user founds: its home, its backer, its first squad and its firsts."""
