"""The sub-commands for those who write mods, and the option that applies one."""

import sys
from pathlib import Path

import click

from shockball_desktop.cli.paths import each_match, only_match
from shockball_desktop.cli.wording import command, group, option
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.text.translate import Phrase, tr

mod_option = option(
    "--mod",
    "mods",
    multiple=True,
    metavar="MOD",
    callback=lambda _context, _parameter, texts: tuple(map(only_match, texts)),
    help=Phrase("A mod's name, folder or zip. Repeat it to lay several over each other."),
)
"""It gives the command `mods`, which is for `find_mods`."""


@command(Phrase("Print every rule, with its meaning and its range, as a mod's rules.toml."))
@mod_option
def rules(mods: tuple[str, ...]) -> None:
    from shockball_desktop.app.files.mods import find_mods
    from shockball_desktop.rules.loading import rules_with
    from shockball_desktop.rules.printing import as_toml

    click.echo(as_toml(rules_with(find_mods(mods))), nl=False)


@group(Phrase("Work with mods."))
def mod() -> None:
    pass


@mod.command(
    "check", summary=Phrase("Check each mod on its own, and report each mistake with its file, key, cause and remedy.")
)
@click.argument("paths", nargs=-1, required=True, callback=each_match, metavar="PATH...")
def check_mods(paths: list[Path]) -> None:
    from shockball_desktop.app.files.mods import find_mods

    broken = False
    for path in paths:
        try:
            (found,) = find_mods([path])
        except Refusal as refusal:
            click.echo(refusal, err=True)
            broken = True
        else:
            click.echo(tr("{path}: ok: {name}", path=path, name=found.name))
    sys.exit(broken)


COMMANDS = (rules, mod)
