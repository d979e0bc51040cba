"""The sub-commands for a career's backups, and the offer of one when a save cannot be used."""

import os
import shlex
from datetime import datetime
from pathlib import Path
from subprocess import list2cmdline
from typing import TYPE_CHECKING

import click

from shockball_desktop.cli.paths import PATH
from shockball_desktop.cli.terminal import print_table
from shockball_desktop.domain.errors import Damaged, DamagedPages, DamagedReplays, InUse, Refusal, Unusable

if TYPE_CHECKING:
    from shockball_desktop.app.files.saves import Moment

save_argument = click.argument("save", type=PATH)


def offer(error: Unusable) -> str:
    """Lines to add to its message: how the file can be mended, if it can, and how to restore its last good backup."""
    from shockball_desktop.app.files.saves import offer as backup_for

    if (save := error.path) is None or isinstance(error, InUse):
        return ""
    lines = [""]
    if isinstance(error, DamagedPages):
        lines.append("If only an index is damaged, the game rebuilds it when you next play this career.")
    if isinstance(error, DamagedReplays):
        lines.append(f"To play on from today without the damaged replays or pictures: {_command('mend', save)}")
    if moment := backup_for(error):
        new_file = moment.backup.number, "--to", _beside(save, "restored")
        lines.append(f"Its last good backup is of {_date(moment)}, made on {_made(moment)}: {moment.backup.path}")
        lines.append(f"To restore that as a new file: {_command('restore', save, *new_file)}")
    elif isinstance(error, Damaged):
        lines.append("The game has no good backup of it on this computer.")
    return "\n".join(lines)


@click.command()
@save_argument
def backups(save: Path) -> None:
    """List a career's backups, the latest first."""
    from shockball_desktop.app.files.saves import card_of, timeline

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
@click.option("--to", "target", type=PATH, metavar="FILE", help="Restore it as this new file.")
def restore(save: Path, number: int | None, target: Path | None) -> None:
    """Go back to backup NUMBER, or to the last good one. Nothing is lost."""
    from shockball_desktop.app.files import saves

    moment = _chosen(save, number)
    if target is None:
        try:
            saves.go_back(save, moment.backup)
        except Unusable as error:
            if error.path != save:
                raise
            click.echo(f"{error.cause} It is left as it is.", err=True)
            target = _beside(save, "restored")
            moment = (number is None and saves.offer(error)) or moment
        else:
            click.echo(f"{save} is at {_date(moment)}. Its state until now is kept as a backup.")
            return
    saves.copy_as(moment.backup.path, target)
    click.echo(f"Restored {_date(moment)} as {target}")


@click.command()
@save_argument
@click.option("--to", "target", type=PATH, metavar="FILE", help="The new file.")
def mend(save: Path, target: Path | None) -> None:
    """Write a sound copy of a career whose only damage is in its indexes, replays or pictures."""
    from shockball_desktop.app.files.saves import mend_as

    target = target or _beside(save, "mended")
    lost = mend_as(save, target)
    click.echo(f"Wrote {target}, which is sound. Replays and pictures left out: {lost}.")


def _chosen(save: Path, number: int | None) -> "Moment":
    from shockball_desktop.app.files import saves

    if number is None:
        if moment := saves.last_good(save):
            return moment
        raise Refusal(f"{save} has no good backup.", "Check the path.")
    for moment in saves.timeline(saves.card_of(save)):
        if moment.backup.number == number:
            return moment
    raise Refusal(f"{save} has no backup {number}.", "List them with: shockball backups")


def _beside(save: Path, word: str) -> Path:
    from shockball_desktop.storage.file.atomic import unused_beside

    return unused_beside(save, word)


def _command(*words: object) -> str:
    return (list2cmdline if os.name == "nt" else shlex.join)(["shockball", *map(str, words)])


def _date(moment: "Moment") -> str:
    from shockball_desktop.text.formats import weekday_name

    at = moment.summary
    return f"season {at.season}, week {at.week}, {weekday_name(at.weekday)}" if at else "an unreadable date"


def _made(moment: "Moment") -> str:
    return f"{datetime.fromtimestamp(moment.backup.made):%Y-%m-%d %H:%M}"


COMMANDS = (backups, restore, mend)
