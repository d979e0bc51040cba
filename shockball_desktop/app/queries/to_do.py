"""What needs the user now."""

from collections.abc import Iterator

from shockball_desktop.app.queries.deals import open_deals
from shockball_desktop.app.queries.preview import energy_at_next_match
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import core, holdings, touring
from shockball_desktop.career.market import offers
from shockball_desktop.career.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.galaxy.planets import in_revolt
from shockball_desktop.text.formats import short_credits

TIRED = 60
_NAMED = 3


class ToDo:
    def __init__(self, wording: str, link: str, pressing: bool = False, **values: object) -> None:
        """The window translates the wording, and then fills in its {names}."""
        self.wording, self.link, self.pressing, self.values = wording, link, pressing, values


def tasks(world: World) -> list[ToDo]:
    """What the user might do now, the most pressing first."""
    found = list(_own_tasks(world))
    if club := world.clubs.get(world.manager.club or 0):
        found += [*_market_tasks(world, club), *_squad_tasks(world, club), *_galaxy_tasks(world, club)]
    return sorted(found, key=lambda task: not task.pressing)


def _own_tasks(world: World) -> Iterator[ToDo]:
    me = world.me
    if me and (waiting := offers.pending_offers(world, me)):
        yield ToDo("Offers waiting for your answer: {count}.", "me", True, count=len(waiting))
    if world.manager.job_offers:
        yield ToDo("A club would like you as its owner.", "me", world.manager.club is None)
    if me and me.account and world.state.reviewed:
        yield ToDo("You can cash out {sum} from your own account.", "me", sum=short_credits(me.account))


def _market_tasks(world: World, club: Club) -> Iterator[ToDo]:
    if club.cash < 0:
        yield ToDo("The club is {sum} in debt.", "office/facilities", True, sum=short_credits(-club.cash))
    for deal in open_deals(world):
        yield ToDo("{club} have proposed a deal.", "market/deals", True, club=world.clubs[deal.proposer].name)
    for offer in world.club_contracts[club.id]:
        if offer.status is Status.PENDING:
            player = world.players[offer.player]
            best = offers.pending_offers(world, player)[0]
            how = (
                "You lead the bidding for {name}, at {sum}."
                if best is offer
                else "You have been outbid for {name}, at {sum}."
            )
            yield ToDo(how, f"player/{player.id}", best is not offer, name=player.name, sum=short_credits(best.price))
    if world.delegated(club, Area.CONTRACTS):
        return
    if 2 * world.state.week > world.state.weeks and (leaving := offers.unrenewed(world, club)):
        yield ToDo(
            "Out of contract after this season: {names}.",
            "squad/contracts",
            world.state.reviewed,
            names=_names(leaving),
        )
    last = [one for one in world.squads[club.id] if offers.last_playing_season(world, one) == world.state.season]
    if 2 * world.state.week > world.state.weeks and last:
        yield ToDo("Retiring after this season: {names}.", "squad/contracts", names=_names(last))
    for youth in world.squads[None]:
        if youth.reserved_by == club.id and not world.player_contracts[youth.id]:
            yield ToDo("You have first refusal on {name}, from your academy.", f"player/{youth.id}", name=youth.name)
    if world.state.week <= 3 and money.available(world, club) > 0:
        yield ToDo(
            "Pre-season: you have {sum} to spend on free agents.",
            "market",
            sum=short_credits(money.available(world, club)),
        )


def _squad_tasks(world: World, club: Club) -> Iterator[ToDo]:
    squad = world.squads[club.id]
    matches_left = world.next_fixture(club.id) is not None
    if matches_left and (fit := sum(player.available for player in squad)) < STACKED:
        yield ToDo(
            "Only {fit} of the {all} players that you need can play. Bots will fill in.",
            "market",
            True,
            fit=fit,
            all=STACKED,
        )
    elif matches_left and not world.delegated(club, Area.MATCH_DAY) and (empty := club.lineup[:STACKED].count(None)):
        yield ToDo(
            "Bots will fill the empty places in your lineup: {empty} of {all}.",
            "tactics",
            True,
            empty=empty,
            all=STACKED,
        )
    if hurt := [player for player in squad if player.injury_days]:
        yield ToDo("Injured: {names}.", "squad", names=_names(hurt))
    if banned := [player for player in squad if player.ban_matches]:
        yield ToDo("Banned: {names}.", "squad", names=_names(banned))
    if tired := [
        p for p in squad if p.available and (energy := energy_at_next_match(world, p)) is not None and energy < TIRED
    ]:
        yield ToDo("Will be tired for the next match: {names}.", "training", True, names=_names(tired))
    if not world.delegated(club, Area.TRAINING) and (idle := [player for player in squad if not player.plan]):
        yield ToDo("No training plan: {names}.", "training", True, names=_names(idle))


def _galaxy_tasks(world: World, club: Club) -> Iterator[ToDo]:
    rules = world.rules
    if world.state.core_season < world.state.season and not world.state.challenging and core.champion(world) is club:
        yield ToDo("As champions, you may challenge the Core.", "galaxy/core", True)
    if world.coaches[club.id].pressure >= rules.planners.alarm:
        yield ToDo(
            "The pressure on your coach is {level}. At 100 he resigns.",
            "galaxy/staff",
            True,
            level=int(world.coaches[club.id].pressure),
        )
    if not world.delegated(club, Area.DEFENCE):
        for found in (holdings.home(world, club.id), *world.colonies[club.id]):
            if touring.tour_of(world, found):
                yield ToDo("A rival is touring {name}.", f"galaxy/{found.id}", True, name=found.name)
            elif found.discord >= rules.planners.alarm:
                yield ToDo(
                    "Discord on {name} is {level}.",
                    f"galaxy/{found.id}",
                    in_revolt(rules, found),
                    name=found.name,
                    level=int(found.discord),
                )
    sent = [one.club for one in world.expeditions.values()] + [one.club for one in world.tours.values()]
    begun = club.id in sent or world.colonies[club.id] or world.delegated(club, Area.EXPANSION)
    if world.state.week <= 6 and not begun:
        yield ToDo("A fan world would pay you each season. The Galaxy lists the best.", "galaxy/map")


def _names(players: list[Player]) -> str:
    named = ", ".join(player.name for player in players[:_NAMED])
    return named if len(players) <= _NAMED else f"{named} (+{len(players) - _NAMED})"
