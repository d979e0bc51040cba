"""The sides that play for orbital arenas. Such a match tires, injures and bans nobody."""

from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from shockball_desktop.career.balance import WORLD
from shockball_desktop.career.galaxy import workshop
from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.rigs import lead
from shockball_desktop.domain.tactics import SLOTS, STACKED, Formation
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.balance import TOURING
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.match.balance import BOTS, MODIFIERS
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.selection import Squad
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.replay.record import pack
from shockball_desktop.match.setup import Occasion, Setup, Team
from shockball_desktop.text.translate import tr

SHOWDOWN = Occasion(neutral=True, needs_winner=True)


def tourists(world: World, club: Club) -> list[Player]:
    """Its second string: everyone but its four best."""
    return _ranked(world, club)[SLOTS:]


def defenders(world: World, found: Planet) -> list[Player]:
    """The holder's reserves, and local volunteers."""
    holder = world.clubs[found.holder or 0]
    level = world.by_division(WORLD.overall, holder.division) + TOURING.volunteers
    return _ranked(world, holder)[STACKED:] + _volunteers(world.state.seed, found.id, level)


def chance(world: World, club: Club, found: Planet, with_coach: bool) -> float:
    """That the tourists win one match, judged by overall, rigs and the coach."""
    ours, theirs = (_level(players) for players in (tourists(world, club), defenders(world, found)))
    opposing = workshop.wardrobe(world, found.holder or 0)
    share = fmean(lead(rig, opposing) for rig in workshop.wardrobe(world, club.id))
    share += with_coach * MODIFIERS.drilled * world.coaches[club.id].formation_bonus(Formation.DIAMOND)
    return tours.match_chance(ours - theirs + TOURING.teamwork + TOURING.per_share * share)


def play_for_arena(world: World, club: Club, found: Planet) -> Friendly:
    """Both sides play a plain Diamond."""
    coach = world.coaches[club.id]
    ours, theirs = (
        Team(
            name,
            Squad([rested(one) for one in players]).lineup(Formation.DIAMOND),
            rigs=workshop.wardrobe(world, owner),
        )
        for name, players, owner in (
            (club.name, tourists(world, club), club.id),
            (tr("{world} Volunteers", world=found.name), defenders(world, found), found.holder or 0),
        )
    )
    if coach.on_tour:
        ours = replace(ours, coaching=tuple(map(coach.formation_bonus, Formation)))
    match = Match(
        Setup(ours, theirs, SHOWDOWN),
        world.rng("arena", found.id).getrandbits(62),
        explain=world.manager.club in (club.id, found.holder),
    )
    return enter(world, club, found, match.finish())


def enter(world: World, club: Club, found: Planet | None, match: Match) -> Friendly:
    """The club is the first-named side."""
    state, (scored, conceded) = world.state, match.score
    won = (scored, match.sides[HOME].penalties) > (conceded, match.sides[AWAY].penalties)
    where, holder = (found.id, found.holder) if found else (None, None)
    played = Friendly(
        world.next_id("friendly"),
        state.season,
        state.week,
        club.id,
        where,
        holder,
        scored,
        conceded,
        won,
        pack(match.record()),
    )
    world.outbox.append(played)
    return played


def rested(player: Player) -> Player:
    if player.energy == 100.0 and player.available:
        return player
    return replace(player, energy=100.0, injury_days=0, ban_matches=0)


def _ranked(world: World, club: Club) -> list[Player]:
    return sorted(world.squads[club.id], key=lambda player: -player.overall)


def _level(players: list[Player]) -> float:
    best = sorted((player.overall for player in players), reverse=True)[:STACKED]
    return (add_up(best) + (STACKED - len(best)) * fmean(BOTS.skills)) / STACKED


@lru_cache(maxsize=1024)
def _volunteers(seed: int, world: int, level: float) -> list[Player]:
    """Their ids are negative, which no player of the league's is."""
    rng, roles = stream(seed, "volunteers", world), (*Formation.DIAMOND.roles, *Formation.DIAMOND.roles)
    return [make_player(-number, role, rng.gauss(level, 2.0), 27, rng) for number, role in enumerate(roles, 1)]
