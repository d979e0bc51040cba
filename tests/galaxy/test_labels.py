from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.galaxy.ways import discord
from shockball_desktop.galaxy import labels
from tests.builders import own


def test_every_key_of_the_galaxy_has_a_label_of_its_own(world):
    recipe, club = world.rules.stars, own(world)
    for label, keys in (
        (labels.star_label, recipe.kinds),
        (labels.biosphere_label, recipe.biospheres),
        (labels.resources_label, recipe.resources),
        (labels.trait_label, recipe.traits),
        (labels.cause_label, discord.causes(world, club, holdings.home(world, club.id), False)),
    ):
        assert len(set(map(label, keys))) == len(keys) > 0
