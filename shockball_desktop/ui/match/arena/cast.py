"""The players of a broadcast: their names, numbers, faces and kit."""

from functools import cache

from PySide6.QtGui import QPixmap

from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.resources import read_toml
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.events import AWAY, BOT
from shockball_desktop.match.replay.record import Listed
from shockball_desktop.match.staging.poses import Who
from shockball_desktop.match.story import Bio
from shockball_desktop.ui.art.athletes import Look, strongest
from shockball_desktop.ui.art.colours import GOLD, PANEL
from shockball_desktop.ui.art.faces import paint_portrait, portrait
from shockball_desktop.ui.match.arena.kits import Kit

_SHIRTS = 29


def pundit(size: int) -> QPixmap:
    """The face of the commentator who remembers."""
    voice = read_toml("broadcast")["voices"]["pundit"]
    return portrait(voice["face"], voice["species"], GOLD, PANEL, size, "coach")


class Cast:
    def __init__(self, broadcast: Broadcast, kits: tuple[Kit, Kit]) -> None:
        self.broadcast, self.kits = broadcast, kits
        self._names: dict[Who, str] = {}
        self._looks: dict[tuple[Who, Role], Look] = {}
        self._portrait = cache(paint_portrait)

    def listed(self, who: Who) -> Listed:
        return self.broadcast.record.sheets[who[0]].roster[who[1]]

    def bio(self, who: Who) -> Bio:
        return self.broadcast.story.bio(self.listed(who).id)

    def is_own(self, who: Who) -> bool:
        return self.listed(who).id == self.broadcast.own_player

    def name(self, who: Who) -> str:
        if who not in self._names:
            self._names[who] = "★ " * self.is_own(who) + self.broadcast.record.short_name(*who)
        return self._names[who]

    def shirt(self, who: Who) -> int:
        """His own number from match to match, unless a team-mate who is listed before him has it. A bot has none."""
        taken: list[int] = []
        for listed in self.broadcast.record.sheets[who[0]].roster[: who[1] + 1]:
            number = 1 + int(stable_hash(listed.id, 1) * _SHIRTS)
            while number in taken:
                number += _SHIRTS + 1
            taken.append(0 if listed.id == BOT else number)
        return taken[-1]

    def role(self, who: Who, tick: int) -> Role:
        """The one that he plays at that tick, or last played."""
        frames = self.broadcast.frames
        for view in (frames[tick].cast[who[0]], frames[tick].sides[who[0]], frames[max(0, tick - 1)].cast[who[0]]):
            if who[1] in (stacked := view.field + view.bench):
                return view.roles[stacked.index(who[1]) % len(view.roles)]
        return self.listed(who).role or Role.WING

    def look(self, who: Who, tick: int) -> Look:
        role, side = self.role(who, tick), who[0]
        if (who, role) not in self._looks:
            kit, rig = self.kits[side], strongest(self.broadcast.story.sides[side].rigs[list(Role).index(role)])
            person = self._face(who), self.bio(who).species, self.shirt(who)
            self._looks[who, role] = Look(*person, role.name.lower(), kit.colour, kit.trim, side == AWAY, *rig)
        return self._looks[who, role]

    def portrait(self, who: Who, size: int) -> QPixmap:
        kit = self.kits[who[0]]
        return self._portrait(self._face(who), self.bio(who).species, kit.colour, kit.trim, size)

    def _face(self, who: Who) -> int:
        return (self.is_own(who) and self.broadcast.own_look) or self.listed(who).id
