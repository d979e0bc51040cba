"""The mood of each club's fans. It moves the gate, the advantage of playing at home, and the board."""

from shockball_desktop.career.finance import money
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.bosses import report_on_boss
from shockball_desktop.career.people.club_state import Origin
from shockball_desktop.career.people.factors import Cause, Factor, Feeling, total
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of

_NEUTRAL = 50.0
_PROTEST, _ADORATION = 22.0, 82.0


def factors_of(world: World, club: Club) -> list[Factor]:
    rules, room = world.rules.fans, world.boardrooms[club.id]
    dear = clamp(money.overcharge(world, club), -1.0, 2.0)
    found = [
        Factor(Cause.RESULTS, rules.per_result * club.momentum),
        # Cheap seats are welcome, but buy little love.
        Factor(Cause.TICKETS, -rules.dear_tickets * dear * (1.0 if dear > 0 else 0.25)),
        *(feeling.factor for feeling in room.fan_feelings),
    ]
    if room.position:
        places = clamp(room.expected - room.position, -rules.most_places, rules.most_places)
        found.append(Factor(Cause.EXPECTATIONS, rules.per_place * places))
    for player in world.squads[club.id]:
        if size := effects_of(world.rules, player.traits).fans:
            found.append(Factor(Cause.FAVOURITE, size, player.name))
    return found


def settle_fans(world: World) -> None:
    """Each Sunday night."""
    for club in world.clubs.values():
        room = world.boardrooms[club.id]
        room.fan_feelings = [feeling for feeling in room.fan_feelings if feeling.until > world.state.day]
        was, room.fan_mood = room.fan_mood, round(clamp(_NEUTRAL + total(factors_of(world, club))), 1)
        if room.fan_mood <= _PROTEST < was:
            report_on_boss(world, "fan-protest", club.id)
        elif was < _ADORATION <= room.fan_mood:
            report_on_boss(world, "fans-in-love", club.id)


def stir(world: World, club: int, factor: Factor) -> None:
    room = world.boardrooms[club]
    room.fan_feelings.append(Feeling(factor, world.state.day + 7 * world.rules.fans.weeks))
    room.fan_mood = clamp(room.fan_mood + factor.size)


def backing(rules: Ruleset, mood: float) -> float:
    """What multiplies the advantage of playing at home."""
    return 1.0 + rules.modifiers.crowd * (mood / _NEUTRAL - 1.0)


def lose_favourite(world: World, club: int, player: int, matches: int, joins: int | None) -> None:
    """A player has been sold or released."""
    if matches >= world.rules.fans.favourite_matches:
        stir(world, club, Factor(Cause.FAVOURITE_LEFT, -world.rules.fans.favourite_sold, world.players[player].name))
        if joins:
            report(world, "favourite-sold", club, player=player, rival=joins, n=matches)
            rivalries.heat_up(world, club, joins, world.rules.rivalries.transfer, Origin.TRANSFER)


def note_sale(world: World, left: LeftClub) -> None:
    if left.joins and not (left.player in world.players and world.players[left.player].lent_by):
        lose_favourite(world, left.club, left.player, left.matches, left.joins)
