"""Turns the bytes of a person's file into text."""

import math
import re
from json import detect_encoding

from charset_normalizer import from_bytes


def decode(data: bytes) -> str:
    """It reads UTF-8, UTF-16, UTF-32 and Windows-1252. Anything else comes out with its English letters right."""
    # Editors leave a declared encoding as it was when they save in another, so it is not heeded. The library would
    # also judge how likely the text looks, and rare letters look unlikely. With one byte to judge, it takes the first
    # encoding in which the whole file is valid.
    encodings = [detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    found = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=encodings, preemptive_behaviour=False
    )
    return str(found.best())


def tidy(text: str) -> str:
    """With plain line ends, and nothing around it that its writer did not type."""
    # A byte order mark can outlive its encoding. Old editors end a file with Ctrl+Z, and some copies pad it with zeros.
    return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff").removeprefix("ï»¿").rstrip("\x1a\0")
