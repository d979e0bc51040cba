"""The sub-commands for those who write strategy and commentary files."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shockball_desktop.cli.paths import each_match, only_match
from shockball_desktop.cli.rules import mod_option
from shockball_desktop.cli.terminal import print_table, progress
from shockball_desktop.text.translate import plural

if TYPE_CHECKING:
    from shockball_desktop.app.lab.tournament import Outcome
    from shockball_desktop.strategy.model import Strategy

_files = click.argument("files", nargs=-1, required=True, callback=each_match, metavar="FILE...")


@click.group()
def strategy() -> None:
    """Work with strategy files."""


@strategy.command("check")
@_files
@click.option("--explain", is_flag=True, help="Also say what each rule means, in plain English.")
def check_strategies(files: list[Path], explain: bool) -> None:
    """Report each mistake with its file, line, cause and remedy."""
    from shockball_desktop.strategy.english import describe
    from shockball_desktop.strategy.library import load_files
    from shockball_desktop.strategy.problems import Severity

    library = load_files(files)
    for reading in library.readings:
        for problem in reading.problems:
            click.echo(problem, err=problem.severity is Severity.ERROR)
        if found := reading.strategy:
            click.echo(
                f"{reading.file}: ok: {found.sid}; prematch rules: "
                f"{len(found.prematches)}; match actions: {len(found.actions)}"
            )
            for _, meaning in describe(found) if explain else ():
                click.echo(f"  {meaning}")
    sys.exit(bool(library.errors))


@click.group()
def commentary() -> None:
    """Work with commentary files."""


@commentary.command("check")
@_files
@click.option("--explain", is_flag=True, help="Also list each line as it was read.")
def check_commentary(files: list[Path], explain: bool) -> None:
    """Report each mistake with its file, line, cause and remedy."""
    from shockball_desktop.match.commentary.script import read_script

    failed = False
    for file in files:
        script, problems = read_script([file])
        failed |= bool(problems)
        for problem in problems:
            click.echo(problem, err=True)
        if not problems:
            click.echo(f"{file}: ok: lines: {sum(map(len, script.values()))}")
        for kind, lines in script.items() if explain else ():
            for line in lines:
                click.echo(f"  {kind.key}, priority {line.priority}, if {line.condition or 'always'}: {line.text}")
    sys.exit(failed)


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--matches", default=1000, show_default=True, help="Up to 1,000,000.")
@click.option("--seed", default=1, show_default=True)
@click.option("--gap", default=0.0, metavar="POINTS", help="Added to all of A's skills.")
@click.option("--difficulty", default="normal", metavar="NAME", help="Makes A the user's side, at this difficulty.")
@mod_option
@click.option("--workers", type=click.IntRange(1, 61), help="Processes to use.  [default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print wins, draws, losses, scores and events as JSON.")
def lab(
    a: str,
    b: str,
    matches: int,
    seed: int,
    gap: float,
    difficulty: str,
    mods: tuple[str, ...],
    workers: int | None,
    as_json: bool,
) -> None:
    """Play strategy A against B, on neutral ground with equal squads. Each is a sid or a path."""
    from shockball_desktop.app.files.mods import find_mods
    from shockball_desktop.app.lab.tournament import Tournament, Trial, find_strategy

    first, second = find_strategy(only_match(a)), find_strategy(only_match(b))
    trial = Trial(first.source, second.source, matches, seed, gap, difficulty, find_mods(mods))
    with closing(Tournament([trial], workers)) as tournament, progress("Playing", matches) as show:
        while not tournament.finished:
            tournament.poll(0.2)
            show(tournament.played)
        tournament.close(block=True)
    outcome = tournament.outcomes[0]
    if as_json:
        keys = ("wins", "draws", "losses", "scores", "events")
        click.echo(json.dumps({"a": first.sid, "b": second.sid} | {key: getattr(outcome, key) for key in keys}))
    else:
        _report(first, second, outcome)


def _report(first: "Strategy", second: "Strategy", outcome: "Outcome") -> None:
    from shockball_desktop.app.lab.tournament import rule_counts, win_rate

    count = len(outcome.scores)
    share, low, high = win_rate(outcome.wins, outcome.losses)
    ours, theirs = (sum(goals) / count for goals in zip(*outcome.scores, strict=True))
    wins, draws = plural("{n} win", "{n:,} wins", outcome.wins), plural("{n} draw", "{n:,} draws", outcome.draws)
    losses = plural("{n} loss", "{n:,} losses", outcome.losses)
    click.echo(f"{first.sid} against {second.sid}: {wins}, {draws}, {losses}")
    click.echo(f"Share of decided matches: {share:.1%} (95% interval {low:.1%} to {high:.1%})")
    click.echo(f"Goals a match: {ours:.2f} to {theirs:.2f}\n")
    rows = [(line, f"{times / count:.0%}", meaning) for line, meaning, times in rule_counts(first, outcome)]
    print_table(f"How often the rules of {first.sid} were used", ("Line", "Matches", "Rule"), rows, text_column=2)


COMMANDS = (strategy, commentary, lab)
