"""Columns that several tables share. Titles and tips are given already translated."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from shockball_desktop.app.queries.competitions.views import StandingView, TallyView
from shockball_desktop.app.queries.views import FixtureView, PlayerView
from shockball_desktop.domain.links import ClubLink, MatchLink, PlayerLink
from shockball_desktop.text import formats
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.actions import fill_menu
from shockball_desktop.ui.theme import grade

T = TypeVar("T")
P = TypeVar("P", bound=PlayerView)

SKILL_USES = (
    Phrase("Blocks passes and shots."),
    Phrase("Scores shots."),
    Phrase("Completes passes."),
    Phrase("Tires more slowly, recovers faster, and plays better when tired."),
    Phrase("Runs, tackles and wins kickoffs."),
    Phrase("Counts in every challenge, and reads the play."),
)
"""In the order of `SKILLS`."""
OVERALL = Phrase("The mean of the six skills and leadership.")
PEAK = Phrase(
    "The overall that your scouts think he could reach. The truth is within the range. A good training "
    "ground, and extra work of his own, can take him further."
)
RANGE = Phrase("The truth is within the range. It narrows when you scout him or play against him.")
GOING_RATE = Phrase("What clubs usually pay, for one season, for a player as good as he is today.")


def number(title: str, value: Callable[[T], Any], width: int = 44, tip: str = "", form: str = "") -> Column[T]:
    """A zero has no sign."""
    text = (lambda row: re.sub(r"^[+−-](?=[0.,]+$)", "", formats.number(value(row), form))) if form else None
    return Column(title, value, width, Look.NUMBER, tip, text)


def counted(title: str, name: str, tip: str, width: int = 40) -> Column[Any]:
    return number(title, lambda row: getattr(row, name), width, tip)


def money(
    title: str, value: Callable[[T], int | None], tip: str, width: int = 84, *, signed: bool = False
) -> Column[T]:
    def text(row: T) -> str:
        return "" if (amount := value(row)) is None else ("+" if signed and amount > 0 else "") + short_credits(amount)

    def detail(row: T) -> str:
        amount = value(row)
        return tip if amount is None else sentences(plural("{n:,} credit.", "{n:,} credits.", amount), tip)

    colour = (lambda row: "good" if (value(row) or 0) > 0 else "bad") if signed else None
    return Column(title, value, width, Look.NUMBER, tip, text, colour, detail=detail)


def club(game: Game, which: Callable[[T], int | None], title: str = "", nobody: str = "") -> Column[T]:
    return Column(
        title or tr("Club"),
        lambda row: game.club_name(found) if (found := which(row)) else nobody,
        link=lambda row: ClubLink(found) if (found := which(row)) else None,
        picture=lambda row: game.crest(found) if (found := which(row)) else None,
    )


def player(game: Game, which: Callable[[T], PlayerView], title: str = "") -> Column[T]:
    return Column(
        title or tr("Player"),
        lambda row: which(row).name,
        text=lambda row: tr("{name} (you)", name=one.name) if (one := which(row)).id == game.today.player else one.name,
        colour=lambda row: "accent" if which(row).id == game.today.player else "text",
        link=lambda row: PlayerLink(which(row).id),
        picture=lambda row: game.player_face(which(row)),
        menu=lambda row, menu: fill_menu(game, menu, which(row)),
    )


def who(game: Game) -> list[Column[P]]:
    """Name, role, age and overall."""
    return [
        player(game, lambda one: one),
        Column(
            tr("Role"),
            lambda one: one.role.label,
            66,
            Look.CHIP,
            tr("The role with his best rating."),
            colour=lambda one: one.role,
        ),
        counted(tr("Age"), "age", tr("His age this season.")),
        Column(tr("Ovr"), lambda one: one.overall, 44, Look.STRONG, OVERALL()),
    ]


def bar(
    title: str, value: Callable[[T], float | None], tip: str, width: int = 50, bands: tuple[int, int] = (40, 55)
) -> Column[T]:
    return Column(title, value, width, Look.BAR, tip, colour=lambda row: grade(value(row) or 0, *bands))


def skill_text(player: PlayerView, skill: int) -> str:
    low, high = player.skill_ranges[skill]
    return f"{low}–{high}" if high > low else str(low)


def guess(player: PlayerView, value: float) -> str:
    """A number that is worked out from his skills."""
    return str(int(value)) if player.known else f"~{int(value)}"


def skills(width: int = 50) -> list[Column[P]]:
    def one(index: int, title: str) -> Column[P]:
        tip = tr("{skill}. {use}", skill=words.SKILL_NAMES[index](), use=SKILL_USES[index]())
        exact: Column[P] = bar(title, lambda row: row.skills[index], tip, width)
        return replace(
            exact,
            text=lambda row: skill_text(row, index),
            detail=lambda row: tip if row.known else sentences(tip, RANGE()),
        )

    titles = (tr("Blk"), tr("Thr"), tr("Pas"), tr_in("short for Endurance", "End"), tr("Tgh"), tr("Vis"))
    return [one(index, title) for index, title in enumerate(titles)]


def energy() -> Column[P]:
    return bar(
        tr("Energy"), lambda one: one.energy, tr("Training and matches spend it; Rest brings it back."), 58, (50, 75)
    )


def absence() -> Column[P]:
    return Column(
        tr("Status"),
        words.absence,
        92,
        Look.CHIP,
        tr("Why he cannot play."),
        colour=lambda _: "bad",
        detail=lambda one: one.injury or tr("Why he cannot play."),
    )


def peak_text(one: PlayerView) -> str:
    low, high = one.peak
    return f"{low}–{high}" if high > low + 1 else str(low)


def peak() -> Column[P]:
    return Column(tr("Peak"), lambda one: one.likely_peak, 60, Look.NUMBER, PEAK(), peak_text)


def going() -> Column[P]:
    return money(tr("Going rate"), lambda one: one.going_rate, GOING_RATE(), 80)


def results(width: int) -> list[Column[StandingView]]:
    return [
        counted(tr_in("column title", "W"), "won", tr("Won"), width),
        counted(tr_in("column title", "D"), "drawn", tr("Drawn"), width),
        counted(tr_in("column title", "L"), "lost", tr("Lost"), width),
    ]


def points_rule(game: Game) -> str:
    rules = game.queries.rules.league
    return tr("{win} for a win and {draw} for a draw.", win=rules.points_for_win, draw=rules.points_for_draw)


def standings(game: Game, *, full: bool) -> list[Column[StandingView]]:
    def move(line: StandingView) -> int:
        return line.next_division - line.division if line.played else 0

    place: Column[StandingView] = Column(
        "#",
        lambda line: line.position,
        46,
        Look.NUMBER,
        tr("▲ goes up a division and ▼ goes down."),
        lambda line: f"{('', '▼ ', '▲ ')[move(line)]}{line.position}",
        lambda line: ("muted", "bad", "good")[move(line)],
    )
    return [
        place,
        club(game, lambda line: line.club),
        counted(tr_in("column title", "P"), "played", tr("Played"), 32),
        *(results(32) if full else []),
        number(
            tr_in("column title", "GD"),
            lambda line: line.scored - line.conceded,
            48,
            tr("Goals scored less goals conceded."),
            "+d",
        ),
        Column(tr("Pts"), lambda line: line.points, 40, Look.STRONG, points_rule(game)),
    ]


def match(game: Game, width: int = 64) -> list[Column[FixtureView]]:
    """Home, score and away. The score leads to the replay."""
    result: Column[FixtureView] = Column(
        tr("Score"),
        words.score,
        width,
        Look.CENTRED,
        tr("Click a score to watch the replay."),
        link=lambda one: MatchLink(one.id) if one.played and not one.forfeit else None,
    )
    return [
        club(game, lambda one: one.home, tr_in("column title", "Home")),
        result,
        club(game, lambda one: one.away, tr_in("column title", "Away")),
    ]


def derby(game: Game) -> Column[FixtureView]:
    about = tr("A match between rivals. The fans take it to heart, and some players rise to it.")
    return Column(
        "", lambda one: tr("Derby") if game.is_derby(one) else "", 64, Look.CHIP, about, colour=lambda _: "bad"
    )


def mean_mark(least_matches: Callable[[], int]) -> Column[TallyView]:
    """A mean of too few matches says little, so it is shown in brackets and is not ranked."""

    def ranked(tally: TallyView) -> float | None:
        return tally.mark if tally.games >= least_matches() else None

    def text(tally: TallyView) -> str:
        mark = formats.number(tally.mark, ".2f")
        return "" if not tally.games else f"({mark})" if ranked(tally) is None else mark

    tip = tr(
        "His mean mark out of ten. It is in brackets, and is not ranked, if he has played under half of the matches."
    )
    return Column(tr("Mark"), lambda tally: tally.mark, 56, Look.NUMBER, tip, text, rank=ranked)


def tallies(least_matches: Callable[[], int] | None = None) -> list[Column[TallyView]]:
    """Where players are ranked against each other, a mark needs `least_matches`."""
    any_mark: Column[TallyView] = number(
        tr("Mark"), lambda tally: tally.mark, 50, tr("His mean mark out of ten."), ".2f"
    )
    return [
        counted(tr_in("column title", "M"), "games", tr("Matches"), 36),
        counted(tr("Goals"), "goals", tr("Goals"), 52),
        counted(tr("Ast"), "assists", tr("Assists: the last pass before a goal.")),
        counted(tr("Tkl"), "tackles", tr("Tackles")),
        counted(tr("Blk"), "blocks", tr("Passes and shots blocked")),
        mean_mark(least_matches) if least_matches else any_mark,
    ]
