"""Queries about players for sale, offers and deals."""
