"""Makes a team from a strategy, and has its coach fill in the instructions that the strategy leaves open."""

from dataclasses import replace
from typing import Any, NamedTuple

from shockball_desktop.domain.instructions import Choice
from shockball_desktop.domain.tactics import SLOTS, STACKED, Tactics
from shockball_desktop.match.engine.coaching.advice import advise
from shockball_desktop.match.engine.coaching.selection import Squad, game_plan
from shockball_desktop.match.engine.matchups import Stacked, stacked
from shockball_desktop.match.setup import Team
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.model import Captain, Strategy

BY_OPPONENT = ("lane", "defence", "mark")
"""The instructions that a coach chooses by the opponent, if he prepares. How his side attacks is his own style."""


class Mind(NamedTuple):
    """What a coach brings to a match."""

    likes: tuple[tuple[str, Choice], ...] = ()
    """The instructions that he gives when he has no reason to give others."""
    prepares: bool = False


NO_MIND = Mind()


def by_strategy(
    blank: Team,
    squad: Squad,
    strategy: Strategy,
    prematch: int,
    mind: Mind = NO_MIND,
    own: Tactics | None = None,
    *,
    first_rules: bool = False,
) -> Team:
    """`blank` has all that a strategy does not decide. The result must still be `prepared`.

    With tactics of the manager's `own`, the strategy only picks the players for them.
    """
    players, tactics = squad.line_up(strategy, prematch, first_rules=first_rules)
    plan = game_plan(strategy, prematch)[0]
    told = dict(plan.instructions)
    likes: dict[str, Any] = {name: choice for name, choice in mind.likes if name not in told}
    adjusts = [name for name, choice in plan.instructions if choice is None]
    adjusts += [name for name in BY_OPPONENT if mind.prepares and name not in told]
    if own:
        players, tactics, likes, adjusts = squad.lineup(own.formation, plan.lineup, plan.min_fitness), own, {}, []
    eight = [
        (player, tactics.formation.roles[place % SLOTS]) for place, player in enumerate(players[:STACKED]) if player
    ]
    duties, captain = dict(plan.duties), blank.captain
    if captain is None and plan.captain is Captain.BEST and eight:
        captain = max(eight, key=lambda placed: placed[0].rating(placed[1]))[0].id
    return replace(
        blank,
        players=players,
        tactics=replace(tactics, **likes) if likes else tactics,
        strategy=strategy,
        duties=(*((player.id, duties[role]) for player, role in eight if role in duties), *blank.duties),
        captain=captain,
        adjusts=tuple(adjusts),
        keeps_plan=own is not None,
    )


def prepared(rules: Ruleset, teams: list[Team], known_for: tuple[Tactics | None, ...] = (None, None)) -> list[Team]:
    """Each coach prepares for what the other side is `known_for`, or else for how it plays when it has not prepared."""
    if not rules.instructions.heeded:
        return [replace(team, adjusts=()) for team in teams]
    if not any(team.adjusts for team in teams):
        return teams
    seen, ready = [stacks_of(rules, team) for team in teams], []
    for side, team in enumerate(teams):
        expected = known_for[1 - side] or teams[1 - side].tactics
        plan = {name: advise(rules, name, seen[side], seen[1 - side], expected) for name in team.adjusts}
        ready.append(replace(team, tactics=replace(team.tactics, **plan)) if plan else team)
    return ready


def stacks_of(rules: Ruleset, team: Team) -> Stacked:
    return stacked(rules, team.tactics.formation.roles, team.players)
