"""The sub-commands for a career's backups, and the offer of one when a save cannot be used."""

import os
import shlex
from datetime import datetime
from pathlib import Path
from subprocess import list2cmdline
from typing import TYPE_CHECKING

import click

from shockball_desktop.cli.paths import PATH
from shockball_desktop.cli.terminal import game_date, print_table
from shockball_desktop.cli.wording import command, option
from shockball_desktop.domain.errors import Damaged, DamagedPages, DamagedReplays, InUse, Refusal, Unusable
from shockball_desktop.text import formats
from shockball_desktop.text.translate import Phrase, tr

if TYPE_CHECKING:
    from shockball_desktop.app.files.saves import DatedBackup

save_argument = click.argument("save", type=PATH)


def offer(error: Unusable) -> str:
    """Lines to add to its message: how the file can be mended, if it can, and how to restore its last good backup."""
    from shockball_desktop.app.files.saves import offer as backup_for

    if (save := error.path) is None or isinstance(error, InUse):
        return ""
    lines = [""]
    if isinstance(error, DamagedPages):
        lines.append(tr("If only an index is damaged, the game rebuilds it when you next play this career."))
    if isinstance(error, DamagedReplays):
        how = _command("mend", save)
        lines.append(tr("To play on from today without the damaged replays or pictures: {command}", command=how))
    if moment := backup_for(error):
        how = _command("restore", save, moment.backup.number, "--to", _beside(save, "restored"))
        lines.append(
            tr(
                "Its last good backup is of {date}, made on {made}: {path}",
                date=_date(moment),
                made=_made(moment),
                path=moment.backup.path,
            )
        )
        lines.append(tr("To restore that as a new file: {command}", command=how))
    elif isinstance(error, Damaged):
        lines.append(tr("The game has no good backup of it on this computer."))
    return "\n".join(lines)


@command(Phrase("List a career's backups, the latest first."))
@save_argument
def backups(save: Path) -> None:
    from shockball_desktop.app.files.saves import card_of, timeline

    card = card_of(save)
    moments = timeline(card)
    if card.series and card.series.note.problem:
        click.echo(tr("The last backup failed. {problem}", problem=card.series.note.problem), err=True)
    if not moments:
        if card.error:
            raise card.error
        click.echo(tr("{save} has no backups yet.", save=save))
        return
    rows = [
        [
            one.backup.number,
            _date(one),
            _made(one),
            one.backup.occasion.label,
            formats.number(one.backup.size / 1e6, ".1f"),
        ]
        for one in moments
    ]
    columns = ["#", tr("Date"), tr("Made"), tr("When"), tr("MB")]
    print_table(tr("Backups of {name}", name=card.name), columns, rows, text_column=1)
    click.echo()
    click.echo(tr("They are in {folder}", folder=moments[0].backup.folder))


@command(Phrase("Go back to backup NUMBER, or to the last good one. Nothing is lost."))
@save_argument
@click.argument("number", type=int, required=False)
@option("--to", "target", type=PATH, metavar="FILE", help=Phrase("Restore it as this new file."))
def restore(save: Path, number: int | None, target: Path | None) -> None:
    from shockball_desktop.app.files import saves

    moment = _chosen(save, number)
    if target is None:
        try:
            saves.go_back(save, moment.backup)
        except Unusable as error:
            if error.path != save:
                raise
            click.echo(tr("{cause} It is left as it is.", cause=error.cause), err=True)
            target = _beside(save, "restored")
            moment = (number is None and saves.offer(error)) or moment
        else:
            click.echo(
                tr("{save} is at {date}. Its state until now is kept as a backup.", save=save, date=_date(moment))
            )
            return
    saves.copy_as(moment.backup.path, target)
    click.echo(tr("Restored {date} as {path}", date=_date(moment), path=target))


@command(Phrase("Write a sound copy of a career whose only damage is in its indexes, replays or pictures."))
@save_argument
@option("--to", "target", type=PATH, metavar="FILE", help=Phrase("The new file."))
def mend(save: Path, target: Path | None) -> None:
    from shockball_desktop.app.files.saves import mend_as

    target = target or _beside(save, "mended")
    lost = mend_as(save, target)
    click.echo(tr("Wrote {path}, which is sound. Replays and pictures left out: {lost}.", path=target, lost=lost))


def _chosen(save: Path, number: int | None) -> "DatedBackup":
    from shockball_desktop.app.files import saves

    if number is None:
        if moment := saves.last_good(save):
            return moment
        raise Refusal(tr("{save} has no good backup.", save=save), tr("Check the path."))
    for moment in saves.timeline(saves.card_of(save)):
        if moment.backup.number == number:
            return moment
    raise Refusal(
        tr("{save} has no backup {number}.", save=save, number=number), tr("List them with: shockball backups")
    )


def _beside(save: Path, word: str) -> Path:
    from shockball_desktop.storage.file.atomic import unused_beside

    return unused_beside(save, word)


def _command(*words: object) -> str:
    return (list2cmdline if os.name == "nt" else shlex.join)(["shockball", *map(str, words)])


def _date(moment: "DatedBackup") -> str:
    at = moment.summary
    return game_date(at.season, at.week, at.weekday) if at else tr("an unreadable date")


def _made(moment: "DatedBackup") -> str:
    return f"{datetime.fromtimestamp(moment.backup.made):%Y-%m-%d %H:%M}"


COMMANDS = (backups, restore, mend)
