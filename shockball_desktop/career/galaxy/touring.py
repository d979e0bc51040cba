"""Tours of rivals' worlds, and the holders' challenges."""

from math import ceil
from typing import NamedTuple

from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import coaches, friendlies, holdings
from shockball_desktop.career.galaxy.state import Friendly, Tour
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.desk import Subject, announce, tell
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import plural, tr


class TourTerms(NamedTuple):
    cost: int
    days: int
    """Until the first match."""
    ultras: int
    match: float
    waves: float
    chance: float
    """Of winning one match; of the waves, if they all go down; and of winning the world."""


def cost_of(world: World, club: Club, planet: Planet, promoters: int) -> int:
    rules = world.rules
    way = holdings.distance(world, club.id, planet)
    return int(
        round(rules.touring.fee + rules.touring.per_light_year * way + rules.touring.per_promoter * promoters, -4)
    )


def terms(world: World, club: Club, planet: Planet, promoters: int, with_coach: bool) -> TourTerms:
    rules = world.rules
    ultras, match = tours.ultras(rules, planet), friendlies.chance(world, club, planet, with_coach)
    return TourTerms(
        cost_of(world, club, planet, promoters),
        1 + ceil(holdings.distance(world, club.id, planet) / rules.touring.speed),
        ultras,
        match,
        add_up(tours.waves_needed(rules, promoters, ultras)),
        tours.tour_chance(rules, match, promoters, ultras),
    )


def tour_of(world: World, planet: Planet) -> Tour | None:
    return next((tour for tour in world.tours.values() if tour.planet == planet.id), None)


def check_rival_colony(club: Club, planet: Planet) -> None:
    if planet.holder in (None, club.id):
        raise Refusal(tr("{world} follows no rival.", world=planet.name))
    holdings.check_colony(planet)


def check(world: World, club: Club, planet: Planet, promoters: int) -> None:
    check_rival_colony(club, planet)
    if other := tour_of(world, planet):
        raise Refusal(
            tr("{club} are touring {world}.", club=world.clubs[other.club].name, world=planet.name),
            tr("Wait until they leave."),
        )
    if any(tour.club == club.id for tour in world.tours.values()):
        raise Refusal(tr("Your second string is already on tour."), tr("Wait until it is back."))
    if promoters < world.rules.touring.waves:
        raise Refusal(
            tr("A tour needs a promoter for each of its {waves} waves.", waves=world.rules.touring.waves),
            tr("Send more."),
        )
    holdings.check_staff(world, club, promoters)
    money.check_affordable(world, club, cost_of(world, club, planet, promoters), tr("The tour"))


def launch(world: World, club: Club, planet: Planet, promoters: int, with_coach: bool) -> Tour:
    check(world, club, planet, promoters)
    offered, holder = terms(world, club, planet, promoters, with_coach), world.clubs[planet.holder or 0]
    money.pay(world, club, -offered.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= promoters
    world.coaches[club.id].on_tour = with_coach
    tour = Tour(
        world.next_id("tour"), club.id, planet.id, holder.id, promoters, offered.ultras, world.state.day + offered.days
    )
    world.tours[tour.id] = tour
    if holder.id == world.manager.club:
        body = plural(
            "{club} are sending a touring side and {promoters} promoters to {world}, against your {n} ultra. "
            "If they take all three arenas, you can challenge for one.",
            "{club} are sending a touring side and {promoters} promoters to {world}, against your {n} "
            "ultras. If they take all three arenas, you can challenge for one.",
            offered.ultras,
            club=club.name,
            promoters=promoters,
            world=planet.name,
        )
        tell(world, "Your steward", tr("{club} tour {world}", club=club.name, world=planet.name), body, planet, club)
    return tour


def check_challenge(world: World, club: Club, tour: Tour) -> None:
    rules = world.rules
    if tour.holder != club.id:
        raise Refusal(tr("Only a world's holder can challenge for its arenas."))
    if tour.challenges >= rules.touring.challenges:
        raise Refusal(tr("You have made all {challenges} of your challenges.", challenges=rules.touring.challenges))
    if tour.challenged:
        raise Refusal(tr("You have made your challenge before this wave."), tr("You can make another after it."))
    if tour.arenas < rules.touring.arenas:
        raise Refusal(tr("They do not hold all three arenas, so no wave can go down."), tr("Challenge once they do."))
    money.check_affordable(world, club, int(rules.touring.challenge_fee), tr("A challenge"))


def challenge(world: World, club: Club, tour: Tour) -> None:
    """It is played in place of the next wave."""
    check_challenge(world, club, tour)
    money.pay(world, club, -int(world.rules.touring.challenge_fee), Reason.EXPANSION)
    tour.challenges += 1
    tour.challenged = tour.challenge_due = True


def run_tours(world: World) -> None:
    for tour in list(world.tours.values()):
        planet, club = world.planets[tour.planet], world.clubs[tour.club]
        if planet.holder != tour.holder:
            _say(
                world,
                tour,
                tr("is called off"),
                tr("{world} has changed hands, so the tour has come home.", world=planet.name),
            )
            end(world, tour)
        elif tour.next_day <= world.state.day:
            tour.next_day = world.state.day + world.rules.touring.pause
            (_play if tour.arenas < world.rules.touring.arenas or tour.challenge_due else _land)(
                world, tour, club, planet
            )


def end(world: World, tour: Tour) -> None:
    """Promoters who never went down go back to the academy."""
    tour.over = True
    unused = add_up(
        tours.wave_size(world.rules, tour.promoters, wave) for wave in range(tour.waves, world.rules.touring.waves)
    )
    world.backrooms[tour.club].staff += unused
    world.coaches[tour.club].on_tour = False
    world.outbox.append(world.tours.pop(tour.id))


def _play(world: World, tour: Tour, club: Club, planet: Planet) -> None:
    rules = world.rules
    played = friendlies.play_for_arena(world, club, planet)
    if world.coaches[club.id].on_tour:
        coaches.learn(rules, world.coaches[club.id], Formation.DIAMOND)
    if tour.challenge_due:
        tour.arenas -= not played.won
    else:
        tour.matches, tour.arenas = tour.matches + 1, tour.arenas + played.won
    challenged, tour.challenge_due = tour.challenge_due, False
    body = tr(
        "{club} {result} {what} at {world} {score}{how}, and hold {arenas} of the {all}.",
        club=club.name,
        result=tr("won") if played.won else tr("lost"),
        what=tr("a challenge") if challenged else tr("a match for an arena"),
        world=planet.name,
        score=f"{played.scored}–{played.conceded}",
        how=tr(" after penalties") if played.scored == played.conceded else "",
        arenas=tour.arenas,
        all=rules.touring.arenas,
    )
    if rules.touring.arenas - tour.arenas > rules.touring.matches - tour.matches:
        _fail(world, tour, planet, body + tr(" They have too few matches left."), played)
    elif challenged:
        _say(world, tour, tr("beats off a challenge") if played.won else tr("loses an arena"), body, played)
    else:
        _say(
            world, tour, tr("has {arenas} of {all} arenas", arenas=tour.arenas, all=rules.touring.arenas), body, played
        )


def _land(world: World, tour: Tour, club: Club, planet: Planet) -> None:
    rules = world.rules
    size = tours.wave_size(rules, tour.promoters, tour.waves)
    won = min(tour.ultras, tours.talked_round(rules, size, world.rng("wave", tour.id).choice(tours.ROLLS)))
    tour.ultras, tour.waves, tour.challenged = tour.ultras - won, tour.waves + 1, False
    body = tr(
        "Wave {waves} went down to {world}. Promoters: {size}. Ultras talked round: {won}. Ultras left: {ultras}.",
        waves=tour.waves,
        world=planet.name,
        size=size,
        won=won,
        ultras=tour.ultras,
    )
    if tour.ultras == 0:
        loser = world.clubs[tour.holder]
        end(world, tour)
        holdings.claim(world, club, planet, Way.TOUR)
        planet.discord, planet.following = rules.touring.discord, planet.following * rules.touring.kept
        news = tr(
            "{world} has left {loser}, and now follows {club}.", world=planet.name, loser=loser.name, club=club.name
        )
        announce(world, tr("{club} win {world}", club=club.name, world=planet.name), news, planet, club, loser)
        if loser.id == world.manager.club:
            title = tr("You have lost {world} to {club}", world=planet.name, club=club.name)
            tell(world, "Your steward", title, f"{body} {news}", planet, club, urgent=True)
        else:
            _say(world, tour, tr("has won it"), f"{body} {news}")
    elif tour.waves == rules.touring.waves:
        _fail(world, tour, planet, body + tr(" That was the last wave."))
    else:
        _say(world, tour, tr("has sent wave {waves}", waves=tour.waves), body)


def _fail(world: World, tour: Tour, planet: Planet, body: str, played: Friendly | None = None) -> None:
    built = {
        **planet.sway,
        tour.club: min(world.rules.discord.most_sway, planet.sway.get(tour.club, 0.0) + world.rules.touring.sway),
    }
    planet.sway = dict(sorted(built.items()))
    end(world, tour)
    _say(world, tour, tr("has failed"), body, played)


def _say(world: World, tour: Tour, headline: str, body: str, played: Friendly | None = None) -> None:
    """The holder is stopped when he could challenge, unless an assistant will."""
    if world.manager.club in (tour.club, tour.holder):
        planet, holder = world.planets[tour.planet], world.clubs[tour.holder]
        open_to_him = (
            not tour.over
            and tour.arenas == world.rules.touring.arenas
            and not tour.challenged
            and tour.challenges < world.rules.touring.challenges
        )
        urgent = open_to_him and not world.delegated(holder, Area.DEFENCE)
        about: list[Subject] = [planet, world.clubs[tour.club], *([played] if played else [])]
        body += tr(" You can challenge for an arena before the next wave.") if urgent else ""
        ours = tour.club == world.manager.club
        whose = "Your tour of {world} {headline}" if ours else "The tour of {world} by {club} {headline}"
        title = tr(whose, world=planet.name, club=world.clubs[tour.club].name, headline=headline)
        letter = tell(world, "The tour" if ours else "Your steward", title, body, *about, urgent=urgent)
        # Only its end, or a chance to act, counts as unread.
        letter.read = not (tour.over or urgent)
