"""Says in words what a strategy's rules mean. Each test and each order is a whole clause, which a translator sees."""

from functools import reduce

from shockball_desktop.domain.instructions import order_words
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style
from shockball_desktop.strategy.clauses import describe_comparison
from shockball_desktop.strategy.conditions import Comparison, Condition, Junction
from shockball_desktop.strategy.model import Action, Captain, Pick, Prematch, Strategy, Sub
from shockball_desktop.text.translate import Phrase, tr, tr_in

_STYLES = {
    Style.ALL_OUT_DEFEND: Phrase("defend all out", "a rule's order"),
    Style.DEFEND: Phrase("defend", "a rule's order"),
    Style.BALANCED: Phrase("play balanced", "a rule's order"),
    Style.ATTACK: Phrase("attack", "a rule's order"),
    Style.ALL_OUT_ATTACK: Phrase("attack all out", "a rule's order"),
}
_BOOSTS = {
    Boost.ON: Phrase("turn boost on"),
    Boost.OFF: Phrase("turn boost off"),
    Boost.ANTI: Phrase("save energy with anti-boost"),
}
_LINEUPS = {
    Pick.BEST: (Phrase("pick the best players"), Phrase("pick the best players with {energy} energy or more")),
    Pick.WEAKEST: (Phrase("pick the weakest players"), Phrase("pick the weakest players with {energy} energy or more")),
    Pick.FITTEST: (
        Phrase("pick the freshest players"),
        Phrase("pick the freshest players with {energy} energy or more"),
    ),
    Pick.UNFITTEST: (
        Phrase("pick the most tired players"),
        Phrase("pick the most tired players with {energy} energy or more"),
    ),
}
_SUBSTITUTES = {
    Pick.BEST: (Phrase("the best {role}", "who comes on"), Phrase("the best {role}", "who goes off")),
    Pick.WEAKEST: (Phrase("the weakest {role}", "who comes on"), Phrase("the weakest {role}", "who goes off")),
    Pick.FITTEST: (Phrase("the freshest {role}", "who comes on"), Phrase("the freshest {role}", "who goes off")),
    Pick.UNFITTEST: (Phrase("the most tired {role}", "who comes on"), Phrase("the most tired {role}", "who goes off")),
}
_CAPTAINS = {
    Captain.LEADER: Phrase("make the best leader captain"),
    Captain.BEST: Phrase("make the best player captain"),
}
_BOTH, _EITHER = Phrase("{first} and {second}", "two conditions"), Phrase("{first} or {second}", "two conditions")


def describe(strategy: Strategy) -> list[tuple[int, str]]:
    """Each rule's line and meaning: the prematches, then the actions."""
    return [(rule.line, describe_prematch(rule)) for rule in strategy.prematches] + [
        (rule.line, describe_action(rule)) for rule in strategy.actions
    ]


def describe_prematch(rule: Prematch) -> str:
    orders = []
    if rule.formations:
        orders.append(tr("line up in {formation}", formation=_in_order(rule.formations)))
    if rule.lineup:
        anyone, fit = _LINEUPS[rule.lineup]
        orders.append(fit(energy=rule.min_fitness) if rule.min_fitness else anyone())
    if rule.condition is None:
        return tr("By default: {orders}.", orders=_orders(rule, orders))
    condition = describe_condition(rule.condition)
    return tr("Before the match, if {condition}: {orders}.", condition=condition, orders=_orders(rule, orders))


def describe_action(rule: Action) -> str:
    orders = [_substitution(rule.sub)] if rule.sub else []
    if rule.formation:
        orders.append(tr("switch to {formation}", formation=rule.formation.label))
    return tr("When {condition}: {orders}.", condition=describe_condition(rule.condition), orders=_orders(rule, orders))


def describe_condition(condition: Condition) -> str:
    if isinstance(condition, Comparison):
        return describe_comparison(condition)
    parts = [
        f"({describe_condition(part)})" if isinstance(part, Junction) else describe_condition(part)
        for part in condition.parts
    ]
    return _joined(_EITHER if condition.word == "or" else _BOTH, parts)


def any_role(roles: tuple[Role, ...]) -> str:
    return _joined(Phrase("{first} or {second}", "two roles"), [role.label for role in roles])


def _in_order(formations: tuple[Formation, ...]) -> str:
    return _joined(Phrase("{first} or else {second}", "two formations"), [one.label for one in formations])


def _joined(pair: Phrase, parts: list[str]) -> str:
    return reduce(lambda first, second: pair(first=first, second=second), parts)


def _substitution(sub: Sub) -> str:
    coming = _SUBSTITUTES[sub.pick_in][0](role=sub.role_in.label)
    going = _SUBSTITUTES[sub.pick_out][1](role=any_role(sub.roles_out))
    if sub.condition is None:
        return tr("bring on {coming} for {going}", coming=coming, going=going)
    condition = describe_condition(sub.condition)
    return tr("bring on {coming} for {going} (if {condition})", coming=coming, going=going, condition=condition)


def _orders(rule: Prematch | Action, first: list[str]) -> str:
    orders = [*first, _STYLES[rule.style]()] if rule.style else [*first]
    if rule.boost:
        orders.append(_BOOSTS[rule.boost]())
    if rule.threshold:
        orders.append(tr("change players under {energy} energy", energy=rule.threshold))
    orders += [order_words(name, choice) for name, choice in rule.instructions]
    if isinstance(rule, Prematch):
        orders += [tr("tell each {role} “{duty}”", role=role.label, duty=duty.label) for role, duty in rule.duties]
        orders += [_CAPTAINS[rule.captain]()] if rule.captain else []
    return _joined(Phrase("{first}, {second}", "two orders"), orders or [tr_in("a rule's order", "change nothing")])
