"""Plays with a bundle as someone with no Python would."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtGui import QColor, QImage

from bundle import TITLE, game
from shockball_desktop.ui.widgets.identity import PICTURE_SUFFIXES

EXE = ".exe" if os.name == "nt" else ""
_PATIENCE = 120
# What a desktop gives every program. Nothing else is passed on.
_INHERITED = (
    *("DISPLAY", "HOME", "LANG", "TMPDIR", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR"),
    *("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE"),
)


class Trial:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self._folder, self._scratch = folder, scratch
        self._environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._environment |= {"PATH": str(scratch / "nothing"), "SHOCKBALL_HOME": str(scratch / "home")}
        self._environment["SHOCKBALL_LANGUAGE"] = "en"
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(self._environment):
            self._environment["QT_QPA_PLATFORM"] = "offscreen"

    def career(self) -> str:
        self._run("shockball", "new", "career.db", "--seed", "1")
        if "week 2" not in (date := self._run("shockball", "advance", "career.db", "--weeks", "1")):
            sys.exit(f"After one week: {date}")
        # The first weeks have no matches, and some jobs run only at the turn of the season.
        self._run("shockball", "advance", "career.db", "--seasons", "1")
        self._run("shockball", "check", "career.db")
        matches = json.loads(self._run("shockball", "export", "career.db", "matches", "--format", "json"))
        if not matches:
            sys.exit("After a season, the export has no matches.")
        return f"a week and then a season, checked, with {len(matches)} matches exported."

    def lab(self) -> str:
        result = self._run("shockball", "lab", "blitz", "balanced", "--matches", "500", "--workers", "2", "--json")
        if (played := len(json.loads(result)["scores"])) != 500:
            sys.exit(f"The Lab played {played} matches of 500.")
        return "500 matches on 2 workers."

    def translation(self) -> str:
        """As a player would add a language: by filling in a copy of the template."""
        line = 'msgid "Goals a match: {ours:.2f} to {theirs:.2f}"\nmsgstr "'
        text = (self._folder / "messages.pot").read_text(encoding="utf-8").replace(line, line + "Mål: {ours} {theirs}")
        (folder := self._scratch / "home" / "translations").mkdir(parents=True)
        (folder / "sv.po").write_text(text, encoding="utf-16")
        said = self._run("shockball", "lab", "blitz", "balanced", "--matches", "9", SHOCKBALL_LANGUAGE="sv_FI")
        if not re.search(r"\d,\d\s%.*Mål: \d+,\d\d", said, re.DOTALL):
            sys.exit(f"The Lab's report is not in Swedish:\n{said}")
        return "a line and its numbers, from a file in the player's folder."

    def late_imports(self) -> str:
        return self._run("probe", *game.modules()).strip()

    def window(self) -> str:
        title, career = self._open(), self._open("career.db")
        unseen = ", offscreen" if "QT_QPA_PLATFORM" in self._environment else ""
        return f"the title screen in {title:.2f} s and the career in {career:.2f} s{unseen}."

    def season_in_window(self) -> str:
        """The pictures are written out here, by a Qt that has all its plugins."""
        picture, colour = QImage(300, 200, QImage.Format.Format_RGB32), "#20c040"
        picture.fill(QColor(colour))
        files = [str(self._scratch / f"my crést.{suffix}") for suffix in PICTURE_SUFFIXES]
        if unwritten := [file for file in files if not picture.save(file)]:
            sys.exit(f"The trial could not write {unwritten[0]}.")
        return self._run("playthrough", colour, *files).strip()

    def _run(self, program: str, *arguments: str, **variables: str) -> str:
        result = subprocess.run(
            [self._folder / f"{program}{EXE}", *arguments],
            cwd=self._scratch,
            env=self._environment | variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
        )
        if result.returncode or "Traceback" in result.stderr:
            sys.exit(f"{program} {arguments[0]} ended with {result.returncode}:\n{result.stdout}{result.stderr}")
        return result.stdout

    def _open(self, *arguments: str) -> float:
        """The seconds until it paints, which Qt's own log tells on any system. It must then stay up, with no error."""
        log, errors = self._scratch / "window.log", self._scratch / "home" / "errors.log"
        program = self._folder / (f"{TITLE}.exe" if os.name == "nt" else "shockball")
        logging = {"QT_LOGGING_RULES": "qt.widgets.painting=true", "QT_FORCE_STDERR_LOGGING": "1"}
        start, seconds = time.monotonic(), None
        with log.open("wb") as output:
            window = subprocess.Popen(
                [program, *arguments], cwd=self._scratch, env=self._environment | logging, stderr=output
            )
        try:
            while seconds is None and window.poll() is None and time.monotonic() < start + _PATIENCE:
                time.sleep(0.02)
                if b"Flushing" in log.read_bytes():
                    seconds = time.monotonic() - start
            time.sleep(1)
            ended = window.poll() is not None
        finally:
            window.kill()
            window.wait()
        if seconds is None or ended or errors.exists():
            lines = (errors if errors.exists() else log).read_text(encoding="utf-8", errors="replace").splitlines()
            sys.exit("\n".join(["The window did not open cleanly:", *lines[-30:]]))
        return seconds
