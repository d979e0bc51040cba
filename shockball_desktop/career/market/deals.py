"""Deals between clubs: what is allowed, and carrying one out. A player's contract goes with him."""

from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import loans, offers
from shockball_desktop.career.market.demands import would_start
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN, Contract, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.text.translate import Phrase, tr


def deadline(world: World) -> int:
    """The last day on which deals can be made this season."""
    state = world.state
    return min(state.season_start + 7 * world.rules.deals.last_week - 1, league.final_day(world.rules, state) + 1)


def is_open(world: World) -> bool:
    return world.state.day <= deadline(world) and not world.state.reviewed


def is_deadline_day(world: World) -> bool:
    return world.state.day == deadline(world)


def check_window(world: World) -> None:
    if not is_open(world):
        raise Refusal(
            tr("Deals closed after week {last_week}.", last_week=world.state.week_of(deadline(world))),
            tr("They open again next season."),
        )


def movable_contract(world: World, player: Player, *, consented: bool = False) -> Contract:
    """The contract that would go with him. Raises the reason why he cannot be sold.

    The user's own player moves only if he has `consented`.
    """
    contract = offers.active_contract(world, player)
    if contract is None:
        cause = Phrase("{player} is a scholar.") if player.reserved_by else Phrase("{player} is a free agent.")
        raise Refusal(cause(player=player.name), tr("Only a player who has a contract can be sold."))
    if player.id == world.manager.player and not consented:
        raise Refusal(tr("Your own player cannot be part of a deal."))
    offers.check_not_on_loan(world, player)
    if player.joined == world.state.season:
        raise Refusal(
            tr("{player} joined his club this season.", player=player.name), tr("He can be dealt from next season.")
        )
    if any(other.status in OPEN for other in world.player_contracts[player.id]):
        raise Refusal(tr("{player} has a renewal open.", player=player.name), tr("He can be dealt once it has begun."))
    return contract


def check_willing(world: World, player: Player, club: Club) -> None:
    """A first-choice player in his prime does not move down, unless he knows that he is leaving."""
    leaving = player.listed or player.wants_out or player.age >= world.rules.deals.veteran
    if (
        club.division > world.clubs[player.club or 0].division
        and not leaving
        and would_start(world, player.club, player)
    ):
        raise Refusal(
            tr("{player} is a starter, and will not move to a lower division.", player=player.name),
            tr("Only reserves, veterans and players on the transfer list will."),
        )


def check_deal(world: World, deal: Deal, *, consented: bool = False) -> None:
    check_window(world)
    if deal.proposer == deal.receiver or not (deal.gives or deal.takes or deal.has_assets):
        raise Refusal(
            tr("A deal needs two clubs and at least one player, world or coach."), tr("Select one on either side.")
        )
    _check_old_ties(world, deal)
    check_money(world, deal)
    if deal.loan:
        loans.check_loan(world, deal, consented=consented)
        return
    assets.check(world, deal)
    if len({*deal.gives, *deal.takes}) != len(deal.gives) + len(deal.takes):
        raise Refusal(tr("A player is in the deal twice."), tr("List him once."))
    going, coming = (
        _contracts(world, deal.proposer, deal.gives, False),
        _contracts(world, deal.receiver, deal.takes, consented),
    )
    for club_id, out, into in ((deal.proposer, going, coming), (deal.receiver, coming, going)):
        club = world.clubs[club_id]
        for contract in () if consented else into:
            check_willing(world, world.players[contract.player], club)
        for season in range(world.state.season, world.state.season + world.rules.contracts.most_seasons):
            gained, lost = ([one.price for one in contracts if one.covers(season)] for contracts in (into, out))
            players = offers.headcount(world, club, season) + len(gained) - len(lost)
            offers.check_room(world, club, season, players, add_up(gained) - add_up(lost))


def make_deal(world: World, deal: Deal, *, consented: bool = False) -> None:
    check_deal(world, deal, consented=consented)
    proposer, receiver = world.clubs[deal.proposer], world.clubs[deal.receiver]
    moving = ((proposer, deal.gives_coach), (receiver, deal.takes_coach))
    coaches = [world.coaches[club.id].name if goes else "" for club, goes in moving]
    for ids, club in ((deal.gives, receiver), (deal.takes, proposer)):
        for player in map(world.players.__getitem__, ids):
            (loans.lend if deal.loan else _transfer)(world, player, club)
    assets.hand_over(world, deal)
    only = deal.players[0] if len(deal.players) == 1 else None
    money.pay(world, proposer, -deal.credits, Reason.DEALS, only)
    money.pay(world, receiver, deal.credits, Reason.DEALS, only)
    close_deal(world, deal, "done")
    deal.day = world.state.day
    world.emit(
        DealMade(
            gives=tuple(deal.gives),
            takes=tuple(deal.takes),
            gives_planets=tuple(deal.gives_planets),
            takes_planets=tuple(deal.takes_planets),
            proposer=proposer.id,
            receiver=receiver.id,
            gives_coach=coaches[0],
            takes_coach=coaches[1],
            credits=deal.credits,
            loan=deal.loan,
            why_bought=deal.why_bought,
            why_sold=deal.why_sold,
        )
    )


def number_deal(world: World, deal: Deal) -> Deal:
    if not deal.id:
        deal.id, deal.season, deal.day = world.next_id("deal"), world.state.season, world.state.day
    return deal


def close_deal(world: World, deal: Deal, status: str) -> None:
    deal.status = status
    world.deals.pop(number_deal(world, deal).id, None)
    world.outbox.append(deal)


def _transfer(world: World, player: Player, club: Club) -> None:
    old, state = movable_contract(world, player, consented=True), world.state
    seasons = old.last_season - state.season + 1
    world.close_contract(old, Status.TRANSFERRED)
    world.add_contract(
        Contract(
            world.next_id("contract"),
            player.id,
            club.id,
            old.price,
            seasons,
            state.season,
            Status.ACTIVE,
            state.day,
            state.day,
        )
    )
    world.move(player, club.id)


def check_money(world: World, deal: Deal) -> None:
    """Money that is held back for this very deal is there to be spent on it."""
    payer = world.clubs[deal.proposer if deal.credits > 0 else deal.receiver]
    held = add_up(
        [
            max(0, one.credits)
            for one in world.deals.values()
            if one.proposer == payer.id and not one.countered and (one is deal or is_about_the_same(one, deal))
        ]
    )
    if abs(deal.credits) > max(0, budget := money.available(world, payer) + held):
        raise Refusal(
            tr(
                "{club} have an Available Budget of {budget:,}, not {cost:,}.",
                club=payer.name,
                budget=budget,
                cost=abs(deal.credits),
            ),
            tr("Put fewer credits in the deal."),
        )


def is_about_the_same(one: Deal, other: Deal) -> bool:
    """Whether the same two clubs are talking about any of the same things, so that one deal would replace the other."""
    if {one.proposer, one.receiver} != {other.proposer, other.receiver}:
        return False
    planets = set(one.gives_planets + one.takes_planets).intersection(other.gives_planets + other.takes_planets)
    coaches = (one.gives_coach or one.takes_coach) and (other.gives_coach or other.takes_coach)
    return bool(set(one.players).intersection(other.players) or planets or coaches)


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
                offers.check_may_join(world, ours, player)


def _contracts(world: World, club: int, ids: list[int], consented: bool) -> list[Contract]:
    for player in map(world.players.get, ids):
        if player is None:
            raise Refusal(tr("That player does not play for {club}.", club=world.clubs[club].name))
        if player.club != club:
            raise Refusal(tr("{player} does not play for {club}.", player=player.name, club=world.clubs[club].name))
    return [movable_contract(world, world.players[player], consented=consented) for player in ids]
