"""Tables of managers and their spells, and a manager's portrait in words."""

from html import escape

from shockball_desktop.app.queries.people.managers import SpellView
from shockball_desktop.app.queries.people.views import ManagerView
from shockball_desktop.domain.links import ClubLink, PlayerLink
from shockball_desktop.text.formats import number, sentences
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.factors import factor_rows
from shockball_desktop.ui.widgets.kit import Part, column, linked, note, picture, row, titled
from shockball_desktop.ui.words import anchor


def record_text(won: int, drawn: int, lost: int) -> str:
    return f"{number(won)}–{number(drawn)}–{number(lost)}"


def spell_columns(game: Game) -> list[Column[SpellView]]:
    return [
        columns.club(game, lambda one: one.club),
        columns.counted(tr("From season"), "from_season", "", 92),
        columns.counted(tr("To season"), "to_season", "", 80),
        Column(
            tr("Record"),
            lambda one: one.won,
            96,
            Look.NUMBER,
            tr("Matches won, drawn and lost."),
            lambda one: record_text(one.won, one.drawn, one.lost),
        ),
        columns.counted(tr("Trophies"), "trophies", tr("Titles in any division, and cups."), 76),
        columns.counted(tr("Promotions"), "promotions", "", 88),
        Column(tr("Ending"), lambda one: one.ending.label if one.ending else "", 96, colour=lambda _: "muted"),
    ]


def manager_columns(game: Game) -> list[Column[ManagerView]]:
    return [
        Column(
            tr("Manager"),
            lambda one: one.name,
            picture=game.manager_face,
            link=lambda one: ClubLink(one.club or 0, "people"),
            colour=lambda one: "text" if one.id else "accent",
        ),
        columns.club(game, lambda one: one.club),
        columns.bar(
            tr("Reputation"), lambda one: one.reputation, tr("It decides which clubs would hire him."), 88, (35, 55)
        ),
        Column(
            tr("Record"),
            lambda one: one.record[0],
            96,
            Look.NUMBER,
            tr("Matches won, drawn and lost."),
            lambda one: record_text(*one.record),
        ),
        columns.counted(tr("Trophies"), "trophies", tr("Titles in any division, and cups."), 76),
        Column(tr("With his board"), lambda one: one.standing, 150),
        Column(
            tr("With you"),
            lambda one: tr("Grudge") if one.has_grudge else "",
            84,
            Look.CHIP,
            colour=lambda _: "bad",
            rank=lambda one: -one.regard,
        ),
    ]


def manager_parts(game: Game, manager: ManagerView) -> list[Part]:
    record = tr(
        "His reputation is {reputation}. He has won {won}, drawn {drawn} and lost {lost}. Trophies: {trophies}.",
        reputation=manager.reputation,
        won=manager.record[0],
        drawn=manager.record[1],
        lost=manager.record[2],
        trophies=manager.trophies,
    )
    name = anchor(manager.name, PlayerLink(manager.player), "text") if manager.player else escape(manager.name)
    about = " · ".join(
        filter(None, [manager.manner, manager.standing, tr("Since season {season}", season=manager.since)])
    )
    parts: list[Part] = [
        row(
            picture(game.manager_face(manager, 64)),
            (column(None, linked(name, game.go, "lead"), note(about), None, gap=2), 1),
            gap=12,
        )
    ]
    if not manager.id:
        return [*parts, note(tr("That is you."))]
    style = (
        tr("He tells his teams to {orders}.", orders=manager.style) if manager.style else tr("He has no fixed style.")
    )
    grudge = tr(
        "He bears you a grudge. He fires his players up against you, and asks {share:.0%} more for them in a deal.",
        share=game.queries.rules.managers.grudge_price,
    )
    return [
        *parts,
        note(sentences(style, record), ""),
        titled(tr("What he remembers of you"), factor_rows(manager.memories, tr("Nothing yet."))),
        *([note(grudge, "error")] if manager.has_grudge else []),
    ]
