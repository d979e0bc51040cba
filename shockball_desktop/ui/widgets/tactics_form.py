"""The four choices that make a team's tactics, before a match and during one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from shockball_desktop.domain.tactics import HIGHEST_THRESHOLD, LOWEST_THRESHOLD, Boost, Formation, Style, Tactics
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.widgets.kit import Picker, spinner, titled
from shockball_desktop.ui.words import as_tip


def explain(rules: Ruleset, tactics: Tactics) -> dict[str, str]:
    """What each choice does, in the engine's own numbers."""
    shape = rules.formations[tactics.formation.name.lower()]
    style, boost, beaten = rules.styles[tactics.style], rules.boosts[tactics.boost], tactics.formation.counters
    parts = [
        (Phrase("build-up {share:+.0%}"), shape.build_up),
        (Phrase("finishing {share:+.0%}"), shape.finishing),
        (Phrase("defence {share:+.0%}"), shape.defence),
    ]
    name, effects = tactics.formation.label, listed(part(share=share) for part, share in parts if share)
    formation = [
        tr("{name}: {effects}.", name=name, effects=effects) if effects else tr("{name} is neutral.", name=name),
        tr("It counters {other}.", other=beaten.label) if beaten else tr("Nothing counters it."),
    ]
    return {
        "formation": " ".join(formation),
        "style": tr(
            "Throwing and passing {craft:+.0%} for Centers and Wings; toughness "
            "and blocking {grit:+.0%} for Wings and Guards.",
            craft=style.craft,
            grit=style.grit,
        )
        if style.craft or style.grit
        else tr("This style changes no skill."),
        "boost": tr(
            "Strength {strength:+.1%}, energy drain ×{drain:g}, injuries ×{injuries:g}, fouls ×{fouls:g}.",
            strength=boost.strength,
            drain=boost.drain,
            injuries=boost.injuries,
            fouls=boost.fouls,
        )
        if (boost.strength, boost.drain, boost.injuries, boost.fouls) != (0, 1, 1, 1)
        else tr("Boost trades energy and risk for strength."),
        "threshold": plural(
            "A player changes with the other of his stack below this energy. A newcomer is cold for {n} minute.",
            "A player changes with the other of his stack below this energy. A newcomer is cold for {n} minutes.",
            rules.energy.cold_minutes,
        ),
    }


class TacticsForm(QWidget):
    def __init__(self, rules: Ruleset, change: Callable[[str, Any], object]) -> None:
        """`change` is given the name of a field of `Tactics`, and its new value."""
        super().__init__()
        self._rules = rules
        self.formation = Picker(
            tr("Formation"),
            [(shape, f"{shape.label} {shape.value}") for shape in Formation],
            lambda value: change("formation", value),
        )
        self.manner = Picker(
            tr("Style"), [(style, style.label) for style in Style], lambda value: change("style", value)
        )
        self.boost = Picker(
            tr("Boost"), [(boost, boost.label) for boost in Boost], lambda value: change("boost", value)
        )
        self.threshold = spinner(
            tr("Change at energy"),
            LOWEST_THRESHOLD,
            HIGHEST_THRESHOLD,
            LOWEST_THRESHOLD,
            lambda value: change("threshold", value),
        )
        self.threshold.setSingleStep(5)
        self._controls: dict[str, QWidget] = {
            "formation": self.formation,
            "style": self.manner,
            "boost": self.boost,
            "threshold": self.threshold,
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, control in enumerate(self._controls.values()):
            grid.addLayout(titled(control.accessibleName(), control), *divmod(index, 2))

    def show_tactics(self, tactics: Tactics) -> None:
        self.formation.choose(tactics.formation)
        self.manner.choose(tactics.style)
        self.boost.choose(tactics.boost)
        self.threshold.blockSignals(True)
        self.threshold.setValue(tactics.threshold)
        self.threshold.blockSignals(False)
        for name, text in explain(self._rules, tactics).items():
            self._controls[name].setToolTip(as_tip(text))
