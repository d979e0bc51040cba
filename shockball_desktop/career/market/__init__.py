"""Contracts, offers and deals, and what players are worth."""
