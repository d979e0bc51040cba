"""What every form that spends shows: what the money buys, and how low the club's cash will go."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from shockball_desktop.app.queries.views import BenefitView
from shockball_desktop.text.formats import number, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import ask, dialog
from shockball_desktop.ui.widgets.kit import note, set_kind
from shockball_desktop.ui.words import as_tip


def benefit_words(benefit: BenefitView) -> str:
    """Sentences on whatever would change."""
    return sentences(
        win_chance_words(benefit.win_chance),
        tr(
            "Your players' growth, all added together: {points} overall a season.",
            points=number(benefit.growth, "+.1f"),
        )
        if abs(benefit.growth) >= 0.05
        else "",
        tr("New scholars: {points} overall each.", points=number(benefit.intake, "+.1f"))
        if abs(benefit.intake) >= 0.05
        else "",
        tr("Days lost to injury: about {days} a season.", days=number(benefit.days_out, "+.0f"))
        if abs(benefit.days_out) >= 0.5
        else "",
        (Phrase("Worth about {sum} a season.") if benefit.credits > 0 else Phrase("Loses about {sum} a season."))(
            sum=short_credits(round(abs(benefit.credits), -4))
        )
        if abs(benefit.credits) >= 10_000
        else "",
    )


def win_chance_words(chance: float) -> str:
    return tr("Your chance of winning a match: {change:+.1%}.", change=chance) if abs(chance) >= 0.0005 else ""


def too_dear_words(short_by: int) -> str:
    if not short_by:
        return ""
    return tr(
        "You are {sum} short of a price that would win him. Sell a player first, or look for someone cheaper.",
        sum=short_credits(short_by),
    )


class CashNote(QLabel):
    """It turns into a warning if the cash would go below zero."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.in_debt = False
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)

    def count(self, now: int = 0, next_season: int = 0, running: int = 0) -> "CashNote":
        """As `lowest_cash` takes them."""
        low = self._game.queries.office.lowest_cash(now, next_season, running)
        self.in_debt = min(low.this_season, low.next_season) < 0 < max(now, next_season, running)
        figures = plural(
            "Your lowest cash would be {now} this season, and {next} next season. You have already signed {n} player "
            "for that.",
            "Your lowest cash would be {now} this season, and {next} next season. You have already signed {n} players "
            "for that.",
            low.players,
            now=short_credits(low.this_season),
            next=short_credits(low.next_season),
        )
        self.setText(sentences(figures, tr("That is a debt, which stops all offers.") if self.in_debt else ""))
        self.setToolTip(as_tip(tr("It counts every contract and open offer, and takes the table to stay as it is.")))
        set_kind(self, "error" if self.in_debt else "muted")
        return self

    def go_ahead(self, action: Callable[[], object]) -> None:
        """At once, unless the user should first be asked whether he means to go into debt."""
        if self.in_debt:
            ask(self, tr("Go into debt?"), self.text(), tr("Go ahead"), action)
        else:
            action()


def ask_to_spend(
    parent: QWidget, title: str, terms: str, cash: CashNote, verb: str, action: Callable[[], object]
) -> None:
    dialog(parent, title, note(terms, ""), cash, confirm=(verb, action))
