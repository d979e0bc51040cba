"""The sub-command for translators."""

import sys
from pathlib import Path

import click

from shockball_desktop.cli.paths import files_argument
from shockball_desktop.cli.wording import group
from shockball_desktop.text.translate import Phrase, tr


@group(Phrase("Work with translations."))
def translation() -> None:
    pass


@translation.command("check", summary=Phrase("Report each line of a .po file that the game cannot use."))
@files_argument
def check_translations(files: list[Path]) -> None:
    from shockball_desktop.strategy.problems import Problem
    from shockball_desktop.text.po_file import read_lines

    failed = False
    for file in files:
        lines = read_lines(file)
        failed |= bool(lines.mistakes)
        for line, cause, detail in lines.mistakes:
            click.echo(Problem(str(file), line, cause(detail=detail)), err=True)
        done = len(lines.texts) + len(lines.plurals)
        click.echo(tr("{file}: translated: {done:,} of {total:,}", file=file, done=done, total=lines.total))
    sys.exit(failed)


COMMANDS = (translation,)
