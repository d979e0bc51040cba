"""Queries about a club: its squad, tactics, training, office and buildings."""
