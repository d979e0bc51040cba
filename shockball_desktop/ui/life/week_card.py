"""The week's choice: what to do with your free time."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QGridLayout

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.life import Pastime
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, skill_label
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.dilemma import effects_markup
from shockball_desktop.ui.people.profile import skill_meters
from shockball_desktop.ui.widgets.choice_tile import ChoiceTile
from shockball_desktop.ui.widgets.kit import Card, Picker, checkbox, disable_for, label, refill, row

_ICONS = {
    Pastime.WORK: "weight-lifter",
    Pastime.REST: "sleep",
    Pastime.STUDY: "clipboard-text",
    Pastime.FRIEND: "account-multiple",
    Pastime.FANS: "heart",
    Pastime.SPONSOR: "cash",
}


class WeekCard(Card):
    def __init__(self, game: Game) -> None:
        self._game = game
        self.routine = checkbox(
            tr("Repeat every week"),
            False,
            self._keep_routine,
            tr(
                "Your last choice is made for you on Sunday night. If the strain is too high for it, you rest. Extra "
                "work moves on to another skill of your role, once that would gain twice as much."
            ),
        )
        self.tiles = {one: ChoiceTile(one.label, _ICONS[one], partial(self._spend, one)) for one in Pastime}
        self.skill: Picker[str] = Picker(tr("Work on"), [], lambda _: self._adjust())
        self.companion: Picker[int] = Picker(tr("Team-mate to see"), [], lambda _: self._adjust())
        self._skills, grid = row(gap=20), QGridLayout()
        for number, tile in enumerate(self.tiles.values()):
            tile.show_key(number + 1)
            grid.addWidget(tile, *divmod(number, 3))
            grid.setColumnStretch(number % 3, 1)
        for picker in (self.skill, self.companion):
            picker.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        pickers = row(label(tr("Work on"), "muted"), (self.skill, 1), label(tr("See"), "muted"), (self.companion, 1))
        super().__init__(tr("This week"), (grid, 1), pickers, self._skills, tools=[self.routine])

    def refresh(self) -> None:
        game = self._game
        me, week = game.player(game.today.player), game.queries.life.week()
        if week.routine is None:
            # A routine moves from skill to skill by itself, and the card must follow it.
            week = game.queries.life.week(self.skill.chosen)
        to_come = tr("Your routine runs on Sunday") if week.routine else tr("This week: choose one")
        self.retitle(tr("This week's free time is used") if week.spent_on else to_come)
        self.routine.setChecked(week.routine is not None)
        disable_for(self.routine, "" if week.spent_on or week.routine else tr("Choose something first."))
        for one in week.pastimes:
            tile = self.tiles[one.pastime]
            if one.pastime is week.spent_on:
                # Its figures would be those of doing it again.
                tile.describe(escape(tr("Done this week")))
            elif one.refusal:
                tile.describe(escape(" · ".join(effect.text for effect in one.effects)))
            else:
                tile.describe(effects_markup(one.effects))
            tile.setChecked(one.pastime is (week.spent_on or week.routine))
            disable_for(tile, one.refusal)
        self.skill.offer(
            [
                (SKILLS[one], _skill(me, one))
                for one in sorted(range(len(SKILLS)), key=lambda one: one not in ROLE_SKILLS[me.role])
            ],
            week.skill,
        )
        meters = skill_meters(game, me)
        refill(self._skills, *(meters[one] for one in ROLE_SKILLS[me.role]))
        mates = map(game.player, week.companions)
        self.companion.offer(
            [(one.id, f"{one.name} · {one.role.label}") for one in mates],
            self.companion.chosen,
        )
        disable_for(self.companion, "" if week.companions else tr("You have no club."))

    def _keep_routine(self, on: bool) -> None:
        self._game.attempt(partial(self._game.commands.keep_routine, on, self.skill.chosen, self.companion.chosen))

    def _adjust(self) -> None:
        """A routine follows what the card shows."""
        self._keep_routine(True) if self.routine.isChecked() else self.refresh()

    def _spend(self, pastime: Pastime) -> None:
        game, companion = self._game, self.companion.chosen
        effects = next(
            one.effects for one in game.queries.life.week(self.skill.value).pastimes if one.pastime is pastime
        )
        game.attempt(
            partial(game.commands.spend_week, pastime, self.skill.value, companion),
            " · ".join(one.text for one in effects),
        )


def _skill(me: PlayerView, skill: int) -> str:
    wording = (
        Phrase("{skill} {level} · counts for a {role}") if skill in ROLE_SKILLS[me.role] else Phrase("{skill} {level}")
    )
    return wording(skill=skill_label(SKILLS[skill]), level=int(me.skills[skill]), role=me.role.label)
