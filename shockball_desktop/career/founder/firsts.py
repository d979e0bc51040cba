"""A founded club's first match, goal, win and trophy."""

from shockball_desktop.career.founder import backers
from shockball_desktop.career.founder.state import First, Foundation, Milestone
from shockball_desktop.career.news.kinds.competitions import CupWon, DivisionWon, MatchPlayed
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.world import World

_STORIES = {
    Milestone.MATCH: "club-first-match",
    Milestone.GOAL: "club-first-goal",
    Milestone.WIN: "club-first-win",
    Milestone.TROPHY: "club-first-trophy",
}


def note_match(world: World, played: MatchPlayed) -> None:
    fixture = world.fixtures[played.match]
    for side, club in enumerate(fixture.clubs):
        if club in world.in_memory(Foundation):
            if club == fixture.home:
                backers.note_gate(world, world.clubs[club])
            firsts = [_mark(world, club, Milestone.MATCH, fixture.id)]
            if fixture.score[side]:
                firsts.append(_mark(world, club, Milestone.GOAL, fixture.id, played.first_scorers[side]))
            if fixture.result_for(club) == "W":
                firsts.append(_mark(world, club, Milestone.WIN, fixture.id))
            # One match makes one story, about the greatest of them.
            _tell(world, club, next(filter(None, reversed(firsts)), None))


def note_title(world: World, won: DivisionWon) -> None:
    _tell(world, won.champion, _mark(world, won.champion, Milestone.TROPHY))


def note_cup(world: World, won: CupWon) -> None:
    _tell(world, won.winner, _mark(world, won.winner, Milestone.TROPHY, won.match))


def _mark(
    world: World, club: int, milestone: Milestone, match: int | None = None, player: int | None = None
) -> First | None:
    """None unless it is a founded club's first."""
    founded = world.in_memory(Foundation).get(club)
    if founded is None or any(one.milestone is milestone for one in founded.firsts):
        return None
    founded.firsts.append(first := First(milestone, world.state.season, world.state.day, match, player))
    return first


def _tell(world: World, club: int, first: First | None) -> None:
    if first and world.is_ours(club):
        report(world, _STORIES[first.milestone], club, match=first.match, player=first.player)
