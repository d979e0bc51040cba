"""Turns a fixture into a match: who plays, in what shape, on whose orders."""

from collections.abc import Callable
from dataclasses import replace

from shockball_desktop.career.backroom import coaches, workshop
from shockball_desktop.career.competitions import cup, plans
from shockball_desktop.career.competitions.state import CUP, Fixture
from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.life import standing
from shockball_desktop.career.people import fans, rivalries
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad import bonds
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.rigs import BARE
from shockball_desktop.domain.tactics import PLACES, SLOTS, STACKED, Lineup, Tactics
from shockball_desktop.match.engine.coaching import planning
from shockball_desktop.match.engine.coaching.planning import Mind
from shockball_desktop.match.engine.coaching.selection import Places, Squad, choose_prematch
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import NOBODY_PICKED, UNCOACHED, UNTAUGHT, Hero, Setup, Team
from shockball_desktop.rules.loading import classic_mod, rules_with
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.reader import stored_strategy
from shockball_desktop.text.translate import tr


def match_rules(world: World) -> Ruleset:
    """Those of today's matches."""
    return rules_with((*world.mods, classic_mod())) if world.state.under_first_rules else world.rules


def set_lineup(world: World, club: Club, lineup: Lineup) -> None:
    if len(lineup) != PLACES:
        raise Refusal(
            tr("A lineup has {places} places, not {count}.", places=PLACES, count=len(lineup)),
            tr("Leave spare places empty."),
        )
    for player_id in filter(None, lineup):
        player = world.players.get(player_id)
        if player is None or player.club != club.id:
            if player:
                cause = tr("{player} has no Active contract with {club}.", player=player.name, club=club.name)
            else:
                cause = tr("Player {number} has no Active contract with {club}.", number=player_id, club=club.name)
            raise Refusal(cause, tr("Only an Active player can be fielded."))
        if lineup.count(player_id) > 1:
            raise Refusal(tr("{player} is in two places.", player=player.name), tr("Take him out of one of them."))
    club.lineup = tuple(lineup)


def occasion_of(world: World, fixture: Fixture) -> Occasion:
    ours = world.followed
    surge = fixture.clubs.index(ours) if world.state.forced_surge and ours and ours in fixture.clubs else None
    in_cup = fixture.competition == CUP
    return Occasion(fixture.is_final, in_cup, in_cup and fixture.leg != 1, cup.first_leg(world, fixture), surge)


def set_up(
    world: World,
    fixture: Fixture,
    as_he_will_be: Callable[[Player], Player] | None = None,
    *,
    rival_prepares: bool | None = None,
    left_to_assistant: bool = False,
) -> Setup:
    """A preview of a later fixture passes a forecast of each player, and may suppose what either coach will do."""
    occasion, state, rules = occasion_of(world, fixture), world.state, match_rules(world)
    clubs = world.clubs[fixture.home], world.clubs[fixture.away]
    members = [world.squads[club.id] for club in clubs]
    squads = [
        Squad(rules, list(map(as_he_will_be, players)) if as_he_will_be else players, _hero(world, club))
        for club, players in zip(clubs, members, strict=True)
    ]
    teams = []
    for side, club in enumerate(clubs):
        coached = left_to_assistant or world.delegated(club, Area.MATCH_DAY)
        mind = plans.mind_of(world, club, fixture.id) if coached else None
        plan = None if left_to_assistant else plans.plan_for(world, club, fixture)
        if mind and rival_prepares is not None and club.id != world.followed:
            mind = mind._replace(prepares=rival_prepares)
        teams.append(team_of(world, clubs, squads, side, occasion, mind, plan))
    teams = planning.prepared(rules, teams, known_for(world, clubs))
    if world.followed in fixture.clubs:
        ours = fixture.clubs.index(world.followed)
        protected = state.live_protected if state.match_begun else world.debug_level >= PROTECTED_FROM
        teams[ours] = replace(teams[ours], protected=protected, hero=(hero := _hero(world, clubs[ours])))
        if hero and world.life.captain:
            teams[ours] = replace(teams[ours], captain=hero.id)
        teams[1 - ours] = replace(teams[1 - ours], offence=rules.difficulty[state.difficulty].offence)
    return Setup(rules, teams[HOME], teams[AWAY], occasion)


def _hero(world: World, club: Club) -> Hero | None:
    return None if world.manager.club or world.state.under_first_rules else standing.hero_at(world, club.id)


def known_for(world: World, clubs: tuple[Club, Club]) -> tuple[Tactics | None, ...]:
    """The user's club is known for the way that it last played. Any other is known for its coach's style."""
    return tuple([plans.orders_of(world, club).last_played if world.is_ours(club.id) else None for club in clubs])


def team_of(
    world: World,
    clubs: tuple[Club, Club],
    squads: list[Squad],
    side: int,
    occasion: Occasion,
    mind: Mind | None,
    plan: Tactics | None = None,
) -> Team:
    """As its strategy and a coach of this `mind` make it; or without one, as its manager has picked it.

    Given a `plan`, the strategy picks the players for that.
    """
    club, other, first_rules = clubs[side], clubs[1 - side], world.state.under_first_rules
    blank = blank_team(world, club, other)
    if mind is None:
        return replace(blank, players=as_picked(squads[side], club.lineup, club.tactics), tactics=club.tactics)
    strategy = world.strategy(club.strategy)
    if first_rules:
        strategy = stored_strategy(strategy.source, first_rules=True)
    prematch = choose_prematch(strategy, side, occasion, squads, club.division - other.division)
    return planning.by_strategy(blank, squads[side], strategy, prematch, mind, plan, first_rules=first_rules)


def blank_team(world: World, club: Club, other: Club) -> Team:
    """All but its lineup and its tactics."""
    rigs, coaching, orders = BARE, UNCOACHED, plans.orders_of(world, club)
    if world.state.day >= world.galaxy.first_day:
        rigs, coach = workshop.worn_against(world, club, other.id), world.coaches[club.id]
        coaching = tuple([0.0 if coach.on_tour else coaches.bonus(world.rules, one) for one in coach.formations])
    duties, rules = tuple(orders.duties.items()), match_rules(world)
    return Team(
        club.name,
        NOBODY_PICKED,
        division=club.division,
        rigs=rigs,
        coaching=coaching,
        duties=duties,
        captain=orders.captain,
        derby=rivalries.is_derby(world, club.id, other.id),
        bonds=bonds.match_bonds(world, club),
        backing=fans.backing(rules, world.boardrooms[club.id].fan_mood),
        taught=UNTAUGHT if world.state.under_first_rules else perks.taught(world, club.id),
    )


def forfeiters(world: World, setup: Setup) -> list[int]:
    """The sides that must give the match up, in a career that has forfeits."""
    if not world.state.forfeits:
        return []
    teams = enumerate((setup.home, setup.away))
    return [side for side, team in teams if add_up(player is not None for player in team.players[:STACKED]) < SLOTS]


def seed_of(world: World, fixture: Fixture) -> int:
    return stream(world.state.seed, fixture.day, "match", fixture.id).getrandbits(62)


def start_match(world: World, fixture: Fixture, setup: Setup) -> Match:
    return Match(setup, seed_of(world, fixture), explain=world.followed in fixture.clubs)


def as_picked(squad: Squad, lineup: Lineup, tactics: Tactics) -> Places:
    """A player who is injured, banned or gone gets a stand-in. A place that was left empty gets a bot."""
    present = {player.id: player for player in squad.players}
    picked = tuple(present.get(player_id or 0) for player_id in lineup)
    gaps = [place for place in range(STACKED) if lineup[place] is not None and picked[place] is None]
    return squad.with_stand_ins(picked, gaps, tactics.formation) if gaps else picked
