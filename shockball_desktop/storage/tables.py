"""Which dataclass each table holds. A field is a column of the same name, unless a codec says otherwise."""

import json
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any

from msgspec import Meta

from shockball_desktop.career.galaxy.state import Assignment, Backroom, Conquest, Expedition, Friendly, Tour
from shockball_desktop.career.history import (
    Award,
    AwardName,
    Entry,
    Honour,
    Picture,
    Progress,
    Reason,
    Replay,
    Standing,
)
from shockball_desktop.career.news.catalogue import from_stored, to_stored
from shockball_desktop.career.news.message import Message
from shockball_desktop.career.state import Best, Deal, Fixture, Manager, Playbook, RecordName, SavedMod, State, Tally
from shockball_desktop.domain.club import Club, Facility
from shockball_desktop.domain.contract import Contract, Status
from shockball_desktop.domain.head_coach import HeadCoach
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.ranges import Few, Name
from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style, Tactics
from shockball_desktop.domain.training import Regimen
from shockball_desktop.galaxy.planets import Planet, Way
from shockball_desktop.galaxy.star_map import Galaxy
from shockball_desktop.storage.mapping import Mapping, SavedColumn, Table, as_json, as_one, as_word, spread

_Rig: Any = tuple.__class_getitem__((Name, *[Few] * len(MODULES)))
"""A design's name, and its count of each module."""


@lru_cache(maxsize=1024)
def _designs_text(designs: tuple[Design, ...]) -> str:
    return json.dumps([[design.name, *design.counts] for design in designs])


_JSON = as_json()
_DESIGNS = as_json(
    lambda designs: _designs_text(tuple(designs)),
    list[_Rig],
    lambda rigs: [Design(name, tuple(counts)) for name, *counts in rigs],
)
_SEED = as_one(int, str, Annotated[str, Meta(pattern=r"\A-?[0-9]{1,30}\Z", description="a whole number")])


def _tactics(*_: object) -> Mapping:
    return Mapping(
        [SavedColumn(field.name, field.type) for field in fields(Tactics)],
        attrgetter("formation.value", "style.value", "boost.value", "threshold"),
        lambda formation, style, boost, threshold: Tactics(Formation(formation), Style(style), Boost(boost), threshold),
    )


def _happening(*_: object) -> Mapping:
    return Mapping([SavedColumn("kind", str), SavedColumn("arguments", str)], to_stored, from_stored)


# A seed is text because SQLite's integers stop at 2**63.
STATE = Table("career", State, seed=_SEED, live_orders=_JSON, live_touchline=_JSON, last_ids=_JSON)
MANAGER = Table(
    "manager", Manager, assistants=_JSON, job_offers=_JSON, shortlist=_JSON, snubbed=_JSON, designs=_DESIGNS
)
MODS = Table("mods", SavedMod)
PLAYBOOKS = Table("strategies", Playbook, "sid")
CLUBS = Table(
    "clubs",
    Club,
    steady="name world stadium primary_colour secondary_colour crest strategy rival formation style boost lineup",
    stored_as={"home_name": "world", "primary": "primary_colour", "secondary": "secondary_colour"},
    tactics=_tactics,
    lineup=as_json(lru_cache(maxsize=64)(json.dumps)),
    levels=spread(list(Facility), "_level"),
)
PLAYERS = Table(
    "players",
    Player,
    steady="name species age retire_age club joined plan reserved_by retired born",
    skills=spread(SKILLS),
    caps=spread(SKILLS, "_cap"),
    potentials=spread(SKILLS, "_potential"),
    sessions=spread([regimen.name for regimen in Regimen], "_sessions"),
)
CONTRACTS = Table("contracts", Contract, status=as_word(Status))
FIXTURES = Table("matches", Fixture)
REPLAYS = Table("replays", Replay, "match", debuts=_JSON)
TALLIES = Table("tallies", Tally, "season, player, club, competition")
STANDINGS = Table("standings", Standing, "season, club")
LEDGER = Table("ledger", Entry, reason=as_word(Reason))
DEALS = Table(
    "deals",
    Deal,
    stored_as={"gives_planets": "gives_worlds", "takes_planets": "takes_worlds"},
    gives=_JSON,
    takes=_JSON,
    gives_planets=_JSON,
    takes_planets=_JSON,
)
MESSAGES = Table("messages", Message, happening=_happening)
HONOURS = Table("honours", Honour)
AWARDS = Table("awards", Award, name=as_word(AwardName))
BESTS = Table("records", Best, "name", name=as_word(RecordName), happening=_happening)
PROGRESS = Table("progress", Progress, "player, season, week", skills=spread(SKILLS))
PICTURES = Table("pictures", Picture, "club, kind")
GALAXY = Table("galaxy", Galaxy)
PLANETS = Table(
    "worlds",
    Planet,
    steady="name biosphere resources trait x y population holder won_by won_season",
    won_by=as_word(Way),
    sway=as_json(lambda sway: json.dumps(sway) if sway else "{}"),
)
BACKROOMS = Table(
    "backrooms",
    Backroom,
    "club",
    rigs=_DESIGNS,
    task=as_word(Assignment),
    next_task=as_word(Assignment),
    levels=spread(MODULES, "_level"),
)
COACHES = Table(
    "coaches",
    HeadCoach,
    roles=spread(list(Role), "_skill"),
    formations=spread([one.name for one in Formation], "_skill"),
)
EXPEDITIONS = Table("expeditions", Expedition, stored_as={"planet": "world"})
TOURS = Table("tours", Tour, stored_as={"planet": "world"})
CONQUESTS = Table("conquests", Conquest, stored_as={"planet": "world"}, way=as_word(Way))
FRIENDLIES = Table("friendlies", Friendly, stored_as={"planet": "world"})

_ALL: list[Table[Any]] = [
    MODS, PLAYBOOKS, CLUBS, PLANETS, PLAYERS, STATE, MANAGER, CONTRACTS, FIXTURES, REPLAYS, TALLIES, STANDINGS, LEDGER,
    DEALS, MESSAGES, HONOURS, AWARDS, BESTS, PROGRESS, PICTURES, GALAXY, BACKROOMS, COACHES, EXPEDITIONS,
    TOURS, CONQUESTS, FRIENDLIES,
]  # fmt: skip
TABLES = {table.shape: table for table in _ALL}
"""By dataclass, with each table after those that it refers to."""
