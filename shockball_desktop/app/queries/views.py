"""The read-only results that many queries share, each with the function that makes it."""

from dataclasses import dataclass
from typing import TypeVar

from shockball_desktop.app.queries.subject import view_of
from shockball_desktop.career.competitions.state import Fixture
from shockball_desktop.career.life.standing import own_look
from shockball_desktop.career.market import deals
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.market.state import Deal
from shockball_desktop.career.scouting.fog import EXACT, own_sight
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.club import FOLDED, Club
from shockball_desktop.domain.contract import Contract, Pledge, Status
from shockball_desktop.domain.player import LEAVE, Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.transfers import MoveReason
from shockball_desktop.rules.sections.stars import Biosphere
from shockball_desktop.text.translate import from_data

P = TypeVar("P", bound="PlayerView")

_ROLE_ORDER = {role: place for place, role in enumerate(Role)}


@dataclass(frozen=True, slots=True)
class Today:
    """The date, and the user's situation."""

    season: int
    week: int
    day: int
    """Since the career began, on a Monday."""
    weeks: int
    """In this season."""
    days_left: int
    """Of this season, today included."""
    pre_season: bool
    close_season: bool
    """The competitions are over, and their prizes paid."""
    divisions: int
    clubs_per_division: int
    player: int
    """The user's own, even once he has retired."""
    club: int | None
    """The one that the user manages."""
    followed: int | None
    """The club whose matches are his: the one that he manages, or else the one that he plays for."""
    waiting: bool
    """The day has stopped for his match."""
    challenging: bool
    """A match outside the competitions is waiting: for an arena, or against the Core or its envoys."""
    match_begun: bool
    match_tick: int
    debug_level: int
    shows_sids: bool
    deal_days: int
    """For which deals are still open, today included. It is 1 on deadline day."""
    as_player: bool
    """Whether his career is that of a player. It still is after he retires, until he takes charge of a club."""
    retired: bool
    """Whether his own player has."""
    look: int
    """The seed of his own player's face."""


def today_view(world: World) -> Today:
    state, manager = world.state, world.manager
    return view_of(
        Today,
        state,
        pre_season=not state.reviewed and state.week <= world.rules.league.pre_season_weeks,
        close_season=state.reviewed,
        player=manager.player,
        club=manager.club,
        followed=world.followed,
        deal_days=deals.deadline(world) - state.day + 1 if deals.is_open(world) else 0,
        as_player=world.as_player,
        retired=world.me is None,
        look=own_look(world),
        match_tick=state.live_tick,
        debug_level=world.debug_level,
        shows_sids=world.debug_level >= PROTECTED_FROM,
    )


@dataclass(frozen=True, slots=True)
class ClubView:
    id: int
    name: str
    stadium: str
    division: int
    primary: str
    secondary: str
    crest: int
    form: str
    """The last five results, oldest first, as W, D and L."""
    sid: str | None
    """Of its strategy. A rival's is shown only in debug mode."""

    @property
    def folded(self) -> bool:
        return self.division == FOLDED


def club_view(world: World, club: Club) -> ClubView:
    known = world.is_ours(club.id) or world.debug_level >= PROTECTED_FROM
    return view_of(ClubView, club, sid=club.strategy if known else None)


@dataclass(frozen=True, slots=True)
class PlayerView:
    id: int
    name: str
    species: str
    age: int
    club: int | None
    role: Role
    overall: float
    ratings: tuple[float, ...]
    """In the order of `Role`."""
    skills: tuple[float, ...]
    caps: tuple[float, ...]
    skill_ranges: tuple[tuple[int, int], ...]
    """These three are in the order of `SKILLS`.

    Unless he is `known`, the skills and ratings are your scout's guesses.
    """
    knowledge: int
    """From 0 for a stranger to 3."""
    leadership: float
    leadership_cap: float
    morale: float
    energy: float
    injury_days: int
    ban_matches: int
    games: int
    goals: int
    retired: int | None
    """The last season of his career, once it is over."""
    peak: tuple[int, int]
    """The range in which the user's scouts put the overall that he could reach."""
    likely_peak: int
    """Their best guess, which for a stranger is usually in the lower half of that range."""
    going_rate: int
    injury: str
    """Its name, while he is out or has been rushed back."""
    on_leave: bool
    """Whether his `injury_days` are days away, and he is not hurt."""
    rushed_days: int
    past_games: int
    past_goals: int
    """These two are from before the career began."""
    listed: MoveReason | None
    """Why he is on the transfer list. With `MINUTES` he is there to be lent."""
    lent_by: int | None
    academy: int | None
    """The club at which he is a scholar."""

    @property
    def known(self) -> bool:
        """Whether his skills are known exactly."""
        return self.knowledge == EXACT

    def rating(self, role: Role | str) -> float:
        return self.ratings[_ROLE_ORDER[Role(role)]]

    @property
    def available(self) -> bool:
        """Neither injured nor banned."""
        return not (self.injury_days or self.ban_matches)


def player_view(world: World, player: Player) -> PlayerView:
    return player_as(PlayerView, world, player)


def player_as(kind: type[P], world: World, player: Player, **more: object) -> P:
    """For a view that adds fields of its own."""
    overall, sight = player.overall, own_sight(world)
    seen, (low, high) = sight.as_seen(player), sight.peak(player)
    return view_of(
        kind,
        player,
        overall=overall,
        ratings=tuple(map(seen.rating, _ROLE_ORDER)),
        skills=tuple(seen.skills),
        caps=tuple(seen.caps),
        skill_ranges=tuple((int(least), int(most)) for least, most in sight.skill_ranges(player)),
        knowledge=sight.level(player),
        peak=(int(overall), int(overall)) if player.retired else (int(low), int(high)),
        likely_peak=int(overall if player.retired else overall + seen.headroom),
        academy=player.reserved_by,
        going_rate=going_rate(world.rules, overall),
        injury=from_data(player.injury)
        if (player.injury_days or player.rushed_days) and player.injury != LEAVE
        else "",
        on_leave=bool(player.injury_days) and player.injury == LEAVE,
        **more,
    )


def in_role_order(players: list[Player]) -> list[Player]:
    """Centers, Wings and then Guards, the best of each first."""
    return sorted(players, key=lambda player: (_ROLE_ORDER[player.role], -player.overall))


@dataclass(frozen=True, slots=True)
class FixtureView:
    id: int
    season: int
    day: int
    week: int
    competition: str
    division: int | None
    round: int
    """In the cup, the number of rounds that follow this one: the final is 0."""
    leg: int
    """1 or 2 in a two-legged tie, else 0."""
    preliminary: bool
    is_final: bool
    home: int
    away: int
    home_goals: int | None
    away_goals: int | None
    home_penalties: int | None
    away_penalties: int | None
    winner: int | None
    """The club that goes through, once a cup tie is over."""
    attendance: int
    forfeit: bool

    @property
    def played(self) -> bool:
        return self.home_goals is not None

    @property
    def score(self) -> tuple[int, int]:
        return self.home_goals or 0, self.away_goals or 0

    @property
    def clubs(self) -> tuple[int, int]:
        return self.home, self.away

    def opponent(self, club: int) -> int:
        return self.away if club == self.home else self.home


def fixture_view(fixture: Fixture) -> FixtureView:
    return view_of(FixtureView, fixture)


@dataclass(frozen=True, slots=True)
class ContractView:
    """A contract, or the offer of one."""

    id: int
    player: int
    club: int
    price: int
    """For one whole season."""
    seasons: int
    first_season: int
    last_season: int
    status: Status
    value: int
    """What the player thinks the price is worth, for what he likes and dislikes about the club."""
    pledge: Pledge | None


def contract_view(contract: Contract) -> ContractView:
    return view_of(ContractView, contract)


@dataclass(frozen=True, slots=True)
class DealView:
    """`proposer` gives `gives` and `credits` to `receiver`, and takes `takes`. Negative credits go the other way."""

    id: int
    season: int
    proposer: int
    receiver: int
    gives: tuple[int, ...]
    takes: tuple[int, ...]
    credits: int
    gives_worlds: tuple[int, ...]
    takes_worlds: tuple[int, ...]
    gives_coach: bool
    takes_coach: bool
    status: str
    """Open, done, declined or lapsed."""
    day: int
    due: int
    """While it is open, the day of the answer, or the last day for yours."""
    loan: bool
    wage: int
    """What the proposer must also pay a scholar whom it borrows."""
    countered: bool
    """Whether the receiver has named a new price, which is now its `credits`."""
    rival: int | None
    """A club that gets the player unless you accept that price."""
    why_bought: MoveReason | None
    why_sold: MoveReason | None


def deal_view(deal: Deal) -> DealView:
    return view_of(
        DealView,
        deal,
        gives=tuple(deal.gives),
        takes=tuple(deal.takes),
        gives_worlds=tuple(deal.gives_planets),
        takes_worlds=tuple(deal.takes_planets),
    )


@dataclass(frozen=True, slots=True)
class BenefitView:
    """What a purchase would change."""

    win_chance: float
    """In a match against an equal."""
    growth: float
    """The overall that your players and scholars would gain in a season, all added together."""
    credits: int
    """A season."""
    intake: float
    """The mean overall of new scholars."""
    days_out: float
    """Lost to injury in a season."""


@dataclass(frozen=True, slots=True)
class PlanetSummary:
    id: int
    name: str
    biosphere: Biosphere
    holder: int | None
