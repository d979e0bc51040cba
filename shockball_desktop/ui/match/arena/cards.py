"""The cards that cover the picture: before the match, at half-time, and for a player who is pointed at."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.analysis import preview
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.analysis.half_time import diagnosis
from shockball_desktop.match.events import AWAY, HOME, Kind
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.staging.poses import Who
from shockball_desktop.text.formats import number, ordinal
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.art.colours import CHALK, GOLD, GREEN, MIST, NEON, NIGHT, PANEL, RED, energy_colour
from shockball_desktop.ui.match.arena.captions import HEADLINES, draw_picture, draw_plate
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.theme import font, ink
from shockball_desktop.ui.widgets.kit import CENTRE, LEFT, RIGHT
from shockball_desktop.ui.widgets.marks import draw_box, draw_text, form_letters

_RESULTS = {"W": GREEN, "D": MIST, "L": RED}


def _card(painter: QPainter, area: QRectF, cast: Cast, height: float) -> QRectF:
    """Over the sky, so that the ground shows beneath it."""
    width = min(700, area.width() - 24)
    card = QRectF(area.center().x() - width / 2, clamp((area.height() - height) / 2, 2, 18), width, height)
    draw_box(painter, card, PANEL, 0.86, 10)
    for side, kit in enumerate(cast.kits):
        draw_box(painter, QRectF(card.left() + 10 + side * (width / 2 - 10), card.top(), width / 2 - 10, 3), kit.colour)
    return card


def _draw_paragraph(painter: QPainter, area: QRectF, text: str, colour: str, size: int, weight: int) -> None:
    painter.setFont(font(size, weight))
    painter.setPen(ink(colour))
    painter.drawText(area, CENTRE | Qt.TextFlag.TextWordWrap, text)


def _draw_odds(painter: QPainter, bar: QRectF, cast: Cast, frame: Frame) -> None:
    left, chances = bar.left(), words.adding_up(frame.chances)
    for share, colour in zip(chances, (cast.kits[HOME].colour, "#59648C", cast.kits[AWAY].colour), strict=True):
        draw_box(painter, QRectF(left, bar.bottom() - 5, max(0.0, share * bar.width() - 1), 5), colour, radius=2)
        left += share * bar.width()
    figures = bar.adjusted(0, 0, 0, -6)
    draw_text(painter, figures, words.chance(chances[0]), CHALK, 12, 700)
    draw_text(painter, figures, words.chance(chances[2]), CHALK, 12, 700, RIGHT)
    tie = cast.broadcast.is_second_leg
    draw_text(painter, figures, tr("to go through") if tie else tr("to win"), MIST, 11, 400, CENTRE)


def draw_opening(painter: QPainter, area: QRectF, cast: Cast, occasion: str) -> None:
    broadcast, card = cast.broadcast, _card(painter, area, cast, 222)
    story, venue, middle = broadcast.story, broadcast.story.venue, card.center().x()
    crowd = plural("{n:,} fan", "{n:,} fans", venue.attendance) if venue.attendance else ""
    where = " · ".join(dict.fromkeys(filter(None, (occasion, venue.name or venue.planet_name, crowd))))
    draw_text(painter, QRectF(card.left(), card.top() + 9, card.width(), 18), where, MIST, 12, 600, CENTRE)
    stakes = preview.stakes(broadcast.timeline, story)
    _draw_paragraph(painter, QRectF(card.left() + 16, card.top() + 27, card.width() - 32, 40), stakes, GOLD, 15, 700)
    for side in (HOME, AWAY):
        half = QRectF(card.left() + 18 if side == HOME else middle + 96, card.top() + 72, card.width() / 2 - 114, 140)
        _draw_side(painter, half, cast, side)
    _draw_odds(painter, QRectF(middle - 80, card.top() + 88, 160, 24), cast, broadcast.frames[0])
    met = preview.last_meeting(broadcast.record, story)
    _draw_paragraph(painter, QRectF(middle - 84, card.top() + 140, 168, 66), met, MIST, 12, 400)


def _draw_side(painter: QPainter, area: QRectF, cast: Cast, side: int) -> None:
    kit, story, align = cast.kits[side], cast.broadcast.story, LEFT if side == HOME else RIGHT
    known, edge = story.sides[side], area.left() if side == HOME else area.right() - 56
    text = area.adjusted(64, 0, 0, 0) if side == HOME else area.adjusted(0, 0, -64, 0)

    def write(down: float, line: str, colour: str, size: int, weight: int) -> None:
        draw_text(
            painter, QRectF(text.left(), text.top() + down, text.width(), size + 6), line, colour, size, weight, align
        )

    draw_picture(painter, QRectF(edge, area.top(), 56, 56), kit.crest(128))
    write(0, kit.name, CHALK, 16, 700)
    if known.place and story.table:
        write(
            22,
            plural("{place} · {n} point", "{place} · {n} points", known.points, place=ordinal(known.place)),
            MIST,
            12,
            600,
        )
    elif known.division:
        write(22, tr("Division {number}", number=known.division), MIST, 12, 600)
    form = known.form[-5:]
    for index, (result, letter) in enumerate(zip(form, map(form_letters, form), strict=True)):
        chip = QRectF(
            (text.left() if side == HOME else text.right() - 19 * len(form) + 2) + 19 * index, text.top() + 42, 17, 17
        )
        draw_box(painter, chip, _RESULTS[result], 0.22)
        draw_text(painter, chip, letter, _RESULTS[result], 10, 700, CENTRE)
    watched, reason = preview.one_to_watch(cast.broadcast.record, story, side)
    draw_picture(painter, QRectF(edge, area.top() + 78, 56, 56), cast.portrait((side, watched), 128))
    write(78, tr("One to watch").upper(), kit.colour, 10, 700)
    write(93, cast.listed((side, watched)).name, CHALK, 14, 700)
    write(113, reason, MIST, 12, 400)


def draw_half_time(painter: QPainter, area: QRectF, cast: Cast, frame: Frame) -> None:
    card, record = _card(painter, area, cast, 150), cast.broadcast.record
    middle, title = card.center().x(), QRectF(card.center().x() - 80, card.top() - 14, 160, 28)
    draw_plate(painter, title, NEON)
    draw_text(painter, title, HEADLINES[Kind.HALF_TIME](), NIGHT, 16, 700, CENTRE)
    for side in (HOME, AWAY):
        minutes: dict[int, list[str]] = {}
        for goal in (
            one for one in record.events if one.kind is Kind.GOAL and one.side == side and one.tick <= frame.tick
        ):
            minutes.setdefault(goal.actor, []).append(tr("{minute}′", minute=goal.tick))
        half = QRectF(card.left() + 18 if side == HOME else middle + 96, card.top() + 18, card.width() / 2 - 114, 20)
        draw_text(painter, half, cast.kits[side].name, cast.kits[side].colour, 15, 700, RIGHT if side else LEFT)
        for line, (scorer, when) in enumerate(list(minutes.items())[:4]):
            text = f"{cast.name((side, scorer))} {' '.join(when)}"
            draw_text(painter, half.translated(0, 20 + 15 * line), text, CHALK, 12, 400, RIGHT if side else LEFT)
    score = tr("{home} – {away}", home=frame.score[HOME], away=frame.score[AWAY])
    draw_text(painter, QRectF(middle - 80, card.top() + 20, 160, 40), score, CHALK, 34, 700, CENTRE)
    _draw_odds(painter, QRectF(middle - 80, card.top() + 64, 160, 24), cast, frame)
    told = cast.broadcast.half_time_advice or diagnosis(cast.broadcast.timeline, frame.tick)
    _draw_paragraph(painter, QRectF(card.left() + 16, card.top() + 102, card.width() - 32, 42), told, GOLD, 14, 600)


def player_facts(cast: Cast, who: Who, seen: int) -> list[str]:
    """His name, who he is, what he has done today, and perhaps this season."""
    bio, line = cast.bio(who), BoxScore(cast.broadcast.record, seen).lines[who[0]][who[1]]
    about = [
        cast.role(who, seen).label,
        cast.broadcast.species_name(bio.species),
        tr("age {age}", age=bio.age) if bio.age else "",
    ]
    deeds = (
        (line.goals, plural("{n} goal", "{n} goals", line.goals)),
        (line.assists, plural("{n} assist", "{n} assists", line.assists)),
        (line.shots, plural("{n} shot", "{n} shots", line.shots)),
        (line.tackles + line.blocks, plural("{n} stop", "{n} stops", line.tackles + line.blocks)),
        (line.passes, plural("{n} pass", "{n} passes", line.passes)),
        (line.runs, plural("{n} run", "{n} runs", line.runs)),
    )
    today = [deed for count, deed in deeds if count][:3]
    return [
        f"{cast.shirt(who) or ''} {cast.listed(who).name}".strip(),
        " · ".join(filter(None, about)),
        tr("Today: {deeds}", deeds=", ".join(today)) if today else tr("Nothing to show yet today"),
        tr("Before today: {record}", record=preview.season_of(bio)) if bio.games else "",
    ]


def draw_player(painter: QPainter, area: QRectF, beside: QPointF, cast: Cast, who: Who, seen: int) -> None:
    card = QRectF(0, 0, 300, 98)
    left = beside.x() + 36 if beside.x() < area.center().x() else beside.x() - 36 - card.width()
    card.moveTo(left, min(max(6.0, beside.y() - 110), area.bottom() - card.height() - 6))
    draw_box(painter, card, PANEL, 0.95, 8)
    draw_box(painter, QRectF(card.left() + 8, card.top(), card.width() - 16, 3), cast.kits[who[0]].colour)
    draw_picture(painter, QRectF(card.left() + 10, card.top() + 10, 60, 60), cast.portrait(who, 128))
    for row, text in enumerate(player_facts(cast, who, seen)):
        box = QRectF(card.left() + 80, card.top() + 10 + 20 * row, 214, 20)
        draw_text(painter, box, text, MIST if row % 2 else CHALK, 12 if row else 15, 400 if row else 700)
    energies = cast.broadcast.frames[seen].sides[who[0]].energy
    energy = energies[who[1]] if who[1] < len(energies) else 100.0
    draw_text(
        painter,
        QRectF(card.left() + 4, card.top() + 71, 72, 14),
        tr("Energy {energy}", energy=number(energy, ".0f")),
        MIST,
        10,
        400,
        CENTRE,
    )
    draw_box(painter, QRectF(card.left() + 10, card.top() + 87, 0.6 * energy, 4), energy_colour(energy))
