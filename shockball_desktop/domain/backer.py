"""Who can put money into a club that the user founds, and what he wants for it."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase


class Backer(StrEnum):
    MAGNATE = "magnate"
    """Wants promotion."""
    BANK = "bank"
    """Wants only to be paid."""
    SUPPORTERS = "supporters"
    """Want fair tickets."""
    FOUNDATION = "foundation"
    """Wants young players to play."""

    @property
    def label(self) -> str:
        return _LABELS[self]()


_LABELS = {
    Backer.MAGNATE: Phrase("A shipping magnate"),
    Backer.BANK: Phrase("The Spiral Bank"),
    Backer.SUPPORTERS: Phrase("The supporters' trust"),
    Backer.FOUNDATION: Phrase("A youth foundation"),
}
