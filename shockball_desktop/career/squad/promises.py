"""What a manager promises a player, and whether he keeps his word."""

from math import ceil

from shockball_desktop.career.competitions import league
from shockball_desktop.career.market import offers
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import achievements
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.bosses import change_reputation, report_on_boss
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.squad.morale import feel
from shockball_desktop.career.squad.state import LeftClub, Promise
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Pledge, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import plural, tr


def check_promise(world: World, player: Player, pledge: Pledge) -> int:
    """Raises the reason why it cannot be made. Returns the day on which it would fall due."""
    rules, state, club = world.rules, world.state, world.clubs[player.club or 0]
    room = world.rooms[club.id]
    if player.id == world.manager.player and not world.as_player:
        raise Refusal(tr("You need no promise from yourself."))
    if room.promise_to(player.id):
        raise Refusal(tr("{player} already has a promise from you.", player=player.name), tr("Keep that one first."))
    if any(one.player == player.id and one.factor.cause is Cause.PROMISE_BROKEN for one in room.feelings):
        raise Refusal(tr("{player} no longer believes your promises.", player=player.name), tr("Give him time."))
    if pledge is Pledge.PLACE:
        return _place_due(world, club, player)
    if pledge is Pledge.CONTRACT:
        if player not in offers.unrenewed(world, club):
            raise Refusal(tr("{player} has no contract to renew this season.", player=player.name))
        if player.wants_out:
            raise offers.wants_out(player)
        return min(state.day + 7 * rules.promises.contract_weeks, state.season_end - 1)
    offers.check_first_half(world, club)
    offers.check_cares_for_table(player)
    return league.final_day(rules, state) + 1


def promise(world: World, player: Player, pledge: Pledge) -> None:
    due = check_promise(world, player, pledge)
    world.rooms[player.club or 0].promises.append(Promise(player.id, pledge, due))
    player.morale = clamp(player.morale + world.rules.promises.made)
    player.owed_starts = world.rules.promises.starts if pledge is Pledge.PLACE else 0


def promise_for_season(world: World, player: Player, pledge: Pledge) -> None:
    """One that came with his contract or his loan. It takes the place of any other."""
    room, starts = world.rooms[player.club or 0], regular_starts(world, player.club or 0, own=player is world.me)
    if starts and not world.state.reviewed:
        room.promises = [one for one in room.promises if one.player != player.id]
        room.promises.append(Promise(player.id, pledge, league.final_day(world.rules, world.state) + 1, True))
        player.owed_starts = starts if pledge is Pledge.PLACE else 0


def regular_starts(world: World, club: int, *, own: bool = False) -> int:
    """The matches that a regular place would mean, from today. The user's `own` player is promised more."""
    share = world.rules.own_market.promised if own else world.rules.renewals.starts
    return ceil(share * league.matches_left(world, club))


def go_back_on(world: World, player: Player) -> None:
    if world.rooms[player.club or 0].promise_to(player.id) is None:
        raise Refusal(tr("{player} has no promise from you.", player=player.name))
    _settle(world, player, kept=False)


def note_start(world: World, player: Player) -> None:
    """He has started a match in a stack."""
    player.owed_starts -= 1
    if not player.owed_starts:
        _settle(world, player, kept=True)


def note_absence(world: World, player: Player) -> None:
    """A promise for the whole season cannot wait for him, so a match that he could not play in counts as a start."""
    if (made := world.rooms[player.club or 0].promise_to(player.id)) and made.seasonal:
        note_start(world, player)


def run_promises(world: World) -> None:
    """Each night. A promise of a place waits for as long as he cannot play, or there are no matches."""
    state = world.state
    for club, room in world.rooms.items():
        for one in room.promises[:]:
            player = world.players[one.player]
            if (
                one.pledge is Pledge.PLACE
                and not one.seasonal
                and (
                    not player.available
                    or not world.next_fixture(club)
                    or state.week <= world.rules.league.pre_season_weeks
                )
            ):
                one.due += 1
            elif one.pledge is Pledge.CONTRACT and _renewed(world, player):
                _settle(world, player, kept=True)
            elif state.day >= one.due or ((one.seasonal or one.pledge is Pledge.PROMOTION) and state.reviewed):
                _settle(world, player, kept=one.pledge is Pledge.PROMOTION and world.boardrooms[club].fate > 0)


def note_departure(world: World, left: LeftClub) -> None:
    """Getting rid of a player does not get rid of a promise."""
    if left.promised and left.club in world.rooms and left.player != world.manager.player:
        _lose_trust(world, left.club, left.player, left.name)


def drop_promises(world: World, club: int) -> None:
    """The manager who made them has gone. One in the contract of the user's player binds the next manager too."""
    room = world.rooms[club]
    kept = [one for one in room.promises if one.seasonal and one.player == world.manager.player and world.as_player]
    for one in [one for one in room.promises if one not in kept]:
        world.players[one.player].owed_starts = 0
    room.promises = kept


def pledge_words(rules: Ruleset, pledge: Pledge, division: int) -> str:
    """What is promised, as a short label."""
    if pledge is Pledge.PLACE:
        return plural("A place in a stack for {n} match", "A place in a stack for {n} matches", rules.promises.starts)
    if pledge is Pledge.CONTRACT:
        return tr("A new contract")
    return tr("The title this season") if division == 1 else tr("Promotion this season")


def _place_due(world: World, club: Club, player: Player) -> int:
    if not player.benched:
        raise Refusal(tr("{player} is not being left out.", player=player.name))
    if world.next_fixture(club.id) is None:
        raise Refusal(tr("The club has no more matches this season."))
    offers.check_place_to_promise(world, club, world.state.season, player)
    return world.state.day + 7 * world.rules.promises.start_weeks


def _renewed(world: World, player: Player) -> bool:
    contracts = world.player_contracts[player.id]
    return any(one.status is Status.ACCEPTED and one.club == player.club for one in contracts)


def _settle(world: World, player: Player, *, kept: bool) -> None:
    rules, club = world.rules.promises, player.club or 0
    room = world.rooms[club]
    room.promises, player.owed_starts = [one for one in room.promises if one.player != player.id], 0
    if kept:
        feel(world, club, Factor(Cause.PROMISE_KEPT, rules.kept), player)
        achievements.count(world, club, Feat.PROMISES_KEPT)
        if world.is_ours(club):
            report(world, "promise-kept", club, player=player.id)
        elif player is world.me and world.next_fixture(club):
            report_on_boss(world, "your-promise-is-spent", club, player=player.id)
    else:
        feel(world, club, Factor(Cause.PROMISE_BROKEN, -rules.broken, player.name), player, rules.broken_weeks)
        _lose_trust(world, club, player.id, player.name)


def _lose_trust(world: World, club: int, player: int, name: str) -> None:
    feel(world, club, Factor(Cause.PROMISE_BROKEN, -world.rules.promises.others, name))
    change_reputation(world, club, -world.rules.promises.reputation)
    report(world, "promise-broken", club, player=player)
