"""The parts of a club's page that tell of its character, its manager, its rivals and its legends."""

from html import escape

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.club.lore import ClubRecord, Legend, RivalryView
from shockball_desktop.domain.links import ClubLink
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui.founding.firsts import first_lines
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.managers import manager_parts, record_text
from shockball_desktop.ui.theme import MOOD_BANDS, grade
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import Part, column, linked, note, picture, refill, row, titled
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor

_RIVALS = 4


class ClubPeople(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._manager, self._club = column(gap=10), column(gap=12)
        self.setLayout(row((self._manager, 1), (self._club, 1), gap=32))

    def show_club(self, club: int) -> None:
        game, character = self._game, self._game.queries.lore.character(club)
        if character is None:
            refill(self._manager, note(tr("It has left the league.")), None)
            refill(self._club)
            return
        vacant = [note(tr("It is looking for a manager."), "lead")]
        refill(self._manager, *manager_parts(game, character.manager) if character.manager else vacant, None)
        rivals = [self._rival(one) for one in character.rivalries[:_RIVALS]]
        earlier = [
            note(
                tr(
                    "{name}, seasons {first} to {last}: {record}. {ending}.",
                    name=one.name,
                    first=one.from_season,
                    last=one.to_season,
                    record=record_text(one.won, one.drawn, one.lost),
                    ending=one.ending.label,
                )
            )
            for one in game.queries.managers.spells(club)
            if one.ending
        ]
        refill(
            self._club,
            titled(character.club_type.label, note(character.club_type.about, "")),
            marks.meter(
                tr("Fans' mood"), character.fan_mood, grade(character.fan_mood, *MOOD_BANDS), tr("Out of 100.")
            ),
            titled(tr("Rivals"), column(*rivals or [note(tr("It has none yet."))], gap=6)),
            *([titled(tr("Earlier managers"), column(*earlier, gap=2))] if earlier else []),
            None,
        )

    def _rival(self, rivalry: RivalryView) -> Part:
        game = self._game
        standing = tr("Their matches are derbies.") if rivalry.is_derby else tr("It is not yet hot enough for a derby.")
        name = anchor(game.club(rivalry.club).name, ClubLink(rivalry.club))
        text = f"{name}<br>{escape(sentences(rivalry.origin, standing))}"
        return row(picture(game.crest(rivalry.club, 32)), (linked(text, game.go, "muted"), 1))


class ClubLegends(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        served: list[Column[Legend]] = [
            columns.player(game, lambda one: game.player(one.player), tr("Legend")),
            columns.counted(tr("Matches"), "games", tr("For this club, since the career began."), 72),
            columns.counted(tr("Goals"), "goals", tr("For this club, since the career began."), 56),
            Column(
                tr("Seasons"),
                lambda one: one.first_season,
                76,
                Look.NUMBER,
                text=lambda one: f"{one.first_season}–{one.last_season}",
            ),
        ]
        self.legends: DataTable[Legend] = DataTable(
            tr("Legends"), served, game.go, tr("Its greatest players will be listed here."), key=lambda one: one.player
        )
        best: list[Column[ClubRecord]] = [
            Column(tr_in("the best so far", "Record"), lambda one: one.name, 140),
            Column(tr("Held by"), lambda one: one.holder, link=lambda one: one.link),
        ]
        self.records: DataTable[ClubRecord] = DataTable(
            tr("Club records"), best, game.go, tr("The record book opens with the first match.")
        )
        self._firsts = column(gap=4)
        self.setLayout(row((self.legends, 1), (column(self._firsts, (self.records, 1)), 1), gap=16))

    def show_club(self, club: int) -> None:
        refill(self._firsts, *first_lines(self._game, club))
        self.legends.load(self._game.queries.lore.legends(club))
        self.records.load(self._game.queries.lore.records(club))
