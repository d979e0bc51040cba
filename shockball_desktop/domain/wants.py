"""What a player wants most from a club."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase


class Want(StrEnum):
    MINUTES = "minutes"
    MONEY = "money"
    WINNING = "winning"
    HOME = "home"

    @property
    def label(self) -> str:
        return _WORDS[self][0]()

    @property
    def about(self) -> str:
        return _WORDS[self][1]()

    @property
    def about_you(self) -> str:
        return _YOURS[self]()


_WORDS = {
    Want.MINUTES: (Phrase("To play"), Phrase("He wants to play, and takes being left out harder than most.")),
    Want.MONEY: (Phrase("Money"), Phrase("He wants money, and compares his pay with the going rate.")),
    Want.WINNING: (Phrase("To win"), Phrase("He wants to win, and his mood follows the league table.")),
    Want.HOME: (Phrase("To be home"), Phrase("He wants to be near his home world, and pines when he is far from it.")),
}
_YOURS = {
    Want.MINUTES: Phrase("You want to play, and take being left out harder than most."),
    Want.MONEY: Phrase("You want money, and compare your pay with the going rate."),
    Want.WINNING: Phrase("You want to win, and your mood follows the league table."),
    Want.HOME: Phrase("You want to be near your home world, and pine when you are far from it."),
}
