"""Your planets and their money, what they give you, and what is under way."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.galaxy.planets import OwnPlanet
from shockball_desktop.app.queries.galaxy.views import PlanetView
from shockball_desktop.app.vocabulary import Assignment
from shockball_desktop.domain.realms import SKILL_PERKS, Perk
from shockball_desktop.text.formats import number, sentences, short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.galaxy.tables import planet_column
from shockball_desktop.ui.galaxy.teaching_card import teaching_lines
from shockball_desktop.ui.galaxy.wording import (
    buildings_label,
    by_day,
    discord_colour,
    gift_effect,
    region_effect,
    speciality,
    tour_progress,
    wonder_effect,
    works_progress,
)
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.kit import Card, Part, column, note, refill, row, tile
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import people

_Venture = tuple[PlanetView, str]


class PlanetsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._tiles = game, row(gap=12)
        rules = game.queries.rules
        held: list[Column[OwnPlanet]] = [
            planet_column(lambda one: one.planet),
            Column(
                tr("Good for"),
                lambda one: speciality(rules, one.planet),
                detail=lambda one: (
                    wonder_effect(rules, one.planet.wonder) if one.planet.wonder else gift_effect(rules, one.planet)
                ),
                colour=lambda one: "warn" if one.planet.wonder else "muted",
            ),
            Column(
                tr("Built"),
                lambda one: one.planet.slots_used,
                48,
                Look.CENTRED,
                tr("Its buildings, of those that it has room for."),
                lambda one: f"{one.planet.slots_used}/{one.planet.slots}" if one.planet.slots else "",
                detail=lambda one: buildings_label(one.planet) or tr("Nothing is built there."),
            ),
            Column(
                tr("Followers"),
                lambda one: one.following,
                110,
                Look.NUMBER,
                tr("Of all its people."),
                lambda one: f"{people(one.following)} / {people(one.planet.population)}",
            ),
            Column(
                tr("Discord"),
                lambda one: one.planet.discord,
                64,
                Look.BAR,
                tr(
                    "At {revolt} it pays nothing, and at {defection} it changes club.",
                    revolt=rules.discord.revolt,
                    defection=rules.discord.defection,
                ),
                colour=lambda one: discord_colour(rules, one.planet.discord),
            ),
            columns.money(tr("Pays"), lambda one: int(one.pays), tr("A season."), 56),
            columns.money(
                tr("Upkeep"),
                lambda one: None if one.upkeep is None else int(one.upkeep),
                tr("A season. It grows with distance and with your number of colonies."),
                68,
            ),
        ]
        self.held: DataTable[OwnPlanet] = DataTable(tr("Your worlds"), held, game.go, key=lambda one: one.planet.id)
        under_way: list[Column[_Venture]] = [
            planet_column(lambda one: one[0]),
            Column(tr("Progress"), lambda one: one[1], detail=lambda one: one[1]),
        ]
        self.ventures: DataTable[_Venture] = DataTable(
            tr("Under way"),
            under_way,
            game.go,
            tr("Your expeditions, tours and building work will be listed here."),
        )
        self.held.expected_rows, self.ventures.expected_rows, self.ventures.symbol = 5, 3, "rocket-launch"
        self.perks = Card(tr("What your worlds give you"))
        ours = column((Card("", (self.held, 1)), 3), (Card(tr("Under way"), (self.ventures, 1)), 2), gap=12)
        self.setLayout(column(self._tiles, (row((ours, 3), (self.perks, 2), gap=12), 1), gap=12))

    def refresh(self) -> None:
        queries = self._game.queries
        ours, had = queries.planets.holdings(), [one.perk for one in queries.realms.perks()]
        refill(
            self._tiles,
            tile(
                tr("Worlds pay"),
                short_credits(ours.income),
                tr("a season, with sponsors") if Perk.SPONSORS in had else tr("a season, at today's followings"),
                tr("Paid weekly. A world in revolt pays nothing."),
            ),
            tile(
                tr("Their upkeep"),
                short_credits(ours.upkeep),
                tr("a season"),
                tr("It grows with distance, and each colony makes the others dearer."),
            ),
            tile(
                tr("Staff ready"),
                number(ours.staff),
                tr(
                    "{pace:.1f} more a week, up to {room}",
                    pace=ours.staff_a_week,
                    room=ours.most_staff,
                ),
                tr("The academy trains them, for expeditions and as promoters and stewards."),
            ),
            tile(
                tr("New scholars"),
                number(ours.scholar_overall, ".0f"),
                tr("their mean overall"),
                tr("Cradles and academies raise it, and some scholars have the skill that their world breeds."),
            ),
        )
        self.perks.show_only(*self._perks())
        self.held.load(ours.planets)
        self.ventures.load([(queries.galaxy.planet(planet), text) for planet, text in self._under_way()])

    def _perks(self) -> list[Part]:
        realms = self._game.queries.realms
        led = [
            tr(
                "You lead {region}, which gives this: {benefits}.",
                region=one.region.label,
                benefits=region_effect(self._game.queries.rules, one.region),
            )
            for one in realms.regions()
            if one.needed == 0
        ]
        perks = [
            tr("{perk} (the most)", perk=one.perk.describe(one.amount))
            if one.at_limit
            else one.perk.describe(one.amount)
            for one in realms.perks()
            if one.perk not in SKILL_PERKS
        ]
        return [
            *teaching_lines(self._game),
            *([note(" · ".join(perks), "good")] if perks else []),
            *([note(sentences(*led), "")] if led else []),
            None,
        ]

    def _under_way(self) -> Iterator[tuple[int, str]]:
        queries, club = self._game.queries, self._game.today.club
        orders = queries.staff.agent().orders
        if orders.assignment is Assignment.STIR and (target := orders.target):
            discord = int(queries.galaxy.planet(target).discord)
            yield target, tr("Your agent is stirring it. Its discord is {level}.", level=discord)
        for sent in queries.galaxy.expeditions():
            if sent.club == club:
                today, tomorrow = tr("An expedition arrives today"), tr("An expedition arrives tomorrow")
                later = plural("An expedition arrives in {n} day", "An expedition arrives in {n} days", sent.days)
                yield sent.planet, by_day(sent.days, today, tomorrow, later)
        for tour in queries.galaxy.tours():
            if tour.club == club:
                yield tour.planet, tour_progress(queries.rules, tour)
            elif tour.holder == club:
                who = tr("{club} are touring it.", club=queries.club(tour.club).name)
                yield tour.planet, f"{who} {tour_progress(queries.rules, tour)}"
        for one in queries.planets.holdings().planets:
            if one.planet.rising:
                yield one.planet.id, works_progress(one.planet)
