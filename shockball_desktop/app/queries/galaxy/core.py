"""The machines at the centre of the galaxy."""

from dataclasses import dataclass

from shockball_desktop.app.queries.galaxy.views import FriendlyView, friendly_view
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.galaxy import core
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.match.forecast.outlook import chances_of

CORE_COLOURS = core.BADGE[:2]


@dataclass(frozen=True, slots=True)
class CoreChallenge:
    chance: float | None
    """That the user's club would win today, if he has one."""
    refusal: str


class CoreQueries(Subject):
    def challenge(self) -> CoreChallenge:
        world, club = self._world, self._own_club
        chance = chances_of(core.set_up(world, club)).home if club else None
        return CoreChallenge(chance, refusal_of(lambda: core.check(world, self._session.own_club())))

    def challengers(self) -> tuple[FriendlyView, ...]:
        """The latest first."""
        return tuple(map(friendly_view, self._archive.core_challenges()))
