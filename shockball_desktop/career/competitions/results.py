"""18:30: the day's matches, and all that follows from them."""

from itertools import accumulate

from shockball_desktop.career.backroom import coaches
from shockball_desktop.career.competitions import cup, live, matchday, plans
from shockball_desktop.career.competitions.state import CUP, Fixture, Tally
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Replay
from shockball_desktop.career.life import matches
from shockball_desktop.career.news.kinds.assistants import MatchReported
from shockball_desktop.career.news.kinds.competitions import GreatSurge, HatTrick, MatchAttended, MatchPlayed, ResultIn
from shockball_desktop.career.news.kinds.players import Banned
from shockball_desktop.career.squad import injuries
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.analysis.boxscore import BoxScore, best_of
from shockball_desktop.match.engine.match import Match, forfeit_score
from shockball_desktop.match.events import AWAY, BOT, HOME, Event, Kind
from shockball_desktop.match.replay.packing import pack
from shockball_desktop.match.replay.record import Record
from shockball_desktop.rules.traits import effects_of

_FORM_LENGTH, _LAST_MINUTES = 5, 3
_GOAL = Kind.GOAL
_INCIDENTS = frozenset({Kind.BOOKING, Kind.SENT_OFF, Kind.INJURY, Kind.SURGE})


def run_fixtures(world: World) -> None:
    state = world.state
    for fixture in world.days.get(state.day, ()):
        setup = matchday.set_up(world, fixture)
        short = matchday.forfeiters(world, setup)
        match = None if short else live.resume(world, fixture, setup).finish()
        absent = [one for one in world.squads[fixture.home] + world.squads[fixture.away] if not one.available]
        for player in absent:
            player.ban_matches = max(0, player.ban_matches - 1)
        if match and match.forfeited is None:
            _enter(world, fixture, match, frozenset([player.id for player in absent]))
        else:
            if match and match.forfeited is not None:
                short = [match.forfeited]
                _take_toll(world, fixture, match.record())
            fixture.forfeit = True
            fixture.home_goals, fixture.away_goals = match.score if match else forfeit_score(world.rules, short)
        for club in map(world.clubs.__getitem__, fixture.clubs):
            club.form = (club.form + fixture.result_for(club.id))[-_FORM_LENGTH:]
        if fixture.competition == CUP and fixture.leg != 1:
            cup.settle_tie(world, fixture, short)
        world.emit(ResultIn(fixture.id, tuple(fixture.clubs[side] for side in short)))
        if world.followed in fixture.clubs:
            state.forced_surge = False
    live.forget(world)


def _enter(world: World, fixture: Fixture, match: Match, absent: frozenset[int]) -> None:
    record = match.record()
    fixture.home_goals, fixture.away_goals = match.score
    if match.tick > match.minute:
        fixture.home_penalties, fixture.away_penalties = (side.penalties for side in match.sides)
    story = live.story_of(world, fixture)
    world.outbox.append(Replay(fixture.id, pack(record), story.derby, sorted(story.debuts)))
    money.take_gate(world, fixture)
    box = BoxScore(record)
    marks = [box.marks(HOME), box.marks(AWAY)]
    star = best_of(marks)
    for side, club in enumerate(fixture.clubs):
        _credit_players(world, fixture, world.clubs[club], box, side, marks[side], star)
        if not (coach := world.coaches[club]).on_tour:
            coaches.learn(world.rules, coach, record.sheets[side].tactics.formation)
    _take_toll(world, fixture, record)
    world.emit(_played(fixture, box, marks, absent))
    if world.as_player and world.followed in fixture.clubs:
        matches.note_match(world, fixture, box)
    if world.manager.club and world.manager.club in fixture.clubs:
        side = fixture.clubs.index(world.manager.club)
        plans.remember(world, world.clubs[world.manager.club], record.sheets[side].tactics)
    if world.followed in fixture.clubs:
        _report(world, fixture, match, fixture.clubs.index(world.followed))


def _played(fixture: Fixture, box: BoxScore, marks: list[dict[int, float]], absent: frozenset[int]) -> MatchPlayed:
    record, (home, away) = box.record, fixture.score
    ids = [[listed.id for listed in sheet.roster] for sheet in record.sheets]
    real = [[number for number in marks[side] if ids[side][number] != BOT] for side in (HOME, AWAY)]
    goals, winner = [event for event in record.events if event.kind is _GOAL], HOME if home > away else AWAY
    behind = accumulate(-1 if goal.side == winner else 1 for goal in goals)
    last = goals[-1] if abs(home - away) == 1 and goals[-1].side == winner else None
    late = last and last.tick > record.events[-1].tick - _LAST_MINUTES
    return MatchPlayed(
        fixture.id,
        tuple(tuple(side[:STACKED]) for side in ids),
        tuple({ids[side][number]: marks[side][number] for number in real[side]} for side in (HOME, AWAY)),
        tuple({ids[side][number]: box.lines[side][number].goals for number in real[side]} for side in (HOME, AWAY)),
        absent,
        max(0, *behind) if home != away else 0,
        (ids[winner][last.actor] or None) if last and late else None,
        tuple(
            next((ids[side][goal.actor] or None for goal in goals if goal.side == side), None) for side in (HOME, AWAY)
        ),
    )


def _credit_players(
    world: World, fixture: Fixture, club: Club, box: BoxScore, side: int, marks: dict[int, float], star: tuple[int, int]
) -> None:
    rules = world.rules
    per_game, per_goal = (world.by_division(fame, club.division) for fame in (rules.fame.per_game, rules.fame.per_goal))
    for number, mark in marks.items():
        listed, line = box.record.sheets[side].roster[number], box.lines[side][number]
        if listed.id == BOT:
            continue
        player = world.players[listed.id]
        player.week_minutes += listed.minutes
        player.games += 1
        player.club_games += 1
        player.goals += line.goals
        player.fame += per_game + per_goal * line.goals
        if player.leadership_cap < rules.development.most_leadership:
            player.leadership_cap += rules.development.leadership_per_match
        key = (player.id, club.id, fixture.competition)
        tally = world.tallies.get(key) or world.tallies.setdefault(key, Tally(fixture.season, *key, club.division))
        tally.games += 1
        tally.minutes += listed.minutes
        tally.role = player.role
        tally.shots += line.shots
        tally.goals += line.goals
        tally.assists += line.assists
        tally.tackles += line.tackles
        tally.blocks += line.blocks
        tally.marks += mark
        tally.stars += star == (side, number)
        if line.goals > 2:
            world.emit(HatTrick(player.id, fixture.id, line.goals))


def _take_toll(world: World, fixture: Fixture, record: Record) -> None:
    """Tiredness, injuries and cards, which stand even if the match was given up."""
    for sheet in record.sheets:
        for listed in sheet.roster:
            if listed.minutes and listed.id != BOT:
                player = world.players[listed.id]
                carried = world.rules.energy.carried * (1 + effects_of(world.rules, player.traits).tiredness)
                player.energy = max(0.0, player.energy - carried * listed.spent)
    for event in record.events:
        if event.kind in _INCIDENTS:
            _follow_up(world, fixture, record, event)


def _follow_up(world: World, fixture: Fixture, record: Record, event: Event) -> None:
    club = world.clubs[fixture.clubs[event.side]]
    if event.kind is Kind.SURGE:
        if event.value == len(world.rules.surges) - 1:
            world.emit(GreatSurge(club.id, fixture.id, record.score[event.side]))
        return
    player = world.players.get(record.sheets[event.side].roster[event.actor].id)
    if player is None or world.protected(player):
        return
    if event.kind is Kind.INJURY:
        injuries.injure(world, player, event.value)
        return
    player.bookings += event.kind is Kind.BOOKING
    if event.kind is Kind.SENT_OFF or player.bookings % world.rules.league.bookings_for_a_ban == 0:
        player.ban_matches += 1
        world.emit(Banned(player.id, event.kind is Kind.SENT_OFF, player.bookings))


def _report(world: World, fixture: Fixture, match: Match, side: int) -> None:
    team = (match.setup.home, match.setup.away)[side]
    world.emit(MatchAttended(fixture.id, fixture.attendance))
    if team.strategy is None or world.manager.club != world.followed:
        return
    tactics, bots = team.tactics, team.players[:STACKED].count(None)
    fired = len(match.coaches[side].fired) if side in match.coaches else 0
    start = tactics.formation, tactics.style, tactics.boost
    world.emit(MatchReported(fixture.clubs[side], fixture.id, team.strategy.sid, *start, fired, bots))
