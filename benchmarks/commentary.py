"""Measures how much the commentary repeats itself, over every club's matches in a default career's second season.

python -m benchmarks.commentary [SEED]
"""

import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.bands import Band, report
from shockball_desktop.app.career import create_career
from shockball_desktop.app.files.commentary_files import commentary_script
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.match.events import Kind


def measure(folder: Path, seed: int) -> Iterator[Band]:
    script = commentary_script()[0]
    # The feed does not show changes within a stack, so nobody hears those lines.
    unheard = {line.text for line in script[Kind.ROTATION] if not line.remark}
    repeats, remarks, unfilled = [], [], 0
    matches, heard = Counter(), defaultdict(Counter)
    with create_career(folder / "career.db", seed=seed) as career:
        career.advance(seasons=2)
        for fixture in career.archive.fixtures(2):
            broadcast = replay(career, fixture.id)
            said = [text for frame in broadcast.lines for _, text in frame]
            said += [text for _, text in broadcast.commentator.remarks.values()]
            repeats.append(100 * (1 - len(set(said)) / len(said)))
            remarks.append(len(broadcast.commentator.remarks))
            unfilled += sum(bool(re.search(r"_[A-Z]+_|[][|]|^No line of", text)) for text in said)
            for club in fixture.clubs:
                matches[club] += 1
                heard[club].update({line.text for line in broadcast.commentator.uses} - unheard)
    shares = Counter()
    for club, lines in heard.items():
        shares |= {text: 100 * count / matches[club] for text, count in lines.items()}
    for text, share in shares.most_common(40):
        if share > 50:
            print(f"{share:.0f}%  {text}", file=sys.stderr)
    yield Band("Lines in the shipped file", sum(map(len, script.values())), 600)
    yield Band(f"Lines of a match that repeat, mean of {len(repeats)} matches", mean(repeats), high=1, unit="%")
    yield Band("The same, worst match", max(repeats), unit="%")
    yield Band("The most of a club's matches that any line is heard in", max(shares.values()), high=50, unit="%")
    yield Band("Remarks by the second voice, a match", mean(remarks))
    yield Band("Lines with an unfilled token", unfilled, high=0)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["SHOCKBALL_HOME"] = home
        report(measure(Path(home), int(sys.argv[1]) if sys.argv[1:] else 101))
