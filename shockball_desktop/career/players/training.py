"""18:00: everyone trains, and the injured heal."""

from collections.abc import Iterator
from dataclasses import replace

from shockball_desktop.career.ai.trainer import choose_regimen
from shockball_desktop.career.galaxy.travel import journey
from shockball_desktop.career.news.kinds.assistants import TrainingReported
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.drills import drills_of, train
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.squad import injuries
from shockball_desktop.career.state import SUNDAY
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.domain.player import ENDURANCE, Player
from shockball_desktop.domain.training import Regimen
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.stacks import Runner
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of
from shockball_desktop.text.translate import tr

_GENERAL = Regimen.GENERAL.value


def run_training(world: World) -> None:
    day, drills = world.state.day, drills_of(world.rules)
    today, tomorrow = _playing(world, day), _playing(world, day + 1)
    for player in world.squads[None]:
        train(player, drills[_GENERAL])
    for club in world.clubs.values():
        assisted = world.delegated(club, Area.TRAINING)
        plays_today, plays_tomorrow = club.id in today, club.id in tomorrow
        for player in world.squads[club.id]:
            train(player, drills[_regimen(world.rules, player, day, assisted, plays_today, plays_tomorrow)])
    injuries.heal(world)
    if world.debug_level >= PROTECTED_FROM:
        for player in filter(world.protected, world.players.values()):
            player.energy, player.injury_days, player.ban_matches = 100.0, 0, 0
    if day % 7 == SUNDAY and world.state.week == world.rules.league.pre_season_weeks:
        _report(world)


def set_plan(player: Player, plan: str | None) -> None:
    """A regimen's letter for each day from Monday; None leaves him to the assistant."""
    if plan is not None and (len(plan) != 7 or not set(plan) <= set(Regimen)):
        raise Refusal(
            tr("{plan} is not a training week.", plan=quoted(plan)),
            tr("Give seven of the letters {names}.", names="".join(Regimen)),
        )
    player.plan = plan


def forecast(world: World, player: Player, days: int = 7) -> Iterator[tuple[int, str, Player]]:
    """Each coming day, his regimen, and how he will be at 18:30, if he plays half of each match."""
    return ((day, regimen, replace(later)) for day, regimen, later in _rehearse(world, player, days))


def as_on(world: World, player: Player, day: int) -> Player:
    """A copy of him as he will be at 18:30 on a day."""
    days = day - world.state.day + 1 - world.state.waiting
    return next((later for today, _, later in _rehearse(world, player, days) if today == day), player)


def _rehearse(world: World, player: Player, days: int) -> Iterator[tuple[int, str, Player]]:
    """One copy of him is changed day by day."""
    player = replace(player, skills=player.skills[:], sessions=player.sessions[:])
    club = world.clubs.get(player.club or 0)
    assisted = club is not None and world.delegated(club, Area.TRAINING)
    first = world.state.day + world.state.waiting
    for day in range(first - world.state.waiting, first + days):
        plays = player.club in _playing(world, day)
        if day >= first:
            eve = player.club in _playing(world, day + 1)
            regimen = _regimen(world.rules, player, day, assisted, plays, eve) if club else _GENERAL
            train(player, drills_of(world.rules)[regimen])
            trips = [journey(world, one) for one in world.days.get(day, ()) if one.away == player.club]
            player.energy = max(0.0, player.energy - add_up(trips))
            player.injury_days = max(0, player.injury_days - 1)
            yield day, regimen, player
        if plays and player.available:
            runner = Runner(terms_of(world.rules).energy, 0, player.energy, player.skills[ENDURANCE])
            spent = runner.drain * world.rules.match.half * (1 + effects_of(world.rules, player.traits).tiredness)
            player.energy = max(0.0, player.energy - world.rules.energy.carried * spent)


def _regimen(rules: Ruleset, player: Player, day: int, assisted: bool, plays_today: bool, plays_tomorrow: bool) -> str:
    if player.injury_days:
        return _GENERAL
    if player.plan:
        return player.plan[day % 7]
    return choose_regimen(rules, player, plays_today, plays_tomorrow) if assisted else _GENERAL


def _playing(world: World, day: int) -> set[int]:
    return {club for fixture in world.days.get(day, ()) for club in fixture.clubs}


def _report(world: World) -> None:
    club = world.managed
    squad = [player for player in world.squads[club.id] if not player.plan] if club else []
    if club and squad and world.delegated(club, Area.TRAINING):
        keenest = max(squad, key=own_sight(world).headroom)
        energy = add_up(player.energy for player in squad) / len(squad)
        world.emit(TrainingReported(club.id, keenest.id, len(squad), min(100.0, energy)))
