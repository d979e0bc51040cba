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


@translation.command("start", summary=Phrase("Make an empty file for a language, in your translations folder."))
@click.argument("code")
def start_translation(code: str) -> None:
    from shockball_desktop.app.files.translations import start_language_file

    click.echo(tr("Created {file}. Fill it in, and choose the language in Settings.", file=start_language_file(code)))


COMMANDS = (translation,)
