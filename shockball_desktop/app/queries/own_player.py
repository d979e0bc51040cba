"""How the user's own player is getting on."""

from typing import NamedTuple

from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.app.session import Session
from shockball_desktop.career.state import Fixture
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import HELD, Contract
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.match.analysis.boxscore import BoxScore


class Part(NamedTuple):
    minutes: int = 0
    goals: int = 0
    assists: int = 0
    mark: float = 0.0


def own_part(session: Session, fixture: Fixture) -> Part | None:
    """Nothing, if the match has no replay to read it from."""
    try:
        box = BoxScore(replay(session, fixture.id).record)
    except ShockballError:
        return None
    for side, sheet in enumerate(box.record.sheets):
        for number, mark in box.marks(side).items():
            if sheet.roster[number].id == session.world.manager.player:
                line = box.lines[side][number]
                return Part(sheet.roster[number].minutes, line.goals, line.assists, mark)
    return Part()


def latest_contract(world: World) -> Contract | None:
    held = [one for one in world.player_contracts.get(world.manager.player, []) if one.status in HELD]
    return held[-1] if held else None
