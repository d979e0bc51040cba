"""What a list of careers shows of one. It is read without loading or checking the save, in any format."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec import ValidationError, convert

from shockball_desktop.domain.errors import Damaged
from shockball_desktop.domain.ranges import Colour, Count, Division, Name, Season, Week, Weekday
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import tr


class Summary(NamedTuple):
    who: Name
    """The user's club, or else his player."""
    season: Season
    week: Week
    weekday: Weekday
    division: Division | None
    crest: tuple[Colour, Colour, Count] | None
    """The club's two colours and its design."""

    @property
    def date(self) -> tuple[int, int, int]:
        return self.season, self.week, self.weekday


def summary_of(save: Save) -> Summary:
    rows = save.query(
        """SELECT coalesce(clubs.name, players.name), season, (day - season_start) / 7 + 1, day % 7,
            division, primary_colour, secondary_colour, crest
        FROM career, manager LEFT JOIN players ON players.id = player LEFT JOIN clubs ON clubs.id = manager.club"""
    )
    try:
        ((*date, primary, secondary, design),) = rows
        return convert([*date, None if primary is None else (primary, secondary, design)], Summary)
    except (ValueError, ValidationError) as error:
        raise Damaged(save.path, [tr("Its date or its club cannot be read.")]) from error


def peek(path: Path) -> Summary:
    with closing(Save.open(path, write=False)) as save:
        return summary_of(save)


def birth_of(save: Save) -> str:
    """The microsecond at which its tables were made, which tells it from other careers, even of the same seed."""
    return str(save.query("SELECT min(applied_at) FROM _sqlite_migrations")[0][0])


def name_in(save: Save) -> str:
    """What the user called the career when he exported it. Only an exported file has this table."""
    rows = save.query("SELECT name FROM career_name") if save.has_table("career_name") else []
    return next((name for (name,) in rows if isinstance(name, str)), "")


def put_name(save: Save, name: str) -> None:
    save.change("DROP TABLE IF EXISTS career_name")
    save.change("CREATE TABLE career_name (name TEXT NOT NULL) STRICT")
    save.change("INSERT INTO career_name VALUES (?)", name)
