"""Beneath the arena in the user's own match: how he will take part, his calls, and quick questions."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QAbstractButton, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.half_time import HalfTimeChoice
from shockball_desktop.app.matches.touchline import Mode, Touchline
from shockball_desktop.domain.clocks import AtGameLimit, AtLimit
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.calling.clock import Ruling
from shockball_desktop.match.events import Kind
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.keys import key_name
from shockball_desktop.ui.match.playback import Playback
from shockball_desktop.ui.match.touchline.clock_bar import ClockBar
from shockball_desktop.ui.match.touchline.clock_form import ClockChoice
from shockball_desktop.ui.match.touchline.deck import Deck
from shockball_desktop.ui.match.touchline.half_time import HalfTimePanel
from shockball_desktop.ui.widgets.kit import Card, button, column, label, note, row

_RULINGS: dict[Ruling, Phrase] = {
    AtLimit.WARNING: Phrase("The referee warns you: your time is up."),
    AtLimit.TIME_OUT: Phrase("Time is up, and they claim the time-out. Your turn is lost."),
    AtLimit.AUTOMATIC_CALL: Phrase("Time is up. The cautious choice was made for you."),
    AtGameLimit.AUTOMATIC_CHANGES: Phrase("Your match time is spent. The players carry on by themselves."),
    AtGameLimit.END_TURN: Phrase("Your match time is spent. Each turn now ends at once."),
    AtGameLimit.FORFEIT: Phrase("Your match time is spent. You forfeit the match."),
}
_INJURED = {
    Role.CENTER: Phrase("{name}, a Center, is injured. Who comes on?"),
    Role.WING: Phrase("{name}, a Wing, is injured. Who comes on?"),
    Role.GUARD: Phrase("{name}, a Guard, is injured. Who comes on?"),
}
_Way = tuple[str, str, str, str]
"""A way to take part: its name, its button's text and icon, and a tip."""


def _ways_of_a_player(*, picked: bool) -> tuple[_Way, ...]:
    moments = tr("Play your moments") if picked else tr("Play if you come on")
    return (
        ("result", tr("Take the result"), "skip-next", tr("The match plays itself, and so do you.")),
        ("watch", tr("Watch"), "eye", tr("You can take over your own moments at any time.")),
        ("call", moments, "run-fast", tr("The match stops whenever you have the ball, or must challenge for it.")),
    )


class Sideline(QWidget):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, touchline: Touchline, playback: Playback, settings: Settings) -> None:
        super().__init__()
        self.touchline, self._playback, self._settings = touchline, playback, settings
        self.deck = Deck(touchline, settings, lambda *call: self._act(partial(touchline.call, *call)))
        self.clock_bar = ClockBar(lambda: self._attempt(touchline.take_break))
        self.clock_choice = ClockChoice(touchline.rules, settings)
        ways: tuple[_Way, ...] = (
            ("result", tr("Take the result"), "skip-next", tr("Your assistant plays it out at once.")),
            ("watch", tr("Watch and coach"), "eye", tr("Pause whenever you like, to change tactics or players.")),
            (
                "call",
                tr("Call every play"),
                "bullhorn",
                tr("Outguess their caller, play by play. It takes about five minutes."),
            ),
        )
        if touchline.hero:
            ways = _ways_of_a_player(picked=touchline.own_part().picked)
        usual = settings.last_way if not touchline.hero else "call" if touchline.own_part().picked else "result"
        self._ways = [
            button(text, partial(self._choose, way), "start" if way == usual else "menu", icon, tip)
            for way, text, icon, tip in ways
        ]
        self.take_result = self._ways[0]
        self.usual = self._ways[[way for way, *_ in ways].index(usual)]
        """The way that he chose last time, which Space chooses again."""
        for key, made in enumerate(self._ways, 1):
            made.setText(f"{key_name('Space') if made is self.usual else key}  {made.text()}")
        self._chooser = Card("", row(*((made, 1) for made in self._ways)), self.clock_choice)
        if touchline.hero:
            part = touchline.own_part()
            briefing = Phrase("You are in the team. The manager wants {task} from you.")
            self._chooser.body.insertWidget(
                0,
                note(
                    briefing(task=part.task)
                    if part.picked
                    else tr("You are not one of the eight today. Home says why."),
                    "lead",
                ),
            )
            self.clock_choice.hide()
            playback.follows_own_player = lambda: touchline.mode is Mode.CALL
        self._question = Card("")
        self._answers: list[QAbstractButton] = []
        self.half_time = HalfTimePanel(self._decide)
        self._weighed: object = None
        self.setLayout(column(self._chooser, self._question, self.half_time, self.deck, gap=0))
        self._seen_out = False
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(lambda: self.tell(monotonic()))
        playback.holds = lambda: touchline.holds or self._talks
        playback.revealed.connect(self._reveal)

    @property
    def needs_call(self) -> bool:
        return self._playback.settled and self.touchline.must_call

    @property
    def _talks(self) -> bool:
        return self._settings.half_time_talk and self.touchline.at_half_time

    @property
    def undecided(self) -> bool:
        """Whether he has yet to say how he will take part."""
        return self.touchline.mode is None and not self.touchline.tick

    def button_for(self, key: str) -> QAbstractButton | None:
        if key == "B":
            return self.clock_bar.pause
        offered = (
            (self._chooser, self._ways),
            (self._question, self._answers),
            (self.half_time, self.half_time.buttons),
        )
        listed: Sequence[QAbstractButton] = next((buttons for part, buttons in offered if part.isVisible()), [])
        return {str(number): made for number, made in enumerate(listed, 1)}.get(key) or self.deck.button_for(key)

    def start(self, mode: Mode) -> None:
        """With a clock, the setup phase comes first."""
        rules = None if self.touchline.hero else self.clock_choice.rules
        if self._attempt(partial(self.touchline.start, mode, rules)) and rules is None:
            self._playback.play()

    def switch(self, calling: bool) -> None:
        held = self.needs_call
        self.clock_bar.announce("")
        if self._attempt(partial(self.touchline.switch, Mode.CALL if calling else Mode.COACH)) and held:
            self._playback.play()

    def refresh(self) -> None:
        """Follows the playback: the clock runs whenever that is stopped."""
        touchline, playback = self.touchline, self._playback
        stopped, match = not playback.playing, touchline.view()
        asking = stopped and playback.settled and touchline.injured is not None and not match.over
        self._seen_out |= playback.ended
        penalties = playback.frame.whistle is Kind.SHOOT_OUT or playback.frame.tick > playback.frame.minute
        talking = stopped and playback.settled and self._talks and not asking
        calling = touchline.mode is Mode.CALL and not (asking or talking or penalties or self._seen_out)
        shown = {
            self._chooser: self.undecided,
            self._question: asking,
            self.half_time: talking,
            self.deck: calling,
        }
        for part in sorted(shown, key=shown.__getitem__):
            part.setVisible(shown[part])
        self.setVisible(any(shown.values()))
        if asking:
            self._ask()
        elif talking and self._weighed != (state := (match.tactics, match.delegated, match.substitutions_left)):
            self._weighed = state
            self.half_time.offer(touchline.half_time())
        elif calling:
            self.deck.offer() if stopped and playback.settled else self.deck.rest(tr("Wait for the play to end."))
        waiting = stopped and touchline.clock is not None and touchline.open_phase() is not None
        if waiting and not self._timer.isActive():
            self._timer.start()
        elif self._timer.isActive() and not waiting:
            self._timer.stop()
            self._quietly(touchline.stop_waiting)
        self.clock_bar.show_clock(None if self._seen_out else touchline.clock, waiting)

    def tell(self, now: float) -> None:
        try:
            ruled = self.touchline.wait(now)
        except ShockballError as error:
            self._timer.stop()
            self.failed.emit(error)
            return
        self.clock_bar.show_clock(self.touchline.clock, True)
        if ruled:
            ruling, play_on = ruled
            match = self.touchline.view()
            let_go = ruling is AtLimit.TIME_OUT and not play_on
            said = tr("Time is up, but they are ahead and let it go.") if let_go else _RULINGS[ruling]()
            self.clock_bar.announce(tr("{minute}′ {line}", minute=match.minute, line=said))
            self.deck.said.setText("")
            if match.over:
                self._playback.skip()
            elif play_on:
                self._playback.play()
            self.changed.emit()

    def halt(self) -> None:
        """The page is closing."""
        self._timer.stop()
        self._quietly(self.touchline.leave)

    def _choose(self, way: str) -> None:
        if not self.touchline.hero:
            self._settings.set("last_way", way)
        self._playback.skip() if way == "result" else self.start(Mode.CALL if way == "call" else Mode.COACH)

    def _ask(self) -> None:
        touchline = self.touchline
        if injured := touchline.injured:
            self._answers = [
                button(
                    tr(
                        "{key}  {name} · {role} {rating:.0f}",
                        key=key,
                        name=one.name,
                        role=one.role.label,
                        rating=one.rating,
                    ),
                    partial(self._act, partial(touchline.replace, one)),
                    "primary" if key == 1 else "",
                )
                for key, one in enumerate(touchline.reserves, 1)
            ]
            question = _INJURED[injured.role](name=injured.name)
            self._question.show_only(label(question, "lead", wrap=True), row(*((made, 1) for made in self._answers)))

    def _decide(self, choice: HalfTimeChoice) -> None:
        """As with any order by hand, he takes the match over, so that the assistant does not undo it."""
        self._act(lambda: self.touchline.give(**choice.order, delegate=False) if choice.order else None)

    def _act(self, action: Callable[[], object]) -> None:
        self.clock_bar.announce("")
        if self._attempt(action, quiet=True) and not self.needs_call:
            self._playback.play()
        else:
            self.changed.emit()

    def _attempt(self, action: Callable[[], object], *, quiet: bool = False) -> bool:
        done = self._quietly(action)
        if not quiet:
            self.changed.emit()
        return done

    def _quietly(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except ShockballError as error:
            self.failed.emit(error)
            return False
        return True

    def _reveal(self, _: bool) -> None:
        self.deck.tell(self._playback.frame)
