"""Why? Each player's guess, both sides' numbers, every modifier and the roll."""

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.calls import title
from shockball_desktop.match.commentary.commentator import short_name
from shockball_desktop.match.replay.why import Exchange, Reckoning, Why
from shockball_desktop.match.sport import MOVES
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.widgets.kit import RIGHT, Part, column, fact, label, note, refill, row

_MODIFIERS = {
    "style": ("Team style", "The style raises some skills and lowers others."),
    "energy": (
        "Tired or cold",
        "Low energy costs strength, less so with endurance. So do the first minutes off the bench.",
    ),
    "morale": ("Morale", "Above 50 helps, and below it hurts."),
    "out_of_role": ("Out of role", "He is not playing his own role."),
    "formation": ("Formation", "It favours one part of the team's play at the cost of another."),
    "captain": ("Captain", "The best leadership among the eight: above 50 helps."),
    "home": ("Home ground", "The home side is a little stronger."),
    "boost": ("Boost", "On adds strength; anti takes some away."),
    "counter": ("Counter", "His formation beats theirs."),
    "coach": ("Head coach", "What he has learned of this formation."),
    "rig": ("Rig", "Its modules, and how its attack meets the other's defence."),
    "gravity": ("Gravity", "At the Core, both sides' strength counts for more against the roll."),
    "surge": ("Shock surge", "The ball has overloaded."),
    "initiative": ("Initiative", "The ballhandler knows what he is going to do."),
    "long_shot": ("Long shot", "He misjudged his range."),
    "support": ("Support", "Team-mates who guessed right screened him or got open."),
    "cover": ("Cover", "Other defenders guessed right too."),
    "play": ("The play", "A play that gains more steps starts with less."),
    "matchup": ("Against that defence", "Each defence stops some plays and is open to others."),
    "range": ("Range", "A shot is harder from two steps, and easier from the goal line."),
    "no_call": ("No call", "His coach's turn was lost to the clock."),
    "difficulty": ("Difficulty", "The computer's help at this level."),
}


class WhyPanel(QWidget):
    def __init__(self, broadcast: Broadcast) -> None:
        super().__init__()
        self._broadcast = broadcast
        self._layout = column(gap=6)
        self._layout.setContentsMargins(0, 0, 8, 0)
        self.setLayout(self._layout)

    def explain(self, tick: int) -> None:
        whys = self._broadcast.record.whys
        if not tick or not whys:
            absent = (
                tr("Once play begins, click any line to see why it happened.")
                if not tick
                else tr("The workings are kept only for your own matches.")
            )
            refill(self._layout, note(absent), None)
            return
        why = whys[tick - 1]
        said = next(text for event, text in self._broadcast.lines[tick] if event.kind.is_outcome)
        parts: list[Part] = [label(f"{self._broadcast.frames[tick].minute}′ {said}", "strong", wrap=True)]
        if why.move is None:
            parts.append(note(tr("The highest toughness + roll takes the ball.")))
            parts += [
                fact(
                    self._name(one),
                    tr(
                        "{rest:.0f} + {points:.0f} (roll {roll}) = {total:.0f}",
                        points=one.roll_points,
                        rest=one.total - one.roll_points,
                        roll=one.roll,
                        total=one.total,
                    ),
                    plural(
                        "The roll of {roll} is worth {n:.0f} point.",
                        "The roll of {roll} is worth {n:.0f} points.",
                        round(one.roll_points),
                        roll=one.roll,
                    ),
                )
                for one in why.reckonings
            ]
        else:
            parts += _calls(why.exchange) if why.exchange else self._guesses(tick, why, MOVES[why.move])
            parts.append(
                self._sums(why.reckonings)
                if why.reckonings
                else note(tr("No defender guessed right, so nobody could challenge."))
            )
            if why.reckonings and any(event.kind.key == "foul" for event in self._broadcast.frames[tick].events):
                parts.append(note(tr("The challenger won, but by a foul.")))
        refill(self._layout, *parts, None)

    def _name(self, one: Reckoning) -> str:
        return short_name(self._broadcast.record, one.side, one.number)

    def _guesses(self, tick: int, why: Why, move: str) -> list[Part]:
        if not why.guesses:
            return []
        outcome, sides = self._broadcast.frames[tick].outcome, []
        name = short_name(self._broadcast.record, outcome.side, outcome.actor) if outcome else ""
        for side, heading in ((why.guesses[0].side, tr("Team-mates")), (why.guesses[-1].side, tr("Defenders"))):
            lines = [
                label(
                    f"{'✓' if guess.move == why.move else '✗'} "
                    f"{short_name(self._broadcast.record, side, guess.number)}: "
                    f"{tr(MOVES[guess.move])}",
                    "good" if guess.move == why.move else "muted",
                    wrap=True,
                )
                for guess in why.guesses
                if guess.side == side
            ]
            sides.append(column(label(heading, "heading"), *lines, None, gap=2))
        return [note(tr("{name} chose a {move}. The others expected:", name=name, move=tr(move))), row(*sides)]

    def _sums(self, both: list[Reckoning]) -> QGridLayout:
        lines = [("", "", [self._name(one) for one in both], "heading")]
        for skill in dict.fromkeys(
            sorted((name for one in both for name in one.skills), key=lambda name: name == "vision")
        ):
            lines.append(
                (tr(skill.title()), "", [f"{one.skills[skill]:.1f}" if skill in one.skills else "" for one in both], "")
            )
        for key, (name, tip) in _MODIFIERS.items():
            if any(key in one.modifiers for one in both):
                lines.append(
                    (
                        tr(name),
                        tr(tip),
                        [f"{one.modifiers[key]:+.1f}" if key in one.modifiers else "" for one in both],
                        "",
                    )
                )
        lines.append(
            (
                tr("Roll, of 20"),
                tr("Each of the twenty outcomes is equally likely."),
                [f"{one.roll} → +{one.roll_points:.0f}" for one in both],
                "",
            )
        )
        lines.append((tr("Total"), tr("The higher total wins."), [f"{one.total:.1f}" for one in both], "strong"))
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for number, (name, tip, cells, kind) in enumerate(lines):
            grid.addWidget(label(name, "muted", tip), number, 0)
            for place, text in enumerate(cells, 1):
                grid.addWidget(label(text, kind, tip), number, place, RIGHT)
        return grid


def _calls(exchange: Exchange) -> list[Part]:
    outcomes = exchange.rolls
    lines = [
        note(tr("{play} met {defence}.", play=tr(title(exchange.play)), defence=tr(title(exchange.defence))), ""),
        note(tr("The computer: “{thought}”", thought=exchange.thought.words())),
    ]
    if exchange.verdict:
        wording = (
            "Rewarded for variety: he rolled from {low} to {high}."
            if exchange.verdict > 0
            else "Penalised for repetition: he rolled from {low} to {high}."
        )
        lines.append(note(tr(wording, low=outcomes[0], high=outcomes[-1]), "good" if exchange.verdict > 0 else "error"))
    return [*lines]
