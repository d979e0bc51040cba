"""Finds rules that can never fire."""

from collections.abc import Iterator, Sequence

from shockball_desktop.rules.loading import standard_rules
from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.tokens import TOKENS, ClockToken, clock_values
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import tr

_Domains = dict[str, Sequence[int]]

# A warning is a courtesy: past this many steps in one file, the remaining rules are taken on trust.
_MOST_STEPS = 20_000


def dead_rules(strategy: Strategy) -> Iterator[tuple[int, str, str]]:
    """The line of each rule that can never fire, why, and what to do."""
    search = _Search()
    never = tr("This rule can never fire: its condition is never true.")
    conditions = [rule.condition for rule in strategy.prematches]
    for index, rule in enumerate(strategy.prematches):
        if rule.condition is None:
            continue
        later = [condition for condition in conditions[index + 1 :] if condition]
        if not search.possible([rule.condition], []):
            yield rule.line, never, _ranges(rule.condition)
        elif later and not search.possible([rule.condition], later):
            yield (
                rule.line,
                tr("This rule can never fire: a later one always holds when it does."),
                tr("Move it below them."),
            )
    for action in strategy.actions:
        if not search.possible([action.condition], []):
            yield action.line, never, _ranges(action.condition)
        elif action.sub and action.sub.condition and not search.possible([action.condition, action.sub.condition], []):
            cause = tr("This rule's substitution can never happen: its condition is never true when the rule fires.")
            yield action.line, cause, _ranges(action.sub.condition)


def _ranges(condition: Condition) -> str:
    known = [TOKENS[name] for name in sorted(condition.tokens)]
    spans = [
        tr("{token} runs from {least} to {most}.", token=token.name, least=token.values[0], most=token.values[-1])
        if isinstance(token.values, range)
        else tr("{token} is one of {values}.", token=token.name, values=listed(map(str, token.values)))
        for token in known
    ]
    return " ".join([tr("Check its numbers."), *spans]) if spans else tr("Use a token in it.")


class _Search:
    """Halves the tokens' ranges until the conditions are decided one way or the other."""

    def __init__(self) -> None:
        self._steps = 0
        by_minute = zip(*(clock_values(standard_rules().match, looms) for looms in (False, True)), strict=True)
        self._moments = [moment for both in by_minute for moment in both]

    def possible(self, wanted: list[Condition], unwanted: list[Condition]) -> bool:
        if self._steps > _MOST_STEPS:
            return True
        names = sorted(frozenset().union(*(condition.tokens for condition in wanted + unwanted)))
        free: _Domains = {name: TOKENS[name].values for name in names}
        # The clock tokens move together, so only their real combinations count.
        clocks = [name for name in names if isinstance(TOKENS[name], ClockToken)]
        moments = dict.fromkeys(tuple(moment[name] for name in clocks) for moment in self._moments)
        pending = [free | {name: [value] for name, value in zip(clocks, moment, strict=True)} for moment in moments]
        while pending:
            self._steps += len(wanted) + len(unwanted)
            if self._steps > _MOST_STEPS:
                return True
            domains = pending.pop()
            bounds = {name: (values[0], values[-1]) for name, values in domains.items()}
            verdicts = [(condition, condition.judge(bounds), True) for condition in wanted]
            verdicts += [(condition, condition.judge(bounds), False) for condition in unwanted]
            if any(verdict is (not needed) for _, verdict, needed in verdicts):
                continue
            undecided = next((condition for condition, verdict, _ in verdicts if verdict is None), None)
            if undecided is None:
                return True
            widest = max(sorted(undecided.tokens), key=lambda name: len(domains[name]))
            values = domains[widest]
            middle = len(values) // 2
            pending += [domains | {widest: values[:middle]}, domains | {widest: values[middle:]}]
        return False
