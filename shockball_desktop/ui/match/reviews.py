"""The report's pages on whether each side's plan worked, and on the calling."""

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis.call_review import review_calls
from shockball_desktop.match.analysis.plan_review import Decision, review_plan, worth_of_plan
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, note, panel, row, scrolling

_CHANGE, _BY_ASSISTANT = Phrase("{minute}′: {order}"), Phrase("{minute}′, by your assistant: {order}")
_CLEAR = 0.005
"""A smaller gain rounds to no points."""


def _plan_headline(broadcast: Broadcast, side: int) -> str:
    """What the instructions were worth before any luck, if that is known."""
    worth = worth_of_plan(broadcast.timeline, side)
    if worth is None or worth[0] == worth[1]:
        return ""
    before, after = (round(chance, 2) for chance in worth)
    if after > before:
        return tr(
            "The instructions raised the chance of a win from {before:.0%} to {after:.0%}.", before=before, after=after
        )
    if after < before:
        return tr(
            "The instructions lowered the chance of a win from {before:.0%} to {after:.0%}.", before=before, after=after
        )
    return tr("The instructions left the chance of a win at {after:.0%}.", after=after)


def plan_page(broadcast: Broadcast) -> QWidget | None:
    """None if neither side was given any instruction."""
    sides = sorted((HOME, AWAY), key=lambda side: side != broadcast.viewer)
    reviews = {side: review_plan(broadcast.timeline, side) for side in sides}
    if not any(reviews.values()):
        return None
    cards = []
    for side, review in reviews.items():
        judged = any(one.gain is not None for one in review)
        parts: list[Part] = [note(text, "")] if (text := _plan_headline(broadcast, side)) else []
        parts += [_decision(one) for one in review] or [note(tr("They were given no instructions."))]
        if judged:
            parts.append(note(tr("Points are what a choice added to your chance of winning, before any luck.")))
        cards.append((Card(broadcast.record.sheets[side].name, *parts, None), 3 if judged else 2))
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


def _decision(decision: Decision) -> Part:
    order, gain = decision.order[:1].upper() + decision.order[1:], decision.gain
    if decision.minute is not None:
        by_assistant = decision.by_coach and gain is not None
        order = (_BY_ASSISTANT if by_assistant else _CHANGE)(minute=decision.minute, order=decision.order)
    if gain is None:
        verdict, kind = order, "strong"
    elif abs(gain) < _CLEAR:
        verdict, kind = tr("● {order}. It made little difference.", order=order), "strong"
    elif gain > 0:
        points = max(1, round(100 * gain))
        verdict = plural("✓ {order}. It gained {n} point.", "✓ {order}. It gained {n} points.", points, order=order)
        kind = "good"
    else:
        points = max(1, round(-100 * gain))
        verdict = plural("✗ {order}. It cost {n} point.", "✗ {order}. It cost {n} points.", points, order=order)
        kind = "error"
    on_the_day = [note(tr("On the day: {facts}", facts=" ".join(decision.evidence)))] if decision.evidence else []
    return column(note(verdict, kind), *on_the_day, gap=0)
