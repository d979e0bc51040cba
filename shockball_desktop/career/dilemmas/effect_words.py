"""An answer's effects in words, so that each is seen before it is chosen."""

from collections.abc import Iterator, Mapping
from itertools import starmap
from typing import Any, NamedTuple

from shockball_desktop.career.dilemmas import galaxy_effects
from shockball_desktop.career.dilemmas.effects import ground_name, traits_after
from shockball_desktop.career.dilemmas.model import Outcome
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.squad import promises
from shockball_desktop.career.world import World
from shockball_desktop.domain.player import SKILLS, skill_label
from shockball_desktop.rules.traits import trait_effects, trait_name
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import Phrase, plural, tr


class Effect(NamedTuple):
    text: str
    tone: int
    """1 for a gain, -1 for a cost, and 0 for neither."""


_SIZED = {
    "mood": Phrase("{surname}'s morale {size:+d}"),
    "other_mood": Phrase("{other_surname}'s morale {size:+d}"),
    "squad": Phrase("Squad's morale {size:+d}"),
    "fans": Phrase("Fans' mood {size:+d}"),
    "board": Phrase("Board's confidence {size:+d}"),
    "reputation": Phrase("Your reputation {size:+d}"),
    "regard": Phrase("{manager}'s regard for you {size:+d}"),
    "energy": Phrase("{surname}'s energy {size:+d}"),
    "squad_energy": Phrase("Squad's energy {size:+d}"),
}
_OWN = {
    "mood": Phrase("Your morale {size:+d}"),
    "energy": Phrase("Your energy {size:+d}"),
    "trust": Phrase("Manager {size:+d}"),
    "mates": Phrase("Team-mates {size:+d}"),
    "popularity": Phrase("Fans {size:+d}"),
    "strain": Phrase("Strain {size:+d}"),
}
"""For a player's own dilemma."""
_BONDS = {
    "friends": (Phrase("{surname} and {other_surname} become friends"), 1),
    "mentor": (Phrase("{surname} mentors {other_surname}, who grows faster"), 1),
    "pupil": (Phrase("{other_surname} mentors {surname}, who grows faster"), 1),
    "peace": (Phrase("{surname} and {other_surname} end their feud"), 1),
    "feud": (Phrase("{surname} and {other_surname} start a feud"), -1),
}


def effects_in_words(world: World, letter: DilemmaPut, outcome: Outcome, values: Mapping[str, Any]) -> Iterator[Effect]:
    """`values` are the letter's."""
    if credits := letter.credits(outcome):
        gain, cost = Phrase("You receive {sum}"), Phrase("Costs {sum}")
        yield Effect((gain if credits > 0 else cost)(sum=short_credits(abs(credits))), _sign(credits))
    if outcome.sell:
        yield Effect(tr("{surname} joins {rival}", **values), -1)
        yield Effect(tr("You receive {sum}", sum=values["fee"]), 1)
    for name, words in (_SIZED | _OWN if letter.own else _SIZED).items():
        if size := getattr(outcome, name):
            yield Effect(words(**{**values, "size": size}), _sign(-size if name == "strain" else size))
    if outcome.following:
        yield Effect(tr("Number of fans {share:+.0%}", share=outcome.following / 100), _sign(outcome.following))
    if outcome.discord:
        yield Effect(tr("Discord on your home world {size:+d}", size=outcome.discord), -_sign(outcome.discord))
    if outcome.heat:
        yield Effect(tr("The rivalry with {rival} heats up", **values), 0)
    yield from starmap(Effect, galaxy_effects.in_words(world, outcome, values))
    yield from _on_players(world, letter, outcome, values)
    if outcome.ground:
        yield Effect(tr("The ground becomes {name}", name=ground_name(letter, outcome, values["player"])), 0)
    if outcome.sequel:
        yield Effect(tr("You may hear more of this"), 0)


def _sign(size: float) -> int:
    return 1 if size > 0 else -1


def _on_players(world: World, letter: DilemmaPut, outcome: Outcome, values: Mapping[str, Any]) -> Iterator[Effect]:
    rules, name = world.rules, values["surname"]
    for who, days in ((name, outcome.away), (values["other_surname"], outcome.other_away)):
        if days:
            yield Effect(plural("{name} is away for {n} day", "{name} is away for {n} days", days, name=who), -1)
    if outcome.hurt:
        said = plural(
            "{name} is injured for about {n} day", "{name} is injured for about {n} days", outcome.hurt, name=name
        )
        yield Effect(said, -1)
    if outcome.rush:
        yield Effect(tr("{name} can play at once", name=name), 1)
        yield Effect(
            tr(
                "{chance:.0%} chance of a worse injury in each match until he has healed", chance=rules.injuries.relapse
            ),
            -1,
        )
    for skill, size in outcome.skills.items():
        label = skill_label(skill) if skill in SKILLS else tr("Leadership")
        yield Effect(tr("{name}: {skill} {size:+g}, for good", name=name, skill=label, size=size), _sign(size))
    yield from _on_traits(world, letter, outcome, name)
    if outcome.bond:
        words, tone = _BONDS[outcome.bond]
        yield Effect(words(**values), tone)
    if outcome.settles:
        yield Effect(tr("{name} drops any thought of leaving", name=name), 1)
    if outcome.captain:
        yield Effect(tr("{name} becomes captain", name=name), 0)
    if outcome.promise:
        club = world.clubs.get(letter.club)
        pledge = promises.pledge_words(rules, outcome.promise, club.division if club else 0)
        if letter.own:
            yield Effect(tr("The manager's promise: {pledge}", pledge=pledge), 1)
        else:
            yield Effect(tr("A promise that you must keep: {pledge}", pledge=pledge), -1)


def _on_traits(world: World, letter: DilemmaPut, outcome: Outcome, name: str) -> Iterator[Effect]:
    rules = world.rules
    if gained := rules.traits.get(outcome.gains):
        about = {"trait": trait_name(rules, outcome.gains), "effects": trait_effects(rules, outcome.gains)}
        yield Effect(tr("{name} gains the trait {trait}. {effects}", name=name, **about), -1 if gained.flaw else 1)
    lost = [key for key in letter.traits if key not in traits_after(rules, letter.traits, outcome)]
    for key in lost:
        if trait := rules.traits.get(key):
            yield Effect(
                tr("{name} loses the trait {trait}", name=name, trait=trait_name(rules, key)), 1 if trait.flaw else -1
            )
