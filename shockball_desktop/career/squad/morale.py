"""Why each player feels as he does, and what comes of being unhappy for long."""

from collections.abc import Iterable

from shockball_desktop.career.finance import money
from shockball_desktop.career.market.offers import active_contract
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.news.kinds.competitions import SeasonReviewed
from shockball_desktop.career.news.kinds.players import Complained
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people.factors import Cause, Factor, Feeling, largest_first, total
from shockball_desktop.career.squad.character import captain_of, from_home
from shockball_desktop.career.squad.state import LeftClub, Tie
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.domain.wants import Want
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of


def factors_of(world: World, club: Club) -> dict[int, list[Factor]]:
    """For each of a club's players, all that moves his level away from the usual one."""
    rules, room, squad = world.rules, world.rooms[club.id], world.squads[club.id]
    shared = [Factor(Cause.RESULTS, rules.morale.per_result * club.momentum)]
    if boss := world.rival_managers.get(world.boardrooms[club.id].manager or 0):
        shared.append(Factor(Cause.MANAGER, boss.touch))
    shared += [feeling.factor for feeling in room.feelings if feeling.player is None]
    found = {player.id: shared + _own(world, player) for player in squad}
    if captain := captain_of(world, club):
        found[captain.id].append(Factor(Cause.CAPTAIN, rules.morale.for_captain))
    for feeling in room.feelings:
        if feeling.player:
            found[feeling.player].append(feeling.factor)
    for promise in room.promises:
        found[promise.player].append(Factor(Cause.PROMISE, rules.promises.made))
    for bond in room.bonds:
        if bond.tie is Tie.FRIENDS or bond.tie is Tie.FEUD:
            cause, size = (
                (Cause.FEUD, -rules.morale.per_feud)
                if bond.tie is Tie.FEUD
                else (Cause.FRIEND, rules.morale.per_friend)
            )
            for one, other in ((bond.first, bond.second), (bond.second, bond.first)):
                found[one].append(Factor(cause, size, world.players[other].name))
    traits = {player.id: effects_of(rules, player.traits) for player in squad}
    air = add_up([one.dressing_room for one in traits.values()])
    for player_id, own in traits.items():
        if air != own.dressing_room:
            found[player_id].append(Factor(Cause.TEAM_MATE, air - own.dressing_room))
        if own.swings:
            found[player_id] = [
                Factor(cause, size * (1 + own.swings), detail) for cause, size, detail in found[player_id]
            ]
    return found


def level_from(rules: Ruleset, factors: Iterable[Factor]) -> float:
    return clamp(rules.morale.level + total(factors))


def patience(rules: Ruleset, player: Player) -> int:
    """The unhappy weeks after which he demands a transfer."""
    return max(1, rules.morale.patience + effects_of(rules, player.traits).patience)


def settle_morale(world: World) -> None:
    """Each Sunday night. In the close season a player can calm down, but grows no angrier."""
    rules = world.rules
    for player in world.squads[None]:
        _pull(rules, player, clamp(rules.morale.level - rules.morale.for_pay))
    for club in world.clubs.values():
        room = world.rooms[club.id]
        room.feelings = [feeling for feeling in room.feelings if feeling.until > world.state.day]
        for player_id, factors in factors_of(world, club).items():
            player = world.players[player_id]
            player.content = level_from(rules, factors)
            _pull(rules, player, player.content)
            if player_id != world.manager.player and not (
                world.state.reviewed and player.content < rules.morale.unhappy
            ):
                _brood(world, player, factors)


def feel(world: World, club: int, factor: Factor, player: Player | None = None, weeks: int = 0) -> None:
    """Something has happened to one player, or to the whole squad. Morale moves at once, and it counts for weeks."""
    rules = world.rules
    until = world.state.day + 7 * (weeks or rules.morale.weeks)
    world.rooms[club].feelings.append(Feeling(factor, until, player.id if player else None))
    for one in [player] if player else world.squads[club]:
        one.morale = clamp(one.morale + factor.size * (1 + effects_of(rules, one.traits).swings))


def go_on_break(world: World, _: SeasonReviewed) -> None:
    """With no matches left, nobody is being left out, and only a broken promise still rankles."""
    for player in world.players.values():
        player.benched = 0
    for room in world.rooms.values():
        room.feelings = [one for one in room.feelings if one.factor.cause is Cause.PROMISE_BROKEN]


def miss_friend(world: World, left: LeftClub) -> None:
    for friend in filter(None, map(world.players.get, left.friends)):
        if friend.club == left.club:
            feel(world, left.club, Factor(Cause.FRIEND_LEFT, -world.rules.morale.for_friend_leaving, left.name), friend)


def _own(world: World, player: Player) -> list[Factor]:
    rules, want, found = world.rules.morale, player.want, []
    if player.benched:
        size = -rules.per_match_out * min(player.benched, rules.most_matches_out)
        found.append(Factor(Cause.LEFT_OUT, size * (rules.wanted if want is Want.MINUTES else 1.0)))
    elif player.form and not player.injury_days:
        found.append(Factor(Cause.PLAYING, rules.for_playing * (rules.wanted if want is Want.MINUTES else 1.0)))
    if contract := active_contract(world, player):
        size = rules.for_pay * clamp(contract.price / going_rate(world.rules, player.overall) - 1, -1.0, 1.0)
        found.append(Factor(Cause.PAY, size * (rules.wanted if want is Want.MONEY else 1.0)))
    if want is Want.WINNING and (position := world.boardrooms[player.club or 0].position):
        found.append(Factor(Cause.TABLE, rules.for_table * money.standing_share(world, position)))
    if player.listed is MoveReason.SURPLUS and world.is_ours(player.club):
        found.append(Factor(Cause.LISTED, -world.rules.deals.unwanted))
    if want is Want.HOME:
        found.append(Factor(Cause.HOME, rules.for_home * max(-1.0, 1 - from_home(world, player) / rules.far_from_home)))
    return found


def _pull(rules: Ruleset, player: Player, level: float) -> None:
    player.morale = clamp(player.morale + rules.morale.pull * (level - player.morale))


def _brood(world: World, player: Player, factors: list[Factor]) -> None:
    """A happy week makes up for two unhappy ones."""
    if player.content >= world.rules.morale.unhappy:
        player.unrest = max(0, player.unrest - 2)
        if player.wants_out and not player.unrest:
            player.wants_out = False
            report(world, "demand-withdrawn", player.club, player=player.id)
        return
    limit, was = patience(world.rules, player), player.unrest
    player.unrest = min(limit, was + 1)
    if player.wants_out or player.unrest not in (limit, (limit + 1) // 2):
        return
    player.wants_out = player.unrest == limit
    grievances = tuple(factor for factor in largest_first(factors) if factor.size < 0)[:3]
    world.emit(Complained(player.id, player.club or 0, grievances, limit - player.unrest))
    if player.wants_out:
        report(world, "transfer-demand", player.club, player=player.id, n=limit)
