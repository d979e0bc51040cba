"""Turns the bytes of a person's file into text."""

import math

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str | None:
    """None if it is not text in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    # Editors leave a declared encoding as it was when they save in another, so it is not heeded. No text is too odd
    # to be read, and only its start is judged, because some copies pad the end with zeros.
    best = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False, threshold=math.inf, steps=1).best()
    return None if best is None else str(best)
