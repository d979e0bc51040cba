"""The map, with search, the ranked list and the chosen world beside it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from PySide6.QtWidgets import QStackedWidget, QWidget

from shockball_desktop.career.ai import expansion
from shockball_desktop.career.ai.expansion import Opening
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.domain.club import Club
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.collation import searchable
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.map.overlay import place_of
from shockball_desktop.ui.galaxy.map.star_field import GalaxyMap
from shockball_desktop.ui.galaxy.world_panel import WorldPanel
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    column,
    disable_for,
    field,
    label,
    note,
    panel,
    row,
    scrolling,
)
from shockball_desktop.ui.widgets.table import DataTable

WAY_COLOURS = {Way.HOME: "accent", Way.SETTLE: "good", Way.TOUR: "wing", Way.REVOLT: "bad", Way.DEAL: "guard"}
_RANKED, _FOUND = 8, 40
_Hit = tuple[str, str, int]
"""A name, what it is, and what the map's `picked` would say of it."""


class MapPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._chosen = game, 0
        self.map = GalaxyMap(game)
        self.map.picked.connect(self.choose)
        self.search = field(tr("Find a star, a world or a club"), placeholder=tr("Find a star, a world or a club"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._seek)
        self.search.returnPressed.connect(lambda: self._follow(next(iter(self.hits.rows), None)))
        found: list[Column[_Hit]] = [
            Column(tr("Name"), lambda hit: hit[0], link=lambda hit: hit[0]),
            Column(tr("What"), lambda hit: hit[1], colour=lambda _: "muted"),
        ]
        self.hits: DataTable[_Hit] = DataTable(
            tr("Found"),
            found,
            lambda _: self._follow(self.hits.current),
            tr("Nothing has that in its name."),
        )
        self.ranked: DataTable[Opening] = DataTable(
            tr("Worth acting on"),
            self._ranked_columns(),
            lambda link: self.visit(int(link)),
            key=lambda one: one.planet.id,
        )
        self.ranked.picked.connect(lambda: self.visit(self.ranked.current.planet.id) if self.ranked.current else None)
        self.ranked.symbol, self.ranked.expected_rows = "telescope", _RANKED
        self.summary, self.empty = note(), note(kind="")
        self.world = WorldPanel(game)
        self.orbit: Picker[int] = Picker(tr("Planet of this system"), [], self.choose)
        self.orbit.setSizeAdjustPolicy(self.orbit.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        back = button("", lambda: self.choose(0), "flat", "arrow-left", tr("Back to the list"))
        closer = button("", self._show_system, "flat", "orbit", tr("Zoom to its system"))
        self._sides = QStackedWidget()
        self.powers: DataTable[Club] = DataTable(
            tr("Largest territories"),
            self._power_columns(),
            lambda link: self.visit(int(link)),
            ours=lambda club: game.mark_of(club.id),
        )
        self.powers.row_heights = self.ranked.row_heights = (30, 40)
        self._lists = column(
            label(tr("Worth acting on"), "heading"),
            self.ranked,
            label(tr("Largest territories"), "heading"),
            self.powers,
            self.empty,
            self.summary,
        )
        self._list = panel(self._lists)
        self._detail = panel(column(row(back, (self.orbit, 1), closer, gap=4), (scrolling(self.world), 1)))
        for side in (self._list, self._detail, self.hits):
            self._sides.addWidget(side)
        self.home = button("", self.map.show_home, icon="home-map-marker", tip=tr("Your home world"))
        self.tools = panel(
            row(
                Segments([(False, tr("Territories")), (True, tr("Discord"))], self.map.show_discord),
                button("", lambda: self.map.zoom_by(-2), icon="minus", tip=tr("Zoom out")),
                button("", lambda: self.map.zoom_by(2), icon="plus", tip=tr("Zoom in")),
                button("", self.map.show_whole, icon="fit-to-screen", tip=tr("The whole galaxy")),
                self.home,
                gap=4,
            )
        )
        self.map.setLayout(column(row(None, self.tools), None, margin=8))
        side = Card("", self.search, (self._sides, 1), width=352)
        side.layout().setContentsMargins(12, 12, 8, 12)  # type: ignore[union-attr]
        self.setLayout(row((self.map, 1), side, gap=12))

    def refresh(self) -> None:
        world, club = self._game.world, self._game.club
        self.map.refresh()
        disable_for(self.home, "" if world.followed else tr("You have no club."))
        planet = holdings.find_planet(world, self._chosen) if self._chosen > 0 else None
        self.map.chosen = planet
        if self.search.text().strip():
            self._sides.setCurrentWidget(self.hits)
        elif planet:
            system = [holdings.find_planet(world, number) for number in world.galaxy.star_map.system(planet.star)]
            self.orbit.offer([(one.id, f"{one.name} · {tr(one.biosphere)}") for one in system], planet.id)
            self.world.show_world(planet)
            self._sides.setCurrentWidget(self._detail)
        else:
            self.ranked.select(lambda _: False)
            self.ranked.empty = tr(
                "No more worlds would pay for their upkeep. They pay better in a higher division."
                if club
                else "Only a club's owner can win worlds."
            )
            self.ranked.load(expansion.openings(world, club, _RANKED) if club else [])
            self.powers.load(sorted(world.clubs.values(), key=lambda one: -len(world.colonies[one.id])))
            # The territories take the room that a short list leaves.
            rows = max(3, len(self.ranked.rows)) + 1
            self._lists.setStretchFactor(self.ranked, rows)
            self._lists.setStretchFactor(self.powers, _RANKED + 5 - rows)
            self.empty.setText(
                tr("{star} has no planets.", star=world.galaxy.star_map.name(-1 - self._chosen)) if self._chosen else ""
            )
            self.empty.setVisible(bool(self._chosen))
            self.summary.setText(
                tr(
                    "Staff ready: {staff}. Colonies: {count}. Drag to pan, wheel to zoom, and click any star.",
                    staff=int(world.backrooms[club.id].staff),
                    count=len(world.colonies[club.id]),
                )
                if club
                else tr("Drag to pan, wheel to zoom, and click any star.")
            )
            self._sides.setCurrentWidget(self._list)

    def keep_choices(self) -> Callable[[], None]:
        chosen, sought, view = self._chosen, self.search.text(), self.map.view

        def restore() -> None:
            self._chosen = chosen
            self.search.setText(sought)
            self.map.look(view.centre, view.scale)

        return restore

    def choose(self, number: int) -> None:
        self._chosen = number
        self.search.clear()
        self.refresh()

    def visit(self, number: int) -> None:
        """Choose a world, and bring it into view."""
        planet = holdings.find_planet(self._game.world, number)
        way = next((one.way for one in self.ranked.rows if one.planet.id == number), None)
        if way in self.world.way.buttons:
            self.world.way.choose(way)
        self.choose(number)
        self.map.fly_to(place_of(planet), max(self.map.view.scale, 3.2 * self.map.view.whole))

    def _show_system(self) -> None:
        if self.map.chosen:
            self.map.fly_to(place_of(self.map.chosen), self.map.view.closest)

    def _seek(self, text: str) -> None:
        world, sought = self._game.world, searchable(text).strip()
        if sought:

            def whose(planet: Planet) -> str:
                return world.clubs[planet.holder].name if planet.holder else ""

            held = [(one.name, whose(one), one.id) for one in world.planets.values() if one.holder]
            hits = [hit for hit in held if sought in searchable(hit[0]) or sought in searchable(hit[1])]
            star_map, stem = world.galaxy.star_map, sought.split()[0]
            stars = islice((star for star, name in enumerate(star_map.names) if stem in name.lower()), _FOUND)
            hits += [
                (
                    star_map.name(star),
                    tr("{kind} star", kind=tr(star_map.kinds[star_map.kind[star]].capitalize())),
                    -1 - star,
                )
                for star in stars
            ]
            self.hits.load(hits[:_FOUND])
        self.refresh()

    def _follow(self, hit: _Hit | None) -> None:
        if hit and hit[2] > 0:
            self.visit(hit[2])
        elif hit:
            star_map, star = self.map.view.star_map, -1 - hit[2]
            self.map.choose_star(star)
            self.map.fly_to(complex(star_map.x[star], star_map.y[star]), self.map.view.closest)

    def _ranked_columns(self) -> list[Column[Opening]]:
        gain = tr(
            "What you can expect to gain in {seasons:g} seasons, after its cost, its upkeep and its odds.",
            seasons=RULES.planners.horizon,
        )
        return [
            Column(
                tr("World"),
                lambda one: one.planet.name,
                link=lambda one: str(one.planet.id),
                picture=lambda one: globe(one.planet.id, one.planet.biosphere, 24),
            ),
            Column(tr("Way"), lambda one: tr(one.way.title()), 68, Look.CHIP, colour=lambda one: WAY_COLOURS[one.way]),
            columns.money("Gain", lambda one: int(one.gain), gain, 68, signed=True),
        ]

    def _power_columns(self) -> list[Column[Club]]:
        game = self._game
        return [
            replace(
                columns.club(game, lambda club: club.id), link=lambda club: str(game.world.backrooms[club.id].home)
            ),
            columns.number(
                "Worlds", lambda club: 1 + len(game.world.colonies[club.id]), 60, "Its home and its colonies."
            ),
        ]
