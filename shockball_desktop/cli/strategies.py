"""The sub-commands for those who write strategy and commentary files."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shockball_desktop.cli.paths import files_argument, only_match
from shockball_desktop.cli.rules import mod_option
from shockball_desktop.cli.terminal import print_table, progress
from shockball_desktop.cli.wording import command, group, option
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in

if TYPE_CHECKING:
    from shockball_desktop.app.lab.experiment import Gain
    from shockball_desktop.app.lab.tournament import Outcome
    from shockball_desktop.strategy.model import Strategy

_CONDITIONAL = Phrase("{kind}, priority {priority}, if {condition}: {text}")
_UNCONDITIONAL = Phrase("{kind}, priority {priority}, if always: {text}")


@group(Phrase("Work with strategy files."))
def strategy() -> None:
    pass


@strategy.command("check", summary=Phrase("Report each mistake with its file, line, cause and remedy."))
@files_argument
@option("--explain", is_flag=True, help=Phrase("Also say what each rule means, in plain words."))
def check_strategies(files: list[Path], explain: bool) -> None:
    from shockball_desktop.strategy.explanations import describe
    from shockball_desktop.strategy.library import load_files
    from shockball_desktop.strategy.problems import Severity

    library = load_files(files)
    for reading in library.readings:
        for problem in reading.problems:
            click.echo(problem, err=problem.severity is Severity.ERROR)
        if found := reading.strategy:
            click.echo(
                tr(
                    "{file}: ok: {sid}; prematch rules: {prematches}; match actions: {actions}",
                    file=reading.file,
                    sid=found.sid,
                    prematches=len(found.prematches),
                    actions=len(found.actions),
                )
            )
            for _, meaning in describe(found) if explain else ():
                click.echo(f"  {meaning}")
    sys.exit(bool(library.errors))


@group(Phrase("Work with commentary files."))
def commentary() -> None:
    pass


@commentary.command("check", summary=Phrase("Report each mistake with its file, line, cause and remedy."))
@files_argument
@option("--explain", is_flag=True, help=Phrase("Also list each line as it was read."))
def check_commentary(files: list[Path], explain: bool) -> None:
    from shockball_desktop.match.commentary.script import read_script

    failed = False
    for file in files:
        script, problems = read_script([file])
        failed |= bool(problems)
        for problem in problems:
            click.echo(problem, err=True)
        if not problems:
            click.echo(tr("{file}: ok: lines: {lines}", file=file, lines=sum(map(len, script.values()))))
        for kind, lines in script.items() if explain else ():
            for line in lines:
                read = _CONDITIONAL if line.condition else _UNCONDITIONAL
                meaning = read(kind=kind.key, priority=line.priority, condition=line.condition, text=line.text)
                click.echo(f"  {meaning}")
    sys.exit(failed)


def _raises(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[tuple[str, float], ...]:
    totals: dict[str, float] = {}
    for text in given:
        name, _equals, points = (part.strip() for part in text.lower().partition("="))
        try:
            totals[name] = totals.get(name, 0.0) + float(points)
        except ValueError:
            raise click.BadParameter(tr("Write a skill and a number, such as vision=15.")) from None
    return tuple(totals.items())


@command(Phrase("Play strategy A against B, on neutral ground with equal squads. Each is a sid or a path."))
@click.argument("a")
@click.argument("b")
@option("--matches", default=1000, show_default=True, help=Phrase("Up to 1,000,000."))
@click.option("--seed", default=1, show_default=True)
@option("--gap", default=0.0, metavar="POINTS", help=Phrase("Added to all of A's skills."))
@option(
    "--raise",
    "raises",
    multiple=True,
    metavar="SKILL=POINTS",
    callback=_raises,
    help=Phrase("Added to one of A's skills, such as vision=15. It can be repeated."),
)
@option(
    "--worth",
    is_flag=True,
    help=Phrase("Also play the same matches without each of A's rules, to see what it is worth."),
)
@option("--difficulty", default="normal", metavar="NAME", help=Phrase("Makes A the user's side, at this difficulty."))
@mod_option
@option("--workers", type=click.IntRange(1, 61), help=Phrase("Processes to use.  [default: one for each core]"))
@option("--json", "as_json", is_flag=True, help=Phrase("Print wins, draws, losses, scores and events as JSON."))
def lab(
    a: str,
    b: str,
    matches: int,
    seed: int,
    gap: float,
    raises: tuple[tuple[str, float], ...],
    worth: bool,
    difficulty: str,
    mods: tuple[str, ...],
    workers: int | None,
    as_json: bool,
) -> None:
    from shockball_desktop.app.files.mods import find_mods
    from shockball_desktop.app.files.strategy_files import find_strategy
    from shockball_desktop.app.lab.experiment import Experiment, Pairing, weighable_rules
    from shockball_desktop.app.lab.tournament import Trial

    first, second = find_strategy(only_match(a)), find_strategy(only_match(b))
    trial = Trial(first.source, second.source, matches, seed, gap, difficulty, find_mods(mods), raises)
    experiment = Experiment(first, [Pairing(first.sid, second.sid, trial)], weigh=worth, workers=workers)
    with closing(experiment.tournament) as tournament, progress(tr("Playing"), tournament.total) as show:
        while not tournament.finished:
            tournament.poll(0.2)
            show(tournament.played)
        tournament.close(block=True)
    outcome = experiment.outcome()
    gains = {rule: gain for rule in weighable_rules(first) if (gain := experiment.worth(rule))}
    if as_json:
        result = {"a": first.sid, "b": second.sid}
        result |= {key: getattr(outcome, key) for key in ("wins", "draws", "losses", "scores", "events")}
        lines = [rule.line for rule in first.prematches] + [rule.line for rule in first.actions]
        worths = [{"line": lines[rule], **gain._asdict()} for rule, gain in gains.items()]
        click.echo(json.dumps({**result, "worth": worths} if worth else result))
    else:
        _report(first, second, outcome, gains)


def _report(first: "Strategy", second: "Strategy", outcome: "Outcome", gains: dict[int, "Gain"]) -> None:
    from shockball_desktop.app.lab.tournament import rule_counts, win_rate

    count = len(outcome.scores)
    share, low, high = win_rate(outcome.wins, outcome.losses)
    ours, theirs = (sum(goals) / count for goals in zip(*outcome.scores, strict=True))
    wins, draws = plural("{n} win", "{n:,} wins", outcome.wins), plural("{n} draw", "{n:,} draws", outcome.draws)
    losses = plural("{n} loss", "{n:,} losses", outcome.losses)
    click.echo(
        tr(
            "{a} against {b}: {wins}, {draws}, {losses}",
            a=first.sid,
            b=second.sid,
            wins=wins,
            draws=draws,
            losses=losses,
        )
    )
    click.echo(
        tr(
            "Share of decided matches: {share:.1%} (95% interval {low:.1%} to {high:.1%})",
            share=share,
            low=low,
            high=high,
        )
    )
    click.echo(tr("Goals a match: {ours:.2f} to {theirs:.2f}", ours=ours, theirs=theirs))
    click.echo()
    rows = [
        (line, number(times / count, ".0%"), " ".join([meaning, gains[rule].words()]) if rule in gains else meaning)
        for rule, (line, meaning, times) in enumerate(rule_counts(first, outcome))
    ]
    columns = tr_in("of a file", "Line"), tr("Matches"), tr("Rule")
    print_table(tr("How often the rules of {sid} were used", sid=first.sid), columns, rows, text_column=2)


COMMANDS = (strategy, commentary, lab)
