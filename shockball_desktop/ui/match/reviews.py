"""The report's pages on whether each side's plan worked, and on the calling."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis.call_review import review_calls
from shockball_desktop.match.analysis.plan_review import Decision, expected_goals, review_plan, worth_of
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.replay.record import ASSISTANT, PLAN
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, note, panel, row, scrolling

_CHANGE, _BY_ASSISTANT = Phrase("{minute}′: {order}"), Phrase("{minute}′, by your assistant: {order}")
_ON_THE_DAY = {
    1: Phrase("It came off. {facts}"),
    0: Phrase("On the day: {facts}"),
    -1: Phrase("It did not come off. {facts}"),
}
_CLEAR = 0.005
"""A smaller gain rounds to no points."""


def _headlines(broadcast: Broadcast, side: int) -> Iterator[str]:
    """What the plan was worth before any luck, and how much luck there was, as far as those are known."""
    if worth := worth_of(broadcast.timeline, side, ASSISTANT):
        yield tr(
            "Your assistant's plan had a {his:.0%} chance of winning, and yours had {yours:.0%}.",
            his=worth[0],
            yours=worth[1],
        )
    elif (worth := worth_of(broadcast.timeline, side, PLAN)) and worth[0] != worth[1]:
        yield tr(
            "The chance of a win was {after:.0%} with the instructions, and {before:.0%} without.",
            before=worth[0],
            after=worth[1],
        )
    if (expected := expected_goals(broadcast.record, side)) is not None:
        yield tr(
            "Goals that the shots deserved: {expected:.1f}. Goals scored: {scored}.",
            expected=expected,
            scored=broadcast.record.score[side],
        )


def plan_page(broadcast: Broadcast) -> QWidget | None:
    """None if neither side was given any instruction."""
    sides = sorted((HOME, AWAY), key=lambda side: side != broadcast.viewer)
    reviews = {side: review_plan(broadcast.timeline, side) for side in sides}
    if not any(reviews.values()):
        return None
    cards = []
    for side, review in reviews.items():
        judged = any(one.gain is not None for one in review)
        parts: list[Part] = [column(*(note(text, "") for text in _headlines(broadcast, side)), gap=0)]
        if judged:
            parts.append(note(tr("A good idea raised your chance of winning. Whether it came off is partly luck.")))
        parts += [_decision(one) for one in review] or [note(tr("They were given no instructions."))]
        cards.append((Card(broadcast.record.sheets[side].name, *parts, None), 2 if judged else 1))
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
        verdict, kind = tr("● {order}. It hardly changed the odds.", order=order), "strong"
    elif gain > 0:
        points, kind = max(1, round(100 * gain)), "good"
        verdict = plural(
            "✓ {order}. A good idea, worth {n} percentage point.",
            "✓ {order}. A good idea, worth {n} percentage points.",
            points,
            order=order,
        )
    else:
        points, kind = max(1, round(-100 * gain)), "error"
        verdict = plural(
            "✗ {order}. A poor idea, which cost {n} percentage point.",
            "✗ {order}. A poor idea, which cost {n} percentage points.",
            points,
            order=order,
        )
    on_the_day = (note(_ON_THE_DAY[one.verdict](facts=one.facts)) for one in decision.evidence)
    return column(note(verdict, kind), *on_the_day, gap=0)
