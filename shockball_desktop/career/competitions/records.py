"""The record book. It reacts to what happens, so no other rule knows of it."""

from shockball_desktop.career.competitions.state import LEAGUE, Best, RecordName
from shockball_desktop.career.competitions.tallies import league_totals
from shockball_desktop.career.news.kinds.competitions import (
    DivisionWon,
    GreatSurge,
    HatTrick,
    MatchPlayed,
    SeasonReviewed,
)
from shockball_desktop.career.news.kinds.contracts import Signed
from shockball_desktop.career.news.kinds.records import RecordSet
from shockball_desktop.career.world import World


def note_match(world: World, played: MatchPlayed) -> None:
    fixture = world.fixtures[played.match]
    home, away = fixture.score
    _note(world, RecordSet(RecordName.BIGGEST_WIN, abs(home - away), fixture.id))
    _note(world, RecordSet(RecordName.MATCH_GOALS, home + away, fixture.id))
    _note(world, RecordSet(RecordName.CROWD, fixture.attendance, fixture.id))


def note_hat_trick(world: World, feat: HatTrick) -> None:
    _note(world, RecordSet(RecordName.PLAYER_GOALS, feat.goals, feat.match, feat.player))


def note_surge(world: World, surge: GreatSurge) -> None:
    _note(world, RecordSet(RecordName.SURGE_GOALS, surge.goals, surge.match, clubs=(surge.club,)))


def note_contract(world: World, signed: Signed) -> None:
    _note(world, RecordSet(RecordName.CONTRACT, signed.price, None, signed.player, (signed.club,), signed.last_season))


def note_title(world: World, won: DivisionWon) -> None:
    _note(world, RecordSet(RecordName.POINTS, won.points, clubs=(won.champion,), detail=won.division))


def note_scorers(world: World, _: SeasonReviewed) -> None:
    """An award is for one division, but a record follows a player who was dealt to another."""
    best = max(league_totals(world), key=lambda tally: (tally.goals, -tally.minutes, -tally.player), default=None)
    if best:
        earlier = [club for club in world.clubs if club != best.club and (best.player, club, LEAGUE) in world.tallies]
        _note(world, RecordSet(RecordName.SEASON_GOALS, best.goals, None, best.player, (*earlier, best.club)))
    scorer = max(world.players.values(), key=lambda player: player.goals)
    _note(world, RecordSet(RecordName.CAREER_GOALS, scorer.goals, player=scorer.id, detail=scorer.games))


def _note(world: World, entry: RecordSet) -> None:
    known = world.bests.get(entry.record)
    if known is None or entry.value > known.value:
        world.bests[entry.record] = Best(entry.record, entry.value, world.state.season, entry)
        world.emit(entry)
