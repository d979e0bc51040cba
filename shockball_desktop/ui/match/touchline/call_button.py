"""One play or defence: its diagram, its key, how often it has been called, and its chance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from shockball_desktop.app.matches.views import CallChoice, PlayView, Receiver
from shockball_desktop.app.vocabulary import Verdict
from shockball_desktop.domain.calls import title
from shockball_desktop.domain.names import surname
from shockball_desktop.domain.player import skill_label
from shockball_desktop.text.formats import listed, number
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.match.touchline.diagrams import draw_call
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.kit import CENTRE, RIGHT, disable_for
from shockball_desktop.ui.widgets.marks import draw_box, draw_text
from shockball_desktop.ui.widgets.painting import painting, pen

SIGNS = {Verdict.REWARD: ("▲", "good"), Verdict.NEUTRAL: ("●", "muted"), Verdict.PENALTY: ("▼", "bad")}
HEIGHT = 76


class CallButton(QAbstractButton):
    def __init__(self, call: str, play: PlayView | None, key: str, dropped: int) -> None:
        """`dropped` is the outcomes of the roll that a reward or a penalty takes away."""
        super().__init__()
        self.call, self.key = call, key
        self._play, self._dropped = play, dropped
        self.count, self.chance, self.verdict = 0, 0.0, Verdict.NEUTRAL
        self.attack = 0
        """The side with the ball."""
        self.bluff_chance: float | None = None
        self.receiver: int | None = None
        self._against_look, self._caption, self._possible = 0.0, "", False
        self.setText(title(call))
        self.setAccessibleName(self.text())
        self.setMinimumHeight(HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def offer(self, choice: CallChoice, receiver: Receiver | None) -> None:
        """`receiver` is whom a pass would go to, if that is known."""
        self.count, self.chance, self.verdict = choice.count, choice.chance, choice.verdict
        self._possible = not choice.refusal
        self.bluff_chance, self._against_look = choice.bluff_chance, choice.against_look
        self.receiver, self._caption = receiver.slot if receiver else None, _caption(choice, receiver)
        self.setProperty("tip", "" if choice.refusal else self._explained(choice))
        self.setAccessibleDescription(self.property("tip"))
        disable_for(self, choice.refusal)
        self.update()

    def clear(self) -> None:
        self.chance = self._against_look = 0.0
        self._possible = False
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        area, usable = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.isEnabled()
        edge = "good" if self._against_look > 0 else "bad" if self._against_look < 0 else "line"
        with painting(self) as painter:
            painter.setOpacity(1.0 if usable else 0.45)
            painter.setBrush(ink("selected" if self.isDown() or (usable and self.underMouse()) else "raised"))
            painter.setPen(pen(ink("text" if self.hasFocus() else edge, 0.8), 1.2))
            painter.drawRoundedRect(area, 8, 8)
            area.adjust(6, 5, -8, -4)
            draw_box(painter, QRectF(area.x(), area.y(), 17, 17), "ground")
            draw_text(painter, QRectF(area.x(), area.y(), 17, 17), self.key, "accent", 11, 700, CENTRE)
            draw_text(painter, QRectF(area.x() + 22, area.y(), area.width() - 18, 17), self.text(), size=12, weight=600)
            draw_text(painter, QRectF(area.x(), area.y() + 17, area.width() + 6, 14), self._caption, "muted", 11)
            body = area.adjusted(0, 31, 0, 0)
            shape = QRectF(body.x(), body.y(), body.width() - 58, body.height() - 13)
            draw_call(painter, shape, self.call, self._play, "accent", self.attack)
            figures = QRectF(body.x(), body.bottom() - 38, body.width(), 22)
            sign, colour = SIGNS[self.verdict] if self.verdict else ("", "text")
            if self._possible:
                draw_text(painter, figures, sign + number(self.chance, ".0%"), colour, 16, 700, RIGHT)
            if self._possible and self.bluff_chance is not None:
                bluff = tr("if bluff {chance:.0%}", chance=self.bluff_chance)
                draw_text(painter, figures.translated(0, 20), bluff, "muted", 11, align=RIGHT)
            details = tr("used {count}", count=self.count) if self.count else ""
            draw_text(painter, figures.translated(2, 20), details, "muted", 11)
            if self._against_look:
                mark = "✓" if self._against_look > 0 else "✗"
                draw_text(painter, QRectF(area.x(), area.y(), area.width() + 3, 17), mark, edge, 12, 700, RIGHT)

    def _explained(self, choice: CallChoice) -> str:
        play = self._play
        odds = (
            tr(
                "It comes off {honest:.0%} of the time if their look is honest, and about {bluff:.0%} if they bluff.",
                honest=choice.chance,
                bluff=choice.bluff_chance,
            )
            if choice.bluff_chance is not None
            else tr("It comes off {chance:.0%} of the time.", chance=choice.chance)
        )
        if play is None:
            stopped, beaten_by = listed(map(title, choice.stops)), listed(map(title, choice.open_to))
            return "\n".join([odds, tr("Stops {stopped}.\nOpen to {open}.", stopped=stopped, open=beaten_by)])
        lines = [
            odds,
            tr(
                "Leans on {skill}, against {other}.",
                skill=skill_label(play.skill),
                other=skill_label(play.against),
            ),
            tr("Steps gained: {steps}.", steps=choice.steps) if play.steps else tr("It scores."),
            " · ".join(
                tr("{defence} {chance:.0%}", defence=title(defence), chance=chance)
                for defence, chance in choice.by_defence
            ),
            tr("Times called: {count}.", count=self.count),
        ]
        dropped = self._dropped
        if self.verdict > 0:
            lines.append(
                plural(
                    "Rewarded: the {n} worst roll is dropped.", "Rewarded: the {n} worst rolls are dropped.", dropped
                )
            )
        elif self.verdict < 0:
            lines.append(
                plural("Overused: the {n} best roll is dropped.", "Overused: the {n} best rolls are dropped.", dropped)
            )
        return "\n".join(lines)


def _caption(choice: CallChoice, receiver: Receiver | None) -> str:
    if choice.stops:
        return tr("stops {plays}", plays=", ".join(map(title, choice.stops)))
    if receiver:
        return plural("{n} step, to {name}", "{n} steps, to {name}", choice.steps, name=surname(receiver.name))
    return plural("{n} step", "{n} steps", choice.steps) if choice.steps else ""
