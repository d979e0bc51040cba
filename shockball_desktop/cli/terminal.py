"""Tables, progress bars, dates and warnings. Text is never read as markup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from shockball_desktop.text.formats import weekday_name
from shockball_desktop.text.translate import tr


def game_date(season: int, week: int, day: int) -> str:
    return tr("season {season}, week {week}, {day}", season=season, week=week, day=weekday_name(day))


def warn(notice: object) -> None:
    click.echo(tr("Warning: {notice}", notice=notice), err=True)


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]], text_column: int) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table

    table = Table(title=title, title_justify="left", box=SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, name in enumerate(columns):
        table.add_column(name, justify="left" if index == text_column else "right", no_wrap=True)
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 1000
    console.print(table)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the amount done. The bar goes to standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
