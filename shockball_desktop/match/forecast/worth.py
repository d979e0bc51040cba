"""What each part of a side's plan was worth: its chance at kickoff with that part, and without it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from shockball_desktop.domain.instructions import NO_INSTRUCTIONS, Duty
from shockball_desktop.domain.tactics import STACKED, Tactics
from shockball_desktop.match.events import HOME
from shockball_desktop.match.replay.record import ASSISTANT, CAPTAIN, DUTY, FORMATION, PLANNED
from shockball_desktop.match.setup import Setup, Team

_PLAIN = Tactics()


def without_plan(setup: Setup, side: int) -> Setup:
    """The same, but that one side has no team instructions."""
    team, none = (setup.home, setup.away)[side], dict[str, Any](NO_INSTRUCTIONS)
    return _with_team(setup, side, replace(team, tactics=replace(team.tactics, **none), adjusts=()))


def without_each_part(
    setup: Setup, side: int, by_assistant: Setup | None
) -> Iterator[tuple[str, str, int | None, Setup]]:
    """For each: what it is about, the choice, the roster number of the player whom it concerns, and the setup."""
    team = (setup.home, setup.away)[side]
    if by_assistant and by_assistant != setup:
        yield ASSISTANT, "", None, by_assistant
        his = (by_assistant.home, by_assistant.away)[side]
        if (shape := his.tactics.formation) is not team.tactics.formation:
            reshaped = replace(team, players=his.players, tactics=replace(team.tactics, formation=shape))
            yield FORMATION, shape.name, None, _with_team(setup, side, reshaped)
    for name in PLANNED:
        choice, plain = getattr(team.tactics, name), getattr(_PLAIN, name)
        if choice != plain:
            adjusts = tuple(other for other in team.adjusts if other != name)
            lacking = replace(team, tactics=replace(team.tactics, **{name: plain}), adjusts=adjusts)
            yield name, str(choice), None, _with_team(setup, side, lacking)
    duties = dict(team.duties)
    for number, player in enumerate(team.players[:STACKED]):
        if player and duties.get(player.id, Duty.FREE) is not Duty.FREE:
            others = tuple(told for told in team.duties if told[0] != player.id)
            yield DUTY, duties[player.id], number, _with_team(setup, side, replace(team, duties=others))
        if player and player.id == team.captain:
            yield CAPTAIN, "", number, _with_team(setup, side, replace(team, captain=None))


def _with_team(setup: Setup, side: int, team: Team) -> Setup:
    return replace(setup, home=team) if side == HOME else replace(setup, away=team)
