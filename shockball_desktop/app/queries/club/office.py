"""The money, the board and the assistants of the user's club."""

from collections import Counter
from dataclasses import dataclass

from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import ContractView, contract_view
from shockball_desktop.career.finance import forecast, money
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import offers
from shockball_desktop.career.people import targets
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.contract import Status

_SEASONS_CHARTED = 6


@dataclass(frozen=True, slots=True)
class Budget:
    potential: int
    """All that is in the club's account."""
    available: int
    """That, less all open offers."""


@dataclass(frozen=True, slots=True)
class ForecastLine:
    reason: Reason
    so_far: int
    to_come: int
    """From today to the end of the season, if the table and the form stay as they are and open offers are taken."""


@dataclass(frozen=True, slots=True)
class Forecast:
    lines: tuple[ForecastLine, ...]
    closing_cash: int
    next_season: int
    """Contracts that will be paid when next season starts, your own player's included."""
    promise_limit: int
    """The most that may be promised for it."""


@dataclass(frozen=True, slots=True)
class CashOutlook:
    """The lowest that the club's cash will go, counting every contract and open offer."""

    this_season: int
    next_season: int
    players: int
    """Those who are signed for next season, and counted in it."""


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    id: int
    season: int
    week: int
    amount: int
    reason: Reason
    player: int | None


@dataclass(frozen=True, slots=True)
class BoardView:
    objective: int
    """The lowest place that it will be content with. In the close season it is next season's, by today's squads."""
    division: int
    """The one that the objective is for."""
    confidence: int
    provisional: bool = False
    """Whether the club is new, and its board will set the objective again when pre-season ends."""


@dataclass(frozen=True, slots=True)
class Assistants:
    areas: tuple[Area, ...]
    """Those that are switched on."""
    most_price: int | None
    least_cash: int


class OfficeQueries(Subject):
    def budget(self) -> Budget:
        club = self._session.own_club()
        return Budget(club.cash, money.available(self._world, club))

    def forecast(self) -> Forecast:
        world, club = self._world, self._session.own_club()
        so_far, to_come = (
            Counter(self._archive.totals(club.id, world.state.season)),
            forecast.still_to_come(world, club),
        )
        so_far[Reason.OPENING] += club.cash - so_far.total()
        return Forecast(
            tuple(ForecastLine(one, so_far[one], to_come[one]) for one in Reason if so_far[one] or to_come[one]),
            club.cash + to_come.total(),
            forecast.contracts_due(world, club),
            offers.promise_limit(world, club),
        )

    def lowest_cash(self, now: int = 0, next_season: int = 0, running: int = 0) -> CashOutlook:
        """If you also spent this much `now`, owed more for `next_season`, and had more `running` costs."""
        world, club = self._world, self._session.own_club()
        return CashOutlook(
            *forecast.lowest_cash(world, club, now, next_season, running),
            offers.headcount(world, club, world.state.season + 1),
        )

    def balances(self) -> tuple[tuple[int, int, int], ...]:
        """The season, the week, and the cash at that week's end, for the last few seasons."""
        first = self._world.state.season - _SEASONS_CHARTED + 1
        return tuple(self._archive.balances(self._session.own_club(), first))

    def ledger(self, season: int | None = None) -> tuple[LedgerEntry, ...]:
        """The latest first."""
        entries = self._archive.ledger(self._session.own_club().id, season or self._world.state.season)
        return tuple(view_of(LedgerEntry, entry) for entry in entries)

    def contracts(self) -> tuple[ContractView, ...]:
        """Those that are open or in force, and those that have ended this season."""
        found = self._archive.contracts_of(self._session.own_club().id, self._world.state.season_start)
        return tuple(map(contract_view, sorted(found, key=lambda contract: list(Status).index(contract.status))))

    def board(self) -> BoardView:
        world, club = self._world, self._session.own_club()
        division, provisional = targets.coming_division(world, club), targets.awaits_squad(world, club)
        return BoardView(targets.objective(world), division, world.manager.confidence, provisional)

    def assistants(self) -> Assistants:
        manager = self._world.manager
        return view_of(Assistants, manager, areas=tuple(area for area in Area if area in manager.assistants))

    def identity(self) -> Identity:
        """As `restyle` takes it."""
        club = self._session.own_club()
        crest, ground = (self._archive.picture(club.id, kind) for kind in ("crest", "stadium"))
        return view_of(Identity, club, crest_picture=crest, stadium_picture=ground, home=None, backer=None)
