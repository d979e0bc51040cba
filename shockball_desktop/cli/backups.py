"""The sub-commands for a career's backups, and the offer of one when a save cannot be used."""

import os
import shlex
from datetime import datetime
from pathlib import Path
from subprocess import list2cmdline
from typing import TYPE_CHECKING

import click

from shockball_desktop.cli.terminal import print_table
from shockball_desktop.domain.errors import Refusal, Unusable

if TYPE_CHECKING:
    from shockball_desktop.app.saves import Moment

save_argument = click.argument("save", type=click.Path(path_type=Path, readable=False))


def offer(save: Path | None) -> str:
    """Lines to add to a message, which name the last good backup and the command that restores it."""
    from shockball_desktop.app.saves import last_good

    moment = last_good(save) if save else None
    if save is None or moment is None:
        return ""
    words = ["shockball", "restore", str(save), "--to", str(_beside(save))]
    return (
        f"\nIts last good backup is of {_date(moment)}, made on {_made(moment)}: {moment.backup.path}"
        f"\nTo restore that as a new file: {list2cmdline(words) if os.name == 'nt' else shlex.join(words)}"
    )


@click.command()
@save_argument
def backups(save: Path) -> None:
    """List a career's backups, the latest first."""
    from shockball_desktop.app.saves import card_of, timeline

    card = card_of(save)
    moments = timeline(card)
    if card.series and card.series.note.problem:
        click.echo(f"The last backup failed. {card.series.note.problem}", err=True)
    if not moments:
        if card.error:
            raise card.error
        click.echo(f"{save} has no backups yet.")
        return
    rows = [
        [one.backup.number, _date(one), _made(one), one.backup.occasion.label, f"{one.backup.size / 1e6:.1f}"]
        for one in moments
    ]
    print_table(f"Backups of {card.name}", ["#", "Date", "Made", "When", "MB"], rows, text_column=1)
    click.echo(f"\nThey are in {moments[0].backup.folder}")


@click.command()
@save_argument
@click.argument("number", type=int, required=False)
@click.option("--to", "target", type=click.Path(path_type=Path), metavar="FILE", help="Restore it as this new file.")
def restore(save: Path, number: int | None, target: Path | None) -> None:
    """Go back to backup NUMBER, or to the last good one. Nothing is lost."""
    from shockball_desktop.app import saves

    moment = _chosen(save, number)
    if target is None:
        try:
            saves.go_back(save, moment.backup)
        except Unusable as error:
            if error.path != save:
                raise
            click.echo(f"{error.cause} It is left as it is.", err=True)
            target = _beside(save)
        else:
            click.echo(f"{save} is at {_date(moment)}. Its state until now is kept as a backup.")
            return
    saves.copy_as(moment.backup.path, target)
    click.echo(f"Restored {_date(moment)} as {target}")


def _chosen(save: Path, number: int | None) -> "Moment":
    from shockball_desktop.app import saves

    if number is None:
        if moment := saves.last_good(save):
            return moment
        raise Refusal(f"{save} has no good backup.", "Check the path.")
    for moment in saves.timeline(saves.card_of(save)):
        if moment.backup.number == number:
            return moment
    raise Refusal(f"{save} has no backup {number}.", "List them with: shockball backups")


def _beside(save: Path) -> Path:
    number = 1
    while os.path.lexists(path := save.with_name(f"{save.stem}-restored-{number}.db")):
        number += 1
    return path


def _date(moment: "Moment") -> str:
    from shockball_desktop.career.state import WEEKDAYS

    at = moment.summary
    return f"season {at.season}, week {at.week}, {WEEKDAYS[at.weekday]}" if at else "an unreadable date"


def _made(moment: "Moment") -> str:
    return f"{datetime.fromtimestamp(moment.backup.made):%Y-%m-%d %H:%M}"


COMMANDS = (backups, restore)
