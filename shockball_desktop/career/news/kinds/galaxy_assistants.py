"""What a club's assistants did in the galaxy, and why."""

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.news.fields import (
    ClubId,
    ModuleName,
    Money,
    PlanetId,
)
from shockball_desktop.career.news.happening import Viewpoint, Words
from shockball_desktop.career.news.kinds.assistants import AssistantReport
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Count, Few, Name, Share
from shockball_desktop.domain.realms import Development
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, plural, tr

_ORDERS = {
    Assignment.SCOUT: (
        Phrase("{agent} will scout"),
        Phrase("I set {agent} to scout, because it brings a better graduate, and sharper reports on free agents."),
    ),
    Assignment.SPY: (
        Phrase("{agent} will spy"),
        Phrase("I set {agent} to spy, because we can then counter our opponents' rigs."),
    ),
    Assignment.STIR: (
        Phrase("{agent} will stir"),
        Phrase("I set {agent} to stir, because {planet} is the likeliest rival's world to come over."),
    ),
    Assignment.HOUND: (
        Phrase("{agent} will hound"),
        Phrase("I set {agent} to hound, because {rival} have the best coach that we face."),
    ),
    Assignment.GUARD: (
        Phrase("{agent} will guard"),
        Phrase("I set {agent} to guard, because it keeps our rigs and our coach from rivals."),
    ),
}


class AgentAssigned(AssistantReport):
    agent: Name
    assignment: Assignment
    by: Area
    """Any of three assistants can give him an order."""
    planet: PlanetId | None = None
    rival: ClubId | None = None
    area = Area.SCOUTING
    page = Page.AGENT

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        title, body = (phrase(**values) for phrase in _ORDERS[self.assignment])
        if self.by is Area.DEFENCE:
            body = tr("I set {agent} to guard, because a rival's agent is working against us.", **values)
        return Words(self.by.assistant, title, body)


class ResearchBegun(AssistantReport):
    module: ModuleName
    cost: Money
    area = Area.MONEY
    page = Page.RIGS

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("I spent {cost_short} on {module}, the weakest of the modules that we need most.", **values)
        return self._letter(tr("Researching {module}", **values), body)


class StewardsSent(AssistantReport):
    planet: PlanetId
    discord: Few
    area = Area.DEFENCE

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "Discord on {planet} has reached {discord}. I will send a steward each week until it falls.", **values
        )
        return self._letter(tr("Stewards for {planet}", **values), body)


class ArenaChallenged(AssistantReport):
    planet: PlanetId
    fee: Money
    area = Area.DEFENCE

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "I paid {fee:,} to challenge for an arena of {planet}. No wave can land unless they hold every one.",
            **values,
        )
        return self._letter(tr("A challenge at {planet}", **values), body)


class PlanetSought(AssistantReport):
    """By an expedition, a tour or a deal."""

    planet: PlanetId
    way: Way
    seller: ClubId | None
    size: Count
    chance: Share
    cost: Money
    gain: Money
    seasons: Few
    area = Area.EXPANSION

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        if self.way is Way.SETTLE:
            did = plural(
                "I sent an expedition of {n} module to {planet} for {cost_short}.",
                "I sent an expedition of {n} modules to {planet} for {cost_short}.",
                self.size,
                **values,
            )
        elif self.way is Way.TOUR:
            did = plural(
                "I sent {n} promoter to tour {planet}, with a chance of {chance:.0%}, for {cost_short}.",
                "I sent {n} promoters to tour {planet}, with a chance of {chance:.0%}, for {cost_short}.",
                self.size,
                **values,
            )
        else:
            did = tr("I bought {planet} from {seller} for {cost_short}.", **values)
        hope = plural(
            "In {n} season I expect that to leave us {gain_short} better off.",
            "In {n} seasons I expect that to leave us {gain_short} better off.",
            self.seasons,
            **values,
        )
        area = Area.DEALS if self.way is Way.DEAL else self.area
        return Words(area.assistant, tr("A move for {planet}", **values), sentences(did, hope))


class PlanetSold(AssistantReport):
    planet: PlanetId
    buyer: ClubId
    price: Money
    area = Area.DEALS

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr("{buyer} paid {price_short} for {planet}, which is more than it would have earned us.", **values)
        return self._letter(tr("{planet} sold", **values), body)


class PlanetGivenUp(AssistantReport):
    planet: PlanetId
    loss: Money
    area = Area.EXPANSION

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        return self._letter(
            tr("{planet} given up", **values),
            tr("{planet} was costing us {loss_short} a season more than it paid.", **values),
        )


class BuildingRaised(AssistantReport):
    planet: PlanetId
    building: Development
    cost: Money
    area = Area.EXPANSION

    def words(self, view: Viewpoint) -> Words:
        values = view.values
        body = tr(
            "I spent {cost_short} on it, because nothing else that we could build would repay us as well.", **values
        )
        return self._letter(tr("Begun on {planet}: {building}", **values), body)
