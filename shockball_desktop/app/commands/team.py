"""The lineup, the strategy and training."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from os import PathLike

from shockball_desktop.app import arguments
from shockball_desktop.app.checked import as_a
from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.files.strategy_files import find_strategy
from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.career.competitions import matchday
from shockball_desktop.career.competitions import plans as match_plans
from shockball_desktop.career.mods.strategies import strategies_of
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.players import training
from shockball_desktop.career.players.focus import set_focus
from shockball_desktop.career.squad import bonds
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.domain.training import Load
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import tr


class TeamCommands(CommandGroup):
    def pick_team(self, lineup: Sequence[int | None], tactics: Tactics | Mapping[str, object] | None = None) -> None:
        """Picking by hand takes match day back from its assistant. Without `tactics`, they stay as they are shown."""
        chosen = None if tactics is None else as_a(Tactics, "tactics", tactics)
        with self._command() as world:
            club = self._club()
            club.tactics = chosen or team_sheet(world, club)[1]
            match_plans.plan_match(world, club, None)
            matchday.set_lineup(world, club, tuple(player or None for player in lineup))
            world.manager.assistants = [area for area in world.manager.assistants if area != Area.MATCH_DAY]

    def plan_match(self, tactics: Tactics | Mapping[str, object] | None) -> None:
        """Tactics for the next match only, for which the assistant picks the players. None leaves it all to him.

        What a dict leaves out stays as it is shown.
        """
        if isinstance(tactics, Mapping):
            tactics = {**asdict(team_sheet(self._session.world, self._club())[1]), **tactics}
        chosen = None if tactics is None else as_a(Tactics, "tactics", tactics)
        with self._command() as world:
            match_plans.plan_match(world, self._club(), chosen)
            world.manager.assistants = sorted({*world.manager.assistants, Area.MATCH_DAY.value})

    def instruct_player(self, player: int, duty: Duty | str) -> None:
        with self._command() as world:
            match_plans.instruct(world, self._club(), self._player(player), as_a(Duty, "duty", duty))

    def name_captain(self, player: int | None) -> None:
        """With None, or when he is not one of the eight, the best leader among them is captain."""
        with self._command() as world:
            match_plans.name_captain(world, self._club(), None if player is None else self._player(player))

    def adopt_strategy(self, strategy: Strategy | str | PathLike[str]) -> None:
        """By its sid or its path. The match-day assistant will follow it, and so will other clubs with its sid."""
        if not isinstance(strategy, Strategy):
            name = str(arguments.path(strategy))
            own = {one.sid: one for one in strategies_of(self._session.world.mods)}
            strategy = own.get(name) or find_strategy(name)
        with self._command() as world:
            world.keep_strategy(strategy)
            self._club().strategy = strategy.sid
            match_plans.plan_match(world, self._club(), None)
            world.manager.assistants = sorted({*world.manager.assistants, Area.MATCH_DAY.value})

    def plan_training(self, plans: Mapping[int, str | None]) -> None:
        with self._command() as world:
            for player, plan in zip(map(partial(self._trainee, world), plans), plans.values(), strict=True):
                training.set_plan(player, plan)

    def set_focus(self, player: int, focus: str | None) -> None:
        """A skill to work on, or a role to retrain for. None leaves it to the training assistant."""
        with self._command() as world:
            set_focus(self._trainee(world, player), focus and focus.lower())

    def set_load(self, player: int, load: Load) -> None:
        with self._command() as world:
            self._trainee(world, player).load = load

    def set_mentor(self, player: int, mentor: int | None) -> None:
        with self._command() as world:
            self._club()
            bonds.set_mentor(
                world, self._trainee(world, player), None if mentor is None else self._trainee(world, mentor)
            )

    def _trainee(self, world: World, player: int) -> Player:
        found = self._player(player)
        if found is not world.me and found.club != self._club().id:
            raise Refusal(tr("{player} is not one of your players.", player=found.name))
        return found
