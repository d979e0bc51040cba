"""What a player's page shows, besides what `Queries.player` gives."""

from dataclasses import dataclass

from shockball_desktop.app.queries.competitions.views import AwardView, TallyView, award_view, tally_view
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import ContractView, contract_view
from shockball_desktop.career.market import offers
from shockball_desktop.career.players.drills import trained
from shockball_desktop.career.scouting.fog import EXACT, own_sight
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.player import SKILLS

_NOTICE = 2
"""How many seasons ahead a player says that he will retire."""


@dataclass(frozen=True, slots=True)
class PlayerTerms:
    contracts: tuple[ContractView, ...]
    """Those that bind him."""
    retires_after: int | None
    """The season, once it is near."""
    born_on: int | None
    owed_if_released: int
    raised_by: int | None
    """The club whose academy he came through in this career."""


@dataclass(frozen=True, slots=True)
class ProgressPoint:
    season: int
    week: int
    overall: float
    skills: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class SkillTraining:
    points: float
    sessions: int


class PlayerQueries(Subject):
    def terms(self, player: int) -> PlayerTerms:
        world, found = self._world, self._session.active_player(player)
        held = tuple(contract_view(one) for one in world.player_contracts[player] if one.status in HELD)
        last = offers.last_playing_season(world, found)
        retires = last if last <= world.state.season + _NOTICE else None
        return PlayerTerms(held, retires, found.born, offers.owed_after_release(world, found), found.raised_by)

    def seasons(self, player: int) -> tuple[TallyView, ...]:
        """The latest first."""
        return tuple(map(tally_view, self._archive.seasons_of(player)))

    def awards(self, player: int) -> tuple[AwardView, ...]:
        return tuple(map(award_view, self._archive.awards(player)))

    def progress(self, player: int) -> tuple[ProgressPoint, ...]:
        """Each season, and each week while he was the user's. It has no skills unless they are known today."""
        known = own_sight(self._world).level(self._session.player(player)) == EXACT
        return tuple(
            view_of(ProgressPoint, one, skills=tuple(one.skills) if known else ())
            for one in self._archive.progress(player)
        )

    def training_done(self, player: int) -> tuple[SkillTraining, ...]:
        """For each skill."""
        found = self._session.player(player)
        return tuple(SkillTraining(*trained(self._world.rules, found, skill)) for skill in range(len(SKILLS)))
