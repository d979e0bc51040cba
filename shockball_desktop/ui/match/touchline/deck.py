"""The caller's deck: the computer's look, a button for each call, and how predictable you have been."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from msgspec.structs import asdict
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.touchline import Touchline
from shockball_desktop.app.matches.views import CallMenu
from shockball_desktop.domain.names import surname
from shockball_desktop.match.calls import DEFENCES, title
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.match.touchline.call_button import HEIGHT, SIGNS, CallButton
from shockball_desktop.ui.match.touchline.diagrams import draw_call
from shockball_desktop.ui.widgets.kit import column, label, panel, row
from shockball_desktop.ui.widgets.marks import Drawing, Line
from shockball_desktop.ui.words import as_tip

_PLAY_KEYS, _DEFENCE_KEYS = "123456QWERS", "1234"
_INDICATORS = {
    "pass": (
        Phrase("Pass"),
        Phrase(
            "Green while every passing play is under {pass_reward_under:.0%} of your "
            "passes. Red while one is over {pass_penalty_over:.0%}."
        ),
    ),
    "run": (
        Phrase("Run"),
        Phrase(
            "Green while no running play is over {run_reward_up_to:.0%} of your runs and Ratio is "
            "green. Red while one is over {run_penalty_over:.0%}."
        ),
    ),
    "ratio": (
        Phrase("Ratio"),
        Phrase(
            "Green while runs are above {ratio_above:.0%} and below {ratio_below:.0%} of passes. Red "
            "while one play is over {any_penalty_over:.0%} of all."
        ),
    ),
}


def _ball(menu: CallMenu) -> str:
    name, steps = surname(menu.holder), menu.distance
    if menu.attacking:
        return plural(
            "Your ball: {name}, {n} step from goal.", "Your ball: {name}, {n} steps from goal.", steps, name=name
        )
    return plural(
        "Their ball: {name}, {n} step from your goal.",
        "Their ball: {name}, {n} steps from your goal.",
        steps,
        name=name,
    )


class Deck(QWidget):
    def __init__(self, touchline: Touchline, settings: Settings, call: Callable[[str], object]) -> None:
        super().__init__()
        self._touchline, self._settings = touchline, settings
        self._shown = ""
        rules = touchline.rules
        self._plays = {play.call: play for play in touchline.plays}
        keys = [*zip_longest(self._plays, _PLAY_KEYS, fillvalue=""), *zip(DEFENCES, _DEFENCE_KEYS, strict=True)]
        self.buttons = {
            name: CallButton(name, self._plays.get(name), key, rules.predictability.dropped) for name, key in keys
        }
        for name, made in self.buttons.items():
            made.clicked.connect(partial(lambda name, *_: call(name), name))
        plays = [(self.buttons[name], 1) for name in self._plays]
        self._sets = QStackedWidget()
        self._sets.addWidget(
            panel(column(row(*plays[:6], gap=6), row(*plays[6:10], (plays[10][0], 2), *plays[11:], gap=6), gap=6))
        )
        self._sets.addWidget(panel(row(*((self.buttons[name], 1) for name in DEFENCES), gap=6)))
        self.make_room(False)
        self._look = Drawing(self._draw_look, 36, 44)
        self.look, self.said = Line("strong"), Line("muted")
        limits = {name: per_cent / 100 for name, per_cent in asdict(rules.predictability).items()}
        self.indicators = {name: label(tip=tip(**limits)) for name, (_, tip) in _INDICATORS.items()}
        self.matrix = label(kind="muted")
        self.matrix.setToolTip(
            as_tip(
                tr(
                    "Run, pass and ratio penalties; run, pass and ratio rewards; how "
                    "many are in force; the roll's outcomes."
                )
            )
        )
        standing = column(row(None, *self.indicators.values(), gap=12), row(None, self.matrix), gap=0)
        header = row(self._look, (column(self.look, self.said, gap=0), 1), standing)
        self.setLayout(column(header, self._sets, gap=6))
        self._show_standing()

    def make_room(self, tall: bool) -> None:
        self._sets.setFixedHeight(2 * (HEIGHT + 32 * tall) + 6)

    def button_for(self, key: str) -> CallButton | None:
        return next((made for made in self.buttons.values() if key and made.key == key and made.isVisible()), None)

    def offer(self) -> None:
        """The match is waiting: show what can be called, if anything can."""
        menu = self._touchline.calls()
        self._show_standing()
        if menu is None:
            self._shown = ""
            self.look.setText(tr("Nobody has the ball. Play on, and the calls begin after the kickoff."))
            for made in self.buttons.values():
                made.clear()
            self.rest(tr("Nobody has the ball."))
            return
        self._shown = menu.look
        self._sets.setCurrentIndex(not menu.attacking)
        for choice in menu.choices:
            self.buttons[choice.call].offer(choice)
        look = tr(
            "They show {look} (bluffs so far: {bluffs} of {looks}).",
            look=title(menu.look),
            bluffs=menu.bluffs,
            looks=menu.looks,
        )
        self.look.setText(" ".join([_ball(menu), look if menu.attacking or menu.distance else tr("He must shoot.")]))
        self._look.update()

    def rest(self, reason: str) -> None:
        for made in self.buttons.values():
            made.setEnabled(False)
            made.setToolTip(as_tip(reason))
        self._look.update()

    def tell(self, frame: Frame) -> None:
        """What the computer called, and why. It stays through a kickoff, which has no calls."""
        exchange, outcome = frame.exchange, frame.outcome
        if exchange and outcome:
            said = self._touchline.verdict(frame)
            self.said.setText(
                " ".join(filter(None, (said, tr("Their coach: “{thought}”", thought=exchange.thought.words()))))
            )
        elif not outcome or outcome.kind is not Kind.KICKOFF:
            self.said.setText("")

    def _show_standing(self) -> None:
        touchline, standing = self._touchline, self._touchline.standing()
        for name, judged in standing.indicators:
            sign, colour = SIGNS[judged]
            made = self.indicators[name]
            made.setText(f"{sign} {_INDICATORS[name][0]()}")
            made.setProperty("kind", {"bad": "error"}.get(colour, colour))
            made.style().polish(made)
        self.matrix.setText(standing.matrix)
        self.matrix.setVisible(
            self._settings.matrix_line and 4 * touchline.view().minute >= touchline.rules.match.full_time
        )

    def _draw_look(self, painter: QPainter, area: QRectF) -> None:
        draw_call(painter, area, self._shown, self._plays.get(self._shown), "warn")
