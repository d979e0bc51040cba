"""The coming week of training."""

from dataclasses import dataclass

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.queries.preview import energy_at_next_match
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.queries.views import PlayerView, in_role_order, player_view
from shockball_desktop.career.ai.trainer import usual_week
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players.drills import drills_of
from shockball_desktop.career.players.training import forecast
from shockball_desktop.career.world import World
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.training import Regimen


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
    overall_change: float
    """These two are over the next seven days."""
    match_energy: float | None
    """At the next kickoff."""


@dataclass(frozen=True, slots=True)
class RegimenEffect:
    """Of one day."""

    skills: tuple[float, ...]
    energy: float
    morale: float
    leadership: float


class TrainingQueries(Subject):
    def weeks(self) -> tuple[TrainingWeek, ...]:
        """For each player whom the user can train."""
        world, club = self._world, self._own_club
        players = in_role_order(world.squads[club.id]) if club else [world.me] if world.me else []
        return tuple(_week(world, player) for player in players)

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
        after.overall - player.overall,
        energy_at_next_match(world, player),
    )
