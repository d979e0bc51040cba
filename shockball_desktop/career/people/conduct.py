"""Stops the user from profiting by harming the club that he leaves, or by favouring the one that he joins.

Harm is valued in credits. The board forbids too much of it, and what it lets pass costs him its confidence and his
reputation, and follows him. The league then keeps him away from whatever he could have arranged for himself: he cannot
manage a club that has gained from him, nor take players from the one that he has left.
"""

from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.finance import facilities, money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.contracts import Signed
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.news.kinds.pressure import HarmNoticed, JobWithdrawn
from shockball_desktop.career.people import fans
from shockball_desktop.career.people.bosses import change_confidence, change_reputation, owns, remember_user, rival_at
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr


def recent_harm(world: World) -> float:
    """As a share of a season's income."""
    return add_up(world.record.harm.values(), 0.0)


def is_tarnished(world: World) -> bool:
    return recent_harm(world) > world.rules.conduct.tarnished


def harm_of_release(world: World, player: Player) -> int:
    """The going rate of what is left of his contract, if he is one of the best eight."""
    state, club = world.state, player.club
    if add_up([one.overall > player.overall for one in world.squads[club]]) >= STACKED:
        return 0
    last = max(
        (one.last_season for one in world.player_contracts[player.id] if one.status in HELD), default=state.season
    )
    seasons = max(0, last - state.season) + (0 if state.reviewed else state.days_left / state.days)
    return int(going_rate(world.rules, player.overall) * seasons)


def harm_of_contract(world: World, player: Player, price: int, seasons: int) -> int:
    return int(max(0.0, price - world.rules.conduct.overpaid * going_rate(world.rules, player.overall)) * seasons)


def harm_of_selling(world: World, club: Club, facility: Facility) -> int:
    """The board accepts the loss on a building if the club is in debt."""
    refund = facilities.resale_price(world.rules, club, facility)
    return 0 if club.cash < 0 else int(world.rules.facilities[facility].costs[club.level(facility) - 2]) - refund


def confidence_cost(world: World, club: Club, harm: float) -> int:
    return 0 if owns(world, club.id) else min(100, round(world.rules.conduct.confidence * _share(world, club, harm)))


def check_squad(world: World, club: Club, players_lost: int) -> None:
    if players_lost > 0 and len(world.squads[club.id]) - players_lost < STACKED and not owns(world, club.id):
        raise Refusal(
            tr("The board will not let you leave the club with fewer than {players} players.", players=STACKED),
            tr("Sign a replacement first."),
        )


def check_harm(world: World, club: Club, harm: float) -> None:
    """The board's veto. An owner has none over him, but the harm still follows him."""
    if owns(world, club.id):
        return
    if harm and world.record.harm.get(world.state.season, 0.0) + _share(world, club, harm) > world.rules.conduct.veto:
        raise Refusal(
            tr(
                "The board forbids it, because it would throw away about {sum} of the club's worth.",
                sum=short_credits(harm),
            ),
            tr("It allows you to write off only a little each season."),
        )


def do_harm(world: World, club: Club, harm: float) -> None:
    if (share := _share(world, club, harm)) <= 0:
        return
    record, season, cost = world.record, world.state.season, confidence_cost(world, club, harm)
    record.harm[season] = min(1000.0, record.harm.get(season, 0.0) + share)
    change_reputation(world, club.id, -world.rules.conduct.reputation * share)
    if cost:
        change_confidence(world, club.id, Factor(Cause.HARM, -cost))
        world.emit(HarmNoticed(int(harm), cost, is_tarnished(world)))
    _withdraw_barred_offers(world)


def check_release(world: World, club: Club, player: Player) -> None:
    offers.check_release(world, club, player)
    check_squad(world, club, 1)
    check_harm(world, club, harm_of_release(world, player))


def release(world: World, club: Club, player: Player) -> None:
    check_release(world, club, player)
    harm, matches = harm_of_release(world, player), player.club_games
    offers.release(world, club, player)
    world.record.released[player.id] = world.state.season
    fans.lose_favourite(world, club.id, player.id, matches, None)
    do_harm(world, club, harm)


def check_sale(world: World, deal: Deal) -> None:
    """Of a deal that has been proposed to the user."""
    deals.check_deal(world, deal)
    check_squad(world, world.clubs[deal.receiver], len(deal.takes) - len(deal.gives))


def sell_facility(world: World, club: Club, facility: Facility) -> None:
    check_harm(world, club, harm := harm_of_selling(world, club, facility))
    facilities.sell(world, club, facility)
    do_harm(world, club, harm)


def abandon_world(world: World, club: Club, planet: Planet) -> None:
    """Giving up one that loses money does no harm."""
    holdings.check_own_colony(club, planet)
    harm = max(0.0, holdings.income(world, club, planet) - holdings.upkeep(world, club, planet))
    check_harm(world, club, harm)
    holdings.abandon(world, club, planet)
    do_harm(world, club, harm)


def favour(world: World, club: int) -> None:
    """Another club has gained from the user."""
    world.record.favoured[club] = world.state.season
    _withdraw_barred_offers(world)


def bar_to_joining(world: World, club: Club) -> Refusal | None:
    if club.id in world.record.favoured:
        until = world.record.favoured[club.id] + world.rules.conduct.seasons
        return Refusal(
            tr("{club} have gained from your dealings, so the league will not let you manage them.", club=club.name),
            tr("The ban ends when season {season} starts.", season=until),
        )
    if is_tarnished(world) and world.manager.club is not None:
        return Refusal(
            tr("{club} have seen the harm that you did to your club.", club=club.name),
            tr("Nobody will hire you away from it until that is forgotten."),
        )
    return None


def note_signing(world: World, signed: Signed) -> None:
    player, club = world.players[signed.player], world.clubs[signed.club]
    if world.is_ours(club.id) and player is not world.me:
        do_harm(world, club, harm_of_contract(world, player, signed.price, signed.last_season - world.state.season + 1))
    elif player.id in world.record.released:
        favour(world, club.id)


def note_deal(world: World, deal: DealMade) -> None:
    if world.manager.club in (deal.proposer, deal.receiver):
        other = deal.receiver if world.is_ours(deal.proposer) else deal.proposer
        favour(world, other)
        remember_user(rival_at(world, other), Factor(Cause.FAIR_DEAL, -world.rules.managers.slights["deal"]))


def note_forfeit(world: World, fixture: Fixture, club: Club) -> None:
    favour(world, fixture.opponent(club.id))
    do_harm(world, club, world.rules.conduct.forfeit * money.ordinary_income(world, club.division))


def note_departure(world: World, left: LeftClub) -> None:
    if world.is_ours(left.club) and left.player != world.manager.player:
        world.record.old_players[left.player] = left.club, world.state.season


def note_leaving(world: World, club: Club) -> None:
    """The user is about to leave his club, by choice or not."""
    record, state, rules = world.record, world.state, world.rules.conduct
    record.old_clubs[club.id] = state.season
    record.old_players |= {one.id: (club.id, state.season) for one in world.squads[club.id] if one is not world.me}
    in_debt = club.cash < 0 and world.boardrooms[club.id].type is not ClubType.INDEBTED
    short = len(world.squads[club.id]) < STACKED and state.week > world.rules.league.pre_season_weeks
    if in_debt or short:
        record.harm[state.season] = record.harm.get(state.season, 0.0) + rules.abandoned
        change_reputation(world, club.id, -rules.reputation * rules.abandoned)


def note_arrival(world: World, club: Club) -> None:
    """His new board has heard what he did. It doubts him half as much as the old one did."""
    if doubt := min(world.manager.confidence // 2, round(world.rules.conduct.confidence * recent_harm(world) / 2)):
        change_confidence(world, club.id, Factor(Cause.HARM, -doubt))


def forget_old_conduct(world: World) -> None:
    """When the season turns."""
    record, oldest = world.record, world.state.season - world.rules.conduct.seasons + 1
    record.harm = {season: harm for season, harm in record.harm.items() if season >= oldest}
    record.old_players = {player: kept for player, kept in record.old_players.items() if kept[1] >= oldest}
    record.favoured, record.old_clubs, record.released = (
        {key: season for key, season in kept.items() if season >= oldest}
        for kept in (record.favoured, record.old_clubs, record.released)
    )


def _share(world: World, club: Club, harm: float) -> float:
    return harm / max(1.0, money.ordinary_income(world, club.division))


def _withdraw_barred_offers(world: World) -> None:
    """One who has no club keeps his offers, so that he always has a way back."""
    if world.manager.club is not None:
        for club in [world.clubs[one] for one in world.manager.job_offers]:
            if bar_to_joining(world, club):
                world.manager.job_offers.remove(club.id)
                world.emit(JobWithdrawn(club.id, club.id in world.record.favoured))
