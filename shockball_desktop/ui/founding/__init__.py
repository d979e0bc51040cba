"""Founding a club."""
