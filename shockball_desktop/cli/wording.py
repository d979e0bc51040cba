"""Commands and options whose help is worded when it is shown, and click's own words in the reader's language."""

from collections.abc import Callable
from typing import Any, TypeVar

import click
from click import core, decorators, exceptions, formatting, parser, types

from shockball_desktop.text.translate import Phrase, current, tr

F = TypeVar("F", bound=Callable[..., Any])

CLICKS_OWN = (
    Phrase("Usage:", "click"),
    Phrase("Options", "click"),
    Phrase("Commands", "click"),
    Phrase("default: {default}", "click"),
    Phrase("Aborted!", "click"),
    Phrase("Error: {message}", "click"),
    Phrase("Try '{command} {option}' for help.", "click"),
    Phrase("Missing command.", "click"),
    Phrase("Missing argument", "click"),
    Phrase("No such command {name!r}.", "click"),
    Phrase("No such option {name!r}.", "click"),
    Phrase("Did you mean {possibility}?", "click"),
    Phrase("(Did you mean one of: {possibilities}?)", "click"),
    Phrase("Got unexpected extra argument ({args})", "click"),
    Phrase("Got unexpected extra arguments ({args})", "click"),
    Phrase("Option {name!r} requires an argument.", "click"),
    Phrase("Option {name!r} does not take a value.", "click"),
    Phrase("Invalid value: {message}", "click"),
    Phrase("Invalid value for {param_hint}: {message}", "click"),
    Phrase("{value!r} is not a valid {number_type}.", "click"),
    Phrase("{value!r} is not one of {choices}.", "click"),
    Phrase("{value} is not in the range {range}.", "click"),
)
"""Those that the game's commands can bring out. They are listed so that they are extracted."""


def translate_click() -> None:
    """Click asks gettext, which reads only compiled catalogues, and only in the system's language."""

    def translated(text: str) -> str:
        return current().template("click", text) or text

    for module in (core, decorators, exceptions, formatting, parser, types):
        vars(module).update(_=translated, ngettext=lambda one, many, n: translated(one if n == 1 else many))


class Command(click.Command):
    def __init__(self, *arguments: Any, summary: Phrase | None = None, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._summary = summary

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self._word()
        super().format_help(ctx, formatter)

    def get_short_help_str(self, limit: int = 45) -> str:
        self._word()
        return super().get_short_help_str(limit)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if found := super().get_help_option(ctx):
            found.help = tr("Show this message and exit.")
        return found

    def _word(self) -> None:
        if self._summary:
            self.help = self._summary()


class Group(Command, click.Group):
    command_class = Command


class Option(click.Option):
    def __init__(self, *arguments: Any, summary: Phrase, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._summary = summary

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = self._summary()
        return super().get_help_record(ctx)


def command(summary: Phrase, name: str | None = None, **options: Any) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, Command, summary=summary, **options)


def group(summary: Phrase) -> Callable[[Callable[..., Any]], Group]:
    return click.group(cls=Group, summary=summary)


def option(*names: str, help: Phrase, **options: Any) -> Callable[[F], F]:
    return click.option(*names, cls=Option, summary=help, **options)
