"""The screens of a club: its squad, tactics, training and office."""
