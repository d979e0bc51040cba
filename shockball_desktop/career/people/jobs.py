"""Sackings and vacancies, and the jobs that the user applies for, is offered and takes."""

from shockball_desktop.career.competitions import league
from shockball_desktop.career.dilemmas import answering, asking
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.contracts import sign_manager
from shockball_desktop.career.news.kinds.board import JobsOffered
from shockball_desktop.career.news.kinds.pressure import ApplicationRefused
from shockball_desktop.career.news.reporting import report_week
from shockball_desktop.career.people import achievements, conduct, managers, targets
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.bosses import (
    change_confidence,
    change_reputation,
    owns,
    remember_user,
    report_on_boss,
    rival_at,
)
from shockball_desktop.career.people.club_state import Ending
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad.morale import feel
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr

_DAYS_TO_ACCEPT = 7


def sack(world: World, club: Club) -> None:
    spell, ours = world.spells[club.id], world.is_ours(club.id)
    change_reputation(world, club.id, -world.rules.managers.sacked)
    report_on_boss(world, "manager-sacked", club.id, n=league.position(world, club.id), m=spell.played, k=spell.won)
    achievements.count(world, club.id, Feat.SACKINGS)
    if ours:
        leave_club(world, Ending.SACKED)
        offer_jobs(world, min(club.division + 1, world.state.divisions), club, world.rules.board.job_offers)
    else:
        managers.end_spell(world, club, Ending.SACKED)


def leave_club(world: World, ending: Ending = Ending.LEFT) -> None:
    if (club := world.managed) is None:
        return
    answering.let_all_lapse(world)
    conduct.note_leaving(world, club)
    report_week(world)
    for player in world.squads[club.id]:
        if player is not world.me:
            player.plan = None
    managers.end_spell(world, club, ending)
    world.manager.club = None


def check_job(world: World, club_id: int) -> None:
    if club_id not in world.manager.job_offers:
        raise Refusal(tr("That club has not offered you a job."), tr("Offers are listed on the Career page."))


def take_job(world: World, club_id: int) -> None:
    check_job(world, club_id)
    take_charge(world, world.clubs[club_id])


def needs_a_job(world: World) -> bool:
    """Whether the user has no club to manage, and no career as a player either."""
    return world.manager.club is None and not (world.as_player and world.me)


def decline(world: World, club_id: int) -> None:
    check_job(world, club_id)
    if needs_a_job(world) and len(world.manager.job_offers) == 1:
        raise Refusal(tr("It is your only way back into a job."), tr("You can leave it open for as long as you like."))
    world.manager.job_offers.remove(club_id)
    if world.boardrooms[club_id].vacant_until is not None:
        managers.appoint(world, world.clubs[club_id])


def take_charge(world: World, club: Club) -> None:
    """The user becomes a club's manager, and his own player goes with him."""
    manager, left = world.manager, world.record.old_clubs
    old = world.agendas.get(manager.club or max(left, key=lambda one: (left[one], one), default=0))
    manager.objective = targets.objective_at(world, club)
    leave_club(world)
    if world.as_player:
        answering.let_all_lapse(world)
        world.life.active = False
    if ousted := rival_at(world, club.id):
        remember_user(ousted, Factor(Cause.TOOK_HIS_JOB, -world.rules.managers.slights["job"]))
        managers.end_spell(world, club, Ending.SACKED)
    manager.club, manager.job_offers, world.record.applications = club.id, [], []
    managers.begin_spell(world, club, None)
    for motion in world.motions.values():
        motion.leanings[club.id] = 1.0 if motion.leanings[club.id] > 0 else -1.0
    conduct.note_arrival(world, club)
    asking.start_afresh(world, club, old)
    # The lineup and the rigs that he picked stay behind.
    manager.own_rigs = False
    manager.assistants = sorted({*manager.assistants, Area.MATCH_DAY.value})
    if world.me:
        offers.set_free(world, world.me)
        sign_manager(world)
    targets.set_objective(world, club)
    feel(world, club.id, Factor(Cause.NEW_MANAGER, world.rules.managers.honeymoon))
    report_on_boss(world, "you-appointed", club.id)
    achievements.count(world, club.id, Feat.CLUBS)


def offer_jobs(world: World, division: int, but: Club | None, count: int) -> None:
    """From clubs that are about to play in a division: those without a manager, then the lowest that stayed in it.

    A manager with no club is always offered one, if need be by a club that the league would rather he stayed away from.
    """
    divisions = targets.coming_divisions(world)
    members = [club for club in world.clubs.values() if divisions[club.id] == division and club is not but]
    members.sort(
        key=lambda club: (
            world.boardrooms[club.id].vacant_until is None,
            *(club.division != division, club.division, -league.position(world, club.id)),
        )
    )
    free = (club for club in members if club.id not in world.record.old_clubs)
    clubs = [club for club in free if not conduct.bar_to_joining(world, club)][:count]
    if world.manager.club is None:
        clubs = clubs or members[:1]
    if world.unattended and world.manager.club is None:
        take_charge(world, clubs[0])
    elif clubs:
        world.manager.job_offers = [club.id for club in clubs]
        world.emit(JobsOffered(tuple(world.manager.job_offers), world.state.season + world.state.reviewed, division))


def chance_of_job(world: World, club: Club) -> float:
    """That an application succeeds."""
    lead = world.manager.reputation - managers.standard(world, club)
    return clamp(0.5 + lead / (2 * world.rules.managers.even_chance), 0.0, 1.0)


def check_application(world: World, club: Club) -> None:
    if world.boardrooms[club.id].vacant_until is None:
        raise Refusal(
            tr("{club} are not looking for a manager.", club=club.name), tr("The Career page lists the vacancies.")
        )
    if club.id in world.manager.job_offers:
        raise Refusal(tr("{club} have already offered you the job.", club=club.name))
    if club.id in world.record.applications:
        raise Refusal(tr("You have already applied."), tr("They will answer when the vacancy closes."))
    if club.id in world.record.old_clubs:
        raise Refusal(tr("You have only just left {club}.", club=club.name))
    if bar := conduct.bar_to_joining(world, club):
        raise bar
    if not chance_of_job(world, club):
        raise Refusal(
            tr("{club} want a manager with a far greater reputation.", club=club.name), tr("Win things first.")
        )


def apply(world: World, club: Club) -> None:
    check_application(world, club)
    world.record.applications.append(club.id)
    if (ours := world.manager.club) and not owns(world, ours):
        change_confidence(world, ours, Factor(Cause.APPLIED, -world.rules.managers.applying, club.name))


def fill_vacancies(world: World) -> None:
    """Each night. A club that wants the user keeps its job open for a week more."""
    state, manager = world.state, world.manager
    for room in [room for room in world.boardrooms.values() if room.vacant_until is not None]:
        club = world.clubs[room.club]
        if state.day < (room.vacant_until or 0):
            continue
        if club.id not in manager.job_offers and _wants_user(world, club):
            room.vacant_until = state.day + _DAYS_TO_ACCEPT
            manager.job_offers = [*manager.job_offers, club.id]
            world.emit(
                JobsOffered(
                    (club.id,), state.season + state.reviewed, targets.coming_division(world, club), _DAYS_TO_ACCEPT
                )
            )
            continue
        if not (needs_a_job(world) or state.reviewed):
            manager.job_offers = [other for other in manager.job_offers if other != club.id]
        managers.appoint(world, club)


def _wants_user(world: World, club: Club) -> bool:
    """He has applied and won the job; or it is a bigger club than his, and sure of him."""
    chance, ours = chance_of_job(world, club), world.managed
    applied = club.id in world.record.applications
    world.record.applications = [other for other in world.record.applications if other != club.id]
    free = not conduct.bar_to_joining(world, club) and club.id not in world.record.old_clubs
    if not applied:
        return (
            free
            and ours is not None
            and chance >= 0.5
            and targets.coming_division(world, club) < targets.coming_division(world, ours)
        )
    won = free and stable_hash(world.state.seed % 2**64, world.state.season, club.id) < chance
    if not won:
        world.emit(ApplicationRefused(club.id, round(world.manager.reputation), round(managers.standard(world, club))))
    return won
