"""The sides that play for orbital arenas. Such a match tires the tourists, but injures and bans nobody."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from shockball_desktop.career.backroom import coaches, workshop
from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.galaxy.state import Friendly, Tour
from shockball_desktop.career.people import targets
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.realms import Development, Foe
from shockball_desktop.domain.tactics import SLOTS, STACKED, Formation
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.outlook import chances_of
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.replay.packing import pack
from shockball_desktop.match.rigs import team_lead
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.rules.ruleset import Ruleset

SHOWDOWN = Occasion(neutral=True, needs_winner=True)


def tourists(world: World, club: Club, picked: Sequence[int] = ()) -> list[Player]:
    """Those who were picked, or else everyone but its four best. The injured stay at home."""
    ranked = _ranked(world, club)
    going = [player for player in ranked if player.id in picked] if picked else ranked[SLOTS:]
    return [player for player in going if not player.injury_days]


def defenders(world: World, planet: Planet, visitors: Club) -> list[Player]:
    """The holder's reserves, and local volunteers. The best of a world turn out against a famous club."""
    rules, holder = world.rules, world.clubs[planet.holder or 0]
    own, theirs = targets.strength(world, holder), targets.strength(world, visitors)
    level = own + rules.touring.roused * max(0.0, theirs - own) + rules.touring.volunteers
    level += rules.touring.practised * (Development.ARENA in planet.built)
    return _ranked(world, holder)[STACKED:] + _volunteers(rules, world.state.seed, planet.id, round(level))


def chance(
    world: World, club: Club, planet: Planet, with_coach: bool, picked: Sequence[int] = (), *, exact: bool = False
) -> float:
    """That the tourists win one match, judged by overall, rigs and the coach; or, more slowly, by the forecast."""
    rules = world.rules
    if exact:
        return chances_of(_set_up(world, club, planet, with_coach, picked)).home
    ours, theirs = (
        _level(rules, players) for players in (tourists(world, club, picked), defenders(world, planet, club))
    )
    ours += fmean(perks.taught(world, club.id)) - fmean(perks.taught(world, planet.holder))
    share = team_lead(rules, workshop.wardrobe(world, club.id), workshop.wardrobe(world, planet.holder or 0))
    share += (
        with_coach
        * rules.modifiers.drilled
        * coaches.bonus(rules, world.coaches[club.id].formation_skill(Formation.DIAMOND))
    )
    return tours.match_chance(rules, ours - theirs + rules.touring.teamwork + rules.touring.per_share * share)


def set_up(world: World, tour: Tour) -> Setup:
    return _set_up(
        world, world.clubs[tour.club], world.planets[tour.planet], world.coaches[tour.club].on_tour, tour.tourists
    )


def _set_up(world: World, club: Club, planet: Planet, with_coach: bool, picked: Sequence[int]) -> Setup:
    """Both sides start in a plain Diamond."""
    coach = world.coaches[club.id]
    ours, theirs = (
        Team(
            name,
            Squad(world.rules, [rested(one) for one in players]).lineup(Formation.DIAMOND),
            rigs=workshop.wardrobe(world, owner),
            taught=perks.taught(world, owner),
        )
        for name, players, owner in (
            (club.name, tourists(world, club, picked), club.id),
            (f"{planet.name} Volunteers", defenders(world, planet, club), planet.holder or 0),
        )
    )
    if with_coach:
        ours = replace(ours, coaching=tuple([coaches.bonus(world.rules, learned) for learned in coach.formations]))
    return Setup(world.rules, ours, theirs, SHOWDOWN)


def seed_of(world: World, tour: Tour) -> int:
    return world.rng("arena", tour.planet).getrandbits(62)


def play_for_arena(world: World, tour: Tour, match: Match | None = None) -> Friendly:
    """It finishes the `match` that the user has begun, if there is one. The tourists grow by their minutes."""
    explain = world.manager.club in (tour.club, tour.holder)
    match = (match or Match(set_up(world, tour), seed_of(world, tour), explain=explain)).finish()
    for athlete in match.sides[HOME].roster:
        minutes, _ = athlete.work(match.minute)
        if minutes and (player := world.players.get(athlete.player.id)):
            player.week_minutes = min(1000, player.week_minutes + minutes)
            player.energy = max(0.0, player.energy - world.rules.touring.energy * (not world.protected(player)))
    return enter(world, world.clubs[tour.club], world.planets[tour.planet], match)


def enter(world: World, club: Club, planet: Planet | None, match: Match, foe: Foe | None = None) -> Friendly:
    """The club is the first-named side."""
    state, (scored, conceded) = world.state, match.score
    won = (scored, match.sides[HOME].penalties) > (conceded, match.sides[AWAY].penalties)
    where, holder = (planet.id, planet.holder) if planet else (None, None)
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
        foe,
    )
    world.outbox.append(played)
    return played


def rested(player: Player) -> Player:
    if player.energy == 100.0 and player.available:
        return player
    return replace(player, energy=100.0, injury_days=0, ban_matches=0)


def _ranked(world: World, club: Club) -> list[Player]:
    return sorted(world.squads[club.id], key=lambda player: -player.overall)


def _level(rules: Ruleset, players: list[Player]) -> float:
    best = sorted((player.overall for player in players), reverse=True)[:STACKED]
    return (add_up(best) + (STACKED - len(best)) * fmean(rules.bots.skills)) / STACKED


@lru_cache(maxsize=1024)
def _volunteers(rules: Ruleset, seed: int, planet: int, level: float) -> list[Player]:
    """Their ids are negative, which no player of the league's is."""
    rng, roles = stream(seed, "volunteers", planet), (*Formation.DIAMOND.roles, *Formation.DIAMOND.roles)
    spread, age = rules.touring.volunteer_spread, rules.touring.volunteer_age
    return [
        make_player(rules, -number, role, rng.gauss(level, spread), age, rng) for number, role in enumerate(roles, 1)
    ]
