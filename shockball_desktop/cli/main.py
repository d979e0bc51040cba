"""The entry point: picks the sub-command, and turns every user's mistake into a short message."""

import io
import os
import sys
from difflib import get_close_matches
from multiprocessing import freeze_support
from pathlib import Path
from typing import Any

import click

from shockball_desktop import __version__
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.cli import backups, careers, replay, rules, strategies, translations
from shockball_desktop.cli.paths import PATH
from shockball_desktop.cli.wording import Group, Option, option, translate_click
from shockball_desktop.domain.errors import ShockballError, Unusable
from shockball_desktop.text import translate
from shockball_desktop.text.catalogues import preferred_language
from shockball_desktop.text.translate import Phrase, tr


class _Program(Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no sub-command, the arguments are the window's."""
        known = {*self.commands, "-h", "--help", "--version"}
        return super().parse_args(ctx, args if args and args[0] in known else ["play", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Unusable as error:
            raise click.ClickException(f"{error}{backups.offer(error)}") from error
        except ShockballError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Program,
    summary=Phrase("A manager game for Galactic Shockball. With no command, it opens the window."),
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[SAVE] [-d LEVEL] | COMMAND ...",
)
@click.version_option(
    __version__, prog_name="Shockball Desktop", cls=Option, summary=Phrase("Show the version and exit.")
)
def program() -> None:
    pass


@program.command(
    context_settings={"allow_extra_args": True}, summary=Phrase('Open the window. The word "play" can be left out.')
)
@click.argument("save", required=False, type=PATH)
@option("-d", "--debug", "level", type=click.IntRange(0, 1000), default=0, help=Phrase("The debug level."))
@click.pass_context
def play(ctx: click.Context, save: Path | None, level: int) -> None:
    if save and not os.path.lexists(save) and (meant := get_close_matches(str(save), program.commands, n=1)):
        mistake = tr('There is no save or command called "{save}". Did you mean "{meant}"?', save=save, meant=meant[0])
        raise click.UsageError(mistake, ctx.parent)
    if ctx.args:
        mistake = tr('"{save}" is not a command, and the window opens one save at most.', save=save)
        raise click.UsageError(mistake, ctx.parent)
    from shockball_desktop.ui.system import require_window

    try:
        require_window()
    except ShockballError:
        # What is wrong with the save comes first, since the command line can put that right.
        if save:
            from shockball_desktop.app.career import open_career

            with open_career(save, read_only=True) as career:
                career.require_sound()
        raise
    from shockball_desktop.ui.launch import launch

    sys.exit(launch(save, level))


for module in (careers, replay, backups, strategies, rules, translations):
    for command in module.COMMANDS:
        program.add_command(command)
translate_click()


def main() -> None:
    # The forecast's matrices are small. More threads than one would only spin, and take cores from the Lab.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names can be in any script, whatever the terminal's code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if language := Settings.load().language:
        translate.use(preferred_language(language))
    try:
        try:
            program(prog_name="shockball", windows_expand_args=False)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        # Python would try to flush it again on the way out, and print a traceback.
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        if error.filename:
            sys.exit(tr("Error: {path} could not be written: {reason}.", path=error.filename, reason=error.strerror))
        sys.exit(tr("Error: The output could not be written: {reason}.", reason=error.strerror))
