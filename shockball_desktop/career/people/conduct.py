"""Stops the user from profiting by harming the club that he leaves, or by favouring the one that he joins.

Harm is valued in credits. The board forbids too much of it, and what it lets pass costs him its confidence and his
reputation, and follows him. The league then keeps him away from whatever he could have arranged for himself: he cannot
manage a club that has gained from him, nor take players from the one that he has left.
"""

from functools import partial

from shockball_desktop.career.backroom import coaches, posts
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.finance import facilities, money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.market import deals, offers
from shockball_desktop.career.market.demands import would_start
from shockball_desktop.career.market.prices import going_rate, least_price
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.news.kinds.board import Rescued
from shockball_desktop.career.news.kinds.contracts import OfferAccepted, Signed
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.news.kinds.planets import Defected
from shockball_desktop.career.news.kinds.pressure import HarmNoticed, JobWithdrawn
from shockball_desktop.career.news.kinds.tours import WaveLanded
from shockball_desktop.career.people import fans
from shockball_desktop.career.people.bosses import change_confidence, change_reputation, owns, remember_user, rival_at
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.players import academy
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.contract import HELD, OPEN, Status
from shockball_desktop.domain.errors import Refusal, refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.staff import StaffMember, StaffPost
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
    """The going rate of what is left of his contract."""
    state = world.state
    if not would_start(world, player.club, player):
        return 0
    last = max(
        (one.last_season for one in world.player_contracts[player.id] if one.status in HELD), default=state.season
    )
    seasons = max(0, last - state.season) + (0 if state.reviewed else state.days_left / state.days)
    return int(going_rate(world.rules, player.overall) * seasons)


def harm_of_contract(world: World, player: Player, price: int, seasons: int) -> int:
    rules = world.rules
    asked = rules.renewals.opening * (1 + rules.renewals.sulk) * least_price(rules, player, 1, seasons)
    fair = max(rules.conduct.overpaid * going_rate(rules, player.overall), asked)
    return int(max(0.0, price - fair) * seasons)


def harm_of_selling(world: World, club: Club, facility: Facility) -> int:
    """The board accepts the loss on a building if the club is in debt."""
    refund = facilities.resale_price(world.rules, club, facility)
    return 0 if club.cash < 0 else facilities.cost_of_level(world.rules, facility, club.level(facility)) - refund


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


def release_scholar(world: World, club: Club, scholar: Player) -> None:
    """The user can neither sign him at another club, nor manage the one that does."""
    academy.release(world, club, scholar)
    world.record.released[scholar.id] = world.state.season
    world.record.old_players[scholar.id] = club.id, world.state.season


def harm_of_hiring(world: World, club: Club, member: StaffMember) -> int:
    """The board accepts the cost of a change, unless the newcomer is no abler or the post was filled this season."""
    if member.post is StaffPost.HEAD_COACH:
        coach = world.coaches[club.id]
        wasted = coach.joined == world.state.season or member.ability <= 100 * coach.ability
        return coaches.worth(world.rules, coach) * wasted
    holder = world.posts[club.id, member.post]
    return posts.severance(world, holder) * (holder.hired == world.state.season or member.ability <= holder.ability)


def check_hire(world: World, club: Club, member: StaffMember) -> None:
    posts.check_hire(world, club, member)
    check_harm(world, club, harm_of_hiring(world, club, member))


def hire(world: World, club: Club, member: StaffMember) -> None:
    check_hire(world, club, member)
    harm = harm_of_hiring(world, club, member)
    if holder := world.posts.get((club.id, member.post)):
        holder.dismissed = True
    posts.hire(world, club, member)
    do_harm(world, club, harm)


def check_sale(world: World, deal: Deal) -> None:
    """Of a deal that the user is on either side of."""
    deals.check_deal(world, deal)
    if world.is_ours(deal.receiver):
        check_squad(world, world.clubs[deal.receiver], _leaving(world, deal.takes) - len(deal.gives))
    else:
        check_squad(world, world.clubs[deal.proposer], _leaving(world, deal.gives) - len(deal.takes))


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
            tr(
                "{club} have gained at your club's expense, so the league will not let you manage them.", club=club.name
            ),
            tr("The ban ends when season {season} starts.", season=until),
        )
    if is_tarnished(world) and world.manager.club is not None:
        return Refusal(
            tr("{club} have seen the harm that you did to your club.", club=club.name),
            tr("Nobody will hire you away from it until that is forgotten."),
        )
    return None


def note_acceptance(world: World, accepted: OfferAccepted) -> None:
    """A contract does its harm as soon as it binds the club, which may be a season before it starts."""
    player = world.players[accepted.player]
    held = [one for one in world.player_contracts[player.id] if one.club == accepted.club and one.status in HELD]
    if held and world.is_ours(accepted.club) and player is not world.me:
        do_harm(world, world.clubs[accepted.club], harm_of_contract(world, player, accepted.price, held[-1].seasons))


def note_signing(world: World, signed: Signed) -> None:
    if signed.player in world.record.released and not world.is_ours(signed.club):
        favour(world, signed.club)


def note_rescue(world: World, rescued: Rescued) -> None:
    """Running a club into the ground counts as much as leaving it there."""
    if world.is_ours(rescued.club):
        world.record.released |= dict.fromkeys(rescued.players, world.state.season)
        if not _inherited_debt(world, rescued.club):
            _count_as_abandoned(world, rescued.club)
            _withdraw_barred_offers(world)


def note_defection(world: World, defected: Defected) -> None:
    if world.is_ours(defected.loser):
        favour(world, defected.club)


def note_conquest(world: World, wave: WaveLanded) -> None:
    """A world can be handed over by leaving it undefended."""
    if not wave.ultras and world.is_ours(wave.holder):
        favour(world, wave.club)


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
    record, state = world.record, world.state
    record.old_clubs[club.id] = state.season
    ours = [one for one in world.players.values() if club.id in (one.club, one.reserved_by, one.lent_by)]
    record.old_players |= {one.id: (club.id, state.season) for one in ours if one is not world.me}
    for deal in list(world.deals.values()):
        deals.close_deal(world, deal, "lapsed")
    # His scouts stay behind, and the staff whom he let go leave the pool, so that none can follow him.
    world.notebook.missions = []
    for member in [one for one in world.staff.values() if one.club is None and one.dismissed]:
        del world.staff[member.id]
    for offer in [one for one in world.club_contracts[club.id] if one.status is Status.PENDING]:
        offer.ceiling = 0
        if harm_of_contract(world, world.players[offer.player], offer.price, offer.seasons):
            world.close_contract(offer, Status.WITHDRAWN)
    short = len(world.squads[club.id]) < STACKED and state.week > world.rules.league.pre_season_weeks
    if short or (club.cash < 0 and not _inherited_debt(world, club.id)):
        _count_as_abandoned(world, club.id)


def note_arrival(world: World, club: Club) -> None:
    """Its bids for his old players fall. Its board has heard what he did, and minds half as much as the old one."""
    for offer in [one for one in world.club_contracts[club.id] if one.status in OPEN]:
        if refusal_of(partial(offers.check_may_join, world, club.id, world.players[offer.player])):
            world.close_contract(offer, Status.WITHDRAWN)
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


def _leaving(world: World, players: list[int]) -> int:
    """A scholar leaves no hole in the squad."""
    return add_up([world.players[one].club is not None for one in players])


def _inherited_debt(world: World, club: int) -> bool:
    return world.boardrooms[club].type is ClubType.INDEBTED


def _count_as_abandoned(world: World, club: int) -> None:
    harm, season, rules = world.record.harm, world.state.season, world.rules.conduct
    harm[season] = min(1000.0, harm.get(season, 0.0) + rules.abandoned)
    change_reputation(world, club, -rules.reputation * rules.abandoned)


def _share(world: World, club: Club, harm: float) -> float:
    return harm / max(1.0, money.ordinary_income(world, club.division))


def _withdraw_barred_offers(world: World) -> None:
    """One who has no club keeps his offers, so that he always has a way back."""
    if world.manager.club is not None:
        for club in [world.clubs[one] for one in world.manager.job_offers]:
            if bar_to_joining(world, club):
                world.manager.job_offers.remove(club.id)
                world.emit(JobWithdrawn(club.id, club.id in world.record.favoured))
