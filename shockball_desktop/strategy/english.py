"""Says what a strategy's rules mean in plain English."""

from collections.abc import Callable

from shockball_desktop.domain.tactics import Boost, Formation, Style
from shockball_desktop.strategy.conditions import Comparison, Condition, Junction
from shockball_desktop.strategy.model import Action, Pick, Prematch, Strategy
from shockball_desktop.strategy.tokens import STYLE_NUMBERS, TOKENS

SIGNS = {"=": "is", "!=": "is not", "<": "is under", "<=": "is at most", ">": "is over", ">=": "is at least"}
_PICKS = {Pick.BEST: "best", Pick.WEAKEST: "weakest", Pick.FITTEST: "freshest", Pick.UNFITTEST: "most tired"}
_BOOSTS = {Boost.ON: "turn boost on", Boost.OFF: "turn boost off", Boost.ANTI: "save energy with anti-boost"}
_STYLES = dict(zip(Style, ("defend all out", "defend", "play balanced", "attack", "attack all out"), strict=True))
_FORMATION_NAMES = {formation.value: formation.label for formation in Formation}
_STYLE_NAMES = {number: style.label.lower() for style, number in STYLE_NUMBERS.items()}
_NAMED_VALUES = {
    "_HOMEADV_": ("the match", {1: "at home", 0: "on neutral ground", -1: "away"}),
    "_CUP_": ("the match", {1: "in the cup", 0: "in the league"}),
    "_TIME_": ("it", {0: "the first half", 1: "the second half", 2: "extra time"}),
    "_FORMATION_": ("our formation", _FORMATION_NAMES),
    "_OPPFORMATION_": ("their formation", _FORMATION_NAMES),
    "_STYLE_": ("our style", _STYLE_NAMES),
    "_OPPSTYLE_": ("their style", _STYLE_NAMES),
}


def describe(strategy: Strategy) -> list[tuple[int, str]]:
    """Each rule's line and meaning: the prematches, then the actions."""
    return [(rule.line, describe_prematch(rule)) for rule in strategy.prematches] + [
        (rule.line, describe_action(rule)) for rule in strategy.actions
    ]


def describe_prematch(rule: Prematch) -> str:
    orders = []
    if rule.formations:
        orders.append("line up in " + " or else ".join(formation.label for formation in rule.formations))
    if rule.lineup:
        fitness = f" with {rule.min_fitness} energy or more" if rule.min_fitness else ""
        orders.append(f"pick the {_PICKS[rule.lineup]} players{fitness}")
    opening = f"Before the match, if {describe_condition(rule.condition)}" if rule.condition else "By default"
    return _sentence(opening, orders + _settings(rule))


def describe_action(rule: Action) -> str:
    orders = []
    if sub := rule.sub:
        going = " or ".join(role.label for role in sub.roles_out)
        proviso = f" (if {describe_condition(sub.condition)})" if sub.condition else ""
        orders.append(
            f"bring on the {_PICKS[sub.pick_in]} {sub.role_in.label} for the {_PICKS[sub.pick_out]} {going}{proviso}"
        )
    if rule.formation:
        orders.append(f"switch to {rule.formation.label}")
    return _sentence(f"When {describe_condition(rule.condition)}", orders + _settings(rule))


def describe_condition(condition: Condition) -> str:
    if isinstance(condition, Comparison):
        return _comparison(condition)
    parts = [
        f"({describe_condition(part)})" if isinstance(part, Junction) else describe_condition(part)
        for part in condition.parts
    ]
    return f" {condition.word} ".join(parts)


def _settings(rule: Prematch | Action) -> list[str]:
    orders = [_STYLES[rule.style]] if rule.style else []
    if rule.boost:
        orders.append(_BOOSTS[rule.boost])
    if rule.threshold:
        orders.append(f"change players under {rule.threshold} energy")
    return orders


def _sentence(opening: str, orders: list[str]) -> str:
    return f"{opening}: {', '.join(orders) or 'change nothing'}."


def _comparison(comparison: Comparison) -> str:
    sign, number = comparison.sign, comparison.number
    if len(comparison.terms) == 1 and comparison.terms[0][1] == 1:
        token = comparison.terms[0][0]
        if token == "_GOALSTOWIN_":
            return _score(sign, 1 - number)
        subject, names = _NAMED_VALUES.get(token, ("", {}))
        if number in names and sign in {"=", "!="}:
            return f"{subject} {SIGNS[sign]} {names[number]}"
    words = [
        f"{'plus' if times > 0 else 'minus'} {'' if abs(times) == 1 else f'{abs(times)} times '}"
        + TOKENS[token].phrase()
        for token, times in comparison.terms
        if times
    ]
    return f"{' '.join(words).removeprefix('plus ') or 0} {SIGNS[sign]} {number}"


def _exactly(lead: int) -> str:
    return "level" if lead == 0 else f"{abs(lead)} {'up' if lead > 0 else 'down'}"


def _at_least(lead: int) -> str:
    return {1: "ahead", 0: "level or ahead"}.get(lead, f"{_exactly(lead)} or better")


def _at_most(lead: int) -> str:
    return {-1: "behind", 0: "level or behind"}.get(lead, f"{_exactly(lead)} or worse")


_SCORES: dict[str, Callable[[int], str]] = {
    "=": _exactly,
    "!=": lambda lead: f"not {_exactly(lead)}",
    "<": lambda lead: _at_least(lead + 1),
    "<=": _at_least,
    ">": lambda lead: _at_most(lead - 1),
    ">=": _at_most,
}


def _score(sign: str, lead: int) -> str:
    """Goals to win, said as people say a score."""
    return f"we are {_SCORES[sign](lead)}"
