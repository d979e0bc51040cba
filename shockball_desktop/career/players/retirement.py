"""A player leaves the sport."""

from shockball_desktop.career.market import offers
from shockball_desktop.career.news.kinds.players import Retired
from shockball_desktop.career.people import managers
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.player import Player


def retire(world: World, player: Player) -> None:
    own, famous = player.id == world.manager.player, player.fame >= world.rules.fame.hall
    if (games := player.games + player.past_games) or own:
        world.emit(Retired(player.id, player.age, games, player.goals + player.past_goals, own, famous))
        managers.consider_managing(world, player)
    if own:
        world.manager.savings += player.account
        player.account = 0
    offers.set_free(world, player)
    for owed in world.player_contracts[player.id][:]:
        world.close_contract(owed, Status.RELEASED)
    player.retired = max(1, world.state.season - 1)
    world.remove_player(player)
    world.manager.shortlist = [other for other in world.manager.shortlist if other != player.id]
    for shortlist in world.notebook.shortlists.values():
        shortlist[:] = [other for other in shortlist if other != player.id]
