"""The clubs that want the user's player, and the agents who could speak for him."""

from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any

from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import ContractView, contract_view
from shockball_desktop.career.life import bargaining, farewell, purse, standing, suitors
from shockball_desktop.career.market import offers
from shockball_desktop.career.people import targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.life import AgentKind
from shockball_desktop.rules.sections.life import OwnAgentRules
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class Suitor:
    """A club, and what it would be like to play there."""

    club: int
    division: int
    """In which it plays its next league match."""
    rank: int
    """Of its squad, in its division."""
    choice: int
    places: int
    """He would be this choice in his role, which has so many places among the eight."""
    training: int
    """The level of its training ground."""
    days: int
    """That are left for an answer, today included."""
    plays_him: bool
    """Whether it is his own club, and he played in its last match."""
    contract: ContractView | None = None
    kept: int = 0
    """Of a season of it, after his agent's share."""
    patience: int = 0
    """The demands that it will still hear."""
    fee: int = 0
    loan: bool = False
    rise: int = 0
    """These three are for a club that offers no contract, but would buy or borrow him. A rise is a new price."""


@dataclass(frozen=True, slots=True)
class TermsPreview:
    refusal: str
    chance: float = 0.0
    """That the club agrees."""


@dataclass(frozen=True, slots=True)
class AgentView:
    kind: AgentKind
    name: str
    about: str
    hired: bool
    refusal: str


@dataclass(frozen=True, slots=True)
class Level:
    division: int
    clubs: int
    """That see him as one of their eight."""
    gap: float
    """The rating that he needs before one more does; or 0 if no more ever would."""


@dataclass(frozen=True, slots=True)
class Prospects:
    division: int
    """The highest in which a club sees him as one of its eight."""
    pay: int
    """What he will be paid when the season ends."""
    cannot_retire: str
    levels: tuple[Level, ...]


class SuitorQueries(Subject):
    def all(self) -> tuple[Suitor, ...]:
        world = self._world
        if not (world.as_player and world.me):
            return ()
        day, found = world.state.day, []
        for offer in sorted(
            offers.pending_offers(world, world.me), key=lambda one: (one.pledge is None, one.offered_day, -one.seasons)
        ):
            days, patience = (
                offer.offered_day + world.rules.market.own_offer_days - day,
                bargaining.talk_about(world, offer).patience,
            )
            found.append(
                _suitor(
                    world,
                    offer.club,
                    max(1, days),
                    contract=contract_view(offer),
                    kept=purse.after_cut(world, world.rules.contracts.bonus_from(offer.price)),
                    patience=patience,
                )
            )
        found += [
            _suitor(world, one.club, one.until - day + 1, fee=one.fee, loan=one.loan, rise=one.price)
            for one in world.life.approaches
        ]
        return tuple(found)

    def preview_terms(self, contract: int, price: int, seasons: int, promise: bool = False) -> TermsPreview:
        world = self._world
        try:
            offer = bargaining.open_offer(world, contract)
            bargaining.check_terms(world, offer, price, seasons, pledge := Pledge.PLACE if promise else offer.pledge)
        except Refusal as refusal:
            return TermsPreview(str(refusal))
        return TermsPreview("", bargaining.chance_of(world, offer, price, pledge))

    def agents(self) -> tuple[AgentView, ...]:
        world = self._world
        standing.playing(world)
        return tuple(
            AgentView(
                kind,
                purse.agent_name(world, kind),
                _about(rules),
                kind is world.life.agent,
                refusal_of(partial(purse.check_agent, world, kind)),
            )
            for kind, rules in world.rules.own_agents.items()
        )

    def prospects(self) -> Prospects:
        world = self._world
        pay = purse.after_cut(world, standing.playing(world).account)
        levels = []
        for division in range(1, world.state.divisions + 1):
            gaps = [suitors.shortfall(world, club) for club in world.division(division)]
            levels.append(
                Level(division, sum(gap <= 0 for gap in gaps), min((gap for gap in gaps if 0 < gap < inf), default=0.0))
            )
        cannot_retire = refusal_of(partial(farewell.check_retirement, world))
        return Prospects(suitors.best_level(world), pay, cannot_retire, tuple(levels))


def _suitor(world: World, number: int, days: int, **terms: Any) -> Suitor:
    club, me = world.clubs[number], standing.playing(world)
    rank, division = suitors.rank_at(world, club), targets.coming_division(world, club)
    return Suitor(
        number,
        division,
        targets.rank(world, club),
        rank.choice,
        rank.places,
        club.level(Facility.TRAINING),
        days,
        me.club == number and me.club_games > 0 and not me.benched,
        **terms,
    )


def _about(rules: OwnAgentRules) -> str:
    return sentences(
        tr("Clubs rate you {size:g} higher.", size=rules.contacts) if rules.contacts else "",
        tr("Sponsors pay {share:.0%} more.", share=rules.sponsors - 1) if rules.sponsors > 1 else "",
        tr("He can talk an offer up by as much as {share:.0%}.", share=rules.give),
        tr("He takes {share:.0%} of what you earn.", share=rules.cut) if rules.cut else tr("He works for nothing."),
    )
