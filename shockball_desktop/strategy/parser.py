"""Turns the text of a condition into a `Condition`. Nothing here is ever given to `eval`."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from shockball_desktop.domain.errors import ShockballError, quoted, suggest
from shockball_desktop.strategy.conditions import MIRRORED, Comparison, Condition, Junction
from shockball_desktop.text.translate import Phrase, plural, tr

LONGEST_CONDITION = 2000
DEEPEST = 50

# Sums and conditions share one grammar, because a bracket may open either; the builder tells them apart.
_GRAMMAR = r"""
?start: either
?either: both (_OR both)*
?both: comparison (_AND comparison)*
?comparison: sum (SIGN sum)?
?sum: atom | sum "+" atom -> plus | sum "-" atom -> minus
?atom: NUMBER -> number | NAME -> name | "-" atom -> negative | "+" atom | "(" either ")"

_OR: /or(?![a-z])/i
_AND: /and(?![a-z])/i
SIGN: /<=|>=|==|!=|=|<|>|(le|ge|l|g)(?![a-z])/i
NUMBER: /[0-9]+/
NAME: /_+[a-z][a-z0-9]*_+/i
%ignore /\s+/
"""
_SIGNS = {"==": "=", "l": "<", "le": "<=", "g": ">", "ge": ">="}
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "‑": "-", "≤": "<=", "≥": ">=", "≠": "!=", "\u200b": ""})
_QUOTES = "\"'“”„‘’ \t\n\xa0"
_MEANT = {"&&": "and", "&": "and", "||": "or", "|": "or", "=>": ">=", "=<": "<=", "<>": "!="}
_EXAMPLE = Phrase("A condition looks like _MI_ > 50 and _GOALSTOWIN_ >= 1.")


class ConditionError(ShockballError):
    """A condition that cannot be understood."""


@dataclass(frozen=True)
class _Sum:
    terms: dict[str, int]
    number: int

    def add(self, other: "_Sum", times: int) -> "_Sum":
        terms = Counter(self.terms)
        terms.update({token: times * count for token, count in other.terms.items()})
        return _Sum(dict(terms), self.number + times * other.number)


def _as_sum(part: "_Sum | Condition") -> _Sum:
    if not isinstance(part, _Sum):
        raise ConditionError(
            tr("A comparison is used as if it were a number."), tr('Join comparisons with "and" or "or".')
        )
    return part


def _as_condition(part: "_Sum | Condition") -> Condition:
    if isinstance(part, _Sum):
        example = next(iter(part.terms), "_CUP_")
        raise ConditionError(
            tr("A number stands alone where a comparison is needed."),
            tr("Compare it, as in {example} = 1.", example=example),
        )
    return part


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def number(self, digits: Token) -> _Sum:
        if len(digits) > 9:
            raise ConditionError(
                tr("The number {digits} is too long.", digits=quoted(digits)), tr("Use at most nine digits.")
            )
        return _Sum({}, int(digits))

    def name(self, word: Token) -> _Sum:
        # Doubled underscores are forgiven: files in the wild write _GOALSTOWIN__.
        return _Sum({f"_{word.strip('_').upper()}_": 1}, 0)

    def negative(self, part: _Sum) -> _Sum:
        return _Sum({}, 0).add(_as_sum(part), -1)

    def plus(self, left: _Sum, right: _Sum) -> _Sum:
        return _as_sum(left).add(_as_sum(right), 1)

    def minus(self, left: _Sum, right: _Sum) -> _Sum:
        return _as_sum(left).add(_as_sum(right), -1)

    def comparison(self, left: _Sum, written: Token, right: _Sum) -> Comparison:
        sign = _SIGNS.get(written.lower(), str(written))
        difference = self.minus(left, right)
        if next(iter(difference.terms.values()), 0) < 0:
            difference, sign = self.negative(difference), MIRRORED[sign]
        return Comparison(tuple(difference.terms.items()), sign, -difference.number)

    def both(self, *parts: Condition) -> Junction:
        return Junction("and", tuple(map(_as_condition, parts)))

    def either(self, *parts: Condition) -> Junction:
        return Junction("or", tuple(map(_as_condition, parts)))


@cache
def _lark() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Builder())


def parse_condition(text: str, known: Collection[str]) -> Condition:
    """Parse a condition that may use the `known` tokens."""
    if len(text) > LONGEST_CONDITION:
        raise ConditionError(
            plural(
                "The condition is longer than {n} character.",
                "The condition is longer than {n} characters.",
                LONGEST_CONDITION,
            ),
            tr("Split it into rules."),
        )
    text = text.translate(_TYPOGRAPHY).strip(_QUOTES)
    if not text:
        raise ConditionError(tr("The condition is empty."), _EXAMPLE())
    depths = [0, *accumulate((char == "(") - (char == ")") for char in text)]
    if max(depths) > DEEPEST:
        raise ConditionError(
            tr("The condition's brackets nest more than {deepest} deep.", deepest=DEEPEST), tr("Simplify it.")
        )
    if depths[-1] or min(depths) < 0:
        raise ConditionError(tr("The condition's brackets do not pair up."), tr('Give each "(" one ")" after it.'))
    try:
        built: Any = _lark().parse(text)
    except UnexpectedInput as error:
        raise _explained(error, text, known) from None
    condition = _as_condition(built)
    for token in sorted(condition.tokens):
        if token not in known:
            raise ConditionError(tr("There is no token {token}.", token=quoted(token)), suggest(token, known))
    return condition


def _explained(error: UnexpectedInput, text: str, known: Collection[str]) -> ConditionError:
    if getattr(getattr(error, "token", None), "type", "") == "$END":
        return ConditionError(tr("The condition {text} stops short.", text=quoted(text, 60)), _EXAMPLE())
    at = error.pos_in_stream or 0
    pieces = re.finditer(r"\d+[.,]\d+|\w+|[<>=!&|]+|\S", text)
    word = next((piece[0] for piece in pieces if piece.end() > at), text[at:])
    cause = tr("The condition cannot have {word} at character {at}.", word=quoted(word), at=at + 1)
    if word in _MEANT:
        return ConditionError(cause, tr('Did you mean "{meant}"?', meant=_MEANT[word]))
    if re.fullmatch(r"\d+[.,]\d+", word):
        return ConditionError(cause, tr("Use whole numbers."))
    if word.upper() in known or word.isdigit() or word in {"<", "<=", ">", ">=", "=", "==", "!="}:
        return ConditionError(cause, tr('Join comparisons with "and" or "or". {example}', example=_EXAMPLE()))
    if word[:1].isalpha() or word[:1] == "_":
        name = f"_{word.strip('_').upper()}_"
        return ConditionError(cause, suggest(name if name in known else word, [*known, "and", "or"]))
    return ConditionError(cause, tr("It may use whole numbers, tokens, + -, = != < <= > >=, and, or, and brackets."))
