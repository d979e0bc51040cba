"""The Market's page of scouting: where your scouts are, and where they could go."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.market.scouting import MissionView, RegionView
from shockball_desktop.app.queries.news import Letter
from shockball_desktop.app.vocabulary import Errand
from shockball_desktop.domain.links import MessageLink, Page
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.market_actions import scout_action
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    label,
    linked,
    note,
    panel,
    picture,
    refill,
    row,
)
from shockball_desktop.ui.widgets.side_panel import ScrollingDown
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor


class ScoutingPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.scout, self.trips, self._regions = Card(tr("Your scout")), Card(tr("On the road")), column(gap=6)
        self.reports: DataTable[Letter] = DataTable(
            tr("Reports"),
            [
                Column(
                    tr("When"),
                    lambda one: one.id,
                    80,
                    text=lambda one: tr("S{season} W{week}", season=one.season, week=one.week),
                ),
                Column(tr("Report"), lambda one: one.title, link=lambda one: MessageLink(one.id)),
            ],
            game.go,
            tr("Send a scout to a player or a club from its page, or to a region from here."),
        )
        places = Card(tr("Regions"), (ScrollingDown(panel(self._regions)), 1))
        others = column(self.scout, self.trips, (Card(tr("Reports"), (self.reports, 1)), 1), gap=12)
        self.setLayout(row((places, 1), (others, 1), gap=12))

    def refresh(self) -> None:
        game, queries = self._game, self._game.queries
        self.reports.load([one for one in queries.news.letters() if one.kind in ("player_scouted", "players_scouted")])
        if game.today.club is None:
            refill(self._regions)
            for card in (self.scout, self.trips):
                card.show_only(note(tr("This is for a club's manager.")), None)
            return
        scout = next(one for one in queries.posts.holders() if one.post is StaffPost.SCOUT)
        about = column(
            linked(anchor(scout.name, Page.STAFF, "text"), game.go, "lead"), note(sentences(*scout.effects)), gap=2
        )
        self.scout.show_only(row(picture(game.staff_face(scout, 48)), (about, 1), gap=12))
        most = queries.rules.scouting.most_missions
        room = plural("His team can make {n} trip at a time.", "His team can make {n} trips at a time.", most)
        self.trips.show_only(*map(self._mission, queries.scouting.missions()), note(room), None)
        regions = queries.scouting.regions()
        odds = tr(
            "There is a {chance:.0%} chance of finding an unknown for your academy.", chance=regions[0].find_chance
        )
        refill(self._regions, note(odds, ""), *map(self._region, regions), None)

    def _mission(self, mission: MissionView) -> Part:
        game = self._game
        recall = partial(game.attempt, partial(game.commands.recall_scout, mission.errand, mission.target))
        due = plural("Reports in {n} day", "Reports in {n} days", mission.days)
        return row(
            (label(mission.name, "strong"), 1),
            label(due, "muted"),
            button(tr("Call him home"), recall, tip=tr("Nothing is refunded.")),
        )

    def _region(self, region: RegionView) -> Part:
        game = self._game
        about = sentences(
            plural(
                "{n} player from here is a stranger to you.",
                "{n} players from here are strangers to you.",
                region.strangers,
            ),
            tr("Its worlds most often breed a {role}.", role=region.breeds.label) if region.breeds else "",
        )
        name = row(
            label(region.region.label, "strong"),
            *(picture(game.crest(one, 18)) for one in region.clubs[:7]),
            None,
            gap=4,
        )
        return row(
            (column(name, note(about), gap=0), 1),
            action_button(scout_action(game, self, Errand.REGION, region.region.value)),
        )
