"""Makes a new world from a seed."""

from random import Random

from shockball_desktop.career import naming
from shockball_desktop.career.ai.market.squad_plan import SquadPlan
from shockball_desktop.career.dilemmas.library import OPENING_DILEMMA
from shockball_desktop.career.dilemmas.state import Sequel
from shockball_desktop.career.finance import money
from shockball_desktop.career.first_squads import enrol, establish
from shockball_desktop.career.founder.founding import Identity, dress, making_way, settle_in
from shockball_desktop.career.founder.homes import find_home
from shockball_desktop.career.galaxy.new_galaxy import found_galaxy
from shockball_desktop.career.history import Picture, Reason
from shockball_desktop.career.life import beginning, suitors
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.opening import open_market
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.mods import scenario_start
from shockball_desktop.career.mods.roster import RosterClub, roster_of
from shockball_desktop.career.mods.roster_players import dress_club, give_traits, usual_look
from shockball_desktop.career.mods.scenario import Scenario, scenario_of
from shockball_desktop.career.mods.strategies import strategies_of
from shockball_desktop.career.news.kinds.board import BeganAsOwner, BeganAsPlayer
from shockball_desktop.career.news.kinds.players import TroubleInherited
from shockball_desktop.career.options import Options
from shockball_desktop.career.people import club_types, opening, rivalries, targets
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.people.state import Manager
from shockball_desktop.career.players.prospects import make_player, usual_roles
from shockball_desktop.career.reactions import react
from shockball_desktop.career.season_turn import open_season
from shockball_desktop.career.squad import bonds, morale, promises
from shockball_desktop.career.squad.character import give_character, give_past
from shockball_desktop.career.squad.state import Tie
from shockball_desktop.career.state import State
from shockball_desktop.career.world import World
from shockball_desktop.domain import names
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Pledge, Status
from shockball_desktop.domain.errors import Refusal, quoted
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import tr


def populate(options: Options, strategies: list[Strategy]) -> World:
    """The clubs and their players, before the user joins them."""
    options.check()
    rules, places = rules_with(options.mods), roster_of(options.mods).places(options.divisions, options.clubs)
    own_strategies = strategies_of(options.mods)
    strategies = list({one.sid: one for one in (*strategies, *own_strategies)}.values())
    if not any(strategy.priority for strategy in strategies):
        raise Refusal(
            tr("There is no strategy for the clubs to use."), tr("Give at least one valid file a priority above 0.")
        )
    difficulty = rules.difficulty_named(options.difficulty)
    state = State(options.seed, options.divisions, options.clubs, options.stars, difficulty, options.forfeits)
    world = World(options.mods, state, Manager(confidence=rules.board.confidence))
    rng, count = world.rng("world"), options.divisions * options.clubs
    colours = rng.sample(rules.names.clubs.colours, len(rules.names.clubs.colours))
    drawn = world.rng("strategies").choices(strategies, [strategy.priority for strategy in strategies], k=count)
    for index, (home, nickname) in enumerate(
        zip(naming.planet_names(rules, count, rng), naming.nicknames(rules, count, rng), strict=True)
    ):
        club = Club(
            world.next_id("club"),
            f"{home} {nickname}",
            home,
            naming.stadium_name(rules, home, rng),
            index // options.clubs + 1,
            *colours[index % len(colours)],
            rng.randrange(10**6),
            drawn[index].sid,
        )
        world.keep_strategy(drawn[index])
        if wanted := places[index]:
            dress_club(club, usual_look(rules, wanted.name) | wanted.given)
            world.outbox += [Picture(club.id, "crest", wanted.picture)] if wanted.picture else []
        while not wanted and club.name.casefold() in roster_of(options.mods).clubs:
            club.name += " II"
        establish(world, club, wanted, rng)
    for strategy in own_strategies:
        world.keep_strategy(strategy)
    for _ in range(round(rules.start.free_agents * count) + len(usual_roles(rules))):
        overall = rng.gauss(rules.start.free_overall, rules.start.free_spread)
        player = make_player(
            rules, world.next_id("player"), rng.choice(usual_roles(rules)), overall, rng.randint(*rules.start.ages), rng
        )
        world.enter(player, rng)
    for player in world.squads[None]:
        player.joined = 1
    found_galaxy(world, options.density)
    rivalries.pair_neighbours(world)
    listed = {club: wanted for club, wanted in zip(world.clubs, places, strict=True) if wanted}
    opening.people_clubs(world, club_types.deal_types(world, {usual_club(world).id, *listed}))
    for club_id, wanted in listed.items():
        for player, given in zip(world.squads[club_id], wanted.players, strict=False):
            give_traits(rules, player, given)
    for player in world.players.values():
        give_past(world, player, player.age)
    open_market(world)
    return world


def usual_club(world: World) -> Club:
    """The one that the user takes over if he does not choose: a little below the middle of the bottom division."""
    bottom = sorted(world.division(world.state.divisions), key=lambda club: targets.strength(world, club))
    return bottom[(len(bottom) - 1) * 2 // 5]


def first_choice(world: World) -> Club:
    """In a world that has just been made: the roster's own club, if there is a roster, or else the usual one."""
    wanted = roster_of(world.mods).own_club
    return next((club for club in world.clubs.values() if wanted and club.name == wanted.name), usual_club(world))


def opening_cash(world: World, club: Club) -> int:
    if (wanted := _in_roster(world, club)) and "cash" in wanted.given:
        return int(wanted.given["cash"])
    share = world.rules.start.opening_cash * world.rules.club_types[world.boardrooms[club.id].type].cash
    return int(round(share * money.ordinary_income(world, club.division), -5))


def found_world(options: Options, strategies: list[Strategy]) -> World:
    world = populate(options, strategies)
    if found := scenario_of(options.mods):
        _begin_in_scenario(world, options, *found)
    else:
        _begin(world, options)
    react(world)
    return world


def _begin(world: World, options: Options) -> None:
    rules = world.rules
    rng, club, usual = world.rng("user"), None, usual_club(world)
    if not options.player_only:
        club = (
            world.clubs[options.club] if options.club else making_way(world) if options.found else first_choice(world)
        )
        world.manager.club = club.id
        if options.found:
            home = find_home(world, club, options.found.home)
            _refound(world, club, options.found)
        world.manager.objective = targets.objective_at(world, club)
    me = _marked_player(world, options, club) or _own_player(world, options, club, rng)
    opening.install_user(world, me.name, founded=bool(club and options.found))
    for each in world.clubs.values():
        cash = rules.start.founding_cash if each is club and options.found else opening_cash(world, each)
        money.pay(world, each, cash, Reason.OPENING)
    if club and options.found:
        settle_in(world, club, options.found, home)
    open_season(world)
    if club is None:
        _begin_as_player(world, me, options.making.look, rng)
    else:
        world.emit(BeganAsOwner(club.id, bool(options.found), club.cash, rules.league.pre_season_weeks + 1))
        if club is usual and not options.found and not _in_roster(world, club):
            _unsettle(world, club)


def _begin_in_scenario(world: World, options: Options, mod: Mod, scenario: Scenario) -> None:
    if options.player_only or options.found or options.club:
        raise Refusal(
            tr("The scenario {name} chooses your club.", name=quoted(mod.name)),
            tr("Leave it out if you want to begin in another way."),
        )
    for each in world.clubs.values():
        money.pay(world, each, opening_cash(world, each), Reason.OPENING)
    open_season(world)
    scenario_start.play_up_to(world, scenario.start.week)
    club = scenario_start.starting_club(world, scenario.start)
    scenario_start.set_scene(world, club, scenario.start)
    if (me := _marked_player(world, options, club)) is None:
        me = _new_own_player(world, options, club, world.rng("user"))
        give_character(world, me, club.id)
        give_past(world, me, me.age)
    opening.install_user(world, me.name, founded=False)
    scenario_start.begin_scenario(world, club, mod, scenario)


def _in_roster(world: World, club: Club) -> RosterClub | None:
    return roster_of(world.mods).clubs.get(club.name.casefold())


def _unsettle(world: World, club: Club) -> None:
    """The usual club's problem: its two best players are not speaking, and the better is close to leaving."""
    others = [player for player in world.squads[club.id] if player is not world.me]
    star, second, *_ = sorted(others, key=lambda player: -player.overall)
    bonds.tie(world, club.id, star.id, second.id, Tie.FEUD)
    world.rooms[club.id].bonds[-1].strength = 100.0
    star.unrest = (morale.patience(world.rules, star) + 1) // 2
    morale.feel(
        world, club.id, Factor(Cause.OLD_QUARREL, -world.rules.start.unsettled), star, world.rules.start.unsettled_weeks
    )
    world.agendas[club.id].sequels.append(Sequel((OPENING_DILEMMA,), 0, star.id, second.id, None, None))
    world.agendas[club.id].due = 0
    world.emit(TroubleInherited(star.id, second.id))


def _begin_as_player(world: World, me: Player, look: int, rng: Random) -> None:
    """His rival has just signed for the bottom division's club that needs him most, and been promised a place."""
    rules, rival = world.rules, beginning.make_rival(world, me.role, rng)
    clubs = [
        one for one in world.division(world.state.divisions) if len(world.squads[one.id]) < rules.market.largest_squad
    ]
    if clubs:
        seasons = min(rules.contracts.most_seasons, rival.retire_age - rival.age)
        enrol(
            world,
            min(
                clubs,
                key=lambda club: (
                    -SquadPlan(world, club, world.squads[club.id]).gain(rival.role, rival.rating(rival.role))
                ),
            ),
            rival,
            market_value(rules, rival),
            seasons,
        )
        promises.promise_for_season(world, rival, Pledge.PLACE)
    world.manager.savings = rules.life.savings
    beginning.begin_life(world, look, rival)
    world.emit(BeganAsPlayer(me.id, me.role, me.age, rival.id))
    suitors.find_offers(world)


def _refound(world: World, club: Club, identity: Identity) -> None:
    """Before anything has happened, the new club simply takes the old one's place, and its players go free."""
    world.outbox = [row for row in world.outbox if not (isinstance(row, Picture) and row.club == club.id)]
    dress(world, club, identity)
    for player in world.squads[club.id]:
        for contract in world.player_contracts[player.id][:]:
            world.close_contract(contract, Status.EXPIRED)
        world.move(player, None)
    world.outbox = [row for row in world.outbox if not isinstance(row, Contract)]


def _marked_player(world: World, options: Options, club: Club | None) -> Player | None:
    """One of the roster's players at this club can be the user's own."""
    if club is None or options.found or (wanted := _in_roster(world, club)) is None:
        return None
    marked = (wanted.own_player(options.player_name or "") or {}).get("name")
    me = next((one for one in world.squads[club.id] if one.name == marked and not one.lent_by), None)
    if me:
        world.manager.player, me.known = me.id, True
        for contract in world.player_contracts[me.id]:
            # From then on he is paid as a manager's own player is.
            contract.seasons = 1
    return me


def _own_player(world: World, options: Options, club: Club | None, rng: Random) -> Player:
    me = _new_own_player(world, options, club, rng)
    if club:
        if len(squad := world.squads[club.id]) >= world.rules.market.largest_squad:
            offers.set_free(world, min(squad, key=lambda player: player.overall))
        enrol(world, club, me, market_value(world.rules, me), 1)
        give_character(world, me)
    give_past(world, me, me.age)
    return me


def _new_own_player(world: World, options: Options, club: Club | None, rng: Random) -> Player:
    rules = world.rules
    if club:
        overall = world.by_division(rules.start.overall, club.division) + rules.start.own_edge
        me = make_player(rules, world.next_id("player"), options.role, overall, rules.start.own_age, rng)
        me.potentials = [clamp(cap + rules.start.own_growth) for cap in me.caps]
    else:
        me = beginning.make_youngster(world, options.role, options.making, rng)
    if options.player_name is None:
        world.enter(me, rng)
    else:
        me.name = names.clean_name(options.player_name, tr("Player's name"))
        world.add_player(me)
    world.manager.player = me.id
    return me
