"""Tours of rivals' worlds, and the holders' challenges."""

from math import ceil
from typing import NamedTuple

from shockball_desktop.career import money
from shockball_desktop.career.galaxy import coaches, friendlies, holdings
from shockball_desktop.career.galaxy.state import Friendly, Tour
from shockball_desktop.career.history import Reason
from shockball_desktop.career.post import Subject, announce, tell
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.balance import DISCORD, TOURING
from shockball_desktop.galaxy.tours import ARENAS
from shockball_desktop.galaxy.worlds import FanWorld, Way


class Terms(NamedTuple):
    cost: int
    days: int
    """Until the first match."""
    ultras: int
    match: float
    waves: float
    chance: float
    """Of winning one match; of the waves, if they all go down; and of winning the world."""


def cost_of(world: World, club: Club, found: FanWorld, promoters: int) -> int:
    way = holdings.distance(world, club.id, found)
    return int(round(TOURING.fee + TOURING.per_light_year * way + TOURING.per_promoter * promoters, -4))


def terms(world: World, club: Club, found: FanWorld, promoters: int, with_coach: bool) -> Terms:
    ultras, match = tours.ultras(found), friendlies.chance(world, club, found, with_coach)
    return Terms(
        cost_of(world, club, found, promoters),
        1 + ceil(holdings.distance(world, club.id, found) / TOURING.speed),
        ultras,
        match,
        sum(tours.waves_needed(promoters, ultras)),
        tours.tour_chance(match, promoters, ultras),
    )


def tour_of(world: World, found: FanWorld) -> Tour | None:
    return next((tour for tour in world.tours.values() if tour.world == found.id), None)


def check_rival_colony(club: Club, found: FanWorld) -> None:
    if found.holder in (None, club.id):
        raise Refusal(f"{found.name} follows no rival.")
    if found.is_home:
        raise Refusal(f"{found.name} is a home world, and never leaves its club.")


def check(world: World, club: Club, found: FanWorld, promoters: int) -> None:
    check_rival_colony(club, found)
    if other := tour_of(world, found):
        raise Refusal(f"{world.clubs[other.club].name} are touring {found.name}.", "Wait until they leave.")
    if any(tour.club == club.id for tour in world.tours.values()):
        raise Refusal("Your second string is already on tour.", "Wait until it is back.")
    if promoters < TOURING.waves:
        raise Refusal(f"A tour needs a promoter for each of its {TOURING.waves} waves.", "Send more.")
    holdings.check_staff(world, club, promoters)
    money.check_affordable(world, club, cost_of(world, club, found, promoters), "The tour")


def launch(world: World, club: Club, found: FanWorld, promoters: int, with_coach: bool) -> Tour:
    check(world, club, found, promoters)
    offered, holder = terms(world, club, found, promoters, with_coach), world.clubs[found.holder or 0]
    money.pay(world, club, -offered.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= promoters
    world.coaches[club.id].on_tour = with_coach
    tour = Tour(
        world.next_id("tour"), club.id, found.id, holder.id, promoters, offered.ultras, world.state.day + offered.days
    )
    world.tours[tour.id] = tour
    if holder.id == world.manager.club:
        body = (
            f"{club.name} are sending a touring side and {promoters} promoters to {found.name}, against your "
            f"{offered.ultras} ultras. If they take all three arenas, you can challenge for one."
        )
        tell(world, "Your steward", f"{club.name} tour {found.name}", body, found, club)
    return tour


def check_challenge(world: World, club: Club, tour: Tour) -> None:
    if tour.holder != club.id:
        raise Refusal("Only a world's holder can challenge for its arenas.")
    if tour.challenges >= TOURING.challenges:
        raise Refusal(f"You have made all {TOURING.challenges} of your challenges.")
    if tour.challenged:
        raise Refusal("You have made your challenge before this wave.", "You can make another after it.")
    if tour.arenas < ARENAS:
        raise Refusal("They do not hold all three arenas, so no wave can go down.", "Challenge once they do.")
    money.check_affordable(world, club, int(TOURING.challenge_fee), "A challenge")


def challenge(world: World, club: Club, tour: Tour) -> None:
    """It is played in place of the next wave."""
    check_challenge(world, club, tour)
    money.pay(world, club, -int(TOURING.challenge_fee), Reason.EXPANSION)
    tour.challenges += 1
    tour.challenged = tour.challenge_due = True


def run_tours(world: World) -> None:
    for tour in list(world.tours.values()):
        found, club = world.planets[tour.world], world.clubs[tour.club]
        if found.holder != tour.holder:
            _say(world, tour, "is called off", f"{found.name} has changed hands, so the tour has come home.")
            end(world, tour)
        elif tour.next_day <= world.state.day:
            tour.next_day = world.state.day + TOURING.pause
            (_play if tour.arenas < ARENAS or tour.challenge_due else _land)(world, tour, club, found)


def end(world: World, tour: Tour) -> None:
    """Promoters who never went down go back to the academy."""
    tour.over = True
    unused = sum(tours.wave_size(tour.promoters, wave) for wave in range(tour.waves, TOURING.waves))
    world.backrooms[tour.club].staff += unused
    world.coaches[tour.club].on_tour = False
    world.outbox.append(world.tours.pop(tour.id))


def _play(world: World, tour: Tour, club: Club, found: FanWorld) -> None:
    played = friendlies.play_for_arena(world, club, found)
    if world.coaches[club.id].on_tour:
        coaches.learn(world.coaches[club.id], Formation.DIAMOND)
    if tour.challenge_due:
        tour.arenas -= not played.won
    else:
        tour.matches, tour.arenas = tour.matches + 1, tour.arenas + played.won
    challenged, tour.challenge_due = tour.challenge_due, False
    what = "a challenge" if challenged else "a match for an arena"
    how = f"{played.scored}–{played.conceded}{' after penalties' if played.scored == played.conceded else ''}"
    body = (
        f"{club.name} {'won' if played.won else 'lost'} {what} at {found.name} "
        f"{how}, and hold {tour.arenas} of the {ARENAS}."
    )
    if ARENAS - tour.arenas > TOURING.matches - tour.matches:
        _fail(world, tour, found, f"{body} They have too few matches left.", played)
    else:
        verdict = "beats off a challenge" if played.won else "loses an arena"
        _say(world, tour, verdict if challenged else f"has {tour.arenas} of {ARENAS} arenas", body, played)


def _land(world: World, tour: Tour, club: Club, found: FanWorld) -> None:
    size = tours.wave_size(tour.promoters, tour.waves)
    won = min(tour.ultras, tours.talked_round(size, world.rng("wave", tour.id).choice(tours.ROLLS)))
    tour.ultras, tour.waves, tour.challenged = tour.ultras - won, tour.waves + 1, False
    body = (
        f"Wave {tour.waves} went down to {found.name}. Promoters: {size}. Ultras "
        f"talked round: {won}. Ultras left: {tour.ultras}."
    )
    if tour.ultras == 0:
        loser = world.clubs[tour.holder]
        end(world, tour)
        holdings.claim(world, club, found, Way.TOUR)
        found.discord, found.following = TOURING.discord, found.following * TOURING.kept
        news = f"{found.name} has left {loser.name}, and now follows {club.name}."
        announce(world, f"{club.name} win {found.name}", news, found, club, loser)
        _say(world, tour, "has won it", f"{body} {news}")
    elif tour.waves == TOURING.waves:
        _fail(world, tour, found, f"{body} That was the last wave.")
    else:
        _say(world, tour, f"has sent wave {tour.waves}", body)


def _fail(world: World, tour: Tour, found: FanWorld, body: str, played: Friendly | None = None) -> None:
    built = {**found.sway, tour.club: min(DISCORD.most_sway, found.sway.get(tour.club, 0.0) + TOURING.sway)}
    found.sway = dict(sorted(built.items()))
    end(world, tour)
    _say(world, tour, "has failed", body, played)


def _say(world: World, tour: Tour, headline: str, body: str, played: Friendly | None = None) -> None:
    """The holder is stopped when he could challenge, unless an assistant will."""
    if world.manager.club in (tour.club, tour.holder):
        found, holder = world.planets[tour.world], world.clubs[tour.holder]
        open_to_him = (
            not tour.over and tour.arenas == ARENAS and not tour.challenged and tour.challenges < TOURING.challenges
        )
        urgent = open_to_him and not world.delegated(holder, Area.DEFENCE)
        about: list[Subject] = [found, world.clubs[tour.club], *([f"friendly/{played.id}"] if played else [])]
        body += " You can challenge for an arena before the next wave." if urgent else ""
        letter = tell(world, "The tour", f"The tour of {found.name} {headline}", body, *about, urgent=urgent)
        # Only its end, or a chance to act, counts as unread.
        letter.read = not (tour.over or urgent)
