"""The user's rigs and research, and what his agent has learned of the next opponent's."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.backroom import briefing, workshop
from shockball_desktop.career.finance import benefits
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.ranges import TOP_LEVEL
from shockball_desktop.domain.rigs import BARE, MODULES, Design
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.rigs import best_against, build, check_limits, energy_used, space_used
from shockball_desktop.match.setup import Team


@dataclass(frozen=True, slots=True)
class ModuleView:
    name: str
    level: int
    cost: int | None
    """Of the next level, if there is one."""
    days: int | None
    """Until its research is done, if that is under way."""
    worn: bool
    """Whether any of the club's usual rigs has it."""
    cannot_research: str
    win_chance: float
    """What its next level would add to the chance in a match, in the usual rigs."""


@dataclass(frozen=True, slots=True)
class WorkshopView:
    worn: tuple[Design, ...]
    """In the order of `Role`."""
    ready_made: tuple[Design, ...]
    own: tuple[Design, ...]
    modules: tuple[ModuleView, ...]
    """In the order of a design's counts."""
    delegated: bool
    """Whether the assistant counters reported rigs."""
    cannot_delegate: str


@dataclass(frozen=True, slots=True)
class RigReport:
    club: int
    theirs: tuple[str, ...]
    """The names of their rigs, in the order of `Role`."""
    ours: tuple[str, ...]
    """By place in the formation."""
    points: float
    """The user's lead, in skill points for every player."""
    counter: Design
    """The best against them, of the ready-made rigs and his own."""


@dataclass(frozen=True, slots=True)
class RigMatchup:
    against: str
    points: float


@dataclass(frozen=True, slots=True)
class DesignReport:
    """Its leads are in skill points for every player, with the user's research."""

    space: int
    energy: int
    against_opponent: float | None
    """If there is a report on the next one."""
    against_no_rig: float
    against_ready_made: tuple[RigMatchup, ...]
    cannot_keep: str
    cannot_delete: str


class RigQueries(Subject):
    def workshop(self) -> WorkshopView:
        world, club = self._world, self._session.own_club()
        return WorkshopView(
            tuple(world.backrooms[club.id].rigs),
            tuple(world.rules.ready_designs.values()),
            tuple(world.manager.designs),
            tuple(self._module(club, index) for index in range(len(MODULES))),
            not workshop.by_hand(world, club),
            refusal_of(lambda: workshop.check_assisted(world, club)),
        )

    def next_opponent(self) -> int | None:
        fixture = self._world.next_fixture(club := self._session.own_club().id)
        return fixture.opponent(club) if fixture else None

    def report(self) -> RigReport | None:
        """On the next opponent, if the agent has one."""
        world, club = self._world, self._session.own_club()
        if not ((team := self._reported(club)) and (rival := self.next_opponent())):
            return None
        wardrobe = dict(zip(Role, workshop.worn_against(world, club, rival), strict=True))
        ours = [wardrobe[role] for role in team_sheet(world, club)[1].formation.roles]
        designs = [*world.rules.ready_designs.values(), *world.manager.designs]
        return RigReport(
            rival,
            tuple(rig.name for rig in team.rigs),
            tuple(rig.name for rig in ours),
            fmean(workshop.points(world.rules, rig, team.rigs) for rig in ours),
            best_against(world.rules, designs, tuple(world.backrooms[club.id].levels), team.rigs),
        )

    def try_out(self, design: Design | Mapping[str, object]) -> DesignReport:
        """It need not be within the limits."""
        world, rules, club = self._world, self._world.rules, self._session.own_club()
        tried, levels = as_a(Design, "design", design), tuple(world.backrooms[club.id].levels)
        if len(tried.counts) != len(MODULES) or min(tried.counts) < 0:
            check_limits(rules, tried)
        rig, team = build(rules, tried, levels), self._reported(club)
        return DesignReport(
            space_used(rules, tried),
            energy_used(rules, tried),
            workshop.points(rules, rig, team.rigs) if team else None,
            workshop.points(rules, rig, BARE),
            tuple(
                RigMatchup(name, workshop.points(rules, rig, (build(rules, ready, levels),)))
                for name, ready in rules.ready_designs.items()
            ),
            refusal_of(lambda: workshop.check_design(world, tried)),
            refusal_of(lambda: workshop.check_own_design(world, tried.name)),
        )

    def _reported(self, club: Club) -> Team | None:
        fixture = self._world.next_fixture(club.id)
        return briefing.report_on(self._world, fixture) if fixture else None

    def _module(self, club: Club, index: int) -> ModuleView:
        world, backroom, name = self._world, self._world.backrooms[club.id], MODULES[index]
        level = backroom.levels[index]
        return ModuleView(
            name,
            level,
            workshop.research_cost(world, club, name) if level < TOP_LEVEL else None,
            backroom.project_day - world.state.day if backroom.project == name else None,
            any(design.counts[index] for design in backroom.rigs),
            refusal_of(lambda: workshop.check_research(world, club, name)),
            benefits.of_research(world, club, name).win_chance,
        )
