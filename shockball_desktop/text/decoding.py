"""Turns the bytes of a person's file into text."""

import math
import re
from json import detect_encoding

from charset_normalizer import from_bytes


def decode(data: bytes) -> str:
    """It reads UTF-8, UTF-16, UTF-32 and Windows-1252. Anything else comes out with its English letters right."""
    # Editors leave a declared encoding as it was when they save in another, so it is not heeded. No text is too odd
    # to be read, and only its start is judged, because some copies pad the end with zeros.
    encodings = [detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    return str(from_bytes(data, cp_isolation=encodings, preemptive_behaviour=False, threshold=math.inf, steps=1).best())


def tidy(text: str) -> str:
    """With plain line ends, and nothing around it that its writer did not type."""
    # A byte order mark can outlive its encoding. Old editors end a file with Ctrl+Z, and some copies pad it with zeros.
    return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff").removeprefix("ï»¿").rstrip("\x1a\0")
