"""What an answer does to a club's colonies and to its rivals on the map, and the same in words."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from shockball_desktop.career.dilemmas.model import Outcome
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import academy_staff, developing, diplomacy, holdings, machines
from shockball_desktop.career.galaxy.ways import assets
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people import conduct
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.text.translate import Phrase, plural, tr


def check(world: World, letter: DilemmaPut, outcome: Outcome, *, money_counts: bool = True) -> None:
    club, colony, rival = (
        world.clubs[letter.club],
        world.planets.get(letter.colony or 0),
        world.clubs.get(letter.rival or 0),
    )
    if outcome.staff < 0 and money_counts:
        academy_staff.check_staff(world, club, -outcome.staff)
    if colony and outcome.builds:
        developing.check_site(world, club, colony, outcome.builds)
    if rival and outcome.truce:
        diplomacy.check_no_tour(world, club.id, rival.id)
    if colony and outcome.cede:
        assets.check_planet(world, club, colony)
        if rival is None or letter.fee > money.available(world, rival):
            raise Refusal(tr("They can no longer pay for it."))


def apply(world: World, letter: DilemmaPut, outcome: Outcome) -> None:
    club, colony, rival = (
        world.clubs[letter.club],
        world.planets.get(letter.colony or 0),
        world.clubs.get(letter.rival or 0),
    )
    if outcome.staff:
        world.backrooms[club.id].staff = max(0.0, world.backrooms[club.id].staff + outcome.staff)
    if outcome.insight:
        machines.learn(world, club.id, outcome.insight)
    if rival and outcome.grudge:
        diplomacy.change_grudge(world, rival.id, club.id, outcome.grudge)
    if colony and colony.holder == club.id:
        colony.discord = clamp(colony.discord + outcome.unrest)
        colony.following = clamp(
            colony.following + colony.population * outcome.converts / 100, 0, float(colony.population)
        )
    with suppress(Refusal):
        if outcome.builds or outcome.cede or outcome.truce:
            check(world, letter, outcome, money_counts=False)
        if colony and outcome.builds:
            developing.add(world, colony, outcome.builds)
        if colony and rival and outcome.cede:
            money.pay(world, rival, -letter.fee, Reason.DEALS)
            money.pay(world, club, letter.fee, Reason.DEALS)
            holdings.claim(world, rival, colony, Way.DEAL)
            if world.is_ours(club.id):
                conduct.favour(world, rival.id)
        if rival and outcome.truce:
            diplomacy.make_truce(world, club.id, rival.id)


def in_words(world: World, outcome: Outcome, values: Mapping[str, Any]) -> Iterator[tuple[str, int]]:
    """Each with 1 for a gain, or -1 for a cost."""
    if outcome.cede:
        yield tr("{colony} goes to {rival}", **values), -1
        yield tr("You receive {sum}", sum=values["fee"]), 1
    for size, good, words in (
        (outcome.unrest, -1, Phrase("Discord on {colony} {size:+d}")),
        (outcome.converts / 100, 1, Phrase("Followers on {colony} {size:+.0%} of its people")),
        (outcome.staff, 1, Phrase("Staff ready {size:+d}")),
        (outcome.grudge, -1, Phrase("The grudge of {rival} {size:+d}")),
    ):
        if size:
            yield words(**{**values, "size": size}), good if size > 0 else -good
    if outcome.builds:
        yield tr("Built on {colony}: {building}", colony=values["colony"], building=outcome.builds.label), 1
    if outcome.truce:
        seasons = world.rules.diplomacy.truce_seasons
        yield (
            plural(
                "A truce with {rival}, for this season and {n} more",
                "A truce with {rival}, for this season and {n} more",
                seasons,
                rival=values["rival"],
            ),
            1,
        )
    if outcome.insight:
        yield plural("{n} insight into the machines", "{n} insights into the machines", outcome.insight), 1
