"""Where a match is played, and what is at stake."""

from dataclasses import dataclass

from shockball_desktop.match.events import direction


@dataclass(frozen=True, slots=True)
class Occasion:
    neutral: bool = False
    cup: bool = False
    needs_winner: bool = False
    first_leg: tuple[int, int] = (0, 0)
    """Goals that today's home and away sides bring with them."""
    forced_surge: int | None = None
    """Debug mode: the side that gets a great surge in the first minute."""

    def home_advantage(self, side: int) -> int:
        return 0 if self.neutral else direction(side)
