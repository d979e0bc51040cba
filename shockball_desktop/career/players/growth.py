"""Growth as the user sees it: what a season should bring, and each month's report."""

from shockball_desktop.career.ai.trainer import usual_week
from shockball_desktop.career.market.demands import would_start
from shockball_desktop.career.news.kinds.youth import GrowthReported, Spur
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players import focus
from shockball_desktop.career.players.development import MONTH, Pace, paces, polish, weekly_decline, work_done
from shockball_desktop.career.players.drills import drills_of
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import SKILLS, Player

_CUP_WEEKS = 2
"""In which a club can expect a match, besides those of the league."""
_TRAINED_FROM = 0.95
"""The share of a cap's growth that training turns into skill."""


def season_growth(world: World, player: Player, headroom: float, pace: float, ageing: float = 1.0) -> float:
    """The overall that he would gain or lose in a season from today, at this pace."""
    rules, weeks = world.rules, world.state.weeks
    gained = headroom * (1 - (1 - min(1.0, rules.development.growth_rate * pace)) ** weeks)
    lost = weeks * ageing * weekly_decline(rules, player) * len(SKILLS) / 7
    polished = polish(rules, world.clubs[player.club]) * season_training(world, player) if player.club else 0.0
    return _TRAINED_FROM * (polished + (-lost if lost else gained))


def season_training(world: World, player: Player) -> float:
    """How fully he trains under his present plan, from 0 to 1."""
    rules, club = world.rules, world.clubs.get(player.club or 0)
    plan = player.plan or (usual_week(rules, player) if club and world.delegated(club, Area.TRAINING) else "")
    return min(1.0, add_up([drills_of(rules)[letter].points for letter in plan]) / rules.development.full_points)


def season_work(world: World, player: Player, *, playing: bool) -> float:
    """His mean week of work over a season."""
    rules = world.rules
    points = season_training(world, player) * rules.development.full_points
    weeks = 2 * (world.state.clubs_per_division - 1) + _CUP_WEEKS
    matches = min(1.0, weeks / world.state.weeks) if playing else 0.0
    return work_done(rules, points, matches * rules.development.full_minutes)


def is_playing(world: World, player: Player) -> bool:
    """Whether he can expect matches, as things stand."""
    if player.owed_starts or not (player.form or player.benched):
        return bool(player.owed_starts) or would_start(world, player.club, player)
    return player.benched < 2


def run_month(world: World) -> None:
    """Each Sunday night. Every fourth, each player's focus tells, and the user hears who has grown."""
    if world.state.week % MONTH:
        return
    for club in world.clubs.values():
        assisted = world.delegated(club, Area.TRAINING)
        for player in world.squads[club.id]:
            focus.steer(world, player, assisted=assisted)
    if ours := world.managed:
        _report(world, ours)


def begin_month(world: World) -> None:
    club = world.manager.club or 0
    ours = [one for one in world.players.values() if club and club in (one.club, one.lent_by, one.reserved_by)]
    world.notebook.month = {one.id: (add_up(one.caps), one.games) for one in ours}


def _report(world: World, club: Club) -> None:
    helped = dict(zip((one.id for one in world.squads[club.id]), paces(world, club), strict=True))
    lines = []
    for number, (caps, games) in world.notebook.month.items():
        player = world.players.get(number)
        if player and club.id in (player.club, player.lent_by, player.reserved_by):
            change = round((add_up(player.caps) - caps) / 7, 1) + 0.0
            lines.append((player.id, change, _why(world, player, change, player.games - games, helped.get(number))))
    lines.sort(key=lambda line: -line[1])
    grown, idle, aged = (
        [one for one in lines if one[1] >= 0.2],
        [one for one in lines if one[2] is Spur.BENCH],
        lines[-1:],
    )
    told = list(dict.fromkeys([*grown[:4], *idle[:2], *(one for one in aged if one[1] < 0)]))
    if told:
        players, changes, spurs = zip(*told, strict=True)
        world.emit(GrowthReported(players, changes, spurs, world.coaches[club.id].name))
    begin_month(world)


def _why(world: World, player: Player, change: float, matches: int, pace: Pace | None) -> Spur:
    if pace is None:
        return Spur.LOAN if player.lent_by else Spur.ACADEMY
    if change < 0:
        return Spur.AGE
    if not matches:
        return Spur.BENCH if player.benched and player.age <= world.rules.ai.young else Spur.TRAINING
    return Spur.LOAD if pace.load > 1 else Spur.MENTOR if pace.mentor > 1 else Spur.MATCHES
