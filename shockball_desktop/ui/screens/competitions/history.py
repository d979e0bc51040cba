"""Honours, awards, records and the hall of fame."""

from heapq import nlargest
from math import ceil

from shockball_desktop.app.queries.news import RecordEntry, records
from shockball_desktop.career.history import Award, Honour
from shockball_desktop.career.state import CUP
from shockball_desktop.domain.player import Player
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.collation import by_name
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.screens.base import Screen, Tabs
from shockball_desktop.ui.widgets.kit import Card
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import old_link

_CONTENDERS = 20


def _standing(player: Player) -> str:
    if player.retired:
        return tr("Entered in season {season}", season=player.retired)
    short = ceil(RULES.fame.hall - player.fame)
    return tr("Needs {fame} more fame", fame=short) if short > 0 else tr("Enters when he retires")


class HistoryScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        season = columns.counted("Season", "season", "", 64)
        won: Column[Honour] = Column(
            tr("Competition"),
            lambda one: (
                tr("Division {number}", number=one.division)
                if one.division
                else tr("Cup" if one.competition == CUP else "Beat the Core")
            ),
        )
        self.honours: DataTable[Honour] = DataTable(
            tr("Honours"),
            [season, won, columns.club(game, lambda one: one.club, "Winner")],
            game.go,
            tr("Champions and cup winners will be listed here when the first season ends."),
            ours=lambda one: game.mark_of(one.club),
        )
        given: list[Column[Award]] = [
            season,
            columns.counted("Div", "division", "Division"),
            Column(tr("Award"), lambda one: one.name.label),
            columns.player(game, lambda one: game.career.player(one.player)),
            columns.club(game, lambda one: one.club),
            Column(tr("For"), lambda one: one.figure),
        ]
        self.awards: DataTable[Award] = DataTable(
            tr("Awards"),
            given,
            game.go,
            tr("Awards are given after each season's cup final."),
            ours=lambda one: game.mark_of(one.club),
        )
        best: list[Column[RecordEntry]] = [
            Column(tr("Record"), lambda one: one.name),
            Column(tr("Held by"), lambda one: one.holder, 520, link=lambda one: old_link(one.link)),
            season,
        ]
        self.records: DataTable[RecordEntry] = DataTable(
            tr("Records"), best, game.go, tr("The record book opens with the first match.")
        )
        famous: list[Column[Player]] = [
            *columns.who(game)[:2],
            Column(tr("Standing"), _standing, 190, colour=lambda one: "warn" if one.retired else "muted"),
            columns.counted("Matches", "games", "In his whole career.", 72),
            columns.counted("Goals", "goals", "In his whole career.", 64),
            columns.counted(
                "Fame", "fame", "Earned by matches, goals, titles and awards; most of all in the top division.", 64
            ),
        ]
        self.hall: DataTable[Player] = DataTable(
            tr("Hall of fame"),
            famous,
            game.go,
            tr(
                "Players who retire with a fame of {fame:g} enter the hall. The nearest to it will be listed here.",
                fame=RULES.fame.hall,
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
        archive = self.game.career.archive
        self.honours.load(archive.honours())
        self.awards.load(archive.awards())
        self.records.load(by_name(records(self.game.career)))
        playing = [one for one in self.game.world.players.values() if one.fame]
        self.hall.load(archive.most_famous(RULES.fame.hall) + nlargest(_CONTENDERS, playing, key=lambda one: one.fame))
