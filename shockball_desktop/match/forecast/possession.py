"""What can become of the ball in one minute while one side has it, from every place at once.

A place is a ballhandler's slot, a distance, a lane, and whether it is a fast break. Arrays' axes are named by letter:
h the player with the ball, d distance, l lane, b break, m move, p play, f defence, j the challenger's slot.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shockball_desktop.domain.instructions import CENTRE, LANES, LEFT, Length, Shooting
from shockball_desktop.domain.player import THROWING
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.match.engine.choosing.choices import liking, menu
from shockball_desktop.match.engine.choosing.decisions import chances_of_guesses, chances_of_moves
from shockball_desktop.match.engine.choosing.options import Options
from shockball_desktop.match.engine.contests import miss_chance, open_contest
from shockball_desktop.match.engine.places import Roles, challengers, gatherers, targets
from shockball_desktop.match.engine.playbook import SetPlay, playbook
from shockball_desktop.match.forecast.cast import Cast
from shockball_desktop.match.sport import DEFENCE, GOAL_LINE, MOVES, NEAR_GOAL, OUTCOMES, RUN, SHOT, STOPPING, ZONES
from shockball_desktop.rules.ruleset import Ruleset

Array = NDArray[np.float64]

DISTANCES = 2 * GOAL_LINE + 1
SHAPE = (SLOTS, DISTANCES, len(LANES), 2)
PLACES = np.arange(np.prod(SHAPE)).reshape(SHAPE)
"""Each place's number."""

_RIGHT_GUESSES = np.array(list(product((0.0, 1.0), repeat=SLOTS)))
"""Every set of defenders who may have guessed right."""


class Possession(NamedTuple):
    """From each place: the chance of each next one with the ball, of each of the other side's, and of a goal."""

    kept: Array
    lost: Array
    goal: Array


def possession(attack: Cast, defence: Cast) -> Possession:
    rules, slots = attack.side.rules, [part.slot for part in attack.parts]
    plays, shapes = list(playbook(rules).values()), defence.side.shapes.shares()
    moves, is_shot = [play.move for play in plays], np.array([play.move == SHOT for play in plays])
    challenged, coverers = (one[:, :, :, moves] for one in _challenges(attack, defence))
    leads = _leads(attack, defence, plays, list(shapes)) - rules.roll.cover * coverers[:, :, :, None, :, None]
    chosen = _choices(attack, plays)
    # h d l b p f j: that he tries the play, against that defence, and that the challenger stops it.
    stopped = _losses(leads) * (chosen[..., None] * challenged)[:, :, :, None, :, None]
    stopped *= np.array(list(shapes.values()))[:, None]
    through = chosen[:, :, :, None] - np.einsum("hdlbpfj->hdlbp", stopped)

    blocked = stopped[:, :, :, :, is_shot].sum(axis=(4, 5))
    tackled = np.einsum("hdlbpfj,p->hdlbfj", stopped, 1.0 - is_shot)
    fouls = np.minimum(
        1.0,
        rules.incidents.foul * defence.side.boost.fouls * _by_stack(defence, [one.fouls for one in defence.athletes]),
    )
    breaks = np.array([rules.fast_break.chance[shape] for shape in shapes])
    fairly = tackled * (1 - fouls)
    broken = np.einsum("hdlbfj,f->hdlbj", fairly, breaks)
    settled = fairly.sum(axis=4) - broken + blocked * (1 - rules.shots.rebound)
    unblocked = through[..., is_shot].sum(axis=4)
    missed = unblocked * _misses(attack, slots)[:, :, None, None]

    shares = attack.shares

    def by_place(chances: Array) -> Array:
        return np.tensordot(shares, chances, 1).reshape(PLACES.size, -1)

    here, (slot, distance, lane, _) = PLACES.reshape(-1, 1), np.indices(SHAPE).reshape(len(SHAPE), -1, 1)
    anyone = np.arange(SLOTS)
    sources, played, ends, odds = _routes(rules, attack.side.roles, attack.side.lane)
    kept, lost = np.zeros((2, PLACES.size, PLACES.size))
    np.add.at(kept, (sources, ends), by_place(through)[sources, played] * odds)
    kept[here, PLACES[slot, distance, lane, 0]] += by_place((tackled * fouls).sum(axis=(4, 5)))
    rebounds = by_place(blocked.sum(axis=4)) * rules.shots.rebound
    kept[here, PLACES[anyone, distance, lane, 0]] += rebounds * _by_slot(gatherers(rules, attack.side.roles))
    theirs = PLACES[:, ::-1, ::-1]
    lost[here, theirs[anyone, distance, lane, 0]] += by_place(settled)
    lost[here, theirs[anyone, distance, lane, 1]] += by_place(broken)
    cleared = np.minimum(distance + rules.shots.clearance, DISTANCES - 1)
    collectors = _by_slot(challengers(rules, defence.side.roles, SHOT, NEAR_GOAL, CENTRE))
    lost[here, theirs[anyone, cleared, CENTRE - LEFT, 0]] += by_place(missed) * collectors
    return Possession(kept, lost, by_place(unblocked - missed)[:, 0])


def _losses(lead: Array) -> Array:
    """1 - `Challenge.chance`, smoothed, because the real lead varies from minute to minute."""
    lead = np.clip(lead, -OUTCOMES, OUTCOMES)
    losses = np.abs(lead)
    losses -= 2 * OUTCOMES
    losses *= lead / (2 * OUTCOMES**2)
    losses += 0.5
    return losses


def _choices(attack: Cast, plays: list[SetPlay]) -> Array:
    """h d l p: that he chooses each play."""
    side, moves = attack.side, [play.move for play in plays]
    likes = np.array([[liking(athlete, play) for play in plays] for athlete in attack.athletes])
    odds = _menus(side.rules, side.lane, side.tactics.length, side.tactics.shooting) * likes[:, None, None]
    among = odds / (odds @ np.equal.outer(moves, moves))
    # Out of range every distance is alike, and so are the two flanks.
    beyond = side.rules.shots.distances[1] + 1
    by_move = np.array(
        [
            [
                [chances_of_moves(side, part.slot, athlete, steps, lane) for lane in (CENTRE, LEFT)]
                for steps in range(beyond + 1)
            ]
            for athlete, part in zip(attack.athletes, attack.parts, strict=True)
        ]
    )[:, np.minimum(np.arange(DISTANCES), beyond)][:, :, np.abs(LANES)]
    chosen: Array = among * by_move[..., moves]
    return chosen


@lru_cache(maxsize=128)
def _menus(rules: Ruleset, wanted: int | None, length: Length, shooting: Shooting) -> Array:
    """d l p: each play's odds among those of its move, before his skills sway him."""
    plays = list(playbook(rules).values())
    odds = np.zeros((max(ZONES) + 1, len(LANES), len(plays)))
    for zone, lane, move in product(range(len(odds)), LANES, range(len(MOVES))):
        for play, weight in menu(rules, move, zone, lane, wanted, length, shooting):
            odds[zone, lane - LEFT, plays.index(play)] = weight
    return odds[list(ZONES)]


def _challenges(attack: Cast, defence: Cast) -> tuple[Array, Array]:
    """h d l m j: that each defender is the one to challenge, and how many others have then guessed right too."""
    side, blurs = attack.side, _by_stack(defence, [athlete.blur for athlete in defence.athletes])
    guesses = np.array(
        [
            [[chances_of_guesses(side, part.slot, athlete, blur, near) for blur in blurs] for near in (False, True)]
            for athlete, part in zip(attack.athletes, attack.parts, strict=True)
        ]
    ).swapaxes(2, 3)[:, :, :, None]
    sets = np.where(_RIGHT_GUESSES, guesses, 1 - guesses).prod(axis=4)
    sets = sets[:, (np.arange(DISTANCES) <= side.rules.shots.distances[1]).astype(int)]
    steps_up = _who_steps_up(side.rules, defence.side.roles)
    challenged = np.einsum("hdmg,dlmgj->hdlmj", sets, steps_up)
    others = np.einsum("hdmg,dlmgj->hdlmj", sets * (_RIGHT_GUESSES.sum(axis=1) - 1), steps_up)
    return challenged, others / np.maximum(challenged, 1e-12)


def _leads(attack: Cast, defence: Cast, plays: list[SetPlay], shapes: list[str]) -> Array:
    """h d l b p f j: `Challenge.lead`, with the support that he can expect and before any cover."""
    side, other, roll = attack.side, defence.side, attack.side.rules.roll
    edges = _edges(side.rules, side.lane, side.team.offence, tuple(shapes)).copy()
    for number, play in enumerate(plays):
        edges[:, :, :, number] += (play.move != SHOT) * np.array(side.lane_edges)[:, None, None]
    roles = [side.roles[part.slot] for part in attack.parts]
    ours = np.array([[part.strengths[play.part][play.skill] for play in plays] for part in attack.parts])[:, :, None]
    ours = ours * np.array([[side.rigged[role][rival] for rival in other.roles] for role in roles])[:, None]
    theirs = _by_stack(defence, [[part.strengths[DEFENCE][play.against] for play in plays] for part in defence.parts]).T
    theirs = theirs * np.array([[other.rigged[rival][role] for rival in other.roles] for role in roles])[:, None]
    ours = ours * np.array([[side.knacks[role][play.move] for play in plays] for role in roles])[:, :, None]
    theirs = theirs * np.array([[other.knacks[rival][STOPPING + play.move] for rival in other.roles] for play in plays])
    scales = np.array([open_contest(play, 0, 1, CENTRE, None, False, 0.0).scale for play in plays])
    personal = (ours - theirs) / scales[:, None] - np.array([other.marking[part.slot] for part in attack.parts])[
        :, None, None
    ]
    tackles = _by_stack(defence, [athlete.duty.tackle for athlete in defence.athletes])
    blurs = _by_stack(attack, [athlete.blur for athlete in attack.athletes])
    for number, (athlete, part) in enumerate(zip(attack.athletes, attack.parts, strict=True)):
        mates = np.delete(blurs, part.slot)
        runners = np.sum([chances_of_guesses(side, part.slot, athlete, blur, False)[RUN] for blur in mates])
        for index, play in enumerate(plays):
            if play.move != SHOT:
                personal[number, index] += (
                    roll.support * (runners if play.move == RUN else len(mates) - runners) - tackles
                )
    leads: Array = edges[None, ..., None] + personal[:, None, None, None, :, None]
    return leads


@lru_cache(maxsize=64)
def _edges(rules: Ruleset, wanted: int | None, offence: float, shapes: tuple[str, ...]) -> Array:
    """d l b p f: `Contest.edge`, without support or cover."""
    plays = playbook(rules).values()
    edges = np.zeros((*SHAPE[1:], len(plays), len(shapes)))
    for (number, play), lane, on_break in product(enumerate(plays), LANES, (False, True)):
        for steps in range(len(rules.roll.range) if play.move == SHOT else 1):
            edges[steps:, lane - LEFT, int(on_break), number] = [
                open_contest(play, play.fares(shape), steps, lane, wanted, on_break, offence).edge for shape in shapes
            ]
    return edges


def _misses(attack: Cast, slots: list[int]) -> Array:
    """h d: the chance that his unblocked shot goes wide."""
    side, furthest = attack.side, attack.side.rules.shots.distances[1]
    return np.array(
        [
            [miss_chance(side, slot, athlete.skills[THROWING], min(steps, furthest)) for steps in range(DISTANCES)]
            for athlete, slot in zip(attack.athletes, slots, strict=True)
        ]
    )


@lru_cache(maxsize=64)
def _who_steps_up(rules: Ruleset, roles: Roles) -> Array:
    """d l m, each set of right guessers, j."""
    odds = np.array(
        [
            [[_by_slot(challengers(rules, roles, move, zone, lane)) for move in range(len(MOVES))] for lane in LANES]
            for zone in ZONES
        ]
    )
    able = odds[:, :, :, None] * _RIGHT_GUESSES
    shares: Array = able / np.maximum(able.sum(axis=4, keepdims=True), 1e-12)
    return shares


@lru_cache(maxsize=64)
def _routes(
    rules: Ruleset, roles: Roles, wanted: int | None
) -> tuple[NDArray[np.int_], NDArray[np.int_], NDArray[np.int_], Array]:
    """Each place and play, a place that it can lead to, and the chance of that if it comes off."""
    routes, places = [], PLACES.tolist()
    for (number, play), steps, on_break in product(enumerate(playbook(rules).values()), range(DISTANCES), (0, 1)):
        if play.move != SHOT and play.possible_from(steps):
            after = steps - play.gain(steps, bool(on_break))
            for slot, lane in product(range(SLOTS), LANES):
                aimed = targets(rules, roles, slot, play.move, play.course, ZONES[after], lane, wanted)
                routes += [
                    (
                        places[slot][steps][lane - LEFT][on_break],
                        number,
                        places[to.slot][after][to.lane - LEFT][0],
                        share,
                    )
                    for to, share in aimed.shares().items()
                ]
    sources, played, ends, odds = map(np.array, zip(*routes, strict=True))
    return sources, played, ends, odds


def _by_slot(options: Options[int]) -> Array:
    shares = options.shares()
    return np.array([shares.get(slot, 0.0) for slot in range(SLOTS)])


def _by_stack(cast: Cast, values: object) -> Array:
    """The mean over each slot's minutes of something that is given for each player."""
    means: Array = cast.shares @ np.array(values)
    return means
