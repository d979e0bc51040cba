"""A choice that is made by chance."""

from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Generic, TypeVar

T = TypeVar("T")


class Options(Generic[T]):
    """The engine draws from these, and the forecast reads the same odds from them."""

    __slots__ = ("_limits", "_total", "items", "odds")

    def __init__(self, odds: Iterable[tuple[T, float]]) -> None:
        """An item with odds of 0 is left out."""
        self.odds = {item: weight for item, weight in odds if weight > 0}
        self.items = list(self.odds)
        *self._limits, self._total = accumulate(self.odds.values()) if self.odds else [0.0]

    def pick(self, random: Callable[[], float]) -> T:
        """With only one item, it draws no random number."""
        return self.items[bisect(self._limits, random() * self._total) if self._limits else 0]

    def at(self, chance: float) -> T:
        """The item for a random number that is already drawn."""
        return self.items[bisect(self._limits, chance * self._total)]

    def shares(self) -> dict[T, float]:
        return {item: weight / self._total for item, weight in self.odds.items()}
