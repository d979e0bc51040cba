"""Scripted managers who play the map themselves, through the public API, and leave all else to the assistants."""

from contextlib import suppress

from benchmarks.managers import Assistants
from shockball_desktop import ShockballError
from shockball_desktop.domain.realms import Development

SPARE = 3_000_000
"""He keeps this much in hand."""


class Wide(Assistants):
    """Each week he takes the best move on the map's list. He hunts wonders, tours with his best eight, buys what is
    cheap, and keeps his agent stirring the best world that could be turned.
    """

    own_areas = ("expansion",)
    most_colonies = 99
    likes_building = 0.7
    stirring = None

    def morning(self):
        queries, today = self.queries, self.queries.today
        rumour = queries.realms.rumour()
        if rumour and not rumour.planet and rumour.days > 63 and self.is_near(rumour.region):
            self.attempt(self.commands.send_scout, "region", rumour.region)
        if today.week >= 4:
            self.make_a_move()
        self.stir()
        return 7

    def stir(self):
        ventures = self.queries.ventures
        with suppress(ShockballError):
            if self.stirring and ventures.stir(self.stirring).weeks is not None:
                self.commands.assign_agent("stir", self.stirring)
                return
        self.stirring = next((one.planet.id for one in ventures.openings() if one.way == "revolt"), None)
        if self.stirring:
            self.attempt(self.commands.assign_agent, "stir", self.stirring)

    def is_near(self, region):
        return any(one.planet.region is region for one in self.queries.planets.holdings().planets)

    def make_a_move(self):
        queries = self.queries
        realm, low = queries.planets.holdings(), queries.office.lowest_cash()
        spare = min(queries.office.budget().available, low.this_season) - SPARE
        academy = queries.facilities.buildings()[2]
        if academy.level < 3 and academy.cost <= spare / 2 and realm.staff < 6:
            self.attempt(self.commands.build, "academy")
            return
        choices = [
            one
            for one in queries.ventures.openings()
            if one.cost <= spare
            and (isinstance(one.way, Development) or one.planet.wonder or len(realm.planets) <= self.most_colonies)
        ]
        for opening in sorted(choices, key=self.liking, reverse=True):
            if self.take(opening):
                return

    def liking(self, opening):
        return opening.gain * (self.likes_building if isinstance(opening.way, Development) else 1)

    def take(self, opening):
        ventures, planet = self.queries.ventures, opening.planet.id
        if isinstance(opening.way, Development):
            return self.attempt(self.commands.develop, planet, opening.way)
        if opening.way == "settle":
            return self.attempt(self.commands.settle, planet, ventures.settle(planet).modules)
        if opening.way == "tour":
            best = [one.id for one in sorted(self.queries.team.squad(), key=lambda one: -one.overall)[:8]]
            quote = ventures.tour(planet, tourists=best)
            return quote.chance > 0.6 and self.attempt(self.commands.tour, planet, quote.promoters, tourists=best)
        if opening.way == "deal":
            return self.attempt(
                self.commands.propose, opening.planet.holder, credits=opening.cost, takes_worlds=[planet]
            )
        return False


class Tall(Wide):
    """Stops at a few colonies, and builds on them."""

    most_colonies = 7
    likes_building = 3.0


CAMPAIGNERS = (Wide, Tall)
