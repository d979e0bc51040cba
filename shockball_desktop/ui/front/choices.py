"""What New Career and Exhibition both ask: a club, and a difficulty."""

from shockball_desktop.app.front.leagues import ClubChoice
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.art.crests import emblem
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column

_DIFFICULTIES = {
    "normal": Phrase("Normal"),
    "difficult": Phrase("Difficult"),
    "ludicrous": Phrase("Ludicrous"),
    "inconceivable": Phrase("Inconceivable"),
}


def club_columns() -> list[Column[ClubChoice]]:
    about = tr("The mean overall of its best eight players.")
    return [
        Column(
            tr("Club"),
            lambda one: one.name,
            picture=lambda one: emblem(one.primary, one.secondary, one.crest, 24, one.picture),
        ),
        columns.number(tr("Division"), lambda one: one.division, 72, tr("1 is the top.")),
        columns.bar(tr("Best eight"), lambda one: one.strength, about, 120, (46, 55)),
    ]


def difficulties(rules: Ruleset) -> list[tuple[str, str]]:
    """Each one's key and label."""
    return [(name, _DIFFICULTIES[name]()) for name in rules.difficulty]
