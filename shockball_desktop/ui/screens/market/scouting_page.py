"""The Market's page of scouting: where your scouts are, and where they could go."""

from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.market.scouting import MissionView, RegionView
from shockball_desktop.app.queries.news import Letter
from shockball_desktop.app.vocabulary import Errand
from shockball_desktop.domain.links import MessageLink, Page
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.market_actions import scout_action
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, label, linked, note, picture, refill, row
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor, sentences


class ScoutingPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.scout, self.trips, self._regions = Card(tr("Your scout")), Card(tr("On the road")), row(gap=12)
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
        lower = row(
            (column(self.scout, (self.trips, 1), gap=12), 1), (Card(tr("Reports"), (self.reports, 1)), 1), gap=12
        )
        self.setLayout(column(self._regions, (lower, 1), gap=12))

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
        refill(self._regions, *((self._region(one), 1) for one in queries.scouting.regions()))

    def _mission(self, mission: MissionView) -> Part:
        game = self._game
        recall = partial(game.attempt, partial(game.commands.recall_scout, mission.errand, mission.target))
        due = plural("Reports in {n} day", "Reports in {n} days", mission.days)
        return row(
            (label(mission.name, "strong"), 1),
            label(due, "muted"),
            button(tr("Call him home"), recall, tip=tr("Nothing is refunded.")),
        )

    def _region(self, region: RegionView) -> Card:
        game = self._game
        crests = row(*(picture(game.crest(one)) for one in region.clubs[:7]), None, gap=2)
        about = sentences(
            plural(
                "{n} player from here is a stranger to you.",
                "{n} players from here are strangers to you.",
                region.strangers,
            ),
            tr("There is a {chance:.0%} chance of finding an unknown for your academy.", chance=region.find_chance),
            tr("Its worlds most often breed a {role}.", role=region.breeds.label) if region.breeds else "",
        )
        return Card(
            region.region.label,
            crests,
            note(about),
            None,
            action_button(scout_action(game, self, Errand.REGION, region.region.value)),
        )
