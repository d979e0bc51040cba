"""The sub-command that prints a match."""

import json
from pathlib import Path

import click

from shockball_desktop.cli.backups import save_argument
from shockball_desktop.cli.wording import command, option
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, tr

_HIGHEST_ID = 2**63 - 1


@command(Phrase("Print a match's play-by-play. MATCH is its id, as in `export SAVE matches`."))
@save_argument
@click.argument("match", type=click.IntRange(0, _HIGHEST_ID))
@option("--json", "as_json", is_flag=True, help=Phrase("Print a list of objects, each with tick, kind, side and text."))
def replay(save: Path, match: int, as_json: bool) -> None:
    from shockball_desktop.app.career import open_career
    from shockball_desktop.app.matches import broadcast

    with open_career(save, read_only=True) as career:
        career.require_sound()
        shown = broadcast.replay(career, match)
        lines = [line for frame in shown.lines for line in frame]
    if as_json:
        listed = [
            {"tick": event.tick, "kind": event.kind.key, "side": event.side, "text": text} for event, text in lines
        ]
        click.echo(json.dumps(listed, ensure_ascii=False))
        return
    home, away = shown.record.sheets
    click.echo(tr("{home} v {away}", home=home.name, away=away.name))
    for event, text in lines:
        click.echo(f"{number(shown.frames[event.tick].minute):>3}′ {text}")


COMMANDS = (replay,)
