"""Dilemmas: letters that ask for a decision. They are written in `resources/dilemmas/`."""
