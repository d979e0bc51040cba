"""The league's board: its objective for the user's club, its verdict, and the jobs that follow."""

from shockball_desktop.career.competitions import league
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.contracts import sign_owner
from shockball_desktop.career.news.kinds.board import JobsOffered, ObjectiveSet, SeasonJudged, SquadShort
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.text.translate import tr


def strength(world: World, club: Club) -> float:
    """The mean overall of its best eight, with nothing for an empty place."""
    return add_up(sorted((player.overall for player in world.squads[club.id]), reverse=True)[:STACKED]) / STACKED


def coming_division(world: World, club: Club) -> int:
    """Where a club plays its next league match. In the close season, that follows from where it finished."""
    return _coming_divisions(world)[club.id]


def objective(world: World) -> int:
    """The place that the board asks of the user. In the close season it is next season's, by today's squads."""
    club = world.clubs.get(world.manager.club or 0)
    return _objective_for(world, _rank(world, club)) if club and world.state.reviewed else world.manager.objective


def set_objective(world: World) -> None:
    club, size = world.clubs.get(world.manager.club or 0), world.state.clubs_per_division
    if club is None:
        return
    rank = _rank(world, club)
    world.manager.objective = _objective_for(world, rank)
    manager, limit = world.manager, world.rules.board.sacked_below
    world.emit(
        ObjectiveSet(world.state.season, rank, size, club.division, manager.objective, manager.confidence, limit)
    )


def judge(world: World) -> None:
    rules = world.rules
    manager = world.manager
    club = world.clubs.get(manager.club or 0)
    if club is None:
        if manager.job_offers or world.me is None:
            _offer_jobs(world, world.state.divisions, None, rules.board.job_offers)
        return
    position = league.position(world, club.id)
    margin = manager.objective - position
    won_cup = any(fixture.is_final and fixture.winner == club.id for fixture in world.fixtures.values())
    change = rules.board.per_place * margin + (rules.board.met if margin >= 0 else -rules.board.met)
    change += rules.board.cup * won_cup - rules.board.debt * (club.cash < 0)
    manager.confidence = max(0, min(100, manager.confidence + max(change, -rules.board.steepest_fall)))
    manager.job_offers = []
    line = next(line for line in league.table(world, club.division) if line.club == club.id)
    division, limits = league.division_after(rules, world.state, line), rules.board
    at_risk = limits.sacked_below <= manager.confidence < limits.sacked_below + limits.steepest_fall
    sacked = manager.confidence < limits.sacked_below and world.debug_level < PROTECTED_FROM
    result = manager.objective, position, world.state.clubs_per_division, manager.confidence
    world.emit(SeasonJudged(club.id, *result, club.division, division, at_risk, sacked))
    if sacked:
        leave_club(world)
        _offer_jobs(world, min(club.division + 1, world.state.divisions), club, rules.board.job_offers)
        return
    if margin >= rules.board.slack and club.division > 1:
        _offer_jobs(world, club.division - 1, club, count=1)


def warn_of_short_squad(world: World) -> None:
    """Each week of pre-season, while there is still time to sign."""
    club = world.clubs.get(world.manager.club or 0)
    if club and world.state.week <= world.rules.league.pre_season_weeks and not world.delegated(club, Area.CONTRACTS):
        players = offers.headcount(world, club, world.state.season)
        if players < STACKED:
            world.emit(SquadShort(players, STACKED))


def leave_club(world: World) -> None:
    for player in world.squads[world.manager.club] if world.manager.club else ():
        if player is not world.me:
            player.plan = None
    for deal in list(world.deals.values()):
        deal.status = "lapsed"
        world.outbox.append(world.deals.pop(deal.id))
    world.manager.club = None


def take_job(world: World, club_id: int) -> None:
    if club_id not in world.manager.job_offers:
        raise Refusal(tr("That club has not offered you a job."), tr("Offers are listed on the Me page."))
    take_charge(world, world.clubs[club_id])


def take_charge(world: World, club: Club) -> None:
    """The user becomes a club's owner, and his own player goes with him."""
    leave_club(world)
    manager = world.manager
    manager.club, manager.confidence, manager.job_offers = club.id, world.rules.board.confidence, []
    # The lineup and the rigs that he picked stay behind.
    manager.own_rigs = False
    manager.assistants = sorted({*manager.assistants, Area.MATCH_DAY.value})
    if world.me:
        offers.set_free(world, world.me)
        sign_owner(world)
    if world.state.reviewed:
        manager.objective = objective(world)
    else:
        set_objective(world)


def _coming_divisions(world: World) -> dict[int, int]:
    if world.state.reviewed:
        return league.next_divisions(world)
    return {club.id: club.division for club in world.clubs.values()}


def _rank(world: World, club: Club) -> int:
    """By strength, among the clubs that it is about to play."""
    divisions, ours = _coming_divisions(world), strength(world, club)
    rivals = [other for other in world.clubs.values() if divisions[other.id] == divisions[club.id]]
    return 1 + add_up(strength(world, other) > ours for other in rivals)


def _objective_for(world: World, rank: int) -> int:
    """A few places below where the squad ranks; but last is never good enough for a club that has a team."""
    return max(
        1, min(world.state.clubs_per_division - league.movers(world.rules, world.state), rank + world.rules.board.slack)
    )


def _offer_jobs(world: World, division: int, but: Club | None, count: int) -> None:
    """From clubs that play in a division next season: the lowest that stayed in it, then those that came down."""
    divisions = league.next_divisions(world)
    members = [club for club in world.clubs.values() if divisions[club.id] == division and club is not but]
    members.sort(key=lambda club: (club.division != division, club.division, -league.position(world, club.id)))
    clubs = members[:count]
    world.manager.job_offers = [club.id for club in clubs]
    if world.unattended and world.manager.club is None:
        take_charge(world, clubs[-1])
        return
    world.emit(JobsOffered(tuple(world.manager.job_offers), world.state.season + 1, division))
