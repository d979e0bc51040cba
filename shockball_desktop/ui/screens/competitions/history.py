"""Honours, awards, records and the hall of fame."""

from shockball_desktop.app.queries.competitions.history import FamousPlayer, HonourView, RecordEntry
from shockball_desktop.app.queries.competitions.views import AwardView
from shockball_desktop.app.vocabulary import CUP
from shockball_desktop.text.translate import tr, tr_in
from shockball_desktop.ui.collation import by_name
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.kit import Card
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import Tabs


def _standing(player: FamousPlayer) -> str:
    if player.retired:
        return tr("Entered in season {season}", season=player.retired)
    short = player.fame_needed
    return tr("Needs {fame} more fame", fame=short) if short > 0 else tr("Enters when he retires")


class HistoryScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        season = columns.counted(tr("Season"), "season", "", 64)
        won: Column[HonourView] = Column(
            tr("Competition"),
            lambda one: (
                tr("Division {number}", number=one.division)
                if one.division
                else tr("Cup")
                if one.competition == CUP
                else tr("Beat the Core")
            ),
        )
        self.honours: DataTable[HonourView] = DataTable(
            tr("Honours"),
            [season, won, columns.club(game, lambda one: one.club, tr("Winner"))],
            game.go,
            tr("Champions and cup winners will be listed here when the first season ends."),
            ours=lambda one: game.mark_of(one.club),
        )
        given: list[Column[AwardView]] = [
            season,
            columns.counted(tr("Div"), "division", tr("Division")),
            Column(tr("Award"), lambda one: one.name.label),
            columns.player(game, lambda one: game.player(one.player)),
            columns.club(game, lambda one: one.club),
            Column(tr("For"), lambda one: one.figure),
        ]
        self.awards: DataTable[AwardView] = DataTable(
            tr("Awards"),
            given,
            game.go,
            tr("Awards are given after each season's cup final."),
            ours=lambda one: game.mark_of(one.club),
        )
        best: list[Column[RecordEntry]] = [
            Column(tr_in("the best so far", "Record"), lambda one: one.name),
            Column(tr("Held by"), lambda one: one.holder, 520, link=lambda one: one.link),
            season,
        ]
        self.records: DataTable[RecordEntry] = DataTable(
            tr("Records"), best, game.go, tr("The record book opens with the first match.")
        )
        who: list[Column[FamousPlayer]] = columns.who(game)
        famous: list[Column[FamousPlayer]] = [
            *who[:2],
            Column(tr("Standing"), _standing, 190, colour=lambda one: "warn" if one.retired else "muted"),
            columns.counted(tr("Matches"), "games", tr("In his whole career."), 72),
            columns.counted(tr("Goals"), "goals", tr("In his whole career."), 64),
            columns.counted(
                tr("Fame"),
                "fame",
                tr("Earned by matches, goals, titles and awards; most of all in the top division."),
                64,
            ),
        ]
        self.hall: DataTable[FamousPlayer] = DataTable(
            tr("Hall of fame"),
            famous,
            game.go,
            tr(
                "Players who retire with a fame of {fame:g} enter the hall. The nearest to it will be listed here.",
                fame=game.queries.rules.fame.hall,
            ),
        )
        self.records.expected_rows = 9
        for table, icon in (
            (self.honours, "trophy"),
            (self.awards, "medal"),
            (self.records, "book-open-variant"),
            (self.hall, "star-circle"),
        ):
            table.symbol = icon
        self.tabs = Tabs(
            honours=(tr("Honours"), self.honours),
            awards=(tr("Awards"), self.awards),
            records=(tr("Records"), self.records),
            hall=(tr("Hall of fame"), self.hall),
        )
        self.arrange(tr("History"), (Card("", (self.tabs, 1)), 1))

    def refresh(self) -> None:
        history = self.game.queries.history
        self.honours.load(history.honours())
        self.awards.load(history.awards())
        self.records.load(by_name(history.records()))
        self.hall.load(history.hall_of_fame())
