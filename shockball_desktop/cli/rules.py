"""The sub-commands for those who write mods, and the option that applies one."""

import click

from shockball_desktop.cli.paths import only_match

mod_option = click.option(
    "--mod",
    "mods",
    multiple=True,
    metavar="MOD",
    callback=lambda _context, _parameter, texts: tuple(map(only_match, texts)),
    help="A mod's name, folder or zip. Repeat it to lay several over each other.",
)
"""It gives the command `mods`, which is for `find_mods`."""
