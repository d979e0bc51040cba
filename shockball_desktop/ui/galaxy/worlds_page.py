"""Your worlds and their money, what is under way, and the worlds that have changed hands."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from shockball_desktop.career.galaxy import holdings, youths
from shockball_desktop.career.galaxy.state import Conquest
from shockball_desktop.domain.club import Facility
from shockball_desktop.galaxy.planets import Planet, Way, in_revolt
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.map_page import WAY_COLOURS
from shockball_desktop.ui.galaxy.world_panel import discord_colour, tour_progress
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import Card, column, refill, row, tile
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import days_ahead, people

T = TypeVar("T")
_Venture = tuple[Planet, str]


def world_column(which: Callable[[T], Planet]) -> Column[T]:
    return Column(
        tr("World"),
        lambda one: which(one).name,
        link=lambda one: f"galaxy/{which(one).id}",
        picture=lambda one: globe(which(one).id, which(one).biosphere, 24),
    )


def _way(which: Callable[[T], Way | None]) -> Column[T]:
    return Column(
        tr("Won by"),
        lambda one: tr((which(one) or "").title()),
        72,
        Look.CHIP,
        colour=lambda one: WAY_COLOURS[which(one) or Way.HOME],
    )


class WorldsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._tiles = game, row(gap=12)

        def pays(one: Planet) -> int:
            return 0 if in_revolt(RULES, one) else int(holdings.income(game.world, game.career.own_club(), one))

        def costs(one: Planet) -> int | None:
            return None if one.is_home else int(holdings.upkeep(game.world, game.career.own_club(), one))

        held: list[Column[Planet]] = [
            world_column(lambda one: one),
            _way(lambda one: one.won_by),
            Column(
                tr("Followers"),
                lambda one: one.following,
                110,
                Look.NUMBER,
                tr("Of all its people."),
                lambda one: f"{people(one.following)} / {people(one.population)}",
            ),
            Column(
                tr("Discord"),
                lambda one: one.discord,
                64,
                Look.BAR,
                tr("At 80 it pays nothing, and at 90 it changes club."),
                colour=lambda one: discord_colour(one.discord),
            ),
            columns.money("Pays", pays, "A season.", 56),
            columns.money("Upkeep", costs, "A season. It grows with distance and with your number of colonies.", 60),
        ]
        self.held: DataTable[Planet] = DataTable(tr("Your worlds"), held, game.go)
        under_way: list[Column[_Venture]] = [
            world_column(lambda one: one[0]),
            Column(tr("Progress"), lambda one: one[1], detail=lambda one: one[1]),
        ]
        self.ventures: DataTable[_Venture] = DataTable(
            tr("Under way"),
            under_way,
            game.go,
            tr("Your expeditions and tours, and tours against you, will be listed here."),
        )
        changes: list[Column[Conquest]] = [
            columns.counted("S", "season", "The season in which it changed hands.", 30),
            world_column(lambda one: game.world.planets[one.planet]),
            _way(lambda one: one.way),
            columns.club(game, lambda one: one.club, "To"),
        ]
        self.conquests: DataTable[Conquest] = DataTable(
            tr("Changed hands"),
            changes,
            game.go,
            tr("Each world that is won in the league will be listed here."),
            ours=lambda one: game.mark_of(one.club, one.loser),
        )
        self.held.expected_rows, self.ventures.expected_rows, self.ventures.symbol = 5, 3, "rocket-launch"
        ours = column((Card("", (self.held, 1)), 3), (Card(tr("Under way"), (self.ventures, 1)), 2), gap=12)
        self.setLayout(
            column(
                self._tiles, (row((ours, 6), (Card(tr("Changed hands"), (self.conquests, 1)), 5), gap=12), 1), gap=12
            )
        )

    def refresh(self) -> None:
        world, club = self._game.world, self._game.career.own_club()
        colonies, youth = world.colonies[club.id], youths.mean_overall(world, club, club.level(Facility.ACADEMY))
        refill(
            self._tiles,
            tile(
                tr("Worlds pay"),
                short_credits(holdings.total_income(world, club)),
                tr("a season, at today's followings"),
                tr("Paid weekly. A world in revolt pays nothing."),
            ),
            tile(
                tr("Their upkeep"),
                short_credits(holdings.total_upkeep(world, club)),
                tr("a season"),
                tr("It grows with distance, and each colony makes the others dearer."),
            ),
            tile(
                tr("Staff ready"),
                str(int(world.backrooms[club.id].staff)),
                tr(
                    "{pace:.1f} more a week, up to {room}",
                    pace=holdings.staff_pace(RULES, club),
                    room=holdings.staff_room(RULES, club),
                ),
                tr("The academy trains them, for expeditions and as promoters and stewards."),
            ),
            tile(
                tr("Graduates"),
                f"{youth:.0f}",
                tr("their mean overall"),
                tr(
                    "Each colony adds {points:g}, and has a {chance:.0%} chance of sending another youth.",
                    points=RULES.origins.per_colony,
                    chance=RULES.origins.extra,
                ),
            ),
        )
        self.held.load([holdings.home(world, club.id), *colonies])
        sent = [
            (one.planet, tr("An expedition arrives {when}", when=days_ahead(one.arrives_day - world.state.day).lower()))
            for one in world.expeditions.values()
            if one.club == club.id
        ]
        for tour in world.tours.values():
            if club.id in (tour.club, tour.holder):
                who = "" if tour.club == club.id else tr("{club} are touring it. ", club=world.clubs[tour.club].name)
                sent.append((tour.planet, who + tour_progress(tour, world.state.day)))
        self.ventures.load([(world.planets[number], text) for number, text in sent])
        self.conquests.load(self._game.career.archive.conquests())
