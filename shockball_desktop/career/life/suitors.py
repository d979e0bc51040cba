"""The contracts that clubs offer to the user's player."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import ceil, inf
from typing import NamedTuple

from shockball_desktop.career.ai.market import renewals
from shockball_desktop.career.competitions import league
from shockball_desktop.career.life import standing
from shockball_desktop.career.market import contracts, offers
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.bosses import report_on_boss
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN, Contract, Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import ROLE_SKILLS, Player

_ROUND = 10_000
_FEW = 4
"""In a league of no more clubs, even his rival's makes an offer."""
_MOST_FORM = 1.5
"""In marks, above or below par."""


class Rank(NamedTuple):
    """Where he would stand at a club, among the players of his role."""

    choice: int
    places: int
    """That the role has among the eight, in the club's usual formation."""
    gap: float
    """From him up to the last of those."""

    @property
    def plays(self) -> bool:
        return self.choice <= self.places


def at_caps(player: Player) -> Player:
    """As he will be when he is fully trained."""
    return replace(
        player,
        skills=[
            cap if index in ROLE_SKILLS[player.role] else skill
            for index, (skill, cap) in enumerate(zip(player.skills, player.caps, strict=True))
        ],
    )


def renown(world: World) -> float:
    """What other clubs add to his rating, for his form and his agent's contacts."""
    rules, form = world.rules, standing.playing(world).form
    shine = clamp(form - rules.standing.par, -_MOST_FORM, _MOST_FORM) if form else 0.0
    return rules.own_market.form * shine + rules.own_agents[world.life.agent].contacts


def rank_at(world: World, club: Club, more: float = 0.0) -> Rank:
    me = standing.playing(world)
    role, rating = me.role, at_caps(me).rating(me.role) + more
    places = 2 * world.strategy(club.strategy).usual_formation.roles.count(role)
    others = [one.rating(role) for one in world.squads[club.id] if one.role is role and one is not me]
    # A club that is short in his role could sign an ordinary player of its division.
    others += [world.by_division(world.rules.start.overall, club.division)] * (places - len(others))
    last = sorted(others, reverse=True)[places - 1] if places else inf
    return Rank(1 + add_up([other > rating for other in others]), places, last - rating)


def shortfall(world: World, club: Club) -> float:
    """The rating that he must gain before a club wants him in its eight. However weak it is, it has its standards."""
    me, more = standing.playing(world), renown(world)
    standard = world.by_division(world.rules.own_market.standard, club.division)
    return max(rank_at(world, club, more).gap, standard - at_caps(me).rating(me.role) - more)


def keeps_playing(world: World, club: Club) -> bool:
    """Whether he would be in its eight, and still good enough if it is on course for promotion."""
    me, coming = standing.playing(world), league.next_divisions(world)[club.id] if club.form else club.division
    standard = world.by_division(world.rules.own_market.standard, coming)
    return rank_at(world, club).plays and (coming >= club.division or at_caps(me).rating(me.role) >= standard)


def best_level(world: World) -> int:
    """The highest division in which some club sees him as one of its eight."""
    wanted = (club.division for club in world.clubs.values() if shortfall(world, club) <= 0)
    return min(wanted, default=world.state.divisions)


def fair_price(world: World, share: float = 1.0) -> int:
    """For a season of him."""
    liking = 1 + world.rules.own_market.fame_pay * world.life.popularity / 100
    return ceil(going_rate(world.rules, at_caps(standing.playing(world)).overall) * share * liking / _ROUND) * _ROUND


def find_offers(world: World) -> None:
    """While he has no club: a place at the best club that would give him one, more pay for none, and one between."""
    me = standing.playing(world)
    if me.club or world.state.reviewed or any(one.status in OPEN for one in world.player_contracts[me.id]):
        return
    rng, rival = world.rng("suitors"), world.players.get(world.life.rival or 0)
    clubs = [club for club in world.clubs.values() if not (rival and rival.club == club.id and len(world.clubs) > _FEW)]
    gaps = {club.id: shortfall(world, club) for club in clubs}
    strengths = {club.id: targets.strength(world, club) + rng.random() for club in clubs}
    level, pay = best_level(world), world.rules.own_market.reserve_pay
    # The nearest to his level come first, and of those the ones that would play him, or at least use his role.
    fits = {one.id: (abs(one.division - level), gaps[one.id] > 0, gaps[one.id] == inf) for one in clubs}
    needy = sorted(clubs, key=lambda club: (fits[club.id], strengths[club.id]))
    grand = [club for club in clubs if club.division >= level - 1 and gaps[club.id] <= world.rules.own_market.reach]
    grand.sort(key=lambda club: (gaps[club.id] <= 0, club.division, -strengths[club.id]))
    fair = sorted(clubs, key=lambda club: (fits[club.id], club.id != me.home_club, -strengths[club.id]))
    for candidates, share, seasons, pledge in (
        (needy, 1.0, 2, Pledge.PLACE),
        (grand, pay, 3, None),
        (fair, (1 + pay) / 2, 1, None),
    ):
        asking = {offer.club for offer in offers.pending_offers(world, me)}
        any(_offer(world, club, share, seasons, pledge) for club in candidates if club.id not in asking)


def offer_renewal(world: World) -> None:
    """On the Monday after deals close, and on the first of the close season."""
    me, state, rules = standing.playing(world), world.state, world.rules
    last_call = 1 < state.day - league.final_day(rules, state) <= 8
    club = world.clubs.get(me.club or 0)
    if not (club and (last_call or state.week == rules.deals.last_week + 1) and me in offers.unrenewed(world, club)):
        return
    rank, talk = rank_at(world, club, standing.favour(world)), world.desks[club.id].talks.get(me.id)
    wanted = (rank.choice <= rank.places + 1 or me.age <= rules.league.young_age) and (talk is None or talk.patience)
    if not (wanted and _offer(world, club, 1.0, renewals.usual_seasons(rules, me), None)) and last_call:
        report_on_boss(world, "no-new-contract", club.id, player=me.id)


def let_agent_choose(world: World) -> None:
    """When nobody is there to ask. He takes the offer that will get him played, in the highest division."""
    me = standing.playing(world)

    def merit(offer: Contract) -> tuple[bool, bool, int]:
        club = world.clubs[offer.club]
        return offer.pledge is Pledge.PLACE, keeps_playing(world, club), -club.division

    if (best := max(offers.pending_offers(world, me), key=merit, default=None)) and (
        me.club is None or any(merit(best)[:2])
    ):
        contracts.accept(world, best)


def _offer(world: World, club: Club, share: float, seasons: int, pledge: Pledge | None) -> bool:
    """For fewer seasons, or without the promise, if it must."""
    me, rules = standing.playing(world), world.rules
    if talk := world.desks[club.id].talks.get(me.id):
        talk.share = 1.0
    for promised, length in product(
        dict.fromkeys((pledge, None)), range(min(seasons, rules.contracts.most_seasons), 0, -1)
    ):
        price = max(least_offer(world, club, me, length, promised), fair_price(world, share))
        with suppress(Refusal):
            offers.make_offer(world, club, me, price, length, pledge=promised)
            return True
    return False
