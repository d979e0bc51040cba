"""The sub-commands that work on a save. Each imports what it needs late, so that `--help` is quick."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shockball_desktop.cli.backups import offer, save_argument
from shockball_desktop.cli.paths import PATH
from shockball_desktop.cli.rules import mod_option
from shockball_desktop.cli.terminal import print_table, progress
from shockball_desktop.domain.errors import Damaged

if TYPE_CHECKING:
    from shockball_desktop.app.career import Career


@contextmanager
def _open(save: Path, *, read_only: bool = True) -> "Iterator[Career]":
    from shockball_desktop.app.career import open_career

    with _telling(open_career(save, read_only=read_only)) as career:
        yield career


@contextmanager
def _telling(career: "Career") -> "Iterator[Career]":
    try:
        yield career
    finally:
        for notice in career.close_quietly():
            click.echo(f"Warning: {notice}", err=True)


def _back_up(career: "Career") -> None:
    """The command has done its work, so a backup that fails is only a warning."""
    if keeper := career.keeper:
        keeper.back_up_after_command()
        if keeper.failure:
            click.echo(f"Warning: {keeper.failure}", err=True)


def _date(career: "Career") -> str:
    from shockball_desktop.text.formats import weekday_name

    return f"season {career.season}, week {career.week}, {weekday_name(career.world.state.day % 7)}"


@click.command()
@save_argument
@click.option("--seed", type=int, help="The same seed gives the same world.  [default: a random one]")
@click.option("--divisions", default=3, show_default=True, help="From 1 to 30.")
@click.option("--clubs", default=12, show_default=True, metavar="PER_DIVISION", help="From 2 to 24.")
@click.option("--stars", default=10_000, show_default=True, help="The size of the galaxy, from 100 to 100,000.")
@click.option("--density", default=1.0, show_default=True, help="How the stars crowd to the centre, from 0.25 to 4.")
@click.option("--club-name", help="Found a club with this name, in place of taking one over.")
@click.option(
    "--difficulty", default="normal", show_default=True, help="normal, difficult, ludicrous or inconceivable."
)
@click.option("--strategies", type=PATH, metavar="DIR", help="Use only this folder's strategy files.")
@mod_option
def new(save: Path, **options: Any) -> None:
    """Start a career. It never overwrites a file."""
    from shockball_desktop.app.career import create_career

    career = create_career(save, on_skipped=lambda problem: click.echo(f"Skipped {problem}", err=True), **options)
    with _telling(career):
        club = career.own_club()
        click.echo(
            f"Created {save} with seed {career.world.state.seed}. You own {club.name}, in division {club.division}."
        )
        _back_up(career)


@click.command()
@save_argument
@click.option("--days", type=int)
@click.option("--weeks", type=int)
@click.option("--seasons", type=int, help="Stops at the start of a season.")
@click.option("--to-week", type=int, help="Stops at the start of this week of the present season.")
def advance(save: Path, **span: int | None) -> None:
    """Play on, with assistants running your club."""
    from shockball_desktop.app.running import Run, goal

    if sum(value is not None for value in span.values()) != 1:
        raise click.UsageError("Give exactly one of --days, --weeks, --seasons and --to-week.")
    with _open(save, read_only=False) as career:
        run = Run(career, goal(career.world.state, **span), attended=False)
        with progress("Playing", run.total) as show:
            while not run.finished:
                run.step()
                show(run.done)
        run.close()
        if career.world.manager.club != run.club_at_start:
            click.echo(f"You have changed clubs, and now own {career.own_club().name}.", err=True)
        click.echo(f"It is now {_date(career)}.")
        _back_up(career)


@click.command()
@save_argument
@click.option("--division", type=int, help="1 is the top.  [default: all]")
def table(save: Path, division: int | None) -> None:
    """Print the league tables."""
    keys = ("position", "name", "played", "won", "drawn", "lost", "scored", "conceded", "points")
    with _open(save) as career:
        for number in range(1, career.world.state.divisions + 1) if division is None else [division]:
            rows = [[line[key] for key in keys] for line in career.table(number)]
            print_table(
                f"Division {number}: {_date(career)}",
                ["#", "Club", "P", "W", "D", "L", "GF", "GA", "Pts"],
                rows,
                text_column=1,
            )
            click.echo()


@click.command()
@save_argument
def check(save: Path) -> None:
    """Check the file's integrity and the game's invariants."""
    from shockball_desktop.app.career import check_career

    try:
        with closing(check_career(save)) as career:
            debugged = " Debug mode was used." if career.world.state.debug_used else ""
            click.echo(f"{save} is sound: {_date(career)}.{debugged}")
    except Damaged as damage:
        lines = [f"{save} is damaged, and not sound to play. Faults found: {len(damage.faults)}.", *damage.faults[:30]]
        raise click.ClickException("\n".join(lines) + offer(damage)) from damage


@click.command()
@save_argument
@click.argument("kind")
@click.option(
    "--format", "form", type=click.Choice(["csv", "json"], case_sensitive=False), default="csv", show_default=True
)
def export(save: Path, kind: str, form: str) -> None:
    """Print clubs, players, matches, contracts, ledger, honours, standings, awards, worlds or conquests."""
    from shockball_desktop.storage import export as exports

    with _open(save) as career:
        sheet = career.sheet(kind.lower())
    (exports.write_json if form == "json" else exports.write_csv)(sheet, sys.stdout)


COMMANDS = (new, advance, table, check, export)
