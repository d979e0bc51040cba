"""Runs Shockball Desktop from a fresh clone, in a private environment that it makes in .venv.

python3 run.py                 open the window
python3 run.py ARGUMENTS       the same as `shockball ARGUMENTS`
python3 run.py test [OPTIONS]  run the tests; the options go to pytest
python3 run.py lint            run ruff, mypy and import-linter
python3 run.py messages [CODE] gather the text for translators, and update the translations or start one
python3 run.py package         build dist/shockball, which needs no Python, then check it and play with it
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def version_in_environment() -> str:
    try:
        return subprocess.check_output([PYTHON, "-c", "import sys; print(sys.version, end='')"], text=True)
    except (OSError, subprocess.CalledProcessError):
        return ""


def prepare(extra: str) -> None:
    """Installs the game, unless it was last installed from the same pyproject.toml into the same place."""
    stamp = ENVIRONMENT / ("installed-" + (extra or "game"))
    wanted = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + sys.version.encode()
    ).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This happens once, and is the only step that needs the network.", file=sys.stderr)
    # Unless it is cleared, an environment goes on running the Python that first made it.
    clear = ["--clear"] if ENVIRONMENT.is_dir() and version_in_environment() != sys.version else []
    if subprocess.call([sys.executable, "-m", "venv", *clear, str(ENVIRONMENT)], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv")
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*install, ".[" + extra + "]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            "The install failed; pip's reason is above. Check the network and the free disk space, then try again."
        )
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far
        sys.exit("Shockball Desktop needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    if arguments[:1] == ["test"]:
        prepare("test")
        if subprocess.call([PYTHON, "-m", "shockball_desktop.ui.system"]):
            return 1
        # The tests start the game many times, and should not compile it each time where Python keeps no bytecode.
        subprocess.call([PYTHON, "-m", "compileall", "-q", "shockball_desktop"], cwd=ROOT)
        return subprocess.call(
            [PYTHON, "-m", "pytest", *(arguments[1:] or ["-n", "auto", "--dist", "worksteal"])],
            cwd=ROOT,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        )
    if arguments == ["lint"]:
        prepare("dev")
        return max(subprocess.call([str(PROGRAMS / name), *options], cwd=ROOT) for name, *options in LINTERS)
    if arguments == ["package"]:
        prepare("dev")
        return subprocess.call([PYTHON, "-m", "bundle"], cwd=ROOT / "tools")
    prepare("")
    if arguments[:1] == ["messages"]:
        return subprocess.call(
            [PYTHON, "-m", "messages", *arguments[1:]], env={**os.environ, "PYTHONPATH": str(ROOT / "tools")}
        )
    return subprocess.call([PYTHON, "-m", "shockball_desktop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
