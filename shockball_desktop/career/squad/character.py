"""Who a player is: his traits, what he wants, where he is from, and what he did before the career began."""

from shockball_desktop.career.competitions.state import TeamOrders
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.reporting import report
from shockball_desktop.career.scouting.fog import Sight
from shockball_desktop.career.squad.timeline import remember
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.traits import TRAIT_GROUPS
from shockball_desktop.rules.traits import effects_of

_FIRST_SEASON_AGE = 18
_MATCHES_A_SEASON = (9, 24)
_GOALS_A_MATCH = {Role.CENTER: 0.55, Role.WING: 0.3, Role.GUARD: 0.1}


def give_character(world: World, player: Player, home_club: int | None = None) -> None:
    """It follows from the seed and his id, so a player of an older save gets the same whenever it is upgraded."""
    rules, rng = world.rules, stream(world.state.seed, "character", player.id)
    own, favoured, traits = player.id == world.manager.player, rules.species[player.species].traits, []
    for group in TRAIT_GROUPS:
        odds = {
            key: trait.odds * (rules.character.favoured if key in favoured else 1.0)
            for key, trait in rules.traits.items()
            if trait.group == group and trait.odds and not (own and trait.flaw)
        }
        if odds and (group != "training" or rng.random() < rules.character.training_trait):
            traits += rng.choices(list(odds), list(odds.values()))
    player.traits, player.known = tuple(traits), own
    (want,) = rng.choices(list(rules.character.wants), list(rules.character.wants.values()))
    player.want = effects_of(rules, player.traits).want or want
    local = player.club if rng.random() < rules.character.local or own else None
    player.home_club = home_club or local or rng.choice(list(world.clubs))


def give_past(world: World, player: Player, age: int) -> None:
    """An academy and up to two clubs, for one who was this old when the career began."""
    rng, seasons = stream(world.state.seed, "past", player.id), age - _FIRST_SEASON_AGE
    remember(world, Headline("came-through", player=player.id, club=player.home_club, n=min(age, _FIRST_SEASON_AGE)), 0)
    if seasons <= 0 or player.id == world.manager.player:
        return
    present = player.club if not player.joined else None
    here = 0 if present is None else seasons if present == player.home_club else rng.randint(0, min(6, seasons - 1))
    at_home = rng.randint(1, seasons - here) if seasons > here else 0
    elsewhere = rng.choice([club for club in world.clubs if club != present])
    for club, years in ((player.home_club, at_home), (elsewhere, seasons - here - at_home), (present, here)):
        if years:
            games = add_up([rng.randint(*_MATCHES_A_SEASON) for _ in range(years)])
            goals = round(games * _GOALS_A_MATCH[player.role] * rng.uniform(0.6, 1.3))
            player.past_games, player.past_goals = player.past_games + games, player.past_goals + goals
            remember(world, Headline("played-for", player=player.id, club=club, n=years, m=games, k=goals), 0)
            if club == player.club:
                player.club_games += games
            else:
                player.former_club = club


def known_traits(rules: Ruleset, player: Player) -> list[str]:
    """Those that the user can see. A retired player has no secrets."""
    traits = [key for key in player.traits if key in rules.traits]
    return traits if player.known or player.retired else [key for key in traits if not rules.traits[key].hidden]


def come_to_know(world: World, player: Player) -> None:
    if not player.known:
        seen, player.known = known_traits(world.rules, player), True
        for key in known_traits(world.rules, player):
            if key not in seen:
                report(world, "trait-revealed", player.club, player=player.id, thing=world.rules.traits[key].name)


def decline_age(rules: Ruleset, player: Player) -> int:
    return (
        rules.development.decline_age + rules.species[player.species].ageing + effects_of(rules, player.traits).ageing
    )


def captain_of(world: World, club: Club) -> Player | None:
    """The one whom the user has named, or else the best leader in the squad."""
    orders = world.in_memory(TeamOrders).get(club.id) if world.is_ours(club.id) else None
    named = orders.captain if orders else world.manager.player if world.as_player and world.life.captain else None
    return max(world.squads[club.id], key=lambda player: (player.id == named, player.leadership), default=None)


def from_home(world: World, player: Player) -> float:
    """In light years, from his club's world to the one that he grew up on."""
    if player.club is None or player.home_club not in world.clubs:
        return 0.0
    return holdings.distance(world, player.club, holdings.home(world, player.home_club))


def visible_traits(world: World, sight: Sight, player: Player) -> list[str]:
    """Of a complete stranger, the user knows none."""
    return known_traits(world.rules, player) if player.known or sight.level(player) else []
