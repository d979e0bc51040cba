"""What a match does for the user's player: for his standing, his goals and his traits."""

from shockball_desktop.career.competitions.state import CUP, Fixture
from shockball_desktop.career.life import goals, place, purse, standing
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.life import Deed, Gauge
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.analysis.boxscore import BoxScore, StatLine


def deeds_of(line: StatLine) -> dict[Deed, int]:
    return {
        Deed.GOALS: line.goals,
        Deed.ASSISTS: line.assists,
        Deed.SHOTS: line.shots,
        Deed.RUNS: line.runs,
        Deed.PASSES: line.passes,
        Deed.STOPS: line.tackles + line.blocks,
    }


def note_match(world: World, fixture: Fixture, box: BoxScore) -> None:
    """One of his club's."""
    me, life = standing.playing(world), world.life
    side = fixture.clubs.index(me.club or 0)
    played = {box.record.sheets[side].roster[number].id: (number, mark) for number, mark in box.marks(side).items()}
    if me.id not in played:
        return
    number, mark = played[me.id]
    big = fixture.competition == CUP or rivalries.is_derby(world, *fixture.clubs)
    done = deeds_of(box.lines[side][number]) | {
        Deed.MATCHES: 1,
        Deed.STARS: int(box.player_of_the_match() == (side, number)),
        Deed.BIG_NIGHTS: int(big and mark >= world.rules.standing.fine_mark),
    }
    _judge(world, fixture, done, mark, started=number < STACKED)
    life.match_fee = purse.match_fee(world, mark)
    world.manager.savings += life.match_fee
    for deed, count in done.items():
        for counts in (life.deeds, life.season_deeds):
            counts[deed] = counts.get(deed, 0) + count
    for deed, story in ((Deed.MATCHES, "your-debut"), (Deed.GOALS, "your-first-goal")):
        if done[deed] and done[deed] == {Deed.MATCHES: me.games, Deed.GOALS: me.goals}[deed]:
            report(world, story, me.club, player=me.id, match=fixture.id)
    goals.review(world)
    _earn_traits(world, me)


def earnable(world: World) -> list[str]:
    """The traits that he could still earn."""
    rules, me = world.rules, standing.playing(world)
    room = len(world.life.earned) < rules.life.most_earned
    return [key for key in rules.earned_traits if room and key in rules.traits and key not in me.traits]


def _judge(world: World, fixture: Fixture, done: dict[Deed, int], mark: float, *, started: bool) -> None:
    rules, (task, wanted) = world.rules.standing, place.task_for(world, fixture)
    allowed = wanted * (task in (Deed.RUNS, Deed.SHOTS))
    selfish = done[Deed.RUNS] + done[Deed.SHOTS] - done[Deed.PASSES] - allowed >= rules.selfish
    for gauge, cause, size in (
        (Gauge.TRUST, Cause.MARK, rules.per_mark * (mark - rules.par) * (started or mark > rules.par)),
        (Gauge.TRUST, Cause.TASK, rules.task_done if done.get(task, 0) >= wanted else -rules.task_failed * started),
        (Gauge.MATES, Cause.TEAM_PLAY, rules.per_assist * done[Deed.ASSISTS] or -rules.annoyed * selfish),
        (Gauge.POPULARITY, Cause.GOALS, rules.per_goal * done[Deed.GOALS]),
        (Gauge.POPULARITY, Cause.MARK, rules.per_fine_match * (mark >= rules.fine_mark)),
        (Gauge.STRAIN, Cause.MATCH, rules.per_match),
    ):
        standing.change(world, gauge, Factor(cause, size))


def _earn_traits(world: World, me: Player) -> None:
    for key, rules in world.rules.earned_traits.items():
        if key in earnable(world) and world.life.deeds.get(rules.deed, 0) >= rules.needs:
            me.traits = (*me.traits, key)
            world.life.earned.append(key)
            report(world, "trait-earned", me.club, player=me.id, thing=world.rules.traits[key].name)
