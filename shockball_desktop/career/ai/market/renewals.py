"""The computer's clubs renew the players whom they want and can afford."""

from contextlib import suppress
from functools import partial

from shockball_desktop.career.ai.budget import price_limit, running_surplus, spare_cash, within_limits
from shockball_desktop.career.ai.market.squad_plan import SquadPlan, outlook, signed_for
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.market import deals, offers, renewal_talks
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.news.kinds.assistants import RenewalOffered
from shockball_desktop.career.news.kinds.board import SquadShort
from shockball_desktop.career.news.kinds.contracts import Advice, ContractsReviewed
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import PLACES, STACKED
from shockball_desktop.rules.ruleset import Ruleset


def usual_seasons(rules: Ruleset, player: Player) -> int:
    wanted = 3 if player.age <= rules.ai.young else 2 if player.age <= rules.development.decline_age else 1
    return max(1, min(wanted, rules.contracts.most_seasons, player.retire_age - player.age - 1))


def can_carry(world: World, club: Club, price: int, seasons: int) -> bool:
    income, now = running_surplus(world, club, club.division), world.state.season
    later = enumerate(world.rules.ai.later_shares[: seasons - 1], start=now + 1)
    return all(money.committed(world, club, season) + price <= share * income for season, share in later)


def is_let_go(world: World, player: Player) -> bool:
    """Each season a club parts with some players whom it could have kept. It never breaks a promise to do so."""
    state, promise = world.state, world.rooms[player.club or 0].promise_to(player.id)
    kept = (
        world.is_ours(player.club)
        or player.id == world.manager.player
        or (promise is not None and promise.pledge is Pledge.CONTRACT)
    )
    return not kept and stable_hash(state.seed, state.season, player.id) < world.rules.ai.let_go


def run_renewals(world: World) -> None:
    """On Mondays: once when deals close, for the best players, and each week after the season's prizes are paid."""
    state = world.state
    if state.reviewed or state.week == world.rules.deals.last_week + 1:
        divisions = league.next_divisions(world)
        for club in world.clubs.values():
            if world.delegated(club, Area.CONTRACTS):
                _renew(world, club, divisions[club.id])


def warn_of_expiry(world: World) -> None:
    """While they can still be sold, and again when the season's matches are over."""
    club = world.managed
    if club and offers.unrenewed(world, club):
        players, views = zip(
            *advice_on_renewals(world, club, league.next_divisions(world)[club.id]).items(), strict=True
        )
        world.emit(ContractsReviewed(players, views, world.delegated(club, Area.CONTRACTS), deals.is_open(world)))


def give_notice(world: World) -> None:
    """Each Sunday night."""
    if world.state.day + 7 * world.rules.renewals.notice_weeks == deals.deadline(world):
        warn_of_expiry(world)


def advice_on_renewals(world: World, club: Club, division: int, *, early: bool = False) -> dict[int, Advice]:
    """What it would do about each player whose contract is ending, the best first. `early` keeps money back."""
    rules, coming = world.rules, world.state.season + 1
    plan = SquadPlan(world, club, signed_for(world, club, coming))
    budget = _budget(world, club, division)
    place, left = (
        budget / PLACES,
        budget * (rules.ai.early_share if early else 1.0) - money.committed(world, club, coming),
    )
    found = {}
    for player in sorted(offers.unrenewed(world, club), key=partial(outlook, rules), reverse=True):
        price = least_offer(world, club, player, usual_seasons(rules, player))
        most = left if early else left - max(0, plan.holes - 1) * rules.ai.keep[0] * place
        if player.wants_out:
            found[player.id] = Advice.WANTS_OUT
        elif not _has_place(rules, plan, player) or is_let_go(world, player):
            found[player.id] = Advice.NO_PLACE
        elif price < rules.ai.keep[0] * place:
            found[player.id] = Advice.TOO_WEAK
        elif price > min(most, rules.ai.keep[1] * place, price_limit(world, club, price)):
            found[player.id] = Advice.TOO_DEAR
        else:
            found[player.id], left = Advice.KEEP, left - price
            plan.add(player)
    return found


def _has_place(rules: Ruleset, plan: SquadPlan, player: Player) -> bool:
    """If there is a gap in his role, or he is better than a starter who is staying."""
    better = plan.gain(player.role, outlook(rules, player)) >= 2 * rules.ai.least_gain and plan.size <= PLACES
    return better or (plan.lacks(player.role) and plan.holes > 0)


def _budget(world: World, club: Club, division: int) -> float:
    """For next season's contracts."""
    rules = world.rules.ai
    return rules.wage_share * running_surplus(world, club, division) + rules.wealth_share * spare_cash(world, club)


def _renew(world: World, club: Club, division: int) -> None:
    """It tries a little under what he asks, and then pays what he asks."""
    rules = world.rules
    for number, verdict in advice_on_renewals(world, club, division, early=not world.state.reviewed).items():
        player = world.players[number]
        seasons = usual_seasons(rules, player)
        # The user's own player answers for himself.
        for discount in (rules.ai.haggle, 0.0) if verdict is Advice.KEEP and player is not world.me else ():
            price = max(market_value(rules, player), int(least_offer(world, club, player, seasons) * (1 - discount)))
            with suppress(Refusal):
                if price <= within_limits(world, club, price) and renewal_talks.haggle(
                    world, club, player, price, seasons
                ):
                    place = int(_budget(world, club, division) / PLACES)
                    world.emit(RenewalOffered(club.id, player.id, price, seasons, player.role, place))
                    break


def warn_of_short_squad(world: World) -> None:
    """Each week of pre-season, while there is still time to sign."""
    club = world.managed
    if club and world.state.week <= world.rules.league.pre_season_weeks and not world.delegated(club, Area.CONTRACTS):
        players = offers.headcount(world, club, world.state.season)
        if players < STACKED:
            world.emit(SquadShort(players, STACKED))
