"""The caller's deck: the computer's look, a button for each call, and how predictable you have been."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from msgspec.structs import asdict
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.app.matches.touchline import Touchline
from shockball_desktop.app.matches.views import CallMenu, Receiver
from shockball_desktop.domain.calls import DEFENCES, title
from shockball_desktop.domain.instructions import CENTRE, LEFT, RIGHT, Lane
from shockball_desktop.domain.names import surname, surnames
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.match.touchline.call_button import HEIGHT, SIGNS, CallButton
from shockball_desktop.ui.match.touchline.diagrams import draw_call
from shockball_desktop.ui.widgets.kit import Segments, column, disable_for, label, panel, row, set_kind
from shockball_desktop.ui.widgets.marks import Drawing, Line
from shockball_desktop.ui.words import as_tip

_PLAY_KEYS, _DEFENCE_KEYS, _RECEIVER_KEYS = "123456QWERS", "1234", "AZXV"
_SECOND_PERSONS_KEYS = "7890"
"""With two at the keyboard, a key that is pressed twice must not make the other one's call."""
_SHOOTS_NEXT = 4
_LANES = {LEFT: Phrase("on the left"), CENTRE: Phrase("in the middle"), RIGHT: Phrase("on the right")}
_INDICATORS = {
    "pass": (
        Phrase("Passes", "how varied the calls are"),
        Phrase(
            "Green while every passing play is under {pass_reward_under:.0%} of your "
            "passes. Red while one is over {pass_penalty_over:.0%}."
        ),
    ),
    "run": (
        Phrase("Runs", "how varied the calls are"),
        Phrase(
            "Green while no running play is over {run_reward_up_to:.0%} of your runs and Mix is "
            "green. Red while one is over {run_penalty_over:.0%}."
        ),
    ),
    "ratio": (
        Phrase("Mix", "how varied the calls are"),
        Phrase(
            "Green while you call about as many runs as passes: more than {ratio_above:.0%} as many, and fewer than "
            "{ratio_below:.0%}. Red while one play is over {any_penalty_over:.0%} of all your calls."
        ),
    ),
}


def _ball(menu: CallMenu) -> str:
    values = {"name": surname(menu.holder), "lane": _LANES[menu.lane]()}
    if menu.attacking:
        where = plural(
            "Your ball: {name}, {lane}, {n} step from goal.",
            "Your ball: {name}, {lane}, {n} steps from goal.",
            menu.distance,
            **values,
        )
    else:
        where = plural(
            "Their ball: {name}, {n} step from your goal.",
            "Their ball: {name}, {n} steps from your goal.",
            menu.distance,
            **values,
        )
    return " ".join([tr("Fast break!"), where]) if menu.on_break else where


def _forte(mate: Receiver, distance: int) -> str:
    """What matters most about him for the play after this one."""
    if mate.marked:
        return tr("marked")
    if distance <= _SHOOTS_NEXT:
        return tr("throws {skill:.0f}", skill=mate.throwing)
    return tr("passes {skill:.0f}", skill=mate.passing)


def _own_moment(menu: CallMenu) -> str:
    if menu.attacking:
        return plural(
            "You have the ball, {n} step from goal.", "You have the ball, {n} steps from goal.", menu.distance
        )
    return plural(
        "{name} comes at you, {n} step from your goal.",
        "{name} comes at you, {n} steps from your goal.",
        menu.distance,
        name=surname(menu.holder),
    )


class Deck(QWidget):
    def __init__(self, touchline: Touchline, settings: Settings, call: Callable[[str, int | None], object]) -> None:
        super().__init__()
        self._touchline, self._settings = touchline, settings
        self._shown, self._attack = "", touchline.side
        rules = touchline.rules
        self._plays = {play.call: play for play in touchline.plays}
        keys = [
            *zip_longest(self._plays, _PLAY_KEYS, fillvalue=""),
            *zip(DEFENCES, _SECOND_PERSONS_KEYS if touchline.two_people else _DEFENCE_KEYS, strict=True),
        ]
        self.buttons = {
            name: CallButton(name, self._plays.get(name), key, rules.predictability.dropped) for name, key in keys
        }
        for made in self.buttons.values():
            made.clicked.connect(partial(lambda one, *_: call(one.call, one.receiver), made))
        plays = [(self.buttons[name], 1) for name in self._plays]
        self._sets = QStackedWidget()
        lines = [plays] if touchline.hero else [plays[:6], [*plays[6:10], (plays[10][0], 2), *plays[11:]]]
        self._sets.addWidget(panel(column(*(row(*line, gap=6) for line in lines), gap=6)))
        self._sets.addWidget(panel(row(*((self.buttons[name], 1) for name in DEFENCES), gap=6)))
        self.make_room(False)
        if touchline.hero:
            self._lay_out([])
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
        self._menu: CallMenu | None = None
        self._menu_tick = -1
        self.aim: Segments[int] = Segments(
            ((place, key) for place, key in enumerate(_RECEIVER_KEYS)), lambda _: self._show_calls()
        )
        variety = Line("muted")
        variety.setText("" if touchline.hero else tr("Variety bonus:"))
        variety.setToolTip(as_tip(tr("Mixing your plays earns a reward on the roll, and repeating one a penalty.")))
        variety.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        header = row(self._look, (column(self.look, self.said, gap=0), 1), self.matrix)
        footer = row(self.aim, (variety, 1), *self.indicators.values())
        self.setLayout(column(header, self._sets, footer, gap=4))
        policy = self.aim.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.aim.setSizePolicy(policy)
        self.aim.hide()
        for indicator in self.indicators.values():
            indicator.setVisible(not touchline.hero)
        self._show_standing()

    def make_room(self, tall: bool) -> None:
        self._sets.setFixedHeight(HEIGHT + 32 * (1 + tall) if self._touchline.hero else 2 * (HEIGHT + 32 * tall) + 6)

    def _lay_out(self, openings: list[str]) -> None:
        """A player has only a few plays in each moment, and their keys count from the left."""
        for name in self._plays:
            self.buttons[name].key = _PLAY_KEYS[openings.index(name)] if name in openings[: len(_PLAY_KEYS)] else ""
            self.buttons[name].setVisible(name in openings)

    def button_for(self, key: str) -> QAbstractButton | None:
        if key and key in _RECEIVER_KEYS:
            return self.aim.buttons[_RECEIVER_KEYS.index(key)]
        return next((made for made in self.buttons.values() if key and made.key == key and made.isVisible()), None)

    def offer(self) -> None:
        """The match is waiting: show what can be called, if anything can."""
        menu = self._touchline.calls()
        self._show_standing()
        if menu is None:
            self._shown = ""
            self.look.setText(
                self._between_moments()
                if self._touchline.hero
                else tr("Nobody has the ball. Play on, and the calls begin after the kickoff.")
            )
            for made in self.buttons.values():
                made.clear()
            self.rest(tr("Nobody has the ball."))
            return
        self._shown, self._attack = menu.look, self._touchline.side ^ (not menu.attacking)
        for made in self.buttons.values():
            made.attack = self._attack
        self._sets.setCurrentIndex(not menu.attacking)
        self._menu = menu
        if self._touchline.hero:
            self._lay_out([one.call for one in menu.choices])
            if not menu.looks:
                self.said.setText(
                    tr("Green beats what they show, and red loses to it. But they often bluff, so read both chances.")
                )
        if self._menu_tick != (tick := self._touchline.tick):
            self._menu_tick = tick
            self.aim.choose(0)
        self._show_receivers(menu)
        self._show_calls()
        self.look.setText(" ".join(self._announcement(menu)))
        self._look.update()

    def _announcement(self, menu: CallMenu) -> list[str]:
        touchline = self._touchline
        if touchline.two_people:
            return [tr("{team} to call.", team=touchline.team_name(touchline.side)), _ball(menu)]
        where = _own_moment(menu) if touchline.hero else _ball(menu)
        if menu.must_shoot and not menu.attacking:
            return [where, tr("He must shoot.")]
        look = tr(
            "They show {look} (bluffs so far: {bluffs} of {looks}).",
            look=title(menu.look),
            bluffs=menu.bluffs,
            looks=menu.looks,
        )
        return [where, look]

    def _between_moments(self) -> str:
        if self._touchline.own_part().on_field:
            return tr("You are on the field. Play goes on until the ball comes your way.")
        return tr("You are on the bench.")

    def _show_receivers(self, menu: CallMenu) -> None:
        self.aim.setVisible(bool(menu.receivers) and not (self._touchline.hero and menu.must_shoot))
        disable_for(self.aim, tr("All that is left is to shoot.") if menu.must_shoot else "")
        best, *others = self.aim.buttons.values()
        best.setText(tr("{key} Safest", key=_RECEIVER_KEYS[0]))
        best.setAccessibleName(tr("Pass to whoever is best placed"))
        best.setToolTip(as_tip(best.accessibleName()))
        names = surnames([mate.name for mate in menu.receivers])
        for made, key, mate, name in zip(others, _RECEIVER_KEYS[1:], menu.receivers, names, strict=False):
            made.setText(
                tr("{key} {name}, {forte}", key=key, name=name, forte=_forte(mate, menu.distance)).replace("&", "&&")
            )
            about = tr(
                "Receiver: {name}, {role}, throwing {throwing:.0f}, passing {passing:.0f}. His lane: {lane}. "
                "A pass to him may be harder than the safest one, but he makes the next play.",
                name=mate.name,
                role=mate.role.label,
                throwing=mate.throwing,
                passing=mate.passing,
                lane=Lane.numbered(mate.lane).label,
            )
            made.setAccessibleName(about)
            made.setToolTip(as_tip(about))
        self.aim.setMinimumWidth(self.aim.sizeHint().width() if self._touchline.hero else 0)

    def _show_calls(self) -> None:
        """A pass that cannot reach the one who is named goes to the best placed, and its button says so."""
        if menu := self._menu:
            named = menu.receivers[self.aim.value - 1].slot if self.aim.value and menu.receivers else None
            for choice in menu.choices:
                slot, shown = choice.receiver, choice
                if aimed := next((one for one in choice.aimed if one.slot == named), None):
                    slot, shown = named, replace(choice, chance=aimed.chance, bluff_chance=aimed.bluff_chance)
                self.buttons[choice.call].offer(shown, next((one for one in menu.receivers if one.slot == slot), None))

    def rest(self, reason: str) -> None:
        disable_for(self.aim, reason)
        for made in self.buttons.values():
            made.setEnabled(False)
            made.setToolTip(as_tip(reason))
        self._look.update()

    def tell(self, frame: Frame) -> None:
        """What the computer called, and why. It stays through a kickoff, which has no calls."""
        exchange, outcome = frame.exchange, frame.outcome
        if self._touchline.hero:
            self._show_standing()
            self._shown = ""
            self.look.setText("" if exchange else self._between_moments())
            if not exchange:
                # What came of his last moment stays in view.
                return
        if exchange and outcome and not exchange.shown:
            met = tr("{play} met {defence}.", play=title(exchange.play), defence=title(exchange.defence))
            wiser = self._touchline.team_name(outcome.side if outcome.matchup > 0 else 1 - outcome.side)
            guess = tr("{team} guessed right.", team=wiser) if outcome.matchup else tr("Neither guessed right.")
            self.said.setText(" ".join([met, guess]))
        elif exchange and outcome:
            said = self._touchline.verdict(frame)
            # A player has not read the report that names him.
            coach = tr("Their coach") if self._touchline.hero else self._touchline.rival_coach or tr("Their coach")
            self.said.setText(
                sentences(said, tr("{coach}: “{thought}”", coach=coach, thought=exchange.thought.words()))
            )
        elif not outcome or outcome.kind is not Kind.KICKOFF:
            self.said.setText("")

    def _show_standing(self) -> None:
        touchline, standing = self._touchline, self._touchline.standing()
        if touchline.hero:
            part = touchline.own_part()
            task = Phrase("✓ {task}") if part.done >= part.wanted else Phrase("Wanted: {task} ({done} so far)")
            mark = tr("Your mark: {mark:.1f}", mark=part.mark) if part.mark else ""
            wanted = task(task=part.task, done=part.done) if part.picked else ""
            self.matrix.setText("\n".join(filter(None, [mark, wanted])))
            return
        for name, judged in standing.indicators:
            sign, colour = SIGNS[judged]
            made = self.indicators[name]
            made.setText(f"{sign} {_INDICATORS[name][0]()}")
            set_kind(made, {"bad": "error"}.get(colour, colour))
        self.matrix.setText(standing.matrix)
        self.matrix.setVisible(
            self._settings.matrix_line and 4 * touchline.view().minute >= touchline.rules.match.full_time
        )

    def _draw_look(self, painter: QPainter, area: QRectF) -> None:
        draw_call(painter, area, self._shown, self._plays.get(self._shown), "warn", self._attack)
