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
    from shockball_desktop.app.files.mods import find_mods, remarks

    broken = False
    for path in paths:
        try:
            (found,) = find_mods([path])
        except Refusal as refusal:
            click.echo(refusal, err=True)
            broken = True
        else:
            click.echo(tr("{path}: ok: {name}", path=path, name=found.name))
            for remark in remarks(found):
                click.echo(remark)
    sys.exit(broken)


@mod.command("list", summary=Phrase("List the mods that ship with the game, and those in your mods folder."))
def list_installed() -> None:
    from shockball_desktop.app.files.mods import contents, list_mods

    found = list_mods()
    rows = [[one.key, one.name, contents(one.mod) if one.mod else tr("It has mistakes.")] for one in found]
    for key, name, held in rows:
        click.echo(f"{key:<{max(len(row[0]) for row in rows)}}  {name}: {held}")


COMMANDS = (rules, mod)
