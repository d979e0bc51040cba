"""Brings the screens into a newcomer's sidebar a few at a time, each with one line on Home that says what it is for.

A link or a search opens any screen at any time. Once the user has been to one, it is in every career's sidebar.
"""

from typing import NamedTuple

from shockball_desktop.app.queries.to_do import ToDo
from shockball_desktop.domain.links import ScreenLink
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.registry import PAGES, screen_for


class Introduction(NamedTuple):
    after_weeks: int
    """Since the league began, in the first season. They are the user's first matches."""
    about: Phrase


INTRODUCTIONS = {
    "career": Introduction(1, Phrase("It shows what your board and your fans think of you.")),
    "news": Introduction(1, Phrase("It has the league's front page, and the story of your season.")),
    "office": Introduction(2, Phrase("It has your money, your buildings, and assistants who can take over any job.")),
    "cup": Introduction(0, Phrase("Every club in the league plays in it, for prize money.")),
    "shop": Introduction(4, Phrase("Spend your savings there, or keep them to found a club one day.")),
    "galaxy": Introduction(
        4, Phrase("Win fan worlds, which pay you and teach your team, until you can beat the machines at the Core.")
    ),
    "training": Introduction(7, Phrase("Choose there what to work on, and how hard.")),
    "staff": Introduction(9, Phrase("Hire a better coach, scout or physio, and give your agent a job.")),
    "lab": Introduction(
        12, Phrase("Write rules for your assistant to coach by, and test them in thousands of matches.")
    ),
    "history": Introduction(16, Phrase("It keeps the honours, the records and the hall of fame.")),
}
"""A screen that is not here is in the sidebar from the first day."""
_ANNOUNCED_WEEKS = 2


def is_in_sidebar(game: Game, screen: str) -> bool:
    return PAGES[screen].is_listed_for(game.today) and not _is_held_back(game, screen)


def is_new(game: Game, screen: str) -> bool:
    """Whether it has lately joined the sidebar, and the user is yet to look at it."""
    waited = _weeks_since_due(game, screen)
    return waited is not None and 0 <= waited < _ANNOUNCED_WEEKS and PAGES[screen].is_listed_for(game.today)


def note_visit(game: Game, screen: str) -> None:
    if screen in INTRODUCTIONS and screen not in game.settings.screens_seen:
        game.settings.set("screens_seen", [*game.settings.screens_seen, screen])


def to_do(game: Game) -> list[ToDo]:
    """The list for Home. Only something that presses can send the user to a screen that he has yet to be shown."""
    due = game.queries.home.to_do()
    news = [
        ToDo(tr("New in the sidebar: {screen}. {about}", screen=title(), about=one.about()), ScreenLink(screen))
        for screen, one in INTRODUCTIONS.items()
        if is_new(game, screen) and (title := PAGES[screen].title)
    ]
    others = [task for task in due if not (task.pressing or _is_held_back(game, screen_for(task.link)))]
    return [*(task for task in due if task.pressing), *news, *others]


def _is_held_back(game: Game, screen: str) -> bool:
    return (_weeks_since_due(game, screen) or 0) < 0


def _weeks_since_due(game: Game, screen: str) -> int | None:
    """It is negative until then, and None for a screen that needs no introduction."""
    settings, today = game.settings, game.today
    if settings.every_screen or today.season > 1 or screen in settings.screens_seen or screen not in INTRODUCTIONS:
        return None
    return today.week - game.queries.rules.league.pre_season_weeks - 1 - INTRODUCTIONS[screen].after_weeks
