"""All text for people goes through these, as a whole sentence that is written out, so that it can be extracted.

A comment that starts with "Translators:", on the line above, is passed on with the text.
"""

from typing import NamedTuple

from shockball_desktop.text.language import Language

_language: Language | None = None


def use(language: Language | None) -> None:
    """With None, the reader's language is looked up again when it is next needed."""
    global _language
    _language = language


def current() -> Language:
    global _language
    if _language is None:
        from shockball_desktop.text.catalogues import preferred_language

        _language = preferred_language()
    return _language


def tr(text: str, /, **values: object) -> str:
    """Translate, then fill in the {names}. What comes back is only to be shown, and is never a key."""
    return (_language or current()).say("", text, values)


def tr_in(context: str, text: str, /, **values: object) -> str:
    """As `tr`, for a short text that could mean two things, such as "Guard". Only a translator sees the context."""
    return (_language or current()).say(context, text, values)


def plural(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `tr`, for a sentence that counts something. Both wordings call the count {n}."""
    values["n"] = n
    return (_language or current()).count(singular, plural, n, values)


class Phrase(NamedTuple):
    """Text that is declared at import, in a table or a class. Call it when it is shown, as you would `tr`."""

    text: str
    context: str = ""
    """As for `tr_in`."""

    def __call__(self, /, **values: object) -> str:
        return (_language or current()).say(self.context, self.text, values)


def from_data(text: str, /, **values: object) -> str:
    """As `tr`, for text that is written in `resources/` or in a mod. The extractor reads those files itself."""
    return (_language or current()).say("", text, values)
