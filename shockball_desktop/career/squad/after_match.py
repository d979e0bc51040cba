"""What a match does to the people who played in it, and to those who were left out."""

from shockball_desktop.career.competitions.state import CUP
from shockball_desktop.career.news.kinds.competitions import MatchPlayed
from shockball_desktop.career.squad import bonds, injuries, promises
from shockball_desktop.career.squad.character import come_to_know
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.player import Player

_LATEST_MARK = 0.35
"""Its share of a player's form."""


def note_match(world: World, played: MatchPlayed) -> None:
    fixture = world.fixtures[played.match]
    for side, club in enumerate(fixture.clubs):
        eight, marks = played.eights[side], played.marks[side]
        for player in world.squads[club]:
            # What the user's player is promised for a season is a share of the league's matches.
            counts = not (player is world.me and fixture.competition == CUP)
            if player.id in marks or player.id in eight:
                _note_appearance(world, player, marks.get(player.id), counts and player.id in eight, fixture.id)
            elif player.id not in played.absent:
                player.benched = min(1000, player.benched + 1)
            elif player.owed_starts and counts:
                promises.note_absence(world, player)
        bonds.play_together(world, club, eight)
        if fixture.score[1 - side] - fixture.score[side] >= world.rules.bonds.heavy_defeat:
            bonds.quarrel(world, club, marks, fixture.id)


def _note_appearance(world: World, player: Player, mark: float | None, started: bool, match: int) -> None:
    player.benched = 0
    if mark is not None:
        player.form = round(clamp(player.form + (mark - player.form) * (_LATEST_MARK if player.form else 1), 0, 10), 2)
    if player.owed_starts and started:
        promises.note_start(world, player)
    if player.rushed_days and not player.injury_days:
        injuries.risk_relapse(world, player, match)
    if not player.known and player.club == world.followed:
        matches = min(player.games, player.club_games)
        if matches >= world.rules.character.known_after:
            come_to_know(world, player)
