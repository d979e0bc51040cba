"""The living world: all that the rules need, held in memory."""

from bisect import insort
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import Any, Final, Self, TypeVar

from shockball_desktop.career.backroom.state import Backroom
from shockball_desktop.career.competitions.state import Best, Fixture, Tally
from shockball_desktop.career.council.state import Motion
from shockball_desktop.career.dilemmas.state import Agenda, Decision
from shockball_desktop.career.galaxy.state import Boons, Campaign, Expedition, Realm, Tour
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.market.state import Deal, TransferDesk
from shockball_desktop.career.mods.state import ScenarioRun
from shockball_desktop.career.naming import player_name
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.message import Message, Note
from shockball_desktop.career.people.club_state import Boardroom, OwnRecord, RivalManager, Rivalry, Spell
from shockball_desktop.career.people.state import Area, Manager
from shockball_desktop.career.rows import Deletion, SortedRows
from shockball_desktop.career.scouting.state import Notebook
from shockball_desktop.career.squad.state import DressingRoom, LeftClub
from shockball_desktop.career.state import SATURDAY, ModFile, Playbook, SavedMod, State
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.realms import Region
from shockball_desktop.domain.staff import PLACE_OF, StaffMember, StaffPost, Talent
from shockball_desktop.domain.training import Load
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.galaxy.star_map import Galaxy
from shockball_desktop.rules.laws import as_mods
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import ROSTER, Mod
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.reader import stored_strategy

T = TypeVar("T")

_NAME_TRIES = 20
PROTECTED_FROM = 50
"""From this debug level the user's players suffer no injury, ban or loss of energy, and sids are shown."""


class World:
    """Every collection is kept in the order of its ids, so that a reloaded world behaves as the first one did."""

    def __init__(self, mods: tuple[Mod, ...], state: State, manager: Manager) -> None:
        self.collections: dict[type, dict[Any, Any]] = {
            State: {state.id: state},
            Manager: {manager.id: manager},
        }
        """All that lives, by dataclass. The save keeps the file in step with these, and with the `outbox`."""
        self.keep_mods(mods)
        self.rules = rules_with(mods)
        """With the Council's laws, which change only between seasons."""
        self.state: Final = state
        self.manager: Final = manager
        self.clubs: Final[dict[int, Club]] = self._plain(Club)
        self.players: Final[dict[int, Player]] = self._plain(Player)
        self.contracts: Final[dict[int, Contract]] = self._plain(Contract)
        """Those that are open, in force or still owed."""
        self.fixtures: Final[dict[int, Fixture]] = self._plain(Fixture)
        self.tallies: Final[dict[tuple[int, int, str], Tally]] = self._plain(Tally)
        """This season's, by player, club and competition."""
        self.deals: Final[dict[int, Deal]] = self._plain(Deal)
        self.bests: Final[dict[str, Best]] = self._plain(Best)
        self.playbooks: Final[dict[str, Playbook]] = self.in_memory(Playbook)
        self.planets: Final[dict[int, Planet]] = self.in_memory(Planet)
        """Those that play has touched."""
        self.backrooms: Final[dict[int, Backroom]] = self._plain(Backroom)
        self.coaches: Final[dict[int, HeadCoach]] = self._plain(HeadCoach)
        """These two are by club."""
        self.expeditions: Final[dict[int, Expedition]] = self._plain(Expedition)
        self.tours: Final[dict[int, Tour]] = self._plain(Tour)
        self.realms: Final[dict[int, Realm]] = self.in_memory(Realm)
        """By club."""
        self.motions: Final[dict[int, Motion]] = self.in_memory(Motion)
        """Those that are yet to be voted on."""

        self.rooms: Final[dict[int, DressingRoom]] = self.in_memory(DressingRoom)
        self.boardrooms: Final[dict[int, Boardroom]] = self.in_memory(Boardroom)
        self.agendas: Final[dict[int, Agenda]] = self.in_memory(Agenda)
        self.spells: Final[dict[int, Spell]] = self.in_memory(Spell)
        """These four are by club."""
        self.rival_managers: Final[dict[int, RivalManager]] = self.in_memory(RivalManager)
        self.rivalries: Final[dict[tuple[int, int], Rivalry]] = self.in_memory(Rivalry)
        self.decisions: Final[dict[int, Decision]] = self.in_memory(Decision)
        """Those that wait for an answer."""
        self.desks: Final[dict[int, TransferDesk]] = self.in_memory(TransferDesk)
        """By club."""
        self.staff: Final[dict[int, StaffMember]] = self.in_memory(StaffMember)
        """Those in a post, and those who are looking for one."""

        self.squads: defaultdict[int | None, list[Player]] = defaultdict(list)
        """The free agents are under None."""
        self.academies: defaultdict[int, list[Player]] = defaultdict(list)
        """Each club's scholars, who are in no squad."""
        self.posts: dict[tuple[int, StaffPost], StaffMember] = {}
        """By club and post."""
        self.club_contracts: defaultdict[int, list[Contract]] = defaultdict(list)
        self.player_contracts: defaultdict[int, list[Contract]] = defaultdict(list)
        self.days: defaultdict[int, list[Fixture]] = defaultdict(list)
        self.schedules: defaultdict[int | None, list[Fixture]] = defaultdict(list)
        """Each club's fixtures, in the order of their days."""
        self.colonies: defaultdict[int, list[Planet]] = defaultdict(list)
        """Each club's worlds, but for its home."""
        self.neighbours: dict[int, dict[int, float]] = {}
        """The sway that clubs have on a world by living near it, once it has been worked out."""
        self.regions: dict[int, Region] = {}
        """By planet, once it has been worked out."""
        self.region_counts: dict[Region, Counter[int]] = {}
        """Each club's colonies in a region, once they have been counted."""
        self.boons: dict[int, Boons] = {}
        """What each club's worlds add up to, once it has been worked out. See `galaxy/perks.py`."""
        self._names: Counter[str] = Counter()

        self.outbox: list[object] = []
        """Rows of history, and rows that have left memory for it, which are yet to be saved."""
        self.happened: deque[Happening] = deque()
        """What has been emitted, and is yet to be reacted to."""
        self.alerts: list[Message] = []
        """What has needed the user since this was last cleared."""
        self.unattended = False
        self.stand_ins: frozenset[Area] = frozenset()
        """The areas that assistants run while the user is on holiday."""
        self.debug_level = 0

    @classmethod
    def holding(cls, loaded: Mapping[type, Mapping[Any, Any]]) -> Self:
        """The world whose `collections` these were."""
        (state,), (manager,) = loaded[State].values(), loaded[Manager].values()
        files = loaded[ModFile].values()
        mods = (
            Mod(one.name, one.rules, files=tuple((file.path, file.text) for file in files if file.mod == one.id))
            for one in loaded[SavedMod].values()
        )
        world = cls(tuple(mods), state, manager)
        for shape, rows in loaded.items():
            world.in_memory(shape).clear()
            world.in_memory(shape).update(rows)
        for player in world.players.values():
            world.add_player(player)
        for contract in world.contracts.values():
            world.add_contract(contract)
        world.index_fixtures()
        world.posts = {(one.club, one.post): one for one in world.staff.values() if one.club}
        for planet in world.planets.values():
            if planet.holder and not planet.is_home:
                world.colonies[planet.holder].append(planet)
        world.enact_laws()
        return world

    def keep_mods(self, mods: tuple[Mod, ...]) -> None:
        """The save keeps neither rosters nor crests, since by then its clubs and players have all that they say."""
        self.mods = mods
        saved, files = self.in_memory(SavedMod), self.in_memory(ModFile)
        saved.clear()
        files.clear()
        for number, mod in enumerate(mods, 1):
            saved[number] = SavedMod(number, mod.name, mod.rules)
            files.update({(number, path): ModFile(number, path, text) for path, text in mod.files if path != ROSTER})

    def in_memory(self, shape: type[T]) -> dict[Any, T]:
        """The rows of a table that are in memory, by its key and in that order. Whatever is done to them is saved.

        A row that is taken out is deleted, unless it is put in the `outbox` to be kept as history.
        """
        if shape not in self.collections:
            self.collections[shape] = SortedRows()
        return self.collections[shape]

    def delete(self, shape: type, key: object) -> None:
        """Remove a row of history, if there is one. A key of several columns is a tuple."""
        self.outbox.append(Deletion(shape, key))

    @property
    def galaxy(self) -> Galaxy:
        """It has no stars until it is founded."""
        return self.in_memory(Galaxy).get(1) or Galaxy(0, 0, 1.0, "")

    @galaxy.setter
    def galaxy(self, galaxy: Galaxy) -> None:
        self.in_memory(Galaxy)[galaxy.id] = galaxy

    @property
    def campaign(self) -> Campaign:
        """It is empty until the galaxy is founded."""
        return self.in_memory(Campaign).get(1) or Campaign()

    @property
    def mods_and_laws(self) -> tuple[Mod, ...]:
        """All that is laid over the standard rules."""
        return (*self.mods, *as_mods(rules_with(self.mods), self.campaign.laws))

    def enact_laws(self) -> None:
        self.rules = rules_with(self.mods_and_laws)
        self.boons.clear()

    @property
    def scenario(self) -> ScenarioRun | None:
        """Until it has been won or lost."""
        return next((one for one in self.in_memory(ScenarioRun).values() if not one.ended), None)

    @property
    def record(self) -> OwnRecord:
        return self.in_memory(OwnRecord)[1]

    @property
    def notebook(self) -> Notebook:
        return self.in_memory(Notebook)[1]

    @property
    def me(self) -> Player | None:
        """The user's own player, until he retires."""
        return self.players.get(self.manager.player)

    @property
    def life(self) -> Life:
        """Only a user who has been a player only has one."""
        return self.in_memory(Life)[1]

    @property
    def as_player(self) -> bool:
        """Whether the user's career is now that of a player, and not of a manager."""
        return self.manager.club is None and any(life.active for life in self.in_memory(Life).values())

    @property
    def settling_in(self) -> bool:
        """Whether the career is in its first pre-season, when little may stop the calendar before the first match."""
        return self.state.day < 7 * self.rules.league.pre_season_weeks + SATURDAY

    def rng(self, *purpose: object) -> Random:
        return stream(self.state.seed, self.state.day, *purpose)

    def next_id(self, kind: str) -> int:
        ids = self.state.last_ids
        ids[kind] = ids.get(kind, 0) + 1
        return ids[kind]

    def emit(self, happening: Happening) -> None:
        """Report something. It is filed wherever it says that it belongs, and `reactions.py` hears of it."""
        state = self.state
        for filing in happening.filings(self):
            if filing.note:
                note = Note(self.next_id("note"), happening)
                self.in_memory(Note)[note.id] = note
                continue
            urgent, date = filing.urgent and not self.unattended, (state.season, state.week, state.day % 7)
            number = self.next_id("message")
            message = Message(number, *date, filing.inbox, self.manager.club, happening, urgent, filing.read)
            self.outbox.append(message)
            if urgent:
                self.alerts.append(message)
        self.happened.append(happening)

    @property
    def managed(self) -> Club | None:
        """The club that the user manages."""
        return self.clubs.get(self.manager.club or 0)

    def is_ours(self, club: int | None) -> bool:
        """Whether it is the club that the user manages."""
        return club is not None and club == self.manager.club

    def delegated(self, club: Club, area: Area) -> bool:
        """Whether the computer runs this area of a club."""
        return (
            club.id != self.manager.club or self.unattended or area in self.manager.assistants or area in self.stand_ins
        )

    def may_be_rescued(self, club: Club) -> bool:
        run = self.scenario
        return run is None or run.rescue or run.club != club.id

    def protected(self, player: Player) -> bool:
        ours = player.id == self.manager.player or (self.is_ours(player.club))
        return ours and self.debug_level >= PROTECTED_FROM

    @property
    def followed(self) -> int | None:
        """The club whose matches are the user's: the one that he manages, or else the one that he plays for."""
        return self.manager.club or (self.me.club if self.me else None)

    def by_division(self, values: Sequence[float], division: int) -> float:
        """One of a top, middle and bottom value, or a value between them."""
        divisions = self.state.divisions
        depth = 2 * (division - 1) / (divisions - 1) if divisions > 1 else 1.0
        upper = min(int(depth), 1)
        return values[upper] + (values[upper + 1] - values[upper]) * (depth - upper)

    def division(self, number: int) -> list[Club]:
        return [club for club in self.clubs.values() if club.division == number]

    def strategy(self, sid: str) -> Strategy:
        return stored_strategy(self.playbooks[sid].source)

    def keep_strategy(self, strategy: Strategy) -> None:
        self.playbooks[strategy.sid] = Playbook(strategy.sid, strategy.source)

    def add_player(self, player: Player) -> None:
        self.players[player.id] = player
        self._names[player.name] += 1
        group = self.academies[player.reserved_by] if player.reserved_by else self.squads[player.club]
        insort(group, player, key=attrgetter("id"))

    def enter(self, player: Player, rng: Random) -> None:
        """Add a newly made player, under a name that nobody playing has."""
        for _ in range(_NAME_TRIES):
            if not self._names[player.name]:
                break
            player.name = player_name(self.rules, player.species, rng)
        self.add_player(player)

    def rename(self, player: Player, name: str) -> None:
        self._names[player.name] -= 1
        self._names[name] += 1
        player.name = name

    def move(self, player: Player, club: int | None) -> None:
        if club != player.club:
            games = player.games_for_lender if club == player.lent_by else 0
            self._leave_squad(player)
            self._part_with(player, club)
            player.club, player.joined, player.club_games, player.reserved_by = club, self.state.season, games, None
            if player.id != self.manager.player:
                player.plan = None
            self.add_player(player)

    def set_academy(self, player: Player, club: int | None) -> None:
        """One who has no club becomes a scholar. With None, a scholar becomes a free agent."""
        self._leave_squad(player)
        player.reserved_by, player.joined, player.listed = club, self.state.season, None
        self.add_player(player)

    def talent(self, club: int | None, talent: Talent) -> float:
        """What a club's staff add to something. An ordinary talent adds nothing, and a poor one takes away."""
        post, place = PLACE_OF[talent]
        member = self.posts.get((club or 0, post))
        return self.rules.posts.effect(talent, member.talents[place]) if member else 0.0

    def remove_player(self, player: Player) -> None:
        self._leave_squad(player)
        player.club = player.reserved_by = None
        self.player_contracts.pop(player.id, None)
        self.outbox.append(self.players.pop(player.id))

    def add_contract(self, contract: Contract) -> None:
        self.contracts[contract.id] = contract
        self.club_contracts[contract.club].append(contract)
        self.player_contracts[contract.player].append(contract)

    def close_contract(self, contract: Contract, status: Status) -> None:
        contract.status, contract.changed_day = status, self.state.day
        self.club_contracts[contract.club].remove(contract)
        self.player_contracts[contract.player].remove(contract)
        self.outbox.append(self.contracts.pop(contract.id))

    def add_fixtures(self, fixtures: Iterable[Fixture]) -> None:
        for fixture in fixtures:
            self.fixtures[fixture.id] = fixture
            self.days[fixture.day].append(fixture)
            for club in fixture.clubs:
                insort(self.schedules[club], fixture, key=attrgetter("day"))

    def index_fixtures(self) -> None:
        """Whoever changes a fixture's clubs or its day calls this."""
        self.days.clear()
        self.schedules.clear()
        self.add_fixtures(self.fixtures.values())

    def tour_by(self, club: int) -> Tour | None:
        return next((tour for tour in self.tours.values() if tour.club == club), None)

    def next_fixture(self, club: int | None) -> Fixture | None:
        return next((one for one in self.schedules[club] if one.day >= self.state.day and not one.played), None)

    def fixture_today(self, club: int | None) -> Fixture | None:
        return next((one for one in self.schedules[club] if one.day == self.state.day), None)

    def _plain(self, shape: type[T]) -> dict[Any, T]:
        """As `in_memory`, for the busiest rules: a plain dict is quicker, but keeps the order that it is filled in."""
        return self.collections.setdefault(shape, {})

    def _leave_squad(self, player: Player) -> None:
        self._names[player.name] -= 1
        if academy := player.reserved_by:
            self.academies[academy] = [other for other in self.academies[academy] if other is not player]
        else:
            self.squads[player.club] = [other for other in self.squads[player.club] if other is not player]

    def _part_with(self, player: Player, joins: int | None) -> None:
        """Whatever he felt about his club stays behind."""
        if player.club is not None and (room := self.rooms.get(player.club)):
            promised, friends = room.promise_to(player.id) is not None, room.forget(player.id)
            self.emit(LeftClub(player.id, player.name, player.club, joins, player.club_games, friends, promised))
            player.former_club, player.old_friend = player.club, next(iter(friends), None)
        player.listed, player.lent_by, player.games_for_lender = None, None, 0
        if player.id != self.manager.player:
            player.focus, player.load = None, Load.NORMAL
        player.content, player.unrest, player.wants_out, player.benched, player.owed_starts = 50.0, 0, False, 0, 0
