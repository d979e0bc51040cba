"""The daily jobs of a career as a player, and its reactions to what happens. None does anything for a manager."""

from shockball_desktop.career.dilemmas import answering
from shockball_desktop.career.life import (
    farewell,
    goals,
    moves,
    place,
    purse,
    rival,
    standing,
    suitors,
    week,
)
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.kinds.competitions import AwardWon, SeasonReviewed
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.players.development import MONTH
from shockball_desktop.career.squad import injuries
from shockball_desktop.career.squad.character import decline_age
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.state import MONDAY
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.life import Gauge
from shockball_desktop.domain.player import SKILLS, Player


def run_morning(world: World) -> None:
    """After the day's contracts."""
    if not (world.as_player and world.me):
        return
    standing.meet_manager(world)
    moves.drop_stale(world)
    if world.state.day % 7 == MONDAY:
        suitors.find_offers(world)
        suitors.offer_renewal(world)
        moves.seek_approach(world)
    if world.unattended:
        suitors.let_agent_choose(world)
        moves.let_agent_choose(world)
    goals.set_goals(world)


def run_evening(world: World) -> None:
    """After training, and before kickoff."""
    if world.as_player and (me := world.me):
        if not world.protected(me):
            me.energy = min(me.energy, standing.most_energy(world))
        place.name_team(world)


def run_sunday(world: World) -> None:
    if not (world.as_player and (me := world.me)):
        return
    rng = world.rng("strain")
    if rng.random() < standing.injury_risk(world) and not me.injury_days and not world.protected(me):
        injuries.injure(world, me, rng.randint(*world.rules.focus.injury_days))
    standing.drift(world)
    week.keep_routine(world)
    standing.review_captaincy(world)
    goals.review(world)
    farewell.weigh_name(world)
    if world.state.week % MONTH == 0:
        _report_month(world, me)


def start_season(world: World) -> None:
    if not (world.as_player and (me := world.me)):
        return
    world.life.goals, world.life.season_deeds, world.life.first_overall = [], {}, me.overall
    if me.age == decline_age(world.rules, me) + 1:
        report(world, "you-are-slowing", me.club, player=me.id, n=me.age)
    if offers.last_playing_season(world, me) == world.state.season:
        report(world, "your-last-season", me.club, player=me.id, n=me.age)
    suitors.find_offers(world)
    goals.set_goals(world)


def note_review(world: World, _: SeasonReviewed) -> None:
    if world.as_player and world.me:
        purse.pay_out(world)
        rival.settle_season(world)


def note_award(world: World, award: AwardWon) -> None:
    if world.as_player and award.player == world.manager.player:
        standing.change(world, Gauge.POPULARITY, Factor(Cause.HONOUR, world.rules.standing.per_honour))


def note_departure(world: World, left: LeftClub) -> None:
    if world.as_player and left.player == world.manager.player:
        answering.let_all_lapse(world)
        me = world.me
        if me and me.lent_by == left.club:
            standing.go_on_loan(world)
        elif me and me.club and len(world.life.at_home) == 2:
            standing.come_back(world)
        else:
            standing.start_afresh(world)


def _report_month(world: World, me: Player) -> None:
    gains = [now - before for now, before in zip(me.skills, world.life.month, strict=False)]
    if gains and (points := round(add_up(gains))) > 0:
        best = SKILLS[gains.index(max(gains))]
        report(world, "your-month", me.club, player=me.id, n=points, m=int(me.overall), thing=best.title())
    world.life.month = me.skills[:]
