"""All text for people goes through these, as a whole sentence that is written out, so that it can be extracted."""

from gettext import NullTranslations
from typing import NamedTuple

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(text: str, /, **values: object) -> str:
    """Translate, then fill in the {names}. What comes back is only to be shown, and is never a key."""
    return _fill(_catalogue.gettext(text), values)


def tr_in(context: str, text: str, /, **values: object) -> str:
    """As `tr`, for a short text that could mean two things, such as "Guard". Only a translator sees the context."""
    return _fill(_catalogue.pgettext(context, text), values)


def plural(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `tr`, for a sentence that counts something. Both wordings call the count {n}."""
    return _fill(_catalogue.ngettext(singular, plural, n), values | {"n": n})


class Phrase(NamedTuple):
    """Text that is declared at import, in a table or a class. Call it when it is shown, as you would `tr`."""

    text: str

    def __call__(self, **values: object) -> str:
        return _fill(_catalogue.gettext(self.text), values)


def _fill(text: str, values: dict[str, object]) -> str:
    return text.format(**values) if values else text
