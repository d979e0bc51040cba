"""The read-only results that the queries about people share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from shockball_desktop.app.queries.subject import view_of
from shockball_desktop.app.session import Session
from shockball_desktop.career.competitions import plans
from shockball_desktop.career.people.bosses import boss_of, owns
from shockball_desktop.career.people.club_state import RivalManager, Spell
from shockball_desktop.career.people.factors import Factor, largest_first
from shockball_desktop.career.world import World
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import NO_INSTRUCTIONS, order_words
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import tr


@dataclass(frozen=True, slots=True)
class FactorView:
    """One reason for a mood, or for a board's confidence."""

    text: str
    size: int


def factor_views(factors: Iterable[Factor]) -> tuple[FactorView, ...]:
    """Those that would read alike are added together."""
    sizes: Counter[str] = Counter()
    for factor in largest_first(factors):
        sizes[factor.label] += int(factor.size)
    return tuple(FactorView(label, size) for label, size in sorted(sizes.items(), key=lambda one: -abs(one[1])) if size)


@dataclass(frozen=True, slots=True)
class ManagerView:
    id: int
    """0 for the user."""
    name: str
    species: str
    player: int | None
    """Who he is or was as a player, and so whose face he has."""
    club: int | None
    reputation: int
    age: int = 0
    manner: str = ""
    style: str = ""
    regard: int = 0
    memories: tuple[FactorView, ...] = ()
    """These two are what he thinks of the user."""
    has_grudge: bool = False
    standing: str = ""
    """With his board, in a word or two."""
    in_danger: bool = False
    record: tuple[int, int, int] = (0, 0, 0)
    """His wins, draws and defeats at all his clubs."""
    trophies: int = 0
    since: int | None = None


def manager_view(session: Session, number: int, spells: Iterable[Spell] | None = None) -> ManagerView:
    """Even of one who has retired. `spells` saves a search of the archive, and may have other managers' too."""
    world = session.world
    his = [
        one
        for one in (all_spells(session, manager=number or None) if spells is None else spells)
        if one.manager == (number or None)
    ]
    won, drawn, lost = (sum(getattr(one, count) for one in his) for count in ("won", "drawn", "lost"))
    present = next((one for one in his if one.to_season is None), None)
    career: dict[str, Any] = {"record": (won, drawn, lost), "trophies": sum(one.trophies for one in his)}
    if present:
        career |= {"since": present.from_season, "standing": standing_words(world, present.club)}
        career["in_danger"] = world.boardrooms[present.club].warned
    if not number:
        me = session.player(world.manager.player)
        return ManagerView(0, me.name, me.species, me.id, world.manager.club, round(world.manager.reputation), **career)
    found = world.rival_managers.get(number) or next(iter(session.archive.rows(RivalManager, id=number)), None)
    if found is None:
        raise Refusal(tr("There is no manager {number}.", number=number))
    likes = (
        order_words(*like)
        for like in plans.style_of(world.rules, world.state.seed, number)
        if like[1] is not NO_INSTRUCTIONS[like[0]]
    )
    return view_of(
        ManagerView,
        found,
        reputation=round(found.reputation),
        manner=found.manner.label,
        style=listed(likes),
        memories=factor_views(found.memories),
        has_grudge=found.regard <= -world.rules.managers.grudge,
        **{"since": None, "standing": "", "in_danger": False} | career,
    )


def all_spells(session: Session, **equal: int | None) -> list[Spell]:
    """The earliest first. Those in memory are the more recent, in the middle of a run."""
    living = (
        one for one in session.world.spells.values() if all(getattr(one, key) == value for key, value in equal.items())
    )
    found = {one.id: one for one in (*session.archive.rows(Spell, **equal), *living)}
    return [found[number] for number in sorted(found)]


def standing_words(world: World, club: int) -> str:
    room, boss = world.boardrooms[club], boss_of(world, club)
    if boss is None:
        return tr("Vacant")
    if owns(world, club):
        return tr("Owner")
    if room.ultimatum:
        return tr("Under an ultimatum")
    if room.warned:
        return tr("Warned")
    return tr("Secure") if boss.confidence >= world.rules.board.confidence else tr("Being watched")
