"""The long view of a career as a player: his rival, the traits that he is earning, and his farewell."""

from dataclasses import dataclass

from shockball_desktop.app.queries.competitions.views import AwardView, award_view
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.career.life import matches, rival, standing
from shockball_desktop.domain.life import Deed
from shockball_desktop.rules.traits import trait_effects, trait_name


@dataclass(frozen=True, slots=True)
class Contender:
    player: int
    division: int | None
    games: int
    goals: int
    mark: float
    """These three are for this season."""
    seasons_won: int


@dataclass(frozen=True, slots=True)
class RivalView:
    you: Contender
    him: Contender
    meets_next: bool
    """Whether his club is the next opponent."""


@dataclass(frozen=True, slots=True)
class TraitProgress:
    name: str
    effects: str
    needs: str
    progress: int
    target: int


@dataclass(frozen=True, slots=True)
class Stay:
    club: int
    first_season: int
    last_season: int
    games: int
    goals: int


@dataclass(frozen=True, slots=True)
class Farewell:
    stays: tuple[Stay, ...]
    assists: int
    mark: float
    best_overall: int
    trophies: int
    awards: int
    hall_of_fame: bool
    rival: int | None
    rival_seasons: tuple[int, ...]
    """Those in which he did better than his rival, and worse."""
    reputation: int


@dataclass(frozen=True, slots=True)
class OwnSeason:
    games: int
    goals: int
    mark: float
    assists: int
    first_overall: int
    awards: tuple[AwardView, ...]


class StoryQueries(Subject):
    def season(self) -> OwnSeason:
        """This one, so far."""
        world, archive, season = self._world, self._archive, self._world.state.season
        me = standing.playing(world)
        awards = tuple(award_view(one) for one in archive.awards(me.id) if one.season == season)
        return OwnSeason(
            *rival.season_of(world, me),
            world.life.season_deeds.get(Deed.ASSISTS, 0),
            int(world.life.first_overall),
            awards,
        )

    def rival(self) -> RivalView | None:
        """Until one of them retires."""
        world = self._world
        if not (world.as_player and (me := world.me) and (him := rival.rival_of(world))):
            return None
        you, other = (
            Contender(one.id, world.clubs[one.club].division if one.club else None, *rival.season_of(world, one), won)
            for one, won in zip((me, him), world.life.rival_seasons, strict=True)
        )
        coming = world.next_fixture(me.club)
        return RivalView(you, other, bool(coming and coming.opponent(me.club or 0) == him.club))

    def traits(self) -> tuple[TraitProgress, ...]:
        """Those that he could still earn, the nearest first."""
        world, found = self._world, []
        standing.playing(world)
        for key in matches.earnable(world):
            rules, about = (
                world.rules.earned_traits[key],
                (trait_name(world.rules, key), trait_effects(world.rules, key)),
            )
            found.append(
                TraitProgress(*about, rules.deed.counted(rules.needs), world.life.deeds.get(rules.deed, 0), rules.needs)
            )
        return tuple(sorted(found, key=lambda one: -one.progress / one.target))

    def farewell(self) -> Farewell | None:
        """From his retirement until he takes charge of a club."""
        world, archive = self._world, self._archive
        if world.me or not world.as_player:
            return None
        me = self._session.player(world.manager.player)
        tallies, stays = sorted(archive.seasons_of(me.id), key=lambda one: one.season), []
        for club in dict.fromkeys(one.club for one in tallies):
            there = [one for one in tallies if one.club == club]
            stays.append(
                Stay(
                    club,
                    there[0].season,
                    there[-1].season,
                    sum(one.games for one in there),
                    sum(one.goals for one in there),
                )
            )
        played_for = {(one.season, one.club, one.competition) for one in tallies}
        return Farewell(
            tuple(stays),
            sum(one.assists for one in tallies),
            sum(one.marks for one in tallies) / max(1, sum(one.games for one in tallies)),
            int(max((one.overall for one in archive.progress(me.id)), default=me.overall)),
            sum((one.season, one.club, one.competition) in played_for for one in archive.honours()),
            len(archive.awards(me.id)),
            me.fame >= world.rules.fame.hall,
            world.life.rival,
            tuple(world.life.rival_seasons),
            round(world.manager.reputation),
        )
