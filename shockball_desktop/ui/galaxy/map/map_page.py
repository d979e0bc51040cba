"""The map, with search, the ranked list and the chosen planet beside it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtWidgets import QStackedWidget, QWidget

from shockball_desktop.app.queries.galaxy.realms import RegionStanding
from shockball_desktop.app.queries.galaxy.star_map import Territory
from shockball_desktop.app.queries.galaxy.ventures import OPENINGS, OpeningView
from shockball_desktop.app.vocabulary import Errand
from shockball_desktop.domain.links import Page, PlanetLink
from shockball_desktop.galaxy.labels import biosphere_label, star_label
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.galaxy.regions import place_in
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.collation import searchable
from shockball_desktop.ui.galaxy.globes import globe
from shockball_desktop.ui.galaxy.map.region_table import region_lines
from shockball_desktop.ui.galaxy.map.scene import Layer, place_of
from shockball_desktop.ui.galaxy.map.star_field import GalaxyMap
from shockball_desktop.ui.galaxy.map.time_lapse import TimeLapse
from shockball_desktop.ui.galaxy.planet.planet_panel import PlanetPanel
from shockball_desktop.ui.galaxy.wording import WAY_COLOURS, speciality, wonder_effect, wonder_name
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.market_actions import scout_action
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    Picker,
    Segments,
    button,
    column,
    disable_for,
    field,
    label,
    note,
    panel,
    refill,
    row,
)
from shockball_desktop.ui.widgets.side_panel import ScrollingDown, SidePanel
from shockball_desktop.ui.widgets.table import DataTable

_MOST_HITS = 40
_ROOM_FOR_BOTH = 720


class _Hit(NamedTuple):
    name: str
    what: str
    number: int
    """What the map's `picked` would say of it."""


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
        hits: list[Column[_Hit]] = [
            Column(tr("Name"), lambda hit: hit.name, link=lambda _: Page.MAP),
            Column(tr("What"), lambda hit: hit.what, colour=lambda _: "muted"),
        ]
        self.hits: DataTable[_Hit] = DataTable(
            tr("Found"),
            hits,
            lambda _: self._follow(self.hits.current),
            tr("Nothing has that in its name."),
        )
        self.ranked: DataTable[OpeningView] = DataTable(
            tr("Worth acting on"),
            self._ranked_columns(),
            lambda link: self.visit(link.id),
            key=lambda one: one.planet.id,
        )
        self.ranked.picked.connect(lambda: self.visit(self.ranked.current.planet.id) if self.ranked.current else None)
        self.ranked.symbol, self.ranked.expected_rows = "telescope", OPENINGS
        self.summary, self.empty = note(), note(kind="")
        self.planet = PlanetPanel(game)
        self.orbit: Picker[int] = Picker(tr("Planet of this system"), [], self.choose)
        self.orbit.setSizeAdjustPolicy(self.orbit.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        back = button("", lambda: self.choose(0), "flat", "arrow-left", tr("Back to the list"))
        closer = button("", self._show_system, "flat", "orbit", tr("Zoom to its system"))
        self._sides = QStackedWidget()
        self.powers: DataTable[Territory] = DataTable(
            tr("Largest territories"),
            self._power_columns(),
            lambda link: self.visit(link.id),
            key=lambda one: one.club,
            ours=lambda one: game.mark_of(one.club),
        )
        self.powers.row_heights = self.ranked.row_heights = (30, 40)
        self._powers_heading = label(tr("Largest territories"), "heading")
        self._rumour, self._regions = column(gap=4), column(gap=6)
        self._region_list = ScrollingDown(panel(self._regions))
        self._lists = column(
            self._rumour,
            label(tr("Worth acting on"), "heading"),
            self.ranked,
            self._powers_heading,
            self.powers,
            self.empty,
            self.summary,
        )
        self._list = panel(self._lists)
        self._detail = panel(
            column(row(back, (self.orbit, 1), closer, gap=4), (ScrollingDown(self.planet), 1), self.planet.footer)
        )
        for side in (self._list, self._detail, self.hits, self._region_list):
            self._sides.addWidget(side)
        self.home = button("", self.map.show_home, icon="home-map-marker", tip=tr("Your home world"))
        self.time_lapse = TimeLapse(game, self.map)
        layers = [
            (Layer.TERRITORIES, tr("Territories")),
            (Layer.REGIONS, tr("Regions")),
            (Layer.DISCORD, tr("Discord")),
        ]
        self.tools = panel(
            row(
                Segments(layers, self._show_layer),
                button("", self.time_lapse.play, icon="history", tip=tr("Play the map's history")),
                button("", lambda: self.map.zoom_by(-2), icon="minus", tip=tr("Zoom out")),
                button("", lambda: self.map.zoom_by(2), icon="plus", tip=tr("Zoom in")),
                button("", self.map.show_whole, icon="fit-to-screen", tip=tr("The whole galaxy")),
                self.home,
                gap=4,
            )
        )
        self.map.setLayout(column(row(None, self.tools), None, self.time_lapse, margin=8))
        side = Card("", self.search, (self._sides, 1))
        side.layout().setContentsMargins(12, 12, 8, 12)  # type: ignore[union-attr]
        self.setLayout(row((self.map, 1), SidePanel(column(side), 352), gap=12))

    def refresh(self) -> None:
        galaxy = self._game.queries.galaxy
        self.map.refresh()
        disable_for(self.home, "" if self._game.today.followed else tr("You have no club."))
        self.map.chosen = planet = galaxy.planet(self._chosen) if self._chosen > 0 else None
        if self.search.text().strip():
            self._sides.setCurrentWidget(self.hits)
        elif planet:
            system = galaxy.system(planet.star)
            self.orbit.offer([(one.id, f"{one.name} · {biosphere_label(one.biosphere)}") for one in system], planet.id)
            self.planet.show_planet(planet.id)
            self._sides.setCurrentWidget(self._detail)
        elif self.map.layer is Layer.REGIONS:
            refill(self._regions, *region_lines(self._game, self._show_region))
            self._sides.setCurrentWidget(self._region_list)
        else:
            self._fill_lists()
            self._sides.setCurrentWidget(self._list)

    def _show_layer(self, layer: Layer) -> None:
        self.map.layer = layer
        self.choose(0) if layer is Layer.REGIONS else self.refresh()

    def _show_region(self, standing: RegionStanding) -> None:
        self.map.fly_to(self.map.view.star_map.radius * place_in(standing.region), 2.6 * self.map.view.whole)

    def _rumour_parts(self) -> list[Part]:
        game, rules = self._game, self._game.queries.rules
        if (rumour := game.queries.realms.rumour()) is None:
            return []
        name = wonder_name(rules, rumour.wonder)
        parts: list[Part] = [label(f"★ {name}", "warn"), note(wonder_effect(rules, rumour.wonder))]
        if rumour.planet:
            return [*parts, button(tr("It is found. Show it"), partial(self.visit, rumour.planet), "primary")]
        where = plural(
            "Somewhere in {region}. Nearby clubs are looking, and everyone will know in {n} day.",
            "Somewhere in {region}. Nearby clubs are looking, and everyone will know in {n} days.",
            rumour.days,
            region=rumour.region.label,
        )
        send = [action_button(scout_action(game, self, Errand.REGION, rumour.region.value))] if game.today.club else []
        return [*parts, row((note(where, ""), 1), *send)]

    def _fill_lists(self) -> None:
        queries, owner = self._game.queries, self._game.today.club is not None
        self.ranked.select(lambda _: False)
        self.ranked.empty = (
            tr("No more worlds would pay for their upkeep. They pay better in a higher division.")
            if owner
            else tr("Only a club's manager can win worlds.")
        )
        self.ranked.load(queries.ventures.openings())
        self.map.suggest([one.planet for one in self.ranked.rows])
        refill(self._rumour, *self._rumour_parts())
        self.powers.load(queries.galaxy.territories())
        crowded = self.height() < _ROOM_FOR_BOTH and len(self.ranked.rows) + 3 * bool(self._rumour.count()) > OPENINGS
        for part in (self._powers_heading, self.powers):
            part.setVisible(not crowded)
        # The territories take the room that a short list leaves.
        rows = max(3, len(self.ranked.rows)) + 1
        self._lists.setStretchFactor(self.ranked, rows)
        self._lists.setStretchFactor(self.powers, OPENINGS + 5 - rows)
        star = self.map.view.star_map.name(-1 - self._chosen) if self._chosen else ""
        self.empty.setText(tr("{star} has no planets.", star=star) if star else "")
        self.empty.setVisible(bool(star))
        summary = [
            tr("Gains are over {seasons}.", seasons=words.seasons(round(queries.rules.planners.horizon)))
        ] * owner
        if owner:
            ours = queries.planets.holdings()
            summary.insert(
                0, tr("Staff ready: {staff}. Colonies: {count}.", staff=ours.staff, count=len(ours.planets) - 1)
            )
        self.summary.setText(" ".join(summary or [tr("Drag to pan, wheel to zoom, and click any star.")]))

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
        """Choose a planet, and bring it into view."""
        planet = self._game.queries.galaxy.planet(number)
        way = next((one.way for one in self.ranked.rows if one.planet.id == number), None)
        if isinstance(way, Way) and way in self.planet.way.buttons:
            self.planet.way.choose(way)
        self.choose(number)
        self.map.fly_to(place_of(planet), max(self.map.view.scale, 3.2 * self.map.view.whole))

    def _show_system(self) -> None:
        if self.map.chosen:
            self.map.fly_to(place_of(self.map.chosen), self.map.view.closest)

    def _seek(self, text: str) -> None:
        queries, sought = self._game.queries, searchable(text).strip()
        if sought:
            held = [
                _Hit(one.name, queries.club(one.holder).name, one.id) for one in queries.galaxy.held() if one.holder
            ]
            hits = [hit for hit in held if sought in searchable(hit.name) or sought in searchable(hit.what)]
            star_map, stem = self.map.view.star_map, sought.split()[0]
            stars = islice((star for star, name in enumerate(star_map.names) if stem in name.lower()), _MOST_HITS)
            hits += [_Hit(star_map.name(star), star_label(star_map.kind_of(star)), -1 - star) for star in stars]
            self.hits.load(hits[:_MOST_HITS])
        self.refresh()

    def _follow(self, hit: _Hit | None) -> None:
        if hit and hit.number > 0:
            self.visit(hit.number)
        elif hit:
            star_map, star = self.map.view.star_map, -1 - hit.number
            self.map.choose_star(star)
            self.map.fly_to(complex(star_map.x[star], star_map.y[star]), self.map.view.closest)

    def _ranked_columns(self) -> list[Column[OpeningView]]:
        gain = plural(
            "What you can expect to gain in {n} season, after its cost, its upkeep and its odds. Perks are counted "
            "at what your staff think them worth.",
            "What you can expect to gain in {n} seasons, after its cost, its upkeep and its odds. Perks are counted "
            "at what your staff think them worth.",
            round(self._game.queries.rules.planners.horizon),
        )
        return [
            Column(
                tr("World"),
                lambda one: one.planet.name,
                link=lambda one: PlanetLink(one.planet.id),
                picture=lambda one: globe(one.planet.id, one.planet.biosphere, 24),
                detail=lambda one: speciality(self._game.queries.rules, one.planet) or one.planet.name,
                colour=lambda one: "warn" if one.planet.wonder else "text",
            ),
            Column(tr("Move"), lambda one: one.way.label, 84, Look.CHIP, colour=lambda one: WAY_COLOURS[one.way]),
            columns.money(tr("Gain"), lambda one: one.gain, gain, 68, signed=True),
        ]

    def _power_columns(self) -> list[Column[Territory]]:
        return [
            replace(columns.club(self._game, lambda one: one.club), link=lambda one: PlanetLink(one.home)),
            columns.number(tr("Worlds"), lambda one: one.planets, 60, tr("Its home and its colonies.")),
        ]
