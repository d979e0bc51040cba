"""Every table of a save, declared once. To add one, add a line at the end: `layout.py` makes it from its dataclass."""

import json
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from msgspec import Meta, convert

from shockball_desktop.career.backroom.state import Backroom
from shockball_desktop.career.competitions.state import Best, Fixture, Tally, TeamOrders
from shockball_desktop.career.council.state import Motion
from shockball_desktop.career.dilemmas.state import Agenda, Decision
from shockball_desktop.career.founder.state import Foundation
from shockball_desktop.career.galaxy.state import Campaign, Conquest, Expedition, Friendly, Loss, Realm, Tour
from shockball_desktop.career.history import (
    Award,
    Entry,
    Honour,
    Picture,
    Progress,
    Replay,
    Standing,
)
from shockball_desktop.career.life.state import Life
from shockball_desktop.career.market.state import Deal, TransferDesk
from shockball_desktop.career.mods.state import ScenarioRun
from shockball_desktop.career.news.message import Message, Note
from shockball_desktop.career.people.club_state import Boardroom, OwnRecord, RivalManager, Rivalry, Spell
from shockball_desktop.career.people.state import Manager
from shockball_desktop.career.scouting.state import Notebook
from shockball_desktop.career.squad.state import DressingRoom, Moment
from shockball_desktop.career.state import ModFile, Playbook, SavedMod, State
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.contract import Contract
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.links import ClubLink, FriendlyLink, MatchLink, PlanetLink, PlayerLink
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.ranges import Few, Name
from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.domain.staff import StaffMember
from shockball_desktop.domain.tactics import Formation, Role, Tactics
from shockball_desktop.domain.training import Regimen
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.galaxy.star_map import Galaxy
from shockball_desktop.storage.columns import FieldStorage, SavedColumn, as_json, as_one, spread
from shockball_desktop.storage.mapping import ALL, Table

T = TypeVar("T")

TABLES: dict[type, Table[Any]] = {}
"""By dataclass. They are written in this order, so it is quickest if each comes after those that it refers to."""

Seed = Annotated[str, Meta(pattern=r"\A-?[0-9]{1,30}\Z")]
"""It is text because SQLite's integers stop at 2**63."""
_Rig: Any = tuple.__class_getitem__((Name, *[Few] * len(MODULES)))
"""A design's name, and its count of each module."""


def declare(table: Table[T]) -> Table[T]:
    if any(other.name == table.name for other in TABLES.values()):
        raise TypeError(f"Two tables are called {table.name}.")
    for column in table.columns:
        if column.is_unbounded:
            raise TypeError(f"{table.name}.{column.name} needs a range: give it a type from domain/ranges.py.")
    TABLES[table.shape] = table
    return table


@lru_cache(maxsize=1024)
def _designs_text(designs: tuple[Design, ...]) -> str:
    return json.dumps([[design.name, *design.counts] for design in designs])


def _tactics(*_: object) -> FieldStorage:
    return FieldStorage(
        [SavedColumn(field.name, field.type) for field in fields(Tactics)],
        attrgetter(*(field.name for field in fields(Tactics))),
        lambda *values: convert(dict(zip((field.name for field in fields(Tactics)), values, strict=True)), Tactics),
    )


_DESIGNS = as_json(
    lambda designs: _designs_text(tuple(designs)),
    list[_Rig],
    lambda rigs: [Design(name, tuple(counts)) for name, *counts in rigs],
)
_WORLD = {"planet": "world"}
_THIS_SEASON = "season = (SELECT season FROM career)"
_IN_LEAGUE = "club IN (SELECT id FROM clubs WHERE division > 0)"
# A released contract lives until its last season has been paid, unless its player or club has gone.
_OPEN_OR_OWED = f"""status IN ('pending', 'accepted', 'active', 'lent') OR status = 'released'
    AND first_season + seasons > (SELECT season FROM career)
    AND {_IN_LEAGUE} AND EXISTS (SELECT * FROM players WHERE id = player AND retired IS NULL)"""

MODS = declare(Table("mods", SavedMod, in_memory=ALL))
MOD_FILES = declare(Table("mod_files", ModFile, "mod, path", in_memory=ALL))
PLAYBOOKS = declare(Table("strategies", Playbook, "sid", in_memory=ALL))
CLUBS = declare(
    Table(
        "clubs",
        Club,
        in_memory="division > 0",
        numbered="club",
        link=ClubLink,
        steady="name home_name stadium primary secondary crest strategy rival tactics lineup",
        stored_as={"home_name": "world", "primary": "primary_colour", "secondary": "secondary_colour"},
        codecs={
            "tactics": _tactics,
            "lineup": as_json(lru_cache(maxsize=64)(json.dumps)),
            "levels": spread(list(Facility), "_level"),
        },
    )
)
PLANETS = declare(
    Table(
        "worlds",
        Planet,
        in_memory=ALL,
        link=PlanetLink,
        steady="name biosphere resources trait x y population holder won_by won_season built rising rising_weeks "
        "wonder taken",
        codecs={
            "built": as_json(lru_cache(maxsize=256)(json.dumps)),
        },
    )
)
PLAYERS = declare(
    Table(
        "players",
        Player,
        in_memory="retired IS NULL",
        numbered="player",
        link=PlayerLink,
        steady="name species age retire_age club joined plan reserved_by retired born traits known want "
        "home_club former_club past_games past_goals injury listed lent_by games_for_lender raised_by "
        "old_friend focus load",
        codecs={
            "traits": as_json(lru_cache(maxsize=4096)(json.dumps)),
            "skills": spread(SKILLS),
            "caps": spread(SKILLS, "_cap"),
            "potentials": spread(SKILLS, "_potential"),
            "sessions": spread([regimen.name for regimen in Regimen], "_sessions"),
        },
    )
)
STATE = declare(Table("career", State, in_memory=ALL, codecs={"seed": as_one(int, str, Seed)}))
MANAGER = declare(Table("manager", Manager, in_memory=ALL, codecs={"designs": _DESIGNS}))
CONTRACTS = declare(Table("contracts", Contract, in_memory=_OPEN_OR_OWED, numbered="contract"))
FIXTURES = declare(Table("matches", Fixture, in_memory=_THIS_SEASON, numbered="match", link=MatchLink))
REPLAYS = declare(Table("replays", Replay, "match"))
TALLIES = declare(
    Table("tallies", Tally, "season, player, club, competition", in_memory=_THIS_SEASON, by="player, club, competition")
)
STANDINGS = declare(Table("standings", Standing, "season, club"))
LEDGER = declare(Table("ledger", Entry, numbered="entry"))
DEALS = declare(
    Table(
        "deals",
        Deal,
        in_memory="status = 'open'",
        numbered="deal",
        stored_as={"gives_planets": "gives_worlds", "takes_planets": "takes_worlds"},
    )
)
MESSAGES = declare(Table("messages", Message, numbered="message"))
HONOURS = declare(Table("honours", Honour, numbered="honour"))
AWARDS = declare(Table("awards", Award, numbered="award"))
BESTS = declare(Table("records", Best, "name", in_memory=ALL, order="rowid"))
PROGRESS = declare(Table("progress", Progress, "player, season, week", codecs={"skills": spread(SKILLS)}))
PICTURES = declare(Table("pictures", Picture, "club, kind"))
GALAXY = declare(Table("galaxy", Galaxy, in_memory=ALL))
BACKROOMS = declare(
    Table(
        "backrooms",
        Backroom,
        "club",
        in_memory=_IN_LEAGUE,
        codecs={"rigs": _DESIGNS, "levels": spread(MODULES, "_level")},
    )
)
COACHES = declare(
    Table(
        "coaches",
        HeadCoach,
        in_memory=_IN_LEAGUE,
        by="club",
        numbered="coach",
        codecs={"roles": spread(list(Role), "_skill"), "formations": spread([one.name for one in Formation], "_skill")},
    )
)
EXPEDITIONS = declare(Table("expeditions", Expedition, in_memory="NOT over", numbered="expedition", stored_as=_WORLD))
TOURS = declare(Table("tours", Tour, in_memory="NOT over", numbered="tour", stored_as=_WORLD))
CONQUESTS = declare(Table("conquests", Conquest, numbered="conquest", stored_as=_WORLD))
FRIENDLIES = declare(Table("friendlies", Friendly, numbered="friendly", link=FriendlyLink, stored_as=_WORLD))
TEAM_ORDERS = declare(Table("team_orders", TeamOrders, "club", in_memory=ALL))
RIVAL_MANAGERS = declare(Table("rival_managers", RivalManager, in_memory="NOT retired", numbered="rival manager"))
SPELLS = declare(Table("spells", Spell, in_memory="to_season IS NULL", by="club", numbered="spell"))
OWN_RECORD = declare(Table("own_record", OwnRecord, in_memory=ALL))
BOARDROOMS = declare(Table("boardrooms", Boardroom, "club", in_memory=ALL))
DRESSING_ROOMS = declare(Table("dressing_rooms", DressingRoom, "club", in_memory=ALL))
RIVALRIES = declare(Table("rivalries", Rivalry, "first, second", in_memory=ALL))
AGENDAS = declare(Table("agendas", Agenda, "club", in_memory=ALL))
DECISIONS = declare(Table("decisions", Decision, in_memory="answer IS NULL", numbered="decision"))
MOMENTS = declare(Table("moments", Moment, numbered="moment"))
NOTES = declare(Table("report_notes", Note, in_memory=ALL, numbered="note"))
TRANSFER_DESKS = declare(Table("transfer_desks", TransferDesk, "club", in_memory=ALL))
NOTEBOOK = declare(Table("notebook", Notebook, in_memory=ALL))
STAFF = declare(Table("staff", StaffMember, in_memory=ALL, numbered="staff"))
LIFE = declare(Table("life", Life, in_memory=ALL))
FOUNDATIONS = declare(Table("foundations", Foundation, "club", in_memory=ALL))
REALMS = declare(Table("realms", Realm, "club", in_memory=ALL))
CAMPAIGN = declare(Table("campaign", Campaign, in_memory=ALL))
MOTIONS = declare(Table("motions", Motion, in_memory="NOT decided", numbered="motion"))
LOSSES = declare(Table("lost_worlds", Loss, numbered="loss", stored_as=_WORLD))
SCENARIO = declare(Table("scenario", ScenarioRun, in_memory=ALL))
