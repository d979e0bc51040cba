"""The worked example in the manual is applied to a copy of the game, which is then played."""

import os
import shutil
import subprocess
import sys

from shockball_desktop.domain.resources import MANUAL
from tests.test_docs import examples

PLAY = """
from PySide6.QtWidgets import QApplication

from shockball_desktop import open_career
from shockball_desktop.domain.links import ScreenLink
from shockball_desktop.strategy.tokens import TOKENS
from shockball_desktop.ui.window import Window

with open_career("saves/format-2.db") as career:
    career.advance(seasons=2)
    letters = [one for one in career.export("news") if one["kind"] == "clubs_fell_out"]
app, window = QApplication([]), Window()
window.begin(career := open_career("saves/format-2.db"))
window.shell.go(ScreenLink("feuds"))
screen = window.shell.screen_in_view
assert len(screen.table.rows) == len(letters) > 0 and letters[0]["body"].endswith(" goals.")
screen.peace.click()
assert (list(screen.table.rows), career.save.query("SELECT * FROM feuds"), career.check()) == ([], [], [])
assert "_OPPSUBSLEFT_" in TOKENS
window.close()
"""


def apply(diff, root):
    for part in diff.split("+++ ")[1:]:
        name, *changes = part.splitlines()
        file = root / (name if name.startswith("resources") else f"shockball_desktop/{name}")
        lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
        place = len(lines)
        for change in changes:
            if change.startswith("+"):
                lines.insert(place, change[1:])
                place += 1
            else:
                place = lines.index(change[1:]) + 1
        file.write_text("\n".join([*lines, ""]), encoding="utf-8")


def test_the_worked_example_works_in_an_old_career(tmp_path):
    for folder in ("shockball_desktop", "resources", "strategies", "saves", "docs"):
        shutil.copytree(MANUAL.parent / folder, tmp_path / folder)
    for _, diff in examples("architecture"):
        apply(diff, tmp_path)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
