"""The player of the user's own age and role, whose career runs beside his."""

from shockball_desktop.career.life import standing
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.player import Player


def rival_of(world: World) -> Player | None:
    """Until he retires."""
    return world.players.get(world.life.rival or 0)


def find_rival(world: World) -> Player | None:
    """For a career that began without one: the nearest in age and role, and of those the most promising."""
    me = standing.playing(world)
    others = [one for one in world.players.values() if one.club and one is not me]
    return min(
        others,
        key=lambda one: (abs(one.age - me.age) + (one.role is not me.role), -one.overall - one.headroom),
        default=None,
    )


def season_of(world: World, player: Player) -> tuple[int, int, float]:
    """His matches, goals and mean mark in this season."""
    tallies = [one for one in world.tallies.values() if one.player == player.id]
    games = add_up([one.games for one in tallies])
    return games, add_up([one.goals for one in tallies]), add_up([one.marks for one in tallies], 0.0) / max(1, games)


def leads(world: World, rival: Player) -> bool:
    """Whether the user is having the better season: in a higher division, or else with the higher mean mark."""

    def merit(player: Player) -> tuple[int, float]:
        games, _, mark = season_of(world, player)
        return -(world.clubs[player.club].division if player.club and games else world.state.divisions + 1), mark

    return merit(standing.playing(world)) >= merit(rival)


def settle_season(world: World) -> None:
    if rival := rival_of(world):
        me, seasons, won = standing.playing(world), world.life.rival_seasons, leads(world, rival)
        seasons[not won] += 1
        story = "you-outshone-your-rival" if won else "your-rival-outshone-you"
        report(world, story, me.club, player=me.id, other=rival.id, n=seasons[0], m=seasons[1])


def note_move(world: World, left: LeftClub) -> None:
    if world.as_player and world.me and left.player == world.life.rival and left.joins:
        report(world, "your-rival-moves", left.joins, other=left.player, k=world.clubs[left.joins].division)
