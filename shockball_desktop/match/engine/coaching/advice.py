"""What an ordinary coach makes of an opponent. These are rules of thumb, so a thoughtful manager can do better."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import CENTRE, LANES, Defence, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Tactics, posts_of
from shockball_desktop.match.engine.choosing.choices import menu
from shockball_desktop.match.engine.matchups import Stacked, lane_edges, marked_edges
from shockball_desktop.match.engine.places import Roles, lanes_of
from shockball_desktop.match.engine.playbook import playbook
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.sport import PASS, RUN, ZONES
from shockball_desktop.rules.ruleset import Ruleset


def advise(rules: Ruleset, name: str, ours: Stacked, theirs: Stacked, tactics: Tactics) -> Any:
    """His choice for one of the `INSTRUCTIONS`. The tactics are those that he expects of them."""
    if name == "lane":
        edges = lane_edges(rules, ours, theirs)
        return Lane.numbered(LANES[edges.index(max(edges))]) if max(edges) > rules.planning.weak_lane else Lane.ANY
    if name == "mark":
        return _most_dangerous(rules, theirs, tactics.lane)
    if name == "defence":
        return best_defence(rules, tactics.length, tactics.shooting)
    return best_attack(rules, tactics.defence)[name == "shooting"]


def rethink(side: Side, other: Side, names: Iterable[str]) -> dict[str, Any]:
    """Those of these instructions that its coach would change, having seen how the other side plays."""
    advised = {name: advise(side.rules, name, side.stacked(), other.stacked(), other.tactics) for name in names}
    return {name: choice for name, choice in advised.items() if choice is not getattr(side.tactics, name)}


def _most_dangerous(rules: Ruleset, theirs: Stacked, attacked: Lane) -> Post:
    """The stack that it would pay most to mark, going by its skill and by how much of the ball it will see."""
    shares = _shares_of_play(rules, theirs.roles, attacked)
    worth = [
        edge * share / ((1 - share) * rules.instructions.unmarked or 1.0)
        for edge, share in zip(marked_edges(rules, theirs), shares, strict=True)
    ]
    return posts_of(theirs.roles)[worth.index(max(worth))] if max(worth) > rules.planning.danger else Post.NOBODY


@lru_cache(maxsize=256)
def _shares_of_play(rules: Ruleset, roles: Roles, attacked: Lane) -> list[float]:
    planning = rules.planning
    odds = [
        planning.involvement[role] * (planning.fed if lane == attacked.number else 1.0)
        for role, lane in zip(roles, lanes_of(rules, roles), strict=True)
    ]
    return [one / add_up(odds) for one in odds]


@lru_cache(maxsize=256)
def best_defence(rules: Ruleset, length: Length, shooting: Shooting) -> Defence:
    gains = {
        shape: _gain(rules, Length.MIXED, Shooting.MIXED, shape) - _gain(rules, length, shooting, shape)
        for shape in Defence
    }
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] >= rules.planning.clear_gain else Defence.MIXED


@lru_cache(maxsize=256)
def best_attack(rules: Ruleset, shape: Defence) -> tuple[Length, Shooting]:
    least = _gain(rules, Length.MIXED, Shooting.MIXED, shape) + rules.planning.clear_gain
    lengths = {one: _gain(rules, one, Shooting.MIXED, shape) for one in Length} | {Length.MIXED: least}
    ways = {one: _gain(rules, Length.MIXED, one, shape) for one in Shooting} | {Shooting.MIXED: least}
    return max(lengths, key=lengths.__getitem__), max(ways, key=ways.__getitem__)


@lru_cache(maxsize=1024)
def _gain(rules: Ruleset, length: Length, shooting: Shooting, shape: Defence) -> float:
    """The mean outcomes that this way of attacking gains against a defence."""
    gains = []
    for zone in set(ZONES):
        for move in (RUN, PASS):
            plays = menu(rules, move, zone, CENTRE, None, length, shooting)
            gains.append(
                add_up([odds * play.swing * play.fares(shape) for play, odds in plays])
                / add_up([odds for _, odds in plays])
            )
    shots = rules.instructions.shooting[shooting] * playbook(rules)["shot"].matchup(shape)
    return (add_up(gains) + shots) / len(gains)
