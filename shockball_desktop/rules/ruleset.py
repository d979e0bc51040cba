"""Every balance number and every list of names, in one value that a career or a match is handed."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.life import AgentKind, Luxury, Pastime
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.ranges import Share
from shockball_desktop.domain.realms import Development, Gift
from shockball_desktop.domain.rigs import ATTACKS, DEFENCES, MODULES, Design, Knack
from shockball_desktop.domain.tactics import Boost, Role, Style
from shockball_desktop.domain.training import Load
from shockball_desktop.rules.fields import (
    Word,
    every,
    length,
    rule,
)
from shockball_desktop.rules.section import Conflict, Section, frozen
from shockball_desktop.rules.sections import boards, finance, galaxy, people, players
from shockball_desktop.rules.sections import life as life_rules
from shockball_desktop.rules.sections import match as match_rules
from shockball_desktop.rules.sections import plays as play_rules
from shockball_desktop.rules.sections import realms as realm_rules
from shockball_desktop.rules.sections.ai import AiRules, PlannerRules
from shockball_desktop.rules.sections.backroom import AgentRules, CoachRules, PostRules, ResearchRules, StaffRules
from shockball_desktop.rules.sections.calling import (
    CallerRules,
    CallingRules,
    PredictabilityRules,
)
from shockball_desktop.rules.sections.clocks import CLOCKS, BreakRules, ClockName, ClockPreset
from shockball_desktop.rules.sections.council import CouncilRules, LawRules
from shockball_desktop.rules.sections.league import FameRules, LeagueRules, NewsRules, StartRules
from shockball_desktop.rules.sections.market import (
    AppealRules,
    ContractRules,
    DealRules,
    MarketRules,
    RenewalRules,
    ScoutingRules,
)
from shockball_desktop.rules.sections.names import NameRules
from shockball_desktop.rules.sections.rigs import ModuleCount, ModuleName, ModuleRules, RigRules
from shockball_desktop.rules.sections.stars import Recipe
from shockball_desktop.rules.sections.traits import CharacterRules, SpeciesName, SpeciesRules, TraitRules
from shockball_desktop.text.translate import tr


class Ruleset(Section, frozen=True):
    """The rules of Galactic Shockball. Money is in credits, and a share or a chance of 0.25 means a quarter."""

    league: LeagueRules
    contracts: ContractRules
    news: NewsRules
    start: StartRules
    youth: players.YouthRules
    market: MarketRules
    income: finance.IncomeRules
    gate: finance.GateRules
    facilities: Annotated[
        Mapping[Facility, finance.FacilityRules], every(Facility), rule("What each kind of building costs.")
    ]
    buildings: finance.BuildingRules
    debt: finance.DebtRules
    board: boards.BoardRules
    conduct: boards.ConductRules
    fans: boards.FanRules
    rivalries: boards.RivalryRules
    managers: boards.ManagerRules
    club_types: Annotated[Mapping[ClubType, boards.ClubTypeRules], every(ClubType), rule("How clubs differ.")]
    appeal: AppealRules
    renewals: RenewalRules
    deals: DealRules
    scouting: ScoutingRules
    posts: PostRules
    life: life_rules.LifeRules
    standing: life_rules.StandingRules
    pastimes: Annotated[
        Mapping[Pastime, life_rules.PastimeRules], every(Pastime), rule("What you can do with a week, as a player.")
    ]
    parts: Annotated[Mapping[Role, life_rules.PartRules], every(Role), rule("What is asked of you in each role.")]
    earned_traits: Annotated[
        Mapping[Word, life_rules.EarnedTraitRules], length(0, 30), rule("The traits that you can earn by how you play.")
    ]
    own_market: life_rules.OwnMarketRules
    own_agents: Annotated[
        Mapping[AgentKind, life_rules.OwnAgentRules],
        every(AgentKind),
        rule("The agents whom you can hire as a player."),
    ]
    luxuries: Annotated[Mapping[Luxury, life_rules.LuxuryRules], every(Luxury), rule("What you can buy as a player.")]
    founding: life_rules.FoundingRules
    backers: Annotated[Mapping[Backer, life_rules.BackerRules], every(Backer), rule("Who can back a new club.")]
    ai: AiRules
    fame: FameRules
    prospects: players.ProspectRules
    builds: Annotated[Mapping[Role, players.BuildRules], every(Role), rule("The skills of a new player of each role.")]
    development: players.DevelopmentRules
    traits: Annotated[Mapping[Word, TraitRules], length(0, 200), rule("The traits that a player can have.")]
    species: Annotated[Mapping[SpeciesName, SpeciesRules], every(SPECIES), rule("How the species differ.")]
    character: CharacterRules
    morale: people.MoraleRules
    bonds: people.BondRules
    promises: people.PromiseRules
    injuries: people.InjuryRules
    dilemmas: people.DilemmaRules
    training: players.TrainingRules
    focus: players.FocusRules
    loads: Annotated[Mapping[Load, players.LoadRules], every(Load), rule("How hard a player can be worked.")]
    regimens: Annotated[
        Mapping[players.RegimenName, players.RegimenRules],
        every(players.REGIMENS),
        rule("What one day of each training regimen does to a player."),
    ]
    match: match_rules.MatchRules
    roll: match_rules.RollRules
    perception: match_rules.PerceptionRules
    energy: match_rules.EnergyRules
    modifiers: match_rules.ModifierRules
    incidents: match_rules.IncidentRules
    bots: match_rules.BotRules
    surges: Annotated[
        Mapping[match_rules.SurgeName, match_rules.SurgeRules],
        every(match_rules.SURGES),
        rule("The shock surges, which make one side stronger for a while."),
    ]
    styles: Annotated[Mapping[Style, match_rules.StyleRules], every(Style), rule("What each style of play does.")]
    boosts: Annotated[
        Mapping[Boost, match_rules.BoostRules], every(Boost), rule("What each setting of the boost does.")
    ]
    formations: Annotated[
        Mapping[match_rules.FormationName, match_rules.FormationRules],
        every(match_rules.FORMATIONS),
        rule("What each formation is good and bad at."),
    ]
    odds: match_rules.OddsRules
    marks: Annotated[Mapping[Role, match_rules.MarkRules], every(Role), rule("How a player in each role is marked.")]
    difficulty: Annotated[
        Mapping[match_rules.DifficultyName, match_rules.DifficultyRules],
        every(match_rules.DIFFICULTIES),
        rule("The help that the computer gets at each level of difficulty."),
    ]
    calling: CallingRules
    predictability: PredictabilityRules
    plays: Annotated[
        Mapping[play_rules.PlayName, play_rules.PlayRules],
        every(play_rules.PLAYS),
        rule("The passes, runs and the shot."),
    ]
    finishes: Annotated[
        Mapping[play_rules.FinishName, play_rules.FinishRules],
        every(play_rules.FINISHES),
        rule("The ways in which you can shoot, as a player."),
    ]
    lanes: play_rules.LaneRules
    places: Annotated[Mapping[Role, play_rules.PlaceRules], every(Role), rule("The part that each role plays.")]
    shots: play_rules.ShotRules
    fast_break: play_rules.FastBreakRules
    instructions: play_rules.InstructionRules
    duties: Annotated[Mapping[Duty, play_rules.DutyRules], every(Duty), rule("What each player can be told to do.")]
    planning: play_rules.PlanningRules
    caller: CallerRules
    breaks: BreakRules
    clocks: Annotated[
        Mapping[ClockName, ClockPreset], every(CLOCKS), rule("The clocks that a coach can choose to play against.")
    ]
    planets: galaxy.PlanetRules
    origins: galaxy.OriginRules
    staff: StaffRules
    settling: galaxy.SettlingRules
    touring: galaxy.TouringRules
    discord: galaxy.DiscordRules
    coaches: CoachRules
    agents: AgentRules
    research: ResearchRules
    core: galaxy.CoreRules
    envoys: galaxy.EnvoyRules
    realms: realm_rules.RealmRules
    gifts: Annotated[Mapping[Gift, realm_rules.GiftRules], every(Gift), rule("What a world can be good for.")]
    developments: Annotated[
        Mapping[Development, realm_rules.ColonyBuildingRules],
        every(Development),
        rule("What can be built on a colony."),
    ]
    regions: Annotated[
        Mapping[realm_rules.RegionName, realm_rules.PerkTable],
        every(realm_rules.REGIONS),
        rule("The perks of the club that leads each region."),
    ]
    wonders: Annotated[
        Mapping[Word, realm_rules.WonderRules], length(0, 50), rule("The rare worlds that can be found.")
    ]
    rumours: realm_rules.RumourRules
    diplomacy: realm_rules.DiplomacyRules
    council: CouncilRules
    laws: LawRules
    planners: PlannerRules
    rigs: RigRules
    rig_use: Annotated[
        Mapping[Role, Annotated[Mapping[Knack, Share], every(Knack)]],
        every(Role),
        rule("The share of each role's effect on a usual match that comes from each knack. Rigs are judged by it."),
    ]
    modules: Annotated[Mapping[ModuleName, ModuleRules], every(MODULES), rule("The modules that a rig is made of.")]
    ready_rigs: Annotated[
        Mapping[Word, Mapping[ModuleName, ModuleCount]],
        length(1, 30),
        rule("The ready-made rigs, and how many of each module they hold."),
    ]
    stars: Recipe
    names: NameRules

    @cached_property
    def ready_designs(self) -> Mapping[str, Design]:
        return frozen(
            {
                name: Design(name, tuple(counts.get(module, 0) for module in MODULES))
                for name, counts in self.ready_rigs.items()
            }
        )

    @cached_property
    def species_pool(self) -> tuple[str, ...]:
        """Each as many times as its share, for a new person's to be drawn from."""
        return tuple(key for key in SPECIES for _ in range(self.species[key].share))

    def difficulty_named(self, name: str) -> str:
        """Its key in `difficulty`, however it was typed."""
        key = name.strip().lower()
        if key not in self.difficulty:
            raise Refusal(
                tr("There is no difficulty called {name}.", name=quoted(name)), suggest(name, self.difficulty)
            )
        return key

    def conflicts(self) -> Iterator[Conflict]:
        if self.income.prizes + self.planets.home_share > 1:
            yield Conflict("income.prizes", tr("With planets.home_share it must add up to 1 or less."))
        if not any(one.share for one in self.species.values()):
            yield Conflict("species", tr("At least one species needs a share above 0."))
        for role, build in self.builds.items():
            if build.role is not role:
                yield Conflict(f"builds.{role}.shape", tr("A player of this shape would be best in another role."))
        for name, play in self.plays.items():
            if (name == "shot") != (play.move == "shot"):
                yield Conflict(f"plays.{name}.move", tr("The play called shot must be a shot, and no other can be."))
        for name, module in self.modules.items():
            if name not in DEFENCES and (module.strong or module.weak):
                yield Conflict(f"modules.{name}", tr("Only a defence can be strong or weak against an attack."))
        for name, counts in self.ready_rigs.items():
            yield from self._rig_conflicts(f"ready_rigs.{name}", counts)

    def _rig_conflicts(self, key: str, counts: Mapping[str, int]) -> Iterator[Conflict]:
        space = add_up(count * self.modules[module].space for module, count in counts.items())
        energy = add_up(count * self.modules[module].energy for module, count in counts.items())
        if space > self.rigs.space:
            yield Conflict(
                key, tr("That needs {used} space, and a rig has {limit}.", used=space, limit=self.rigs.space)
            )
        if energy > self.rigs.energy:
            yield Conflict(
                key, tr("That needs {used} energy, and a rig has {limit}.", used=energy, limit=self.rigs.energy)
            )
        if not any(counts.get(module) for module in (*ATTACKS, *DEFENCES)):
            yield Conflict(key, tr("A ready-made rig needs at least one attack or defence."))
