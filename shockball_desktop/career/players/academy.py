"""Scholars live outside the squad and have no contract, until their club signs, lends or releases them."""

from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.kinds.youth import ScholarsLeaving
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.players.development import MONTH, grow, own_pace
from shockball_desktop.career.squad.timeline import remember
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.staff import Talent
from shockball_desktop.text.translate import tr


def teaching_pace(world: World, club: Club) -> float:
    """How fast its scholars grow. A crowded academy teaches each of them less."""
    rules = world.rules
    attention = min(1.0, rules.youth.places / max(1, len(world.academies[club.id])))
    housed = 1 + rules.buildings.teaching_per_level * (club.level(Facility.ACADEMY) - 1)
    return rules.youth.pace * attention * housed * (1 + world.talent(club.id, Talent.TEACHING))


def teach(world: World) -> None:
    """Each Sunday night. Scholars do not train by the day, so a month's growth comes at once."""
    if world.state.week % MONTH:
        return
    for club in world.clubs.values():
        pace = MONTH * teaching_pace(world, club)
        for scholar in world.academies[club.id]:
            before = scholar.caps
            grow(world.rules, scholar, pace * own_pace(world.rules, scholar))
            scholar.skills = [
                min(new, skill * new / old) if old else skill
                for skill, old, new in zip(scholar.skills, before, scholar.caps, strict=True)
            ]


def graduate(world: World, scholar: Player) -> None:
    """He is about to get his first contract."""
    if scholar.raised_by is None:
        scholar.raised_by = scholar.reserved_by
        remember(world, Headline("came-through", player=scholar.id, club=scholar.reserved_by, n=scholar.age))


def check_scholar(world: World, club: Club, scholar: Player) -> None:
    if scholar.reserved_by != club.id:
        raise Refusal(tr("{player} is not one of your scholars.", player=scholar.name))
    if world.player_contracts[scholar.id]:
        raise Refusal(tr("{player} has your offer of a contract.", player=scholar.name), tr("Withdraw it first."))


def release(world: World, club: Club, scholar: Player) -> None:
    """He becomes a free agent."""
    check_scholar(world, club, scholar)
    graduate(world, scholar)
    world.set_academy(scholar, None)


def leavers(world: World, club: Club) -> list[Player]:
    """Those who are too old to stay, and have no offer."""
    scholars = world.academies[club.id]
    return [one for one in scholars if one.age >= world.rules.youth.leaving_age and not world.player_contracts[one.id]]


def leaving_day(world: World) -> int:
    return world.state.season_start + world.rules.youth.first_refusal_days


def warn_of_leavers(world: World) -> None:
    """When the season turns."""
    club = world.managed
    if club and (players := leavers(world, club)):
        world.emit(ScholarsLeaving(tuple(one.id for one in players), world.rules.youth.first_refusal_days))


def run_leavers(world: World) -> None:
    """Each morning."""
    if world.state.day == leaving_day(world):
        for club in world.clubs.values():
            for scholar in leavers(world, club):
                release(world, club, scholar)
                if world.is_ours(club.id):
                    report(world, "scholar-left", club.id, player=scholar.id, n=scholar.age)
