"""What needs the user now."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.queries.people.characters import is_unhappy, promise_view
from shockball_desktop.app.queries.preview import energy_at_next_match
from shockball_desktop.career.ai.galaxy import expansion, openings
from shockball_desktop.career.backroom import agents
from shockball_desktop.career.finance import forecast, money
from shockball_desktop.career.founder import backers
from shockball_desktop.career.galaxy import academy_staff, core, developing, envoys, holdings, perks, wonders
from shockball_desktop.career.galaxy.state import Rumour
from shockball_desktop.career.galaxy.ways import discord, touring
from shockball_desktop.career.market import deals, offers, talks
from shockball_desktop.career.news.message import as_news
from shockball_desktop.career.people import board
from shockball_desktop.career.people.factors import total
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players import academy
from shockball_desktop.career.scouting.state import Errand
from shockball_desktop.career.squad import morale
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Pledge, Status
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.links import Link, MessageLink, Page, PlanetLink, PlayerLink
from shockball_desktop.domain.player import LEAVE, Player, skill_word
from shockball_desktop.domain.realms import SKILL_PERKS, Development
from shockball_desktop.domain.staff import HIRED_POSTS
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.galaxy.planets import in_revolt
from shockball_desktop.storage.archive import Archive
from shockball_desktop.text.formats import listed, short_credits, weekday_name
from shockball_desktop.text.translate import Phrase, from_data, plural, tr

TIRED = 60
_NAMED = 3
_BAD_RUN, _WORRYING = 3, 10
"""Defeats in a row, and the confidence that the next review would take."""


@dataclass(frozen=True, slots=True)
class ToDo:
    text: str
    link: Link
    pressing: bool = False


def tasks(world: World, archive: Archive) -> list[ToDo]:
    """What the user might do now, the most pressing first."""
    found = [*_own_tasks(world), *_dilemmas(world, archive)]
    if club := world.managed:
        found += [
            *_people_tasks(world, club),
            *_market_tasks(world, club),
            *_squad_tasks(world, club),
            *_galaxy_tasks(world, club),
        ]
    return sorted(found, key=lambda task: not task.pressing)


def _own_tasks(world: World) -> Iterator[ToDo]:
    me = None if world.as_player else world.me
    if world.manager.job_offers:
        yield ToDo(tr("A club would like you as its manager."), Page.JOBS, True)
    if me and me.account and world.state.reviewed:
        yield ToDo(tr("You can cash out {sum} from your own account.", sum=short_credits(me.account)), Page.SAVINGS)


def _dilemmas(world: World, archive: Archive) -> Iterator[ToDo]:
    for decision in world.decisions.values():
        title, day = as_news(decision.happening, archive.name_of).title, weekday_name(decision.deadline)
        wording = (
            Phrase("Answer today: {title}")
            if decision.deadline <= world.state.day
            else Phrase("Answer by {day}: {title}")
        )
        yield ToDo(wording(title=title, day=day), MessageLink(archive.letter_of(decision.id)), True)


def _people_tasks(world: World, club: Club) -> Iterator[ToDo]:
    room, squad = world.boardrooms[club.id], world.squads[club.id]
    if room.ultimatum:
        yield ToDo(board.ultimatum_terms(world, club), Page.BOARD, True)
    elif room.warned:
        yield ToDo(tr("The board has warned you. See what it holds against you."), Page.BOARD, True)
    elif room.position and total(board.review_factors(world, club)) <= -_WORRYING:
        yield ToDo(tr("The board is losing faith in you. See why, before its next review."), Page.BOARD, True)
    if (defeats := room.run_of("L")) >= _BAD_RUN and world.next_fixture(club.id):
        run = plural(
            "You have lost {n} match in a row. Read the report on your next opponent, and try a plan of your own.",
            "You have lost {n} matches in a row. Read the report on your next opponent, and try a plan of your own.",
            defeats,
        )
        yield ToDo(run, Page.PLAN, True)
    if rebels := [player for player in squad if player.wants_out]:
        yield ToDo(tr("Demanding a transfer: {names}.", names=_names(rebels)), Page.DRESSING_ROOM, True)
    factors = morale.factors_of(world, club)
    levels = {one.id: morale.level_from(world.rules, factors[one.id]) for one in squad}
    if unhappy := [one for one in squad if is_unhappy(world, one, levels[one.id]) and not one.wants_out]:
        yield ToDo(tr("Unhappy: {names}.", names=_names(unhappy)), Page.DRESSING_ROOM)
    for promise in world.rooms[club.id].promises:
        if promise.pledge is Pledge.CONTRACT or (promise.pledge is Pledge.PLACE and world.next_fixture(club.id)):
            his_own = not world.delegated(club, Area.MATCH_DAY if promise.pledge is Pledge.PLACE else Area.CONTRACTS)
            yield ToDo(promise_view(world, promise).text, PlayerLink(promise.player), his_own)


def _market_tasks(world: World, club: Club) -> Iterator[ToDo]:
    if club.cash < 0:
        yield ToDo(tr("The club is {sum} in debt.", sum=short_credits(-club.cash)), Page.FACILITIES, True)
    elif (lowest := forecast.lowest_cash(world, club).next_season) < 0:
        yield ToDo(tr("Next season is set to start {sum} in debt.", sum=short_credits(-lowest)), Page.OFFICE, True)
    if (
        (backer := backers.backer_of(world, club))
        and not world.state.reviewed
        and not backers.is_content(world, club, backer)
    ):
        wording = Phrase("As things stand, you must pay your backer {sum} when the season ends.")
        if (owed := -backers.due(world, club, backer)) > 0:
            yield ToDo(wording(sum=short_credits(owed)), Page.BOARD)
    yield from _deal_tasks(world, club)
    for member in (world.posts[club.id, post] for post in HIRED_POSTS):
        if member.suitor:
            yield ToDo(
                tr(
                    "{club} are courting {name}, of your staff.", club=world.clubs[member.suitor].name, name=member.name
                ),
                Page.STAFF,
                True,
            )
        elif member.until == world.state.season and world.state.reviewed and not world.delegated(club, Area.MONEY):
            yield ToDo(tr("The contract of {name}, of your staff, is ending.", name=member.name), Page.STAFF)
    for offer in world.club_contracts[club.id]:
        if offer.status is Status.PENDING:
            player = world.players[offer.player]
            best = offers.pending_offers(world, player)[0]
            link, price = PlayerLink(player.id), short_credits(best.price)
            if best is offer:
                yield ToDo(tr("You lead the bidding for {name}, at {sum}.", name=player.name, sum=price), link)
            else:
                yield ToDo(tr("You have been outbid for {name}, at {sum}.", name=player.name, sum=price), link, True)
    if world.delegated(club, Area.CONTRACTS):
        return
    if 2 * world.state.week > world.state.weeks and (leaving := offers.unrenewed(world, club)):
        yield ToDo(
            tr("Out of contract after this season: {names}.", names=_names(leaving)),
            Page.CONTRACTS,
            world.state.reviewed,
        )
    if world.state.reviewed and (signed := offers.headcount(world, club, world.state.season + 1)) < STACKED:
        yield ToDo(
            tr("Signed for next season: only {signed} of the {all} players that you need.", signed=signed, all=STACKED),
            Page.CONTRACTS,
            True,
        )
    last = [one for one in world.squads[club.id] if offers.last_playing_season(world, one) == world.state.season]
    if 2 * world.state.week > world.state.weeks and last:
        yield ToDo(tr("Retiring after this season: {names}.", names=_names(last)), Page.CONTRACTS)
    if (scholars := academy.leavers(world, club)) and world.state.day <= academy.leaving_day(world):
        yield ToDo(
            tr("About to leave your academy unless you sign them: {names}.", names=_names(scholars)), Page.ACADEMY, True
        )
    if world.state.week <= world.rules.league.pre_season_weeks and money.available(world, club) > 0:
        yield ToDo(
            tr("Pre-season: you have {sum} to spend on free agents.", sum=short_credits(money.available(world, club))),
            Page.MARKET,
        )


def _deal_tasks(world: World, club: Club) -> Iterator[ToDo]:
    if deals.is_deadline_day(world):
        yield ToDo(tr("It is deadline day. Deals close tonight."), Page.TRANSFER_LIST, True)
    for deal in world.deals.values():
        other = world.clubs[deal.receiver if deal.proposer == club.id else deal.proposer].name
        if talks.waits_for_user(world, deal):
            yield ToDo(
                tr("{club} want your answer to a deal by {day}.", club=other, day=weekday_name(deal.due)),
                Page.DEALS,
                True,
            )
        else:
            yield ToDo(
                tr("{club} will answer your proposal on {day}.", club=other, day=weekday_name(deal.due)), Page.DEALS
            )


def _squad_tasks(world: World, club: Club) -> Iterator[ToDo]:
    squad = world.squads[club.id]
    matches_left = world.next_fixture(club.id) is not None
    if matches_left and (fit := sum(player.available for player in squad)) < STACKED:
        yield ToDo(
            tr("Only {fit} of the {all} players that you need can play. Bots will fill in.", fit=fit, all=STACKED),
            Page.MARKET,
            True,
        )
    elif matches_left and not world.delegated(club, Area.MATCH_DAY) and (empty := club.lineup[:STACKED].count(None)):
        yield ToDo(
            tr("Bots will fill the empty places in your lineup: {empty} of {all}.", empty=empty, all=STACKED),
            Page.LINEUP,
            True,
        )
    elif matches_left and len(squad) == STACKED and not world.delegated(club, Area.CONTRACTS):
        yield ToDo(tr("You have no reserves, so one injury or ban would put a bot in your team."), Page.MARKET)
    if hurt := [player for player in squad if player.injury_days and player.injury != LEAVE]:
        yield ToDo(tr("Injured: {names}.", names=_names(hurt)), Page.SQUAD)
    if away := [player for player in squad if player.injury_days and player.injury == LEAVE]:
        yield ToDo(tr("Away: {names}.", names=_names(away)), Page.SQUAD)
    if banned := [player for player in squad if player.ban_matches]:
        yield ToDo(tr("Banned: {names}.", names=_names(banned)), Page.SQUAD)
    if tired := [
        p for p in squad if p.available and (energy := energy_at_next_match(world, p)) is not None and energy < TIRED
    ]:
        yield ToDo(tr("Will be tired for the next match: {names}.", names=_names(tired)), Page.TRAINING, True)
    if not world.delegated(club, Area.TRAINING) and (idle := [player for player in squad if not player.plan]):
        yield ToDo(tr("No training plan: {names}.", names=_names(idle)), Page.TRAINING, True)


def _galaxy_tasks(world: World, club: Club) -> Iterator[ToDo]:
    rules = world.rules
    if world.state.core_season < world.state.season and not world.state.challenging and core.champion(world) is club:
        yield ToDo(tr("As champions, you may challenge the Core."), Page.CORE, True)
    if visit := envoys.visit_to(world, club.id):
        when = tr(
            "You play the Core's envoys on {day} of week {week}.",
            day=weekday_name(visit.day),
            week=world.state.week_of(visit.day),
        )
        yield ToDo(when, Page.CORE)
    if world.motions:
        yield ToDo(tr("The Council is sitting. You can vote, lobby, or put a motion."), Page.COUNCIL)
    if (heard := wonders.rumour(world)) and not world.delegated(club, Area.EXPANSION):
        yield from _wonder_tasks(world, club, heard)
    if world.coaches[club.id].pressure >= rules.planners.alarm and agents.goes_unguarded(world, club):
        yield ToDo(tr("Your coach is being hounded, and may resign. Tell your agent to guard him."), Page.AGENT, True)
    if not world.delegated(club, Area.DEFENCE):
        stirred = discord.stirrers(world)
        for found in (holdings.home(world, club.id), *world.colonies[club.id]):
            if touring.tour_of(world, found):
                yield ToDo(tr("A rival is touring {name}.", name=found.name), PlanetLink(found.id), True)
            elif found.discord < rules.discord.revolt <= discord.level(world, found, found.id in stirred):
                text = tr(
                    "{name} is growing unhappy, and will revolt unless something changes. See why.", name=found.name
                )
                yield ToDo(text, PlanetLink(found.id), not found.is_home)
            elif found.discord >= rules.planners.alarm:
                yield ToDo(
                    tr("Discord on {name} is {level}.", name=found.name, level=int(found.discord)),
                    PlanetLink(found.id),
                    in_revolt(rules, found),
                )
    if tour := world.tour_by(club.id):
        name, day = world.planets[tour.planet].name, weekday_name(tour.next_day)
        yield ToDo(tr("Your tour of {name} continues on {day}.", name=name, day=day), PlanetLink(tour.planet))
    if tour or club.id in [one.club for one in world.expeditions.values()] or world.delegated(club, Area.EXPANSION):
        return
    if not world.colonies[club.id] and 2 * world.state.week <= world.state.weeks and world.state.season == 1:
        yield ToDo(tr("Fan worlds pay you, and can make your whole team better. The Galaxy lists the best."), Page.MAP)
    elif lesson := _next_lesson(world, club):
        yield lesson
    elif (
        world.backrooms[club.id].staff >= academy_staff.staff_room(rules, club)
        and expansion.budget(world, club) > rules.settling.ship
    ):
        yield ToDo(
            tr("You have staff to spare in the Galaxy. Send them to settle or build on a fan world, which pays you."),
            Page.MAP,
        )


def _next_lesson(world: World, club: Club) -> ToDo | None:
    """An academy that the club could start today."""
    for skill, points in zip(SKILL_PERKS, perks.taught(world, club.id), strict=True):
        for planet in openings.teachers(world, club, skill) if points < world.rules.realms.most[skill] else ():
            if not refusal_of(partial(developing.check, world, club, planet, Development.ACADEMY)):
                wording = (
                    Phrase("Enlarging the academy on {name} would raise your players' {skill} further.")
                    if Development.ACADEMY in planet.built
                    else Phrase("Building the academy on {name} would raise your players' {skill}.")
                )
                return ToDo(wording(name=planet.name, skill=skill_word(skill)), PlanetLink(planet.id))
    return None


def _wonder_tasks(world: World, club: Club, heard: Rumour) -> Iterator[ToDo]:
    name, region = (
        from_data(world.rules.wonders[heard.wonder].name),
        perks.region_of(world, world.planets[heard.planet]),
    )
    if not wonders.knows(world, club.id, heard):
        if not any(one.errand is Errand.REGION and one.target == region for one in world.notebook.missions):
            yield ToDo(
                tr("A scout sent to {region} would find {wonder}.", region=region.label, wonder=name), Page.SCOUTING
            )
    elif not any((one.club, one.planet) == (club.id, heard.planet) for one in world.expeditions.values()):
        yield ToDo(
            tr("You have found {wonder}. The first expedition to land will win it.", wonder=name),
            PlanetLink(heard.planet),
            True,
        )


def _names(players: list[Player]) -> str:
    """The best first, since only a few are named."""
    names = [player.name for player in sorted(players, key=lambda one: -one.overall)]
    if (more := len(names) - _NAMED) > 0:
        names[_NAMED:] = [plural("{n} other", "{n} others", more)]
    return listed(names)
