"""A founded club's firsts: celebrated on Home, and kept on its page."""

from functools import partial
from html import escape

from shockball_desktop.app.queries.club.founding import FirstView
from shockball_desktop.app.vocabulary import Milestone
from shockball_desktop.domain.links import PlayerLink
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, column, label, linked, row
from shockball_desktop.ui.widgets.showcase import Showcase
from shockball_desktop.ui.words import anchor

_DAYS_CELEBRATED = 6
_TITLES = {
    Milestone.MATCH: Phrase("First match"),
    Milestone.GOAL: Phrase("First goal"),
    Milestone.WIN: Phrase("First win"),
    Milestone.TROPHY: Phrase("First trophy"),
}


def fresh_firsts(game: Game) -> list[FirstView]:
    today = game.today
    return [
        one
        for one in game.queries.founding.firsts(today.club or 0)
        if one.day and today.day - one.day <= _DAYS_CELEBRATED
    ]


def celebrate(game: Game, firsts: list[FirstView]) -> Part:
    club = game.today.club or 0
    crest = Showcase(partial(game.crest, club), "warn")
    crest.setFixedSize(104, 80)
    title = label(" · ".join(_TITLES[one.milestone]() for one in firsts), "title", wrap=True)
    said = sentences(
        *dict.fromkeys(_detail(game, one) for one in firsts), escape(tr("It is in the club's history for good."))
    )
    return row(crest, (column(None, title, linked(said, game.go, "muted"), None, gap=2), 1), gap=16)


def first_lines(game: Game, club: int) -> list[Part]:
    return [
        linked(
            tr(
                "{first}, in season {season}. {detail}",
                first=f"<b>{escape(_TITLES[one.milestone]())}</b>",
                season=one.season,
                detail=_detail(game, one),
            ),
            game.go,
        )
        for one in game.queries.founding.firsts(club)
    ]


def _detail(game: Game, first: FirstView) -> str:
    """Markup."""
    if first.player:
        return tr(
            "{name} scored the first goal.", name=anchor(game.player(first.player).name, PlayerLink(first.player))
        )
    if first.match is None:
        return ""
    return game.result_link(game.queries.fixture(first.match)) + "."
