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
from shockball_desktop.cli.terminal import game_date, print_table, progress, warn
from shockball_desktop.cli.wording import command, option
from shockball_desktop.domain.errors import Damaged
from shockball_desktop.text.translate import Phrase, tr, tr_in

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
            warn(notice)


def _back_up(career: "Career") -> None:
    """The command has done its work, so a backup that fails is only a warning."""
    if keeper := career.keeper:
        keeper.back_up_after_command()
        if keeper.failure:
            warn(keeper.failure)


def _skipped(problem: object) -> None:
    click.echo(tr("Skipped {problem}", problem=problem), err=True)


def _date(career: "Career") -> str:
    return game_date(career.season, career.week, career.world.state.day)


@command(Phrase("Start a career. It never overwrites a file."))
@save_argument
@option("--seed", type=int, help=Phrase("The same seed gives the same world.  [default: a random one]"))
@option("--divisions", type=int, help=Phrase("From 1 to 30.  [default: 3, or what a roster needs]"))
@option(
    "--clubs", type=int, metavar="PER_DIVISION", help=Phrase("From 2 to 24.  [default: 12, or what a roster needs]")
)
@option("--stars", default=10_000, show_default=True, help=Phrase("The size of the galaxy, from 100 to 100,000."))
@option("--density", default=1.0, show_default=True, help=Phrase("How the stars crowd to the centre, from 0.25 to 4."))
@option("--club-name", help=Phrase("Found a club with this name, in place of taking one over."))
@option("--player", metavar="ROLE", help=Phrase("Be a player, and not a manager: center, wing or guard."))
@option(
    "--difficulty", default="normal", show_default=True, help=Phrase("normal, difficult, ludicrous or inconceivable.")
)
@option("--strategies", type=PATH, metavar="DIR", help=Phrase("Use only this folder's strategy files."))
@mod_option
@option("--roster", type=PATH, metavar="FILE", help=Phrase("A spreadsheet of clubs and players, saved as CSV."))
def new(save: Path, **options: Any) -> None:
    from shockball_desktop.app.career import create_career
    from shockball_desktop.app.files.mods import find_mods, remarks

    career = create_career(save, on_skipped=_skipped, **options)
    with _telling(career):
        for remark in (one for mod in find_mods(options["mods"], options["roster"]) for one in remarks(mod)):
            warn(remark)
        today = career.queries.today
        if today.club:
            club = career.club(today.club)
            who = tr("You manage {club}, in division {division}.", club=club.name, division=club.division)
        else:
            me = career.player(today.player)
            who = tr("You are {player}, a {role} of {age}.", player=me.name, role=me.role.label, age=me.age)
        click.echo(" ".join([tr("Created {save} with seed {seed}.", save=save, seed=career.world.state.seed), who]))
        _back_up(career)


@command(Phrase("Play on, with assistants running your club."))
@save_argument
@click.option("--days", type=int)
@click.option("--weeks", type=int)
@option("--seasons", type=int, help=Phrase("Stops at the start of a season."))
@option("--to-week", type=int, help=Phrase("Stops at the start of this week of the present season."))
def advance(save: Path, **span: int | None) -> None:
    from shockball_desktop.app.running import Run, goal

    if sum(value is not None for value in span.values()) != 1:
        raise click.UsageError(tr("Give exactly one of --days, --weeks, --seasons and --to-week."))
    with _open(save, read_only=False) as career:
        run = Run(career, goal(career.world.state, **span), attended=False)
        with progress(tr("Playing"), run.total) as show:
            while not run.finished:
                run.step()
                show(run.done)
        run.close()
        if career.world.manager.club != run.club_at_start:
            click.echo(tr("You have changed clubs, and now manage {club}.", club=career.own_club().name), err=True)
        click.echo(tr("It is now {date}.", date=_date(career)))
        _back_up(career)


@command(Phrase("Print the league tables."))
@save_argument
@option("--division", type=int, help=Phrase("1 is the top.  [default: all]"))
def table(save: Path, division: int | None) -> None:
    keys = ("position", "name", "played", "won", "drawn", "lost", "scored", "conceded", "points")
    with _open(save) as career:
        for number in range(1, career.world.state.divisions + 1) if division is None else [division]:
            rows = [[line[key] for key in keys] for line in career.table(number)]
            print_table(
                tr("Division {division}: {date}", division=number, date=_date(career)),
                [
                    "#",
                    tr("Club"),
                    tr_in("played", "P"),
                    tr_in("won", "W"),
                    tr_in("drawn", "D"),
                    tr_in("lost", "L"),
                    tr_in("goals for", "GF"),
                    tr_in("goals against", "GA"),
                    tr_in("points", "Pts"),
                ],
                rows,
                text_column=1,
            )
            click.echo()


@command(Phrase("Check the file's integrity and the game's invariants."))
@save_argument
def check(save: Path) -> None:
    from shockball_desktop.app.career import check_career

    try:
        with closing(check_career(save)) as career:
            sound = tr("{save} is sound: {date}.", save=save, date=_date(career))
            click.echo(" ".join([sound, tr("Debug mode was used.")]) if career.world.state.debug_used else sound)
    except Damaged as damage:
        verdict = tr(
            "{save} is damaged, and not sound to play. Faults found: {faults}.", save=save, faults=len(damage.faults)
        )
        raise click.ClickException("\n".join([verdict, *damage.faults[:30]]) + offer(damage)) from damage


@command(Phrase("Print clubs, players, matches, a roster, the ledger, the news or another kind of data."))
@save_argument
@click.argument("kind")
@click.option(
    "--format", "form", type=click.Choice(["csv", "json"], case_sensitive=False), default="csv", show_default=True
)
def export(save: Path, kind: str, form: str) -> None:
    from shockball_desktop.storage import export as exports

    with _open(save) as career:
        sheet = career.sheet(kind.lower())
    (exports.write_json if form == "json" else exports.write_csv)(sheet, sys.stdout)


COMMANDS = (new, advance, table, check, export)
