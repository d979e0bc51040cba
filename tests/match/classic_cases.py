"""Matches whose events are pinned in `classic_events.json`, which release 0246878 wrote by running `digests`.

The engine's parts are passed in, because that release keeps them in other modules.
"""

from hashlib import sha256
from itertools import product
from random import Random

SIDS = ("balanced", "blitz", "bulwark", "carousel", "chameleon", "gambler", "marathon", "pragmatist")


def digest(match):
    events = [[e.tick, int(e.kind), e.side, e.actor, e.mate, e.rival, e.ball, e.value] for e in match.events]
    return sha256(repr(events).encode()).hexdigest()[:12]


def called(match, order, seed):
    """The home side calls at random, misses some calls, and leaves some minutes to its players."""
    rng = Random(seed)
    while not match.over:
        if (situation := match.situation(0)) and rng.random() < 0.9:
            match.give(order(0, call=rng.choice([*situation.calls_for(0), "no-call"])))
        match.step()
    return match


def digests(bout, order, occasion, strategies):
    occasions = [occasion(neutral=True), occasion(), occasion(cup=True, needs_winner=True, first_leg=(1, 0))]
    found = {}
    for seed, (a, b) in enumerate(product(SIDS, SIDS)):
        sides = bout(
            strategies[a], strategies[b], seed, (0, 6, -6, 0)[seed % 4], 1.35 * (seed % 5 == 0), occasions[seed % 3]
        )
        found[f"{a} {b}"] = [digest(sides.match(number)[0].finish()) for number in range(4)]
        if seed % 4 == 0:
            found[f"{a} {b} called"] = [digest(called(sides.match(4)[0], order, seed))]
    return found
