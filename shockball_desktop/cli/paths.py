"""Paths on the command line. A shell on Windows expands nothing, so the game does, but only in what names a file."""

import os
import sys
from glob import glob
from pathlib import Path
from typing import Any

import click

from shockball_desktop.text.translate import tr


def expanded(text: str) -> list[str]:
    if sys.platform == "win32":
        text = os.path.expandvars(os.path.expanduser(text))  # noqa: PTH111 - a pattern is not yet a path
        if not os.path.lexists(text):
            return glob(text, recursive=True) or [text]  # noqa: PTH207
    return [text]


def only_match(text: str) -> str:
    first, *others = expanded(text)
    if others:
        raise click.BadParameter(tr('"{text}" matches several files. Name one of them.', text=text))
    return first


def each_match(_context: click.Context, _parameter: click.Parameter, texts: tuple[str, ...]) -> list[Path]:
    return [Path(name) for text in texts for name in expanded(text)]


class _OnePath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(only_match(str(value)), param, ctx)


PATH = _OnePath(path_type=Path, readable=False)
files_argument = click.argument("files", nargs=-1, required=True, callback=each_match, metavar="FILE...")
