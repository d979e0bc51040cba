"""Makes the clubs and players that a roster describes, and describes a world's as a roster."""

from random import Random

from shockball_desktop.career.mods.columns import AGES, ANY_NAME, ATTRIBUTES
from shockball_desktop.career.mods.roster import Given
from shockball_desktop.career.players.prospects import make_player
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.names import LONGEST_NAME
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.ranges import MOST_CREDITS
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import effects_of

CLUB_FIELDS = {
    "club": "name",
    "division": "division",
    "colour": "primary",
    "trim": "secondary",
    "crest": "crest",
    "home": "home_name",
    "stadium": "stadium",
}
"""The field of a `Club` that each column stands for."""
_LEAST_SEASONS = 3
"""That a player has before him, however old he is said to be."""


def usual_look(rules: Ruleset, club: str) -> Given:
    """It follows from the club's name, so that it is the same in the editor and in every career."""
    rng = stream(0, "look", club.casefold())
    colour, trim = rng.choice(rules.names.clubs.colours)
    return {"colour": colour, "trim": trim, "crest": rng.randrange(10**6)}


def dress_club(club: Club, given: Given) -> None:
    if "home" in given:
        club.stadium = club.stadium.replace(club.home_name, given["home"], 1)[:LONGEST_NAME].strip()
    for column, name in CLUB_FIELDS.items():
        setattr(club, name, given.get(column, getattr(club, name)))


def described_player(world: World, given: Given, role: Role, overall: float, age: int, rng: Random) -> Player:
    """He joins the world as a free agent. The role, the overall and the age are for when none is given."""
    player = make_player(
        world.rules,
        world.next_id("player"),
        given.get("role", role),
        given.get("overall", overall),
        given.get("age", age),
        rng,
        given.get("species"),
    )
    if "overall" in given:
        left = [name for name in ATTRIBUTES if name not in given]
        values = attributes_of(player) | given
        short = 7 * given["overall"] - add_up([values[name] for name in ATTRIBUTES])
        given = given | {name: round(clamp(values[name] + short / len(left) + 0.005), 2) for name in left}
    reshape(player, given)
    if given.get("name", ANY_NAME) == ANY_NAME:
        world.enter(player, rng)
    else:
        player.name = given["name"]
        world.add_player(player)
    return player


def reshape(player: Player, given: Given) -> None:
    """His age, species and skills. He keeps the room that he had to grow."""
    if "age" in given:
        player.age, player.retire_age = given["age"], max(player.retire_age, given["age"] + _LEAST_SEASONS)
    player.species = given.get("species", player.species)
    for index, skill in enumerate(SKILLS):
        if skill in given:
            change, player.skills[index] = given[skill] - player.skills[index], given[skill]
            player.caps[index] = max(given[skill], clamp(player.caps[index] + change))
            player.potentials[index] = max(player.caps[index], clamp(player.potentials[index] + change))
    if "leadership" in given:
        player.leadership = player.leadership_cap = given["leadership"]


def give_traits(rules: Ruleset, player: Player, given: Given) -> None:
    if "traits" in given:
        player.traits = given["traits"]
        player.want = effects_of(rules, player.traits).want or player.want


def attributes_of(player: Player) -> dict[str, float]:
    return dict(zip(ATTRIBUTES, (*player.skills, player.leadership), strict=True))


def club_values(club: Club) -> Given:
    """Here and for a player, a value is cut to what a roster can hold."""
    values = {column: getattr(club, name) for column, name in CLUB_FIELDS.items()}
    names = {column: values[column][:LONGEST_NAME].strip() for column in ("club", "home", "stadium")}
    return values | names | {"cash": max(-MOST_CREDITS, min(MOST_CREDITS, club.cash))}


def player_values(player: Player) -> Given:
    skills = {name: round(value, 2) for name, value in attributes_of(player).items()}
    return {
        "name": player.name[:LONGEST_NAME].strip(),
        "age": int(clamp(player.age, *AGES)),
        **skills,
        "species": player.species,
        "traits": ", ".join(player.traits),
    }


def roster_rows(world: World) -> list[Given]:
    """Every club and its squad. A club with no players has one row, which asks for an invented one."""
    league = f"{world.state.divisions}x{world.state.clubs_per_division}"
    return [
        club_values(club) | {"squad_size": len(world.squads[club.id]), "league": league} | player
        for club in sorted(world.clubs.values(), key=lambda club: club.division)
        for player in [player_values(one) | {"you": "yes" if one is world.me else ""} for one in world.squads[club.id]]
        or [{"name": ANY_NAME}]
    ]
