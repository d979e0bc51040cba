"""Helps whoever writes dilemmas: python -m benchmarks.dilemmas [KEY ...]

It lists their mistakes. If there are none it plays a few seasons, and prints how often each dilemma fitted a club, and
what its answers are worth to an assistant. Each KEY is also printed in full, with a real cast.
"""

import sys
from collections import Counter
from contextlib import suppress
from random import Random
from statistics import fmean

from benchmarks.bands import RULES
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.dilemmas.answering import worth
from shockball_desktop.career.dilemmas.asking import cast
from shockball_desktop.career.dilemmas.effect_words import effects_in_words
from shockball_desktop.career.dilemmas.library import dilemmas, mistakes
from shockball_desktop.career.life import week
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.news.fields import shown_values
from shockball_desktop.career.news.stories import filled
from shockball_desktop.career.options import Options
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.life import Pastime
from shockball_desktop.domain.links import PlanetLink, PlayerLink
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.tactics import Role
from shockball_desktop.strategy.library import load_folders

SEASONS, EVERY = 3, 19


def printed(world, letter) -> str:
    def name_of(link):
        return {PlayerLink: world.players, PlanetLink: world.planets}.get(type(link), world.clubs)[link.id].name

    dilemma, values = letter.written, letter.values(shown_values(letter, name_of))
    lines = [filled(text, values) for text in (dilemma.title, dilemma.body, dilemma.why)]
    for answer in dilemma.answers:
        lines.append(f"* {filled(answer.text, values)}")
        for outcome in answer.outcomes:
            effects = "; ".join(effect.text for effect in effects_in_words(world, letter, outcome, values))
            lines.append(f"    [{effects}] {filled(outcome.result, values)}")
    return "\n".join(lines)


def scenes():
    """Whether each is a player's own, with its world and club. The players' worlds are small, and follow each role."""
    strategies, rng = list(load_folders(SHIPPED_STRATEGIES).strategies.values()), Random(1)
    for options in (
        Options(1, stars=500),
        *(Options(seed, 2, 6, 200, player_only=True, role=role) for seed, role in enumerate(Role)),
    ):
        world, own = found_world(options, strategies), options.player_only
        world.unattended = True
        while world.state.season <= SEASONS * (1 + own):
            advance_day(world)
            world.outbox.clear()
            if own and not week.is_spent(world):
                with suppress(Refusal):
                    week.spend(world, rng.choice(list(Pastime)))
            if world.state.day % (3 if own else EVERY) == 0 and not world.state.reviewed:
                yield from (
                    (own, world, world.clubs[club]) for club in world.spells if not own or club == world.followed
                )


def main(*wanted: str) -> None:
    if found := list(mistakes(RULES, dilemmas())):
        sys.exit("\n".join(f"{key}: {mistake}" for key, mistake in found))
    fitted, tries, samples = Counter(), Counter(), {}
    for own, world, club in scenes():
        tries[own] += 1
        for key in (key for key, one in dilemmas().items() if one.own is own):
            if letter := cast(world, club, key, Random(tries[own])):
                fitted[key] += 1
                if key in wanted and key not in samples:
                    samples[key] = printed(world, letter)
    for key, dilemma in dilemmas().items():
        worths = " ".join(
            f"{worth(RULES, one, own=dilemma.own):+6.1f}{'*' if one.default else ' '}" for one in dilemma.answers
        )
        print(f"{key:<32}fits {fitted[key] / tries[dilemma.own]:6.1%}  weight {dilemma.weight:<5g}worth {worths}")
    for name, place in (("first", 0), ("last", -1)):
        edges = [
            worth(RULES, one.answers[place]) - fmean(worth(RULES, answer) for answer in one.answers)
            for one in dilemmas().values()
        ]
        print(f"The {name} answer is worth {fmean(edges):+.2f} more than the mean")
    print(*(f"\n{key}\n{text}" for key, text in samples.items()), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
