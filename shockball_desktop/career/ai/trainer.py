"""Chooses a player's regimen for the day."""

from shockball_desktop.career.players.focus import new_role
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.training import Regimen
from shockball_desktop.rules.ruleset import Ruleset

_REST, _GENERAL = Regimen.REST.value, Regimen.GENERAL.value


def choose_regimen(rules: Ruleset, player: Player, plays_today: bool, plays_tomorrow: bool) -> str:
    """Fresh for matches; otherwise his role's drills in turn, which keep the skills that it needs at their caps."""
    if player.energy < (rules.ai.fresh if plays_today or plays_tomorrow else rules.ai.rested):
        return _REST
    if plays_today:
        return _GENERAL
    drills, done = rules.ai.drills[(player.focus and new_role(player)) or player.role], player.sessions
    return drills[(done[0] + done[1] + done[2]) % len(drills)]


def usual_week(rules: Ruleset, player: Player) -> str:
    """A plan from Monday that suits his role and a Saturday match."""
    return rules.ai.drills[new_role(player) or player.role] + _REST + _GENERAL + _REST
