"""Loans. The borrower gets a contract for the rest of the season, and promises the player a regular place."""

from dataclasses import replace

from shockball_desktop.career.finance import money
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.players.academy import graduate
from shockball_desktop.career.squad import promises
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import OPEN, Contract, Pledge, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.text.translate import Phrase, plural, tr


def lender_of(player: Player) -> int | None:
    return player.club or player.reserved_by


def check_lendable(world: World, player: Player, *, consented: bool = False) -> None:
    rules, coming = world.rules, world.state.season + 1
    contracts = world.player_contracts[player.id]
    if player.id == world.manager.player and not consented:
        raise Refusal(tr("Your own player cannot be part of a deal."))
    offers.check_not_on_loan(world, player)
    if any(one.status in OPEN for one in contracts):
        raise Refusal(
            tr("{player} has an offer of a contract open.", player=player.name), tr("He can be lent once it has begun.")
        )
    if player.reserved_by and player.age < rules.youth.lending_age:
        raise Refusal(
            tr("{player} is too young to be lent.", player=player.name),
            tr("A scholar can be lent from the age of {age}.", age=rules.youth.lending_age),
        )
    if not player.reserved_by and not any(one.status is Status.ACTIVE and one.covers(coming) for one in contracts):
        raise Refusal(
            tr("{player} has no contract for next season, so he would not come back from a loan.", player=player.name),
            tr("Only a scholar, or a player with a longer contract, can be lent."),
        )


def check_loan(world: World, deal: Deal, *, consented: bool = False) -> None:
    rules, season = world.rules, world.state.season
    if len(deal.players) != 1 or deal.has_assets:
        raise Refusal(tr("A loan is for one player, and nothing else but credits."), tr("Select only him."))
    lender, borrower = map(world.clubs.__getitem__, (deal.proposer, deal.receiver)[:: 1 if deal.gives else -1])
    player = world.players.get(deal.players[0])
    if player is None or lender_of(player) != lender.id:
        raise Refusal(tr("That player does not play for {club}.", club=lender.name))
    check_lendable(world, player, consented=consented)
    if add_up([bool(one.lent_by) for one in world.squads[borrower.id]]) >= rules.deals.most_borrowed:
        raise Refusal(
            plural(
                "{club} already have {n} player on loan, which is the most that the league allows.",
                "{club} already have {n} players on loan, which is the most that the league allows.",
                rules.deals.most_borrowed,
                club=borrower.name,
            )
        )
    if offers.places_promised(world, borrower, season, player) >= SLOTS:
        raise Refusal(tr("{club} have no regular place left to promise him.", club=borrower.name))
    offers.check_room(world, borrower, season, offers.headcount(world, borrower, season) + 1, 0)
    if wage := wage_due(world, player):
        cost = wage + max(0, deal.credits if deal.takes else -deal.credits)
        money.check_affordable(world, borrower, cost - deal.wage, Phrase("The loan, with his pay, costs {cost:,}."))


def wage_due(world: World, player: Player) -> int:
    """What the borrower pays a scholar. Anyone else's season has been paid by his own club."""
    return money.due_now(world, market_value(world.rules, player)) if player.reserved_by else 0


def lend(world: World, player: Player, borrower: Club) -> None:
    """His own club keeps the later seasons of his contract."""
    state, lender, old = world.state, lender_of(player), offers.active_contract(world, player)
    price = old.price if old else market_value(world.rules, player)
    loan = Contract(
        world.next_id("contract"), player.id, borrower.id, price, 1, state.season, Status.ACTIVE, state.day, state.day
    )
    world.add_contract(loan)
    if old:
        later = old.last_season - state.season
        world.close_contract(old, Status.TRANSFERRED)
        world.add_contract(
            replace(
                loan,
                id=world.next_id("contract"),
                club=old.club,
                seasons=later,
                first_season=state.season + 1,
                status=Status.LENT,
            )
        )
    else:
        graduate(world, player)
        money.pay_contract(world, loan)
    games = player.club_games if old else 0
    world.move(player, borrower.id)
    player.lent_by, player.games_for_lender = lender, games
    promises.promise_for_season(world, player, Pledge.PLACE)


def cut_short(world: World, player: Player) -> None:
    """The borrower has left the league. He goes home, unless there is no room for him."""
    lender, loan = world.clubs[player.lent_by or 0], offers.active_contract(world, player)
    later = next((one for one in world.player_contracts[player.id] if one.status is Status.LENT), None)
    if later and loan and offers.headcount(world, lender, world.state.season) < world.rules.market.largest_squad:
        world.close_contract(loan, Status.TRANSFERRED)
        later.status, later.first_season, later.seasons = Status.ACTIVE, world.state.season, later.seasons + 1
        world.move(player, lender.id)
    else:
        offers.set_free(world, player)
        if not later:
            world.set_academy(player, lender.id)


def come_back(world: World, player: Player, lender: int) -> None:
    """Once his contracts have turned over. One who has none goes back to the academy."""
    if player.club is None:
        world.set_academy(player, lender)
    else:
        # He is no newcomer, so he can be dealt.
        player.joined = world.state.season - 1
    report(world, "loan-ended", lender, player=player.id, rival=player.former_club, n=int(player.overall))
