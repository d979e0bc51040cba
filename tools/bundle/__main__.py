"""`python3 run.py package`: builds the folder, checks it, and plays with a copy of it."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import PROBES, ROOT, contents
from bundle.trial import EXE, Trial

FOLDER = ROOT / "dist" / "shockball"
# PyInstaller names its working folder after the spec.
WORK = ROOT / "build" / "build"


def build() -> None:
    start = time.monotonic()
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, "build.spec"], cwd=ROOT):
        sys.exit("The build failed; the reason is above.")
    print(f"Built {FOLDER} in {time.monotonic() - start:.0f} s: {contents.megabytes(FOLDER):.0f} MB.", flush=True)


def play() -> None:
    """Away from the checkout, so that nothing there can stand in for a missing file."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = shutil.copytree(FOLDER, Path(scratch, "My gämes"), symlinks=True)
        for probe in PROBES:
            shutil.copy(WORK / f"{probe}{EXE}", copy)
        trial = Trial(copy, Path(scratch))
        steps = {
            "Played": trial.career,
            "The Lab": trial.lab,
            "Translated": trial.translation,
            "Loaded": trial.late_imports,
            "Opened": trial.window,
            "In the window": trial.season_in_window,
        }
        for name, step in steps.items():
            print(f"{name}: {step()}", flush=True)


if __name__ == "__main__":
    build()
    if faults := contents.faults(FOLDER):
        sys.exit("\n".join(faults))
    play()
