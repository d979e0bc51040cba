"""Gives each club of a new world its fans, its buildings and its first players."""

from random import Random

from shockball_desktop.career.finance import money
from shockball_desktop.career.market.prices import going_rate, market_value
from shockball_desktop.career.mods.columns import ANY_NAME
from shockball_desktop.career.mods.roster import Given, RosterClub
from shockball_desktop.career.mods.roster_players import described_player
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED, Formation
from shockball_desktop.rules.ruleset import Ruleset


def establish(world: World, club: Club, wanted: RosterClub | None, rng: Random) -> None:
    rules = world.rules
    world.clubs[club.id] = club
    club.fans = int(world.by_division(rules.gate.fans, club.division) * rng.uniform(*rules.start.fans))
    club.ticket = money.fair_ticket(world, club.division)
    club.levels = [round(world.by_division(rules.buildings.starting_level, club.division))] * len(Facility)
    level = rng.gauss(world.by_division(rules.start.overall, club.division), rules.start.club_spread)
    formation = world.strategy(club.strategy).usual_formation
    if wanted:
        _enrol_roster(world, club, wanted, rng)
        return
    for role in formation.lineup_roles:
        age = rng.randint(*rules.start.ages)
        player = make_player(rules, world.next_id("player"), role, _overall_at(rules, level, age, rng), age, rng)
        world.enter(player, rng)
        seasons = min(rng.randint(1, rules.contracts.most_seasons), player.retire_age - age)
        enrol(world, club, player, _first_price(rules, player), seasons)
        player.club_games = 1


def _enrol_roster(world: World, club: Club, wanted: RosterClub, rng: Random) -> None:
    """A squad too small to play is filled to the usual size. However good it is, its club can afford it at first."""
    rules, roles = world.rules, Formation.DIAMOND.lineup_roles
    level, squad, unfilled = world.by_division(rules.start.overall, club.division), [], list(roles)
    size = wanted.given.get("squad_size", len(roles) if len(wanted.players) < STACKED else 0)
    # Named players stand out from the others by as much as leaves the squad's mean as it was.
    filled = len(wanted.named) / max(size, len(wanted.players))
    for given in (*wanted.players, *[Given()] * (size - len(wanted.players))):
        named = given.get("name", ANY_NAME) != ANY_NAME
        # A named player is the same person in every career.
        dice = stream(0, "roster", given["name"].casefold()) if named else rng
        age = given.get("age") or dice.randint(*(rules.start.roster_ages if named else rules.start.ages))
        overall = _overall_at(rules, level, age, dice) + (named - filled) * rules.start.roster_edge
        role = next(iter(unfilled), dice.choice(roles))
        squad.append(player := described_player(world, given, role, overall, age, dice))
        if player.role in unfilled:
            unfilled.remove(player.role)
    prices = [_first_price(rules, player) for player in squad]
    share = min(1.0, rules.start.roster_wages * money.ordinary_income(world, club.division) / max(1, add_up(prices)))
    for player, price in zip(squad, prices, strict=True):
        most = min(rules.contracts.most_seasons, player.retire_age - player.age)
        enrol(world, club, player, max(1, int(share * price)), rng.randint(max(1, most - 1), most))
        player.club_games = 1


def _overall_at(rules: Ruleset, level: float, age: int, rng: Random) -> float:
    return rng.gauss(level, rules.start.player_spread) + rules.start.age_tilt * (
        min(age, rules.start.tilt_ends) - add_up(rules.start.ages) / 2 + rules.start.tilt_offset
    )


def _first_price(rules: Ruleset, player: Player) -> int:
    return max(market_value(rules, player), int(round(going_rate(rules, player.overall), -4)))


def enrol(world: World, club: Club, player: Player, price: int, seasons: int) -> None:
    """The first season of every contract that the world begins with has already been paid."""
    world.move(player, club.id)
    player.account, player.joined = world.rules.contracts.bonus_from(price), 0
    world.add_contract(Contract(world.next_id("contract"), player.id, club.id, price, seasons, 1, Status.ACTIVE, 0, 0))
