"""What a result means to each club's fans, board and manager, and between the two clubs."""

from collections import Counter, defaultdict

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import LEAGUE, Fixture
from shockball_desktop.career.news import match_stories, table_stories
from shockball_desktop.career.news.kinds.competitions import DivisionWon, MatchPlayed, ResultIn
from shockball_desktop.career.people import achievements, board, conduct, fans, managers, rivalries
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.bosses import remember_user, report_on_boss, rival_at
from shockball_desktop.career.people.club_state import LONGEST_RUN, Origin
from shockball_desktop.career.people.factors import Cause, Factor
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club

_COMEBACK = 2
"""The goals behind from which a win is one."""


def note_result(world: World, result: ResultIn) -> None:
    fixture = world.fixtures[result.match]
    derby = rivalries.is_derby(world, *fixture.clubs)
    for club in map(world.clubs.__getitem__, fixture.clubs):
        room, letter = world.boardrooms[club.id], fixture.result_for(club.id)
        match_stories.tell_of_runs(world, club, fixture)
        room.results = (room.results + letter)[-LONGEST_RUN:]
        managers.note_result(world, club.id, letter)
        if derby and letter != "D":
            size = world.rules.fans.derby * (1 if letter == "W" else -1)
            fans.stir(world, club.id, Factor(Cause.DERBY, size, world.clubs[fixture.opponent(club.id)].name))
        if world.is_ours(club.id):
            _note_ours(world, club, fixture, derby)
            if club.id in result.forfeiters:
                conduct.note_forfeit(world, fixture, club)
    if fixture.winner:
        heat = world.rules.rivalries.final if fixture.is_final else world.rules.rivalries.knockout
        rivalries.heat_up(world, fixture.winner, fixture.opponent(fixture.winner), heat, Origin.CUP)


def note_comeback(world: World, played: MatchPlayed) -> None:
    fixture = world.fixtures[played.match]
    if played.overcame >= _COMEBACK:
        winner = fixture.clubs[fixture.score[1] > fixture.score[0]]
        achievements.count(world, winner, Feat.COMEBACKS)


def enforce_ultimatums(world: World) -> None:
    """After all of the day's results are in, so that a manager who changes clubs is credited with only one."""
    for fixture in world.days.get(world.state.day, ()):
        if fixture.competition == LEAGUE:
            for club in fixture.clubs:
                board.note_league_result(world, world.clubs[club], fixture)


def _note_ours(world: World, club: Club, fixture: Fixture, derby: bool) -> None:
    rules, room, other = world.rules, world.boardrooms[club.id], world.clubs[fixture.opponent(club.id)]
    won, through = fixture.result_for(club.id) == "W", fixture.winner == club.id
    rout = won and abs(fixture.score[0] - fixture.score[1]) >= rules.news.rout and not fixture.forfeit
    for feat, done in (
        (Feat.MATCHES, True),
        (Feat.WINS, won),
        (Feat.DERBY_WINS, won and derby),
        (Feat.ROUTS, rout),
        (Feat.GIANT_KILLINGS, through and other.division < club.division),
        (Feat.SHOOT_OUTS, through and fixture.home_penalties is not None),
    ):
        achievements.count(world, club.id, feat, done)
    his = world.spells[club.id].played
    achievements.reach(world, Feat.STREAK, min(his, room.run_of("W")))
    achievements.reach(world, Feat.UNBEATEN, min(his, room.run_of("WD")))
    if other.id in world.record.old_clubs and (result := fixture.result_for(club.id)) != "D":
        story = "old-club-beaten" if result == "W" else "old-club-wins"
        report_on_boss(world, story, club.id, rival=other.id, match=fixture.id)
    if rout:
        remember_user(rival_at(world, other.id), Factor(Cause.ROUTED, -rules.managers.slights["rout"]))
    if through:
        remember_user(rival_at(world, other.id), Factor(Cause.KNOCKED_OUT, -rules.managers.slights["cup"]))


def follow_tables(world: World) -> None:
    """After each round: every club's place, and its fate if that is now certain."""
    today = {one.division for one in world.days.get(world.state.day, ()) if one.division}
    fixtures = defaultdict(list)
    for fixture in world.fixtures.values() if today else ():
        fixtures[fixture.division].append(fixture)
    for division in sorted(today):
        clubs = [club.id for club in world.division(division)]
        table = league.tabulate(world.rules, world.state.season, division, clubs, fixtures[division])
        left = Counter(club for one in fixtures[division] if not one.played for club in one.clubs)
        table_stories.tell_of_table(world, table, max(left.values(), default=0))
        for line in table:
            room, fate = world.boardrooms[line.club], league.fate(world.rules, world.state, table, left, line)
            table_stories.tell_of_fate(world, line, fate, left)
            room.position, room.fate = line.position, fate


def note_title_race(world: World, won: DivisionWon) -> None:
    first, second, *_ = league.table(world, won.division)
    if first.points - second.points < world.rules.league.points_for_win:
        rivalries.heat_up(world, first.club, second.club, world.rules.rivalries.title_race, Origin.TITLE)
