"""Why? One plain sentence and the odds; then, on request, each guess, every modifier and the roll."""

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.player import skill_label
from shockball_desktop.match.analysis.explanation import explain, explain_without_workings, matchup
from shockball_desktop.match.replay.why import Exchange, Reckoning, Why
from shockball_desktop.match.sport import PASS, RUN, SHOT
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.match.arena.kits import Kit
from shockball_desktop.ui.widgets.kit import RIGHT, Part, button, column, fact, label, note, refill, row
from shockball_desktop.ui.widgets.marks import shares

_MODIFIERS = {
    "style": (Phrase("Team style"), Phrase("The style raises some skills and lowers others.")),
    "energy": (
        Phrase("Tired or cold"),
        Phrase("Low energy costs strength, less so with endurance. So do the first minutes off the bench."),
    ),
    "morale": (Phrase("Morale"), Phrase("Above 50 helps, and below it hurts.")),
    "trait": (Phrase("Trait"), Phrase("One of his traits changes this skill.")),
    "worlds": (Phrase("Club's worlds"), Phrase("His club's colonies teach this skill to all its players.")),
    "occasion": (Phrase("The occasion"), Phrase("One of his traits tells in a match like this.")),
    "bond": (Phrase("His partner"), Phrase("A bond with the other player of his stack helps, and a feud hurts.")),
    "own_rig": (Phrase("His own rig"), Phrase("He has had one made to measure.")),
    "own_moment": (Phrase("Your moment"), Phrase("The challenger has an edge, because you are playing him yourself.")),
    "out_of_role": (Phrase("Out of role"), Phrase("He is not playing his own role.")),
    "formation": (Phrase("Formation"), Phrase("It favours one part of the team's play at the cost of another.")),
    "captain": (Phrase("Captain"), Phrase("His leadership: above 50 helps.")),
    "home": (Phrase("Home ground"), Phrase("The home side is a little stronger, and more so if its fans are happy.")),
    "boost": (Phrase("Boost"), Phrase("On adds strength; anti takes some away.")),
    "counter": (Phrase("Counter"), Phrase("His formation beats theirs.")),
    "coach": (Phrase("Head coach"), Phrase("What he has learned of this formation.")),
    "rig": (Phrase("Rig"), Phrase("Its modules, and how its attack meets the other's defence.")),
    "gravity": (Phrase("Gravity"), Phrase("At the Core, both sides' strength counts for more against the roll.")),
    "surge": (Phrase("Shock surge"), Phrase("The ball has overloaded.")),
    "initiative": (Phrase("Initiative"), Phrase("The ballhandler knows what he is going to do.")),
    "long_shot": (Phrase("Long shot"), Phrase("He misjudged his range.")),
    "support": (Phrase("Support"), Phrase("Team-mates who guessed right screened him or got open.")),
    "cover": (Phrase("Cover"), Phrase("Other defenders guessed right too.")),
    "pride": (Phrase("He is captain"), Phrase("The captain plays a little better himself.")),
    "lane": (Phrase("Lane"), Phrase("How the stacks that meet in this lane compare, beside those in the other two.")),
    "flank": (Phrase("From a flank"), Phrase("Some plays use the wall. A shot is best from the middle.")),
    "expected": (Phrase("Expected there"), Phrase("His side attacks this lane, and the defence knows it.")),
    "fast_break": (Phrase("Fast break"), Phrase("The defence has just lost the ball, and is out of position.")),
    "marking": (Phrase("Marking"), Phrase("A marked stack has less room, and the other three have more.")),
    "tackle": (Phrase("Tackles hard"), Phrase("He has been told to, and fouls more for it.")),
    "play": (Phrase("The play"), Phrase("A play that gains more steps starts with less.")),
    "matchup": (Phrase("Against that defence"), Phrase("Each defence stops some plays and is open to others.")),
    "range": (Phrase("Range"), Phrase("The further out a shot is, the harder.")),
    "receiver": (Phrase("Receiver"), Phrase("The team-mate who was named was not the best placed.")),
    "no_call": (Phrase("No call"), Phrase("His coach's turn was lost to the clock.")),
    "difficulty": (Phrase("Difficulty"), Phrase("The computer's help at this level.")),
}
_CHOSE = {
    RUN: Phrase("{name} chose a run. The others expected:"),
    PASS: Phrase("{name} chose a pass. The others expected:"),
    SHOT: Phrase("{name} chose a shot. The others expected:"),
}
_EXPECTED = {RUN: Phrase("{name}: run"), PASS: Phrase("{name}: pass"), SHOT: Phrase("{name}: shot")}


class WhyPanel(QWidget):
    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit]) -> None:
        super().__init__()
        self._broadcast, self._kits = broadcast, kits
        self._sums_shown = False
        self._layout = column(gap=6)
        self._layout.setContentsMargins(0, 0, 8, 0)
        self.setLayout(self._layout)

    def explain(self, tick: int) -> None:
        record, frame = self._broadcast.record, self._broadcast.frames[tick]
        if (outcome := frame.outcome) is None:
            refill(self._layout, note(tr("Once play begins, click any line to see why it happened.")), None)
            return
        said = tr("{minute}′ {line}", minute=frame.minute, line=dict(self._broadcast.lines[tick])[outcome])
        about = [note(text, kind) for text, kind in ((matchup(frame), ""), (said, "muted")) if text]
        if not record.whys:
            sentence = label(explain_without_workings(record, outcome), "lead", wrap=True)
            refill(
                self._layout, sentence, *about, note(tr("The odds and sums are kept only for your own matches.")), None
            )
            return
        why = record.whys[tick - 1]
        text = tr("Hide the sums") if self._sums_shown else tr("Show the sums")
        refill(
            self._layout,
            label(explain(record, frame, why), "lead", wrap=True),
            *self._odds(why),
            *about,
            row(button(text, lambda: self._switch(tick), icon="calculator-variant"), None),
            *(self._workings(tick, why) if self._sums_shown else ()),
            None,
        )

    def _switch(self, tick: int) -> None:
        self._sums_shown = not self._sums_shown
        self.explain(tick)

    def _odds(self, why: Why) -> list[Part]:
        """Of the challenge, before the roll."""
        if why.chance is None or why.move is None or not why.reckonings:
            return []
        ours, theirs = words.adding_up((why.chance, 1 - why.chance))
        first, second = (
            f"{self._name(one)} {words.chance(chance)}"
            for one, chance in zip(why.reckonings, (ours, theirs), strict=True)
        )
        colours = [self._kits[one.side].mark for one in why.reckonings]
        bar = [(ours, colours[0], first), (0.0, "muted", ""), (theirs, colours[1], second)]
        parts: list[Part] = [shares(bar, tr("Each player's chance of winning the challenge, before the roll."), "text")]
        if why.miss and why.success is not None:
            wide = tr(
                "That is for getting the shot past him. It could still go wide, so the chance of a goal was {chance}.",
                chance=words.chance(why.success),
            )
            parts.append(note(wide))
        return parts

    def _workings(self, tick: int, why: Why) -> list[Part]:
        parts: list[Part] = []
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
                        "The roll of {roll} is worth {n} point.",
                        "The roll of {roll} is worth {n} points.",
                        round(one.roll_points),
                        roll=one.roll,
                    ),
                )
                for one in why.reckonings
            ]
        else:
            parts += _calls(why.exchange) if why.exchange else self._guesses(tick, why, why.move)
            parts += [self._sums(why.reckonings)] if why.reckonings else []
            if why.miss:
                parts.append(note(tr("Past the defence, {miss:.0%} of such shots go wide.", miss=why.miss)))
        return parts

    def _name(self, one: Reckoning) -> str:
        return self._broadcast.record.short_name(one.side, one.number)

    def _skill(self, one: Reckoning, skill: str) -> str:
        """A stranger's is not given away."""
        if skill not in one.skills:
            return ""
        player = self._broadcast.record.sheets[one.side].roster[one.number].id
        return number(one.skills[skill], ".1f") if self._broadcast.story.bio(player).known else "?"

    def _guesses(self, tick: int, why: Why, move: int) -> list[Part]:
        if not why.guesses:
            return []
        outcome, sides = self._broadcast.frames[tick].outcome, []
        name = self._broadcast.record.short_name(outcome.side, outcome.actor) if outcome else ""
        for side, heading in ((why.guesses[0].side, tr("Team-mates")), (why.guesses[-1].side, tr("Defenders"))):
            lines = [
                label(
                    ("✓ " if guess.move == why.move else "✗ ")
                    + _EXPECTED[guess.move](name=self._broadcast.record.short_name(side, guess.number)),
                    "good" if guess.move == why.move else "muted",
                    wrap=True,
                )
                for guess in why.guesses
                if guess.side == side
            ]
            sides.append(column(label(heading, "heading"), *lines, None, gap=2))
        return [note(_CHOSE[move](name=name)), row(*sides)]

    def _sums(self, both: list[Reckoning]) -> QGridLayout:
        lines = [("", "", [self._name(one) for one in both], "heading")]
        for skill in dict.fromkeys(
            sorted((name for one in both for name in one.skills), key=lambda name: name == "vision")
        ):
            lines.append(
                (
                    skill_label(skill),
                    "",
                    [self._skill(one, skill) for one in both],
                    "",
                )
            )
        for key, (heading, meaning) in _MODIFIERS.items():
            if any(key in one.modifiers for one in both):
                lines.append(
                    (
                        heading(),
                        meaning(),
                        [number(one.modifiers[key], "+.1f") if key in one.modifiers else "" for one in both],
                        "",
                    )
                )
        lines.append(
            (
                tr("Roll, of 20"),
                tr("Each of the twenty outcomes is equally likely."),
                [tr("{roll} → +{points:.0f}", roll=one.roll, points=one.roll_points) for one in both],
                "",
            )
        )
        lines.append((tr("Total"), tr("The higher total wins."), [number(one.total, ".1f") for one in both], "strong"))
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for line, (name, tip, cells, kind) in enumerate(lines):
            grid.addWidget(label(name, "muted", tip), line, 0)
            for place, text in enumerate(cells, 1):
                grid.addWidget(label(text, kind, tip), line, place, RIGHT)
        return grid


def _calls(exchange: Exchange) -> list[Part]:
    low, high = exchange.rolls
    lines = []
    if exchange.shown:
        lines.append(note(tr("The computer: “{thought}”", thought=exchange.thought.words())))
    if exchange.verdict > 0:
        lines.append(note(tr("Rewarded for variety: he rolled from {low} to {high}.", low=low, high=high), "good"))
    elif exchange.verdict < 0:
        lines.append(note(tr("Penalised for repetition: he rolled from {low} to {high}.", low=low, high=high), "error"))
    return [*lines]
