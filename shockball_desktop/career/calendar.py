"""Advance Day: the daily jobs, in their order."""

from collections.abc import Callable

from shockball_desktop.career.ai.galaxy.backroom import run_backrooms
from shockball_desktop.career.ai.galaxy.defence import run_challenges, run_stewards
from shockball_desktop.career.ai.galaxy.expansion import run_expansion
from shockball_desktop.career.ai.man_management import run_man_management
from shockball_desktop.career.ai.market.bidding import run_bidding
from shockball_desktop.career.ai.market.club_plans import run_plans
from shockball_desktop.career.ai.market.renewals import give_notice, warn_of_expiry, warn_of_short_squad
from shockball_desktop.career.ai.market.scout import run_scouting
from shockball_desktop.career.ai.market.trading import run_trading
from shockball_desktop.career.ai.market.youth import run_youth
from shockball_desktop.career.ai.staffing import run_staffing
from shockball_desktop.career.ai.treasurer import run_treasurers
from shockball_desktop.career.backroom.agents import run_hounding, run_orders
from shockball_desktop.career.backroom.posts import run_departures
from shockball_desktop.career.backroom.workshop import run_research
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions.league import final_day
from shockball_desktop.career.competitions.results import run_fixtures
from shockball_desktop.career.competitions.review import review_season
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.council import meeting as council
from shockball_desktop.career.dilemmas.answering import run_deadlines
from shockball_desktop.career.dilemmas.asking import run_dilemmas, run_own_dilemmas
from shockball_desktop.career.finance.money import settle_week, tax_wages
from shockball_desktop.career.founder.backers import settle_with_backer
from shockball_desktop.career.galaxy import engagements
from shockball_desktop.career.galaxy.academy_staff import train_staff
from shockball_desktop.career.galaxy.core import run_core
from shockball_desktop.career.galaxy.developing import run_builders
from shockball_desktop.career.galaxy.envoys import run_envoys
from shockball_desktop.career.galaxy.travel import run_travel
from shockball_desktop.career.galaxy.ways.discord import run_discord
from shockball_desktop.career.galaxy.ways.settling import run_expeditions
from shockball_desktop.career.galaxy.ways.touring import call_off_tours, run_tours
from shockball_desktop.career.galaxy.wonders import run_rumours
from shockball_desktop.career.life import days as life
from shockball_desktop.career.market.contracts import run_contracts
from shockball_desktop.career.market.talks import run_talks
from shockball_desktop.career.mods.scenario_goal import judge_scenario, watch_job
from shockball_desktop.career.news.reporting import report_week
from shockball_desktop.career.news.rumours import spread_rumours
from shockball_desktop.career.news.table_stories import give_monthly_awards, preview_matches, preview_season
from shockball_desktop.career.people.achievements import note_week
from shockball_desktop.career.people.board import hold_reviews, judge, note_confidence
from shockball_desktop.career.people.fans import settle_fans
from shockball_desktop.career.people.jobs import fill_vacancies
from shockball_desktop.career.people.managers import fire_up
from shockball_desktop.career.people.results import enforce_ultimatums, follow_tables
from shockball_desktop.career.people.targets import set_founders_objective
from shockball_desktop.career.players.academy import run_leavers, teach
from shockball_desktop.career.players.development import develop
from shockball_desktop.career.players.growth import run_month
from shockball_desktop.career.players.intake import run_intake
from shockball_desktop.career.players.training import run_training
from shockball_desktop.career.reactions import react
from shockball_desktop.career.scouting.missions import run_missions
from shockball_desktop.career.season_turn import turn_season
from shockball_desktop.career.squad.bonds import tend_bonds
from shockball_desktop.career.squad.morale import settle_morale
from shockball_desktop.career.squad.promises import run_promises
from shockball_desktop.career.state import SUNDAY
from shockball_desktop.career.world import World

Job = Callable[[World], None]

BEFORE_KICKOFF: tuple[Job, ...] = (
    engagements.finish,
    run_core,
    run_deadlines,
    run_contracts,
    run_leavers,
    run_bidding,
    life.run_morning,
    run_training,
    run_travel,
    life.run_evening,
)
FROM_KICKOFF: tuple[Job, ...] = (
    run_fixtures,
    follow_tables,
    enforce_ultimatums,
    run_promises,
    fill_vacancies,
    fire_up,
    preview_matches,
    run_expeditions,
    run_tours,
    run_challenges,
    run_envoys,
    run_research,
    run_missions,
    run_talks,
    run_trading,
    run_dilemmas,
    run_own_dilemmas,
    watch_job,
)
SUNDAY_NIGHT: tuple[Job, ...] = (
    settle_week,
    life.run_sunday,
    develop,
    teach,
    run_month,
    run_intake,
    tend_bonds,
    settle_morale,
    run_man_management,
    settle_fans,
    hold_reviews,
    note_confidence,
    give_monthly_awards,
    preview_season,
    set_founders_objective,
    note_week,
    train_staff,
    run_builders,
    run_discord,
    run_hounding,
    run_plans,
    give_notice,
    run_youth,
    run_staffing,
    run_departures,
    run_treasurers,
    run_scouting,
    run_stewards,
    council.run_lobbying,
    run_rumours,
    run_expansion,
    run_backrooms,
    run_orders,
    warn_of_short_squad,
    spread_rumours,
    report_week,
)


def advance_day(world: World, *, wait_for_match: bool = False) -> None:
    """Run the rest of today. With `wait_for_match`, a day that has the user's match stops before 18:30 once.

    It also stops before the day begins, for each match that he attends outside the competitions.
    """
    state = world.state
    if wait_for_match and not (state.waiting or state.challenging) and engagements.begin_if_due(world):
        return
    if not state.waiting:
        _run(world, *BEFORE_KICKOFF)
        if wait_for_match and watchable(world):
            state.waiting = True
            return
    _run(world, *FROM_KICKOFF, *(SUNDAY_NIGHT if state.day % 7 == SUNDAY else ()))
    if not state.reviewed and state.day >= min(final_day(world.rules, state) + 1, state.season_end):
        _run(world, review_season, tax_wages, settle_with_backer, judge_scenario, judge, watch_job)
        _run(world, warn_of_expiry, council.convene)
    _run(world, call_off_tours)
    state.day += 1
    if state.day > state.season_end:
        _run(world, turn_season, life.start_season)


def watchable(world: World) -> Fixture | None:
    """The user's fixture today, unless it will be forfeited."""
    fixture = world.fixture_today(world.followed)
    return fixture if fixture and not matchday.forfeiters(world, matchday.set_up(world, fixture)) else None


def _run(world: World, *jobs: Job) -> None:
    for job in jobs:
        job(world)
        react(world)
