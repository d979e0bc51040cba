"""Orders by hand during the user's match."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.touchline import Touchline
from shockball_desktop.app.matches.views import LiveMatch, LivePlayer
from shockball_desktop.domain.errors import ShockballError, refusal_of
from shockball_desktop.domain.instructions import NO_INSTRUCTIONS, TITLES, order_words
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.widgets.kit import Picker, Segments, button, checkbox, column, disable_for, note, titled
from shockball_desktop.ui.widgets.odds_bar import OddsBar
from shockball_desktop.ui.widgets.tactics_form import TacticsForm


class CoachPanel(QWidget):
    def __init__(self, touchline: Touchline, changed: Callable[[], object]) -> None:
        super().__init__()
        self._touchline, self._changed = touchline, changed
        self.assistant = checkbox(tr("Assistant coaches by the strategy"), False, lambda on: self._give(delegate=on))
        self.form = TacticsForm(touchline.rules, lambda name, value: self._give(**{name: value}))
        self.going: Picker[int] = Picker(tr("Take off"), [], lambda _: self._enable())
        self.coming: Picker[int] = Picker(tr("Bring on"), [], lambda _: self._enable())
        self.substitute = button(tr("Substitute"), lambda: self._give(**self._swap()), icon="swap-vertical")
        self.left, self.refusal = note(), note(kind="error")
        swap = [titled(picker.accessibleName(), picker) for picker in (self.going, self.coming)]
        for picker in (self.going, self.coming):
            picker.setSizeAdjustPolicy(picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.odds, self.theirs = OddsBar(tr("Your chances from here, with the orders that you have given.")), note()
        self.evidence = note(kind="")
        self.team = (
            Segments([(side, touchline.team_name(side)) for side in touchline.sides], self._coach)
            if touchline.two_people
            else None
        )
        top = [self.team] if self.team else []
        self.setLayout(
            column(
                *top,
                self.odds,
                self.theirs,
                self.assistant,
                self.form,
                self.evidence,
                *swap,
                self.substitute,
                self.left,
                self.refusal,
                None,
            )
        )
        self.refresh()

    def refresh(self) -> None:
        side = self._touchline.view()
        self.assistant.setChecked(side.delegated)
        closed = side.cannot_order
        disable_for(
            self.assistant,
            closed or ("" if side.has_strategy else tr("You picked this team yourself, so no strategy is in use.")),
        )
        disable_for(self.form, closed)
        self.form.tactics.show_tactics(side.tactics, side.their_stacks)
        self.odds.show_odds(side.chances, (side.tick, self._touchline.side))
        self.theirs.setText(_their_plan(side))
        lines = [
            tr("{instruction}: {facts}", instruction=TITLES[name](), facts=one.facts)
            for name, one in self._touchline.so_far()
        ]
        self.evidence.setText("\n".join(lines))
        self.evidence.setVisible(bool(lines))
        if self.team:
            self.team.choose(self._touchline.side)
            disable_for(self.team, tr("Orders go to the side whose call it is.") if self._touchline.must_call else "")
        for picker, athletes in ((self.going, side.playing + side.bench), (self.coming, side.reserves)):
            if not picker.view().isVisible():
                picker.offer(
                    [(athlete.number, self._describe(athlete)) for athlete in athletes],
                    picker.chosen,
                )
        self.left.setText(
            tr("Substitutions left: {count}. Orders take effect from the next minute.", count=side.substitutions_left)
        )
        self._enable()

    def _coach(self, side: int) -> None:
        self._touchline.coached = side
        self.refresh()
        self._changed()

    def _describe(self, player: LivePlayer) -> str:
        return tr("{name}, {role}, energy {energy:.0f}", name=player.name, role=player.role.label, energy=player.energy)

    def _swap(self) -> dict[str, Any]:
        return {"going": self.going.value, "coming": self.coming.value if self.coming.count() else -1}

    def _enable(self) -> None:
        barred = refusal_of(lambda: self._touchline.check(**self._swap()))
        disable_for(self.substitute, barred if self.coming.count() else tr("There is no reserve left."))

    def _give(self, **order: Any) -> None:
        """An order by hand takes the match over, so that the assistant does not undo it."""
        order.setdefault("delegate", False)
        try:
            self._touchline.give(**order)
            self.refusal.clear()
        except ShockballError as error:
            self.refusal.setText(str(error))
        self.refresh()
        self._changed()


def _their_plan(match: LiveMatch) -> str:
    told = {name: getattr(match.their_tactics, name) for name in NO_INSTRUCTIONS}
    orders = [order_words(name, choice) for name, choice in told.items() if choice is not NO_INSTRUCTIONS[name]]
    shape = match.their_tactics.formation.label
    if not orders:
        return tr("They are in {formation}.", formation=shape)
    return tr("They are in {formation}, and {orders}.", formation=shape, orders=listed(orders))
