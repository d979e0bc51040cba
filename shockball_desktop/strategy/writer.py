"""Writes a strategy as a file, for those who build one in a form."""

from xml.sax.saxutils import escape

from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.model import AUTO, Action, Prematch, Strategy


def write_strategy(strategy: Strategy) -> str:
    lines = [*_tag("sid", strategy.sid), *_tag("desc", strategy.description), *_tag("priority", strategy.priority)]
    for prematch in strategy.prematches:
        lines += ["", *_block("prematch", prematch.condition, _prematch(prematch))]
    for action in strategy.actions:
        lines += ["", *_block("match_action", action.condition, _action(action))]
    return "\n".join(_block("strategy", None, lines)) + "\n"


def _prematch(rule: Prematch) -> list[str]:
    fitness = "" if rule.min_fitness is None else f' min_fitness="{rule.min_fitness}"'
    return [
        *(line for formation in rule.formations for line in _tag("formation", formation)),
        *_tag("lineup", rule.lineup, fitness),
        *_tag("prematch_style", rule.style),
        *_tag("prematch_boost", rule.boost),
        *_tag("rotation", rule.threshold),
        *_instructions(rule),
        *(line for role, duty in rule.duties for line in _tag("duty", duty, f' role="{role}"')),
        *_tag("captain", rule.captain),
    ]


def _action(rule: Action) -> list[str]:
    lines = []
    if sub := rule.sub:
        coming = _tag("in", sub.role_in, f' prop="{sub.pick_in}"')
        going = _tag("out", " ".join(sub.roles_out), f' prop="{sub.pick_out}"')
        lines = _block("sub", sub.condition, coming + going)
    changes = {"formation": rule.formation, "style": rule.style, "boost": rule.boost, "rotation": rule.threshold}
    return lines + [line for name, value in changes.items() for line in _tag(name, value)] + _instructions(rule)


def _instructions(rule: Prematch | Action) -> list[str]:
    return [line for name, choice in rule.instructions for line in _tag(name, choice or AUTO)]


def _tag(name: str, value: object, attributes: str = "") -> list[str]:
    return [] if value is None else [f"<{name}{attributes}>{escape(str(value))}</{name}>"]


def _block(name: str, condition: Condition | None, inner: list[str]) -> list[str]:
    opening = f'<{name} cond="{condition}">' if condition else f"<{name}>"
    return [opening, *(f"  {line}" if line else "" for line in inner), f"</{name}>"]
