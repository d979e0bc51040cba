"""Injuries, leave, and rushing a player back."""

from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.news.kinds.players import FitAgain, Injured
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import LEAVE, Player
from shockball_desktop.domain.realms import Perk
from shockball_desktop.domain.staff import Talent
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of
from shockball_desktop.text.translate import plural, tr


def injure(world: World, player: Player, usual_days: int, name: str = "") -> None:
    """It changes nothing for a player who is out for longer already."""
    rules = world.rules
    layoff = (1 + effects_of(rules, player.traits).layoff) * (
        1.0
        if name
        else (1 - world.talent(player.club, Talent.HEALING)) * (1 - perks.perk(world, player.club, Perk.HEALING))
    )
    days = max(1, min(1000, round(usual_days * layoff)))
    if days <= player.injury_days:
        return
    longest = min((most for most, _ in rules.injuries.names if most >= days), default=None)
    names = [one for most, one in rules.injuries.names if longest in (most, None)]
    player.injury_days, player.rushed_days = max(days, player.rushed_days), 0
    player.injury = name or world.rng("injury", player.id).choice(names)
    world.emit(Injured(player.id, player.injury_days, player.injury))
    if days >= rules.injuries.serious and not name:
        report(world, "serious-injury", player.club, player=player.id, thing=player.injury, n=days)


def give_leave(player: Player, days: int) -> None:
    if days >= player.injury_days:
        player.injury_days, player.injury = min(1000, days), LEAVE


def check_rush(rules: Ruleset, player: Player) -> None:
    if not player.injury_days or player.injury == LEAVE:
        raise Refusal(tr("{player} is not injured.", player=player.name))
    if player.injury_days > rules.injuries.most_rushed:
        raise Refusal(
            tr("{player} is too badly hurt to play.", player=player.name),
            plural(
                "He can be rushed back when he has {n} day left to heal.",
                "He can be rushed back when he has {n} days left to heal.",
                rules.injuries.most_rushed,
            ),
        )


def rush_back(rules: Ruleset, player: Player) -> None:
    check_rush(rules, player)
    player.rushed_days, player.injury_days = player.injury_days, 0


def relapse_days(rules: Ruleset, days_left: int) -> int:
    return 2 * days_left + rules.injuries.relapse_days


def risk_relapse(world: World, player: Player, match: int) -> None:
    """He has played before he had healed."""
    if not world.protected(player) and world.rng("relapse", player.id).random() < world.rules.injuries.relapse:
        injure(world, player, relapse_days(world.rules, player.rushed_days), player.injury)
        report(world, "relapse", player.club, player=player.id, match=match, n=player.injury_days)


def heal(world: World) -> None:
    """A day's worth."""
    for player in [player for player in world.players.values() if player.injury_days or player.rushed_days]:
        if player.rushed_days:
            player.rushed_days -= 1
        if player.injury_days:
            player.injury_days -= 1
            if not player.injury_days:
                world.emit(FitAgain(player.id))
