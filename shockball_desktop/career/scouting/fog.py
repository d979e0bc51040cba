"""What a club can see of a player. His overall, role and leadership are public. The rest is known within ranges.

A range is the cell that holds the truth, in a grid that is offset for each club and player. The truth is as likely to
be at one end as in the middle, so nothing more can be worked out from a range, or from how it narrows.
"""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from shockball_desktop.career.backroom.state import Assignment
from shockball_desktop.career.market.prices import expected_change, usual_headroom
from shockball_desktop.career.news.kinds.competitions import MatchPlayed
from shockball_desktop.career.squad.state import LeftClub
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, Player
from shockball_desktop.domain.staff import Talent

EXACT = 3
"""The level of knowledge at which skills are known exactly, and hidden traits too."""
_GOLDEN = 0.6180339887


class Sight:
    """One club's view of all players today. With no club, it is what the public sees."""

    def __init__(self, world: World, club: int | None) -> None:
        rules = world.rules
        self._world, self._rules, self._club = world, rules.scouting, club
        self._division = world.clubs[club].division if club else 0
        ours = club == world.followed
        self._watched = world.notebook.watched if ours else {}
        self._points = 0 if ours else rules.scouting.computer
        scouting = club is not None and world.backrooms[club].task is Assignment.SCOUT
        self._blur = (1 - world.talent(club, Talent.JUDGEMENT)) * (rules.agents.scouting if scouting else 1.0)

    def level(self, player: Player) -> int:
        """From 0 for a stranger to `EXACT`."""
        club, world = self._club, self._world
        if (club and club in (player.club, player.reserved_by, player.lent_by)) or player.retired:
            return EXACT
        if player.id == world.manager.player:
            return EXACT
        points = self._points + self._watched.get(player.id, 0)
        if player.club and world.clubs[player.club].division == self._division:
            points += self._rules.same_division
        return bisect_right(self._rules.levels, points)

    def skill_ranges(self, player: Player) -> list[tuple[float, float]]:
        """In the order of `SKILLS`."""
        level = self.level(player)
        if level == EXACT:
            return [(skill, skill) for skill in player.skills]
        width, offset = self._rules.skill_widths[level] * self._blur, self._offset(player)
        lows = [_cell(skill, width, offset + _GOLDEN * index) for index, skill in enumerate(player.skills, 1)]
        return [(max(0.0, low), min(100.0, low + width)) for low in lows]

    def peak(self, player: Player) -> tuple[float, float]:
        """The range of the overall that he could reach. A scholar is harder to judge than a team-mate."""
        overall, level = player.overall, self.level(player)
        youth = clamp((self._world.rules.development.decline_age - player.age) / self._rules.years, 0.0, 1.0)
        width = self._rules.peak_widths[min(level, EXACT - 1) if player.reserved_by else level] * youth * self._blur
        low = _cell(overall + player.headroom, width, self._offset(player))
        return max(overall, low), clamp(low + width, overall)

    def headroom(self, player: Player) -> float:
        """Its best guess: the middle of that range, drawn toward what is usual at his age."""
        overall, (low, high) = player.overall, self.peak(player)
        usual = clamp(overall + usual_headroom(self._world.rules, player.age), low, high)
        return (usual + (low + high) / 2) / 2 - overall

    def as_seen(self, player: Player) -> Player:
        """A copy of him with the club's best guesses in place of what it cannot see."""
        skills = [(low + high) / 2 for low, high in self.skill_ranges(player)]
        caps = player.caps if self.level(player) == EXACT else skills
        room = self.headroom(player) * 7 / len(SKILLS)
        return replace(player, skills=skills, caps=caps, potentials=[cap + room for cap in caps])

    def outlook(self, player: Player) -> float:
        """His rating in his own role half a season on, as far as it can tell."""
        ranges = self.skill_ranges(player)
        rating = (add_up([add_up(ranges[skill]) for skill in ROLE_SKILLS[player.role]]) / 2 + player.leadership) / 4
        return rating + expected_change(self._world.rules, player, 1, self.headroom(player)) / 2

    def _offset(self, player: Player) -> float:
        return stable_hash(self._world.state.seed, player.id, self._club or 0)


def own_sight(world: World) -> Sight:
    """The user's."""
    return Sight(world, world.followed)


def watch(world: World, players: Iterable[Player], points: int) -> None:
    """The user's club learns more about them."""
    watched, most = world.notebook.watched, world.rules.scouting.levels[-1]
    for player in players:
        watched[player.id] = min(most, watched.get(player.id, 0) + points)
        player.known = player.known or watched[player.id] == most


def note_match(world: World, played: MatchPlayed) -> None:
    clubs = world.fixtures[played.match].clubs
    if (ours := world.followed) and ours in clubs:
        theirs = played.marks[1 - clubs.index(ours)]
        watch(world, map(world.players.__getitem__, theirs), world.rules.scouting.per_match)


def note_departure(world: World, left: LeftClub) -> None:
    """A club does not forget its own player on the day that he leaves."""
    if left.club == world.followed and left.player in world.players:
        world.notebook.watched[left.player] = world.rules.scouting.levels[-1]


def forget(world: World) -> None:
    """When the season turns, since players change."""
    notebook, kept = world.notebook, world.rules.scouting.kept
    faded = ((player, int(points * kept)) for player, points in sorted(notebook.watched.items()))
    notebook.watched = {player: points for player, points in faded if points and player in world.players}


def _cell(value: float, width: float, offset: float) -> float:
    """The low end of the cell that holds it. Halving the width splits each cell in two."""
    return value - (value - 100 * offset) % width if width else value
