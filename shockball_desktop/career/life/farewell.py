"""The end of the user's playing days, and the name that he takes into management."""

from functools import partial

from shockball_desktop.career.life import standing
from shockball_desktop.career.news.kinds.players import Retired
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import jobs
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.contract import OPEN, Status
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import tr


def check_retirement(world: World) -> None:
    me, youngest = standing.playing(world), world.rules.life.retires_from
    if me.age + 1 >= me.retire_age:
        raise Refusal(tr("This is your last season."))
    if me.age < youngest:
        raise Refusal(tr("You can retire from the age of {age}.", age=youngest))


def announce_retirement(world: World) -> None:
    """This season becomes his last, and his contracts end with it."""
    check_retirement(world)
    me, season = standing.playing(world), world.state.season
    me.retire_age = me.age + 1
    for contract in [one for one in world.player_contracts[me.id] if one.status in OPEN and one.first_season > season]:
        world.close_contract(contract, Status.REJECTED)
    report(world, "your-last-season", me.club, player=me.id, n=me.age)


def weigh_name(world: World) -> None:
    """Each week. His reputation as a manager never falls while he plays. One who has managed has his already."""
    rules, life = world.rules, world.life
    if world.record.counts.get(Feat.CLUBS):
        return
    unknown = rules.managers.own_reputation * world.by_division(rules.managers.reputation, world.state.divisions)
    earned = min(rules.life.most_reputation, rules.life.reputation * standing.playing(world).fame)
    world.manager.reputation = max(
        world.manager.reputation, round(clamp(unknown + earned + rules.life.liked * life.popularity))
    )


def note_retirement(world: World, retired: Retired) -> None:
    """Clubs of the highest division whose standard he meets offer him their job."""
    if retired.own_player and world.as_player:
        divisions = range(1, world.state.divisions + 1)
        standard = partial(world.by_division, world.rules.managers.reputation)
        division = next((one for one in divisions if standard(one) <= world.manager.reputation), divisions[-1])
        jobs.offer_jobs(world, division, None, world.rules.board.job_offers)
