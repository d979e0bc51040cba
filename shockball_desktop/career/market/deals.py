"""Deals between clubs: what is allowed, and carrying one out. A player's contract goes with him."""

from dataclasses import replace

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import assets
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.contract import OPEN, Contract, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.text.translate import tr


def check_window(world: World) -> None:
    state = world.state
    if state.week > world.rules.deals.last_week or state.reviewed:
        raise Refusal(
            tr("Deals closed after week {last_week}.", last_week=world.rules.deals.last_week),
            tr("They open again next season."),
        )
    if state.day == state.season_start and state.season > 1 and not state.waiting:
        raise Refusal(tr("Contracts turn over at 04:30 today."), tr("Deals open tomorrow."))


def movable_contract(world: World, player: Player) -> Contract:
    """The contract that would go with him. Raises the reason why he cannot be dealt."""
    contract = offers.active_contract(world, player)
    if contract is None:
        raise Refusal(tr("{player} is a free agent.", player=player.name), tr("Offer him a contract instead."))
    if player.id == world.manager.player:
        raise Refusal(tr("Your own player cannot be part of a deal."))
    if player.joined == world.state.season:
        raise Refusal(
            tr("{player} joined his club this season.", player=player.name), tr("He can be dealt from next season.")
        )
    if any(other.status in OPEN for other in world.player_contracts[player.id]):
        raise Refusal(tr("{player} has a renewal open.", player=player.name), tr("He can be dealt once it has begun."))
    return contract


def check_deal(world: World, deal: Deal) -> None:
    check_window(world)
    if deal.proposer == deal.receiver or not (deal.gives or deal.takes or deal.has_assets):
        raise Refusal(
            tr("A deal needs two clubs and at least one player, world or coach."), tr("Select one on either side.")
        )
    _check_old_ties(world, deal)
    assets.check(world, deal)
    if len({*deal.gives, *deal.takes}) != len(deal.gives) + len(deal.takes):
        raise Refusal(tr("A player is in the deal twice."), tr("List him once."))
    going, coming = _contracts(world, deal.proposer, deal.gives), _contracts(world, deal.receiver, deal.takes)
    for club_id, cost, out, into in (
        (deal.proposer, deal.credits, going, coming),
        (deal.receiver, -deal.credits, coming, going),
    ):
        club = world.clubs[club_id]
        if cost > max(0, budget := money.available(world, club)):
            raise Refusal(
                tr(
                    "{club} have an Available Budget of {budget:,}, not {cost:,}.",
                    club=club.name,
                    budget=budget,
                    cost=cost,
                ),
                tr("Put fewer credits in the deal."),
            )
        for season in range(world.state.season, world.state.season + world.rules.contracts.most_seasons):
            gained, lost = ([one.price for one in contracts if one.covers(season)] for contracts in (into, out))
            players = offers.headcount(world, club, season) + len(gained) - len(lost)
            offers.check_room(world, club, season, players, add_up(gained) - add_up(lost))


def make_deal(world: World, deal: Deal) -> None:
    check_deal(world, deal)
    state, proposer, receiver = world.state, world.clubs[deal.proposer], world.clubs[deal.receiver]
    moving = ((proposer, deal.gives_coach), (receiver, deal.takes_coach))
    coaches = [world.coaches[club.id].name if goes else "" for club, goes in moving]
    for ids, club in ((deal.gives, receiver), (deal.takes, proposer)):
        for player in map(world.players.__getitem__, ids):
            old = movable_contract(world, player)
            seasons = old.last_season - state.season + 1
            new = replace(old, id=world.next_id("contract"), club=club.id, first_season=state.season, seasons=seasons)
            new.offered_day = new.changed_day = state.day
            world.close_contract(old, Status.TRANSFERRED)
            world.add_contract(new)
            world.move(player, club.id)
    assets.hand_over(world, deal)
    money.pay(world, proposer, -deal.credits, Reason.DEALS)
    money.pay(world, receiver, deal.credits, Reason.DEALS)
    close_deal(world, deal, "done")
    players = tuple(deal.gives), tuple(deal.takes)
    planets = tuple(deal.gives_planets), tuple(deal.takes_planets)
    world.emit(DealMade(*players, *planets, proposer.id, receiver.id, coaches[0], coaches[1], deal.credits))


def number_deal(world: World, deal: Deal) -> Deal:
    if not deal.id:
        deal.id, deal.season, deal.day = world.next_id("deal"), world.state.season, world.state.day
    return deal


def close_deal(world: World, deal: Deal, status: str) -> None:
    deal.status = status
    world.deals.pop(number_deal(world, deal).id, None)
    world.outbox.append(deal)


def _check_old_ties(world: World, deal: Deal) -> None:
    for ours, theirs, coming in (
        (deal.proposer, deal.receiver, deal.takes),
        (deal.receiver, deal.proposer, deal.gives),
    ):
        if world.is_ours(ours):
            if season := world.record.old_clubs.get(theirs):
                raise Refusal(
                    tr(
                        "You have lately managed {club}, so the league will not let you deal with them.",
                        club=world.clubs[theirs].name,
                    ),
                    tr("The ban ends when season {season} starts.", season=season + world.rules.conduct.seasons),
                )
            for player in filter(None, map(world.players.get, coming)):
                offers.check_old_player(world, ours, player)


def _contracts(world: World, club: int, ids: list[int]) -> list[Contract]:
    for player in map(world.players.get, ids):
        if player is None:
            raise Refusal(tr("That player does not play for {club}.", club=world.clubs[club].name))
        if player.club != club:
            raise Refusal(tr("{player} does not play for {club}.", player=player.name, club=world.clubs[club].name))
    return [movable_contract(world, world.players[player]) for player in ids]
