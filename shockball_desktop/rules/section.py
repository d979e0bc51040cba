"""What every part of the ruleset has in common."""

from msgspec import Struct


class Section(Struct, frozen=True, eq=False, forbid_unknown_fields=True, dict=True):
    """It is hashed by identity, so it is a quick key for a cache. `cached_property` keeps what follows from it."""
