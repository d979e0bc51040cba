"""Makes new players."""

from random import Random

from shockball_desktop.career.naming import player_name
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.rules.ruleset import Ruleset

_TRIES = 100
"""At drawing skills that suit the role. Under a mod's rules, none might."""


def usual_roles(rules: Ruleset) -> list[Role]:
    """The roles of an ordinary squad, for a new player's to be drawn from."""
    return [
        role
        for role, count in zip((Role.CENTER, Role.WING, Role.GUARD), rules.prospects.intake, strict=True)
        for _ in range(count)
    ]


def make_player(
    rules: Ruleset, player_id: int, role: Role, overall: float, age: int, rng: Random, species: str | None = None
) -> Player:
    """A player of about this overall whose best rating is in this role."""
    build = rules.builds[role]
    # At the extremes every skill would be clamped alike, and no draw would give the role.
    overall = clamp(overall, 15, 85)
    species = species or rng.choice(rules.species_pool)
    breed = rules.species[species]
    experience = (age - rules.prospects.peak_age) * rules.prospects.leadership_per_year
    leadership = clamp(rng.gauss(overall + experience, rules.prospects.leadership_spread), *rules.prospects.leadership)
    growth = max(0, rules.prospects.peak_age - age) * rules.prospects.growth_per_year
    growth *= max(rules.prospects.least_growth, rng.gauss(1, rules.prospects.growth_spread))
    player = Player(
        id=player_id,
        name=player_name(rules, species, rng),
        species=species,
        age=age,
        skills=[],
        caps=[],
        potentials=[],
        leadership=round(leadership, 2),
        leadership_cap=round(leadership, 2),
        retire_age=max(age + 1, rng.randint(*rules.prospects.retire_ages) + breed.ageing),
    )
    shape = [own + inborn for own, inborn in zip(build.shape, breed.shape, strict=True)]
    for _ in range(_TRIES):
        offsets = [rng.gauss(lean, rules.prospects.skill_spread) for lean in shape]
        level = (7 * overall - leadership - add_up(offsets)) / 6
        player.skills = [round(clamp(level + offset, *rules.prospects.skills), 2) for offset in offsets]
        if player.role is role:
            break
    player.caps = [round(clamp(skill / share), 2) for skill, share in zip(player.skills, build.settled, strict=True)]
    player.potentials = [
        round(clamp(cap + growth * rng.uniform(*rules.prospects.skill_growth)), 2) for cap in player.caps
    ]
    return player
