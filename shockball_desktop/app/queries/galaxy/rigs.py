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
from shockball_desktop.domain.rigs import BARE, MODULES, Design, Rig, Wardrobe
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.rigs import best_against, build, check_limits, energy_used, knacks, lead, space_used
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
    science: float
    """The levels that the club's science adds to every module."""
    research_days: int


@dataclass(frozen=True, slots=True)
class RigReport:
    club: int
    theirs: tuple[str, ...]
    """The names of their rigs, in the order of `Role`."""
    ours: tuple[str, ...]
    """By place in the formation."""
    points: float
    """The user's lead, in skill points for every player."""
    counters: tuple[Design, ...]
    """The best against them for each role, of the ready-made rigs, those that he wears and his own."""


@dataclass(frozen=True, slots=True)
class RigMatchup:
    against: str
    points: float


@dataclass(frozen=True, slots=True)
class DesignReport:
    """Its leads are in skill points for each player of one role, with the user's research."""

    space: int
    energy: int
    against_opponent: float | None
    """If there is a report on the next one."""
    against_no_rig: float
    against_ready_made: tuple[RigMatchup, ...]
    cannot_keep: str
    cannot_delete: str
    knacks: tuple[float, ...]
    """The share of strength that it adds to each part of the play, in the order of `Knack`."""
    over_worn: tuple[float, ...]
    """For each role, how far it is ahead of the rig that the role wears, against the division's rigs."""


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
            workshop.levels_from_science(world, club.id),
            workshop.research_days(world, club),
        )

    def next_opponent(self) -> int | None:
        fixture = self._world.next_fixture(club := self._session.own_club().id)
        return fixture.opponent(club) if fixture else None

    def report(self) -> RigReport | None:
        """On the next opponent, if the agent has one."""
        world, club = self._world, self._session.own_club()
        if not ((team := self._reported(club)) and (rival := self.next_opponent())):
            return None
        rules, wardrobe = world.rules, dict(zip(Role, workshop.worn_against(world, club, rival), strict=True))
        roles = team_sheet(world, club)[1].formation.roles
        designs = [*rules.ready_designs.values(), *world.backrooms[club.id].rigs, *world.manager.designs]
        return RigReport(
            rival,
            tuple(rig.name for rig in team.rigs),
            tuple(wardrobe[role].name for role in roles),
            workshop.points(rules, fmean(lead(rules, wardrobe[role], role, team.rigs) for role in roles)),
            tuple(best_against(rules, designs, workshop.levels_of(world, club.id), team.rigs)),
        )

    def try_out(self, design: Design | Mapping[str, object], role: Role = Role.WING) -> DesignReport:
        """It need not be within the limits."""
        world, rules, club = self._world, self._world.rules, self._session.own_club()
        tried, levels = as_a(Design, "design", design), workshop.levels_of(world, club.id)
        if len(tried.counts) != len(MODULES) or min(tried.counts) < 0:
            check_limits(rules, tried)
        rig, team = build(rules, tried, levels), self._reported(club)
        others = [workshop.wardrobe(world, one.id) for one in world.division(club.division) if one is not club]

        def against(theirs: Wardrobe, worn: Rig = rig, wearer: Role = role) -> float:
            return workshop.points(rules, lead(rules, worn, wearer, theirs))

        return DesignReport(
            space_used(rules, tried),
            energy_used(rules, tried),
            against(team.rigs) if team else None,
            against(BARE),
            tuple(
                RigMatchup(name, against((build(rules, ready, levels),) * len(Role)))
                for name, ready in rules.ready_designs.items()
            ),
            refusal_of(lambda: workshop.check_design(world, tried)),
            refusal_of(lambda: workshop.check_own_design(world, tried.name)),
            knacks(rules, rig),
            tuple(
                fmean(against(theirs, rig, wearer) - against(theirs, worn, wearer) for theirs in others)
                for wearer, worn in zip(Role, workshop.wardrobe(world, club.id), strict=True)
            ),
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
