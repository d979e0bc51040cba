"""The machines at the centre of the galaxy: the voyage to them, their envoys, and the career that beat them."""

from collections import Counter
from dataclasses import dataclass
from math import prod

from shockball_desktop.app.matches.stored import unpacked
from shockball_desktop.app.queries.galaxy.views import FriendlyView, friendly_view
from shockball_desktop.app.queries.people.views import all_spells
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.career.competitions.state import CUP, Tally
from shockball_desktop.career.galaxy import core, envoys, machines
from shockball_desktop.career.news.kinds.machines import last_words
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.realms import VOYAGE, Foe
from shockball_desktop.domain.tactics import Formation
from shockball_desktop.match.events import HOME
from shockball_desktop.match.forecast.outlook import chances_of

CORE_COLOURS = machines.BADGE[:2]
_HEROES = 5


@dataclass(frozen=True, slots=True)
class Stage:
    foe: Foe
    formation: Formation
    skill: float
    chance: float | None
    """These two are against the user's club as it is today, if he has one."""
    beaten: bool
    """On the voyage that he is making."""


@dataclass(frozen=True, slots=True)
class CoreChallenge:
    chance: float | None
    """That the user's club would win every match that is left."""
    refusal: str
    stages: tuple[Stage, ...]
    insight: int
    cannot_study: str


@dataclass(frozen=True, slots=True)
class EnvoyVisit:
    days: int
    stake: int | None
    prize: int
    chance: float


@dataclass(frozen=True, slots=True)
class SeasonBack:
    season: int
    club: int
    division: int
    position: int
    rank: int
    """In the whole league."""
    won_cup: bool


@dataclass(frozen=True, slots=True)
class Ending:
    """A look back from the user's first win over the Core."""

    match: FriendlyView
    last_words: str
    """The Core's."""
    attempts: int
    """His voyages, with the last."""
    seasons: tuple[SeasonBack, ...]
    squad: tuple[int, ...]
    """Those who played in the match."""
    heroes: tuple[tuple[int, int, int], ...]
    """The players who did most for him, each with his matches and his goals."""


class CoreQueries(Subject):
    def challenge(self) -> CoreChallenge:
        world, club = self._world, self._own_club
        refusal = refusal_of(lambda: core.check(world, self._session.own_club()))
        last = next(iter(self._archive.core_challenges()), None)
        done = bool(
            last
            and last.won
            and last.foe is Foe.CORE
            and last.season == world.state.season
            and world.is_ours(last.club)
        )
        stages = tuple(
            Stage(
                foe,
                machines.FORMATIONS[foe],
                machines.skill_against(world, club, foe) if club else machines.usual_skill(world.rules, foe),
                chances_of(machines.set_up(world, club, foe)).home if club else None,
                done or (not refusal and number < world.campaign.stage),
            )
            for number, foe in enumerate(VOYAGE)
        )
        chance = prod(one.chance or 0.0 for one in stages if done or not one.beaten) if club else None
        barred = refusal_of(lambda: machines.check_study(world, self._session.own_club()))
        return CoreChallenge(chance, refusal, stages, world.realms[club.id].insight if club else 0, barred)

    def challengers(self) -> tuple[FriendlyView, ...]:
        """Every match against the machines, the latest first."""
        return tuple(map(friendly_view, self._archive.core_challenges()))

    def visit(self) -> EnvoyVisit | None:
        """The envoys', if they are on their way to the user's club."""
        world, club = self._world, self._own_club
        if not (club and (visit := envoys.visit_to(world, club.id))):
            return None
        stake, chance = envoys.at_stake(world, visit), chances_of(machines.set_up(world, club, Foe.ENVOYS)).home
        return EnvoyVisit(visit.day - world.state.day, stake.id if stake else None, envoys.prize(world, club), chance)

    def ending(self) -> Ending | None:
        """None until the user has beaten the Core."""
        if not self._world.record.counts.get(Feat.CORE_WINS):
            return None
        spells = [
            (season, spell.club)
            for spell in all_spells(self._session, manager=None)
            for season in range(spell.from_season, (spell.to_season or self._world.state.season) + 1)
        ]
        his = [
            one
            for one in self._archive.core_challenges()[::-1]
            if (one.season, one.club) in spells and one.foe in VOYAGE
        ]
        if (won := next((one for one in his if one.won and one.foe is Foe.CORE), None)) is None:
            return None
        managed = {season: club for season, club in spells if season < won.season} | {won.season: won.club}
        return Ending(
            friendly_view(won),
            last_words(self._session.club(won.club).name),
            len({one.season for one in his if one.season <= won.season}),
            self._seasons(managed),
            tuple(one.id for one in unpacked(won.record).sheets[HOME].roster if one.minutes and one.id > 0),
            self._heroes(managed),
        )

    def _seasons(self, managed: dict[int, int]) -> tuple[SeasonBack, ...]:
        size = self._world.state.clubs_per_division
        cups = {(one.season, one.club) for one in self._archive.honours() if one.competition == CUP}
        lines = [
            line
            for club in set(managed.values())
            for line in self._archive.finishes(club)
            if managed.get(line.season) == club
        ]
        return tuple(
            view_of(
                SeasonBack,
                line,
                rank=(line.division - 1) * size + line.position,
                won_cup=(line.season, line.club) in cups,
            )
            for line in sorted(lines, key=lambda line: line.season)
        )

    def _heroes(self, managed: dict[int, int]) -> tuple[tuple[int, int, int], ...]:
        games, goals = Counter[int](), Counter[int]()
        for season, club in managed.items():
            for tally in self._archive.rows(Tally, season=season, club=club):
                games[tally.player] += tally.games
                goals[tally.player] += tally.goals
        return tuple((player, games[player], goals[player]) for player, _ in (games + goals).most_common(_HEROES))
