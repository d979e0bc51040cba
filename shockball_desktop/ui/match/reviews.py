"""The report's pages on whether each side's plan worked, and on the calling."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.instructions import order_words
from shockball_desktop.match.analysis.call_review import review_calls
from shockball_desktop.match.analysis.plan_review import Judged, review_plan, worth_at_kickoff
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, note, panel, row, scrolling

_VERDICTS = {
    1: (Phrase("✓ It worked to {order}."), "good"),
    0: (Phrase("● It made no clear difference to {order}."), "strong"),
    -1: (Phrase("✗ It did not pay to {order}."), "error"),
}


def _plan_headline(broadcast: Broadcast, side: int) -> str:
    """What the instructions were worth before any luck, if that is known."""
    if (worth := worth_at_kickoff(broadcast.record, side)) is None:
        return ""
    before, after = (round(chance, 2) for chance in worth)
    values = {"team": broadcast.record.sheets[side].name, "before": before, "after": after}
    if after > before:
        return tr("The plan raised the chance of a win for {team} from {before:.0%} to {after:.0%}.", **values)
    if after < before:
        return tr("The plan lowered the chance of a win for {team} from {before:.0%} to {after:.0%}.", **values)
    return tr("The plan left the chance of a win for {team} at {after:.0%}.", **values)


def plan_page(broadcast: Broadcast) -> QWidget | None:
    """None if neither side was given any instruction."""
    sides = sorted((HOME, AWAY), key=lambda side: side != broadcast.viewer)
    reviews = {side: review_plan(broadcast.timeline, side) for side in sides}
    if not any(reviews.values()):
        return None
    cards = []
    for side, review in reviews.items():
        headline = [note(text, "")] if review and (text := _plan_headline(broadcast, side)) else []
        parts = [_judged(one) for one in review] or [note(tr("They were given no instructions."))]
        cards.append((Card(broadcast.record.sheets[side].name, *headline, *parts, None), 1))
    return scrolling(panel(row(*cards)))


def calling_page(broadcast: Broadcast) -> QWidget | None:
    """None if nobody called."""
    cards: list[Part] = []
    for side, sheet in enumerate(broadcast.record.sheets):
        if review := review_calls(broadcast.timeline, side):
            grade = row(label(review.grade, "logo"), (label(review.headline, "lead", wrap=True), 1), gap=16)
            luck = note(tr("The grade is for the calls, however the rolls fell."))
            cards.append((Card(sheet.name, grade, *(note(line, "") for line in review.lines), luck, None), 1))
    return scrolling(panel(row(*cards))) if cards else None


def _judged(judged: Judged) -> Part:
    wording, kind = _VERDICTS[judged.verdict]
    verdict = wording(order=order_words(judged.name, judged.choice))
    if judged.first_minute:
        verdict += " " + tr("(From minute {minute}.)", minute=judged.first_minute)
    return column(note(verdict, kind), note(judged.evidence), gap=0)
