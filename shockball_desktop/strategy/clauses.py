"""Says one comparison of a condition in words."""

from shockball_desktop.domain.instructions import INSTRUCTIONS
from shockball_desktop.domain.tactics import Formation, Style
from shockball_desktop.strategy.conditions import Comparison
from shockball_desktop.strategy.tokens import INSTRUCTION_TOKENS, STYLE_NUMBERS, TOKENS
from shockball_desktop.text.translate import Phrase, plural, tr

_COMPARISONS = {
    "=": Phrase("{quantity} is {number}"),
    "!=": Phrase("{quantity} is not {number}"),
    "<": Phrase("{quantity} is under {number}"),
    "<=": Phrase("{quantity} is at most {number}"),
    ">": Phrase("{quantity} is over {number}"),
    ">=": Phrase("{quantity} is at least {number}"),
}
# Each pair is for = and for !=.
_STATES = {
    ("_HOMEADV_", 1): (Phrase("the match is at home"), Phrase("the match is not at home")),
    ("_HOMEADV_", 0): (Phrase("the match is on neutral ground"), Phrase("the match is not on neutral ground")),
    ("_HOMEADV_", -1): (Phrase("the match is away"), Phrase("the match is not away")),
    ("_CUP_", 1): (Phrase("the match is in the cup"), Phrase("the match is not in the cup")),
    ("_CUP_", 0): (Phrase("the match is in the league"), Phrase("the match is not in the league")),
    ("_TIME_", 0): (Phrase("it is the first half"), Phrase("it is not the first half")),
    ("_TIME_", 1): (Phrase("it is the second half"), Phrase("it is not the second half")),
    ("_TIME_", 2): (Phrase("it is extra time"), Phrase("it is not extra time")),
}
_FORMATIONS = {
    "_FORMATION_": (Phrase("our formation is {formation}"), Phrase("our formation is not {formation}")),
    "_OPPFORMATION_": (Phrase("their formation is {formation}"), Phrase("their formation is not {formation}")),
}
_STYLES = {
    "_STYLE_": (Phrase("our style is {style}"), Phrase("our style is not {style}")),
    "_OPPSTYLE_": (Phrase("their style is {style}"), Phrase("their style is not {style}")),
}
_STYLE_NAMES = {
    STYLE_NUMBERS[Style.ALL_OUT_DEFEND]: Phrase("all-out defend", "our style is …"),
    STYLE_NUMBERS[Style.DEFEND]: Phrase("defend", "our style is …"),
    STYLE_NUMBERS[Style.BALANCED]: Phrase("balanced", "our style is …"),
    STYLE_NUMBERS[Style.ATTACK]: Phrase("attack", "our style is …"),
    STYLE_NUMBERS[Style.ALL_OUT_ATTACK]: Phrase("all-out attack", "our style is …"),
}


def describe_comparison(comparison: Comparison) -> str:
    sign, number = comparison.sign, comparison.number
    if len(comparison.terms) == 1 and comparison.terms[0][1] == 1:
        token = comparison.terms[0][0]
        if token == "_GOALSTOWIN_":
            return _score(sign, 1 - number)
        if sign in {"=", "!="} and (named := _named(token, number, sign == "!=")):
            return named
    return _COMPARISONS[sign](quantity=_quantity(comparison), number=number)


def _named(token: str, number: int, negated: bool) -> str | None:
    if (token, number) in _STATES:
        return _STATES[token, number][negated]()
    if token in _FORMATIONS and number in list(Formation):
        return _FORMATIONS[token][negated](formation=Formation(number).label)
    if token in _STYLES and number in _STYLE_NAMES:
        return _STYLES[token][negated](style=_STYLE_NAMES[number]())
    if token in INSTRUCTION_TOKENS and 0 <= number < len(choices := list(INSTRUCTIONS[INSTRUCTION_TOKENS[token][0]])):
        return _COMPARISONS["!=" if negated else "="](quantity=TOKENS[token].phrase(), number=choices[number].label)
    return None


def _quantity(comparison: Comparison) -> str:
    total = ""
    for token, times in comparison.terms:
        term = TOKENS[token].phrase()
        if abs(times) > 1:
            term = plural("{n} time {quantity}", "{n} times {quantity}", abs(times), quantity=term)
        if times > 0:
            total = tr("{first} plus {second}", first=total, second=term) if total else term
        elif times < 0 and total:
            total = tr("{first} minus {second}", first=total, second=term)
        elif times < 0:
            total = tr("minus {quantity}", quantity=term)
    return total or "0"


def _score(sign: str, lead: int) -> str:
    """Goals to win, said as people say a score."""
    if sign in {"<", "<="}:
        return _at_least(lead + (sign == "<"))
    if sign in {">", ">="}:
        return _at_most(lead - (sign == ">"))
    return _exactly(lead) if sign == "=" else _anything_but(lead)


def _exactly(lead: int) -> str:
    if lead > 0:
        return plural("we are {n} up", "we are {n} up", lead)
    return plural("we are {n} down", "we are {n} down", -lead) if lead else tr("we are level")


def _anything_but(lead: int) -> str:
    if lead > 0:
        return plural("we are not {n} up", "we are not {n} up", lead)
    return plural("we are not {n} down", "we are not {n} down", -lead) if lead else tr("we are not level")


def _at_least(lead: int) -> str:
    if lead > 1:
        return plural("we are {n} up or better", "we are {n} up or better", lead)
    if lead < 0:
        return plural("we are {n} down or better", "we are {n} down or better", -lead)
    return tr("we are ahead") if lead else tr("we are level or ahead")


def _at_most(lead: int) -> str:
    if lead > 0:
        return plural("we are {n} up or worse", "we are {n} up or worse", lead)
    if lead < -1:
        return plural("we are {n} down or worse", "we are {n} down or worse", -lead)
    return tr("we are behind") if lead else tr("we are level or behind")
