"""The report's page for a player: his mark, what earned it, and what it did for him."""

from collections.abc import Callable
from html import escape

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.matches import reels
from shockball_desktop.app.matches.broadcast import Broadcast
from shockball_desktop.match.analysis.own_match import own_match
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.people.dilemma import effects_markup
from shockball_desktop.ui.theme import hex_of
from shockball_desktop.ui.widgets.kit import (
    Card,
    button,
    column,
    disable_for,
    fact,
    label,
    linked,
    panel,
    row,
    scrolling,
    titled,
)


def own_page(game: Game, broadcast: Broadcast, watch: Callable[[], object]) -> QWidget | None:
    """None unless the user is a player, and was on the field."""
    own = own_match(broadcast.record, broadcast.own_player) if game.today.as_player else None
    if own is None or broadcast.fixture is None:
        return None
    minutes = plural("in {n} minute", "in {n} minutes", own.minutes)
    parts = [
        fact(
            tr("{what} × {count}", what=name, count=count) if count > 1 else name,
            number(size, "+.1f" if place else ".1f"),
        )
        for place, (name, count, size) in enumerate(own.workings)
    ]
    reel = button(tr("Your highlights"), watch, "flat", "movie-open")
    disable_for(reel, "" if reels.own_plays(broadcast) else tr("Nothing that you tried came off."))
    mark = Card(
        "",
        row(column(label(tr("Mark {mark:.1f}", mark=own.mark), "title"), label(minutes, "muted"), gap=0), None, reel),
        column(*parts, gap=1),
        None,
    )
    changes = game.queries.life.changes_on(broadcast.fixture.day)
    moments = [
        f"<span style='color: {hex_of('good' if one.went_well else 'bad')}'>{one.minute}′</span> "
        f"{escape(one.outcome)} <span style='color: {hex_of('muted')}'>{escape(one.calls)}</span>"
        for one in own.moments
    ]
    lists = [
        titled(title, linked(markup, game.go))
        for title, markup in (
            (tr("What it did for you"), effects_markup(changes, "<br>")),
            (tr("Your moments"), "<br>".join(moments)),
        )
        if markup
    ]
    return scrolling(panel(row((mark, 2), *([(Card("", *lists, None), 3)] if lists else []))))
