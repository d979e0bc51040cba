"""Scripted managers who play the map themselves, through the public API, and leave all else to the assistants."""

from contextlib import suppress

from benchmarks.managers import Assistants
from shockball_desktop import ShockballError
from shockball_desktop.domain.realms import Development

SPARE, SPARE_STAFF = 1_000_000, 8
"""He keeps so much cash in hand, and makes stewards of any staff beyond so many."""
EARNERS = 2


class Wide(Assistants):
    """He settles two worlds that pay, and then one for each skill, whose academy he raises. With cash to spare, he
    takes any move on the map's list that would gain as much as it costs: he hunts wonders, tours, buys and stirs.
    """

    own_areas = ("expansion",)
    stirring = None

    def morning(self):
        queries, today = self.queries, self.queries.today
        rumour = queries.realms.rumour()
        if rumour and not rumour.planet and rumour.days > 63 and self.is_near(rumour.region):
            self.attempt(self.commands.send_scout, "region", rumour.region)
        if today.week >= 4:
            self.realm = queries.planets.holdings()
            self.spare = min(queries.office.budget().available, queries.office.lowest_cash().this_season) - SPARE
            self.train_more_staff() or self.earn() or self.teach() or self.make_a_move() or self.guard()
        return 7

    def is_near(self, region):
        return any(one.planet.region is region for one in self.queries.planets.holdings().planets)

    def train_more_staff(self):
        academy = self.queries.facilities.buildings()[2]
        wanted = academy.level < 3 and academy.cost <= self.spare / 2 and self.realm.staff < 6
        return wanted and self.attempt(self.commands.build, "academy")

    def earn(self):
        """His first colonies are for their money."""
        if len(self.realm.planets) > EARNERS:
            return False
        free = (one.planet for one in self.queries.ventures.openings() if one.way == "settle")
        return any(self.settle(one.id) for one in free if not one.teaches or one.population > 6000)

    def teach(self):
        return any(map(self.teach_more, sorted(self.queries.realms.teaching(), key=lambda one: one.points)))

    def teach_more(self, skill):
        if skill.site:
            return self.settle(skill.site)
        if not any(one.planet.id == skill.colony for one in self.realm.planets):
            return False
        quote = next(one for one in self.queries.ventures.buildings(skill.colony) if one.building == "academy")
        return quote.cost <= self.spare and self.attempt(self.commands.develop, skill.colony, quote.building)

    def make_a_move(self):
        listed = self.queries.ventures.openings()
        self.stir(listed)
        return any(self.take(one) for one in listed if self.is_bargain(one))

    def is_bargain(self, opening):
        return opening.cost <= min(opening.gain, self.spare / 3)

    def guard(self):
        """Spare staff go as stewards to the large academy that has fewest."""
        academies = [one for one in self.realm.planets if one.planet.built.count(Development.ACADEMY) > 1]
        if academies and self.realm.staff > SPARE_STAFF:
            weakest = min(academies, key=lambda one: one.stewards)
            self.attempt(self.commands.station, weakest.planet.id, weakest.stewards + 1)

    def stir(self, listed):
        with suppress(ShockballError):
            if self.stirring and self.queries.ventures.stir(self.stirring).weeks is not None:
                self.commands.assign_agent("stir", self.stirring)
                return
        self.stirring = next((one.planet.id for one in listed if one.way == "revolt"), None)
        if self.stirring:
            self.attempt(self.commands.assign_agent, "stir", self.stirring)

    def settle(self, planet):
        quote = self.queries.ventures.settle(planet)
        return quote.cost <= self.spare and self.attempt(self.commands.settle, planet, quote.modules)

    def take(self, opening):
        planet = opening.planet.id
        if isinstance(opening.way, Development):
            return self.attempt(self.commands.develop, planet, opening.way)
        if opening.way == "settle":
            return self.settle(planet)
        if opening.way == "tour":
            best = [one.id for one in sorted(self.queries.team.squad(), key=lambda one: -one.overall)[:8]]
            quote = self.queries.ventures.tour(planet, tourists=best)
            return quote.chance > 0.6 and self.attempt(self.commands.tour, planet, quote.promoters, tourists=best)
        if opening.way == "deal":
            return self.attempt(
                self.commands.propose, opening.planet.holder, credits=opening.cost, takes_worlds=[planet]
            )
        return False


class Tall(Wide):
    """Beyond those worlds he takes only wonders, and builds what the list suggests. He makes few enemies."""

    def make_a_move(self):
        if self.realm.staff <= SPARE_STAFF:
            return False
        return any(
            self.take(one)
            for one in self.queries.ventures.openings()
            if self.is_bargain(one) and (isinstance(one.way, Development) or one.planet.wonder)
        )


CAMPAIGNERS = (Wide, Tall)
