"""18:30: the day's matches, and all that follows from them."""

from shockball_desktop.career.competitions import cup, live, matchday
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import coaches
from shockball_desktop.career.history import Replay
from shockball_desktop.career.news.desk import announce, note_best, report, tell
from shockball_desktop.career.state import CUP, Area, Fixture, Tally
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.match.analysis.boxscore import BoxScore, best_of
from shockball_desktop.match.engine.athlete import BOT
from shockball_desktop.match.engine.match import Match, forfeit_score
from shockball_desktop.match.events import AWAY, HOME, Event, Kind
from shockball_desktop.match.replay.record import Record, pack
from shockball_desktop.text.translate import plural, tr

_FORM_LENGTH = 5
_INCIDENTS = frozenset({Kind.BOOKING, Kind.SENT_OFF, Kind.INJURY, Kind.SURGE})


def run_fixtures(world: World) -> None:
    state = world.state
    for fixture in world.days.get(state.day, ()):
        setup = matchday.set_up(world, fixture)
        short = matchday.forfeiters(world, setup)
        match = None if short else live.resume(world, fixture, setup).finish()
        for player in world.squads[fixture.home] + world.squads[fixture.away]:
            if player.ban_matches:
                player.ban_matches -= 1
        if match and match.forfeited is None:
            _enter(world, fixture, match)
        else:
            if match and match.forfeited is not None:
                short = [match.forfeited]
                _take_toll(world, fixture, match.record())
            fixture.forfeit = True
            fixture.home_goals, fixture.away_goals = match.score if match else forfeit_score(short)
        for club in map(world.clubs.__getitem__, fixture.clubs):
            club.form = (club.form + fixture.result_for(club.id))[-_FORM_LENGTH:]
        if fixture.competition == CUP and fixture.leg != 1:
            cup.settle_tie(world, fixture, short)
        if world.followed in fixture.clubs:
            state.forced_surge = False
    live.forget(world)


def scoreline(world: World, fixture: Fixture) -> str:
    home, away = fixture.score
    return f"{world.clubs[fixture.home].name} {home}–{away} {world.clubs[fixture.away].name}"


def _enter(world: World, fixture: Fixture, match: Match) -> None:
    record = match.record()
    fixture.home_goals, fixture.away_goals = home, away = match.score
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
    text = scoreline(world, fixture)
    note_best(world, "Biggest win", abs(home - away), text, fixture)
    note_best(world, "Most goals in a match", home + away, text, fixture)
    note_best(
        world,
        "Largest crowd",
        fixture.attendance,
        tr("{attendance:,} at {text}", attendance=fixture.attendance, text=text),
        fixture,
    )
    if world.manager.club and world.manager.club in fixture.clubs:
        _report(world, fixture, match, fixture.clubs.index(world.manager.club))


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
        tally.goals += line.goals
        tally.assists += line.assists
        tally.tackles += line.tackles
        tally.blocks += line.blocks
        tally.marks += mark
        tally.stars += star == (side, number)
        if line.goals > 2:
            note_best(
                world,
                "Most goals by one player in a match",
                line.goals,
                tr(
                    "{player}, {goals} in {scoreline}",
                    player=player.name,
                    goals=line.goals,
                    scoreline=scoreline(world, fixture),
                ),
                fixture,
            )


def _take_toll(world: World, fixture: Fixture, record: Record) -> None:
    """Tiredness, injuries and cards, which stand even if the match was given up."""
    for sheet in record.sheets:
        for listed in sheet.roster:
            if listed.minutes and listed.id != BOT:
                player = world.players[listed.id]
                player.energy = max(0.0, player.energy - world.rules.energy.carried * listed.spent)
    for event in record.events:
        if event.kind in _INCIDENTS:
            _follow_up(world, fixture, record, event)


def _follow_up(world: World, fixture: Fixture, record: Record, event: Event) -> None:
    club = world.clubs[fixture.clubs[event.side]]
    if event.kind is Kind.SURGE:
        if event.value == len(world.rules.surges) - 1:
            text = tr("{club}, in {scoreline}", club=club.name, scoreline=scoreline(world, fixture))
            announce(world, tr("A great surge!"), tr("The ball overloaded for {text}.", text=text), club, fixture)
            note_best(world, "Most goals with a great surge", record.score[event.side], text, fixture)
        return
    player = world.players.get(record.sheets[event.side].roster[event.actor].id)
    if player is None or world.protected(player):
        return
    if event.kind is Kind.INJURY:
        player.injury_days = event.value
        _tell_absence(
            world,
            player,
            "The physio",
            tr("is injured"),
            plural("will be out for {n} day", "will be out for {n} days", event.value),
        )
        return
    player.bookings += event.kind is Kind.BOOKING
    if event.kind is Kind.SENT_OFF or player.bookings % world.rules.league.bookings_for_a_ban == 0:
        player.ban_matches += 1
        why = (
            tr("was sent off")
            if event.kind is Kind.SENT_OFF
            else plural("has {n} booking", "has {n} bookings", player.bookings)
        )
        _tell_absence(world, player, "The league", tr("is banned"), tr("{why}, and misses the next match", why=why))


def _tell_absence(world: World, player: Player, sender: str, headline: str, detail: str) -> None:
    if player.club == world.manager.club or player.id == world.manager.player:
        by_hand = not world.delegated(world.clubs[player.club or 0], Area.MATCH_DAY)
        tell(world, sender, f"{player.name} {headline}", f"{player.name} {detail}.", player, "tactics", urgent=by_hand)


def _report(world: World, fixture: Fixture, match: Match, side: int) -> None:
    team = (match.setup.home, match.setup.away)[side]
    if team.strategy is None:
        return
    tactics, bots = team.tactics, team.players[:STACKED].count(None)
    fired = len(match.coaches[side].fired) if side in match.coaches else 0
    body = tr(
        'Following the strategy "{sid}", I started in {formation}, playing {style} with {boost}.',
        sid=team.strategy.sid,
        formation=tactics.formation.label,
        style=tactics.style.label.lower(),
        boost=tr({"on": "boost", "off": "no boost", "anti": "anti-boost"}[tactics.boost]),
    )
    if fired:
        body += tr(" Rules that fired during the match: {fired}.", fired=fired)
    if bots:
        body += plural(
            " We were short of players, and a bot filled {n} place.",
            " We were short of players, and bots filled {n} places.",
            bots,
        )
    report(world, world.clubs[fixture.clubs[side]], Area.MATCH_DAY, scoreline(world, fixture), body, fixture)
