"""A career's data as CSV or JSON."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from operator import attrgetter
from typing import Any, TextIO

from shockball_desktop.career.council.wording import motion_title
from shockball_desktop.career.finance.money import available
from shockball_desktop.career.galaxy import perks
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.mods.columns import ATTRIBUTES, CLUB_COLUMNS
from shockball_desktop.career.mods.roster_players import roster_rows
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people import targets
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.player import SKILLS
from shockball_desktop.galaxy.planets import gift_of
from shockball_desktop.storage import tables
from shockball_desktop.storage.archive import Archive
from shockball_desktop.storage.mapping import Table
from shockball_desktop.storage.save import Save
from shockball_desktop.text.spreadsheet import write_rows
from shockball_desktop.text.translate import tr

Sheet = tuple[list[str], list[Sequence[Any]]]
"""Column names and rows."""


def _sheet(items: Iterable[Any], names: str, **computed: Callable[[Any], Any]) -> Sheet:
    columns = names.split()
    getters = [computed.get(name) or attrgetter(name) for name in columns]
    return columns, [[get(item) for get in getters] for item in items]


def _skill(index: int) -> Callable[[Any], float]:
    return lambda player: float(player.skills[index])


def _clubs(save: Save, world: World) -> Sheet:
    return _sheet(
        save.read(tables.CLUBS, "ORDER BY id"),
        "id name division strategy potential_budget available_budget yours",
        potential_budget=attrgetter("cash"),
        available_budget=lambda club: available(world, club),
        yours=lambda club: club.id == world.manager.club,
    )


def _players(save: Save, world: World, *, scholars: bool = False) -> Sheet:
    names = (
        f"id name age club role overall market_value {' '.join(SKILLS)} "
        "leadership morale energy injury_days ban_matches traits yours raised_by lent_by"
    )
    return _sheet(
        save.read(tables.PLAYERS, f"WHERE retired IS NULL AND (reserved_by NOT NULL) = {scholars:d} ORDER BY id"),
        names + " academy" * scholars,
        academy=attrgetter("reserved_by"),
        traits=lambda player: list(player.traits),
        yours=lambda player: player.id == world.manager.player,
        market_value=partial(market_value, world.rules),
        **{skill: _skill(index) for index, skill in enumerate(SKILLS)},
    )


def _worlds(_: Save, world: World) -> Sheet:
    return _sheet(
        (planet for planet in world.planets.values() if planet.holder),
        "id name holder discord won_by won_season x y biosphere resources trait population following region gift "
        "wonder built",
        region=lambda planet: perks.region_of(world, planet).key,
        gift=lambda planet: (gift := gift_of(world.rules, planet)) and gift.value,
        built=lambda planet: [one.value for one in planet.built],
        won_by=lambda planet: planet.won_by.value,
        population=lambda planet: 1000 * planet.population,
        following=lambda planet: int(1000 * planet.following),
    )


def _news(save: Save, _: World) -> Sheet:
    archive = Archive(save)
    name_of = cache(archive.name_of)
    columns = ["id", "season", "week", "kind", "inbox", "dilemma", "title", "body", "sender"]
    worded = ((one, one.words(name_of)) for one in archive.all_messages())
    return columns, [
        [
            one.id,
            one.season,
            one.week,
            one.happening.topic,
            one.inbox,
            isinstance(one.happening, DilemmaPut),
            words.title,
            words.body,
            words.sender,
        ]
        for one, words in worded
    ]


def _managers(save: Save, _: World) -> Sheet:
    """A row for each spell. The user's id is 0."""
    return _sheet(
        save.read(tables.SPELLS, "ORDER BY id"),
        "id name club from_season to_season ending won drawn lost trophies yours",
        id=lambda spell: spell.manager or 0,
        ending=lambda spell: spell.ending and spell.ending.value,
        yours=lambda spell: spell.manager is None,
    )


def _job_offers(_: Save, world: World) -> Sheet:
    return _sheet(
        map(world.clubs.__getitem__, world.manager.job_offers),
        "club division cash objective",
        club=attrgetter("id"),
        division=partial(targets.coming_division, world),
        objective=partial(targets.objective_at, world),
    )


def _transfers(save: Save, _: World) -> Sheet:
    """A row for each player who has moved in a deal. The fee is the whole deal's, and is below 0 if the seller paid."""
    columns = [
        "id",
        "season",
        "week",
        "player",
        "from_club",
        "to_club",
        "fee",
        "loan",
        "players",
        "why_bought",
        "why_sold",
    ]
    starts: dict[int, int] = dict(
        save.query("SELECT season, min(day - day % 7 - 7 * (week - 1)) FROM matches GROUP BY season")
    )
    rows: list[Sequence[Any]] = []
    for deal in save.read(tables.DEALS, "WHERE status = 'done' ORDER BY day, id"):
        week, reasons = (
            (deal.day - starts[deal.season]) // 7 + 1,
            [why and why.value for why in (deal.why_bought, deal.why_sold)],
        )
        for players, seller, buyer, fee in (
            (deal.takes, deal.receiver, deal.proposer, deal.credits),
            (deal.gives, deal.proposer, deal.receiver, -deal.credits),
        ):
            rows += [
                [deal.id, deal.season, week, one, seller, buyer, fee, deal.loan, len(deal.players), *reasons]
                for one in players
            ]
    return columns, rows


def _roster(_: Save, world: World) -> Sheet:
    columns = ["club", "division", "name", "age", *ATTRIBUTES, "species", "traits", "you", *CLUB_COLUMNS[2:], "league"]
    return columns, [[row.get(column) for column in columns] for row in roster_rows(world)]


def _stored(
    table: Table[Any], names: str, where: str = "", **computed: Callable[[Any], Any]
) -> Callable[[Save, World], Sheet]:
    return lambda save, _: _sheet(save.read(table, f"{where} ORDER BY {table.key}"), names, **computed)


KINDS: dict[str, Callable[[Save, World], Sheet]] = {
    "clubs": _clubs,
    "players": _players,
    "scholars": partial(_players, scholars=True),
    "matches": _stored(
        tables.FIXTURES,
        "id season week competition division home away home_goals away_goals home_penalties away_penalties attendance",
        "WHERE home_goals IS NOT NULL",
    ),
    "contracts": _stored(tables.CONTRACTS, "id player club price seasons first_season status"),
    "ledger": _stored(tables.LEDGER, "id club season week amount reason player"),
    "honours": _stored(tables.HONOURS, "season competition division club"),
    "standings": _stored(tables.STANDINGS, "season division position club won drawn lost scored conceded points"),
    "awards": _stored(tables.AWARDS, "season division name player club figure", name=attrgetter("name.value")),
    "tallies": _stored(
        tables.TALLIES,
        "season competition division player club role games minutes shots goals assists tackles blocks mark",
        role=attrgetter("role.value"),
    ),
    "roster": _roster,
    "transfers": _transfers,
    "news": _news,
    "managers": _managers,
    "job_offers": _job_offers,
    "worlds": _worlds,
    "conquests": _stored(tables.CONQUESTS, "id season week world club loser way", world=attrgetter("planet")),
    "motions": _stored(
        tables.MOTIONS,
        "season title passed law old new proposer ayes noes",
        "WHERE decided",
        title=lambda motion: motion_title(motion.law, motion.old, motion.new),
        law=attrgetter("law.value"),
    ),
}


def export(save: Save, world: World, kind: str) -> Sheet:
    if kind not in KINDS:
        raise Refusal(tr("There is no export called {kind}.", kind=quoted(kind)), suggest(kind, KINDS))
    return KINDS[kind](save, world)


def as_objects(sheet: Sheet) -> list[dict[str, Any]]:
    columns, rows = sheet
    return [dict(zip(columns, row, strict=True)) for row in rows]


def write_json(sheet: Sheet, file: TextIO) -> None:
    lines = (json.dumps(item, ensure_ascii=False) for item in as_objects(sheet))
    file.write("[" + ",\n ".join(lines) + "]\n")


def write_csv(sheet: Sheet, file: TextIO) -> None:
    columns, rows = sheet
    write_rows((columns, *rows), file)
