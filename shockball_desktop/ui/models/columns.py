"""Columns that several tables share."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from shockball_desktop.career.competitions.league import division_after
from shockball_desktop.career.history import Standing
from shockball_desktop.career.market.prices import going_rate, scouted_peak
from shockball_desktop.career.people.board import strength
from shockball_desktop.career.state import Fixture, Tally
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.theme import grade
from shockball_desktop.ui.widgets.art import emblem

T = TypeVar("T")

SKILL_USES = {
    "blocking": "Blocks passes and shots.",
    "throwing": "Scores shots.",
    "passing": "Completes passes.",
    "endurance": "Tires more slowly, recovers faster, and plays better when tired.",
    "toughness": "Runs, tackles and wins kickoffs.",
    "vision": "Counts in every challenge, and reads the play.",
}
OVERALL = "The mean of the six skills and leadership."
PEAK = "The overall that your scouts think he could reach. The truth is within the range."
GOING_RATE = "What clubs usually pay, for one season, for a player as good as he is today."
MARKET_VALUE = "The least that can be offered for one season: 60,000 × overall^1.2."


def number(title: str, value: Callable[[T], Any], width: int = 44, tip: str = "", form: str = "") -> Column[T]:
    """A zero has no sign."""
    text = (lambda row: re.sub(r"^[+-](?=[0.]+$)", "", format(value(row), form))) if form else None
    return Column(tr(title), value, width, Look.NUMBER, tr(tip), text)


def counted(title: str, name: str, tip: str, width: int = 40) -> Column[Any]:
    return number(title, lambda row: getattr(row, name), width, tip)


def money(
    title: str, value: Callable[[T], int | None], tip: str, width: int = 84, *, signed: bool = False
) -> Column[T]:
    def text(row: T) -> str:
        return "" if (amount := value(row)) is None else ("+" if signed and amount > 0 else "") + short_credits(amount)

    def detail(row: T) -> str:
        return (
            tr(tip)
            if (amount := value(row)) is None
            else plural("{n:,} credit. {tip}", "{n:,} credits. {tip}", amount, tip=tr(tip))
        )

    colour = (lambda row: "good" if (value(row) or 0) > 0 else "bad") if signed else None
    return Column(tr(title), value, width, Look.NUMBER, tr(tip), text, colour, detail=detail)


def club(game: Game, which: Callable[[T], int | None], title: str = "Club", nobody: str = "") -> Column[T]:
    return Column(
        tr(title),
        lambda row: game.club_name(found) if (found := which(row)) else tr(nobody),
        link=lambda row: f"club/{found}" if (found := which(row)) else None,
        picture=lambda row: game.crest(found) if (found := which(row)) else None,
    )


def player(game: Game, which: Callable[[T], Player], title: str = "Player") -> Column[T]:
    return Column(
        tr(title),
        lambda row: which(row).name,
        colour=lambda row: "accent" if which(row).id == game.world.manager.player else "text",
        link=lambda row: f"player/{which(row).id}",
        picture=lambda row: game.portrait(which(row)),
    )


def who(game: Game) -> list[Column[Player]]:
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
        counted("Age", "age", "His age this season."),
        Column(tr("Ovr"), lambda one: one.overall, 44, Look.STRONG, tr(OVERALL)),
    ]


def bar(
    title: str, value: Callable[[T], float | None], tip: str, width: int = 50, bands: tuple[int, int] = (40, 55)
) -> Column[T]:
    return Column(tr(title), value, width, Look.BAR, tr(tip), colour=lambda row: grade(value(row) or 0, *bands))


def skills(width: int = 50) -> list[Column[Player]]:
    def one(index: int, title: str) -> Column[Player]:
        return bar(title, lambda row: row.skills[index], f"{SKILLS[index].title()}. {SKILL_USES[SKILLS[index]]}", width)

    return [one(index, title) for index, title in enumerate(("Blk", "Thr", "Pas", "End", "Tgh", "Vis"))]


def energy() -> Column[Player]:
    return bar("Energy", lambda one: one.energy, "Training and matches spend it; Rest brings it back.", 58, (50, 75))


def absence() -> Column[Player]:
    return Column(tr("Status"), words.absence, 92, Look.CHIP, tr("Why he cannot play."), colour=lambda _: "bad")


def peak_text(game: Game, one: Player) -> str:
    low, high = scouted_peak(game.world, one, game.club)
    return f"{low}–{high}" if high > low + 1 else str(low)


def peak(game: Game) -> Column[Player]:
    def middle(one: Player) -> float:
        return sum(scouted_peak(game.world, one, game.club)) / 2

    return Column(tr("Peak"), middle, 60, Look.NUMBER, tr(PEAK), lambda one: peak_text(game, one))


def going() -> Column[Player]:
    return money("Going rate", lambda one: going_rate(RULES, one.overall), GOING_RATE, 80)


def standings(game: Game, *, full: bool) -> list[Column[Standing]]:
    def move(line: Standing) -> int:
        return division_after(RULES, game.world.state, line) - line.division if line.played else 0

    place: Column[Standing] = Column(
        "#",
        lambda line: line.position,
        46,
        Look.NUMBER,
        tr("▲ goes up a division and ▼ goes down."),
        lambda line: f"{('', '▼ ', '▲ ')[move(line)]}{line.position}",
        lambda line: ("muted", "bad", "good")[move(line)],
    )
    results = [counted(name[0].upper(), name, name.title(), 32) for name in ("won", "drawn", "lost")] if full else []
    return [
        place,
        club(game, lambda line: line.club),
        counted("P", "played", "Played", 32),
        *results,
        number("GD", lambda line: line.scored - line.conceded, 48, "Goals scored less goals conceded.", "+d"),
        Column(tr("Pts"), lambda line: line.points, 40, Look.STRONG, tr("Three for a win and one for a draw.")),
    ]


def match(game: Game, width: int = 64) -> list[Column[Fixture]]:
    """Home, score and away. The score leads to the replay."""
    result: Column[Fixture] = Column(
        tr("Score"),
        words.score,
        width,
        Look.CENTRED,
        tr("Click a score to watch the replay."),
        link=lambda one: f"match/{one.id}" if one.played and not one.forfeit else None,
    )
    return [club(game, lambda one: one.home, "Home"), result, club(game, lambda one: one.away, "Away")]


def mean_mark(least_matches: Callable[[], int]) -> Column[Tally]:
    """A mean of too few matches says little, so it is shown in brackets and is not ranked."""

    def ranked(tally: Tally) -> float | None:
        return tally.mark if tally.games >= least_matches() else None

    def text(tally: Tally) -> str:
        return "" if not tally.games else f"({tally.mark:.2f})" if ranked(tally) is None else f"{tally.mark:.2f}"

    tip = tr(
        "His mean mark out of ten. It is in brackets, and is not ranked, if he has played under half of the matches."
    )
    return Column(tr("Mark"), lambda tally: tally.mark, 56, Look.NUMBER, tip, text, rank=ranked)


def tallies(least_matches: Callable[[], int] | None = None) -> list[Column[Tally]]:
    """Where players are ranked against each other, a mark needs `least_matches`."""
    any_mark: Column[Tally] = number("Mark", lambda tally: tally.mark, 50, "His mean mark out of ten.", ".2f")
    return [
        counted("M", "games", "Matches", 36),
        counted("Goals", "goals", "Goals", 52),
        counted("Ast", "assists", "Assists: the last pass before a goal."),
        counted("Tkl", "tackles", "Tackles"),
        counted("Blk", "blocks", "Passes and shots blocked"),
        mean_mark(least_matches) if least_matches else any_mark,
    ]


def clubs_of(world: Callable[[], World]) -> list[Column[Club]]:
    """For choosing a club outside a career."""
    about = "The mean overall of its best eight players."
    return [
        Column(tr("Club"), lambda one: one.name, picture=lambda one: emblem(one.primary, one.secondary, one.crest, 24)),
        counted("Division", "division", "1 is the top.", 72),
        bar("Best eight", lambda one: strength(world(), one), about, 120, (46, 55)),
    ]
