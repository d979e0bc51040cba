"""The character of a club, which sets how it starts and what its board is like."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase


class ClubType(StrEnum):
    STEADY = "steady"
    GIANT = "giant"
    UPSTART = "upstart"
    ACADEMY = "academy"
    INDEBTED = "indebted"
    COMMUNITY = "community"

    @property
    def label(self) -> str:
        return _WORDS[self][0]()

    @property
    def about(self) -> str:
        return _WORDS[self][1]()


_WORDS = {
    ClubType.STEADY: (Phrase("Steady club"), Phrase("It pays its bills, and its board asks for what is fair.")),
    ClubType.GIANT: (
        Phrase("Fallen giant"),
        Phrase(
            "It has a big crowd that remembers better days, and a board that asks for more than the squad can give."
        ),
    ),
    ClubType.UPSTART: (
        Phrase("Rich upstart"),
        Phrase("It has new money and few fans. Its board aims high, and loses patience quickly."),
    ),
    ClubType.ACADEMY: (
        Phrase("Academy club"),
        Phrase("It raises good youths, and its board will wait for them to grow."),
    ),
    ClubType.INDEBTED: (
        Phrase("In debt"),
        Phrase("It began the season in debt, and can sign nobody until that is paid. Its board asks for little."),
    ),
    ClubType.COMMUNITY: (
        Phrase("Fans' club"),
        Phrase("Its fans elect its board, so their mood counts for far more than usual."),
    ),
}
