"""Text for people goes through `tr`. It is English until the window gives it Qt's translator."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate, then fill in the {names}. What comes back is only to be shown, and never a key."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def plural(singular: str, plural: str, n: float, /, **values: object) -> str:
    """As `tr`, for a sentence that counts something. Both wordings call the count {n}."""
    return tr(singular if n == 1 else plural, n=n, **values)
