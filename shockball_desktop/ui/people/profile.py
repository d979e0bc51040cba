"""The parts of a player's page, which the market and a player's own screens use too."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QHBoxLayout

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.links import ClubLink, PlayerLink
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.theme import MOOD_BANDS, grade
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.kit import Part, column, label, linked, picture, row
from shockball_desktop.ui.words import anchor

_RATINGS = {
    Role.CENTER: Phrase("The mean of throwing, vision, endurance and leadership."),
    Role.WING: Phrase("The mean of throwing, passing, endurance and leadership."),
    Role.GUARD: Phrase("The mean of throwing, blocking, toughness and leadership."),
}


def header(game: Game, player: PlayerView, *, large: bool = True) -> QHBoxLayout:
    if player.retired:
        where = escape(tr("Retired after season {season}", season=player.retired))
    elif player.academy:
        where = tr("Scholar at {club}", club=anchor(game.club_name(player.academy), ClubLink(player.academy)))
    else:
        where = anchor(game.club_name(player.club), ClubLink(player.club)) if player.club else escape(tr("Free agent"))
    chips: list[Part] = [marks.chip(player.role.label, player.role)]
    if absence := words.absence(player):
        chips.append(marks.chip(f"{absence} · {player.injury}" if large and player.injury else absence, "bad"))
    elif player.rushed_days:
        chips.append(marks.chip(tr("Playing hurt"), "warn"))
    if large and player.lent_by:
        chips.append(marks.chip(tr("On loan from {club}", club=game.club_name(player.lent_by)), "accent"))
    elif large and player.listed:
        chips.append(marks.chip(words.listing(player), "warn"))
    name = (
        label(player.name, "title", wrap=True)
        if large
        else linked(anchor(player.name, PlayerLink(player.id), "text"), game.go, "lead")
    )
    about = linked(
        f"{escape(game.queries.rules.species[player.species].name)}, {player.age} · {where}", game.go, "muted"
    )
    words_ = column(None, name, row(*chips, (about, 1)), None, gap=4)
    return row(picture(game.player_face(player, 88 if large else 48)), (words_, 1), gap=16 if large else 8)


def figures(player: PlayerView, *, peak: bool = True) -> QHBoxLayout:
    """His overall, his peak and his three ratings."""
    shown = [(tr("Overall"), str(int(player.overall)), columns.OVERALL())]
    if peak and not player.retired:
        shown.append((tr("Peak"), columns.peak_text(player), columns.PEAK()))
    shown += [(role.label, columns.guess(player, player.rating(role)), _RATINGS[role]()) for role in Role]
    return figure_row(shown)


def figure_row(shown: Iterable[tuple[str, str, str]]) -> QHBoxLayout:
    """Each is a name, a figure and a tip."""
    stacks = (
        column(None, label(name, "heading", tip, centred=True), label(value, "figure", tip, centred=True), None, gap=0)
        for name, value, tip in shown
    )
    return row(*stacks, gap=24)


def skill_meters(game: Game, player: PlayerView) -> list[Part]:
    if not player.known:
        return [
            marks.range_meter(
                name(), *player.skill_ranges[index], sentences(columns.SKILL_USES[index](), columns.RANGE())
            )
            for index, name in enumerate(words.SKILL_NAMES)
        ]
    meters: list[Part] = []
    for index, done in enumerate(game.queries.players.training_done(player.id)):
        tip = plural(
            "{use}\nIts cap is {cap}, which the paler bar shows. Training has added {points:g} in {n} session.",
            "{use}\nIts cap is {cap}, which the paler bar shows. Training has added {points:g} in {n} sessions.",
            done.sessions,
            use=columns.SKILL_USES[index](),
            cap=int(player.caps[index]),
            points=done.points,
        )
        meters.append(
            marks.meter(
                words.SKILL_NAMES[index](),
                player.skills[index],
                grade(player.skills[index], 40, 55),
                tip,
                player.caps[index],
            )
        )
    return meters


def condition_meters(player: PlayerView) -> list[Part]:
    lead = tr(
        "Unless you name a captain, he is the best leader. Matches raise its cap, which is {cap}.",
        cap=int(player.leadership_cap),
    )
    return [
        marks.meter(tr("Leadership"), player.leadership, "accent", lead, player.leadership_cap),
        marks.meter(
            tr("Morale"),
            player.morale,
            grade(player.morale, *MOOD_BANDS),
            tr("It changes a player's strength in a match. The Character tab gives the reasons for it."),
        ),
        marks.meter(
            tr("Energy"),
            player.energy,
            grade(player.energy, 50, 75),
            tr("Training and matches spend it; Rest brings it back."),
        ),
    ]
