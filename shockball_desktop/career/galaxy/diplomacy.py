"""Computer clubs' ambitions and grudges, and the truces and pacts between clubs."""

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings, perks
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.realms import Grievance, PactFormed, RivalAngered, TruceMade, WorldWon
from shockball_desktop.career.news.kinds.tours import TourBegan
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.bosses import remember_user, rival_at
from shockball_desktop.career.people.club_state import Origin
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Region
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.text.translate import Phrase, tr


def grudge(world: World, club: int, against: int) -> int:
    """The user's club bears none: whom it attacks is up to him."""
    return 0 if world.is_ours(club) else world.realms[club].grudges.get(against, 0)


def in_pact_against(world: World, club: int, other: int | None) -> bool:
    return world.campaign.pact_target == other and club in world.campaign.pact


def enemies(world: World, club: int) -> list[int]:
    """Those from whom it is out to take a world."""
    hated = [one for one in world.realms[club].grudges if grudge(world, club, one) >= world.rules.diplomacy.revenge]
    target = world.campaign.pact_target
    return hated + ([target] if target and target not in hated and in_pact_against(world, club, target) else [])


def at_peace(world: World, club: int, other: int | None) -> bool:
    """Then neither may tour or stir the other's worlds."""
    return other in world.realms[club].truces or (club in world.campaign.pact and other in world.campaign.pact)


def check_hostile(world: World, club: Club, planet: Planet) -> None:
    if planet.holder and at_peace(world, club.id, planet.holder):
        cause = tr("You are at peace with {club}.", club=world.clubs[planet.holder].name)
        raise Refusal(cause, tr("Wait until your truce or your pact has ended."))


def change_grudge(
    world: World, club: int, against: int, change: int, why: Grievance | None = None, planet: int | None = None
) -> None:
    """With a reason, the other club is told if this brings a warning or a vow of revenge."""
    if world.is_ours(club):
        return
    rules, realm = world.rules.diplomacy, world.realms[club]
    before = realm.grudges.get(against, 0)
    if why and (manager := rival_at(world, club)):
        change = round(change * rules.tempers[manager.manner])
    after = max(0, min(100, before + change))
    realm.grudges = {one: size for one, size in sorted((realm.grudges | {against: after}).items()) if size}
    if why and planet and (before < rules.warning <= after or before < rules.revenge <= after):
        region = perks.region_of(world, world.planets[planet])
        world.emit(
            RivalAngered(
                club,
                against,
                planet,
                region,
                why,
                after >= rules.revenge,
                world.spells[club].name if club in world.spells else "",
            )
        )


def note_tour(world: World, tour: TourBegan) -> None:
    change_grudge(world, tour.holder, tour.club, world.rules.diplomacy.toured, Grievance.TOURED, tour.planet)


def note_world_won(world: World, won: WorldWon) -> None:
    rules, planet = world.rules.diplomacy, world.planets[won.planet]
    if won.way is Way.SETTLE and (claimant := threatened(world, won.club, planet)):
        change_grudge(world, claimant, won.club, rules.trespass, Grievance.TRESPASS, planet.id)
    elif won.loser and won.way in (Way.TOUR, Way.REVOLT) and not at_peace(world, won.club, won.loser):
        change_grudge(world, won.club, won.loser, -rules.avenged)
        change_grudge(world, won.loser, won.club, rules.robbed, Grievance.ROBBED, planet.id)
        rivalries.heat_up(world, won.club, won.loser, rules.heat, Origin.WORLDS)
        if world.is_ours(won.club):
            remember_user(rival_at(world, won.loser), Factor(Cause.TOOK_HIS_WORLD, -rules.heat, planet.name))


def threatened(world: World, club: int, planet: Planet) -> int | None:
    """The computer club that leads its region, or wants to, and would mind this club's having it."""
    region = perks.region_of(world, planet)
    counts = perks.standings(world, region)
    ours = counts[club] + (planet.holder != club)
    minding = [
        other
        for other, count in sorted(counts.items())
        if other != club
        and 2 <= count <= ours + 1
        and (world.campaign.leaders.get(region) == other or world.realms[other].ambition == region)
        and not (world.is_ours(other) or at_peace(world, club, other))
    ]
    return max(minding, key=counts.__getitem__, default=None)


def truce_price(world: World, club: Club, rival: Club) -> int:
    rules = world.rules.diplomacy
    anger = 1 + grudge(world, rival.id, club.id) / max(1, rules.revenge) + in_pact_against(world, rival.id, club.id)
    return int(round(rules.truce_price * money.ordinary_income(world, rival.division) * anger, -4))


def check_no_tour(world: World, club: int, rival: int) -> None:
    if any({tour.club, tour.holder} == {club, rival} for tour in world.tours.values()):
        raise Refusal(tr("Nobody will talk of peace while a tour is under way between you."), tr("Wait until it ends."))


def check_truce(world: World, club: Club, rival: Club) -> int:
    if rival is club:
        raise Refusal(tr("That is your own club."), tr("Choose another."))
    if rival.id in world.realms[club.id].truces:
        raise Refusal(tr("You already have a truce with {club}.", club=rival.name))
    check_no_tour(world, club.id, rival.id)
    price = truce_price(world, club, rival)
    money.check_affordable(world, club, price, Phrase("The truce costs {cost:,}."))
    return price


def buy_truce(world: World, club: Club, rival: Club) -> None:
    price = check_truce(world, club, rival)
    money.pay(world, club, -price, Reason.EXPANSION)
    money.pay(world, rival, price, Reason.EXPANSION)
    make_truce(world, club.id, rival.id)


def make_truce(world: World, club: int, rival: int) -> None:
    """Each forgets its grudge, calls off its agent, and leaves any pact against the other."""
    until = world.state.season + world.rules.diplomacy.truce_seasons
    for one, other in ((club, rival), (rival, club)):
        realm = world.realms[one]
        realm.truces = dict(sorted((realm.truces | {other: until}).items()))
        realm.grudges.pop(other, None)
        if in_pact_against(world, one, other):
            world.campaign.pact.remove(one)
    _call_off_agents(world)
    world.emit(TruceMade(club, rival, until))


def check_joining(world: World, club: Club) -> int:
    """Returns the club that the pact is against."""
    campaign = world.campaign
    if not (campaign.pact_target and campaign.pact):
        raise Refusal(tr("There is no pact this season."))
    if club.id in (campaign.pact_target, *campaign.pact):
        raise Refusal(tr("You are in the pact.") if club.id in campaign.pact else tr("The pact is against you."))
    if campaign.pact_target in world.realms[club.id].truces:
        raise Refusal(tr("You have a truce with {club}.", club=world.clubs[campaign.pact_target].name))
    for member in campaign.pact:
        check_no_tour(world, club.id, member)
    return campaign.pact_target


def join_pact(world: World, club: Club) -> None:
    change_grudge(world, check_joining(world, club), club.id, world.rules.diplomacy.warning)
    world.campaign.pact.append(club.id)
    _call_off_agents(world)


def choose_ambition(world: World, club: int) -> Region:
    """Of the regions where it has a world, the one that it is nearest to leading; or one that it leads."""
    present = dict.fromkeys(perks.region_of(world, one) for one in (holdings.home(world, club), *world.colonies[club]))
    return min(present, key=lambda region: perks.needed_to_lead(world, club, region) or len(world.planets))


def turn_season(world: World) -> None:
    for club, realm in world.realms.items():
        realm.ambition = choose_ambition(world, club).value
        realm.truces = {other: until for other, until in realm.truces.items() if until >= world.state.season}
        realm.grudges = {
            other: left for other, size in realm.grudges.items() if (left := size - world.rules.diplomacy.fade) > 0
        }
    _form_pact(world)


def fold_club(world: World, club: int) -> None:
    """It has folded."""
    campaign = world.campaign
    del world.realms[club]
    for realm in world.realms.values():
        realm.grudges.pop(club, None)
        realm.truces.pop(club, None)
    campaign.pact = [one for one in campaign.pact if club not in (one, campaign.pact_target)]
    campaign.pact_target = campaign.pact_target if campaign.pact else None


def _form_pact(world: World) -> None:
    """The nearest computer clubs join against the largest realm."""
    rules, campaign = world.rules.diplomacy, world.campaign
    leader = max(world.clubs, key=lambda club: len(world.colonies[club]))
    free = [
        one
        for one in world.clubs
        if one != leader and not world.is_ours(one) and one not in world.realms[leader].truces
    ]
    free.sort(key=lambda one: holdings.distance(world, one, holdings.home(world, leader)))
    campaign.pact = free[: rules.pact_members] if len(world.colonies[leader]) >= rules.pact_worlds else []
    campaign.pact_target = leader if campaign.pact else None
    if campaign.pact:
        _call_off_agents(world)
        world.emit(PactFormed(leader, tuple(campaign.pact), len(world.colonies[leader])))


def _call_off_agents(world: World) -> None:
    for backroom in world.backrooms.values():
        if backroom.task is Assignment.STIR and at_peace(
            world, backroom.club, world.planets[backroom.target or 0].holder
        ):
            backroom.task, backroom.target = Assignment.SPY, None
