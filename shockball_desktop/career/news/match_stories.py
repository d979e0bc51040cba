"""The stories of a match: its result, its runs and its players."""

from shockball_desktop.career.competitions.state import LEAGUE, Fixture
from shockball_desktop.career.news.kinds.competitions import MatchPlayed
from shockball_desktop.career.news.kinds.players import Banned
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.club_state import LONGEST_RUN
from shockball_desktop.career.people.targets import strength
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player

_THRILLER_GOALS, _COMEBACK = 9, 2
_RUN_STEP = 2
"""A run that has made news does so again after this many more matches."""


def tell_of_match(world: World, played: MatchPlayed) -> None:
    fixture = world.fixtures[played.match]
    _tell_of_result(world, fixture, played)
    for side, club in enumerate(fixture.clubs):
        for player in map(world.players.__getitem__, played.marks[side]):
            _tell_of_player(world, fixture, club, player, played.goals[side].get(player.id, 0))


def tell_of_runs(world: World, club: Club, fixture: Fixture) -> None:
    """Before the result has been added to the club's others."""
    rules, room, result = world.rules.news, world.boardrooms[club.id], fixture.result_for(club.id)
    wins, defeats, unbeaten, winless = map(room.run_of, ("W", "L", "WD", "DL"))
    story, length = "", 0
    if result == "W" and winless >= rules.long_run - _RUN_STEP:
        story, length = "drought-ended", winless
    elif result == "L" and unbeaten >= rules.long_run:
        story, length = "run-ended", unbeaten
    else:
        for name, fits, run, least in (
            ("winning-streak", result == "W", wins + 1, rules.streak),
            ("losing-streak", result == "L", defeats + 1, rules.streak),
            ("unbeaten-run", result != "L", unbeaten + 1, rules.long_run),
            ("winless-run", result != "W", winless + 1, rules.long_run),
        ):
            if not story and fits and least <= run <= LONGEST_RUN and (run - least) % _RUN_STEP == 0:
                story, length = name, run
    if story:
        report(world, story, club.id, rival=fixture.opponent(club.id), match=fixture.id, n=length)


def tell_of_sending_off(world: World, ban: Banned) -> None:
    if ban.sent_off:
        report(world, "sent-off", world.players[ban.player].club, player=ban.player)


def _tell_of_result(world: World, fixture: Fixture, played: MatchPlayed) -> None:
    """A match has one such story at most."""
    rules, (most, fewest) = world.rules.news, sorted(fixture.score, reverse=True)
    winner = fixture.clubs[fixture.score[1] > fixture.score[0]]
    if fixture.home_penalties is not None and fixture.winner:
        winner = fixture.winner
    loser = fixture.opponent(winner)
    more: dict[str, int] = {}
    if fixture.is_final:
        return
    if fixture.home_penalties is not None:
        story, (most, fewest) = "shoot-out", sorted((fixture.home_penalties, fixture.away_penalties or 0), reverse=True)
    elif rivalries.is_derby(world, winner, loser):
        story = "derby-won" if most > fewest else "derby-drawn"
    elif most - fewest >= rules.rout:
        story = "rout"
    elif played.overcame >= _COMEBACK:
        story, more = "comeback", {"k": played.overcame}
    elif most + fewest >= _THRILLER_GOALS and most - fewest <= 1:
        story, more = "thriller", {"k": most + fewest}
    elif played.last_word:
        story, more = "late-winner", {"player": played.last_word}
    elif most > fewest and fixture.competition == LEAGUE and _gap(world, winner, loser) >= rules.upset:
        story = "upset"
    else:
        return
    report(world, story, winner, rival=loser, match=fixture.id, n=most, m=fewest, **more)


def _gap(world: World, weaker: int, stronger: int) -> float:
    return strength(world, world.clubs[stronger]) - strength(world, world.clubs[weaker])


def _tell_of_player(world: World, fixture: Fixture, club: int, player: Player, goals: int) -> None:
    step, games, career_goals = (
        world.rules.news.milestone,
        player.games + player.past_games,
        player.goals + player.past_goals,
    )
    story, count = "", goals
    if goals and career_goals // step > (career_goals - goals) // step:
        story, count = "goals-milestone", career_goals // step * step
    elif games % step == 0:
        story, count = "games-milestone", games
    elif goals > 2:
        story = "hat-trick"
    elif goals and player.club_games == 1:
        story = "debut-goal"
    elif goals and player.former_club == fixture.opponent(club):
        story = "old-club-goal"
    elif goals and career_goals == goals:
        story = "first-goal"
        if (born := world.planets.get(player.born or 0)) and born.holder == club and not born.is_home:
            born.discord = clamp(born.discord - world.rules.origins.pride)
            report(world, "colony-goal", club, player=player.id, match=fixture.id, name=born.name)
            return
    elif games == 1:
        story = "debut"
    if story:
        report(
            world, story, club, player=player.id, rival=fixture.opponent(club), match=fixture.id, n=count, m=player.age
        )
