"""The tokens that a dilemma's conditions can use. Each is worked out only if a condition asks for it."""

import re
from collections.abc import Callable
from functools import cached_property, partial
from math import hypot

from shockball_desktop.career.competitions import league
from shockball_desktop.career.competitions.state import CUP, LEAGUE, Fixture
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import diplomacy, holdings, perks
from shockball_desktop.career.life import standing
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.bosses import boss_of, owns, rival_at
from shockball_desktop.career.people.club_state import Boardroom, Manner
from shockball_desktop.career.squad.character import captain_of, from_home
from shockball_desktop.career.squad.state import Bond, Tie
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.club_type import ClubType
from shockball_desktop.domain.contract import Status
from shockball_desktop.domain.life import AgentKind, Gauge, Luxury
from shockball_desktop.domain.names import SPECIES
from shockball_desktop.domain.player import LEAVE, Player
from shockball_desktop.domain.realms import Development, Gift
from shockball_desktop.domain.tactics import Role
from shockball_desktop.domain.wants import Want
from shockball_desktop.galaxy.planets import Planet, Way, gift_of, slots
from shockball_desktop.rules.ruleset import Ruleset

NONE = 999
"""The value of a count of days, or of rounds, when there is no next match."""


class Scene(dict[str, int]):
    """A club today, perhaps with a cast. Its values are looked up by token."""

    def __init__(
        self,
        world: World,
        club: Club,
        player: Player | None = None,
        rival: Club | None = None,
        lead: Player | None = None,
        colony: Planet | None = None,
    ) -> None:
        """The tokens about a player are about `player`. If he is the second of two, `lead` is the first."""
        self.world, self.club, self.player, self.rival, self.lead = world, club, player, rival, lead
        self.colony = colony
        self._players: dict[int, Scene] = {}
        self._colonies: dict[int, Scene] = {}

    def __missing__(self, token: str) -> int:
        name = token.strip("_")
        if of_club := CLUB.get(name):
            value = of_club(self)
        elif of_life := LIFE.get(name):
            value = of_life(self) if self.world.as_player else 0
        elif of_rival := RIVAL.get(name):
            value = of_rival(self, self.rival) if self.rival else 0
        elif of_colony := COLONY.get(name):
            value = of_colony(self, self.colony) if self.colony else 0
        elif of_pair := PAIR.get(name):
            value = of_pair(self, self.lead, self.player) if self.lead and self.player else 0
        elif self.player is None:
            value = 0
        elif of_player := PLAYER.get(name):
            value = of_player(self, self.player)
        else:
            value = any(name == _squeezed(trait) for trait in self.player.traits)
        self[token] = round(value)
        return self[token]

    def of(self, player: Player) -> "Scene":
        """It is kept, since one dilemma after another asks much the same of him."""
        if player.id not in self._players:
            self._players[player.id] = Scene(self.world, self.club, player)
        return self._players[player.id]

    def at(self, colony: Planet) -> "Scene":
        """It too is kept."""
        if colony.id not in self._colonies:
            self._colonies[colony.id] = Scene(self.world, self.club, colony=colony)
        return self._colonies[colony.id]

    @property
    def board(self) -> Boardroom:
        return self.world.boardrooms[self.club.id]

    @property
    def squad(self) -> list[Player]:
        return self.world.squads[self.club.id]

    @cached_property
    def enemy(self) -> int | None:
        """The club with the deepest grudge against this one."""
        world, ours = self.world, self.club.id
        bearers = [club for club, realm in world.realms.items() if ours in realm.grudges and not world.is_ours(club)]
        return max(bearers, key=lambda club: world.realms[club].grudges[ours], default=None)

    @cached_property
    def derby_rival(self) -> int | None:
        """The fiercest."""
        world, ours = self.world, self.club.id
        return next(
            (other for other, _ in rivalries.of_club(world, ours) if rivalries.is_derby(world, ours, other)), None
        )

    @cached_property
    def coming(self) -> Fixture | None:
        return self.world.next_fixture(self.club.id)

    @cached_property
    def last(self) -> Fixture | None:
        """Its latest match, if that was in the past week."""
        played = [one for one in self.world.schedules[self.club.id] if one.played]
        return played[-1] if played and played[-1].day >= self.world.state.day - 7 else None


def _squeezed(word: str) -> str:
    return re.sub("[^A-Z0-9]", "", word.upper())


def _mean(values: list[float]) -> float:
    return add_up(values) / max(1, len(values))


def _boss(scene: Scene, field: str) -> float:
    return getattr(boss_of(scene.world, scene.club.id), field, 50)


def _margin(scene: Scene) -> int:
    home, away = scene.last.score if scene.last else (0, 0)
    return home - away if scene.last and scene.last.home == scene.club.id else away - home


def _next_division(scene: Scene) -> int:
    world, club = scene.world, scene.club
    if not scene.board.position:
        return club.division
    line = next(line for line in league.table(world, club.division) if line.club == club.id)
    return league.division_after(world.rules, world.state, line)


def _rank(scene: Scene, player: Player) -> int:
    overall = player.overall
    return 1 + add_up([one.overall > overall for one in scene.squad])


def _trip(scene: Scene) -> float:
    one = scene.coming
    return (
        holdings.distance(scene.world, scene.club.id, holdings.home(scene.world, one.home))
        if one and not one.is_final
        else 0
    )


def _tallied(scene: Scene, player: Player) -> int:
    tallies = (scene.world.tallies.get((player.id, scene.club.id, one)) for one in (LEAGUE, CUP))
    return add_up([tally.goals for tally in tallies if tally])


def _pay(scene: Scene, player: Player) -> float:
    contract = offers.active_contract(scene.world, player)
    return 100 * contract.price / going_rate(scene.world.rules, player.overall) if contract else 0


def _seasons_left(scene: Scene, player: Player) -> int:
    held = [one.last_season for one in scene.world.player_contracts[player.id] if one.status is not Status.RELEASED]
    return max(held, default=0) - scene.world.state.season


def _ties(scene: Scene, player: Player, tie: Tie) -> int:
    return add_up([bond.tie is tie for bond in scene.world.rooms[scene.club.id].bonds_of(player.id)])


def _bond(scene: Scene, one: Player, other: Player) -> Bond:
    return scene.world.rooms[scene.club.id].bond_between(one.id, other.id) or Bond(one.id, other.id, Tie.PARTNERS, 0)


def _is_type(kind: ClubType, scene: Scene) -> bool:
    return scene.board.type is kind


def _has(field: str, value: object, _: Scene, player: Player) -> bool:
    return bool(getattr(player, field) == value)


def _has_manner(manner: Manner, scene: Scene, rival: Club) -> bool:
    return getattr(rival_at(scene.world, rival.id), "manner", None) is manner


def _has_building(building: Development, _: Scene, colony: Planet) -> bool:
    return building in colony.sites


def _has_gift(gift: Gift, scene: Scene, colony: Planet) -> bool:
    return gift_of(scene.world.rules, colony) is gift


def _level(gauge: Gauge, scene: Scene) -> float:
    return standing.level(scene.world, gauge)


def _nemesis(scene: Scene) -> Player | None:
    """The user's rival, if he plays for another club."""
    him = scene.world.players.get(scene.world.life.rival or 0)
    return him if him and him.club not in (None, scene.club.id) else None


def _owned(luxury: Luxury, scene: Scene) -> int:
    return scene.world.life.owned.get(luxury, 0)


def _has_agent(kind: AgentKind, scene: Scene) -> bool:
    return scene.world.life.agent is kind


def _boss_has_manner(manner: Manner, scene: Scene) -> bool:
    return _has_manner(manner, scene, scene.club)


CLUB: dict[str, Callable[[Scene], float]] = {
    "SEASON": lambda s: s.world.state.season,
    "WEEK": lambda s: s.world.state.week,
    "DIVISION": lambda s: s.club.division,
    "NEXTDIVISION": _next_division,
    "WONCUP": lambda s: any(one.is_final and one.winner == s.club.id for one in s.world.schedules[s.club.id]),
    "POSITION": lambda s: s.board.position,
    "FROMBOTTOM": lambda s: s.world.state.clubs_per_division - s.board.position if s.board.position else NONE,
    "TARGET": lambda s: _boss(s, "objective"),
    "AHEAD": lambda s: _boss(s, "objective") - s.board.position if s.board.position else 0,
    "LEFT": lambda s: league.matches_left(s.world, s.club.id),
    "WINS": lambda s: s.board.run_of("W"),
    "DEFEATS": lambda s: s.board.run_of("L"),
    "UNBEATEN": lambda s: s.board.run_of("WD"),
    "WINLESS": lambda s: s.board.run_of("DL"),
    "WONBY": lambda s: max(0, _margin(s)),
    "LOSTBY": lambda s: max(0, -_margin(s)),
    "CONFIDENCE": lambda s: _boss(s, "confidence"),
    "REPUTATION": lambda s: _boss(s, "reputation"),
    "ULTIMATUM": lambda s: s.board.ultimatum is not None,
    "OWNER": lambda s: owns(s.world, s.club.id),
    "FANS": lambda s: s.board.fan_mood,
    "SQUADMORALE": lambda s: _mean([player.morale for player in s.squad]),
    "SQUADENERGY": lambda s: _mean([player.energy for player in s.squad]),
    "SQUAD": lambda s: len(s.squad),
    "INJURED": lambda s: add_up([bool(player.injury_days) and player.injury != LEAVE for player in s.squad]),
    "CASH": lambda s: 100 * money.available(s.world, s.club) / max(1, money.ordinary_income(s.world, s.club.division)),
    "SPARE": lambda s: (s.club.cash - money.committed(s.world, s.club, s.world.state.season + 1)) // 10**6,
    "SIGNED": lambda s: offers.headcount(s.world, s.club, s.world.state.season + 1),
    "TICKET": lambda s: 100 * s.club.ticket / money.fair_ticket(s.world, s.club.division),
    "FULL": lambda s: 100 * money.crowd(s.world, s.club) / money.seats(s.world.rules, s.club),
    "STADIUMLEVEL": lambda s: s.club.level(Facility.STADIUM),
    "TRAININGLEVEL": lambda s: s.club.level(Facility.TRAINING),
    "ACADEMYLEVEL": lambda s: s.club.level(Facility.ACADEMY),
    "COLONIES": lambda s: len(s.world.colonies[s.club.id]),
    "REGIONS": lambda s: len(perks.led_by(s.world, s.club.id)),
    "STAFF": lambda s: int(s.world.backrooms[s.club.id].staff),
    "INSIGHT": lambda s: s.world.realms[s.club.id].insight,
    "HUNTED": lambda s: s.world.campaign.pact_target == s.club.id,
    "DISCORD": lambda s: holdings.home(s.world, s.club.id).discord,
    "NEXTIN": lambda s: s.coming.day - s.world.state.day if s.coming else NONE,
    "ATHOME": lambda s: bool(s.coming and s.coming.home == s.club.id and not s.coming.is_final),
    "CUP": lambda s: bool(s.coming and s.coming.competition == CUP),
    "CUPROUND": lambda s: s.coming.round if s.coming and s.coming.competition == CUP else NONE,
    "DERBY": lambda s: bool(s.coming and rivalries.is_derby(s.world, *s.coming.clubs)),
    "TRIP": _trip,
    **{kind.name: partial(_is_type, kind) for kind in ClubType},
}
PLAYER: dict[str, Callable[[Scene, Player], float]] = {
    "AGE": lambda _, p: p.age,
    "OVERALL": lambda _, p: int(p.overall),
    "RANK": _rank,
    "LEADERSHIP": lambda _, p: p.leadership,
    "MORALE": lambda _, p: p.morale,
    "UNREST": lambda _, p: p.unrest,
    "WANTSOUT": lambda _, p: p.wants_out,
    "BENCHED": lambda _, p: p.benched,
    "CAPTAIN": lambda s, p: captain_of(s.world, s.club) is p,
    "FIT": lambda _, p: p.available and not p.rushed_days,
    "OUT": lambda _, p: p.injury_days if p.injury != LEAVE else 0,
    "ENERGY": lambda _, p: p.energy,
    "FORM": lambda _, p: 10 * p.form,
    "GOALS": _tallied,
    "BOOKINGS": lambda _, p: p.bookings,
    "APPEARANCES": lambda _, p: p.club_games,
    "NEW": lambda s, p: p.joined == s.world.state.season,
    "SEASONSLEFT": _seasons_left,
    "PAY": _pay,
    "RETIRING": lambda s, p: offers.last_playing_season(s.world, p) == s.world.state.season,
    "LOCAL": lambda s, p: p.home_club == s.club.id,
    "FROMHOME": lambda s, p: from_home(s.world, p),
    "OLDCLUB": lambda s, p: bool(s.coming and s.coming.opponent(s.club.id) == p.former_club),
    "FRIENDS": lambda s, p: _ties(s, p, Tie.FRIENDS),
    "FEUDS": lambda s, p: _ties(s, p, Tie.FEUD),
    "MENTORED": lambda s, p: _ties(s, p, Tie.MENTOR),
    **{f"WANTS{want.name}": partial(_has, "want", want) for want in Want},
    **{role.name: partial(_has, "role", role) for role in Role},
    **{species.upper(): partial(_has, "species", species) for species in SPECIES},
}
PAIR: dict[str, Callable[[Scene, Player, Player], float]] = {
    "SAMEROLE": lambda _, one, other: one.role is other.role,
    "SAMESPECIES": lambda _, one, other: one.species == other.species,
    "BOND": lambda s, one, other: 0 if (bond := _bond(s, one, other)).tie is Tie.FEUD else bond.strength,
    "FRIEND": lambda s, one, other: _bond(s, one, other).tie is Tie.FRIENDS,
    "ENEMY": lambda s, one, other: _bond(s, one, other).tie is Tie.FEUD,
    "PUPIL": lambda s, one, other: _bond(s, one, other).tie is Tie.MENTOR,
}
RIVAL: dict[str, Callable[[Scene, Club], float]] = {
    "RIVALDIVISION": lambda _, rival: rival.division,
    "RIVALPOSITION": lambda s, rival: s.world.boardrooms[rival.id].position,
    "RIVALCONFIDENCE": lambda s, rival: getattr(boss_of(s.world, rival.id), "confidence", 50),
    "REGARD": lambda s, rival: getattr(rival_at(s.world, rival.id), "regard", 0) * s.world.is_ours(s.club.id),
    "GRUDGE": lambda s, rival: diplomacy.grudge(s.world, rival.id, s.club.id),
    "PEACE": lambda s, rival: diplomacy.at_peace(s.world, s.club.id, rival.id),
    "RIVALCOLONIES": lambda s, rival: len(s.world.colonies[rival.id]),
    "HEAT": lambda s, rival: getattr(rivalries.between(s.world, s.club.id, rival.id), "heat", 0),
    **{manner.name: partial(_has_manner, manner) for manner in Manner},
}
COLONY: dict[str, Callable[[Scene, Planet], float]] = {
    "TROUBLE": lambda _, one: one.discord,
    "FOLLOWED": lambda _, one: 100 * one.following / one.population,
    "FAR": lambda s, one: perks.reach(s.world, s.club.id, one),
    "FROMCORE": lambda _, one: hypot(one.x, one.y),
    "HELD": lambda s, one: s.world.state.season - one.won_season,
    "CAPTURED": lambda _, one: one.won_by in (Way.TOUR, Way.REVOLT),
    "ROOM": lambda s, one: slots(s.world.rules, one) - len(one.sites),
    "WONDER": lambda _, one: bool(one.wonder),
    **{f"HAS{building.name}": partial(_has_building, building) for building in Development},
    **{gift.name: partial(_has_gift, gift) for gift in Gift},
}

LIFE: dict[str, Callable[[Scene], float]] = {
    **{gauge.name: partial(_level, gauge) for gauge in Gauge},
    "SAVINGS": lambda s: s.world.manager.savings // 1000,
    "FAME": lambda s: s.world.me.fame if s.world.me else 0,
    "ONLOAN": lambda s: bool(s.world.me and s.world.me.lent_by),
    "NEMESIS": lambda s: _nemesis(s) is not None,
    "NEMESISNEXT": lambda s: bool(s.coming and (him := _nemesis(s)) and him.club == s.coming.opponent(s.club.id)),
    "NEMESISLEAD": lambda s: him.overall - s.world.me.overall if (him := _nemesis(s)) and s.world.me else 0,
    **{luxury.name.replace("_", ""): partial(_owned, luxury) for luxury in Luxury},
    **{kind.name: partial(_has_agent, kind) for kind in AgentKind},
    **{f"BOSS{manner.name}": partial(_boss_has_manner, manner) for manner in Manner},
}


def tokens(
    rules: Ruleset, *, player: bool, pair: bool = False, rival: bool = False, own: bool = False, colony: bool = False
) -> set[str]:
    """Those that a condition can use, with this much of a cast."""
    names = [*CLUB, *([*PLAYER, *map(_squeezed, rules.traits)] * player), *([*PAIR] * pair), *([*RIVAL] * rival)]
    return {f"_{name}_" for name in (*names, *([*LIFE] * own), *([*COLONY] * colony))}
