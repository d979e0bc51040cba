"""The dilemmas that the user asks for, by calling in a player or the press, or by going to see the board or his
manager.
"""

from shockball_desktop.career.dilemmas import asking, effects
from shockball_desktop.career.dilemmas.library import dilemmas_with
from shockball_desktop.career.dilemmas.model import Talk
from shockball_desktop.career.dilemmas.state import Sequel
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people.bosses import owns
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import Player
from shockball_desktop.text.translate import tr


def check_talk(world: World, club: Club, talk: Talk, player: Player | None = None) -> DilemmaPut:
    """Raises the reason why there can be none. Returns the letter that it would bring."""
    if world.decisions:
        raise Refusal(tr("A letter is still waiting for your answer."), tr("Answer that one first."))
    if talk is Talk.PLAYER and (player is None or player is world.me):
        raise Refusal(tr("Choose one of your players, other than yourself."))
    if (talk is Talk.MANAGER) != world.as_player:
        raise Refusal(tr("A player can ask to see only his manager, and only a player can."))
    if club.id not in world.spells:
        raise Refusal(tr("The club has no manager at present."))
    if talk is Talk.BOARD and owns(world, club.id):
        raise Refusal(tr("You own the club, so there is nobody to ask."))
    given = Sequel((), 0, player.id, None, None, None) if player else None
    keys = [key for key, one in dilemmas_with(world.mods).items() if one.talk is talk]
    if talk is Talk.MANAGER:
        # A player can come back about something else.
        keys.sort(key=lambda key: world.life.seen.get(key) == world.state.season)
    letter = next(filter(None, (asking.cast(world, club, key, world.rng("talk"), given) for key in keys)), None)
    if letter is None:
        raise Refusal(tr("There is nothing to talk about today."))
    if effects.agenda_of(world, letter).seen.get(_occasion(letter)) == world.state.season:
        raise Refusal(tr("You have already had that talk this season."))
    return letter


def hold_talk(world: World, club: Club, talk: Talk, player: Player | None = None) -> int:
    """Returns the number of its dilemma."""
    asking.put(world, letter := check_talk(world, club, talk, player))
    effects.agenda_of(world, letter).seen[_occasion(letter)] = world.state.season
    return letter.decision or 0


def _occasion(letter: DilemmaPut) -> str:
    """What can be had once a season."""
    return f"{letter.dilemma} with {letter.player}" if letter.script.each else letter.dilemma
