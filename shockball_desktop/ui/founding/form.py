"""The three steps of founding a club: its home, its name and colours, and its backer."""

from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtWidgets import QPushButton, QWidget

from shockball_desktop.app.queries.club.founding import FoundingChoices, HomeChoice
from shockball_desktop.app.vocabulary import Identity
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.links import Page
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.text.formats import listed, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.founding.home_map import HomeMap
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.choice_tile import ChoiceTile
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.identity import IdentityForm
from shockball_desktop.ui.widgets.kit import (
    Picker,
    button,
    column,
    disable_for,
    note,
    panel,
    refill,
    row,
    scrolling,
    titled,
)
from shockball_desktop.ui.widgets.tabs import Tabs

_ICONS = {
    None: "account",
    Backer.MAGNATE: "rocket-launch",
    Backer.BANK: "bank",
    Backer.SUPPORTERS: "account-group",
    Backer.FOUNDATION: "school",
}


class FoundingForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.look, self.map = IdentityForm(), HomeMap(self._choose_home)
        self.home: Picker[HomeChoice] = Picker(tr("Home world"), [], self._choose_home)
        self.backer: Backer | None = None
        self._facts, self._offered_name = column(gap=12), ""
        self.backers = {
            one: ChoiceTile(one.label if one else tr("No backer"), icon, partial(self._choose_backer, one))
            for one, icon in _ICONS.items()
        }
        onward = [
            button(text, partial(self._turn_to, name), icon="arrow-right")
            for name, text in (("look", tr("Name the club")), ("backer", tr("Choose a backer")))
        ]
        side = panel(column(titled(tr("Home world"), self.home), self._facts, None, onward[0], gap=12), width=260)
        self.steps = Tabs(
            home=(tr("1  Home world"), panel(row((self.map, 1), side, gap=16))),
            look=(tr("2  Name and colours"), panel(column((self.look, 1), row(None, onward[1])))),
            backer=(tr("3  Backer"), scrolling(panel(column(*self.backers.values(), None)))),
        )
        self.setLayout(column(self.steps))
        self._choose_backer(None)
        self.has_been_through = False
        """Whether the user has seen the last step."""
        self.steps.currentChanged.connect(self._note_step)

    def offer(self, stars: StarMap, choices: FoundingChoices) -> None:
        self.map.show_galaxy(stars, choices)
        self.home.offer([(one, one.name) for one in sorted(choices.homes, key=lambda one: one.name)])
        self.home.setEnabled(bool(choices.homes))
        self.map.chosen = None
        refill(
            self._facts,
            note(tr("This galaxy has no world to spare. You take over the home of the club that makes way.")),
        )
        if choices.homes:
            self._choose_home(choices.homes[len(choices.homes) // 2])
        alone = tr(
            "You start with {cash}, and owe nothing to anyone. A backer's money comes on top of that.",
            cash=short_credits(choices.cash),
        )
        for backer, terms in ((None, alone), *choices.backers):
            self.backers[backer].describe(escape(terms))

    def identity(self) -> Identity:
        return replace(
            self.look.identity(), home=self.map.chosen.planet if self.map.chosen else None, backer=self.backer
        )

    def refuse(self, reason: str) -> None:
        self._turn_to("look")
        self.look.refusal.setText(reason)

    def _note_step(self) -> None:
        self.has_been_through |= self.steps.name == "backer"

    def _turn_to(self, step: str) -> None:
        self.steps.turn_to(step)

    def _choose_home(self, home: HomeChoice) -> None:
        """A name that the user has typed is left alone."""
        self.map.chosen = home
        self.map.update()
        self.home.choose(home)
        if self.look.name.text() in ("", self._offered_name):
            self.look.name.setText(home.club_name)
        self._offered_name = home.club_name
        worlds = plural(
            "{n} free world, which you could settle", "{n} free worlds, which you could settle", home.free_worlds
        )
        refill(
            self._facts,
            titled(tr("Following"), note(tr("{fans:,} fans on your first day", fans=home.fans), "")),
            titled(tr("Near by"), note(worlds, "")),
            titled(tr("Nearest clubs"), note(listed(one.name for one in home.near), "")),
            *([titled(tr("Your rival in the derby"), note(home.rival.name, ""))] if home.rival else []),
            titled(tr("A name for the club"), note(home.club_name, "")),
        )

    def _choose_backer(self, backer: Backer | None) -> None:
        self.backer = backer
        for one, tile in self.backers.items():
            tile.setChecked(one is backer)


def found_button(game: Game, parent: QWidget) -> QPushButton:
    """For a career that is under way."""

    def open_form() -> None:
        form = FoundingForm()
        form.offer(game.queries.galaxy.stars(), game.queries.founding.choices())
        form.setMinimumSize(820, 440)

        def found() -> None:
            if game.attempt(lambda: game.commands.found_club(form.identity()), beside=form.look.refusal):
                box.accept()
                game.go(Page.HOME)
            else:
                form.refuse(form.look.refusal.text())

        terms = note(tr("The club starts in the bottom division. All your savings beyond the licence go into it."))
        box = dialog(parent, tr("Found a club"), (form, 1), row((terms, 1), button(tr("Found it"), found, "primary")))

    return disable_for(button(tr("Found a club…"), open_form, icon="flag"), game.queries.me.account().cannot_found)
