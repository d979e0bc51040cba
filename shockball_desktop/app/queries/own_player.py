"""How the user's own player is getting on."""

from dataclasses import dataclass
from functools import partial

from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import ContractView, contract_view
from shockball_desktop.career.competitions import league
from shockball_desktop.career.finance import money
from shockball_desktop.career.founder import founding
from shockball_desktop.career.people import ownership, targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.contract import HELD
from shockball_desktop.domain.errors import ShockballError, refusal_of
from shockball_desktop.match.analysis.own_match import own_match


@dataclass(frozen=True, slots=True)
class Appearance:
    minutes: int = 0
    goals: int = 0
    assists: int = 0
    mark: float = 0.0


@dataclass(frozen=True, slots=True)
class JobOffer:
    club: int
    division: int
    """In which the club plays its next league match."""
    position: int
    cash: int
    strength: float
    objective: int
    """The place that its board would ask for."""
    club_type: ClubType
    income: int
    """For a season in that division."""
    budget: int
    """Its Available Budget."""


@dataclass(frozen=True, slots=True)
class Account:
    bonuses: int
    savings: int
    cannot_cash_out: str
    cannot_invest: str
    cannot_found: str


class OwnPlayerQueries(Subject):
    def jobs(self) -> tuple[JobOffer, ...]:
        world = self._world
        return tuple(job_view(world, world.clubs[club]) for club in world.manager.job_offers if club in world.clubs)

    def contract(self) -> ContractView | None:
        """The latest that binds him."""
        held = [one for one in self._world.player_contracts.get(self._world.manager.player, []) if one.status in HELD]
        return contract_view(held[-1]) if held else None

    def account(self) -> Account:
        world = self._world
        checks = ownership.check_cash_out, ownership.check_invest, founding.check_founding
        refusals = (refusal_of(partial(check, world)) for check in checks)
        return Account(self._session.player(world.manager.player).account, world.manager.savings, *refusals)

    def appearance(self, match: int) -> Appearance | None:
        """Nothing, if the match has no replay to read it from."""
        try:
            own = own_match(replay(self._session, match).record, self._world.manager.player)
        except ShockballError:
            return None
        return Appearance(own.minutes, own.line.goals, own.line.assists, own.mark) if own else Appearance()


def job_view(world: World, club: Club) -> JobOffer:
    division, position = targets.coming_division(world, club), league.position(world, club.id)
    terms = (
        targets.objective_at(world, club),
        world.boardrooms[club.id].type,
        money.season_income(world, club, division),
        money.available(world, club),
    )
    return JobOffer(club.id, division, position, club.cash, targets.strength(world, club), *terms)
