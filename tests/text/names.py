"""The words that stay as they are in every language."""

import re
import sqlite3
from contextlib import closing

from shockball_desktop.domain.resources import RESOURCES, read_toml
from shockball_desktop.domain.tactics import Boost, Role, Style
from shockball_desktop.strategy.model import Pick
from shockball_desktop.strategy.reader import GRAMMAR
from shockball_desktop.strategy.tokens import TOKENS
from tests.builders import SHIPPED
from tests.text.pseudo import words_of

STRATEGY_WORDS = words_of(*SHIPPED, *TOKENS, GRAMMAR, *Pick, *Role, *Style, *Boost)
"""What a strategy file is written in."""
_NAMES = read_toml("rules/names")["names"]
CONTENT = words_of(
    *_NAMES["species"],
    *_NAMES["clubs"].values(),
    *re.findall(r"(?m)^([A-Z]\w+) = ", (RESOURCES / "rules" / "rigs.toml").read_text("utf-8")),
)
"""The names of species, clubs and rigs, which a mod can change and a translation cannot."""


def names_in(save):
    """Of the players, clubs, grounds, coaches, planets and rigs in a file."""
    with closing(sqlite3.connect(save)) as db:
        columns = db.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' "
            "AND t.name != 'awards' AND (c.name LIKE '%name' OR c.name = 'stadium')"
        ).fetchall()
        return words_of(*(name for table, column in columns for (name,) in db.execute(f"SELECT {column} FROM {table}")))
