"""Making your own player, for a career as one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.front.leagues import MakingChoices
from shockball_desktop.app.vocabulary import Making
from shockball_desktop.domain.player import SKILLS, skill_word
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.art import faces
from shockball_desktop.ui.widgets.kit import Picker, Segments, button, column, note, row, titled
from shockball_desktop.ui.widgets.showcase import Showcase

_FIRST_LOOK = 10**6
_KIT = "#1E88E5", "#FFD54F"
_ROLES = {
    Role.CENTER: Phrase("A Center plays nearest to their goal. You will carry the ball and shoot."),
    Role.WING: Phrase("A Wing works the flanks. You will see most of the ball, and make goals for others."),
    Role.GUARD: Phrase("A Guard plays nearest to your goal. You will read their attacks, and tackle and block."),
}


class MakingForm(QWidget):
    def __init__(self, rules: Ruleset, choices: MakingChoices) -> None:
        super().__init__()
        self._rules, self._look, self._role = rules, _FIRST_LOOK, Role.CENTER
        self._effects = {key: effects for key, _, effects in (*choices.gifts, *choices.flaws)}
        self.species = Segments(
            [(key, rules.species[key].name) for key in dict.fromkeys(rules.species_pool)], lambda _: self._describe()
        )
        self.home: Picker[int] = Picker(tr("Home world"), choices.worlds, lambda _: None)
        self.gift, self.flaw = (
            Picker(name, [one[:2] for one in traits], lambda _: self._describe())
            for name, traits in ((tr("Your gift"), choices.gifts), (tr("Your flaw"), choices.flaws))
        )
        self._face, self._notes = Showcase(), [note() for _ in range(4)]
        self.top = column(self._notes[0])
        """The name and the role go here."""
        traits = (
            titled(one.accessibleName(), column(one, said, None))
            for one, said in zip((self.gift, self.flaw), self._notes[2:], strict=True)
        )
        home = column(self.home, note(tr("Your family lives there, and so will your fan club.")))
        choosing = column(
            titled(tr("Name and role"), self.top),
            titled(tr("Species"), column(self.species, self._notes[1])),
            row(*((one, 1) for one in traits), gap=16),
            titled(tr("Home world"), home),
            None,
            gap=14,
        )
        another = button(tr("Another face"), self._next_face, icon="dice-multiple")
        self.setLayout(row((choosing, 2), (column((self._face, 1), another), 1), gap=24))
        self._describe()

    def making(self) -> Making:
        gift, flaw = (one.chosen for one in (self.gift, self.flaw))
        return Making(self.species.value, self._look, self.home.value, gift, flaw)

    def show_role(self, role: Role) -> None:
        self._role = role
        self._describe()

    def _next_face(self) -> None:
        self._look += 1
        self._describe()

    def _describe(self) -> None:
        making, shape = self.making(), self._rules.species[self.species.value].shape
        strong, weak = (
            listed(skill_word(skill) for skill, size in zip(SKILLS, shape, strict=True) if sign * size >= 1)
            for sign in (1, -1)
        )
        build = (
            tr("Good at {strong}, and weaker at {weak}.", strong=strong, weak=weak)
            if strong and weak
            else tr("No strength, and no weakness.")
        )
        said = (
            _ROLES[self._role](),
            build,
            self._effects.get(making.gift or "", ""),
            self._effects.get(making.flaw or "", ""),
        )
        for made, text in zip(self._notes, said, strict=True):
            made.setText(text)
        self._face.show_picture(partial(faces.portrait, self._look, self.species.value, *_KIT), "accent")
