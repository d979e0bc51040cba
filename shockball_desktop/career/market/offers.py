"""Offering, withdrawing and releasing. The user and the computer's clubs go through these same checks."""

from dataclasses import replace
from functools import partial

from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.market.appeal import appeal_of, price_to_beat
from shockball_desktop.career.market.demands import least_offer
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.news.kinds.contracts import OfferedToYou, Outbid
from shockball_desktop.career.people import targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import HELD, OPEN, Contract, Pledge, Status
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.domain.wants import Want
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, plural, tr

_PENDING, _ACTIVE, _RELEASED = Status.PENDING, Status.ACTIVE, Status.RELEASED


def active_contract(world: World, player: Player) -> Contract | None:
    for contract in world.player_contracts[player.id]:
        if contract.status is _ACTIVE:
            return contract
    return None


def pending_offers(world: World, player: Player) -> list[Contract]:
    """The one that he likes best first; of equal ones, the earliest."""
    offers = [offer for offer in world.player_contracts[player.id] if offer.status is _PENDING]
    return sorted(offers, key=lambda offer: (-offer.value, offer.id)) if len(offers) > 1 else offers


def last_playing_season(world: World, player: Player) -> int:
    return world.state.season + player.retire_age - player.age - 1


def is_player_manager(world: World, player: Player) -> bool:
    """Whether he is the user's own player, at the club that the user manages."""
    return player.id == world.manager.player and world.manager.club is not None


def unrenewed(world: World, club: Club) -> list[Player]:
    """The players who could play next season, and have no contract or offer for it."""
    coming = world.state.season + 1
    covered = {
        one.player for one in world.club_contracts[club.id] if one.covers(coming) and one.status is not _RELEASED
    }
    staying = [
        player
        for player in world.squads[club.id]
        if coming <= last_playing_season(world, player) and not player.lent_by
    ]
    return [player for player in staying if player.id not in covered and not is_player_manager(world, player)]


def first_season(world: World, club: Club, player: Player) -> int:
    """The season in which a new contract would start. Raises the reason why there can be none."""
    state = world.state
    held = [contract for contract in world.player_contracts[player.id] if contract.status in HELD]
    if is_player_manager(world, player):
        raise Refusal(tr("A manager's own player needs no offer."), tr("He is paid his market value each season."))
    check_not_on_loan(world, player)
    if player.club not in (None, club.id):
        raise Refusal(
            tr("{player} plays for {club}.", player=player.name, club=world.clubs[player.club].name),
            tr("Propose a deal to that club."),
        )
    if agreed := next((contract for contract in held if contract.status is not _ACTIVE), None):
        raise Refusal(
            tr(
                "{player} has already accepted an offer from {club}.",
                player=player.name,
                club=world.clubs[agreed.club].name,
            )
        )
    if player.wants_out:
        raise wants_out(player)
    check_may_join(world, club.id, player)
    if player.reserved_by not in (None, club.id):
        academy = world.clubs[player.reserved_by or 0].name
        raise Refusal(
            tr("{player} is a scholar at {academy}.", academy=academy, player=player.name),
            tr("You can make him an offer if they let him go."),
        )
    season = held[0].last_season + 1 if held else state.season
    if season > state.season + 1:
        raise Refusal(
            tr("{player} is signed until season {season}.", player=player.name, season=season - 1),
            tr("He can be renewed in that season."),
        )
    if season > last_playing_season(world, player):
        raise Refusal(tr("{player} retires when this season ends.", player=player.name))
    if club.id == world.manager.club and (wait := world.manager.snubbed.get(str(player.id), 0) - state.day) > 0:
        raise Refusal(
            tr("You withdrew the best offer that {player} had.", player=player.name),
            plural("He will listen again in {n} day.", "He will listen again in {n} days.", wait),
        )
    if not held and state.days_left < world.rules.market.decision_days + 2:
        raise Refusal(tr("The season ends before the league could approve him."), tr("Make the offer next season."))
    return season


def wants_out(player: Player) -> Refusal:
    return Refusal(
        tr("{player} has demanded a transfer, and will not renew.", player=player.name),
        tr("Make him happy again first."),
    )


def check_not_on_loan(world: World, player: Player) -> None:
    if player.lent_by:
        raise Refusal(
            tr("{player} is on loan from {club}.", player=player.name, club=world.clubs[player.lent_by].name),
            tr("He goes back when the season ends."),
        )


def check_may_join(world: World, club: int, player: Player) -> None:
    """The user cannot take a player from one club of his to the next, nor any that his scenario forbids."""
    run = world.scenario if world.is_ours(club) else None
    if run and run.academy_only and club not in (player.club, player.reserved_by, player.raised_by):
        raise Refusal(
            tr("{player} did not come through your academy.", player=player.name),
            tr("In this scenario you can sign only those who did."),
        )
    old, season = world.record.old_players.get(player.id, (club, 0))
    if old != club and player.club != club and world.is_ours(club):
        raise Refusal(
            tr(
                "{player} was at your last club, so the league will not let you bring him to this one.",
                player=player.name,
            ),
            tr("The ban ends when season {season} starts.", season=season + world.rules.conduct.seasons),
        )


def headcount(world: World, club: Club, season: int, but: Player | None = None) -> int:
    """The players that a club would have in a season if all its offers were taken."""
    ids = {one.player for one in world.club_contracts[club.id] if one.status is not _RELEASED and one.covers(season)}
    if club.id == world.manager.club and world.me and season <= last_playing_season(world, world.me):
        ids.add(world.manager.player)
    return len(ids - {but.id} if but else ids)


def promise_limit(world: World, club: Club) -> int:
    """The most that a club may have promised for any later season."""
    return money.season_income(world, club) + max(0, club.cash) // world.rules.market.cash_seasons


def renewal_price(world: World, player: Player) -> int:
    """What he asks for next season alone."""
    return least_offer(world, world.clubs[player.club or 0], player, 1)


def check_pledge(world: World, club: Club, player: Player, pledge: Pledge | None, season: int) -> None:
    """Of a promise that would come with a contract."""
    if pledge is Pledge.CONTRACT:
        raise Refusal(tr("A contract cannot come with the promise of another."), tr("Promise a place, or promotion."))
    if pledge is Pledge.PROMOTION:
        check_cares_for_table(player)
    if pledge and season == world.state.season:
        check_first_half(world, club)
    if pledge is Pledge.PLACE:
        check_place_to_promise(world, club, season, player)


def check_cares_for_table(player: Player) -> None:
    if player.want is not Want.WINNING:
        raise Refusal(tr("{player} cares about other things than the table.", player=player.name))


def check_first_half(world: World, club: Club) -> None:
    """Whether it has half of its league matches still to play, so that a promise about the season means something."""
    if world.state.reviewed or league.matches_left(world, club.id) < world.state.clubs_per_division - 1:
        raise Refusal(tr("It is too late in the season to promise that."), tr("It can be promised until half way."))


def check_place_to_promise(world: World, club: Club, season: int, player: Player) -> None:
    if places_promised(world, club, season, player) >= SLOTS:
        raise Refusal(tr("Every place in the second line has been promised."), tr("Keep those promises first."))


def places_promised(world: World, club: Club, season: int, but: Player) -> int:
    """Those that players are owed, and those in contracts that have yet to begin."""
    coming = [one for one in world.club_contracts[club.id] if one.status in OPEN and one.first_season == season]
    owed = [one for one in world.squads[club.id] if one.owed_starts] if season == world.state.season else []
    return len(owed) + add_up([one.pledge is Pledge.PLACE and one.player != but.id for one in coming])


def check_length(rules: Ruleset, seasons: int) -> None:
    if not 1 <= seasons <= rules.contracts.most_seasons:
        raise Refusal(
            tr("A contract cannot run for {seasons} seasons.", seasons=seasons),
            tr("Choose from 1 to {most_seasons}.", most_seasons=rules.contracts.most_seasons),
        )


def check_offer(
    world: World,
    club: Club,
    player: Player,
    price: int,
    seasons: int,
    pledge: Pledge | None = None,
    *,
    haggling: bool = False,
) -> int:
    """Raises the rule that stands in the way. Returns the contract's first season.

    One who is `haggling` may offer less than the player asks.
    """
    rules = world.rules
    start = first_season(world, club, player)
    check_length(rules, seasons)
    if start + seasons - 1 > (last := last_playing_season(world, player)):
        raise Refusal(
            tr("{player} retires after season {last}.", player=player.name, last=last), tr("Offer fewer seasons.")
        )
    if not isinstance(price, int):
        raise Refusal(tr("{price} is not a whole number of credits.", price=price), tr("Round it."))
    check_pledge(world, club, player, pledge, start)
    least = least_offer(world, club, player, seasons, pledge)
    if price < market_value(rules, player):
        raise Refusal(
            tr("{price:,} is under his market value.", price=price),
            tr("Offer at least {least:,}.", least=least),
        )
    if price < least and not haggling:
        raise Refusal(
            tr("For later seasons he asks what he expects to be worth by then."),
            tr("Offer at least {least:,} a season.", least=least),
        )
    replaced = next((offer for offer in pending_offers(world, player) if offer.club == club.id), None)
    if replaced and price < replaced.price and replaced.offered_day < world.state.day:
        raise Refusal(
            tr("You have already offered {price:,}.", price=replaced.price), tr("A new offer cannot be lower.")
        )
    if price > (budget := money.available(world, club) + (replaced.price if replaced else 0)):
        raise _over_budget(price, budget, replaced is not None, budget >= least, budget < club.cash)
    for season in range(start, start + seasons):
        freed = replaced.price if replaced and replaced.covers(season) else 0
        check_room(world, club, season, headcount(world, club, season, player) + 1, price - freed)
    return start


def check_room(world: World, club: Club, season: int, players: int, added: int) -> None:
    """Refuses a squad that is too large in a season, or promises that are too dear in a later one."""
    if players > world.rules.market.largest_squad:
        cause = plural(
            "{club} would have more than {n} player in season {season}, counting offers.",
            "{club} would have more than {n} players in season {season}, counting offers.",
            world.rules.market.largest_squad,
            club=club.name,
            season=season,
        )
        raise Refusal(cause, tr("Release a player or withdraw an offer."))
    if season > world.state.season and added > 0:
        promised, limit = money.committed(world, club, season) + added, promise_limit(world, club)
        if promised > limit:
            cause = tr(
                "{club} would owe {promised:,} in season {season}, and may promise only {limit:,}.",
                club=club.name,
                promised=promised,
                season=season,
                limit=limit,
            )
            raise Refusal(cause, tr("Take on less, or for fewer seasons."))


def make_offer(
    world: World,
    club: Club,
    player: Player,
    price: int,
    seasons: int = 1,
    *,
    ceiling: int = 0,
    pledge: Pledge | None = None,
) -> Contract:
    """An offer is never edited: a new one withdraws the club's last. Raising a lead does not restart his two days.

    Returns the club's offer as it stands, which its ceiling may already have raised.
    """
    start = check_offer(world, club, player, price, seasons, pledge)
    check_ceiling(price, ceiling)
    day = since = world.state.day
    leader = next(iter(pending_offers(world, player)), None)
    for earlier in pending_offers(world, player):
        if earlier.club == club.id:
            since = earlier.offered_day if earlier is leader else day
            world.close_contract(earlier, Status.WITHDRAWN)
    offer = Contract(world.next_id("contract"), player.id, club.id, price, seasons, start, _PENDING, since, day)
    offer.appeal, offer.ceiling, offer.pledge = appeal_of(world, club, player, seasons, pledge), ceiling, pledge
    world.add_contract(offer)
    if player.id == world.manager.player:
        world.emit(OfferedToYou(club.id, targets.coming_division(world, club), price, seasons, start))
    best = pending_offers(world, player)[0]
    if best is not offer:
        return _raise_to_beat(world, offer, best) or offer
    if leader and leader.club != club.id and not _raise_to_beat(world, leader, offer):
        days, needed = world.rules.market.decision_days, price_to_beat(offer, leader.appeal)
        world.emit(Outbid(player.id, club.id, leader.club, price, leader.price, days, needed, leader.ceiling))
    return offer


def check_ceiling(price: int, ceiling: int) -> None:
    if ceiling and ceiling < price:
        raise Refusal(
            tr("The ceiling of {ceiling:,} is under the price.", ceiling=ceiling), tr("Raise it, or leave it empty.")
        )


def _raise_to_beat(world: World, offer: Contract, rival: Contract) -> Contract | None:
    """The offer that replaces it, if its ceiling and its club's money allow one."""
    price = price_to_beat(rival, offer.appeal)
    if price > offer.ceiling or refusal_of(
        partial(check_offer, world, world.clubs[offer.club], world.players[offer.player], price, offer.seasons)
    ):
        return None
    raised = replace(offer, id=world.next_id("contract"), price=price, changed_day=world.state.day)
    world.close_contract(offer, Status.WITHDRAWN)
    world.add_contract(raised)
    return raised


def withdraw(world: World, offer: Contract) -> None:
    if offer.status is not _PENDING:
        raise Refusal(
            tr("That contract cannot be withdrawn. Its status is: {status}.", status=offer.status.label),
            tr("Only a pending offer can be."),
        )
    day, manager = world.state.day, world.manager
    leading = pending_offers(world, world.players[offer.player])[0] is offer
    if offer.club == manager.club and leading and offer.offered_day < day:
        # Otherwise a huge offer, renewed daily, could keep rivals off until their money was spent.
        manager.snubbed = {player: until for player, until in manager.snubbed.items() if until > day}
        manager.snubbed[str(offer.player)] = day + world.rules.market.snub_days
    world.close_contract(offer, Status.WITHDRAWN)


def check_release(world: World, club: Club, player: Player) -> None:
    if player.club != club.id:
        raise Refusal(tr("{player} does not play for {club}.", player=player.name, club=club.name))
    check_not_on_loan(world, player)
    if is_player_manager(world, player):
        raise Refusal(tr("A manager cannot release his own player."))


def owed_after_release(world: World, player: Player) -> int:
    """What he has been promised for later seasons."""
    held = [contract for contract in world.player_contracts[player.id] if contract.status in HELD]
    coming = world.state.season + 1
    return add_up([one.price * len(range(max(coming, one.first_season), one.last_season + 1)) for one in held])


def release(world: World, club: Club, player: Player) -> None:
    """He becomes a free agent at once. What he was promised stays owed."""
    check_release(world, club, player)
    for contract in world.player_contracts[player.id][:]:
        if contract.status is _PENDING:
            world.close_contract(contract, Status.WITHDRAWN)
        elif contract.status in HELD:
            contract.status, contract.changed_day = _RELEASED, world.state.day
    world.move(player, None)


def set_free(world: World, player: Player) -> None:
    """The league ends a player's contracts, with nothing more to pay."""
    for contract in world.player_contracts[player.id][:]:
        if contract.status is not _RELEASED:
            world.close_contract(contract, Status.REJECTED if contract.status in OPEN else Status.EXPIRED)
    world.move(player, None)


def _over_budget(price: int, budget: int, replacing: bool, could_offer_less: bool, could_withdraw: bool) -> Refusal:
    if replacing:
        cause = Phrase("{price:,} is over the Available Budget of {budget:,}, counting the offer that it replaces.")
    else:
        cause = Phrase("{price:,} is over the Available Budget of {budget:,}.")
    if could_offer_less:
        remedy = tr("Offer less or withdraw an offer.") if could_withdraw else tr("Offer less.")
    else:
        remedy = tr("Withdraw an offer.") if could_withdraw else tr("Wait for income.")
    return Refusal(cause(price=price, budget=budget), remedy)
