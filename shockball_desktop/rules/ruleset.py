"""Every balance number and every list of names, in one value that a career or a match is handed."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.domain.tactics import Boost, Role, Style
from shockball_desktop.rules.section import Section
from shockball_desktop.rules.sections import calling as calling_rules
from shockball_desktop.rules.sections import career, galaxy, players
from shockball_desktop.rules.sections import match as match_rules
from shockball_desktop.rules.sections import rigs as rigs_rules
from shockball_desktop.rules.sections.names import NameRules
from shockball_desktop.rules.sections.stars import Recipe
from shockball_desktop.text.translate import tr


class Ruleset(Section, frozen=True):
    league: career.LeagueRules
    contracts: career.ContractRules
    news: career.NewsRules
    start: career.StartRules
    youth: career.YouthRules
    market: career.MarketRules
    income: career.IncomeRules
    gate: career.GateRules
    facilities: Mapping[Facility, career.FacilityRules]
    buildings: career.BuildingRules
    debt: career.DebtRules
    board: career.BoardRules
    deals: career.DealRules
    ai: career.AiRules
    fame: career.FameRules
    prospects: players.ProspectRules
    builds: Mapping[Role, players.BuildRules]
    development: players.DevelopmentRules
    morale: players.MoraleRules
    training: players.TrainingRules
    regimens: Mapping[str, players.RegimenRules]
    match: match_rules.MatchRules
    roll: match_rules.RollRules
    perception: match_rules.PerceptionRules
    energy: match_rules.EnergyRules
    modifiers: match_rules.ModifierRules
    incidents: match_rules.IncidentRules
    bots: match_rules.BotRules
    surges: Mapping[str, match_rules.SurgeRules]
    styles: Mapping[Style, match_rules.StyleRules]
    boosts: Mapping[Boost, match_rules.BoostRules]
    formations: Mapping[str, match_rules.FormationRules]
    odds: match_rules.OddsRules
    marks: match_rules.MarkRules
    difficulty: Mapping[str, match_rules.DifficultyRules]
    calling: calling_rules.CallingRules
    predictability: calling_rules.PredictabilityRules
    plays: Mapping[str, calling_rules.PlayRules]
    caller: calling_rules.CallerRules
    breaks: calling_rules.BreakRules
    clocks: Mapping[str, Mapping[str, Any]]
    planets: galaxy.PlanetRules
    origins: galaxy.OriginRules
    staff: galaxy.StaffRules
    settling: galaxy.SettlingRules
    touring: galaxy.TouringRules
    discord: galaxy.DiscordRules
    coaches: galaxy.CoachRules
    agents: galaxy.AgentRules
    research: galaxy.ResearchRules
    core: galaxy.CoreRules
    planners: galaxy.PlannerRules
    rigs: rigs_rules.RigRules
    modules: Mapping[str, rigs_rules.ModuleRules]
    ready_rigs: Mapping[str, Mapping[str, int]]
    stars: Recipe
    names: NameRules

    @cached_property
    def ready_designs(self) -> Mapping[str, Design]:
        return {
            name: Design(name, tuple(counts.get(module, 0) for module in MODULES))
            for name, counts in self.ready_rigs.items()
        }

    def difficulty_named(self, name: str) -> str:
        """Its key in `difficulty`, however it was typed."""
        key = name.strip().lower()
        if key not in self.difficulty:
            raise Refusal(
                tr("There is no difficulty called {name}.", name=quoted(name)), suggest(name, self.difficulty)
            )
        return key
