"""Steering a player's growth: working on one skill, or retraining for another role. Neither changes his overall."""

from dataclasses import replace

from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.player import FOCUSES, ROLE_SKILLS, SKILLS, THROWING, Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr

_ROLES: dict[str | None, Role] = {role.name.lower(): role for role in Role}
_LOWEST = 10.0
"""No cap is drained below this."""
_MOST_MONTHS = 100
_CLEAR_LEAD = 1.5
"""In rating. With less, a few days' training could give him his old role back."""


def new_role(player: Player) -> Role | None:
    """The one that he is retraining for."""
    return _ROLES.get(player.focus)


def fits(player: Player) -> bool:
    """Whether he is working on a skill that his role uses."""
    return player.focus in SKILLS and SKILLS.index(player.focus) in ROLE_SKILLS[player.role]


def usual_focus(player: Player) -> str:
    """What an assistant has him work on: the weaker of the two skills that set his role apart."""
    return SKILLS[min((one for one in ROLE_SKILLS[player.role] if one != THROWING), key=player.caps.__getitem__)]


def set_focus(player: Player, focus: str | None) -> None:
    if focus is not None and focus not in FOCUSES:
        raise Refusal(tr("{focus} is not a skill or a role.", focus=quoted(focus)), suggest(focus, FOCUSES))
    if focus == player.role.name.lower() and focus != player.focus:
        raise Refusal(
            tr("{player} plays in that role already.", player=player.name), tr("Choose a skill, or another role.")
        )
    player.focus = focus


def steer(world: World, player: Player, *, assisted: bool) -> None:
    """A month's work."""
    if role := new_role(player):
        _retrain(world.rules, player, role)
        if _has_retrained(player, role):
            player.focus = None
            report(world, "retrained", player.club, player=player.id, thing=role.name.title())
    elif player.focus or assisted:
        _sharpen(world.rules, player, SKILLS.index(player.focus or usual_focus(player)))


def months_to_retrain(rules: Ruleset, player: Player, role: Role) -> int:
    later = replace(player, skills=player.skills[:], caps=player.caps[:], potentials=player.potentials[:])
    for month in range(1, _MOST_MONTHS):
        _retrain(rules, later, role)
        if _has_retrained(later, role):
            return month
    return _MOST_MONTHS


def _has_retrained(player: Player, role: Role) -> bool:
    return player.rating(role) >= max(player.rating(other) for other in Role if other is not role) + _CLEAR_LEAD


def _retrain(rules: Ruleset, player: Player, role: Role) -> None:
    old = max((other for other in Role if other is not role), key=player.rating)
    gaining, losing = (
        [one for one in ROLE_SKILLS[a] if one not in ROLE_SKILLS[b]] for a, b in ((role, old), (old, role))
    )
    for source, target in zip(losing, gaining, strict=True):
        _move(player, source, target, rules.focus.retraining * len(gaining))


def _sharpen(rules: Ruleset, player: Player, skill: int) -> None:
    if player.potentials[skill] < add_up(player.potentials) / len(SKILLS) + rules.focus.most_above:
        unused = [one for one in range(len(SKILLS)) if one != skill and one not in ROLE_SKILLS[player.role]]
        for source in unused:
            _move(player, source, skill, rules.focus.shift / len(unused))


def _move(player: Player, source: int, target: int, points: float) -> None:
    points = min(points, player.caps[source] - _LOWEST, 100 - max(player.caps[target], player.potentials[target]))
    if points > 0:
        for values in (player.skills, player.caps, player.potentials):
            values[source], values[target] = max(0.0, values[source] - points), min(100.0, values[target] + points)
