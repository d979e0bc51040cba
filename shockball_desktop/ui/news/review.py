"""The review of a season, which can be saved as a picture."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFileDialog, QWidget

from shockball_desktop.app.queries.people.dilemmas import DilemmaView
from shockball_desktop.app.queries.season_story import Chapter, SeasonStory
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.links import ClubLink, PlayerLink
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.news.front_page import short_item
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.people.managers import record_text
from shockball_desktop.ui.widgets.chart import Trend, place_chart
from shockball_desktop.ui.widgets.dialogs import complain
from shockball_desktop.ui.widgets.kit import (
    Part,
    button,
    column,
    disable_for,
    label,
    linked,
    note,
    panel,
    picture,
    refill,
    row,
    scrolling,
    titled,
)
from shockball_desktop.ui.widgets.showcase import symbol
from shockball_desktop.ui.widgets.tabs import SeasonPicker

_DECISIONS = 6


class ReviewPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        self.keep = button(tr("Save as a picture…"), self._save, icon="image")
        self._shown: SeasonStory | None = None
        self._story = column(gap=16, margin=16)
        self._sheet = panel(self._story, "card")
        self.setLayout(column(row(self.season, None, self.keep), (scrolling(self._sheet), 1)))

    def refresh(self) -> None:
        self.season.catch_up(self._game.today.season)
        story = self._game.queries.news.review(self.season.value)
        if story and story == self._shown:
            return
        self._shown = story
        disable_for(self.keep, "" if story else tr("You had no club in that season."))
        refill(
            self._story, *self._parts(story) if story else [note(tr("You had no club in that season."), "lead")], None
        )

    def _parts(self, story: SeasonStory) -> list[Part]:
        game, line = self._game, story.standing
        figures = profile.figure_row(
            [
                (tr("Record"), record_text(line.won, line.drawn, line.lost), tr("League matches won, drawn and lost.")),
                (tr("Goals"), f"{line.scored}–{line.conceded}", tr("Scored and conceded in the league.")),
                (tr("Points"), str(line.points), ""),
            ]
        )
        title = column(
            None,
            label(tr("Season {season}", season=story.season), "heading"),
            label(story.headline, "title", wrap=True),
            None,
            gap=2,
        )
        chart = place_chart()
        chart.show_series(Trend("", story.places))
        chart.setFixedHeight(180)
        left: list[Part] = [self._chapter(one) for one in story.chapters]
        right: list[Part] = [chart]
        if story.headlines:
            right.append(titled(tr("The headlines"), column(*(short_item(game, one) for one in story.headlines))))
        if story.decisions:
            right.append(titled(tr("What you decided"), column(*map(self._decision, _weightiest(story.decisions)))))
        return [
            row(picture(game.crest(story.club, 72)), (title, 1), figures, gap=16),
            note(story.story, "prose"),
            row((column(*left, None, gap=12), 1), (column(*right, None, gap=12), 1), gap=32),
        ]

    def _chapter(self, chapter: Chapter) -> Part:
        game = self._game
        match next(iter(chapter.links), None):
            case PlayerLink(player):
                face = game.player_face(game.player(player), 44)
            case ClubLink(club):
                face = game.crest(club, 44)
            case _:
                face = symbol("telescope")(44)
        text = linked(words.with_links(chapter.text, game.names_in(chapter.links)), game.go)
        return row(column(picture(face), None), (column(label(chapter.title, "heading"), text, None, gap=2), 1), gap=12)

    def _decision(self, dilemma: DilemmaView) -> Part:
        answer = dilemma.answers[dilemma.chosen].text if dilemma.chosen is not None else ""
        said = tr("“{title}”. The answer was “{answer}”.", title=dilemma.title, answer=answer)
        return column(note(said), note(dilemma.result, ""), gap=1)

    def _save(self) -> None:
        path, _ = QFileDialog.getSaveFileName(
            self, tr("Save the review"), f"season-{self.season.value}.png", tr("PNG pictures (*.png)")
        )
        if path and not self._sheet.grab().save(path, "PNG"):
            complain(self, Refusal(tr("{file} could not be written.", file=path), tr("Choose another folder.")))


def _weightiest(decisions: Sequence[DilemmaView]) -> list[DilemmaView]:
    """Those of a chain, and then those that changed most, in the order that they came."""

    def weight(one: DilemmaView) -> tuple[bool, int]:
        return bool(one.earlier) or one.befell, len(one.answers[one.chosen].effects) if one.chosen is not None else 0

    return sorted(sorted(decisions, key=weight, reverse=True)[:_DECISIONS], key=lambda one: one.id)
