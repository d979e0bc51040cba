"""The Training screen's page of growth: each player's focus, load and mentor, and what a season should bring."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.club.training import GrowthPlan
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, skill_label
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.training import Load
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed, sentences
from shockball_desktop.text.translate import plural, tr, tr_in
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import Card, Picker, Segments, column, disable_for, label, note, row, titled
from shockball_desktop.ui.widgets.table import DataTable

T = TypeVar("T")


def _focus_label(focus: str) -> str:
    return skill_label(focus) if focus in SKILLS else tr("Retrain as {role}", role=Role[focus.upper()].label)


def _focus_shown(plan: GrowthPlan) -> str:
    if plan.focus:
        return _focus_label(plan.focus)
    return tr("Assistant: {skill}", skill=skill_label(plan.assistants_focus)) if plan.assistants_focus else ""


def season_ahead(value: Callable[[T], float]) -> Column[T]:
    tip = tr("The overall that he should gain or lose in a season from today, as things stand.")
    shown: Column[T] = columns.number(tr("Ovr/season"), value, 80, tip, "+.1f")
    return replace(shown, colour=lambda row: "good" if value(row) >= 1 else "bad" if value(row) <= -0.5 else "muted")


class GrowthPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.table: DataTable[GrowthPlan] = DataTable(
            tr("Growth"), self._columns(), game.go, tr("There is nobody to train."), key=lambda plan: plan.player.id
        )
        self.table.picked.connect(self._show_plan)
        commands = game.commands
        self.focus: Picker[str | None] = Picker(tr("Focus"), [(None, "")], partial(self._order, commands.set_focus))
        self.load = Segments([(one, one.label) for one in Load], partial(self._order, commands.set_load))
        self.mentor: Picker[int | None] = Picker(tr("Mentor"), [(None, "")], partial(self._order, commands.set_mentor))
        self.who, self.forecast, self.effects = label(kind="lead"), note(kind=""), note()
        choices = row(
            (self.who, 1),
            titled(tr("Focus"), self.focus),
            titled(tr("Load"), self.load),
            titled(tr("Mentor"), self.mentor),
            gap=16,
        )
        self.editor = Card("", choices, self.forecast, self.effects)
        self.setLayout(column((Card("", (self.table, 1)), 1), self.editor, gap=12))

    def refresh(self) -> None:
        self.table.load(self._game.queries.training.growth())
        self.table.select_first()
        self._show_plan()

    def _columns(self) -> list[Column[GrowthPlan]]:
        game = self._game
        return [
            columns.player(game, lambda plan: plan.player),
            Column(
                tr("Role"), lambda plan: plan.player.role.label, 66, Look.CHIP, colour=lambda plan: plan.player.role
            ),
            columns.number(tr("Age"), lambda plan: plan.player.age, 40),
            Column(tr("Ovr"), lambda plan: plan.player.overall, 44, Look.STRONG, columns.OVERALL()),
            Column(
                tr("Peak"),
                lambda plan: sum(plan.player.peak),
                60,
                Look.NUMBER,
                columns.PEAK(),
                lambda plan: columns.peak_text(plan.player),
            ),
            season_ahead(lambda plan: plan.season_ahead),
            Column(
                tr("Matches"),
                lambda plan: tr_in("a reason for growth", "Playing") if plan.playing else tr("Left out"),
                88,
                Look.CHIP,
                colour=lambda plan: "good" if plan.playing else "muted",
            ),
            Column(tr("Focus"), _focus_shown, colour=lambda plan: "text" if plan.focus else "muted"),
            Column(
                tr("Load"),
                lambda plan: plan.load.label,
                72,
                colour=lambda plan: "muted" if plan.load is Load.NORMAL else "text",
            ),
            Column(tr("Mentor"), lambda plan: game.player(plan.mentor).name if plan.mentor else ""),
        ]

    def _show_plan(self) -> None:
        game, plan = self._game, self.table.current
        self.editor.setVisible(plan is not None)
        if plan is None:
            return
        player, rules = plan.player, game.queries.rules
        skills = [
            (
                skill,
                tr("{skill}, for his role", skill=skill_label(skill))
                if index in ROLE_SKILLS[player.role]
                else skill_label(skill),
            )
            for index, skill in enumerate(SKILLS)
        ]
        roles = [
            (
                role.name.lower(),
                plural("Retrain as {role}: {n} week", "Retrain as {role}: {n} weeks", weeks, role=role.label),
            )
            for role, weeks in zip(Role, plan.retraining, strict=True)
            if weeks
        ]
        self.who.setText(player.name)
        self.focus.offer(
            [(None, tr("The assistant's choice") if plan.assistants_focus else tr("No focus")), *skills, *roles],
            plan.focus,
        )
        self.load.choose(plan.load)
        self.mentor.offer([(None, tr("Nobody")), *((one, game.player(one).name) for one in plan.mentors)], plan.mentor)
        ages = tr(
            "A pupil is {pupil} or younger. His mentor is {mentor} or older, and has no other pupil.",
            pupil=rules.bonds.pupil_age,
            mentor=rules.bonds.mentor_age,
        )
        disable_for(self.mentor, "" if plan.mentors and game.today.club else ages)
        self.forecast.setText(_forecast(plan))
        self.effects.setText(_effects(rules, plan))

    def _order(self, command: Callable[[int, Any], None], value: object) -> None:
        if plan := self.table.current:
            self._game.attempt(partial(command, plan.player.id, value))


def _forecast(plan: GrowthPlan) -> str:
    if plan.season_ahead < 0:
        return tr(
            "Age should take {points:.1f} from his overall in a season. A light load slows that, as does a good "
            "physio.",
            points=-plan.season_ahead,
        )
    helps = listed(tr("{help} ({share:+.0%})", help=name, share=share) for name, share in plan.helps)
    return sentences(
        tr(
            "In a season he should gain {played:.1f} overall if he plays, and {benched:.1f} if he does not.",
            played=plan.with_matches,
            benched=plan.without_matches,
        ),
        tr("That counts: {helps}.", helps=helps) if helps else "",
    )


def _effects(rules: Ruleset, plan: GrowthPlan) -> str:
    hard, light = rules.loads[Load.HARD], rules.loads[Load.LIGHT]
    return sentences(
        tr(
            "A focus moves points into one skill from those that his role does not use. Retraining moves them to a "
            "new role."
        ),
        tr(
            "A hard load changes growth by {hard:+.0%} and ages him faster. A light one changes it by {light:+.0%}.",
            hard=hard.growth - 1,
            light=light.growth - 1,
        ),
        tr(
            "At his present load, the chance that he is hurt in a season's training is {risk:.0%}.",
            risk=plan.injury_risk,
        ),
    )
