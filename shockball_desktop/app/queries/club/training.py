"""The coming week of training, and the coming season of growth."""

from dataclasses import dataclass
from functools import partial
from math import prod

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.queries.preview import energy_at_next_match
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import PlayerView, in_role_order, player_view
from shockball_desktop.career.ai.trainer import usual_week
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players import focus, growth
from shockball_desktop.career.players.development import MONTH, Pace, ageing_of, paces
from shockball_desktop.career.players.drills import drills_of
from shockball_desktop.career.players.training import forecast
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.squad import bonds
from shockball_desktop.career.squad.state import Tie
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.training import Load, Regimen
from shockball_desktop.text.translate import Phrase


@dataclass(frozen=True, slots=True)
class TrainingWeek:
    player: PlayerView
    regimens: str
    """A letter a day from Monday: his own plan, or else what the next seven days would bring."""
    planned: bool
    assisted: bool
    """Whether an assistant chooses for him when he has no plan."""
    usual: str
    """A plan that suits his role."""
    skill_changes: tuple[float, ...]
    """Over the next seven days."""
    match_energy: float | None
    """At the next kickoff."""


@dataclass(frozen=True, slots=True)
class RegimenEffect:
    """Of one day."""

    skills: tuple[float, ...]
    energy: float
    morale: float
    leadership: float


@dataclass(frozen=True, slots=True)
class GrowthPlan:
    player: PlayerView
    focus: str | None
    """A skill, or a role that he is retraining for. With None, an assistant chooses if there is one."""
    assistants_focus: str | None
    load: Load
    mentor: int | None
    mentors: tuple[int, ...]
    """Those who could be."""
    playing: bool
    """Whether he can expect matches, as things stand."""
    season_ahead: float
    with_matches: float
    without_matches: float
    """The overall that he should gain in a season: as things stand, if he plays, and if he does not."""
    injury_risk: float
    """In a season's training."""
    retraining: tuple[int, ...]
    """The weeks that he would need to learn each role, in the order of `Role`."""
    helps: tuple[tuple[str, float], ...]
    """What speeds or slows his growth, each in words and as a share."""


_HELPS = (
    Phrase("Training ground"),
    Phrase("Head coach"),
    Phrase("Youth coach"),
    Phrase("Mentor"),
    Phrase("Fitting focus"),
    Phrase("Load"),
)
"""In the order of `Pace`. His nature may be hidden, so it is left out."""


class TrainingQueries(Subject):
    def weeks(self) -> tuple[TrainingWeek, ...]:
        """For each player whom the user can train."""
        world, club = self._world, self._own_club
        players = in_role_order(world.squads[club.id]) if club else [world.me] if world.me else []
        return tuple(_week(world, player) for player in players)

    def growth(self) -> tuple[GrowthPlan, ...]:
        """For each player whom the user can train, the youngest first."""
        world = self._world
        if not world.followed:
            return ()
        club = world.clubs[world.followed]
        pairs = sorted(zip(world.squads[club.id], paces(world, club), strict=True), key=lambda pair: pair[0].age)
        return tuple(_growth(world, club, one, pace) for one, pace in pairs if self._own_club or one is world.me)

    def effect(self, regimen: Regimen | str) -> RegimenEffect:
        return view_of(RegimenEffect, drills_of(self._world.rules)[as_a(Regimen, "regimen", regimen)])


def _week(world: World, player: Player) -> TrainingWeek:
    days = list(forecast(world, player))
    after = days[-1][2]
    return TrainingWeek(
        player_view(world, player),
        player.plan or "".join(regimen for _, regimen, _ in sorted(days, key=lambda day: day[0] % 7)),
        bool(player.plan),
        player.club is not None and world.delegated(world.clubs[player.club], Area.TRAINING),
        usual_week(world.rules, player),
        tuple(later - now for later, now in zip(after.skills, player.skills, strict=True)),
        energy_at_next_match(world, player),
    )


def _growth(world: World, club: Club, player: Player, pace: Pace) -> GrowthPlan:
    rules, headroom, playing = world.rules, own_sight(world).headroom(player), growth.is_playing(world, player)
    known = pace.as_known(player)
    benched, played = (
        growth.season_growth(
            world,
            player,
            headroom,
            prod(known) * growth.season_work(world, player, playing=plays),
            ageing_of(world, player),
        )
        for plays in (False, True)
    )
    ties = world.rooms[club.id].bonds_of(player.id)
    return GrowthPlan(
        player_view(world, player),
        player.focus,
        focus.usual_focus(player) if world.delegated(club, Area.TRAINING) else None,
        player.load,
        next((bond.first for bond in ties if bond.tie is Tie.MENTOR and bond.second == player.id), None),
        tuple(
            one.id for one in world.squads[club.id] if not refusal_of(partial(bonds.check_mentor, world, player, one))
        ),
        playing,
        played if playing else benched,
        played,
        benched,
        1 - (1 - rules.loads[player.load].injury) ** world.state.weeks,
        tuple(
            0
            if role is player.role and role is not focus.new_role(player)
            else MONTH * focus.months_to_retrain(rules, player, role)
            for role in Role
        ),
        tuple((name(), share - 1) for name, share in zip(_HELPS, pace, strict=False) if round(share - 1, 2)),
    )
