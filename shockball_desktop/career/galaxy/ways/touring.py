"""Tours of rivals' planets, and the holders' challenges."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, diplomacy, holdings, perks
from shockball_desktop.career.galaxy.state import Friendly, Tour
from shockball_desktop.career.galaxy.ways import friendlies
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.tours import ArenaPlayed, TourBegan, TourCalledOff, WaveLanded
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import STACKED, Formation
from shockball_desktop.galaxy import tours
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import Phrase, plural, tr


class TourTerms(NamedTuple):
    cost: int
    days: int
    """Until the first match."""
    ultras: int
    match: float
    waves: float
    chance: float
    """Of winning one match; of the waves, if they all go down; and of winning the planet."""


def cost_of(world: World, club: Club, planet: Planet, promoters: int) -> int:
    rules, way = world.rules, perks.reach(world, club.id, planet)
    cost = rules.touring.fee + rules.touring.per_light_year * way + rules.touring.per_promoter * promoters
    return int(
        round(cost * (1 - rules.diplomacy.pact_pays * diplomacy.in_pact_against(world, club.id, planet.holder)), -4)
    )


def terms(
    world: World,
    club: Club,
    planet: Planet,
    promoters: int,
    with_coach: bool,
    picked: Sequence[int] = (),
    *,
    exact: bool = False,
) -> TourTerms:
    rules = world.rules
    ultras, match = tours.ultras(rules, planet), friendlies.chance(world, club, planet, with_coach, picked, exact=exact)
    return TourTerms(
        cost_of(world, club, planet, promoters),
        _free_day(world, club.id, planet.holder, 1 + ceil(perks.reach(world, club.id, planet) / rules.touring.speed))
        - world.state.day,
        ultras,
        match,
        add_up(tours.waves_needed(rules, promoters, ultras)),
        tours.tour_chance(rules, match, promoters, ultras),
    )


def _free_day(world: World, club: int, holder: int | None, days: int) -> int:
    """The first, from so many days ahead, on which neither club has a fixture."""
    day = world.state.day + days
    while any(one.day == day for one in (*world.schedules[club], *world.schedules[holder])):
        day += 1
    return day


def tour_of(world: World, planet: Planet) -> Tour | None:
    return next((tour for tour in world.tours.values() if tour.planet == planet.id), None)


def match_is_next(world: World, tour: Tour) -> bool:
    """Or else a wave is."""
    return tour.arenas < world.rules.touring.arenas or tour.challenge_due


def matches_played(tour: Tour) -> int:
    """With the holder's challenges."""
    return tour.matches + tour.challenges - tour.challenge_due


def match_chance(world: World, tour: Tour, picked: Sequence[int] | None = None) -> float:
    """That the tourists win their next match; or that these others would."""
    club, planet = world.clubs[tour.club], world.planets[tour.planet]
    going = tour.tourists if picked is None else picked
    return friendlies.chance(world, club, planet, world.coaches[tour.club].on_tour, going, exact=True)


def chance_from_here(world: World, tour: Tour, match: float, *, reinforced: bool = False) -> float:
    """That the tourists win the planet, with this chance in each match."""
    due, promoters = tour.challenge_due, tour.promoters + reinforced * world.rules.touring.waves
    so_far = tours.Progress(tour.arenas, tour.matches, tour.waves, tour.challenges - due, tour.challenged and not due)
    return tours.tour_chance(world.rules, match, promoters, tour.ultras, so_far)


def check_rival_colony(club: Club, planet: Planet) -> None:
    if planet.holder in (None, club.id):
        raise Refusal(tr("{planet} follows no rival.", planet=planet.name))
    holdings.check_colony(planet)


def check_promoters(world: World, promoters: int) -> None:
    if promoters < world.rules.touring.waves:
        raise Refusal(
            plural(
                "A tour needs a promoter for its {n} wave.",
                "A tour needs a promoter for each of its {n} waves.",
                world.rules.touring.waves,
            ),
            tr("Send more."),
        )


def check(world: World, club: Club, planet: Planet, promoters: int) -> None:
    check_rival_colony(club, planet)
    diplomacy.check_hostile(world, club, planet)
    if other := tour_of(world, planet):
        raise Refusal(
            tr("{club} are touring {planet}.", club=world.clubs[other.club].name, planet=planet.name),
            tr("Wait until they leave."),
        )
    if world.tour_by(club.id):
        raise Refusal(tr("You already have a side on tour."), tr("Wait until it is back."))
    check_promoters(world, promoters)
    academy_staff.check_staff(world, club, promoters)
    money.check_affordable(world, club, cost_of(world, club, planet, promoters), Phrase("The tour costs {cost:,}."))


def check_tourists(world: World, club: Club, picked: Sequence[int]) -> None:
    squad = {player.id for player in world.squads[club.id]}
    if not squad.issuperset(picked):
        raise Refusal(tr("Only the players of your squad can go on tour."))
    if len(set(picked)) != len(picked) or len(picked) > STACKED:
        raise Refusal(tr("A tour takes up to {most} different players.", most=STACKED), tr("Leave some at home."))


def launch(
    world: World, club: Club, planet: Planet, promoters: int, with_coach: bool, picked: Sequence[int] = ()
) -> Tour:
    """With nobody `picked`, its second string goes."""
    check(world, club, planet, promoters)
    check_tourists(world, club, picked)
    offered, holder = terms(world, club, planet, promoters, with_coach), world.clubs[planet.holder or 0]
    money.pay(world, club, -offered.cost, Reason.EXPANSION)
    world.backrooms[club.id].staff -= promoters
    world.coaches[club.id].on_tour = with_coach
    tour = Tour(
        world.next_id("tour"), club.id, planet.id, holder.id, promoters, offered.ultras, world.state.day + offered.days
    )
    world.tours[tour.id], tour.tourists = tour, list(picked)
    world.realms[holder.id].toured = world.state.season
    world.emit(
        TourBegan(
            planet.id, club.id, holder.id, promoters, offered.ultras, holder.id in diplomacy.enemies(world, club.id)
        )
    )
    return tour


def reinforcements(world: World, tour: Tour) -> tuple[int, int]:
    """The staff and the credits that put one more promoter in each wave that has yet to land."""
    staff = world.rules.touring.waves - tour.waves
    return staff, staff * world.rules.touring.per_reinforcement


def check_reinforce(world: World, tour: Tour) -> None:
    club, (staff, cost) = world.clubs[tour.club], reinforcements(world, tour)
    academy_staff.check_staff(world, club, staff)
    money.check_affordable(world, club, cost, Phrase("More promoters cost {cost:,}."))


def reinforce(world: World, tour: Tour) -> None:
    check_reinforce(world, tour)
    staff, cost = reinforcements(world, tour)
    money.pay(world, world.clubs[tour.club], -cost, Reason.EXPANSION)
    world.backrooms[tour.club].staff -= staff
    tour.promoters += world.rules.touring.waves


def check_challenge(world: World, club: Club, tour: Tour) -> None:
    rules = world.rules
    if not tour.holder == club.id == world.planets[tour.planet].holder:
        raise Refusal(tr("Only a world's holder can challenge for its arenas."))
    if tour.challenges >= rules.touring.challenges:
        raise Refusal(
            plural(
                "You have made your {n} challenge.",
                "You have made all {n} of your challenges.",
                rules.touring.challenges,
            )
        )
    if tour.challenged:
        raise Refusal(tr("You have made your challenge before this wave."), tr("You can make another after it."))
    if tour.arenas < rules.touring.arenas:
        raise Refusal(tr("They do not hold every arena, so no wave can go down."), tr("Challenge once they do."))
    money.check_affordable(world, club, int(rules.touring.challenge_fee), Phrase("A challenge costs {cost:,}."))


def challenge(world: World, club: Club, tour: Tour) -> None:
    """It is played in place of the next wave."""
    check_challenge(world, club, tour)
    money.pay(world, club, -int(world.rules.touring.challenge_fee), Reason.EXPANSION)
    tour.challenges += 1
    tour.challenged = tour.challenge_due = True


def call_off_tours(world: World) -> None:
    """Those of worlds that have left their holders. No day ends with one."""
    for tour in [one for one in world.tours.values() if world.planets[one.planet].holder != one.holder]:
        world.emit(TourCalledOff(tour.planet, tour.club, tour.holder, True, False))
        end(world, tour)


def run_tours(world: World) -> None:
    call_off_tours(world)
    for tour in [one for one in world.tours.values() if one.next_day <= world.state.day]:
        if match_is_next(world, tour):
            enter(world, tour, friendlies.play_for_arena(world, tour))
        else:
            _land(world, tour)


def end(world: World, tour: Tour) -> None:
    """Promoters who never went down go back to the academy."""
    tour.over = True
    unused = add_up(
        tours.wave_size(world.rules, tour.promoters, wave) for wave in range(tour.waves, world.rules.touring.waves)
    )
    world.backrooms[tour.club].staff += unused
    world.coaches[tour.club].on_tour = False
    world.outbox.append(world.tours.pop(tour.id))


def enter(world: World, tour: Tour, played: Friendly) -> None:
    """The result of its next match."""
    rules, club, planet = world.rules, world.clubs[tour.club], world.planets[tour.planet]
    tour.next_day = _free_day(world, tour.club, tour.holder, rules.touring.pause)
    if world.coaches[club.id].on_tour:
        coaches.learn(rules, world.coaches[club.id], Formation.DIAMOND)
    if tour.challenge_due:
        tour.arenas -= not played.won
    else:
        tour.matches, tour.arenas = tour.matches + 1, tour.arenas + played.won
    challenged, tour.challenge_due = tour.challenge_due, False
    needed = world.rules.touring.arenas
    if needed - tour.arenas > world.rules.touring.matches - tour.matches:
        _fail(world, tour, planet)
    result = played.id, played.scored, played.conceded, played.won
    world.emit(ArenaPlayed(*_step(world, tour), *result, challenged, tour.arenas, needed))


def _land(world: World, tour: Tour) -> None:
    rules, club, planet = world.rules, world.clubs[tour.club], world.planets[tour.planet]
    tour.next_day = _free_day(world, tour.club, tour.holder, rules.touring.pause)
    size = tours.wave_size(rules, tour.promoters, tour.waves)
    won = min(tour.ultras, tours.talked_round(rules, size, world.rng("wave", tour.id).choice(tours.ROLLS)))
    tour.ultras, tour.waves, tour.challenged = tour.ultras - won, tour.waves + 1, False
    if tour.ultras == 0:
        end(world, tour)
        holdings.claim(world, club, planet, Way.TOUR)
        planet.discord = rules.touring.discord
    elif tour.waves == rules.touring.waves:
        _fail(world, tour, planet)
    world.emit(WaveLanded(*_step(world, tour), tour.waves, size, won, tour.ultras))


def _fail(world: World, tour: Tour, planet: Planet) -> None:
    built = {
        **planet.sway,
        tour.club: min(world.rules.discord.most_sway, planet.sway.get(tour.club, 0.0) + world.rules.touring.sway),
    }
    planet.sway = dict(sorted(built.items()))
    end(world, tour)


def _step(world: World, tour: Tour) -> tuple[int, int, int, bool, bool]:
    """The fields of a `TourStep`."""
    limits = world.rules.touring
    open_to_challenge = not (tour.over or tour.challenged) and tour.arenas == limits.arenas
    return tour.planet, tour.club, tour.holder, tour.over, open_to_challenge and tour.challenges < limits.challenges
