"""Offering, withdrawing and releasing. The user and the computer's clubs go through these same checks."""

from math import ceil

from shockball_desktop.career.finance import money
from shockball_desktop.career.market.prices import least_price, market_value
from shockball_desktop.career.news.kinds.contracts import OfferedToYou, Outbid
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import HELD, Contract, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, plural, tr

_PENDING, _ACTIVE, _RELEASED = Status.PENDING, Status.ACTIVE, Status.RELEASED


def active_contract(world: World, player: Player) -> Contract | None:
    for contract in world.player_contracts[player.id]:
        if contract.status is _ACTIVE:
            return contract
    return None


def pending_offers(world: World, player: Player) -> list[Contract]:
    """The best first; of equal ones, the earliest."""
    offers = [offer for offer in world.player_contracts[player.id] if offer.status is _PENDING]
    return sorted(offers, key=lambda offer: (-offer.price, offer.id)) if len(offers) > 1 else offers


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
    staying = [player for player in world.squads[club.id] if coming <= last_playing_season(world, player)]
    return [player for player in staying if player.id not in covered and not is_player_manager(world, player)]


def first_season(world: World, club: Club, player: Player) -> int:
    """The season in which a new contract would start. Raises the reason why there can be none."""
    state = world.state
    held = [contract for contract in world.player_contracts[player.id] if contract.status in HELD]
    if is_player_manager(world, player):
        raise Refusal(tr("A manager's own player needs no offer."), tr("He is paid his market value each season."))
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
    check_old_player(world, club.id, player)
    if player.reserved_by not in (None, club.id):
        academy = world.clubs[player.reserved_by or 0].name
        raise Refusal(
            tr("{academy} raised {player} and have first refusal.", academy=academy, player=player.name),
            tr("Try again in week {week}.", week=1 + ceil(world.rules.youth.first_refusal_days / 7)),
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


def check_old_player(world: World, club: int, player: Player) -> None:
    """The user cannot take a player from one club of his to the next."""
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
    """The least that he will take for next season alone."""
    return least_price(world.rules, player, 1, 1)


def check_length(rules: Ruleset, seasons: int) -> None:
    if not 1 <= seasons <= rules.contracts.most_seasons:
        raise Refusal(
            tr("A contract cannot run for {seasons} seasons.", seasons=seasons),
            tr("Choose from 1 to {most_seasons}.", most_seasons=rules.contracts.most_seasons),
        )


def check_offer(world: World, club: Club, player: Player, price: int, seasons: int) -> int:
    """Raises the rule that stands in the way. Returns the contract's first season."""
    rules = world.rules
    start, now = first_season(world, club, player), world.state.season
    check_length(rules, seasons)
    if start + seasons - 1 > (last := last_playing_season(world, player)):
        raise Refusal(
            tr("{player} retires after season {last}.", player=player.name, last=last), tr("Offer fewer seasons.")
        )
    if not isinstance(price, int):
        raise Refusal(tr("{price} is not a whole number of credits.", price=price), tr("Round it."))
    least = least_price(rules, player, start - now, seasons)
    if price < market_value(rules, player):
        raise Refusal(
            tr("{price:,} is under his market value.", price=price),
            tr("Offer at least {least:,}.", least=least),
        )
    if price < least:
        raise Refusal(
            tr("For later seasons he asks what he expects to be worth by then."),
            tr("Offer at least {least:,} a season.", least=least),
        )
    offers = pending_offers(world, player)
    rival = next((offer for offer in offers if offer.club != club.id), None)
    if rival and price <= rival.price and player.id != world.manager.player:
        raise Refusal(
            tr("{club} have offered {price:,}.", club=world.clubs[rival.club].name, price=rival.price),
            tr("Offer more than that."),
        )
    replaced = next((offer for offer in offers if offer.club == club.id), None)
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


def make_offer(world: World, club: Club, player: Player, price: int, seasons: int = 1) -> Contract:
    """An offer is never edited: a new one withdraws the club's last. Raising a lead does not restart his two days."""
    start = check_offer(world, club, player, price, seasons)
    day = since = world.state.day
    for place, earlier in enumerate(pending_offers(world, player)):
        if earlier.club == club.id:
            since = earlier.offered_day if place == 0 else day
            world.close_contract(earlier, Status.WITHDRAWN)
        elif place == 0:
            days = world.rules.market.decision_days
            world.emit(Outbid(player.id, club.id, earlier.club, price, earlier.price, days))
    offer = Contract(world.next_id("contract"), player.id, club.id, price, seasons, start, _PENDING, since, day)
    world.add_contract(offer)
    if player.id == world.manager.player:
        world.emit(OfferedToYou(club.id, club.division, price, seasons, start))
    return offer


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
            world.close_contract(contract, Status.EXPIRED if contract.status is _ACTIVE else Status.REJECTED)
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
