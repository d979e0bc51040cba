"""A parsed condition, and what can be asked of it."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

Values = Mapping[str, int]
Bounds = Mapping[str, tuple[int, int]]

_TESTS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Comparison:
    """Any comparison of sums, rearranged so that the tokens are on the left and one number is on the right."""

    terms: tuple[tuple[str, int], ...]
    """Each token, and how many times it counts."""
    sign: str
    number: int

    @cached_property
    def tokens(self) -> frozenset[str]:
        return frozenset(token for token, _ in self.terms)

    def holds(self, values: Values) -> bool:
        total = 0
        for token, times in self.terms:
            total += times * values[token]
        return _TESTS[self.sign](total, self.number)

    def judge(self, bounds: Bounds) -> bool | None:
        """Whether it holds for all values within the bounds (True), for none (False), or it depends (None)."""
        low = high = 0
        for token, times in self.terms:
            least, most = bounds[token]
            low += times * (least if times > 0 else most)
            high += times * (most if times > 0 else least)
        test = _TESTS[self.sign]
        verdict = test(low, self.number)
        if verdict != test(high, self.number) or (low < self.number < high):
            return None
        return verdict

    def __str__(self) -> str:
        signed = [f"{'+' if times > 0 else '-'} {token}" for token, times in self.terms for _ in range(abs(times))]
        return f"{' '.join(signed).removeprefix('+ ') or 0} {self.sign} {self.number}"


@dataclass(frozen=True)
class Junction:
    """Conditions joined by `and` or by `or`."""

    word: str
    parts: tuple["Condition", ...]

    @cached_property
    def tokens(self) -> frozenset[str]:
        return frozenset().union(*(part.tokens for part in self.parts))

    def holds(self, values: Values) -> bool:
        decisive = self.word == "or"
        for part in self.parts:
            if part.holds(values) is decisive:
                return decisive
        return not decisive

    def judge(self, bounds: Bounds) -> bool | None:
        decisive = self.word == "or"
        verdict: bool | None = not decisive
        for part in self.parts:
            found = part.judge(bounds)
            if found is decisive:
                return decisive
            if found is None:
                verdict = None
        return verdict

    def __str__(self) -> str:
        return f" {self.word} ".join(f"({part})" if isinstance(part, Junction) else str(part) for part in self.parts)


Condition = Comparison | Junction


def rewritten(condition: Condition, change: Callable[[Comparison], Condition]) -> Condition:
    """The same condition with each comparison passed through `change`."""
    if isinstance(condition, Comparison):
        return change(condition)
    return Junction(condition.word, tuple(rewritten(part, change) for part in condition.parts))
