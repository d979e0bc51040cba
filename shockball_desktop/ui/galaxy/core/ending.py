"""The ending: a ceremony for beating the Core, and a look back over the career that did it."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QVariantAnimation
from PySide6.QtGui import QHideEvent, QShowEvent

from shockball_desktop.app.queries.galaxy.core import Ending
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.links import FriendlyLink, Link, Page, PlayerLink
from shockball_desktop.domain.names import surname
from shockball_desktop.domain.realms import Foe
from shockball_desktop.text.formats import number, ordinal, scoreline, sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.art.colours import GOLD
from shockball_desktop.ui.galaxy.core.core_eye import CoreEye
from shockball_desktop.ui.galaxy.map.star_field import GalaxyMap
from shockball_desktop.ui.galaxy.map.time_lapse import TimeLapse
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people import profile
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets.chart import LineChart, Trend
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    button,
    column,
    disable_for,
    label,
    linked,
    note,
    picture,
    refill,
    row,
)
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor

_TURN_MILLISECONDS = 90_000


class EndingScreen(Screen):
    """Four pages, turned one at a time."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._page, self._body = 0, column()
        self.back, self.on = (
            button(tr("Previous"), partial(self._turn, -1)),
            button("", partial(self._turn, 1), "advance"),
        )
        self.arrange("", (self._body, 1), row(self.back, None, self.on))

    def open(self, link: Link) -> None:
        self._page = 0

    def refresh(self) -> None:
        ending, last = self.game.queries.core.ending(), self._page == len(_PAGES) - 1
        refill(
            self._body,
            *(
                _PAGES[self._page](self.game, ending)
                if ending
                else [note(tr("You have yet to beat the Core."), "lead"), None]
            ),
        )
        self.on.setText(tr("Play on") if last or not ending else tr("Next"))
        self.on.setAccessibleName(self.on.text())
        disable_for(self.back, "" if self._page else tr("This is the first page."))

    def _turn(self, step: int) -> None:
        if self._page + step >= len(_PAGES) or not self.game.queries.core.ending():
            self.game.go(Page.HOME)
        else:
            self._page += step
            self.refresh()


class _Surrender(CoreEye):
    """It has turned gold, and its rings go round while it is in view."""

    def __init__(self) -> None:
        super().__init__(GOLD)
        self._spin = QVariantAnimation(self, startValue=0.0, endValue=1800.0, duration=_TURN_MILLISECONDS)
        self._spin.valueChanged.connect(self._move)

    def showEvent(self, _: QShowEvent) -> None:
        self._spin.start()

    def hideEvent(self, _: QHideEvent) -> None:
        self._spin.stop()

    def _move(self, turn: float) -> None:
        if turn - self.turn > 1 or turn < self.turn:
            self.turn = turn
            self.update()


def _ceremony(game: Game, ending: Ending) -> list[Part]:
    match = ending.match
    score = anchor(
        f"{game.club(match.club).name} {scoreline(match.scored, match.conceded)} {Foe.CORE.label}",
        FriendlyLink(match.id),
    )
    tries = plural(
        "In season {season}, on your first voyage.",
        "In season {season}, after {n} voyages.",
        ending.attempts,
        season=match.season,
    )
    words = column(
        None,
        picture(game.crest(match.club, 96)),
        label(tr("You have beaten the Core"), "title", wrap=True, centred=True),
        row(None, linked(score, game.go, "lead", wrap=False), None),
        label(tries, "muted", centred=True),
        label(ending.last_words, "warn", wrap=True, centred=True),
        None,
        gap=12,
    )
    team = [
        (column(picture(game.player_face(one, 72)), label(surname(one.name), "strong", centred=True), gap=2), 1)
        for one in map(game.player, ending.squad)
    ]
    return [
        (row((_Surrender(), 1), (Card("", (words, 1)), 1), gap=12), 1),
        Card(tr("The team that did it"), row(*team)),
    ]


def _road(game: Game, ending: Ending) -> list[Part]:
    seasons, me = ending.seasons, game.queries.managers.manager()
    first, titles = seasons[0], [one for one in seasons if one.rank == 1]
    story = sentences(
        tr(
            "In season {season} you finished {place} in division {division}, with {club}.",
            season=first.season,
            place=ordinal(first.position),
            division=first.division,
            club=game.club(first.club).name,
        ),
        tr("Your first championship came in season {season}.", season=titles[0].season) if titles else "",
    )
    figures = [
        (tr("Seasons"), number(len(seasons)), ""),
        (tr("Clubs"), number(len({one.club for one in seasons})), ""),
        (tr("Promotions"), number(sum(later.division < earlier.division for earlier, later in pairwise(seasons))), ""),
        (tr("Championships"), number(len(titles)), ""),
        (tr("Cups"), number(sum(one.won_cup for one in seasons)), ""),
        (tr("Wins"), number(me.record[0]), tr("To this day.")),
        (tr("Defeats"), number(me.record[2]), tr("To this day.")),
    ]
    chart = LineChart(
        tr("Your place in the whole league"),
        tr("It took you a single season."),
        tr("Season"),
        lambda place: ordinal(round(place)),
        best_low=True,
    )
    chart.show_series(Trend(tr("Place"), [(one.season, one.rank) for one in seasons], "warn"))
    heading = row(
        picture(game.manager_face(me, 96)),
        (column(label(tr("The road here"), "title"), note(story, ""), row(profile.figure_row(figures), None)), 1),
        gap=16,
    )
    return [Card("", heading), (Card(tr("Your place in the whole league"), (chart, 1)), 1)]


def _heroes(game: Game, ending: Ending) -> list[Part]:
    cards: list[Part] = []
    for player, games, goals in ending.heroes:
        hero = game.player(player)
        name = linked(anchor(hero.name, PlayerLink(player), "text"), game.go, "lead")
        record = tr(
            "{matches} and {goals} for you", matches=Deed.MATCHES.counted(games), goals=Deed.GOALS.counted(goals)
        )
        cards.append(
            (
                Card(
                    "",
                    (Showcase(partial(game.player_face, hero), "warn"), 1),
                    name,
                    note(hero.role.label, ""),
                    note(record),
                ),
                1,
            )
        )
    return [label(tr("Those who did most for you"), "title"), (row(*cards, gap=12), 1)]


def _galaxy(game: Game, _: Ending) -> list[Part]:
    galaxy = GalaxyMap(game)
    history = TimeLapse(game, galaxy)
    galaxy.setLayout(column(None, history, margin=8))
    history.play()
    goes_on = tr("The league starts again next season, and so can you. The Core will be waiting for a rematch.")
    return [label(tr("The galaxy that you changed"), "title"), (galaxy, 1), note(goes_on, "")]


_PAGES: tuple[Callable[[Game, Ending], list[Part]], ...] = (_ceremony, _road, _heroes, _galaxy)
