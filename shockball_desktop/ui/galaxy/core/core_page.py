"""The Core: the machines at the centre of the galaxy, and everyone who has tried them."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches.broadcast import waiting_match
from shockball_desktop.app.queries.galaxy.core import Stage
from shockball_desktop.app.queries.galaxy.views import FriendlyView
from shockball_desktop.domain.links import FriendlyLink, Page, PlanetLink
from shockball_desktop.domain.realms import Foe
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.text.formats import listed, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.galaxy.core.core_eye import CoreEye
from shockball_desktop.ui.galaxy.wording import by_day
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    disable_for,
    fact,
    label,
    linked,
    note,
    panel,
    refill,
    row,
)
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor

_APPROACHES = {
    Foe.OUTER_WARD: Phrase(
        "The stars crowd together, and the last beacon falls behind. Ahead hangs a wall, as wide as a solar system, "
        "with one arena set in it like a door."
    ),
    Foe.INNER_WARD: Phrase(
        "Beyond the wall, the wrecks of other ships drift in tidy rows. Each has a final score cut into its hull. "
        "Something very fast is coming to meet you."
    ),
    Foe.CORE: Phrase(
        "There are no stars now, only the ring of fire. A million machines sit in the stands without a sound. They "
        "have been keeping your seats for a long time."
    ),
}


def _stage(stage: Stage) -> QWidget:
    figure = (
        tr("Beaten")
        if stage.beaten
        else ""
        if stage.chance is None
        else tr("{chance} to win", chance=words.chance(stage.chance))
    )
    about = tr("Skill {skill:.0f}, {formation}", skill=stage.skill, formation=stage.formation.label)
    lines = label(stage.foe.label, "strong"), note(about), label(figure, "good" if stage.beaten else "lead")
    return panel(column(*lines, gap=2, margin=10), "inset")


class CorePage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._stages, self._notes = game, row(gap=8), column(gap=4)
        self.challenge = button(tr("Challenge the Core"), self._challenge, "advance", "sword-cross")
        self.ending = button(tr("Look back on your win"), lambda: game.go(Page.ENDING), icon="trophy")
        self.barred = note()
        story = note(
            tr(
                "Machines live at the centre of the galaxy, and play the game better than anyone. Each close "
                "season, the champion of division 1 may set out to beat their two guardian teams, and then the Core "
                "itself. That is how a career is won."
            ),
            "",
        )
        tried: list[Column[FriendlyView]] = [
            columns.number(tr("Season"), lambda one: one.season, 60, tr("The season in which it was played.")),
            columns.club(game, lambda one: one.club, tr("Club")),
            Column(tr("Against"), lambda one: one.foe.label if one.foe else "", 120, colour=lambda _: "muted"),
            Column(
                tr("Score"),
                lambda one: (Phrase("{us}–{them}, pens") if one.scored == one.conceded else Phrase("{us}–{them}"))(
                    us=one.scored, them=one.conceded
                ),
                84,
                Look.CENTRED,
                tr("Click a score to watch the replay."),
                link=lambda one: FriendlyLink(one.id),
            ),
            Column(
                tr("Result"),
                lambda one: tr("Won") if one.won else tr("Lost"),
                64,
                Look.CHIP,
                colour=lambda one: "good" if one.won else "muted",
            ),
        ]
        self.tried: DataTable[FriendlyView] = DataTable(
            tr("Challengers"),
            tried,
            game.go,
            tr("Every match against the machines will be listed here."),
            ours=lambda one: game.mark_of(one.club),
        )
        self.tried.expected_rows = 5
        actions = row((self.barred, 1), self.ending, self.challenge)
        about = Card(tr("The Core"), story, self._stages, self._notes, actions)
        self.setLayout(row((CoreEye(), 2), (column(about, (Card("", (self.tried, 1)), 1), gap=12), 3), gap=12))

    def refresh(self) -> None:
        queries = self._game.queries
        rules, challenge = queries.rules.core, queries.core.challenge()
        refill(self._stages, *((_stage(one), 1) for one in challenge.stages))
        insights = tr(
            "Each insight takes {points:g} off the machines' skills when they play you. You gain them by study, by "
            "beating the Core's envoys, and by losing on a voyage.",
            points=rules.per_insight,
        )
        notes: list[Part] = [
            fact(
                tr("The prize"),
                tr(
                    "{each} for each guardian, and {prize} for the Core",
                    each=short_credits(rules.guardian_prize),
                    prize=short_credits(rules.prize),
                ),
                tr(
                    "Each guardian also frees a world, and the Core frees them all. It brings an "
                    "honour, and fame for the whole squad."
                ),
            )
        ]
        if challenge.chance is not None:
            study = button(
                tr("Study them: {cost}", cost=short_credits(rules.study_cost)), self._study, icon="microscope"
            )
            study.setAccessibleName(tr("Study the machines"))
            notes += [
                fact(
                    tr("Your chance today"),
                    words.chance(challenge.chance),
                    tr("Of winning every match, with your squad rested, your coach and your rigs."),
                ),
                fact(
                    tr("Your insights into the machines"),
                    tr("{n} of {most}", n=challenge.insight, most=rules.most_insight),
                    insights,
                ),
                row((note(challenge.cannot_study or insights), 1), disable_for(study, challenge.cannot_study)),
            ]
        refill(self._notes, *notes, *self._threats())
        next_up = next((one for one in challenge.stages if not one.beaten), challenge.stages[0])
        self.challenge.setText(
            tr("Challenge the Core") if next_up is challenge.stages[0] else tr("On to {team}", team=next_up.foe.label)
        )
        disable_for(self.challenge, challenge.refusal)
        self.barred.setText(challenge.refusal)
        self.ending.setVisible(queries.core.ending() is not None)
        self.tried.load(queries.core.challengers())

    def _threats(self) -> Iterator[Part]:
        game, galaxy = self._game, self._game.queries.galaxy
        if visit := game.queries.core.visit():
            when = by_day(
                visit.days,
                tr("You play its envoys today."),
                tr("You play its envoys tomorrow."),
                plural("You play its envoys in {n} day.", "You play its envoys in {n} days.", visit.days),
            )
            stake = tr("If you lose, it takes {planet}.", planet=galaxy.planet(visit.stake).name) if visit.stake else ""
            yield note(sentences(when, tr("Your chance: {chance}.", chance=words.chance(visit.chance)), stake), "warn")
        if taken := [anchor(one.name, PlanetLink(one.id)) for one in galaxy.marked() if one.taken]:
            yield linked(tr("It holds {worlds}.", worlds=listed(taken)), game.go, "muted")

    def _study(self) -> None:
        game, cost = self._game, int(self._game.queries.rules.core.study_cost)
        terms = tr(
            "Your workshops take a fallen machine apart, and you gain one insight. You can do this once a season."
        )
        study = partial(game.attempt, game.commands.study_machines, tr("You have gained an insight."))
        ask_to_spend(self, tr("Study the machines?"), terms, CashNote(game).count(cost), tr("Study"), study)

    def _challenge(self) -> None:
        game = self._game
        if game.today.challenging:
            self._play()
            return
        stage = next(one for one in game.queries.core.challenge().stages if not one.beaten)
        counter = next((one for one in Formation if one.counters is stage.formation), None)
        report = sentences(
            tr("They play a {formation}.", formation=stage.formation.label),
            tr("A {formation} has the edge over that.", formation=counter.label) if counter else "",
            tr("With the team as you have it now, your chance is {chance}.", chance=words.chance(stage.chance or 0.0)),
            tr("You can change it first, in Tactics. A defeat ends this year's voyage."),
        )
        dialog(
            self,
            stage.foe.label,
            note(_APPROACHES[stage.foe](), "prose"),
            note(report, ""),
            confirm=(tr("Play them"), self._play),
        )

    def _play(self) -> None:
        game = self._game
        if game.today.challenging or game.attempt(game.commands.challenge_core):
            game.attempt(lambda: game.watched.emit(waiting_match(game.career)))
